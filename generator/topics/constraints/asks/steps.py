"""The steps of a backtracking search: how many, and which."""

from __future__ import annotations

from typing import Any

from generator.core.numbers import decimal
from generator.core.words import agree, count, listing, some, strong
from generator.topic import forms
from generator.topic.base import Json
from generator.topic.forms import Form
from generator.topic.page import Page
from generator.topics.constraints.asks.tree import sketch
from generator.topics.constraints.case import (
    BacktrackingAsk,
    ConstraintCase,
    label,
    shown,
    values_in_words,
)
from generator.topics.constraints.solvers.backtracking import Step


def _reason(step: Step) -> str:
    """What the orderings saw in this variable and value."""
    assert step.choice
    remaining, degree, ruled_out = step.choice
    reasons = [f"{remaining[step.variable]} left"] if remaining else []
    reasons += [f"degree {degree[step.variable]}"] if degree else []
    reasons += [f"rules out {ruled_out[step.value]}"] if ruled_out else []
    return ", ".join(reason.replace(" ", "\xa0") for reason in reasons)


def _outcome(step: Step, after: Step | None) -> str:
    if step.broken or step.emptied:
        outcome = f"clash: {step.broken.text}" if step.broken else f"empties {some(step.emptied)}"
    else:
        outcome = strong("solution") if step.solves else "consistent"
    backs_up = after and after.parent is not step and after.parent is not step.parent
    return outcome + (f"; back\xa0to\xa0{after.variable}" if after and backs_up else "")


def steps_table(case: ConstraintCase, page: Page) -> None:
    case.check_size("table", "rows")
    steps = case.trace.steps
    numbers = case.step_numbers()
    rows = [
        (
            numbers.get(step, "–"),
            shown(step),
            _reason(step),
            _outcome(step, after),
            "  ".join(
                f"{v}\xa0{values_in_words(values)}" for v, values in (step.domains or {}).items()
            ),
        )
        for step, after in zip(steps, [*steps[1:], None], strict=False)
    ]
    header = "Step", "Assignment", "Chosen for", "Outcome", "Domains left"
    page.table(header, rows, "rllll")


class Steps(BacktrackingAsk):
    name = "steps"
    example = "a whole number"

    def question(self, case: ConstraintCase) -> str:
        return "How many steps does the search take?"

    def value(self, case: ConstraintCase) -> Json:
        return len(case.counted) + case.method.count_root

    def explain(self, case: ConstraintCase, page: Page) -> None:
        steps, total = case.trace.steps, self.value(case)
        if not steps:
            root = " Only the root counts." if total else ""
            page.answer(
                f"The search takes {strong(count(total, 'step'))}.{root} {case.start_in_words()}"
            )
            return
        dead = sum(bool(step.broken or step.emptied) for step in steps)
        fate = (
            agree(dead, "empties a domain", "empty a domain")
            if case.infers
            else agree(dead, "clashes", "clash")
        )
        tried = count(len(steps), "instantiation")
        failing = f", of which {dead:,} {fate}"
        if not dead:
            failing = (
                ", of which none empties a domain" if case.infers else ", of which none clashes"
            )
        tree = sketch(case, page, False).name
        numbered = (
            f" The steps are numbered on the arcs of {tree}." if tree and case.counted else ""
        )
        if len(case.counted) == len(steps) and not case.method.count_root:
            page.answer(f"The search tries {strong(tried)}{failing}. Each is one step.{numbered}")
            return
        working = f"{len(steps):,}{f' − {dead:,}' * (len(case.counted) < len(steps))}{' + 1' * case.method.count_root}"
        root = " With the root, that" if case.method.count_root else " That"
        page.answer(
            f"The search tries {tried}{failing}.{root} makes {working} = {strong(count(total, 'step'))}.{numbered}"
        )

    def form(self, case: ConstraintCase) -> Form[Any]:
        return forms.NUMBER


class Assignments(BacktrackingAsk):
    name = "assignments"
    example = "X = value, Y = value, ..."
    extent = "table"

    def question(self, case: ConstraintCase) -> str:
        return "List the assignments that the search makes, in order."

    def value(self, case: ConstraintCase) -> Json:
        return [label(step) for step in case.counted]

    def explain(self, case: ConstraintCase, page: Page) -> None:
        if not case.trace.steps:
            page.answer(f"The search makes {strong('no assignment')}. {case.start_in_words()}")
            return
        made = count(len(case.counted), "assignment")
        uncounted = " Values that clash are listed without a number." * (
            len(case.counted) < len(case.trace.steps)
        )
        table = f" The table gives each with its outcome.{uncounted}"
        brief = (
            ": " + strong(", ".join(map(shown, case.counted)))
            if 0 < len(case.counted) <= 12
            else ""
        )
        page.answer(f"The search makes {made}{brief}.{table}")
        steps_table(case, page)

    def form(self, case: ConstraintCase) -> Form[Any]:
        return forms.InOrder(case.reader.bindings)

    def step_fault(self, case: ConstraintCase, step: int, theirs: Any) -> str:
        right, (variable, value) = case.counted[step], theirs
        took = f"you tried {variable}={value}, but"
        if variable in case.problem.assigned:
            return f"{took} {variable} is fixed from the start, and that is not a step"
        if right.choice is None:
            return f"{took} {label(right)} is next"
        (remaining, degree, ruled_out), due = right.choice, right.variable
        if variable != right.variable:
            before = case.counted[step - 1] if step else None
            if before and right.parent is not before:
                dead = (
                    before.broken.text
                    if before.broken
                    else f"no value is left for {listing(before.emptied)}"
                )
                why = (
                    f"{label(before)} fails ({dead})"
                    if before.broken or before.emptied
                    else "that branch is finished"
                )
                return f"{took} {why}, so the search tries another value for {right.variable}"
            for table, what in ((remaining, "legal values left"), (degree, "unassigned neighbors")):
                if variable in table and table[variable] != table[right.variable]:
                    return (
                        f"{took} {variable} has {table[variable]} {what} and {due} has {table[due]}"
                    )
            return f"{took} {right.variable} comes first in the listed order"
        values = {str(known): known for known in case.problem.domains[variable]}
        siblings = [other for other in case.trace.steps if other.parent is right.parent]
        earlier = next(
            (o for o in siblings[: siblings.index(right)] if str(o.value) == value), None
        )
        left = right.parent.domains if right.parent else None
        if earlier and earlier.broken and case.method.count == "consistent":
            return f"{took} it clashes ({earlier.broken.text}), and clashes are not counted"
        if earlier:
            return f"{took} that value was tried here already"
        if value not in values or (left and values[value] not in left[variable]):
            return f"{took} {value} is not in the domain of {variable} at that point"
        if ruled_out and ruled_out[values[value]] != ruled_out[right.value]:
            yours, least = ruled_out[values[value]], ruled_out[right.value]
            return f"{took} it rules out {count(yours, 'value')}, and {label(right)} only {least}"
        return (
            f"{took} {decimal(right.value)} is tried before {value}"
            + ", even though it clashes" * bool(right.broken)
        )
