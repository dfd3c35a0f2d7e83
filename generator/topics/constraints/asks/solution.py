"""The solution that a search finds, or why there is none."""

from __future__ import annotations

from generator.core.numbers import decimal, to_json
from generator.core.words import count, listing, strong
from generator.topic import forms
from generator.topic.ask import Ask, Json, RoomNeeded
from generator.topic.case import Difficulty
from generator.topic.marks import Drawn, Placed
from generator.topic.working import NO_BREAK, Answer, Steps
from generator.topics.constraints.answers import Assignment
from generator.topics.constraints.case import ConstraintCase
from generator.topics.constraints.problem import ConstraintProblem
from generator.topics.constraints.wording import clash_from_the_start


def _why_none(case: ConstraintCase) -> str:
    problem = case.problem
    if not case.backtracks:
        searched = "A complete search finds that every assignment breaks a constraint."
        return clash_from_the_start(problem) or searched
    steps = case.trace.steps
    if not steps:
        return case.why_no_step()
    return (
        f"Every {problem.value_noun} open to {problem.variable_noun} {steps[0].variable} leads "
        f"only to dead ends, as the search shows by trying {count(len(steps), 'assignment')}."
    )


def _flaw(problem: ConstraintProblem, theirs: Assignment) -> str:
    """Why an assignment is no solution; empty if it is one."""
    assignment = dict(problem.assigned)
    for variable, text in sorted(theirs):
        values = {str(value): value for value in problem.domains.get(variable, ())}
        if text not in values or variable in problem.assigned:
            return f"{variable} cannot be {text}"
        assignment[variable] = values[text]
    lacking = [variable for variable in problem.domains if variable not in assignment]
    if lacking:
        return f"it gives no {problem.value_noun} to {listing(lacking)}"
    broken = problem.first_broken(assignment)
    return f"it breaks a constraint: {broken.text}" if broken else ""


class Solution(Ask[ConstraintCase]):
    """With no backtracking asked for, any solution answers the question."""

    name = "solution"
    example = "X = value, Y = value, ..."

    def question(self, case: ConstraintCase) -> str:
        if case.backtracks:
            return f"Which {case.problem.solution_noun} does the search find first, if any?"
        return f"Give a {case.problem.solution_noun}, if there is one."

    def conventions(self, case: ConstraintCase) -> list[str]:
        return case.conventions() if case.backtracks else []

    def value(self, case: ConstraintCase) -> Json:
        if not case.solution:
            return None
        return {variable: to_json(value) for variable, value in case.solution.items()}

    def figure(self, case: ConstraintCase) -> Drawn | None:
        picture = case.problem.picture(case.solution) if case.solution else None
        return Drawn(picture) if picture else None

    def explain(self, case: ConstraintCase, figure: Placed) -> Steps:
        noun = case.problem.solution_noun
        if not case.solution:
            yield Answer(strong(f"There is no {noun}."), _why_none(case))
            return
        lead = "The search finds" if case.backtracks else f"One {noun} is"
        values = ", ".join(
            f"{variable}{NO_BREAK}={NO_BREAK}{decimal(value)}"
            for variable, value in case.solution.items()
        )
        shown = f", as in {figure.name}" if figure.name else ""
        yield Answer(f"{lead} {strong(values)}{shown}.")

    def form(self, case: ConstraintCase) -> forms.OrNone[Assignment]:
        return forms.OrNone(forms.Plain(case.reader.assignment))

    def room(self, case: ConstraintCase) -> RoomNeeded:
        return RoomNeeded("list", len(case.problem.domains), blank=case.problem.picture())

    def difficulty(self, case: ConstraintCase) -> Difficulty:
        return case.difficulty() if case.backtracks else Difficulty(same=(bool(case.solution),))

    def accepts(self, case: ConstraintCase, theirs: Assignment | None, right: object) -> bool:
        if case.backtracks or theirs is None:
            return theirs == right
        return not _flaw(case.problem, theirs)

    def fault(self, case: ConstraintCase, theirs: Assignment | None, right: object) -> str:
        if theirs is None:
            return ""
        another = "it is legal, but not the one that this search finds first"
        return _flaw(case.problem, theirs) or another
