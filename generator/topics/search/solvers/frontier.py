"""Search nodes, and the queue in which they wait."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from functools import partial
from heapq import heappop, heappush
from itertools import count
from typing import Any, Literal

from generator.core.numbers import Exact, Number
from generator.topics.search.problem import SearchProblem, State

Fate = Literal[
    "waiting",
    "expanded",
    "goal",
    "at limit",
    "dropped",
    "replaced",
    "repeat",
    "cut off",
    "passed over",
    "pruned",
]
# A number, or several that are compared in turn.
Priority = Any


class SearchNode:
    """A state, the route by which the search reached it, and what became of it.

    Each node taken from the frontier is one step. `born` is the step in which this node was
    generated, and `departed` the one in which it went from the frontier, or 0 if it has not.
    `order` numbers the nodes that were expanded, from 1. An informed search fills in `h`.
    """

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

    def __init__(self, state: State, parent: SearchNode | None, action: str, g: Exact) -> None:
        self.state = state
        self.parent = parent
        self.action = action
        self.g = g
        self.h: Number = 0
        if parent is None:
            self.depth: int = 0
            self.born: int = 0
        else:
            self.depth = parent.depth + 1
            self.born = parent.departed
        self.departed: int = 0
        self.order: int | None = None
        self.fate: Fate = "waiting"

    @property
    def f(self) -> Number:
        return self.g + self.h

    def path(self) -> list[SearchNode]:
        """The nodes from the root to this one."""
        nodes = []
        node: SearchNode | None = self
        while node:
            nodes.append(node)
            node = node.parent
        nodes.reverse()
        return nodes


class _AlphabeticalQueue:
    """The state that is first in alphabetical order goes first, and then the oldest node."""

    def __init__(self, problem: SearchProblem) -> None:
        self.key = problem.alphabetical
        self.heap: list[tuple[Any, int, SearchNode]] = []
        self.arrivals = count()

    def append(self, node: SearchNode) -> None:
        heappush(self.heap, (self.key(node.state), next(self.arrivals), node))

    def pop(self) -> SearchNode:
        _, _, node = heappop(self.heap)
        return node

    def __len__(self) -> int:
        return len(self.heap)


class Frontier:
    """Least priority first. Nodes of equal priority share a bucket, in the order of `ties`."""

    def __init__(
        self, problem: SearchProblem, priority: Callable[[SearchNode], Priority], ties: str
    ) -> None:
        self.priority = priority
        # For each rule, what makes a bucket, and what takes the next node out of one.
        rules: dict[str, tuple[Callable[[], Any], Callable[[Any], SearchNode]]] = {
            "oldest": (deque, deque.popleft),
            "newest": (list, list.pop),
            "alphabetical": (partial(_AlphabeticalQueue, problem), _AlphabeticalQueue.pop),
        }
        self.new_bucket, self.take_from = rules[ties]
        self.buckets: dict[Priority, Any] = {}
        # The buckets' keys, as a heap. No bucket is empty, so this is empty when the frontier is.
        self.priorities: list[Priority] = []

    def push(self, node: SearchNode) -> None:
        """Add a node."""
        priority = self.priority(node)
        bucket = self.buckets.get(priority)
        if bucket is None:
            bucket = self.buckets[priority] = self.new_bucket()
            heappush(self.priorities, priority)
        bucket.append(node)

    def pop(self) -> SearchNode:
        """Remove the node whose turn it is."""
        bucket = self.buckets[self.priorities[0]]
        node = self.take_from(bucket)
        if not bucket:
            del self.buckets[heappop(self.priorities)]
        return node
