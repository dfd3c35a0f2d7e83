"""A graph without positions: several arrangements, of which the most legible and lowest wins."""

from __future__ import annotations

import cmath
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import ceil, sqrt
from random import Random

from generator.core.records import NamedTuple
from generator.layout.drawing import Size
from generator.layout.graphs.frames import Frame
from generator.layout.graphs.geometry import Rect, Spot, bounds_of
from generator.layout.graphs.lattice import COLUMNS_TO_A_STEP, Lattice, settle
from generator.layout.graphs.sketches import (
    Draft,
    Sketch,
    best_draft,
    growing,
    largest_size,
    room_cost,
    unit_shape,
)
from generator.layout.graphs.springs import facing, relaxed, springs_of

# The gaps between neighbours, in points.
_BARE_GAP = Size(18, 13)
_LABELLED_GAP = Size(20, 17)
_ARROW_GAP = Size(24, 17)
_ROUND_A_LABEL = 8
_CHANNELS = (35, 15)  # added between the rows of a roomy lattice

_FULLEST = 0.75  # the most of a lattice's room that its vertices may take
_SPARSEST = 0.4
_MORE_ROWS = 1.25  # from one lattice to the next
_MOST_LATTICES = 4
_EFFORT = 600  # attempts on a lattice, times the vertices, times the links
_FEWEST_ATTEMPTS, _MOST_ATTEMPTS = 3, 8
_MOST_DRAFTS = 3
_MOST_FAILURES = 4
_MOST_GROWTH = 2.5
_MOST_LINKS_FOR_ROOMY = 60  # beyond this, a roomy lattice takes seconds

_INNER_START_COST = 15  # on the scale of a sketch's cost, if the first vertex is not leftmost
_DENSE = 0.7  # a graph with this share of all possible links goes on a ring
_RING_FLATTENING = 1.5


class _Candidate(NamedTuple):
    """Centres, with the least that a sketch of them could cost, and what else counts against it."""

    least_cost: float
    handicap: float
    centers: tuple[Spot, ...]


@lru_cache(maxsize=64)  # a sheet draws one graph with several paths on it
def arranged(frame: Frame) -> Sketch | None:
    """None if no arrangement is legible on a page. The same frame gives the same sketch."""
    draft = _on_a_ring(frame) if _is_dense(frame) else None
    if draft is None:
        roughs = _roughs(frame)
        draft = _best_of(frame, _candidates(frame, _tight_lattices(frame), roughs))
        if draft is None and len(frame.links) <= _MOST_LINKS_FOR_ROOMY:
            draft = _best_of(frame, _candidates(frame, _roomy_lattices(frame), roughs))
    return draft.sketch if draft else None


def _is_dense(frame: Frame) -> bool:
    """Whether it has most of the possible links, and by Euler's formula must have crossings."""
    count, pairs = len(frame.bodies), len(frame.pairs())
    return count > 2 and pairs > 3 * count - 6 and pairs >= _DENSE * count * (count - 1) / 2


def _on_a_ring(frame: Frame) -> Draft | None:
    """The vertices in their order, clockwise from the left."""
    count = len(frame.bodies)
    shape = unit_shape([cmath.rect(-1, cmath.tau * vertex / count) for vertex in range(count)])
    height = _step(frame).height
    sizes = growing(Size(_RING_FLATTENING * height, height), largest_size(frame, shape))
    return best_draft(frame, shape, sizes)


def _best_of(frame: Frame, candidates: list[_Candidate]) -> Draft | None:
    """Draft the most promising, until no other could be better."""
    best, least = None, float("inf")
    drafts = failures = 0
    for least_cost, handicap, centers in sorted(candidates, key=_promise):
        if least_cost + handicap >= least or drafts == _MOST_DRAFTS or failures == _MOST_FAILURES:
            break
        draft = spread_draft(frame, centers)
        if draft is None:
            failures += 1
            continue
        drafts += 1
        cost = draft.full_cost() + handicap
        if cost < least:
            best, least = draft, cost
    return best


def _promise(candidate: _Candidate) -> float:
    return candidate.least_cost + candidate.handicap


def spread_draft(frame: Frame, centers: Sequence[Spot]) -> Draft | None:
    """The vertices at these centres, or as much further apart as their edges need."""
    extent, shape = Rect.holding(centers), unit_shape(centers)
    page = largest_size(frame, shape)
    most = Size(
        min(page.width, _MOST_GROWTH * extent.width), min(page.height, _MOST_GROWTH * extent.height)
    )
    return best_draft(frame, shape, growing(Size(extent.width, extent.height), most))


def _roughs(frame: Frame) -> list[list[Spot]]:
    """Every other one is turned to have its first vertex furthest left."""
    dice = Random(0)
    count, springs = len(frame.bodies), springs_of(frame)
    attempts = _EFFORT // (count * len(frame.links) or 1)
    attempts = min(max(attempts, _FEWEST_ATTEMPTS), _MOST_ATTEMPTS)
    roughs = [relaxed(count, springs, dice) for _ in range(attempts)]
    roughs[1::2] = [facing(rough, rough[0]) for rough in roughs[1::2]]
    return roughs


def _candidates(
    frame: Frame, lattices: Iterable[Lattice], roughs: Sequence[Sequence[Spot]]
) -> list[_Candidate]:
    """From each lattice in turn, until one holds the graph with no tangle."""
    candidates = []
    for lattice in lattices:
        settled = list(filter(None, (settle(frame, lattice, rough) for rough in roughs)))
        for unturned, tangle, slack in settled:
            centers = _in_reading_order(unturned)
            least_cost = room_cost(bounds_of(frame.outlines(centers))) + tangle
            if any(center.real < centers[0].real for center in centers):
                slack += _INNER_START_COST
            candidates.append(_Candidate(least_cost, slack, centers))
        if any(each.tangle == 0 for each in settled):
            break
    return list(dict.fromkeys(candidates))


def _in_reading_order(centers: Sequence[Spot]) -> tuple[Spot, ...]:
    """Mirrored to have the first vertex towards the left, and the second towards the top."""
    bounds = Rect.holding(centers)
    centered = [center - bounds.center for center in centers]
    if centered[0].real > 0:
        centered = [-center.conjugate() for center in centered]
    if len(centered) > 1 and centered[1].imag > centered[0].imag:
        centered = [center.conjugate() for center in centered]
    return tuple(centered)


def _tight_lattices(frame: Frame) -> Iterator[Lattice]:
    """As wide as the graph can use, with ever more rows."""
    count, step = len(frame.bodies), _step(frame)
    gap = gap_between(frame)
    steps_across = max(0, (frame.room.width + gap.width) / step.width - 1)
    most_rows = max(1, int((frame.room.height + gap.height) / step.height))
    rows = max(ceil(count / _FULLEST / (steps_across + 1)), round(sqrt(len(frame.pairs()) / 2)), 1)
    for _ in range(_MOST_LATTICES):
        rows = min(rows, most_rows)
        steps = min(steps_across, count / _SPARSEST / rows - 1)
        yield Lattice(max(0, int(steps * COLUMNS_TO_A_STEP)) + 1, rows, step, gap.width - 1)
        if rows == most_rows:
            return
        rows = ceil(rows * _MORE_ROWS)


def _roomy_lattices(frame: Frame) -> Iterator[Lattice]:
    """Each spreads over the whole page, with wide channels between its rows."""
    step, gap = _step(frame), gap_between(frame)
    width = frame.room.width - max(body.width for body in frame.bodies)
    height = frame.room.height - max(body.height for body in frame.bodies)
    columns = int(width / step.width * COLUMNS_TO_A_STEP) + 1
    for channel in _CHANNELS:
        rows = int(height / (step.height + channel)) + 1
        if rows > 1 and columns > 1:
            spread = Size(width * COLUMNS_TO_A_STEP / (columns - 1), height / (rows - 1))
            yield Lattice(columns, rows, spread, gap.width, thorough=True)


def _step(frame: Frame) -> Size:
    """From one vertex to the next, for all but the widest third of the vertices."""
    widths = sorted(body.width for body in frame.bodies)
    height = max(body.height for body in frame.bodies)
    gap = gap_between(frame)
    return Size(widths[len(widths) * 2 // 3] + gap.width, height + gap.height)


def gap_between(frame: Frame) -> Size:
    """What neighbours need between them, for an edge and its label."""
    labels = [link.label.width for link in frame.links if link.label]
    gap = _LABELLED_GAP if labels else _BARE_GAP
    if frame.directed:
        gap = _ARROW_GAP
    return Size(max(gap.width, max(labels, default=0) + _ROUND_A_LABEL), gap.height)
