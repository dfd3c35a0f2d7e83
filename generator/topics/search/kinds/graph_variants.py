"""New graphs that are like a given one: other costs, other names, and some edges moved."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from heapq import heappop, heappush
from typing import NamedTuple

from generator.core.dice import Dice
from generator.core.numbers import Exact, Number, simplest


class Arc(NamedTuple):
    """An edge of a finished graph. It goes one way only if the graph is directed."""

    tail: str
    head: str
    cost: Exact


class Shape(NamedTuple):
    """What all variants of a graph share."""

    names: Collection[str]
    start: str
    goals: Collection[str]
    directed: bool


def _both_ways(arcs: Sequence[Arc], shape: Shape) -> list[Arc]:
    return (
        list(arcs)
        if shape.directed
        else [*arcs, *(Arc(head, tail, cost) for tail, head, cost in arcs)]
    )


def _cheapest(arcs: Sequence[Arc], sources: Collection[str]) -> dict[str, Exact]:
    leaving: dict[str, list[Arc]] = {}
    for arc in arcs:
        leaving.setdefault(arc.tail, []).append(arc)
    costs: dict[str, Exact] = {}
    heap: list[tuple[Exact, str]] = [(0, source) for source in sorted(sources)]
    while heap:
        so_far, node = heappop(heap)
        if node not in costs:
            costs[node] = so_far
            for arc in leaving.get(node, ()):
                heappush(heap, (so_far + arc.cost, arc.head))
    return costs


def _to_goal(arcs: Sequence[Arc], shape: Shape) -> dict[str, Exact]:
    return _cheapest(
        [Arc(head, tail, cost) for tail, head, cost in _both_ways(arcs, shape)], shape.goals
    )


def _unit(arcs: Sequence[Arc]) -> Fraction:
    return Fraction(1, max((arc.cost.denominator for arc in arcs), default=1))


def with_new_costs(arcs: Sequence[Arc], dice: Dice) -> list[Arc]:
    """Costs in the old range, or a range of five if that is narrower."""
    unit = _unit(arcs)
    units = [int(arc.cost / unit) for arc in arcs]
    least, most = min(units), max(*units, min(units) + 4)
    return [arc._replace(cost=simplest(unit * dice.between(least, most))) for arc in arcs]


def renamed(arcs: Sequence[Arc], shape: Shape, dice: Dice) -> list[Arc]:
    """The same graph with its names dealt out anew. The start and the goals keep theirs."""
    touched = dict.fromkeys(name for arc in arcs for name in (arc.tail, arc.head))
    free = [name for name in touched if name != shape.start and name not in shape.goals]
    new = dict(zip(free, dice.shuffled(free), strict=True))
    return [Arc(new.get(tail, tail), new.get(head, head), cost) for tail, head, cost in arcs]


def rewired(arcs: Sequence[Arc], shape: Shape, dice: Dice) -> list[Arc]:
    """Move one end of a few edges to a node nearby, so that the graph stays about as easy to draw."""

    def reach(edges: Sequence[Arc]) -> tuple[int, ...]:
        touched = {name for arc in edges for name in (arc.tail, arc.head)}
        entering_start = sum(arc.head == shape.start for arc in edges) if shape.directed else 0
        leaving_goals = sum(arc.tail in shape.goals for arc in edges) if shape.directed else 0
        return (
            len(touched),
            len(_cheapest(_both_ways(edges, shape), [shape.start])),
            entering_start,
            leaving_goals,
        )

    arcs, wanted = list(arcs), reach(arcs)
    for _ in range(dice.between(0, min(len(arcs), 12))):
        index = dice.between(0, len(arcs) - 1)
        tail, head, cost = arcs[index]
        near = [
            name
            for arc in arcs
            if {arc.tail, arc.head} & {tail, head}
            for name in (arc.tail, arc.head)
        ]
        other = dice.pick(near)
        moved = Arc(tail, other, cost) if dice.random() < 0.5 else Arc(other, head, cost)
        trial = [*arcs[:index], moved, *arcs[index + 1 :]]
        is_new = all({arc.tail, arc.head} != {moved.tail, moved.head} for arc in arcs)
        if is_new and moved.tail != moved.head and reach(trial) == wanted:
            arcs = trial
    return arcs


def rescaled(
    estimates: Mapping[str, Number],
    old: Sequence[Arc],
    new: Sequence[Arc],
    shape: Shape,
    dice: Dice,
) -> dict[str, Number]:
    """Estimates for the new graph, each about its old share of the true cost."""
    before, after, unit = _to_goal(old, shape), _to_goal(new, shape), _unit(old)
    shares = {
        node: Fraction(estimate) / before[node]
        for node, estimate in estimates.items()
        if before.get(node) and node in after and not isinstance(estimate, float)
    }
    if (
        shares and max(shares.values()) <= 1 and dice.random() < 0.5
    ):  # one share for all is consistent
        shares = dict.fromkeys(shares, dice.pick(list(shares.values())))
    return {
        **estimates,
        **{node: simplest(share * after[node] // unit * unit) for node, share in shares.items()},
    }
