"""What every shape does."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Sequence
from copy import copy
from fractions import Fraction
from typing import Any, Generic, TypeVar, cast

from generator.answers.leads import OwnWords
from generator.answers.remarks import (
    endings,
    refuse_amendment,
    refuse_denial,
    refuse_hedges,
    remarks_in,
)
from generator.answers.tokens import BLANK_LINE, LINE_ENDS, Tokens, tokens_of
from generator.answers.unreadable import Doubtful, Unreadable
from generator.core.records import NamedTuple
from generator.core.words import quote
from generator.document.blocks import Table
from generator.document.inputs import Filling, Input, TextBox

Json = Any
T = TypeVar("T")
S = TypeVar("S", bound="Shape[Any]")


class Judgement(NamedTuple):
    """How an answer compares with the right one.

    `credit` is the share of the points, and is 1 only if it is right. `step` is the index at which
    a sequence first goes astray, and `item` what it has there, if both have one. An answer that
    `is_close` is off only in its last digits. One that `is_slip` is put down to no convention.
    """

    credit: Fraction
    reason: str = ""
    step: int | None = None
    item: Any = None
    is_close: bool = False
    is_slip: bool = False

    @property
    def is_right(self) -> bool:
        return self.credit == 1


RIGHT = Judgement(Fraction(1), is_close=True)
WRONG = Judgement(Fraction(0))


def right_if(holds: bool) -> Judgement:
    return RIGHT if holds else WRONG


def wrong_because(reason: str) -> Judgement:
    """Right if there is no reason."""
    return WRONG._replace(reason=reason) if reason else RIGHT


def fault_in(part: str, place: str, judged: Judgement) -> Judgement:
    """With a reason that names the wrong `part`, or only its `place` if it names a smaller one."""
    if judged.reason.startswith(("your ", "you gave ", "for ", "in ")):
        return judged._replace(reason=f"{place}, {judged.reason}")
    fault = f"your {part} is wrong"
    return judged._replace(reason=f"{fault}: {judged.reason}" if judged.reason else fault)


class Samples(NamedTuple):
    """Typed answers to one question, for tests."""

    right: str
    wrong: list[str]
    unreadable: list[str]


class Shape(ABC, Generic[T]):
    """A type of answer. `T` is what an answer means however it was written, and is hashable.

    A shape is made from the question alone, so that reading cannot depend on the right answer.
    """

    # How one is typed, with capitals for what is to be filled in.
    form = "..."
    # What one is called in a list on a screen.
    noun = "item"
    # What an answer may call itself, besides its ask's name.
    words = ""
    # Whether it may be typed as a grid in which `#` is a wall.
    has_walls = False
    # Of a list: the opening brackets that hold one of its items, and never the whole.
    item_brackets: tuple[str, ...] = ("(",)
    # Whether it takes the room of a list, and not just a line.
    is_list = False
    # The number of its first step, if it has steps.
    first_step = 1

    @abstractmethod
    def parse(self, tokens: Tokens) -> T:
        """What all these tokens mean, with no lead and no remark. Raises `Unreadable`."""

    @abstractmethod
    def mentions(self, tokens: Tokens) -> bool:
        """Whether any of these could be part of a value, so that they are no mere remark."""

    @abstractmethod
    def write(self, value: T) -> str:
        """A text that reads as this value."""

    def as_printed(self, value: T) -> str:
        """As a key has it."""
        return self.write(value)

    @abstractmethod
    def others(self, value: T) -> Iterator[T]:
        """Some values that are one slip away from this one."""

    def called(self: S, words: str) -> S:
        """The same shape, with more words by which an answer may call itself."""
        renamed = copy(self)
        renamed.words = f"{self.words} {words}"
        return renamed

    def step_name(self, number: int) -> str:
        """What feedback calls the step at which an answer goes astray."""
        return f"step {number}"

    def numbered_from(self: S, first_step: int) -> S:
        renumbered = copy(self)
        renumbered.first_step = first_step
        return renumbered

    @property
    def hint(self) -> str:
        """How to type an answer, in a phrase that can follow "expected"."""
        return self.form

    def blank(self) -> Table | None:
        """A table to write an answer in, for a worksheet."""
        return None

    def input(self) -> Input:
        """What a student fills in on a screen. A lone box of text is read as any typed answer."""
        return TextBox(self.hint, has_lines=True)

    def input_in_a_list(self) -> Input:
        """One that holds the same, and takes less height."""
        return self.input()

    def of_filling(self, filling: Filling) -> T:
        """The meaning of what the input holds. Raises `Unreadable`."""
        if not isinstance(filling, str):
            raise Unreadable
        return self.of(filling)

    def filling(self, value: T) -> Filling:
        """What the input holds when it means this value."""
        return self.write(value)

    def of(self, data: Json) -> T:
        """The meaning of an answer as `solve --json` prints it. Raises `Unreadable`."""
        return self.parse(tokens_of(data)) if isinstance(data, str) else self.of_data(data)

    def of_typed(self, data: Json) -> T:
        """As `of`, for a whole typed answer, which may be JSON only by chance."""
        return self.of(data)

    def of_data(self, data: Json) -> T:
        """As `of`, for what is no text."""
        if type(data) is not int:
            raise Unreadable
        return self.parse(tokens_of(str(data)))

    def compare(self, theirs: T, right: T) -> Judgement:
        return right_if(theirs == right)

    def is_nothing(self, value: T) -> bool:
        """Whether it says that there is none, so that a `no` in a remark does not deny it."""
        return not value

    def is_given(self, right: T) -> bool:
        """Whether the question itself tells this value, which then earns nothing as a step."""
        return False

    def parse_several(self, tokens: Tokens, joiners: Collection[str]) -> list[T]:
        """Those of a list. Short items are parted by `joiners`, and others by lines or brackets."""
        return [self.parse(piece) for piece in apart(tokens)]

    def read(self, tokens: Tokens, words: OwnWords) -> T:
        """What a whole answer means, which may have a lead and remarks."""
        try:
            return self._read_core(tokens, words)
        except Unreadable:
            rest, asides, reasons = remarks_in(tokens, self.mentions)
            if not asides and not reasons:
                raise
        value = self._read_core(rest, words)
        for aside in asides:
            refuse_hedges(aside)
            if not self.is_nothing(value):
                refuse_amendment(aside)
        for reason in reasons:
            refuse_hedges(reason)
            if not self.is_nothing(value):
                refuse_denial(reason, words)
            self._refuse_other_value(reason, value, words)
        return value

    def _read_core(self, tokens: Tokens, words: OwnWords) -> T:
        return self.read_first(words.cores(tokens, self.mentions))

    def read_first(self, cores: Iterable[Tokens]) -> T:
        """A refusal speaks of the last, which is the shortest, since a lead is not at fault."""
        fault = Unreadable()
        for core in cores:
            try:
                return self.parse(core)
            except Doubtful:
                raise
            except Unreadable as error:
                fault = error
        raise fault

    def _refuse_other_value(self, reason: Tokens, value: T, words: OwnWords) -> None:
        for ending in endings(reason):
            try:
                other = self._read_core(ending, words)
            except Unreadable:
                continue
            if not self.compare(value, other).is_right and not self.compare(other, value).is_right:
                raise Doubtful(f"{quote(ending.source)} offers another answer")

    def samples(self, right: T) -> Samples:
        typed = self.write(right)
        others = (each for each in self.others(right) if not self.compare(each, right).is_right)
        wrong = list(map(self.write, others))
        hedged = [f"{typed} (or maybe {other})" for other in wrong[:2]]
        return Samples(typed, wrong, [f"anything but {typed}", f"{typed} (not really)", *hedged])


class Wrapper(Shape[T]):
    """Another `shape`, with more ways to type it."""

    def __init__(self, shape: Shape[Any]) -> None:
        self.shape = shape
        self.form, self.words, self.has_walls = shape.form, shape.words, shape.has_walls
        self.first_step = shape.first_step

    @property
    def hint(self) -> str:
        return self.shape.hint

    def of(self, data: Json) -> T:
        return cast(T, self.shape.of(data))

    def input(self) -> Input:
        return self.shape.input()

    def of_filling(self, filling: Filling) -> T:
        return cast(T, self.shape.of_filling(filling))

    def filling(self, value: T) -> Filling:
        return self.shape.filling(value)

    def mentions(self, tokens: Tokens) -> bool:
        return self.shape.mentions(tokens)

    def compare(self, theirs: T, right: T) -> Judgement:
        return self.shape.compare(theirs, right)

    def write(self, value: T) -> str:
        return self.shape.write(value)

    def others(self, value: T) -> Iterator[T]:
        return self.shape.others(value)


def just_one(found: Sequence[T], noun: str) -> T:
    if len(found) != 1:
        raise Unreadable(f"it has several {noun}s where one belongs")
    return found[0]


def apart(tokens: Tokens) -> list[Tokens]:
    """What blank lines set apart, or else lines, semicolons or brackets."""
    for separators in ((BLANK_LINE,), LINE_ENDS, (";",)):
        found = tokens.pieces(separators)
        if len(found) > 1:
            return found
    return tokens.groups((",", "→", "and", "then", ";")) or tokens.pieces((";",))


def as_list(data: Json) -> list[Json]:
    if not isinstance(data, list):
        raise Unreadable
    return data


def as_record(data: Json, *fields: str) -> dict[str, Json]:
    """A mapping that has no key but these."""
    if not isinstance(data, dict) or not data.keys() <= set(fields):
        raise Unreadable
    return data


def all_filled(filling: Filling, *keys: str) -> list[Filling]:
    """What some fields hold, in this order."""
    record = as_record(filling, *keys)
    if len(record) < len(keys):
        raise Unreadable("one of its boxes is empty")
    return [record[key] for key in keys]
