"""From a graph's edges as they were typed to its arcs, and to the moves along them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from generator.core.numbers import Exact
from generator.core.records import NamedTuple
from generator.reading.edges import TypedEdge
from generator.topics.search.problem import Successor


class Arc(NamedTuple):
    """An edge of a finished graph. It goes one way only if the graph is directed."""

    tail: str
    head: str
    cost: Exact

    def reverse(self) -> Arc:
        """The same edge, from its other end."""
        return Arc(self.head, self.tail, self.cost)


def arcs_of(links: Iterable[TypedEdge], directed: bool) -> list[Arc]:
    """An arc for each edge as listed, and two for a `<->` in a directed graph."""
    arcs = []
    for link in links:
        arc = Arc(link.tail, link.head, 1 if link.cost is None else link.cost)
        arcs.append(arc)
        if directed and link.joint == "both" and arc.tail != arc.head:
            arcs.append(arc.reverse())
    return arcs


def moves_along(
    arcs: Sequence[Arc], nodes: Iterable[str], directed: bool
) -> dict[str, list[Successor]]:
    """Each node's successors, in the order of the arcs.

    An edge that is listed both ways takes its turn, at each end, where it is listed from that end.
    """
    moves: dict[str, list[Successor]] = {node: [] for node in nodes}
    listed = {(arc.tail, arc.head) for arc in arcs}
    for tail, head, cost in arcs:
        moves[tail].append((head, head, cost))
        if not directed and (head, tail) not in listed:
            moves[head].append((tail, tail, cost))
    return moves
