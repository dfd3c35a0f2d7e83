"""The steps of a backtracking search: how many, and which."""

from __future__ import annotations

from generator.core.numbers import decimal
from generator.core.words import agree, count, listing, some, strong
from generator.document.blocks import Table
from generator.topic import forms, working
from generator.topic.ask import Ask, Json, RoomNeeded
from generator.topic.marks import Marked, Placed
from generator.topic.working import NO_BREAK, Answer, Once, once, table, unbroken
from generator.topics.constraints.answers import Binding
from generator.topics.constraints.canvas import BacktrackingTree
from generator.topics.constraints.case import ConstraintCase
from generator.topics.constraints.solvers.backtracking import Choice, Step
from generator.topics.constraints.wording import step_in_words, step_label, values_in_words

_MOST_IN_A_SENTENCE = 12


def _reason(step: Step) -> str:
    """What the orderings saw in this variable and value."""
    assert step.choice
    remaining, degree, ruled_out = step.choice
    reasons = []
    if remaining:
        reasons.append(f"{remaining[step.variable]} left")
    if degree:
        reasons.append(f"degree {degree[step.variable]}")
    if ruled_out:
        reasons.append(f"rules out {ruled_out[step.value]}")
    return ", ".join(map(unbroken, reasons))


def _outcome(step: Step, after: Step | None) -> str:
    if step.broken:
        outcome = f"clash: {step.broken.text}"
    elif step.emptied:
        outcome = f"empties {some(step.emptied)}"
    else:
        outcome = strong("solution") if step.solves else "consistent"
    if after and after.parent not in (step, step.parent):
        outcome += f"; {unbroken('back to ')}{after.variable}"
    return outcome


def _domains(step: Step) -> str:
    domains = (step.domains or {}).items()
    return "  ".join(f"{name}{NO_BREAK}{values_in_words(values)}" for name, values in domains)


def steps_table(case: ConstraintCase) -> Table:
    """A row for each value tried."""
    case.refuse_if_too_large("table", "rows")
    steps, numbers = case.trace.steps, case.step_numbers()
    rows = (
        (
            numbers.get(step, "–"),
            step_in_words(step),
            _reason(step),
            _outcome(step, after),
            _domains(step),
        )
        for step, after in zip(steps, [*steps[1:], None], strict=True)
    )
    return table(("Step", "Assignment", "Chosen for", "Outcome", "Domains left"), rows, "rllll")


def _failures(case: ConstraintCase) -> str:
    """How many of the values tried fail at once."""
    dead = case.dead_ends()
    one, many = ("empties a domain", "empty a domain") if case.infers else ("clashes", "clash")
    return f"{dead:,} {agree(dead, one, many)}" if dead else f"none {one}"


class Steps(Ask[ConstraintCase]):
    """The number of steps that count."""

    name = "steps"
    example = "a whole number"

    def needs(self, case: ConstraintCase) -> str:
        return case.method.need_algorithm("backtracking")

    def question(self, case: ConstraintCase) -> str:
        return "How many steps does the search take?"

    def value(self, case: ConstraintCase) -> Json:
        return len(case.counted) + (1 if case.method.count_root else 0)

    def figure(self, case: ConstraintCase) -> Marked:
        return Marked(BacktrackingTree(case), show=False)

    def explain(self, case: ConstraintCase, figure: Placed) -> working.Steps:
        total = strong(count(self.value(case), "step"))
        if not case.trace.steps:
            root = "Only the root counts." if case.method.count_root else ""
            yield Answer(f"The search takes {total}.", root, case.why_no_step())
            return
        tried = count(len(case.trace.steps), "instantiation")
        arithmetic = self.arithmetic(case)
        if arithmetic:
            lead = "With the root, that" if case.method.count_root else "That"
            counted = f"{lead} makes {arithmetic} = {total}."
        else:
            tried, counted = strong(tried), "Each is one step."
        numbered = f"The steps are numbered on the arcs of {figure.name}."
        yield Answer(
            f"The search tries {tried}, of which {_failures(case)}.",
            counted,
            numbered if figure.name and case.counted else "",
        )

    def arithmetic(self, case: ConstraintCase) -> str:
        """From the values tried to the steps that count. Empty if they are the same."""
        tried = len(case.trace.steps)
        changes = ""
        if len(case.counted) < tried:
            changes += f" − {tried - len(case.counted):,}"
        if case.method.count_root:
            changes += " + 1"
        return f"{tried:,}{changes}" if changes else ""

    def form(self, case: ConstraintCase) -> forms.OneNumber:
        return forms.NUMBER

    def room(self, case: ConstraintCase) -> RoomNeeded:
        return RoomNeeded("line")


def _why_not_variable(case: ConstraintCase, index: int, choice: Choice, variable: str) -> str:
    """Why the step at this index is not for `variable`."""
    right = case.counted[index]
    before = case.counted[index - 1] if index else None
    if before and right.parent is not before:
        cause = "that branch is finished"
        if before.broken:
            cause = f"{step_label(before)} fails ({before.broken.text})"
        elif before.emptied:
            cause = f"{step_label(before)} fails (no value is left for {listing(before.emptied)})"
        return f"{cause}, so the search tries another value for {right.variable}"
    orderings = {"legal values left": choice.remaining, "unassigned neighbors": choice.degree}
    for what, scores in orderings.items():
        if variable in scores and scores[variable] != scores[right.variable]:
            due = f"{right.variable} has {scores[right.variable]}"
            return f"{variable} has {scores[variable]} {what} and {due}"
    return f"{right.variable} comes first in the listed order"


def _why_not_value(case: ConstraintCase, right: Step, choice: Choice, typed: str) -> str:
    """Why a step for the right variable has another value than `typed`."""
    siblings = [step for step in case.trace.steps if step.parent is right.parent]
    for earlier in siblings[: siblings.index(right)]:
        if str(earlier.value) != typed:
            continue
        if earlier.broken and case.method.count == "consistent":
            return f"it clashes ({earlier.broken.text}), and clashes are not counted"
        return "that value was tried here already"
    domains = (right.parent and right.parent.domains) or case.problem.domains
    value = {str(value): value for value in domains[right.variable]}.get(typed)
    if value is None:
        return f"{typed} is not in the domain of {right.variable} at that point"
    if choice.ruled_out and choice.ruled_out[value] != choice.ruled_out[right.value]:
        least = f"{step_label(right)} only {choice.ruled_out[right.value]}"
        return f"it rules out {count(choice.ruled_out[value], 'value')}, and {least}"
    despite = ", even though it clashes" if right.broken else ""
    return f"{decimal(right.value)} is tried before {typed}{despite}"


class Assignments(Ask[ConstraintCase]):
    """The steps that count, in order."""

    name = "assignments"
    example = "X = value, Y = value, ..."

    def needs(self, case: ConstraintCase) -> str:
        return case.method.need_algorithm("backtracking")

    def question(self, case: ConstraintCase) -> str:
        return "List the assignments that the search makes, in order."

    def value(self, case: ConstraintCase) -> Json:
        return [step_label(step) for step in case.counted]

    def explain(self, case: ConstraintCase, figure: Placed) -> working.Steps:
        if not case.trace.steps:
            yield Answer(f"The search makes {strong('no assignment')}.", once(case.why_no_step()))
            return
        made = count(len(case.counted), "assignment")
        if 0 < len(case.counted) <= _MOST_IN_A_SENTENCE:
            made += f": {strong(', '.join(map(step_in_words, case.counted)))}"
        some_uncounted = len(case.counted) < len(case.trace.steps)
        answer = Answer(
            f"The search makes {made}.",
            "The table gives each with its outcome.",
            "Values that clash are listed without a number." if some_uncounted else "",
        )
        yield Once[working.Step]("the table of steps", answer, steps_table(case), rank=1)

    def form(self, case: ConstraintCase) -> forms.InOrder[Binding]:
        return forms.InOrder(case.reader.bindings)

    def room(self, case: ConstraintCase) -> RoomNeeded:
        return RoomNeeded("table", len(case.counted))

    def step_fault(self, case: ConstraintCase, step: int, theirs: Binding) -> str:
        variable, value = theirs
        right = case.counted[step]
        if variable in case.problem.assigned:
            why = f"{variable} is fixed from the start, and that is not a step"
        elif right.choice is None:
            why = f"{step_label(right)} is next"
        elif variable != right.variable:
            why = _why_not_variable(case, step, right.choice, variable)
        else:
            why = _why_not_value(case, right, right.choice, value)
        return f"you tried {variable}={value}, but {why}"
