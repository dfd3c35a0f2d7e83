"""The domains that inference leaves."""

from __future__ import annotations

from typing import Any

from generator.answers.series import Series
from generator.answers.shape import Json, Judgement
from generator.answers.tables import ByName
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention
from generator.contract.marks import Drawn, Placed
from generator.contract.working import Answer, Once, Steps, once
from generator.core.words import agree, count, strong
from generator.topics.constraints import conventions, shapes
from generator.topics.constraints.asks.domain_grid import (
    domain_table,
    room_for_domains,
)
from generator.topics.constraints.asks.grids import fits_a_grid
from generator.topics.constraints.asks.revisions import ac3_as_run, ending
from generator.topics.constraints.asks.step_table import (
    STEP_TABLE,
    blank_step_table,
    step_table,
    table_conventions,
)
from generator.topics.constraints.canvas import branch
from generator.topics.constraints.case import ConstraintCase
from generator.topics.constraints.shapes import TypedDomains
from generator.topics.constraints.solvers.backtracking import Step
from generator.topics.constraints.wording import domains_json


def _heading(case: ConstraintCase) -> str:
    return "After AC-3" if case.queues_every_arc else "After this run"


def _outcome_of_search(case: ConstraintCase) -> str:
    dead, found = case.dead_ends(), len(case.trace.solutions)
    made, noun = count(len(case.trace.steps), "assignment"), case.problem.solution_noun
    emptied = f"No domain runs empty in {made}"
    if dead:
        emptied = f"Of {made}, {dead:,} {agree(dead, 'empties', 'empty')} a domain"
    reached = count(found, noun) if found > 1 else f"{'a' if found else 'no'} {noun}"
    return f"{emptied}, and the search reaches {reached}."


def _after_step(case: ConstraintCase, step: Step, typed: TypedDomains) -> TypedDomains:
    """An answer's domains as the trace has them, which is without the variables that are assigned.

    Where the key lists only the domains that a step shrinks, an answer may do the same.
    """
    before = (step.parent and step.parent.domains) or {}
    made = shapes.as_sets({each.variable: [each.value] for each in branch(step) if each.parent})
    found = dict(shapes.spelt_out(case.problem, typed, before) - set(made.items()))
    if not fits_a_grid(case.problem):
        found = {
            key: values for key, values in shapes.as_sets(before).items() if key not in made
        } | found
    return frozenset(found.items())


class FinalDomains(Ask[ConstraintCase]):
    """The domains after AC-3, or under backtracking those after each assignment."""

    name = "domains"

    def needs(self, case: ConstraintCase) -> str:
        if case.infers or case.method.algorithm == "ac3":
            return ""
        return "`algorithm: ac3`, or backtracking with `inference`; set one"

    def question(self, case: ConstraintCase) -> str:
        if case.infers:
            return "Give the domains after each assignment."
        if case.queues_every_arc:
            return "Give the domains after AC-3."
        return "Give the domains after AC-3 has run from the given queue."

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
            left = strong(f"the domains in {figure.name}")
            yield Answer(f"{ac3_as_run(case)} leaves {left}.", ending(case))
        elif not case.infers:
            yield Answer(ending(case))
            yield domain_table(case.problem, case.propagation.domains, _heading(case))
        elif case.trace.steps:
            yield Answer(_outcome_of_search(case))
            yield Once(STEP_TABLE, step_table(case, is_answer=True))
        else:
            none = f"The search makes {strong('no assignment')}."
            yield Answer(once(none), once(case.why_no_step()))

    def shape(self, case: ConstraintCase) -> Series[TypedDomains] | ByName[frozenset[str]]:
        table = shapes.domains(case.problem)
        return (
            Series(table, guide="In each step, leave out the variables that are assigned.")
            if case.infers
            else table
        )

    def judge(self, case: ConstraintCase, theirs: Any, right: Any) -> Judgement:
        """No variable is unassigned at a solution, so an answer may stop before that step."""
        shape = self.shape(case)
        if not isinstance(shape, Series):
            return shape.compare(shapes.spelt_out(case.problem, theirs), right)
        steps = [
            _after_step(case, step, typed)
            for step, typed in zip(case.trace.steps, theirs, strict=False)
        ]
        return shape.compare(
            (*steps, *theirs[len(steps) :]), right, may_omit_last=bool(right) and not right[-1]
        )

    def room(self, case: ConstraintCase) -> RoomNeeded:
        if case.infers:
            return blank_step_table(case)
        return room_for_domains(case.problem, _heading(case))
