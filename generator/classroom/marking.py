"""Comparing someone's answers with the right ones, and sharing out the points."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice
from typing import Any, Literal, NamedTuple

from generator.classroom.answers_file import Answers, is_drawn
from generator.classroom.conventions import in_words, reproducing
from generator.classroom.data import to_node
from generator.core.source import Node, Scalar
from generator.core.words import agree, count
from generator.questions.base import Ask, Case, Json
from generator.spec.sheet import Part, Sheet

Verdict = Literal["right", "wrong", "unanswered", "unchecked"]


class Mark(NamedTuple):
    """`step` is the first wrong one, from 1. `worth` is this ask's share of the points."""

    part: str
    ask: str
    verdict: Verdict
    worth: Fraction
    answer: Json
    reason: str = ""
    step: int | None = None
    conventions: tuple[str, ...] = ()
    typed: str = ""


class Marks(NamedTuple):
    marks: list[Mark]
    total: Fraction  # of the sheet, with what only a person can mark

    def worth(self, *verdicts: Verdict) -> Fraction:
        return sum((mark.worth for mark in self.marks if mark.verdict in verdicts), Fraction(0))

    @property
    def all_right(self) -> bool:
        return all(mark.verdict in ("right", "unchecked") for mark in self.marks)


def _shares(parts: list[Part], spare: Fraction, own: int = 0) -> Iterator[tuple[Part, Fraction]]:
    """Each part with the points for its own asks. Parts without points share equally what their parent has spare."""
    unset = [part for part in parts if part.points is None and _wants_answer(part)]
    for part in parts:
        points = spare / (len(unset) + own) if any(part is other for other in unset) else Fraction(part.points or 0)
        left = max(Fraction(0), points - sum(child.points or 0 for child in part.parts))
        takers = bool(part.asks) + sum(child.points is None and _wants_answer(child) for child in part.parts)
        yield part, left / takers if part.asks else Fraction(0)
        yield from _shares(part.parts, left, bool(part.asks))


def _wants_answer(part: Part) -> bool:
    return any(below.asks or below.keys.answer for below in part.walk())


def _diagnose(ask: Ask[Any], case: Case, theirs: Any, right: Any) -> tuple[str, int | None]:
    if ask.sequence and theirs is not None and right is not None:
        step = next((i for i, (a, b) in enumerate(zip(theirs, right, strict=False)) if a != b), None)
        if step is not None:
            return f"step {step + 1}: {ask.step_fault(case, step, theirs[step])}", step + 1
        step = min(len(theirs), len(right)) + 1
        fault = (
            "you stop here, but there is more" if len(theirs) < len(right) else "you go on, but the answer has ended"
        )
        return f"step {step}: {fault}", step
    reason = ask.fault(case, theirs, right)
    if not reason and isinstance(theirs, frozenset) and isinstance(right, frozenset):
        extra = len(theirs - right)
        reason = (
            f"{count(extra, 'item')} of yours {agree(extra, 'does', 'do')} not belong"
            if extra
            else "something is missing"
        )
    return reason, None


def _mark(part: Part, ask: Ask[Any], case: Case, worth: Fraction, node: Node | None) -> Mark:
    if node is None and is_drawn(ask):
        return Mark(part.id, ask.name, "unchecked", worth, None)
    mark = Mark(part.id, ask.name, "unanswered", worth, ask.value(case))
    if node is None:
        return mark
    form = ask.form(case)
    theirs, right = form.read(node), form.read(to_node(mark.answer))
    if ask.accepts(case, theirs, right):
        return mark._replace(verdict="right")
    reason, step = _diagnose(ask, case, theirs, right)
    conventions = tuple(map(in_words, islice(reproducing(case, [(ask, node)], 2), 3)))
    typed = node.text if isinstance(node, Scalar) else ""
    return mark._replace(verdict="wrong", reason=reason, step=step, conventions=conventions, typed=typed)


def mark_answers(sheet: Sheet, answers: Answers) -> Marks:
    marks = []
    with sheet.collecting() as mistakes:
        for part, points in _shares(sheet.problems, Fraction(0)):
            with mistakes.catching(), part.solving():
                for ask, case in part.questions():
                    marks.append(_mark(part, ask, case, points / len(part.asks), answers.get((part.id, ask.name))))
    return Marks(marks, Fraction(sheet.points or 0))
