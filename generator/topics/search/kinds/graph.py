"""A weighted graph. A state is a node's name."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from typing import Any

from generator.contract.instance import Instance, OtherReading, Varying
from generator.core.dice import Dice
from generator.core.errors import Mistake
from generator.core.words import quote
from generator.document.blocks import Block
from generator.topics.search.kinds import graph_checks, graph_quotes, graph_variants, graph_wording
from generator.topics.search.kinds.graph_problem import GraphProblem


class WeightedGraph(GraphProblem, Varying):
    """Named nodes, joined by edges that have costs."""

    name = "graph"

    @property
    def varies(self) -> tuple[str, ...]:
        """A `heuristic` that only picks one by name stays as it is."""
        if self.own_estimates:
            return "edges", "heuristic", "heuristics"
        return "edges", "heuristics"

    def check(self) -> Iterator[Mistake]:
        return iter(graph_checks.mistakes(self))

    def other_readings(self) -> Iterator[OtherReading]:
        if self.directed is not None or self.one_way:
            return
        listed = {(link.tail, link.head) for link in self.edges.links}
        for link in self.edges.links:
            if link.tail in self.edges.listed and (link.head, link.tail) not in listed:
                tail, head = quote(link.tail), quote(link.head)
                fault = f"{tail} lists {head}, but {head} does not list {tail}"
                remedy = "add `directed: true`, or `directed: false` if edges go both ways"
                yield OtherReading({"directed": True}, Mistake(link.place, f"{fault}; {remedy}"))
                return

    def listed_order(self, backwards: bool, parents: Collection[str] | None = None) -> str:
        return graph_wording.order_in_words(self, backwards, parents)

    def describe(self) -> Iterator[Block]:
        return iter(self.descriptions([self])[0])

    @classmethod
    def descriptions(cls, instances: Sequence[WeightedGraph]) -> list[list[Block]]:
        return graph_wording.descriptions(instances)

    def additions_to(self, above: Instance) -> str:
        return graph_wording.new_edges(self, above) if isinstance(above, GraphProblem) else ""

    def placeholders(self) -> dict[str, str]:
        return graph_wording.placeholders(self)

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        return graph_variants.vary(self, dice, settled, thorough)

    def identity(self) -> Hashable:
        heuristics = self.estimates, *self.named_estimates.values()
        return tuple(self.arcs), *(tuple(heuristic.items()) for heuristic in heuristics)

    def contents(self, key: str) -> Mapping[Hashable, Any]:
        return {self.ends(arc.tail, arc.head): arc.cost for arc in self.arcs}

    def quoted_in(self, text: str) -> str | None:
        return graph_quotes.quoted_in(self, text)
