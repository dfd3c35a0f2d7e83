"""Search nodes, and the queue in which they wait."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from heapq import heappop, heappush
from typing import Any, Literal

from generator.core.numbers import Exact, Number
from generator.topics.search.problem import State

Fate = Literal["waiting", "expanded", "goal", "at limit", "dropped", "replaced"]


class SearchNode:
    """`born` and `departed` count the steps taken when the node joined the frontier and when it went."""

    __slots__ = (
        "action",
        "born",
        "departed",
        "depth",
        "fate",
        "g",
        "h",
        "order",
        "parent",
        "state",
    )

    def __init__(
        self,
        state: State,
        parent: SearchNode | None,
        action: str,
        g: Exact,
        h: Number,
        depth: int,
        born: int,
    ) -> None:
        self.state = state
        self.parent = parent
        self.action = action
        self.g = g
        self.h = h
        self.depth = depth
        self.born = born
        self.departed = 0
        self.order: int | None = None
        self.fate: Fate = "waiting"

    @property
    def f(self) -> Number:
        return self.g + self.h

    def path(self) -> list[SearchNode]:
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]


class Frontier:
    """Least priority first. Nodes of equal priority share a bucket, and `ties` orders each bucket."""

    def __init__(
        self, priority: Callable[[SearchNode], Number], ties: str, name: Callable[[State], Any]
    ) -> None:
        self.priority = priority
        self.name = name if ties == "alphabetical" else None
        self.take: Callable[[Any], SearchNode] = {
            "oldest": deque.popleft,
            "newest": deque.pop,
            "alphabetical": lambda bucket: heappop(bucket)[2],
        }[ties]
        self.buckets: dict[Number, Any] = {}
        self.priorities: list[Number] = []
        self.serial = 0

    def push(self, node: SearchNode) -> None:
        priority = self.priority(node)
        bucket: Any = self.buckets.get(priority)
        if bucket is None:
            bucket = self.buckets[priority] = [] if self.name else deque()
            heappush(self.priorities, priority)
        if self.name:
            self.serial += 1
            heappush(bucket, (self.name(node.state), self.serial, node))
        else:
            bucket.append(node)

    def pop(self) -> SearchNode:
        bucket = self.buckets[self.priorities[0]]
        node = self.take(bucket)
        if not bucket:
            del self.buckets[heappop(self.priorities)]
        return node
