"""A weighted graph. A state is a node's name."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from heapq import heappop, heappush
from itertools import pairwise
from typing import Any, NamedTuple

from generator.core.blocks import Block, Figure, Paragraph
from generator.core.dice import Dice
from generator.core.errors import Mistake, mistake
from generator.core.fields import COST, FLAG, NAME, NUMBER, SCALAR, Field, list_of, table_of
from generator.core.figures import Edge, Graph, KeyEntry, Vertex
from generator.core.model import Key, optional
from generator.core.numbers import Exact, Number, decimal, parse_number, simplest
from generator.core.problems import SearchProblem, Successor
from generator.core.source import Items, Node
from generator.core.words import listing, quote, some, suggest


class Link(NamedTuple):
    tail: str
    head: str
    cost: Exact


def _link(node: Node) -> Link:
    if not isinstance(node, Items) or len(node.items) not in (2, 3):
        raise mistake(node.place, "this is not an edge; write `[from, to, cost]`, or `[from, to]` for a cost of 1")
    tail, head, *cost = node.items
    return Link(NAME.read(tail), NAME.read(head), COST.read(cost[0]) if cost else 1)


_LINK = Field(_link, {"type": "array", "items": SCALAR, "minItems": 2, "maxItems": 3})


class WeightedGraph(SearchProblem):
    name = "graph"
    state_noun = "node"
    varies = ("edges", "heuristic")

    edges = Key(list_of(_LINK), "Each edge as [from, to, cost]. The cost is 1 if left out.")
    directed = Key(FLAG, "Whether an edge goes one way only.", False)
    start = Key(NAME, "The node to start from.")
    goal = Key(list_of(NAME, distinct=True), "The node to reach, or a list of them.", also=["goals"])
    heuristic = optional(table_of(NUMBER), "Each node's estimate of the cost to a goal.", also=["h"])

    @cached_property
    def leaving(self) -> dict[str, list[Successor]]:
        found: dict[str, list[Successor]] = {node: [] for link in self.edges for node in link[:2]}
        for tail, head, cost in self.edges:
            found[tail].append((head, head, cost))
            if not self.directed and head != tail:
                found[head].append((tail, tail, cost))
        return found

    def check(self) -> Iterator[Mistake]:
        named = [("start", self.start, None), *(("goal", node, i) for i, node in enumerate(self.goal))]
        for key, node, inner in [*named, *(("heuristic", node, node) for node in self.heuristic or ())]:
            if node not in self.leaving:
                yield self.wrong(key, f"no edge touches {quote(node)}; {suggest(node, self.leaving)}", inner)
        if self.heuristic is not None:
            if lacking := [quote(node) for node in self.leaving if node not in self.heuristic]:
                yield self.wrong("heuristic", f"the heuristic has no value for {some(lacking)}; give every node one")
            for node in (node for node, h in self.heuristic.items() if h < 0):
                yield self.wrong("heuristic", f"the estimate for {quote(node)} is negative; write 0 or more", node)
        seen = set()
        for i, (tail, head, _) in enumerate(self.edges):
            if (pair := self.ends(tail, head)) in seen:
                remedy = "remove one" if self.directed else "remove one, or set `directed: true`"
                yield self.wrong("edges", f"the edge from {quote(tail)} to {quote(head)} appears twice; {remedy}", i)
            seen.add(pair)

    def ends(self, tail: str, head: str) -> tuple[str, str]:
        return (tail, head) if self.directed or tail < head else (head, tail)

    def initial(self) -> str:
        return self.start

    def is_goal(self, state: str) -> bool:
        return state in self.goal

    def successors(self, state: str) -> list[Successor]:
        return self.leaving[state]

    def effort(self) -> int:
        return len(self.goal) + 60 * any(isinstance(link.cost, Fraction) for link in self.edges)

    def label(self, state: str) -> str:
        return state

    def tidy(self, typed: str) -> str:
        if typed in self.leaving:
            return typed
        fitting = [node for node in self.leaving if node.casefold() == typed.casefold()]
        return fitting[0] if len(fitting) == 1 else typed

    @cached_property
    def estimate(self) -> Callable[[str], Number] | None:
        return None if self.heuristic is None else self.heuristic.__getitem__

    def picture(self, path: Sequence[str] = ()) -> Figure:
        names = list(dict.fromkeys([self.start, *self.leaving]))
        index, travelled = {name: i for i, name in enumerate(names)}, {self.ends(*step) for step in pairwise(path)}
        weighted = any(link.cost != 1 for link in self.edges)
        notes = {name: f"ℎ = {decimal(h)}" for name, h in (self.heuristic or {}).items()}
        vertices = tuple(Vertex(name, notes.get(name, ""), self.is_goal(name), name in path) for name in names)
        edges = tuple(
            Edge(index[tail], index[head], decimal(cost) if weighted else "", self.ends(tail, head) in travelled)
            for tail, head, cost in self.edges
        )
        key = ["a double outline marks a goal", "numbers on edges are costs" if weighted else "every edge costs 1"]
        key += ["the path is shaded and drawn in heavy lines"] if path else []
        caption = "The path on the graph." if path else "The graph."
        return Figure(Graph(vertices, edges, self.directed), caption, tuple(map(KeyEntry, key)))

    def describe(self) -> Iterator[Block]:
        ways = "only in the direction of its arrow" if self.directed else "in both directions"
        yield Paragraph(
            f"The start is {self.start} and the goal is {listing(self.goal, 'or')}. An edge can be used {ways}."
        )
        if not self.in_alphabetical_order:  # the drawing cannot show their order, and an answer may turn on it
            edges = listing(f"{tail}{'→' if self.directed else '–'}{head}" for tail, head, _ in self.edges)
            yield Paragraph(f"The edges are listed in the order {edges}.")
        yield self.picture()

    @cached_property
    def in_alphabetical_order(self) -> bool:
        lists = ([head for _, head, _ in moves] for moves in self.leaving.values())
        return all(heads == sorted(heads, key=self.alphabetical) for heads in lists)

    def listed_order(self) -> str:
        return "alphabetical order" if self.in_alphabetical_order else "the order of the listed edges"

    def to_goal(self, links: Sequence[Link]) -> dict[str, Exact]:
        arrivals: dict[str, list[tuple[str, Exact]]] = {node: [] for node in self.leaving}
        for tail, head, cost in links:
            arrivals[head].append((tail, cost))
            arrivals[tail] += [] if self.directed else [(head, cost)]
        costs: dict[str, Exact] = {}
        heap: list[tuple[Exact, str]] = [(0, goal) for goal in sorted(self.goal)]
        while heap:
            so_far, node = heappop(heap)
            if node not in costs:
                costs[node] = so_far
                for tail, cost in arrivals[node]:
                    heappush(heap, (so_far + cost, tail))
        return costs

    def vary(self, dice: Dice, settled: Mapping[str, Any]) -> dict[str, Any]:
        """New costs in the old range. Each estimate keeps about its old share of the true cost."""
        unit = Fraction(1, max(link.cost.denominator for link in self.edges))
        units = [int(link.cost / unit) for link in self.edges]
        least, most = min(units), max(*units, min(units) + 4)
        costs = [simplest(unit * dice.between(least, most)) for _ in self.edges]
        if "edges" in settled:
            costs = [Fraction(parse_number(edge[2]) or 0) for edge in settled["edges"]]
        links = [link._replace(cost=cost) for link, cost in zip(self.edges, costs, strict=True)]
        changes: dict[str, Any] = {"edges": [[tail, head, decimal(cost)] for tail, head, cost in links]}
        if self.heuristic is not None:
            old, new = self.to_goal(self.edges), self.to_goal(links)
            shares = {n: Fraction(h) / old[n] for n, h in self.heuristic.items() if old.get(n) and isinstance(h, Exact)}
            if shares and max(shares.values()) <= 1 and dice.random() < 0.5:  # one share for all is consistent
                shares = dict.fromkeys(shares, dice.pick(list(shares.values())))
            changes["heuristic"] = {
                node: decimal(simplest(shares[node] * new[node] // unit * unit) if node in shares else h)
                for node, h in self.heuristic.items()
            }
        return changes

    def identity(self) -> Hashable:
        return self.edges, tuple((self.heuristic or {}).items())
