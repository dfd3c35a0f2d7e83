"""Comparing someone's answers with the right ones."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice
from typing import Literal

from generator.answers.shape import Json, Judgement
from generator.answers.unreadable import Unreadable
from generator.classroom.grading.conventions import explaining, in_words
from generator.classroom.grading.solved import Answered, one_answer, solved, why_unreadable
from generator.classroom.papers.paper import Paper, stands_for_a_drawing
from generator.contract.case import AnyCase
from generator.core.records import NamedTuple
from generator.spec.labels import short_labels
from generator.spec.points import Share, shares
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
    given: Fraction | None = None  # the points that a person gave, in place of that credit

    @property
    def is_checked(self) -> bool:
        return self.verdict != "unchecked"

    @property
    def is_right(self) -> bool:
        return self.verdict == "right"

    @property
    def earned(self) -> Fraction:
        if self.given is not None:
            return self.given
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
    labels = short_labels(sheet.problems)
    return GradedPaper(paper, grades, total, by_hand, explanations, bool(sheet.points), labels)


def _checked_worth(grades: list[Grade]) -> Fraction:
    return Fraction(sum(grade.worth for grade in grades if grade.is_checked))


def _grades(share: Share, paper: Paper) -> Iterator[Grade]:
    part = share.part
    for (ask, case), worth in zip(part.questions(), share.worths(), strict=True):
        typed = paper.answers_to(part, ask)
        if ask.drawn != "never" and all(stands_for_a_drawing(ask, each) for each in typed):
            yield Grade(part.id, ask.name, "unchecked", worth, answer=None)
            continue
        grade = Grade(part.id, ask.name, "unanswered", worth, solved(ask, case).value)
        if typed:
            grade = grade._replace(line=typed[0].place.line)
            try:
                grade = _judged(grade, one_answer(part, ask, case, typed), case, typed[0].doubt)
            except Unreadable as error:
                reason = f"line {grade.line}: {why_unreadable(error, ask, case, typed[0])}"
                grade = grade._replace(verdict="unreadable", reason=reason)
        yield grade if share.partial_credit else grade._replace(credit=Fraction(0))


def _judged(grade: Grade, answer: Answered, case: AnyCase, doubt: str) -> Grade:
    """A grade with the verdict on its answer. One that may not be whole is not called wrong."""
    judged = answer.judged_on(case)
    if judged.is_right:
        return grade._replace(verdict="right")
    if doubt:
        raise Unreadable(doubt)
    text = answer.typed.text
    is_short = len(text) <= _LONGEST_REPEATED and "\n" not in text
    changes = islice(explaining(answer, case), 0 if judged.is_slip else _MOST_CONVENTIONS)
    first_step = solved(answer.ask, case).shape.first_step
    return grade._replace(
        verdict="wrong",
        reason=_reason(answer, case, judged),
        step=None if judged.step is None else judged.step + first_step,
        conventions=tuple(map(in_words, changes)),
        typed=text if is_short else "",
        credit=judged.credit,
    )


def _reason(answer: Answered, case: AnyCase, judged: Judgement) -> str:
    """Why an answer is wrong: in the ask's words if it has any, and else in the shape's."""
    ask, question = answer.ask, solved(answer.ask, case)
    if judged.step is None:
        theirs = question.meaning(answer.typed, answer.wording)
        return ask.fault(case, theirs, question.right) or judged.reason
    own = "" if judged.item is None else ask.step_fault(case, judged.step, judged.item)
    step = question.shape.step_name(judged.step + question.shape.first_step)
    return f"{step}: {own or judged.reason or 'that does not come next'}"
