"""The number of conflicts as a local search goes on."""

from __future__ import annotations

from collections.abc import Sequence

from generator.answers.arithmetic import Written
from generator.answers.lists import InOrder
from generator.answers.numbers import Count
from generator.answers.shape import Json
from generator.contract.marks import Placed
from generator.contract.working import Answer, Steps
from generator.core.words import strong
from generator.topics.constraints.case import ConstraintCase
from generator.topics.constraints.local.asks import ListOfSteps
from generator.topics.constraints.local.search import LocalSearch
from generator.topics.constraints.solvers.local_search import Move


class Conflicts(ListOfSteps):
    """At the start, and after each step."""

    name = "conflicts"

    def question(self, case: ConstraintCase) -> str:
        return "Give the number of conflicts at the start and after each step."

    def listed(self, search: LocalSearch, moves: Sequence[Move]) -> Json:
        return [search.conflicts_at_start, *(move.conflicts for move in moves)]

    def explain(self, case: ConstraintCase, figure: Placed) -> Steps:
        numbers = strong(", ".join(map(str, case.local.run.conflicts)))
        if case.local.run.moves:
            stuck = ", and then the search is stuck" if case.local.idles else ""
            yield Answer(f"The conflicts go {numbers}{stuck}.")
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
