"""The number of conflicts as a local search goes on."""

from __future__ import annotations

from generator.contract import forms
from generator.contract.ask import Json
from generator.contract.marks import Placed
from generator.contract.working import Answer, Steps
from generator.core.words import strong
from generator.topics.constraints.case import ConstraintCase
from generator.topics.constraints.local.asks import ListOfSteps


class Conflicts(ListOfSteps):
    """At the start, and after each step."""

    name = "conflicts"
    example = "numbers in order, the first of them for the start"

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

    def form(self, case: ConstraintCase) -> forms.InOrder[forms.Numeral]:
        return forms.NUMBERS

    def step_fault(self, case: ConstraintCase, step: int, theirs: forms.Numeral) -> str:
        conflicts = case.local.run.conflicts
        if not step:
            return f"the list begins with the conflicts of the start, which are not {theirs}"
        wrong = f"the conflicts after move {step} are not {theirs}"
        if theirs.value > conflicts[step - 1]:
            return f"{wrong}, since no move adds to them"
        return wrong
