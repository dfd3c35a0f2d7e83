"""The solution that a search finds, or why there is none."""

from __future__ import annotations

from generator.answers.nothing import OrNone
from generator.answers.shape import Json, Judgement, wrong_because
from generator.answers.tables import by_name
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Drawn, Marked, Placed
from generator.contract.working import NO_BREAK, Answer, Argument, Steps, Working, once
from generator.core.errors import LimitError
from generator.core.numbers import decimal, to_json
from generator.core.words import capital, count, some, strong
from generator.topics.constraints import conventions, shapes
from generator.topics.constraints.asks.grids import cell_for_each_variable, values_fit_a_row
from generator.topics.constraints.case import ConstraintCase
from generator.topics.constraints.problem import ConstraintProblem
from generator.topics.constraints.shapes import Assigned
from generator.topics.constraints.solvers.crowding import find_crowd
from generator.topics.constraints.values import as_set
from generator.topics.constraints.wording import (
    as_on_the_page,
    clash_from_the_start,
)


def _why_none(case: ConstraintCase) -> Working | Argument:
    problem = case.problem
    if not case.backtracks:
        return _why_none_exists(problem)
    steps = case.trace.steps
    if not steps:
        return Working(once(case.why_no_step()))
    return Working(
        f"The search tries {count(len(steps), 'assignment')}, and every {problem.value_noun} "
        f"open to {problem.variable_noun} {steps[0].variable} leads only to dead ends."
    )


def _why_none_exists(problem: ConstraintProblem) -> Working | Argument:
    if clash := clash_from_the_start(problem):
        return Working(clash)
    crowd = find_crowd(problem)
    if not crowd:
        return Working("A complete search finds that every assignment breaks a constraint.")
    variables = f"{capital(problem.variable_noun)}s {some(crowd.variables)}"
    needed = count(len(crowd.variables), problem.value_noun)
    return Argument(
        f"{variables} must differ from one another, so they need {needed}.",
        f"Among them they have only {len(crowd.values)}: {as_set(crowd.values)}.",
    )


def flaw(problem: ConstraintProblem, theirs: Assigned) -> str:
    """Why an assignment is no solution; empty if it is one."""
    assignment = dict(problem.assigned)
    for variable, text in by_name(theirs).items():
        values = {str(value): value for value in problem.domains.get(variable, ())}
        if text not in values or variable in problem.assigned:
            return f"{variable} cannot be {as_on_the_page(text)}"
        assignment[variable] = values[text]
    lacking = [variable for variable in problem.domains if variable not in assignment]
    if lacking:
        return f"it gives no {problem.value_noun} to {some(lacking)}"
    broken = problem.first_broken(assignment)
    return f"it breaks a constraint: {broken.text}" if broken else ""


class FirstOrAnySolution(Ask[ConstraintCase]):
    """With no backtracking asked for, any solution answers the question."""

    name = "solution"

    def question(self, case: ConstraintCase) -> str:
        if case.backtracks:
            return f"Which {case.problem.solution_noun} does the search find first, if any?"
        return f"Give a {case.problem.solution_noun}, if there is one."

    def conventions(self, case: ConstraintCase) -> list[Convention]:
        if not case.backtracks:
            return []
        return conventions.of_search(case, shows_order=bool(case.solution))

    def value(self, case: ConstraintCase) -> Json:
        if not case.solution:
            return None
        return {variable: to_json(value) for variable, value in case.solution.items()}

    def figure(self, case: ConstraintCase) -> Drawn | Marked | None:
        picture = case.problem.picture(case.solution) if case.solution else None
        return Drawn(picture) if picture else None

    def asks_for_figure(self, case: ConstraintCase) -> bool:
        return case.problem.is_posed_by_picture

    def explain(self, case: ConstraintCase, figure: Placed) -> Steps:
        noun = case.problem.solution_noun
        if not case.solution:
            yield Answer(f"There is {strong(f'no {noun}')}.")
            yield _why_none(case)
            return
        lead = "The search finds" if case.backtracks else f"One {noun} is"
        if case.problem.is_grid and figure.name:
            yield Answer(f"{lead} {strong(f'the grid in {figure.name}')}.")
            return
        yield self.found(case, lead, figure)

    def found(self, case: ConstraintCase, lead: str, figure: Placed) -> Answer:
        """The solution after a `lead`. A grid says it better than a list of its squares."""
        assert case.solution
        if case.problem.is_grid and figure.name:
            return Answer(f"{lead} the grid in {figure.name}.")
        values = ", ".join(
            f"{variable}{NO_BREAK}={NO_BREAK}{decimal(value)}"
            for variable, value in case.solution.items()
        )
        shown = f", as in {figure.name}" if figure.name else ""
        return Answer(f"{lead} {strong(values)}{shown}.")

    def shape(self, case: ConstraintCase) -> OrNone[Assigned]:
        return OrNone(shapes.assignment(case.problem), "no solution is found").called(
            "assignment coloring colouring"
        )

    def room(self, case: ConstraintCase) -> RoomNeeded:
        problem = case.problem
        if picture := problem.picture(problem.assigned):
            return RoomNeeded("list", len(problem.domains), blank=picture)
        return cell_for_each_variable(
            problem, capital(problem.value_noun), values_fit_a_row(problem)
        )

    def difficulty(self, case: ConstraintCase) -> Difficulty:
        return case.difficulty() if case.backtracks else Difficulty(same=(bool(case.solution),))

    def judge(self, case: ConstraintCase, theirs: Assigned | None, right: object) -> Judgement:
        if case.backtracks or case.method.is_local or theirs is None:
            return super().judge(case, theirs, right)
        return wrong_because(flaw(case.problem, theirs))

    def other_answers(self, case: ConstraintCase) -> list[Assigned] | None:
        if case.backtracks or case.method.is_local or not case.solution:
            return []
        try:
            return [] if case.solution_count.total == 1 else None
        except LimitError:
            return None

    def fault(self, case: ConstraintCase, theirs: Assigned | None, right: object) -> str:
        if theirs is None:
            return ""
        another = "it is legal, but not the one that this search finds first"
        return flaw(case.problem, theirs) or another
