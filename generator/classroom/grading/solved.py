"""A question's right answer, worked out once however many papers are marked."""

from __future__ import annotations

from functools import cached_property
from typing import Any

from generator.answers.leads import OwnWords
from generator.answers.reader import read
from generator.answers.shape import Json, Judgement, Shape
from generator.answers.tokens import tokens_of
from generator.answers.unreadable import Unreadable, attempt
from generator.answers.verdicts import Verdict
from generator.classroom.papers.paper import Typed
from generator.contract.ask import AnyAsk
from generator.contract.case import AnyCase
from generator.core.records import NamedTuple
from generator.core.words import plain
from generator.spec.sheet import Part


class Solved:
    """One ask put to one case."""

    def __init__(self, ask: AnyAsk, case: AnyCase) -> None:
        self.ask = ask
        self.case = case
        self.readings: dict[tuple[str, str], Any] = {}
        self.words: dict[str, OwnWords] = {}

    @cached_property
    def needs(self) -> str:
        return self.ask.needs(self.case)

    @cached_property
    def value(self) -> Json:
        return self.ask.value(self.case)

    @cached_property
    def shape(self) -> Shape[Any]:
        return self.ask.shape(self.case)

    @cached_property
    def right(self) -> Any:
        """The value as the shape has it."""
        return self.shape.of(self.value)

    def read(self, text: str, wording: str) -> Any:
        """What an answer means, under the author's `wording` of the question. Raises `Unreadable`.

        A class often repeats an answer, so each is read only once.
        """
        if wording not in self.words:
            names = (self.ask.name, *self.ask.spellings, self.shape.words)
            self.words[wording] = OwnWords(
                names, (wording, plain(str(self.ask.question(self.case))))
            )
        if (text, wording) not in self.readings:
            self.readings[text, wording] = read(self.shape, text, self.words[wording])
        return self.readings[text, wording]

    def meaning(self, typed: Typed, wording: str) -> Any:
        """As `read`, unless it was entered on the answer page."""
        if typed.is_entered:
            return self.shape.of_filling(typed.filling)
        return self.read(typed.text, wording)

    def judge(self, theirs: Any) -> Judgement:
        """That of an answer's meaning. Raises `Unreadable`."""
        return self.ask.judge(self.case, theirs, self.right)


class Answered(NamedTuple):
    """An ask, what was typed for it, and the author's wording of it, if any."""

    ask: AnyAsk
    typed: Typed
    wording: str

    def judged_on(self, case: AnyCase) -> Judgement:
        question = solved(self.ask, case)
        return question.judge(question.meaning(self.typed, self.wording))


def solved(ask: AnyAsk, case: AnyCase) -> Solved:
    """The same one each time, until the case forgets."""
    return case.remember(ask, lambda: Solved(ask, case))


def one_answer(part: Part, ask: AnyAsk, case: AnyCase, typed: list[Typed]) -> Answered:
    """A question may be answered twice, if both mean the same. Raises `Unreadable`."""
    question, wording = solved(ask, case), plain(str(part.prose("text") or ""))
    first, *others = typed
    if first.is_bare and not _names_its_question(question, first.text, wording):
        raise Unreadable(f"it does not say which question it answers; put `{ask.name}:` before it")
    meaning = question.meaning(first, wording)
    for other in others:
        if attempt(lambda each: question.meaning(each, wording), other) != [meaning]:
            raise Unreadable(f"line {other.place.line} gives another answer")
    return Answered(ask, first, wording)


def _names_its_question(question: Solved, text: str, wording: str) -> bool:
    shape = question.shape
    is_named = isinstance(shape, Verdict) and shape.names_its_question(tokens_of(text))
    return is_named and bool(attempt(lambda typed: question.read(typed, wording), text))


def why_unreadable(error: Unreadable, ask: AnyAsk, case: AnyCase, typed: Typed) -> str:
    """With the form that is expected, unless the answer page's boxes gave it its form."""
    if typed.is_entered:
        return str(error) or "a box is empty or malformed"
    return "; ".join(filter(None, [str(error), f"expected {solved(ask, case).shape.hint}"]))
