"""The constraint graph."""

from __future__ import annotations

from collections.abc import Hashable
from math import comb

from generator.answers.links import EdgeShape
from generator.answers.lists import AnyOrder
from generator.answers.shape import Json
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Difficulty
from generator.contract.marks import Drawn, Placed
from generator.contract.working import Answer, Steps
from generator.core.words import count
from generator.topics.constraints import shapes
from generator.topics.constraints.case import ConstraintCase

_MOST_CELLS = 16


class ConstraintGraph(Ask[ConstraintCase]):
    """The pairs of variables that share a constraint."""

    name = "constraint-graph"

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

    def shape(self, case: ConstraintCase) -> AnyOrder[tuple[str, str]]:
        edge = EdgeShape(shapes.variable_names(case.problem))
        return AnyOrder(edge, candidates=comb(len(case.problem.domains), 2)).called("edges")

    def room(self, case: ConstraintCase) -> RoomNeeded:
        return RoomNeeded("tree", len(case.problem.edges()))

    def withholds(self, case: ConstraintCase) -> list[Hashable]:
        return [case.problem.structure()]

    def difficulty(self, case: ConstraintCase) -> Difficulty:
        return Difficulty(len(case.problem.edges()))
