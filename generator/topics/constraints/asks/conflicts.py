"""The number of conflicts as a local search goes on."""

from __future__ import annotations

from generator.answers.arithmetic import Written
from generator.answers.lists import InOrder
from generator.answers.numbers import Count
from generator.answers.shape import Json
from generator.contract.marks import Placed
from generator.contract.working import Answer, Steps
from generator.core.words import strong
from generator.topics.constraints.case import ConstraintCase
from generator.topics.constraints.local.asks import ListOfSteps


class Conflicts(ListOfSteps):
    """At the start, and after each step."""

    name = "conflicts"

    def question(self, case: ConstraintCase) -> str:
        return "Give the number of conflicts at the start and after each step."

    def value(self, case: ConstraintCase) -> Json:
        return list(case.local.run.conflicts)

    def explain(self, case: ConstraintCase, figure: Placed) -> Steps:
        numbers = strong(", ".join(map(str, case.local.run.conflicts)))
        if case.local.run.moves:
            yield Answer(f"The conflicts go {numbers}.")
        else:
            yield Answer(f"The number of conflicts stays at {numbers}.")
        yield from self.working(case, figure)

    def shape(self, case: ConstraintCase) -> InOrder[Written]:
        return InOrder(
            Count(),
            note="the first of them for the start",
            guide="The first number is for the start.",
        )

    def step_fault(self, case: ConstraintCase, step: int, theirs: Written) -> str:
        conflicts = case.local.run.conflicts
        if not step:
            return f"the list begins with the conflicts of the start, which are not {theirs}"
        wrong = f"the conflicts after move {step} are not {theirs}"
        if theirs.value > conflicts[step - 1]:
            return f"{wrong}, since no move adds to them"
        return wrong
