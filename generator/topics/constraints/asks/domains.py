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
from generator.reading.nodes import Node
from generator.topics.constraints import conventions, shapes
from generator.topics.constraints.asks.domain_grid import (
    domain_table,
    room_for_domains,
)
from generator.topics.constraints.asks.revisions import ac3_as_run, ending
from generator.topics.constraints.asks.step_table import (
    STEP_TABLE,
    after_step,
    blank_step_table,
    shorthand,
    step_table,
)
from generator.topics.constraints.asks.strikes import Pruning
from generator.topics.constraints.case import ConstraintCase
from generator.topics.constraints.shapes import TypedDomains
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


def _pruning(case: ConstraintCase) -> Pruning:
    """How the run ends bears on a few domains only if it cuts them short."""
    domains = case.propagation.domains
    remark = "" if all(domains.values()) else ending(case)
    return Pruning(_moment(case), domains, case.ac3_strikes, remark)


def _moment(case: ConstraintCase) -> str:
    return "after AC-3" if case.queues_every_arc else "after AC-3 has run from the given queue"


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
        return f"Give the domains {_moment(case)}."

    def pointed(self, case: ConstraintCase, of: Node) -> Ask[ConstraintCase]:
        from generator.topics.constraints.pointed import domains  # few sheets need it

        if case.infers:
            return domains.SomeDomainsByStep(self, case, of)
        return domains.SomeDomains(self, case, of, _pruning)

    def conventions(self, case: ConstraintCase) -> list[Convention]:
        if case.infers:
            return conventions.of_steps(case)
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
            yield Answer(_outcome_of_search(case), shorthand(case))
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
            after_step(case, step, typed)
            for step, typed in zip(case.trace.steps, theirs, strict=False)
        ]
        return shape.compare(
            (*steps, *theirs[len(steps) :]), right, may_omit_last=bool(right) and not right[-1]
        )

    def room(self, case: ConstraintCase) -> RoomNeeded:
        if case.infers:
            return blank_step_table(case)
        return room_for_domains(case.problem, _heading(case))
