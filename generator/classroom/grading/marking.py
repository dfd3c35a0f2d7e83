"""Comparing someone's answers with the right ones."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import islice
from typing import Any, Literal

from generator.classroom.grading.conventions import explaining, in_words
from generator.classroom.grading.meanings import best_reading
from generator.classroom.grading.solved import solved
from generator.classroom.papers.headings import page_labels
from generator.classroom.papers.paper import Paper, Typed, is_remark
from generator.classroom.points import Share, shares
from generator.contract.ask import AnyAsk, Json
from generator.contract.case import AnyCase
from generator.contract.notation import Unreadable
from generator.core.records import NamedTuple
from generator.reading.nodes import Node, Scalar
from generator.spec.sheet import Sheet

Verdict = Literal["right", "wrong", "unreadable", "unanswered", "unchecked"]

# A wrong answer is told of so many other conventions.
_MOST_CONVENTIONS = 3
# A longer answer is not repeated in the report.
_LONGEST_REPEATED = 29


class Grade(NamedTuple):
    """The verdict on one answer. An `unchecked` one is for a person to judge."""

    part: str
    ask: str
    verdict: Verdict
    worth: Fraction  # this ask's share of the points, without its explanation's
    answer: Json  # the right one
    reason: str = ""
    step: int | None = None  # the first wrong one, from 1
    conventions: tuple[str, ...] = ()  # under which a wrong answer would be right
    typed: str = ""  # a wrong answer, if it is short
    line: int | None = None
    credit: Fraction = Fraction(0)  # the part of `worth` that a wrong answer earns, below 1

    @property
    def is_checked(self) -> bool:
        return self.verdict != "unchecked"

    @property
    def is_right(self) -> bool:
        return self.verdict == "right"

    @property
    def earned(self) -> Fraction:
        return self.worth if self.is_right else self.worth * self.credit


class GradedPaper(NamedTuple):
    """A grade for each question. `total` is `possible` and the points in `by_hand` together."""

    paper: Paper
    grades: list[Grade]
    total: Fraction
    by_hand: dict[str, Fraction]  # by part id, the points that a person must give; never 0
    explanations: dict[str, Fraction]  # those of them that are for explanations
    has_points: bool  # if the sheet has none, each ask counts as 1
    labels: dict[str, str]  # by part id, in reading order, as the page has them: `1(a)`

    def as_the_sheet_counts(self) -> GradedPaper:
        """With no points at all, if the sheet has none."""
        if self.has_points:
            return self
        grades = [grade._replace(worth=Fraction(0)) for grade in self.grades]
        return self._replace(grades=grades, total=Fraction(0), by_hand={}, explanations={})

    @property
    def checked(self) -> list[Grade]:
        """The grades that need no person."""
        return [grade for grade in self.grades if grade.is_checked]

    @property
    def earned(self) -> Fraction:
        return Fraction(sum(grade.earned for grade in self.grades))

    @property
    def possible(self) -> Fraction:
        """The most that the checked answers could earn."""
        return _checked_worth(self.grades)

    @property
    def all_right(self) -> bool:
        """Whether nothing is wrong, unreadable or unanswered."""
        return all(grade.is_right for grade in self.checked)


def grade_paper(sheet: Sheet, paper: Paper) -> GradedPaper:
    """Grade every question of a sheet. Raises `SheetError` if solving it passes a limit."""
    grades: list[Grade] = []
    by_hand, explanations = {}, {}
    with sheet.collecting() as mistakes:
        for share in shares(sheet):
            with mistakes.catching(), share.part.solving():
                own = list(_grades(share, paper))
                grades += own
                if left := share.points - _checked_worth(own):
                    by_hand[share.part.id] = left
                if for_explanation := share.for_explanation:
                    explanations[share.part.id] = for_explanation
    total = _checked_worth(grades) + sum(by_hand.values())
    labels = {
        part.id: label.strip().replace(" (", "(") for label, part in page_labels(sheet.problems)
    }
    return GradedPaper(paper, grades, total, by_hand, explanations, bool(sheet.points), labels)


def _checked_worth(grades: list[Grade]) -> Fraction:
    return Fraction(sum(grade.worth for grade in grades if grade.is_checked))


def _grades(share: Share, paper: Paper) -> Iterator[Grade]:
    part = share.part
    for (ask, case), worth in zip(part.questions(), share.worths(), strict=True):
        typed = paper.answers_to(part, ask)
        if _is_on_paper(ask, case, typed):
            yield Grade(part.id, ask.name, "unchecked", worth, answer=None)
            continue
        grade = Grade(part.id, ask.name, "unanswered", worth, solved(ask, case).value)
        if typed:
            grade = _judged(grade._replace(line=typed[0].line), ask, case, typed)
        yield grade if share.partial_credit else grade._replace(credit=Fraction(0))


def _is_on_paper(ask: AnyAsk, case: AnyCase, typed: list[Typed]) -> bool:
    """In place of a drawing there is nothing, or a remark such as "see attached"."""
    if ask.is_drawn:
        return all(isinstance(answer.node, Scalar) for answer in typed)
    return ask.may_be_drawn and all(_is_remark(ask, case, answer.node) for answer in typed)


def _is_remark(ask: AnyAsk, case: AnyCase, node: Node) -> bool:
    if not isinstance(node, Scalar) or not is_remark(node):
        return False
    if not re.search(r"\d", node.text):
        return True
    try:
        solved(ask, case).form.read(node)
    except Unreadable:
        return True
    return False


def _judged(grade: Grade, ask: AnyAsk, case: AnyCase, typed: list[Typed]) -> Grade:
    """A question's grade, with the verdict on what was typed for it."""
    try:
        node, theirs = best_reading(ask, case, typed)
    except Unreadable as error:
        return grade._replace(verdict="unreadable", reason=str(error))
    right = solved(ask, case).right
    if ask.accepts(case, theirs, right):
        return grade._replace(verdict="right")
    reason, step = _diagnosis(ask, case, theirs, right)
    changes = islice(explaining(ask, case, node), _MOST_CONVENTIONS)
    return grade._replace(
        verdict="wrong",
        reason=reason,
        step=step,
        conventions=tuple(map(in_words, changes)),
        typed=_short_text(node),
        credit=ask.credit(case, theirs, right),
    )


def _diagnosis(ask: AnyAsk, case: AnyCase, theirs: Any, right: Any) -> tuple[str, int | None]:
    """Why an answer is wrong, and at which step, from 1."""
    index = solved(ask, case).form.first_wrong_step(theirs, right)
    if index is None:
        return ask.fault(case, theirs, right) or _set_fault(theirs, right), None
    step = index + 1
    return f"step {step}: {_step_fault(ask, case, index, theirs, right)}", step


def _step_fault(
    ask: AnyAsk, case: AnyCase, index: int, theirs: Sequence[Any], right: Sequence[Any]
) -> str:
    if index == len(theirs):
        return "you stop here, but there is more"
    if index == len(right):
        return "you go on, but the answer has ended"
    return ask.step_fault(case, index, theirs[index])


def _set_fault(theirs: object, right: object) -> str:
    """What can be said of any wrong set. Of another answer, nothing."""
    if not isinstance(theirs, frozenset) or not isinstance(right, frozenset):
        return ""
    if theirs - right:
        return "something of yours does not belong"
    return "something is missing"


def _short_text(node: Node) -> str:
    """An answer as it was typed, or nothing unless that is one short line."""
    if isinstance(node, Scalar) and len(node.text) <= _LONGEST_REPEATED and "\n" not in node.text:
        return node.text
    return ""
