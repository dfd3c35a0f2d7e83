"""Asks that a local search answers in a way of its own."""

from __future__ import annotations

from typing import Any

from generator.answers.shape import Json, Judgement, Shape
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Drawn, Marked, Placed
from generator.contract.working import Steps
from generator.document.prose import Text
from generator.reading.nodes import Node
from generator.topics.constraints.case import ConstraintCase


class Either(Ask[ConstraintCase]):
    """Hands each call to the `local` ask under local search, and otherwise to the `usual` one."""

    def __init__(self, usual: Ask[ConstraintCase], local: Ask[ConstraintCase]) -> None:
        self.usual = usual
        self.local = local

    @property
    def name(self) -> str:
        return self.usual.name

    def under(self, case: ConstraintCase) -> Ask[ConstraintCase]:
        return self.local if case.method.is_local else self.usual

    def needs(self, case: ConstraintCase) -> str:
        return self.under(case).needs(case)

    def question(self, case: ConstraintCase) -> Text:
        return self.under(case).question(case)

    def conventions(self, case: ConstraintCase) -> list[Convention]:
        return self.under(case).conventions(case)

    def value(self, case: ConstraintCase) -> Json:
        return self.under(case).value(case)

    def figure(self, case: ConstraintCase) -> Drawn | Marked | None:
        return self.under(case).figure(case)

    def asks_for_figure(self, case: ConstraintCase) -> bool:
        return self.under(case).asks_for_figure(case)

    def explain(self, case: ConstraintCase, figure: Placed) -> Steps:
        return self.under(case).explain(case, figure)

    def shape(self, case: ConstraintCase) -> Shape[Any]:
        return self.under(case).shape(case)

    def room(self, case: ConstraintCase) -> RoomNeeded:
        return self.under(case).room(case)

    def difficulty(self, case: ConstraintCase) -> Difficulty:
        return self.under(case).difficulty(case)

    def judge(self, case: ConstraintCase, theirs: Any, right: Any) -> Judgement:
        return self.under(case).judge(case, theirs, right)

    def other_answers(self, case: ConstraintCase) -> list[Any] | None:
        return self.under(case).other_answers(case)

    def fault(self, case: ConstraintCase, theirs: Any, right: Any) -> str:
        return self.under(case).fault(case, theirs, right)

    def step_fault(self, case: ConstraintCase, step: int, theirs: Any) -> str:
        return self.under(case).step_fault(case, step, theirs)

    def pointed(self, case: ConstraintCase, of: Node) -> Ask[ConstraintCase] | None:
        return self.under(case).pointed(case, of)
