"""How the class did on each question, and what its wrong answers have in common."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction

from generator.classroom.gradebook.decimals import in_decimals, rounded
from generator.classroom.gradebook.scoring import Score
from generator.classroom.grading.marking import Grade
from generator.core.errors import printable
from generator.core.words import listing, plain, quote

_MOST_SLIPS = 3  # that are shown for one question
_OTHER_VERDICTS = ("wrong", "unreadable", "unanswered")


def class_summary(scores: Sequence[Score]) -> Iterator[str]:
    """A line for each question that is checked, and below it the commonest slips."""
    are_varied = len({score.variant for score in scores}) > 1
    for grades in zip(*(score.grades for score in scores), strict=True):
        checked = [grade for grade in grades if grade.is_checked]
        if checked:
            yield printable(_tally(checked))
            wrong = [grade for grade in checked if grade.verdict == "wrong"]
            yield from (printable(plain(f"    {slip}")) for slip in _slips(wrong, are_varied))


def mean(points: Sequence[Fraction]) -> str:
    return in_decimals(rounded(Fraction(sum(points), len(points)), Fraction(1, 100)))


def _tally(grades: list[Grade]) -> str:
    verdicts = Counter[str](grade.verdict for grade in grades)
    counts = [f"{verdicts['right']:,} of {len(grades):,} right"]
    counts += [
        f"{verdicts[verdict]:,} {verdict}" for verdict in _OTHER_VERDICTS if verdicts[verdict]
    ]
    earned, worth = mean([grade.earned for grade in grades]), mean([grades[0].worth])
    return f"{grades[0].part}, {grades[0].ask}: {', '.join(counts)}; mean {earned} of {worth}"


def _slips(wrong: list[Grade], are_varied: bool) -> Iterator[str]:
    """The commonest mistakes in one question.

    On one sheet, equal wrong answers are counted together. On variants, wrong answers are grouped
    by the convention that explains them, or by where they first go wrong.
    """
    groups = _by_cause(wrong) if are_varied else _by_answer(wrong)
    for group in sorted(groups, key=len, reverse=True)[:_MOST_SLIPS]:
        yield f"{len(group):,} × {_in_common(group)}"


def _by_answer(wrong: list[Grade]) -> list[list[Grade]]:
    """Group equal wrong answers. Answers that only one student gave are grouped by cause."""
    groups: dict[str, list[Grade]] = {}
    for grade in wrong:
        groups.setdefault(_answer_key(grade), []).append(grade)
    shared = {key: group for key, group in groups.items() if key and len(group) > 1}
    others = [grade for grade in wrong if _answer_key(grade) not in shared]
    return [*shared.values(), *_by_cause(others)]


def _by_cause(wrong: list[Grade]) -> list[list[Grade]]:
    """An answer that several conventions explain goes with the one that explains most others."""
    explained = Counter(change for grade in wrong for change in grade.conventions)
    groups: dict[object, list[Grade]] = {}
    for grade in wrong:
        convention = max(grade.conventions, key=explained.__getitem__, default=None)
        groups.setdefault(convention or grade.step or grade.reason, []).append(grade)
    return list(groups.values())


def _answer_key(grade: Grade) -> str:
    return " ".join(re.findall(r"[^\s,;\[\]]+", grade.typed.casefold()))


def _in_common(group: list[Grade]) -> str:
    first = group[0]
    words = []
    if first.typed and all(_answer_key(grade) == _answer_key(first) for grade in group):
        words.append(quote(first.typed))
    changes = [
        change
        for change in first.conventions
        if all(change in grade.conventions for grade in group)
    ]
    if changes:
        words.append(f"right with {listing(changes, 'or with')}")
    elif first.step is not None and all(grade.step == first.step for grade in group):
        words.append(f"first wrong at step {first.step}")
    elif first.reason and all(grade.reason == first.reason for grade in group):
        words.append(first.reason)
    return ", ".join(words) or "no convention explains it"
