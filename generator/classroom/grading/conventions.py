"""Searching for the conventions under which given answers would be right."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, product
from typing import Any

from generator.answers.unreadable import Unreadable
from generator.classroom.data import to_yaml
from generator.classroom.grading.solved import Answered, Solved, solved
from generator.contract.case import AnyCase
from generator.core.errors import LimitError, SheetError
from generator.core.limits import Limits
from generator.core.words import listing

Change = dict[str, Any]  # settings with their new values
_Runs = dict[Hashable, AnyCase]  # the case under each change

# The search gives up after so many runs, or so many nodes over all of them.
MOST_RUNS = 1500
MOST_NODES = 3_000_000
# A run is counted as this many times the work under the sheet's own settings.
_USUAL_GROWTH = 3
# It is abandoned at this many times that work, and a few nodes more.
_MOST_GROWTH, _SPARE_NODES = 20, 5000
# Each run reads the answers again, which for a very long one takes longer than the search.
_NODES_PER_CHARACTER = 2
# The runs of so many cases are kept for later papers, unless one takes more nodes than this.
_CASES_KEPT, _MOST_WORK_KEPT = 64, 1000


def in_words(change: Change) -> str:
    """A change as it would be typed in a sheet."""
    return listing(f"`{name}: {_as_typed(value)}`" for name, value in change.items())


def _as_typed(value: object) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(str, value))}]"
    if isinstance(value, bool):
        return str(value).lower()
    return str(value)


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


def explaining(answer: Answered, case: AnyCase) -> Iterator[Change]:
    """The changes of one setting that make a wrong answer right, or else those of two.

    Pairs are many, and a class has many wrong answers. So a pair is tried only if each of its
    settings alters the right answer, or one brings it nearer to theirs.
    """
    alternatives = _alternatives(case)
    own = solved(answer.ask, case)
    trials = _Trials(case, [answer])
    at_first = _nearness(answer, case)
    altering, promising = [], []
    found = False
    for change in _changes(alternatives, 1):
        if not trials.can_afford_another():
            return
        if trials.run(change):
            found = True
            yield change
        elif (other := trials.last_solved) and other.value != own.value:
            altering.append(change)
            # A count cannot be told to come nearer, so any change to it is promising.
            if isinstance(own.value, int) or _nearness(answer, other.case) > at_first:
                promising.append(change)
    if found or not altering:
        return
    for change in _changes(alternatives, 2):
        halves = [{name: value} for name, value in change.items()]
        if all(half in altering for half in halves) or any(half in promising for half in halves):
            if not trials.can_afford_another():
                return
            if trials.run(change):
                yield change


def _nearness(answer: Answered, case: AnyCase) -> Fraction:
    """How much of a wrong answer is right: its first steps, or else its credit."""
    judged = answer.judged_on(case)
    return judged.credit if judged.step is None else Fraction(judged.step)


@lru_cache(maxsize=_CASES_KEPT)
def _kept_runs(identity: Hashable) -> _Runs:
    """Those made so far. The variants of a sheet share them for each part that does not vary."""
    return {}


def _identity(case: AnyCase, limits: Limits) -> Hashable:
    """Equal for cases that are typed alike."""
    typed = (
        tuple((name, to_yaml(node)) for name, (_, node) in model.entries.items())
        for model in (case.problem, case.method)
    )
    return type(case.problem), *typed, case.problem.files(), limits


def _alternatives(case: AnyCase) -> dict[str, list[Any]]:
    """The other values of each setting that is a matter of convention, as the algorithm is not."""
    found = {}
    for name, values in case.alternatives().items():
        found[name] = [value for value in values if value != case.method.setting(name)]
    for name, values in case.problem.alternatives().items():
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
    given = {name: value for name, value in change.items() if name in problem.alternatives()}
    solve = {name: value for name, value in change.items() if name not in given}
    if given:
        problem = problem.replace(given)
    return type(case)(problem, case.method.replace(solve), limits)


def _work(case: AnyCase, answers: Sequence[Answered]) -> int:
    """The nodes that the hardest of these questions takes."""
    try:
        return max(answer.ask.difficulty(case).work for answer in answers)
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
        characters = sum(len(answer.typed.text) for answer in answers)
        self.nodes_per_run = _USUAL_GROWTH * (work + _NODES_PER_CHARACTER * characters)
        self.runs = 0
        self.nodes = 0
        self.kept: _Runs | None = None
        if work <= _MOST_WORK_KEPT:
            key = ("identity", self.limits)
            self.kept = _kept_runs(case.remember(key, lambda: _identity(case, self.limits)))
        # The question that the last run found wrongly answered, unless it failed.
        self.last_solved: Solved | None = None

    def can_afford_another(self) -> bool:
        return self.runs < MOST_RUNS and self.nodes + self.nodes_per_run <= MOST_NODES

    def run(self, change: Change) -> bool:
        """Whether a change makes all the answers right. A run that fails is counted as long."""
        self.runs += 1
        self.nodes += self.nodes_per_run
        self.last_solved = None
        case = self.case_under(change)
        try:
            for answer in self.answers:
                question = solved(answer.ask, case)
                if question.needs:
                    return False
                if not answer.judged_on(case).is_right:
                    self.last_solved = question
                    return False
        except (LimitError, SheetError, Unreadable):
            self.nodes += self.limits.search
            return False
        return True

    def case_under(self, change: Change) -> AnyCase:
        if self.kept is None:
            return _changed(self.case, change, self.limits)
        key = tuple(change.items())
        if key not in self.kept:
            self.kept[key] = _changed(self.case, change, self.limits)
        return self.kept[key]
