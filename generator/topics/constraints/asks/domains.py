"""The domains that inference leaves."""

from __future__ import annotations

from typing import Any

from generator.core.words import agree, capital, count, strong
from generator.document.blocks import Table
from generator.reading.nodes import Node
from generator.topic import forms
from generator.topic.ask import Ask, Json, RoomNeeded
from generator.topic.case import Convention
from generator.topic.marks import Placed
from generator.topic.working import Answer, Once, Step, Steps, once, table
from generator.topics.constraints import conventions
from generator.topics.constraints.answers import Domains
from generator.topics.constraints.asks.grids import (
    cell_for_each_variable,
    domains_fit_a_row,
    fits_a_grid,
)
from generator.topics.constraints.asks.revisions import ending
from generator.topics.constraints.asks.step_table import (
    STEP_TABLE,
    blank_step_table,
    step_table,
    table_conventions,
)
from generator.topics.constraints.canvas import branch
from generator.topics.constraints.case import ConstraintCase
from generator.topics.constraints.solvers import propagation
from generator.topics.constraints.values import as_cell, as_struck
from generator.topics.constraints.wording import domains_json


def _outcome_of_search(case: ConstraintCase) -> str:
    dead, found = case.dead_ends(), len(case.trace.solutions)
    made, noun = count(len(case.trace.steps), "assignment"), case.problem.solution_noun
    emptied = f"No domain runs empty in {made}"
    if dead:
        emptied = f"Of {made}, {dead:,} {agree(dead, 'empties', 'empty')} a domain"
    reached = count(found, noun) if found > 1 else f"{'a' if found else 'no'} {noun}"
    return f"{emptied}, and the search reaches {reached}."


def _table_after_ac3(case: ConstraintCase) -> Table:
    """Each domain, with the values that it keeps in bold and the others struck out."""
    problem, before = case.problem, propagation.starting_domains(case.problem)
    after = case.propagation.domains
    noun, label = capital(problem.variable_noun), "After AC-3"
    if domains_fit_a_row(problem):
        cells = [as_cell(before[variable], values, strong) for variable, values in after.items()]
        return table((noun, *after), [(label, *cells)], "l" + "c" * len(cells), is_answer=True)
    rows = []
    for variable, values in after.items():
        left = set(values)
        removed = [value for value in before[variable] if value not in left]
        rows.append((variable, as_cell(values, values, strong), as_struck(removed)))
    return table((noun, label, "Removed"), rows, "lll", is_answer=True)


def _assigned_after(case: ConstraintCase, index: int) -> Domains:
    """The variables that have a value after a step. An answer may list these too."""
    if index >= len(case.trace.steps):
        return frozenset()
    made = (step for step in branch(case.trace.steps[index]) if step.parent)
    return frozenset((step.variable, frozenset([str(step.value)])) for step in made)


def _with_unchanged(case: ConstraintCase, index: int, typed: Domains) -> Domains:
    """Where the key lists only the domains that a step shrinks, an answer may do the same."""
    if index >= len(case.trace.steps):
        return typed
    step = case.trace.steps[index]
    assert step.parent
    listed = {step.variable, *(variable for variable, _ in typed)}
    before = _as_read(step.parent.domains or {})
    return typed | {(variable, values) for variable, values in before if variable not in listed}


def _as_read(domains: propagation.Domains) -> Domains:
    return frozenset((name, frozenset(map(str, values))) for name, values in domains.items())


def _wrong_domain(case: ConstraintCase, theirs: Domains, right: Domains) -> str:
    differing = {variable for variable, _ in theirs ^ right}
    known = (variable for variable in case.problem.domains if variable in differing)
    return f"the domain of {next(known, min(differing))} is wrong"


class FinalDomains(Ask[ConstraintCase]):
    """The domains after AC-3, or under backtracking those after each assignment."""

    name = "domains"
    example = (
        "X = {value, ...}, Y = {...}; under backtracking, one such for each step, with ; between"
    )

    def needs(self, case: ConstraintCase) -> str:
        if case.infers or case.method.algorithm == "ac3":
            return ""
        return "`algorithm: ac3`, or backtracking with `inference`; set one"

    def question(self, case: ConstraintCase) -> str:
        return f"Give the domains after {'each assignment' if case.infers else 'AC-3'}."

    def conventions(self, case: ConstraintCase) -> list[Convention]:
        if case.infers:
            return table_conventions(case)
        return conventions.of_ac3(case, shows_order=False)

    def value(self, case: ConstraintCase) -> Json:
        if not case.infers:
            return domains_json(case.propagation.domains)
        case.refuse_if_too_large("table", "rows")
        return [domains_json(step.domains or {}) for step in case.trace.steps]

    def explain(self, case: ConstraintCase, figure: Placed) -> Steps:
        if not case.infers:
            yield Answer(ending(case))
            yield _table_after_ac3(case)
        elif case.trace.steps:
            yield Answer(_outcome_of_search(case))
            yield Once[Step](STEP_TABLE, step_table(case, is_answer=True), rank=1)
        else:
            none = f"The search makes {strong('no assignment')}."
            yield Answer(once(none), once(case.why_no_step()))

    def form(self, case: ConstraintCase) -> forms.Form[Any]:
        def each_step(node: Node) -> list[Domains]:
            found = [
                case.reader.domains(step) - _assigned_after(case, index)
                for index, step in enumerate(forms.groups(node))
            ]
            if not fits_a_grid(case.problem):
                found = [_with_unchanged(case, index, step) for index, step in enumerate(found)]
            # No variable is unassigned at a solution, so an answer may stop before it.
            return found[:-1] if found and not found[-1] else found

        return forms.InOrder(each_step) if case.infers else forms.Plain(case.reader.domains)

    def room(self, case: ConstraintCase) -> RoomNeeded:
        if case.infers:
            return blank_step_table(case)
        return cell_for_each_variable(case.problem, "After AC-3", domains_fit_a_row(case.problem))

    def fault(self, case: ConstraintCase, theirs: Domains, right: Domains) -> str:
        return _wrong_domain(case, theirs, right)

    def step_fault(self, case: ConstraintCase, step: int, theirs: Domains) -> str:
        return _wrong_domain(case, theirs, _as_read(case.trace.steps[step].domains or {}))
