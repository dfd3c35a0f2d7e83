"""What a search generates, what it closes, and how long its frontier gets."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Any

from generator.answers.numbers import Count
from generator.answers.routes import VisitOrder
from generator.answers.shape import Json, Judgement
from generator.answers.visits import Visited, VisitList, VisitSeries
from generator.contract.ask import RoomNeeded
from generator.contract.case import Convention
from generator.contract.marks import Placed
from generator.contract.working import Answer, Once, Step, Steps, Working
from generator.core.records import NamedTuple
from generator.core.words import capital, count, series, strong
from generator.document.prose import Text
from generator.topics.search.asks.frontier import pointing_to_table, steps_subject
from generator.topics.search.asks.run import ALGORITHM, RunAsk, course, ending
from generator.topics.search.asks.snapshots import (
    FRONTIER,
    frontier_cells,
    joins,
    notation,
    room_for_steps,
    snapshots,
    steps_table,
)
from generator.topics.search.asks.steps import listed, refuse_if_too_long
from generator.topics.search.case import SearchCase
from generator.topics.search.conventions import conventions_of
from generator.topics.search.problem import State
from generator.topics.search.shapes import (
    lists_with_notes,
    surplus,
    visit_shape,
    with_notes,
    words_for_run,
)
from generator.topics.search.solvers.best_first import Round
from generator.topics.search.solvers.choices import in_play
from generator.topics.search.solvers.frontier import SearchNode

_CLOSED = "Closed afterwards"
# A table of steps that is only working is left out if it would have more entries than this.
_MOST_IN_WORKING = 400


class _Length(NamedTuple):
    """The length of the frontier after one step of a round."""

    nodes: int
    step: int
    round_: Round


def _lengths(case: SearchCase) -> Iterator[_Length]:
    """Counted from when nodes come and go, since the frontiers may be too long to list."""
    for round_ in case.rounds:
        change: Counter[int] = Counter()
        for node in filter(joins, round_.nodes):
            change[node.born] += 1
            if node.departed:
                change[node.departed] -= 1
        waiting = change[0]
        for step in range(1, len(round_.taken) + 1):
            waiting += change[step]
            yield _Length(waiting, step, round_)


def _is_short(case: SearchCase) -> bool:
    entries = sum(1 + length.nodes for length in _lengths(case))
    return 0 < entries <= min(_MOST_IN_WORKING, case.limits.tree)


def _first_arrivals(case: SearchCase) -> list[SearchNode]:
    first: dict[State, SearchNode] = {}
    for round_ in case.rounds:
        for node in round_.nodes:
            first.setdefault(node.state, node)
    return list(first.values())


def _closed_so_far(case: SearchCase) -> list[list[SearchNode]]:
    """The nodes expanded so far in its round, after each step."""
    lists, entries = [], 0
    for round_ in case.rounds:
        closed: list[SearchNode] = []
        for node in round_.taken:
            if node.order:
                closed = [*closed, node]
            entries += 1 + len(closed)
            if entries > case.limits.tree:
                remedy = f"{case.method.tighten('expansions')}, or ask only for `expanded`"
                raise case.limits.past_tree(remedy, "table", "entries")
            lists.append(closed)
    return lists


def _with_children_stated(conventions: list[Convention]) -> list[Convention]:
    """When a child is generated decides these answers, so it does not go without saying."""
    return [
        each._replace(goes_without_saying=False) if each.about == "children" else each
        for each in conventions
    ]


class Generated(RunAsk):
    """The states in the order of their first generation."""

    name = "generated"
    follow_up = "Which states does it generate, in order? List each once, from the start."

    def question(self, case: SearchCase) -> str:
        return f"Which states does {case.title} generate, in order? List each once, from the start."

    def conventions(self, case: SearchCase) -> list[Convention]:
        choices = in_play(case.problem, case.strategy, case.limits, "tree")
        choices = choices._replace(successors=True, parents=None)
        return _with_children_stated(conventions_of(case, case.strategy, choices))

    def value(self, case: SearchCase) -> Json:
        return [case.label(node) for node in _first_arrivals(case)]

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        nodes = _first_arrivals(case)
        refuse_if_too_long(case, nodes)
        which, tables = listed(case, nodes, place="From number")
        subject = Once[Text](ALGORITHM, capital(case.title), otherwise=["The search"])
        yield Answer(subject, f"generates {count(len(nodes), 'state')}{which}.", ending(case))
        yield from tables
        if own_table := list(course(case)):
            yield from own_table
        elif _is_short(case):
            steps, new = snapshots(case), set(nodes)
            cells = [series([case.shown(n) for n in step.born if n in new]) for step in steps]
            working = steps_table(case, steps, {"First generated": cells}, is_answer=False)
            yield Once(steps_subject(case), working)

    def shape(self, case: SearchCase) -> VisitOrder:
        return VisitOrder(visit_shape(case.problem)).called(
            f"states nodes order {words_for_run(case)}"
        )

    def judge(self, case: SearchCase, theirs: Any, right: Any) -> Judgement:
        return super().judge(case, theirs, with_notes(case, _first_arrivals(case)))

    def step_fault(self, case: SearchCase, step: int, theirs: Visited) -> str:
        labels, state = self.value(case), theirs.state
        if state == labels[step]:
            return ""
        if not step:
            return f"you began with {case.told(state)}, but the start comes first"
        if state in labels[:step]:
            return f"you have {case.told(state)} already, and each state is listed once"
        if state in labels:
            return f"another state is generated before {case.told(state)}"
        return f"the search never generates {case.told(state)}"


class Closed(RunAsk):
    """The states expanded so far, after each step."""

    name = "closed"
    spellings = ("closed-list", "closed-set")
    follow_up = "Show the closed list after each step."
    shows = "frontier"

    def question(self, case: SearchCase) -> str:
        return f"Show the closed list after each step of {case.title}."

    def conventions(self, case: SearchCase) -> list[Convention]:
        sentence = "The closed list holds the states expanded so far, so a goal never joins it."
        stated = [*super().conventions(case), Convention("closed", sentence)]
        if case.algorithm.deepens:
            stated.append(
                Convention("closed in rounds", "The closed list starts empty in each round.")
            )
        return stated

    def value(self, case: SearchCase) -> Json:
        return [[case.label(node) for node in nodes] for nodes in _closed_so_far(case)]

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        closed, steps = _closed_so_far(case), snapshots(case)
        if not steps:
            yield Answer("No state is closed, as none is taken.", ending(case))
            return
        yield pointing_to_table(case)
        lists = {
            FRONTIER: frontier_cells(case, steps),
            _CLOSED: [series([case.shown(node) for node in nodes]) or "empty" for nodes in closed],
        }
        yield Once(steps_subject(case), steps_table(case, steps, lists, is_answer=True))

    def shape(self, case: SearchCase) -> VisitSeries:
        return VisitSeries(VisitList(visit_shape(case.problem), may_be_paths=False), start=())

    def judge(self, case: SearchCase, theirs: Any, right: Any) -> Judgement:
        """A last step that closes nothing may be left out."""
        closed = _closed_so_far(case)
        ends_idle = len(closed) > 1 and closed[-1] == closed[-2]
        return self.shape(case).compare(theirs, lists_with_notes(case, closed, theirs), ends_idle)

    def room(self, case: SearchCase) -> RoomNeeded:
        return room_for_steps(case, _CLOSED)

    def step_fault(self, case: SearchCase, step: int, theirs: tuple[Visited, ...]) -> str:
        right = [case.label(node) for node in _closed_so_far(case)[step]]
        if extra := surplus(theirs, right):
            if extra[0] in right:
                return f"you have {case.told(extra[0])} more often than it has been expanded"
            return f"you have closed {case.told(extra[0])}, but it has not been expanded by then"
        lacks_one = len(theirs) < len(right)
        return "your list lacks a state that has been expanded by then" if lacks_one else ""


class MaxFrontier(RunAsk):
    """The greatest length of the frontier after a step."""

    name = "max-frontier"
    names_states = False
    follow_up = "How many nodes does its frontier hold at most?"
    shows = "frontier"

    def question(self, case: SearchCase) -> str:
        return f"How many nodes does the frontier of {case.title} hold at most?"

    def conventions(self, case: SearchCase) -> list[Convention]:
        counted = Convention("frontier's length", "The frontier is counted after each step.")
        return [*_with_children_stated(super().conventions(case)), counted]

    def value(self, case: SearchCase) -> Json:
        return max((length.nodes for length in _lengths(case)), default=0)

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        most = self.value(case)
        subject = Once[Text](ALGORITHM, f"The frontier of {case.title}", otherwise=["The frontier"])
        when = ""
        if most:
            first = next(length for length in _lengths(case) if length.nodes == most)
            when = f", first after step {first.step}"
            if case.algorithm.deepens:
                when += f" with limit {case.limit_of(first.round_)}"
        yield Answer(subject, f"holds at most {strong(count(most, 'node'))}{when}.")
        if _is_short(case):
            steps = snapshots(case)
            lists = {
                FRONTIER: frontier_cells(case, steps),
                "Length": [str(len(step.waiting)) for step in steps],
            }
            working = steps_table(case, steps, lists, is_answer=False)
            yield Once[Step](steps_subject(case), Working(notation(case)), working)

    def shape(self, case: SearchCase) -> Count:
        return Count().called("maximum size nodes states")
