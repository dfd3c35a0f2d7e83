"""The constraint graph."""

from __future__ import annotations

from collections.abc import Hashable

from generator.core.words import count, some, strong
from generator.topic.ask import Ask, Json, RoomNeeded
from generator.topic.case import Difficulty
from generator.topic.forms import AnyOrder
from generator.topic.marks import Drawn, Placed
from generator.topic.working import Answer, Steps
from generator.topics.constraints.case import ConstraintCase

_MOST_EDGES_NAMED = 40


class ConstraintGraph(Ask[ConstraintCase]):
    """The pairs of variables that share a constraint."""

    name = "constraint-graph"
    example = "X-Y, Y-Z, ..., in any order"

    def question(self, case: ConstraintCase) -> str:
        return "Draw the constraint graph."

    def conventions(self, case: ConstraintCase) -> list[str]:
        return []

    def value(self, case: ConstraintCase) -> Json:
        return [list(edge) for edge in case.problem.edges()]

    def figure(self, case: ConstraintCase) -> Drawn:
        return Drawn(case.problem.graph(), reuse=True)

    def explain(self, case: ConstraintCase, figure: Placed) -> Steps:
        edges = [f"{a}–{b}" for a, b in case.problem.edges()]
        joined = f"{strong(count(len(edges), 'pair'))} of {case.problem.variable_noun}s"
        if edges:
            joined += f": {some(edges, _MOST_EDGES_NAMED)}"
        yield Answer(f"{figure.name} shows the graph.", f"It joins {joined}.")

    def form(self, case: ConstraintCase) -> AnyOrder[frozenset[str]]:
        return AnyOrder(case.reader.edges)

    def room(self, case: ConstraintCase) -> RoomNeeded:
        return RoomNeeded("tree", len(case.problem.edges()))

    def withholds(self, case: ConstraintCase) -> list[Hashable]:
        return [case.problem.structure()]

    def difficulty(self, case: ConstraintCase) -> Difficulty:
        return Difficulty(len(case.problem.edges()))
