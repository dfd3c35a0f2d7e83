"""The constraint graph."""

from __future__ import annotations

from collections.abc import Hashable
from math import comb

from generator.contract.ask import Ask, Json, RoomNeeded
from generator.contract.case import Difficulty
from generator.contract.forms import AnyOrder
from generator.contract.marks import Drawn, Placed
from generator.contract.working import Answer, Steps
from generator.core.words import count
from generator.topics.constraints.case import ConstraintCase

_MOST_CELLS = 16


class ConstraintGraph(Ask[ConstraintCase]):
    """The pairs of variables that share a constraint."""

    name = "constraint-graph"
    example = "X-Y, Y-Z, ..., in any order"

    def needs(self, case: ConstraintCase) -> str:
        if not case.problem.is_grid or len(case.problem.domains) <= _MOST_CELLS:
            return ""
        lines = len(case.problem.rules)
        return f"a smaller board, since no page can show {lines:,} lines apart; use one of 4 by 4"

    def question(self, case: ConstraintCase) -> str:
        return "Draw the constraint graph."

    def value(self, case: ConstraintCase) -> Json:
        return [list(edge) for edge in case.problem.edges()]

    def figure(self, case: ConstraintCase) -> Drawn:
        return Drawn(case.problem.graph(), reuse=True)

    def asks_for_figure(self, case: ConstraintCase) -> bool:
        return True

    def explain(self, case: ConstraintCase, figure: Placed) -> Steps:
        pairs = f"{count(len(case.problem.edges()), 'pair')} of {case.problem.variable_noun}s"
        yield Answer(f"{figure.name} is the constraint graph. It joins {pairs}.")

    def form(self, case: ConstraintCase) -> AnyOrder[frozenset[str]]:
        return AnyOrder(case.reader.edges, candidates=comb(len(case.problem.domains), 2))

    def room(self, case: ConstraintCase) -> RoomNeeded:
        return RoomNeeded("tree", len(case.problem.edges()))

    def withholds(self, case: ConstraintCase) -> list[Hashable]:
        return [case.problem.structure()]

    def difficulty(self, case: ConstraintCase) -> Difficulty:
        return Difficulty(len(case.problem.edges()))
