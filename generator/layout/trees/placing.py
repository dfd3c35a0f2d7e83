"""Laying out each piece with dot, then centring every parent over its children."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import graphviz

from generator.backends.dot import Placement, inches, lay_out
from generator.layout.trees.planning import BETWEEN, FRAME, TITLE, Piece, Plan
from generator.layout.trees.tidy import LEAST_GAP, TIGHT, Slot

_ROOMIEST = 12


class Level(NamedTuple):
    """Where a level's three stretches begin and end, along the tree."""

    labels: float
    nodes: float
    end: float


class Placed(NamedTuple):
    """`width` is that of the piece's frame."""

    piece: Piece
    levels: list[Level]
    width: float


class _Job(NamedTuple):
    piece: Piece
    plan: Plan
    slots: list[Slot]
    room: float  # across the tree
    space: float  # between neighbours
    frame: float


def _jobs(plan: Plan) -> list[_Job]:
    jobs = []
    for row in plan.rows:
        spare = (
            plan.room / plan.scale - sum(piece.width for piece in row) - BETWEEN * (len(row) - 1)
        )
        for piece in row:
            frame, slots = piece.width + spare / len(row), [slot for slot, *_ in piece.top.walk()]
            across = piece.top.size(plan.sideways)[plan.sideways]
            room = (
                max(other.height for other in row) - TITLE * plan.split if plan.sideways else frame
            )
            room -= 2 * FRAME * plan.split
            space = min(
                _ROOMIEST, TIGHT + (room - across) / sum(not slot.children for slot in slots)
            )
            jobs.append(_Job(piece, plan, slots, room, space, frame))
    return jobs


def _graph(job: _Job) -> graphviz.Digraph:
    """Each level is one rank, as tall as its gap and its two bands together."""
    top = job.piece.top
    graph = graphviz.Digraph(
        graph_attr={
            "ordering": "out",
            "splines": "false",
            "nodesep": inches(job.space),
            "ranksep": inches(LEAST_GAP),
        },
        node_attr={"label": "", "shape": "box", "fixedsize": "true"},
    )
    gaps, numbers = (
        [LEAST_GAP, *top.gaps(job.plan.sideways)],
        {slot: str(i) for i, slot in enumerate(job.slots)},
    )
    for slot, parent, _, level in top.walk():
        along = (
            gaps[level]
            - LEAST_GAP
            + top.bands[2 * level].along * bool(level)
            + top.bands[2 * level + 1].along
        )
        graph.node(numbers[slot], width=inches(2 * slot.look.body.high), height=inches(along))
        if parent:
            graph.edge(numbers[parent], numbers[slot])
    return graph


def _center(job: _Job, placement: Placement) -> None:
    """Keep dot's distance between sibling leaves, then centre parents. Where that is too wide, close up."""
    x = {slot: placement.nodes[i][0] for i, slot in enumerate(job.slots)}
    for space, follow_dot in (
        (job.space, True),
        (job.space, False),
        ((job.space + TIGHT) / 2, False),
        (TIGHT, False),
    ):
        for slot in reversed(job.slots):
            pairs = zip([slot, *slot.children], slot.children, strict=False)
            wanted = (
                [0 if a.children or b.children else x[b] - x[a] for a, b in pairs]
                if follow_dot
                else []
            )
            slot.arrange(space, wanted)
        if job.piece.top.size(job.plan.sideways)[job.plan.sideways] <= job.room + 0.01:
            return


def _levels(job: _Job, placement: Placement, gaps: list[float]) -> list[Level]:
    top, middles = job.piece.top, {}
    for i, (_, _, _, level) in enumerate(top.walk()):
        middles[level] = placement.nodes[i][1]
    levels = []
    for level, gap in enumerate([LEAST_GAP, *gaps]):
        labels, nodes = top.bands[2 * level].along * bool(level), top.bands[2 * level + 1].along
        end = middles[level] + (gap - LEAST_GAP + labels + nodes) / 2 + 0.5
        levels.append(Level(end - nodes - labels, end - nodes, end))
    return levels


def place(plans: Sequence[Plan]) -> dict[Slot, Placed]:
    """Each piece's final geometry, by its top. All pieces of a document go to dot in one call."""
    jobs = [job for plan in plans for job in _jobs(plan)]
    placed = {}
    for job, placement in zip(jobs, lay_out([_graph(job) for job in jobs]), strict=True):
        levels = _levels(job, placement, job.piece.top.gaps(job.plan.sideways))
        _center(job, placement)
        placed[job.piece.top] = Placed(job.piece, levels, job.frame)
    return placed
