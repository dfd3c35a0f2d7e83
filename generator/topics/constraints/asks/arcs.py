"""AC-3: its revisions, and the domains that it leaves."""

from __future__ import annotations

from collections import deque
from typing import Any

from generator.core.numbers import decimal, to_json
from generator.core.words import capital, count, listing, series, strong
from generator.reading.source import Node
from generator.topic import forms
from generator.topic.base import Ask, Json
from generator.topic.forms import Form
from generator.topic.page import Page
from generator.topics.constraints.answers import Domains
from generator.topics.constraints.asks.steps import steps_table
from generator.topics.constraints.case import (
    ConstraintCase,
    arc_in_words,
    domains_json,
    values_in_words,
)

LONGEST_QUEUE = 12


def _ending(case: ConstraintCase) -> str:
    domains, problem = case.propagation.domains, case.problem
    if emptied := [variable for variable, values in domains.items() if not values]:
        verdict = strong(f"there is no {problem.solution_noun}")
        if not case.propagation.revisions:
            return f"Before any arc is revised, no {problem.value_noun} is left for {listing(emptied)}, so {verdict}."
        return f"The domain of {listing(emptied)} runs empty, so {verdict}."
    if any(len(values) > 1 for values in domains.values()):
        return "No domain runs empty, but not all come down to one value, so AC-3 alone does not settle the problem."
    if all(rule.holds([domains[variable][0] for variable in rule.scope]) for rule in problem.rules):
        return f"Every domain has one value left, and together they form the only {problem.solution_noun}."
    return (
        "Every domain has one value left, but they break a constraint whose arcs were never queued."
    )


def _assigned(case: ConstraintCase, index: int) -> Domains:
    """The variables that have a value after a step. An answer may list these too."""
    values = {}
    step = case.trace.steps[index] if index < len(case.trace.steps) else None
    while step and step.parent:
        values[step.variable], step = step.value, step.parent
    return frozenset((variable, frozenset([str(value)])) for variable, value in values.items())


class FinalDomains(Ask[ConstraintCase]):
    """Under backtracking, the domains after each assignment."""

    name = "domains"
    example = (
        "X = {value, ...}, Y = {...}; under backtracking, one such for each step, with ; between"
    )
    extent = "table"

    def question(self, case: ConstraintCase) -> str:
        return f"Give the domains after {'AC-3' if case.method.algorithm == 'ac3' else 'each assignment'}."

    def needs(self, case: ConstraintCase) -> str:
        return (
            ""
            if case.infers
            else case.need_algorithm("ac3")
            and "`algorithm: ac3`, or backtracking with `inference`; set one"
        )

    def value(self, case: ConstraintCase) -> Json:
        if not case.infers:
            return domains_json(case.propagation.domains)
        case.check_size("table", "rows")
        return [domains_json(step.domains or {}) for step in case.trace.steps]

    def explain(self, case: ConstraintCase, page: Page) -> None:
        if case.infers:
            if not case.trace.steps:
                none = f"The search makes {strong('no assignment')}, so there is no step to list."
                page.answer(f"{none} {page.once(case.start_in_words())}")
            elif not any(step.domains for step in case.trace.steps):
                page.answer(
                    f"After the first assignment, no {case.problem.variable_noun} is left unassigned."
                )
            elif "assignments" in page.asked:
                page.answer("The last column of the table of assignments gives the domains.")
            else:
                page.answer(
                    "The table gives the domains of the unassigned variables after each assignment."
                )
                steps_table(case, page)
            return
        run = case.propagation
        page.answer(
            f"The table gives the domains after AC-3. {'' if 'revisions' in page.asked else _ending(case)}"
        )
        rows = (
            (v, values_in_words(run.start[v]), strong(values_in_words(left) if left else "empty"))
            for v, left in run.domains.items()
        )
        page.table(
            (capital(case.problem.variable_noun), "Before any revision", "After"), rows, "lll"
        )

    def form(self, case: ConstraintCase) -> Form[Any]:
        if not case.infers:
            return forms.Plain(case.reader.domains)

        def read(node: Node) -> list[Domains]:
            found = [
                case.reader.domains(step) - _assigned(case, i)
                for i, step in enumerate(forms.groups(node))
            ]
            return (
                found[:-1] if found and not found[-1] else found
            )  # the page leaves the row of a solution blank

        return forms.InOrder(read)

    def fault(self, case: ConstraintCase, theirs: Any, right: Any) -> str:
        return "" if case.infers else self.wrong_domain(case, theirs, right)

    def step_fault(self, case: ConstraintCase, step: int, theirs: Any) -> str:
        domains = (case.trace.steps[step].domains or {}).items()
        right = frozenset((variable, frozenset(map(str, values))) for variable, values in domains)
        return self.wrong_domain(case, theirs, right)

    def wrong_domain(self, case: ConstraintCase, theirs: Any, right: Any) -> str:
        differing = {variable for variable, _ in theirs ^ right}
        return f"the domain of {next((v for v in case.problem.domains if v in differing), min(differing))} is wrong"


class Revisions(Ask[ConstraintCase]):
    name = "revisions"
    example = "X -> Y {values removed}; Y -> X none; ..."
    extent = "table"

    def question(self, case: ConstraintCase) -> str:
        return "Trace AC-3: give each arc as it is revised, and the values that it removes."

    def needs(self, case: ConstraintCase) -> str:
        return case.need_algorithm("ac3")

    def value(self, case: ConstraintCase) -> Json:
        return [
            {"arc": list(r.arc), "removed": [*map(to_json, r.removed)]}
            for r in case.propagation.revisions
        ]

    def explain(self, case: ConstraintCase, page: Page) -> None:
        run = case.propagation
        if len(run.revisions) > case.limits.tree:
            raise case.limits.past_tree("ask only for `domains`", "table", "rows")
        removed = count(
            sum(len(revision.removed) for revision in run.revisions), case.problem.value_noun
        )
        page.answer(
            f"AC-3 makes {strong(count(len(run.revisions), 'revision'))} and removes {removed}. {_ending(case)}"
        )
        queue = deque(run.queue)

        def waiting() -> str:
            front = [arc_in_words(arc) for arc, _ in zip(queue, range(LONGEST_QUEUE), strict=False)]
            more = f" and {len(queue) - len(front):,} more" if len(queue) > len(front) else ""
            return series(front) + more or "empty"

        rows: list[tuple[object, ...]] = [("", "start", "", "", "", waiting())]
        for step, (arc, gone, left, added) in enumerate(run.revisions, 1):
            queue.popleft()
            queue += added
            domain = f"{arc[0]}\xa0{values_in_words(left)}" if left else strong(f"{arc[0]} empty")
            removal = (", ".join(map(decimal, gone)), domain) if gone else ("–", "")
            rows.append(
                (step, arc_in_words(arc), *removal, series([*map(arc_in_words, added)]), waiting())
            )
        if not run.revisions:
            return
        header = "Step", "Arc", "Removes", "Leaves", "Adds", "Queue afterwards"
        page.table(header, rows, "rlllll")

    def form(self, case: ConstraintCase) -> Form[Any]:
        return forms.InOrder(case.reader.revisions)

    def step_fault(self, case: ConstraintCase, step: int, theirs: Any) -> str:
        right, (arc, removed) = case.propagation.revisions[step], theirs
        if arc != right.arc:
            return f"you revised {'→'.join(arc)}, but {arc_in_words(right.arc)} is at the front of the queue"
        variable, others = arc[0], listing(arc[1:])
        if missed := [value for value in right.removed if str(value) not in removed]:
            return f"nothing left for {others} allows {variable} = {missed[0]}, so it must go"
        extra = min(removed - set(map(str, right.removed)))
        if extra in map(str, right.left):
            return (
                f"you removed {variable} = {extra}, but what is left for {others} still allows it"
            )
        return f"you removed {variable} = {extra}, but it is not in the domain at that point"
