"""The ask `correct`, whose answer the author states: a choice, true or false, or a short one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from string import ascii_uppercase
from typing import Any

from generator.answers.numbers import OneNumber
from generator.answers.shape import Json, Judgement, Shape
from generator.answers.texts import SHORT_BOX, Options, ShortText, loosely
from generator.answers.tokens import tokens_of
from generator.answers.verdicts import Verdict
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import AnyCase, Case, Convention, Difficulty
from generator.contract.instance import Instance
from generator.contract.marks import Placed
from generator.contract.method import Method
from generator.contract.working import Answer, Steps
from generator.core.limits import Limits
from generator.core.numbers import Number, to_json
from generator.core.words import BOLD, END_BOLD, plain, strong
from generator.document.blocks import Block, Choices
from generator.document.inputs import Input
from generator.document.prose import Prose, sentence


class _NoInstance(Instance):
    name = ""

    def describe(self) -> Iterator[Block]:
        return iter(())


# What `correct` is put to in a part that has no `given`.
NO_CASE: AnyCase = Case(_NoInstance({}), Method({}), Limits())


def spellings_of(text: Prose) -> list[str]:
    """As the sheet types it, as a terminal shows it, and as the page prints it."""
    shown = plain(str(text))
    return [text.source, shown, shown.replace("`", "")]


def letters_for(options: Sequence[Prose]) -> str:
    """A, B and so on. There are none if an option, such as a node, is itself such a letter."""
    letters = ascii_uppercase[: len(options)]
    texts = {loosely(tokens_of(each)) for option in options for each in spellings_of(option)}
    return "" if texts & set(letters.lower()) else letters


def options_shape(options: Sequence[Prose]) -> Options:
    return Options([spellings_of(option) for option in options], letters_for(options), options)


class _StatedNumber(OneNumber):
    def input(self) -> Input:
        """That of words too, or it would tell that the answer is a number."""
        return SHORT_BOX


class Correct(Ask[AnyCase]):
    """It has no use for a case, and the part's `text` is its question."""

    name = "correct"
    spellings = ("answer", "choice")
    same_in_variants = True

    def question(self, case: AnyCase) -> str:
        return ""

    def conventions(self, case: AnyCase) -> list[Convention]:
        return []

    def difficulty(self, case: AnyCase) -> Difficulty:
        return Difficulty()


class MultipleChoice(Correct):
    """`right` has positions among the options. With `as_list`, the JSON is a list even of one."""

    def __init__(self, options: Sequence[Prose], right: frozenset[int], as_list: bool) -> None:
        self.options = tuple(options)
        self.right = right
        self.as_list = as_list
        self.letters = letters_for(options)
        labels = [f"{letter}." for letter in self.letters] or [""] * len(options)
        self.unticked = Choices(tuple(labels), self.options)

    def value(self, case: AnyCase) -> Json:
        texts = [self.options[position].source for position in sorted(self.right)]
        return texts if self.as_list else texts[0]

    def explain(self, case: AnyCase, figure: Placed) -> Steps:
        yield self.unticked._replace(ticked=self.right)
        if not self.right:
            yield Answer(f"{strong('None')} of these.")

    def shape(self, case: AnyCase) -> Options:
        return options_shape(self.options)

    def room(self, case: AnyCase) -> RoomNeeded:
        return RoomNeeded("line", blank=self.unticked)

    def fault(self, case: AnyCase, theirs: Any, right: Any) -> str:
        """To say that one is missing would give away that the others are right."""
        if not self.as_list and len(theirs) == 1:
            return "another choice is right"
        return "a choice is missing, or one of yours does not belong"


class TrueOrFalse(Correct):
    """`words` are those beside the two boxes."""

    def __init__(self, right: bool, words: tuple[str, str]) -> None:
        self.right = right
        self.words = words
        self.unticked = Choices(("", ""), words)

    def value(self, case: AnyCase) -> Json:
        return self.right

    def explain(self, case: AnyCase, figure: Placed) -> Steps:
        yield self.unticked._replace(ticked=frozenset([0 if self.right else 1]))

    def shape(self, case: AnyCase) -> Verdict:
        return Verdict("correct", buttons=self.words)

    def room(self, case: AnyCase) -> RoomNeeded:
        return RoomNeeded("line", blank=self.unticked)


class ShortAnswer(Correct):
    """A few words, or a number, which the key prints as it was typed."""

    def __init__(self, text: Prose, number: Number | None) -> None:
        self.text = text
        self.number = number

    def value(self, case: AnyCase) -> Json:
        return self.text.source if self.number is None else to_json(self.number)

    def explain(self, case: AnyCase, figure: Placed) -> Steps:
        yield Answer(sentence(BOLD, self.text, END_BOLD))

    def shape(self, case: AnyCase) -> Shape[Any]:
        return ShortText() if self.number is None else _StatedNumber()

    def judge(self, case: AnyCase, theirs: Any, right: Any) -> Judgement:
        """A text with maths may be typed as the sheet has it, or as the page prints it."""
        shape = self.shape(case)
        spellings = map(shape.of, spellings_of(self.text)) if self.number is None else [right]
        return shape.compare(theirs, next((each for each in spellings if each == theirs), right))
