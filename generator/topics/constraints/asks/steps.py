"""The steps of a search: how many, and which."""

from __future__ import annotations

from generator.answers.labels import Key
from generator.answers.numbers import Count
from generator.answers.settings import MoveList
from generator.answers.shape import Json
from generator.contract import working
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention
from generator.contract.marks import Marked, Placed
from generator.contract.working import Answer, Once, Working, once
from generator.core.numbers import decimal
from generator.core.words import agree, count, listing, strong
from generator.topics.constraints import conventions, shapes
from generator.topics.constraints.asks.step_table import (
    STEP_TABLE,
    blank_step_table,
    shorthand,
    step_table,
)
from generator.topics.constraints.canvas import BacktrackingTree
from generator.topics.constraints.case import ConstraintCase
from generator.topics.constraints.method import LOCAL_SEARCHES
from generator.topics.constraints.solvers.backtracking import Choice, Step
from generator.topics.constraints.wording import as_on_the_page, step_in_words, step_label

_MOST_IN_A_SENTENCE = 12
# Under inference the table is the answer to `domains`, and only working here, so parts share it.
_MOST_BESIDE_DOMAINS = 60


def _failures(case: ConstraintCase) -> str:
    """How many of the values tried fail at once."""
    dead = case.dead_ends()
    one, many = ("empties a domain", "empty a domain") if case.infers else ("clashes", "clash")
    return f"{dead:,} {agree(dead, one, many)}" if dead else f"none {one}"


class BacktrackingSteps(Ask[ConstraintCase]):
    """The number of steps that count."""

    name = "steps"

    def needs(self, case: ConstraintCase) -> str:
        return case.method.need_algorithm("backtracking", *LOCAL_SEARCHES)

    def question(self, case: ConstraintCase) -> str:
        return "How many steps does the search take?"

    def conventions(self, case: ConstraintCase) -> list[Convention]:
        return conventions.of_steps(case, shows_order=False)

    def value(self, case: ConstraintCase) -> Json:
        return len(case.counted) + (1 if case.method.count_root else 0)

    def figure(self, case: ConstraintCase) -> Marked:
        return Marked(BacktrackingTree(case), show=False)

    def explain(self, case: ConstraintCase, figure: Placed) -> working.Steps:
        total = self.value(case)
        takes = Answer(f"The search takes {strong(count(total, 'step'))}.")
        if not case.trace.steps:
            yield takes
            yield Working(once(case.why_no_step()))
            return
        tried = count(len(case.trace.steps), "instantiation")
        numbered = f", numbered in {figure.name}" if figure.name and case.counted else ""
        arithmetic = self.arithmetic(case)
        if not arithmetic:
            steps = agree(total, "step", "steps")
            yield Answer(
                f"The search tries {strong(tried)} ({steps}){numbered}; {_failures(case)}."
            )
            return
        lead = "With the root, that" if case.method.count_root else "That"
        yield takes
        yield Working(
            f"The search tries {tried}, of which {_failures(case)}.",
            f"{lead} makes {arithmetic} = {count(total, 'step')}{numbered}.",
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

    def shape(self, case: ConstraintCase) -> Count:
        return Count().called("total assignments instantiations nodes")


def _why_not_variable(case: ConstraintCase, index: int, choice: Choice, variable: str) -> str:
    """Why the step at this index is not for `variable`."""
    right = case.counted[index]
    before = case.counted[index - 1] if index else None
    if before and right.parent is not before:
        cause = "that branch is finished"
        if before.broken:
            cause = f"{step_in_words(before)} fails ({before.broken.text})"
        elif before.emptied:
            cause = (
                f"{step_in_words(before)} fails (no value is left for {listing(before.emptied)})"
            )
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
        return f"{as_on_the_page(typed)} is not in the domain of {right.variable} at that point"
    if choice.ruled_out and choice.ruled_out[value] != choice.ruled_out[right.value]:
        least = f"{step_in_words(right)} only {choice.ruled_out[right.value]}"
        return f"it rules out {count(choice.ruled_out[value], 'value')}, and {least}"
    despite = ", even though it clashes" if right.broken else ""
    return f"{decimal(right.value)} is tried before {decimal(value)}{despite}"


class BacktrackingAssignments(Ask[ConstraintCase]):
    """The steps that count, in order."""

    name = "assignments"

    def needs(self, case: ConstraintCase) -> str:
        return case.method.need_algorithm("backtracking", *LOCAL_SEARCHES)

    def question(self, case: ConstraintCase) -> str:
        return "List the search’s assignments, in order."

    def conventions(self, case: ConstraintCase) -> list[Convention]:
        return conventions.of_steps(case)

    def value(self, case: ConstraintCase) -> Json:
        return [step_label(step) for step in case.counted]

    def explain(self, case: ConstraintCase, figure: Placed) -> working.Steps:
        if not case.trace.steps:
            yield Answer(
                once(f"The search makes {strong('no assignment')}."), once(case.why_no_step())
            )
            return
        made = count(len(case.counted), "assignment")
        most = _MOST_BESIDE_DOMAINS if case.infers else _MOST_IN_A_SENTENCE
        is_short = 0 < len(case.counted) <= most
        if is_short:
            made += f": {strong(', '.join(map(step_in_words, case.counted)))}"
        yield Answer(f"The search makes {made}.", "" if is_short else shorthand(case))
        yield Working(shorthand(case))
        yield Once[working.Step](STEP_TABLE, step_table(case, is_answer=not is_short))

    def shape(self, case: ConstraintCase) -> MoveList:
        return shapes.moves(case.problem)

    def room(self, case: ConstraintCase) -> RoomNeeded:
        return blank_step_table(case)

    def step_fault(self, case: ConstraintCase, step: int, theirs: tuple[Key, str]) -> str:
        (variable,), value = theirs
        right = case.counted[step]
        if variable in case.problem.assigned:
            why = f"{variable} is fixed from the start, and that is not a step"
        elif right.choice is None:
            why = f"{step_in_words(right)} is next"
        elif variable != right.variable:
            why = _why_not_variable(case, step, right.choice, variable)
        else:
            why = _why_not_value(case, right, right.choice, value)
        return f"you tried {variable}={as_on_the_page(value)}, but {why}"
