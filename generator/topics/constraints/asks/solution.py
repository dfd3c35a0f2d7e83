"""The solution that a search finds, or why there is none."""

from __future__ import annotations

from typing import Any

from generator.core.numbers import Value, decimal, to_json
from generator.core.words import count, listing, strong
from generator.document.blocks import Figure
from generator.topic import forms
from generator.topic.base import Ask, Difficulty, Json
from generator.topic.forms import Form
from generator.topic.page import Page
from generator.topics.constraints.case import ConstraintCase


def _why_none(case: ConstraintCase) -> str:
    problem = case.problem
    if case.method.algorithm != "backtracking":
        fixed = problem.assigned
        for rule in problem.rules:
            if set(rule.scope) <= set(fixed) and not rule.holds(
                [fixed[variable] for variable in rule.scope]
            ):
                return f"What is fixed from the start already breaks a constraint: {rule.text}."
        return "A complete search finds that every assignment breaks a constraint."
    if not case.trace.steps:
        return case.start_in_words()
    first = case.trace.steps[0].variable
    return (
        f"Every {problem.value_noun} open to {problem.variable_noun} {first} leads only to dead ends, as the search "
        f"shows by trying {count(len(case.trace.steps), 'assignment')}."
    )


def _flaw(case: ConstraintCase, theirs: Any) -> str:
    """Why an assignment is no solution; empty if it is one."""
    problem, typed = case.problem, dict(theirs)
    assignment = dict(problem.assigned)
    for variable, text in sorted(typed.items()):
        values = {str(value): value for value in problem.domains.get(variable, ())}
        if text not in values or variable in problem.assigned:
            return f"{variable} cannot be {text}"
        assignment[variable] = values[text]
    if lacking := [variable for variable in problem.domains if variable not in assignment]:
        return f"it gives no {problem.value_noun} to {listing(lacking)}"
    broken = (
        rule
        for rule in problem.rules
        if not rule.holds([assignment[variable] for variable in rule.scope])
    )
    return next((f"it breaks a constraint: {rule.text}" for rule in broken), "")


class Solution(Ask[ConstraintCase]):
    """With no backtracking asked for, any solution answers the question."""

    name = "solution"
    example = "X = value, Y = value, ..."
    extent = "list"

    def question(self, case: ConstraintCase) -> str:
        if case.method.algorithm == "backtracking":
            return f"Which {case.problem.solution_noun} does the search find first, if any?"
        return f"Give a {case.problem.solution_noun}, if there is one."

    def conventions(self, case: ConstraintCase) -> list[str]:
        return case.conventions() if case.method.algorithm == "backtracking" else []

    def found(self, case: ConstraintCase) -> dict[str, Value] | None:
        return (
            dict(zip(case.problem.domains, case.solution, strict=True)) if case.solution else None
        )

    def value(self, case: ConstraintCase) -> Json:
        found = self.found(case)
        return found and {variable: to_json(value) for variable, value in found.items()}

    def explain(self, case: ConstraintCase, page: Page) -> None:
        noun = case.problem.solution_noun
        if not (found := self.found(case)):
            page.answer(f"{strong(f'There is no {noun}.')} {_why_none(case)}")
            return
        figure = case.problem.picture(found)
        lead = "The search finds" if case.method.algorithm == "backtracking" else f"One {noun} is"
        values = ", ".join(
            f"{variable}\xa0=\xa0{decimal(value)}" for variable, value in found.items()
        )
        page.answer(f"{lead} {strong(values)}{f', as in {page.show(figure)}' if figure else ''}.")

    def blank(self, case: ConstraintCase) -> Figure | None:
        return case.problem.picture()

    def difficulty(self, case: ConstraintCase) -> Difficulty:
        return (
            case.difficulty()
            if case.method.algorithm == "backtracking"
            else Difficulty(same=(bool(self.found(case)),))
        )

    def form(self, case: ConstraintCase) -> Form[Any]:
        return forms.OrNone(forms.Plain(case.reader.assignment))

    def accepts(self, case: ConstraintCase, theirs: Any, right: Any) -> bool:
        free = case.method.algorithm != "backtracking" and theirs is not None
        return bool(theirs == right) or (free and not _flaw(case, theirs))

    def fault(self, case: ConstraintCase, theirs: Any, right: Any) -> str:
        if theirs is None:
            return ""
        return _flaw(case, theirs) or "it is legal, but not the one that this search finds first"
