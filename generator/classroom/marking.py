"""Comparing someone's answers with the right ones, and sharing out the points."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice
from typing import Any, Literal, NamedTuple

from generator.classroom.answers_file import Paper, Typed
from generator.classroom.conventions import in_words, reproducing
from generator.classroom.data import to_node
from generator.reading.source import Scalar
from generator.spec.sheet import Part, Sheet
from generator.topic.ask import AnyAsk, Json
from generator.topic.case import AnyCase
from generator.topic.notation import Unreadable

Verdict = Literal["right", "wrong", "unreadable", "unanswered", "unchecked"]
CHECKED: tuple[Verdict, ...] = ("right", "wrong", "unreadable", "unanswered")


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
    line: int | None = None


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
        points = (
            spare / (len(unset) + own)
            if any(part is other for other in unset)
            else Fraction(part.points or 0)
        )
        left = max(Fraction(0), points - sum(child.points or 0 for child in part.parts))
        takers = bool(part.asks) + sum(
            child.points is None and _wants_answer(child) for child in part.parts
        )
        yield part, left / takers if part.asks else Fraction(0)
        yield from _shares(part.parts, left, bool(part.asks))


def _wants_answer(part: Part) -> bool:
    return any(below.asks or below.keys.answer for below in part.walk())


def _diagnose(ask: AnyAsk, case: AnyCase, theirs: Any, right: Any) -> tuple[str, int | None]:
    """Why an answer is wrong, and at which step."""
    index = ask.form(case).first_wrong_step(theirs, right)
    if index is not None:
        if index == len(theirs):
            fault = "you stop here, but there is more"
        elif index == len(right):
            fault = "you go on, but the answer has ended"
        else:
            fault = ask.step_fault(case, index, theirs[index])
        return f"step {index + 1}: {fault}", index + 1
    reason = ask.fault(case, theirs, right)
    if not reason and isinstance(theirs, frozenset) and isinstance(right, frozenset):
        extra = len(theirs - right)
        reason = "something of yours does not belong" if extra else "something is missing"
    return reason, None


def read_answer(ask: AnyAsk, case: AnyCase, typed: list[Typed]) -> Any:
    """What someone's answer means. Raises `Unreadable`, with a message that has its line and the expected form."""
    try:
        if typed[0].fault:
            raise Unreadable(typed[0].fault)
        first, *others = (ask.form(case).read(answer.node) for answer in typed)
        if any(other != first for other in others):
            raise Unreadable(f"line {typed[-1].line} gives another answer")
    except Unreadable as error:
        expected = ask.example
        raise Unreadable(
            f"line {typed[0].line}: {error}{'; ' if str(error) else ''}expected {expected}"
        ) from None
    return first


def _mark(part: Part, ask: AnyAsk, case: AnyCase, worth: Fraction, typed: list[Typed]) -> Mark:
    if ask.is_drawn and all(
        isinstance(answer.node, Scalar) for answer in typed
    ):  # such as "see attached"
        return Mark(part.id, ask.name, "unchecked", worth, None)
    mark = Mark(part.id, ask.name, "unanswered", worth, ask.value(case))
    if not typed:
        return mark
    node, mark = typed[0].node, mark._replace(line=typed[0].line)
    try:
        theirs = read_answer(ask, case, typed)
    except Unreadable as error:
        return mark._replace(verdict="unreadable", reason=str(error))
    right = ask.form(case).read(to_node(mark.answer))
    if ask.accepts(case, theirs, right):
        return mark._replace(verdict="right")
    reason, step = _diagnose(ask, case, theirs, right)
    conventions = tuple(map(in_words, islice(reproducing(case, [(ask, node)], 2), 3)))
    text = (
        node.text
        if isinstance(node, Scalar) and len(node.text) < 30 and "\n" not in node.text
        else ""
    )
    return mark._replace(
        verdict="wrong", reason=reason, step=step, conventions=conventions, typed=text
    )


def mark_paper(sheet: Sheet, paper: Paper) -> Marks:
    marks = []
    with sheet.collecting() as mistakes:
        for part, points in _shares(sheet.problems, Fraction(0)):
            with mistakes.catching(), part.solving():
                for ask, case in part.questions():
                    typed = paper.answers.get((part.id, ask.name), [])
                    marks.append(_mark(part, ask, case, points / len(part.asks), typed))
    return Marks(marks, Fraction(sheet.points or 0))
