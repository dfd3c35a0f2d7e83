"""A weighted graph. A state is a node's name."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any

from generator.core.dice import Dice
from generator.core.errors import Mistake
from generator.core.numbers import Number
from generator.document.blocks import Block, Figure
from generator.reading.edges import EDGES
from generator.reading.fields import (
    AS_TYPED,
    FLAG,
    NAME,
    NUMBER,
    Field,
    known_names,
    list_of,
    table_of,
)
from generator.reading.model import Key, optional
from generator.topic.instance import Varying
from generator.topic.notation import Vocabulary
from generator.topics.search.kinds import graph_checks, graph_quotes, graph_variants, graph_wording
from generator.topics.search.kinds.graph_arcs import Arc, arcs_of, moves_along
from generator.topics.search.problem import SearchProblem, Successor

# A list of nodes. It is read only once the edges show which names have spaces in them.
_NODES = Field(AS_TYPED.read, list_of(NAME, distinct=True).schema)
# The operations in one expansion where costs are fractions, which are slow to add.
_EFFORT_WITH_FRACTIONS = 60


class WeightedGraph(SearchProblem, Varying):
    """Named nodes, joined by edges that have costs."""

    name = "graph"
    state_noun = "node"
    is_listed = True
    varies = ("edges", "heuristic")

    edges = Key(
        EDGES,
        "Each edge as [from, to, cost] or `A -- B 3`, or each node's neighbours as {A: {B: 3}}.",
    )
    nodes = optional(_NODES, "Every node, so that a misspelt one is caught.", also=["vertices"])
    directed = optional(
        FLAG, "Whether an edge goes one way only. False, unless the edges are typed with arrows."
    )
    start = Key(NAME, "The node to start from.")
    goal = Key(_NODES, "The node to reach, or a list of them.", also=["goals"])
    heuristic = optional(
        table_of(NUMBER),
        "Each node's estimate of the cost to a goal; 0 at a goal left out.",
        also=["h"],
    )

    @cached_property
    def declared(self) -> tuple[str, ...]:
        """The names under `nodes`."""
        return known_names(self.nodes, self.edges.nodes()) if self.nodes else ()

    @cached_property
    def names(self) -> dict[str, None]:
        """Every node, in the order of its first edge."""
        return dict.fromkeys([*self.edges.nodes(), *self.edges.listed, *self.declared])

    @cached_property
    def goals(self) -> dict[str, None]:
        """The names under `goal`, in order."""
        return dict.fromkeys(known_names(self.goal, self.names))

    @cached_property
    def one_way(self) -> bool:
        """Whether the graph is directed, by its key or else by its arrows."""
        if self.directed is None:
            return any(link.joint == "arrow" for link in self.edges.links)
        return self.directed

    @cached_property
    def typed_arcs(self) -> list[Arc]:
        """As listed, so that an undirected edge may be here once each way."""
        return arcs_of(self.edges.links, self.one_way)

    @cached_property
    def arcs(self) -> list[Arc]:
        """Each edge once."""
        found: dict[tuple[str, str], Arc] = {}
        for arc in self.typed_arcs:
            found.setdefault(self.ends(arc.tail, arc.head), arc)
        return list(found.values())

    @cached_property
    def is_weighted(self) -> bool:
        """Whether any edge costs other than 1."""
        return any(arc.cost != 1 for arc in self.arcs)

    @cached_property
    def leaving(self) -> dict[str, list[Successor]]:
        """The moves from each node."""
        return moves_along(self.typed_arcs, self.names, self.one_way)

    @cached_property
    def in_alphabetical_order(self) -> bool:
        """Whether each node has its neighbors in that order."""
        neighbors = ([head for _, head, _ in moves] for moves in self.leaving.values())
        return all(heads == sorted(heads, key=self.alphabetical) for heads in neighbors)

    @cached_property
    def estimates(self) -> dict[str, Number]:
        """The heuristic, with 0 for each goal that it leaves out."""
        if self.heuristic is None:
            return {}
        estimates = dict(self.heuristic)
        for goal in self.goals:
            estimates.setdefault(goal, 0)
        return estimates

    @cached_property
    def vocabulary(self) -> Vocabulary:
        """Reads the nodes' names in an answer."""
        return Vocabulary.of(self.names)

    def ends(self, tail: str, head: str) -> tuple[str, str]:
        """A key for an edge, which is the same from either end if the graph is undirected."""
        if self.one_way or tail < head:
            return tail, head
        return head, tail

    def check(self) -> Iterator[Mistake]:
        return iter(graph_checks.mistakes(self))

    def initial(self) -> str:
        return self.start

    def is_goal(self, state: str) -> bool:
        return state in self.goals

    def successors(self, state: str) -> list[Successor]:
        return self.leaving[state]

    @cached_property
    def estimate(self) -> Callable[[str], Number] | None:
        return None if self.heuristic is None else self.estimates.__getitem__

    def effort(self) -> int:
        if any(isinstance(arc.cost, Fraction) for arc in self.arcs):
            return _EFFORT_WITH_FRACTIONS
        return 1

    def label(self, state: str) -> str:
        return state

    def states_in(self, text: str) -> list[str]:
        if text in self.names:
            return [text]
        return self.vocabulary.read(text)

    def listed_order(self) -> str:
        if self.in_alphabetical_order:
            return "alphabetical order"
        return "the order of the listed edges"

    def picture(self, path: Sequence[str] = ()) -> Figure:
        return graph_wording.picture(self, path)

    def describe(self) -> Iterator[Block]:
        return graph_wording.describe(self)

    def placeholders(self) -> dict[str, str]:
        return graph_wording.placeholders(self)

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        return graph_variants.vary(self, dice, settled, thorough)

    def identity(self) -> Hashable:
        return tuple(self.arcs), tuple(self.estimates.items())

    def quoted_in(self, text: str) -> str | None:
        return graph_quotes.quoted_in(self, text)
