"""The domains that inference leaves."""

from __future__ import annotations

from itertools import takewhile
from typing import Any

from generator.contract import forms
from generator.contract.ask import Ask, Json, RoomNeeded
from generator.contract.case import Convention
from generator.contract.marks import Drawn, Placed
from generator.contract.working import Answer, Once, Step, Steps, once
from generator.core.words import agree, count, strong
from generator.reading.nodes import Node
from generator.topics.constraints import conventions
from generator.topics.constraints.answers import Domains
from generator.topics.constraints.asks.domain_grid import (
    domain_table,
    first_differing,
    room_for_domains,
)
from generator.topics.constraints.asks.grids import fits_a_grid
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
from generator.topics.constraints.wording import GRID_OF_CANDIDATES, domains_json, or_as_grid

_AFTER_AC3 = "After AC-3"


def _outcome_of_search(case: ConstraintCase) -> str:
    dead, found = case.dead_ends(), len(case.trace.solutions)
    made, noun = count(len(case.trace.steps), "assignment"), case.problem.solution_noun
    emptied = f"No domain runs empty in {made}"
    if dead:
        emptied = f"Of {made}, {dead:,} {agree(dead, 'empties', 'empty')} a domain"
    reached = count(found, noun) if found > 1 else f"{'a' if found else 'no'} {noun}"
    return f"{emptied}, and the search reaches {reached}."


def _assigned_after(case: ConstraintCase, index: int) -> Domains:
    """The variables that have a value after a step. An answer may list these too."""
    if index >= len(case.trace.steps):
        return frozenset()
    made = (step for step in branch(case.trace.steps[index]) if step.parent)
    return frozenset((step.variable, frozenset([str(step.value)])) for step in made)


def _before(case: ConstraintCase, index: int) -> propagation.Domains | None:
    """The domains that a step starts with."""
    parent = case.trace.steps[index].parent if index < len(case.trace.steps) else None
    return parent.domains if parent else None


def _with_unchanged(case: ConstraintCase, index: int, typed: Domains) -> Domains:
    """Where the key lists only the domains that a step shrinks, an answer may do the same."""
    if index >= len(case.trace.steps):
        return typed
    step = case.trace.steps[index]
    listed = {step.variable, *(variable for variable, _ in typed)}
    before = _as_read(_before(case, index) or {})
    return typed | {(variable, values) for variable, values in before if variable not in listed}


def _as_read(domains: propagation.Domains) -> Domains:
    return frozenset((name, frozenset(map(str, values))) for name, values in domains.items())


def _idle_steps(case: ConstraintCase) -> int:
    """How many of the first steps leave every domain as the problem gives it."""
    own = _as_read(case.problem.domains)
    idle = takewhile(lambda step: _as_read(step.domains or {}) <= own, case.trace.steps)
    return len(list(idle))


def _wrong_domain(case: ConstraintCase, theirs: Domains, right: Domains) -> str:
    return f"the domain of {first_differing(case.problem, theirs, right)} is wrong"


class FinalDomains(Ask[ConstraintCase]):
    """The domains after AC-3, or under backtracking those after each assignment."""

    name = "domains"
    example = "X = {value, ...}, Y = {...}"

    def example_for(self, case: ConstraintCase) -> str:
        if case.infers:
            return f"{self.example} for each step, with ; between steps"
        return or_as_grid(case.problem, self.example, GRID_OF_CANDIDATES)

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

    def figure(self, case: ConstraintCase) -> Drawn | None:
        picture = None if case.infers else case.problem.domains_picture(case.propagation.domains)
        return Drawn(picture, reuse=True) if picture else None

    def asks_for_figure(self, case: ConstraintCase) -> bool:
        return True

    def explain(self, case: ConstraintCase, figure: Placed) -> Steps:
        if figure.name:
            yield Answer(f"AC-3 leaves {strong(f'the domains in {figure.name}')}.", ending(case))
        elif not case.infers:
            yield Answer(ending(case))
            yield domain_table(case.problem, case.propagation.domains, _AFTER_AC3)
        elif case.trace.steps:
            yield Answer(_outcome_of_search(case))
            yield Once[Step](STEP_TABLE, step_table(case, is_answer=True))
        else:
            none = f"The search makes {strong('no assignment')}."
            yield Answer(once(none), once(case.why_no_step()))

    def form(self, case: ConstraintCase) -> forms.Form[Any]:
        def each_step(node: Node) -> list[Domains]:
            found = [
                case.reader.domains(step, _before(case, index)) - _assigned_after(case, index)
                for index, step in enumerate(forms.groups(node))
            ]
            if not fits_a_grid(case.problem):
                found = [_with_unchanged(case, index, step) for index, step in enumerate(found)]
            # No variable is unassigned at a solution, so an answer may stop before it.
            return found[:-1] if found and not found[-1] else found

        if not case.infers:
            return case.reader.table_of_domains()
        return forms.InOrder(each_step, given=_idle_steps(case))

    def room(self, case: ConstraintCase) -> RoomNeeded:
        if case.infers:
            return blank_step_table(case)
        return room_for_domains(case.problem, _AFTER_AC3)

    def fault(self, case: ConstraintCase, theirs: Domains, right: Domains) -> str:
        return _wrong_domain(case, theirs, right)

    def step_fault(self, case: ConstraintCase, step: int, theirs: Domains) -> str:
        return _wrong_domain(case, theirs, _as_read(case.trace.steps[step].domains or {}))
