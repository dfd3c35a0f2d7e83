"""AC-3's revisions, and the domains that inference leaves."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import Any

from generator.core.numbers import decimal, to_json
from generator.core.words import capital, count, listing, series, strong
from generator.reading.nodes import Node
from generator.topic import forms
from generator.topic.ask import Ask, Json, RoomNeeded
from generator.topic.marks import Placed
from generator.topic.working import NO_BREAK, Answer, Once, Step, Steps, once, table
from generator.topics.constraints.answers import Domains, Revision
from generator.topics.constraints.asks.steps import steps_table
from generator.topics.constraints.canvas import branch
from generator.topics.constraints.case import ConstraintCase
from generator.topics.constraints.solvers.propagation import Arc
from generator.topics.constraints.wording import arc_in_words, domains_json, values_in_words

_MOST_ARCS_NAMED = 12


def _ending(case: ConstraintCase) -> str:
    """What AC-3's last domains say about the problem."""
    domains, problem = case.propagation.domains, case.problem
    emptied = listing(variable for variable, values in domains.items() if not values)
    if emptied:
        cause = f"The domain of {emptied} runs empty"
        if not case.propagation.revisions:
            cause = f"Before any arc is revised, no {problem.value_noun} is left for {emptied}"
        return f"{cause}, so {strong(f'there is no {problem.solution_noun}')}."
    if any(len(values) > 1 for values in domains.values()):
        return (
            "No domain runs empty, but not all come down to one value, "
            "so AC-3 alone does not settle the problem."
        )
    single = "Every domain has one value left"
    if problem.first_broken({variable: values[0] for variable, values in domains.items()}):
        return f"{single}, but they break a constraint whose arcs were never queued."
    return f"{single}, and together they form the only {problem.solution_noun}."


def _assigned_after(case: ConstraintCase, index: int) -> Domains:
    """The variables that have a value after a step. An answer may list these too."""
    if index >= len(case.trace.steps):
        return frozenset()
    made = (step for step in branch(case.trace.steps[index]) if step.parent)
    return frozenset((step.variable, frozenset([str(step.value)])) for step in made)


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

    def value(self, case: ConstraintCase) -> Json:
        if not case.infers:
            return domains_json(case.propagation.domains)
        case.refuse_if_too_large("table", "rows")
        return [domains_json(step.domains or {}) for step in case.trace.steps]

    def explain(self, case: ConstraintCase, figure: Placed) -> Steps:
        return self.in_search(case) if case.infers else self.after_ac3(case)

    def in_search(self, case: ConstraintCase) -> Steps:
        """They are a column of the table of steps."""
        if not case.trace.steps:
            none = f"The search makes {strong('no assignment')}, so there is no step to list."
            yield Answer(none, once(case.why_no_step()))
        elif not any(step.domains for step in case.trace.steps):
            noun = case.problem.variable_noun
            yield Answer(f"After the first assignment, no {noun} is left unassigned.")
        else:
            own = "The table gives the domains of the unassigned variables after each assignment."
            shared = Answer("The last column of the table of assignments gives the domains.")
            yield Once[Step](
                "the table of steps", Answer(own), steps_table(case), otherwise=[shared]
            )

    def after_ac3(self, case: ConstraintCase) -> Steps:
        """Each domain before and after."""
        run = case.propagation
        yield Answer("The table gives the domains after AC-3.", Once("the ending", _ending(case)))
        rows = []
        for variable, values in run.domains.items():
            after = values_in_words(values) if values else "empty"
            rows.append((variable, values_in_words(run.start[variable]), strong(after)))
        header = capital(case.problem.variable_noun), "Before any revision", "After"
        yield table(header, rows, "lll")

    def form(self, case: ConstraintCase) -> forms.Form[Any]:
        def each_step(node: Node) -> list[Domains]:
            found = [
                case.reader.domains(step) - _assigned_after(case, index)
                for index, step in enumerate(forms.groups(node))
            ]
            # The page leaves the row of a solution blank, so an answer may stop before it.
            return found[:-1] if found and not found[-1] else found

        return forms.InOrder(each_step) if case.infers else forms.Plain(case.reader.domains)

    def room(self, case: ConstraintCase) -> RoomNeeded:
        return RoomNeeded("table", len(self.value(case)))

    def fault(self, case: ConstraintCase, theirs: Domains, right: Domains) -> str:
        return _wrong_domain(case, theirs, right)

    def step_fault(self, case: ConstraintCase, step: int, theirs: Domains) -> str:
        domains = (case.trace.steps[step].domains or {}).items()
        right = frozenset((variable, frozenset(map(str, values))) for variable, values in domains)
        return _wrong_domain(case, theirs, right)


def _queue_in_words(queue: deque[Arc]) -> str:
    front = [arc_in_words(arc) for arc in islice(queue, _MOST_ARCS_NAMED)]
    if len(queue) > len(front):
        return f"{series(front)} and {len(queue) - len(front):,} more"
    return series(front) or "empty"


def _revision_rows(case: ConstraintCase) -> Iterator[tuple[object, ...]]:
    """The starting queue, then each revision with the queue after it."""
    queue = deque(case.propagation.queue)
    yield "", "start", "", "", "", _queue_in_words(queue)
    for number, revision in enumerate(case.propagation.revisions, 1):
        queue.popleft()
        queue += revision.added
        variable = revision.arc[0]
        if not revision.removed:
            domain = ""
        elif revision.remaining:
            domain = f"{variable}{NO_BREAK}{values_in_words(revision.remaining)}"
        else:
            domain = strong(f"{variable} empty")
        removed = ", ".join(map(decimal, revision.removed)) or "–"
        added = series([arc_in_words(arc) for arc in revision.added])
        yield number, arc_in_words(revision.arc), removed, domain, added, _queue_in_words(queue)


class Revisions(Ask[ConstraintCase]):
    """Each arc that AC-3 revises, with the values that it removes."""

    name = "revisions"
    example = "X -> Y {values removed}; Y -> X none; ..."

    def needs(self, case: ConstraintCase) -> str:
        return case.method.need_algorithm("ac3")

    def question(self, case: ConstraintCase) -> str:
        return "Trace AC-3: give each arc as it is revised, and the values that it removes."

    def value(self, case: ConstraintCase) -> Json:
        return [
            {"arc": list(revision.arc), "removed": [to_json(value) for value in revision.removed]}
            for revision in case.propagation.revisions
        ]

    def explain(self, case: ConstraintCase, figure: Placed) -> Steps:
        revisions = case.propagation.revisions
        if len(revisions) > case.limits.tree:
            raise case.limits.past_tree("ask only for `domains`", "table", "rows")
        made = strong(count(len(revisions), "revision"))
        removed = count(sum(len(each.removed) for each in revisions), case.problem.value_noun)
        yield Answer(
            f"AC-3 makes {made} and removes {removed}.", Once("the ending", _ending(case), rank=1)
        )
        if revisions:
            header = "Step", "Arc", "Removes", "Leaves", "Adds", "Queue afterwards"
            yield table(header, _revision_rows(case), "rlllll")

    def form(self, case: ConstraintCase) -> forms.InOrder[Revision]:
        return forms.InOrder(case.reader.revisions)

    def room(self, case: ConstraintCase) -> RoomNeeded:
        return RoomNeeded("table", len(case.propagation.revisions))

    def step_fault(self, case: ConstraintCase, step: int, theirs: Revision) -> str:
        arc, removed = theirs
        right = case.propagation.revisions[step]
        if arc != right.arc:
            due = f"{arc_in_words(right.arc)} is at the front of the queue"
            return f"you revised {'→'.join(arc)}, but {due}"
        variable, others = arc[0], listing(arc[1:])
        missed = [value for value in right.removed if str(value) not in removed]
        if missed:
            return f"nothing left for {others} allows {variable} = {missed[0]}, so it must go"
        extra = min(removed - set(map(str, right.removed)))
        if extra in map(str, right.remaining):
            why = f"what is left for {others} still allows it"
        else:
            why = "it is not in the domain at that point"
        return f"you removed {variable} = {extra}, but {why}"
