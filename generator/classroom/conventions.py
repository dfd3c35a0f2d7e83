"""Searching for the conventions under which given answers would be right."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, product
from typing import Any

from generator.classroom.data import to_node
from generator.core.errors import LimitError, SheetError
from generator.core.limits import Limits
from generator.core.words import listing
from generator.reading.nodes import Node, Scalar
from generator.topic.ask import AnyAsk
from generator.topic.case import AnyCase
from generator.topic.notation import Unreadable

Change = dict[str, Any]  # settings with their new values
Answered = tuple[AnyAsk, Node]  # an ask, and what was typed for it

# The search gives up after so many runs, or so many nodes over all of them.
MOST_RUNS = 1500
MOST_NODES = 3_000_000
# A run is counted as this many times the work under the sheet's own settings.
_USUAL_GROWTH = 3
# It is abandoned at this many times that work, and a few nodes more.
_MOST_GROWTH, _SPARE_NODES = 20, 5000
# Each run reads the answers again, which for a very long one takes longer than the search.
_NODES_PER_CHARACTER = 2


def in_words(change: Change) -> str:
    """A change as it would be typed in a sheet."""
    return listing(f"`{name}: {_as_typed(value)}`" for name, value in change.items())


def _as_typed(value: object) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(str, value))}]"
    if isinstance(value, bool):
        return str(value).lower()
    return str(value)


def is_right(ask: AnyAsk, case: AnyCase, theirs: Node) -> bool:
    """Whether a typed answer is right. Raises `Unreadable`."""
    form = ask.form(case)
    return ask.accepts(case, form.read(theirs), form.read(to_node(ask.value(case))))


def reproducing(case: AnyCase, answers: Sequence[Answered], most_settings: int) -> Iterator[Change]:
    """The changes of fewest settings that make all these answers right."""
    alternatives = _alternatives(case)
    trials = _Trials(case, answers)
    for size in range(1, most_settings + 1):
        found = False
        for change in _changes(alternatives, size):
            if not trials.can_afford_another():
                return
            if trials.run(change):
                found = True
                yield change
        if found:
            return


def _alternatives(case: AnyCase) -> dict[str, list[Any]]:
    """The other values of each setting that is a matter of convention, as the algorithm is not."""
    found = {}
    for name, values in case.method.alternatives().items():
        found[name] = [value for value in values if value != case.method.setting(name)]
    for name, values in case.problem.alternatives.items():
        found[name] = [value for value in values if value != case.problem.setting(name)]
    return found


def _changes(alternatives: Mapping[str, list[Any]], size: int) -> Iterator[Change]:
    """Every change of exactly so many settings."""
    for names in combinations(alternatives, size):
        for values in product(*(alternatives[name] for name in names)):
            yield dict(zip(names, values, strict=True))


def _changed(case: AnyCase, change: Change, limits: Limits) -> AnyCase:
    """A case with these settings. An instance that none of them touches is shared."""
    problem = case.problem
    given = {name: value for name, value in change.items() if name in problem.alternatives}
    solve = {name: value for name, value in change.items() if name not in given}
    if given:
        problem = problem.replace(given)
    return type(case)(problem, case.method.replace(solve), limits)


def _work(case: AnyCase, answers: Sequence[Answered]) -> int:
    """The nodes that the hardest of these questions takes."""
    try:
        return max(ask.difficulty(case).work for ask, _ in answers)
    except LimitError:
        return case.limits.search


class _Trials:
    """Checks the same answers under one change after another, within a budget."""

    def __init__(self, case: AnyCase, answers: Sequence[Answered]) -> None:
        self.case = case
        self.answers = answers
        work = _work(case, answers)
        longest_run = min(case.limits.search, _MOST_GROWTH * work + _SPARE_NODES)
        self.limits = case.limits._replace(search=longest_run)
        characters = sum(len(node.text) for _, node in answers if isinstance(node, Scalar))
        self.nodes_per_run = _USUAL_GROWTH * (work + _NODES_PER_CHARACTER * characters)
        self.runs = 0
        self.nodes = 0

    def can_afford_another(self) -> bool:
        return self.runs < MOST_RUNS and self.nodes + self.nodes_per_run <= MOST_NODES

    def run(self, change: Change) -> bool:
        """Whether a change makes all the answers right. A run that fails is counted as long."""
        self.runs += 1
        self.nodes += self.nodes_per_run
        case = _changed(self.case, change, self.limits)
        try:
            return all(
                not ask.needs(case) and is_right(ask, case, theirs) for ask, theirs in self.answers
            )
        except (LimitError, SheetError, Unreadable):
            self.nodes += self.limits.search
            return False
