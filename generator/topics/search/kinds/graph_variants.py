"""New graphs that are like a given one: other costs, other names, and some edges moved."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from generator.core.dice import Dice
from generator.core.numbers import Exact, decimal, simplest
from generator.core.records import NamedTuple
from generator.core.words import natural
from generator.topics.search.kinds.graph_arcs import Arc
from generator.topics.search.kinds.graph_estimates import UNKNOWN, Estimates
from generator.topics.search.kinds.graph_problem import GraphProblem
from generator.topics.search.solvers.dijkstra import dijkstra

# New costs are drawn from at least so many values, however alike the old ones are.
_FEWEST_COSTS = 5
_MOST_EDGES_MOVED = 12


def vary(
    graph: GraphProblem, dice: Dice, settled: Mapping[str, Any], thorough: bool
) -> dict[str, Any]:
    """New edges, unless a part above has settled them, and estimates to suit them."""
    changes: dict[str, Any] = {}
    if "edges" in settled:
        arcs = [_from_data(*edge) for edge in settled["edges"]]
    else:
        arcs = graph.arcs
        # Where costs are not enough, there are new names and edges too.
        if arcs and (thorough or not graph.is_weighted):
            names = _new_names(graph, dice, settled)
            arcs = _rearranged(graph, names, dice)
            if graph.positions:
                changes["positions"] = _positions_as_data(graph, names)
        if graph.is_weighted:
            arcs = _with_new_costs(arcs, dice)
    changes["edges"] = [_as_data(graph, arc) for arc in arcs]
    # What the edges said by their form, the new ones leave to other keys.
    if graph.one_way and graph.directed is None:
        changes["directed"] = True
    if not graph.declared and len(graph.names) > len(graph.edges.nodes()):
        changes["nodes"] = list(graph.names)
    if graph.own_estimates:
        changes["heuristic"] = _rescaled(graph, graph.own_estimates, arcs, dice)
    if graph.heuristics:
        changes["heuristics"] = {
            name: _rescaled(graph, table, arcs, dice) for name, table in graph.heuristics.items()
        }
    return changes


def _as_data(graph: GraphProblem, arc: Arc) -> list[str]:
    if graph.is_weighted:
        return [arc.tail, arc.head, decimal(arc.cost)]
    return [arc.tail, arc.head]


def _from_data(tail: str, head: str, cost: str = "1") -> Arc:
    return Arc(tail, head, Fraction(cost))


def _positions_as_data(graph: GraphProblem, names: Mapping[str, str]) -> dict[str, list[str]]:
    """A node keeps its position under its new name, so the drawing keeps its shape."""
    moved = {names.get(node, node): position for node, position in (graph.positions or {}).items()}
    return {node: [decimal(x), decimal(y)] for node, (x, y) in moved.items()}


def _rearranged(graph: GraphProblem, names: Mapping[str, str], dice: Dice) -> list[Arc]:
    """The arcs under new names. None moves if nodes have positions, lest it cross the drawing."""
    arcs = [
        Arc(names.get(tail, tail), names.get(head, head), cost) for tail, head, cost in graph.arcs
    ]
    if not graph.positions:
        arcs = _rewired(graph, arcs, dice)
    return _reordered(graph, arcs, dice)


def _ends(arcs: Iterable[Arc]) -> list[str]:
    """Both ends of each arc, so that a node comes once for each of its edges."""
    return [name for arc in arcs for name in (arc.tail, arc.head)]


def _new_names(graph: GraphProblem, dice: Dice, settled: Mapping[str, Any]) -> dict[str, str]:
    """The names dealt out anew, but for the start and the goals, or as a part above dealt them."""
    if "positions" in settled:
        occupants = {tuple(position): node for node, position in settled["positions"].items()}
        before = _positions_as_data(graph, {})
        return {node: occupants[tuple(position)] for node, position in before.items()}
    touched = dict.fromkeys(_ends(graph.arcs))
    free = [name for name in touched if name != graph.start and name not in graph.goals]
    return dict(zip(free, dice.shuffled(free), strict=True))


class _Outline(NamedTuple):
    """The counts that moving an edge must not change. The last two are of one-way edges."""

    nodes: int
    reachable: int
    entering_start: int = 0
    leaving_goals: int = 0


def _outline(graph: GraphProblem, arcs: Sequence[Arc]) -> _Outline:
    nodes = len(set(_ends(arcs)))
    reachable = len(_cheapest(graph, arcs, [graph.start]))
    if not graph.one_way:
        return _Outline(nodes, reachable)
    entering_start = [arc for arc in arcs if arc.head == graph.start]
    leaving_goals = [arc for arc in arcs if arc.tail in graph.goals]
    return _Outline(nodes, reachable, len(entering_start), len(leaving_goals))


def _rewired(graph: GraphProblem, arcs: list[Arc], dice: Dice) -> list[Arc]:
    """Move one end of a few edges, where that keeps the graph's outline."""
    outline = _outline(graph, arcs)
    for _ in range(dice.between(0, min(len(arcs), _MOST_EDGES_MOVED))):
        index = dice.between(0, len(arcs) - 1)
        moved = _moved(arcs[index], arcs, dice)
        is_repeat = any({arc.tail, arc.head} == {moved.tail, moved.head} for arc in arcs)
        if is_repeat or moved.tail == moved.head:
            continue
        trial = arcs.copy()
        trial[index] = moved
        if _outline(graph, trial) == outline:
            arcs = trial
    return arcs


def _moved(arc: Arc, arcs: Sequence[Arc], dice: Dice) -> Arc:
    """With one end at a node nearby, so that the graph stays about as easy to draw."""
    ends = {arc.tail, arc.head}
    nearby = dice.pick(_ends(other for other in arcs if other.tail in ends or other.head in ends))
    if dice.random() < 0.5:
        return arc._replace(head=nearby)
    return arc._replace(tail=nearby)


def _reordered(graph: GraphProblem, arcs: list[Arc], dice: Dice) -> list[Arc]:
    """Edges that were in alphabetical order stay so, since a question may say that they are."""
    if not graph.in_alphabetical_order:
        return dice.shuffled(arcs)
    if not graph.one_way:
        arcs = [Arc(min(a, b, key=natural), max(a, b, key=natural), cost) for a, b, cost in arcs]
    return sorted(arcs, key=lambda arc: (natural(arc.tail), natural(arc.head)))


def _unit(arcs: Sequence[Arc]) -> Fraction:
    """The step in which costs go: 1 for whole numbers, 1/2 for halves."""
    return Fraction(1, max((arc.cost.denominator for arc in arcs), default=1))


def _with_new_costs(arcs: Sequence[Arc], dice: Dice) -> list[Arc]:
    """Costs in the old range, unless that is too narrow."""
    unit = _unit(arcs)
    units = [int(arc.cost / unit) for arc in arcs]
    least = min(units)
    most = max(*units, least + _FEWEST_COSTS - 1)
    return [arc._replace(cost=simplest(unit * dice.between(least, most))) for arc in arcs]


def _cheapest(graph: GraphProblem, arcs: Iterable[Arc], sources: Iterable[str]) -> dict[str, Exact]:
    """The cost of each node that a source reaches, if the graph had these arcs."""
    both_ways = not graph.one_way
    neighbors: dict[str, list[tuple[str, Exact]]] = defaultdict(list)
    for tail, head, cost in arcs:
        neighbors[tail].append((head, cost))
        if both_ways:
            neighbors[head].append((tail, cost))
    costs, _ = dijkstra(neighbors, sources)
    return costs


def _true_costs(graph: GraphProblem, arcs: Iterable[Arc]) -> dict[str, Exact]:
    """The cost to a goal from each node that can reach one, if the graph had these arcs."""
    return _cheapest(graph, [arc.reverse() for arc in arcs], graph.goals)


def _rescaled(
    graph: GraphProblem, table: Estimates, arcs: Sequence[Arc], dice: Dice
) -> dict[str, str]:
    """Estimates for the new arcs, as data, each about its old share of the true cost.

    None is rounded down to 0, which would make its node look like a goal.
    """
    estimates = table.values
    before, after = _true_costs(graph, graph.arcs), _true_costs(graph, arcs)
    shares = {
        node: Fraction(estimate) / before[node]
        for node, estimate in estimates.items()
        if before.get(node) and node in after and not isinstance(estimate, float)
    }
    if shares and max(shares.values()) <= 1 and dice.random() < 0.5:
        # One share for all gives a consistent heuristic.
        shares = dict.fromkeys(shares, dice.pick(list(shares.values())))
    rescaled, unit = dict(estimates), _unit(graph.arcs)
    for node, share in shares.items():
        whole_units = max(share * after[node] // unit, 1 if estimates[node] else 0)
        rescaled[node] = simplest(whole_units * unit)
    as_data = {node: decimal(estimate) for node, estimate in rescaled.items()}
    return as_data | dict.fromkeys(table.marked_unknown(), UNKNOWN)
