"""Dijkstra's algorithm, for when we need every node's cost and no trace."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from heapq import heappop, heappush
from typing import TypeVar

from generator.core.numbers import Exact

# A node's number or its name. Of nodes at equal cost, the lesser goes first.
N = TypeVar("N", int, str)


def dijkstra(
    neighbors: Mapping[N, Sequence[tuple[N, Exact]]],
    sources: Iterable[N],
    check: Callable[[Exact], None] | None = None,
) -> tuple[dict[N, Exact], dict[N, N]]:
    """The cheapest cost of each node that a source reaches, and the node before it on that path.

    `neighbors` come with the cost of the step to each. `check` sees each cost as its turn comes,
    and may raise to end the work.
    """
    costs: dict[N, Exact] = dict.fromkeys(sources, 0)
    previous: dict[N, N] = {}
    heap: list[tuple[Exact, N]] = [(0, source) for source in sorted(costs)]
    while heap:
        so_far, node = heappop(heap)
        if check:
            check(so_far)
        if so_far != costs[node]:
            # A cheaper path turned up while this entry waited.
            continue
        for neighbor, step_cost in neighbors.get(node, ()):
            cost = so_far + step_cost
            if neighbor not in costs or cost < costs[neighbor]:
                costs[neighbor] = cost
                previous[neighbor] = node
                heappush(heap, (cost, neighbor))
    return costs, previous
