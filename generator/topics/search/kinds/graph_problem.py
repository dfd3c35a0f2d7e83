"""A graph's keys, and the search problem that they pose. A state is a node's name."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from fractions import Fraction
from functools import cached_property, partial

from generator.answers.names import Names
from generator.core.errors import mistake
from generator.core.numbers import Number
from generator.core.words import quote
from generator.reading.edges import EDGES
from generator.reading.fields import (
    AS_TYPED,
    EXACT,
    FLAG,
    NAME,
    Field,
    known_names,
    list_of,
    pair_of,
    table_of,
)
from generator.reading.model import Key, optional
from generator.topics.search.kinds.graph_arcs import Arc, arcs_of, moves_along
from generator.topics.search.kinds.graph_estimates import ESTIMATES, ESTIMATES_OR_NAME, Estimates
from generator.topics.search.kinds.named_heuristics import MOST_HEURISTICS, picked
from generator.topics.search.problem import SearchProblem, Successor
from generator.topics.search.solvers.dijkstra import dijkstra
from generator.topics.search.wording import kept_whole

# A list of nodes. It is read only once the edges show which names have spaces in them.
_NODES = Field(AS_TYPED.read, list_of(NAME, distinct=True).schema)
# The operations in one expansion where costs are fractions, which are slow to add.
_EFFORT_WITH_FRACTIONS = 60


class GraphProblem(SearchProblem):
    """Its nodes, edges and estimates. The kind adds checks, wording and variants."""

    state_noun = "node"
    is_listed = True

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
        ESTIMATES_OR_NAME,
        "Each node's estimate of the cost to a goal, with 0 at a goal left out; "
        "or the name of one of `heuristics`.",
        also=["h"],
    )
    heuristics = optional(
        table_of(ESTIMATES, least=1, most=MOST_HEURISTICS),
        "Several heuristics, each a table of estimates under its name.",
    )
    unknown = optional(
        NAME, "The node whose estimate is sought. By default, the one whose estimate is '?'."
    )
    positions = optional(
        table_of(pair_of(EXACT, "[x, y]"), least=1),
        "Where each node is drawn, as [x, y] with y upward.",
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

    @property
    def own_estimates(self) -> Estimates | None:
        """The table under `heuristic`, if it has one."""
        return self.heuristic if isinstance(self.heuristic, Estimates) else None

    @cached_property
    def sought(self) -> str | None:
        """The node under `unknown`, or else the only one whose estimate is `?`."""
        if self.unknown is not None:
            return self.unknown
        tables = self.own_estimates, *(self.heuristics or {}).values()
        marked = {node for table in tables if table for node in table.marked_unknown()}
        return marked.pop() if len(marked) == 1 else None

    def heuristic_names(self) -> Collection[str]:
        return self.heuristics or ()

    @cached_property
    def heuristic_name(self) -> str | None:
        if isinstance(self.heuristic, Estimates):
            return None
        return picked(self.heuristic, self.heuristic_names())

    def guided_by(self, name: str) -> GraphProblem:
        return self.replace({"heuristic": name})

    @cached_property
    def named_estimates(self) -> dict[str, dict[str, Number]]:
        """Each of `heuristics`."""
        return {name: self.completed(typed) for name, typed in (self.heuristics or {}).items()}

    @cached_property
    def estimates(self) -> dict[str, Number]:
        """The heuristic in force, which is empty if there is none."""
        if self.heuristic_name:
            return self.named_estimates[self.heuristic_name]
        return self.completed(self.own_estimates) if self.own_estimates else {}

    def completed(self, typed: Estimates) -> dict[str, Number]:
        """A heuristic with 0 for each goal that it leaves out, unless that is the unknown."""
        estimates = dict(typed.values)
        for goal in self.goals:
            if goal != self.sought:
                estimates.setdefault(goal, 0)
        return estimates

    def looked_up(self, estimates: Mapping[str, Number], node: str) -> Number:
        """Refuses any question that comes to an estimate which is left out."""
        if node not in estimates:
            fault = f"a question needs the estimate for {quote(node)}, which is unknown"
            remedy = "give it a value in that part's heuristic, or ask only for its range"
            key = "unknown" if self.unknown else "heuristic" if self.heuristic else "heuristics"
            raise mistake(self.at(key), f"{fault}; {remedy}")
        return estimates[node]

    def named_heuristics(self) -> dict[str, Callable[[str], Number]]:
        return {name: partial(self.looked_up, h) for name, h in self.named_estimates.items()}

    def unknown_state(self) -> str | None:
        return self.sought

    def value_at_unknown(self) -> Number | None:
        return self.estimates.get(self.sought) if self.sought else None

    def ends(self, tail: str, head: str) -> tuple[str, str]:
        """A key for an edge, which is the same from either end if the graph is undirected."""
        if self.one_way or tail < head:
            return tail, head
        return head, tail

    def initial(self) -> str:
        return self.start

    def is_goal(self, state: str) -> bool:
        return state in self.goals

    def successors(self, state: str) -> list[Successor]:
        return self.leaving[state]

    @cached_property
    def estimate(self) -> Callable[[str], Number] | None:
        return partial(self.looked_up, self.estimates) if self.estimates else None

    def printed_estimates(self) -> Mapping[str, Number]:
        return self.estimates

    def effort(self) -> int:
        if any(isinstance(arc.cost, Fraction) for arc in self.arcs):
            return _EFFORT_WITH_FRACTIONS
        return 1

    def label(self, state: str) -> str:
        return state

    def shown(self, state: str) -> str:
        return kept_whole(state)

    def naming(self) -> Names:
        return Names(self.names)

    def has_digits_in_labels(self) -> bool:
        return any(map(str.isdigit, "".join(self.names)))

    def reaches_every_state(self) -> bool:
        neighbors = {
            node: [(head, 1) for _, head, _ in moves] for node, moves in self.leaving.items()
        }
        reached, _ = dijkstra(neighbors, [self.start])
        return len(reached) == len(self.names)
