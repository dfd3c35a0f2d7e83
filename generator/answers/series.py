"""The shapes of a series: a list or a table for each step."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from itertools import takewhile
from typing import Any, TypeVar

from generator.answers.labels import Key, labelled_in
from generator.answers.lists import IN_ORDER, InOrder, UpdateList
from generator.answers.nothing import says_nothing
from generator.answers.shape import Judgement, Shape, Wrapper, apart, as_list
from generator.answers.steps import TitledSteps, refuse_disorder, title_at, titled_steps
from generator.answers.tables import ByName
from generator.answers.tokens import (
    BRACKETS,
    LINE_END,
    LINE_ENDS,
    SEPARATORS,
    Tokens,
    token,
)
from generator.answers.unreadable import Doubtful, Unreadable, first_fitting
from generator.core.words import quote
from generator.document.inputs import Filling, Input, with_slots_optional

T = TypeVar("T", bound=Hashable)

_IN_A_ROW = (*IN_ORDER, "|")
_AS_BEFORE = (
    "no change", "no changes", "no update", "unchanged", "same", "the same", "same as before",
)  # fmt: skip


class Series(InOrder[T]):
    """An `item` for each step. It may begin with the `start`, which the question gives.

    `length` is the number of steps, if the question fixes it. If the right answer `lists_start`,
    an answer may instead leave that out.
    """

    # Whether a step may take several lines, each under its title.
    may_repeat = False

    def __init__(
        self,
        item: Shape[T],
        titles: str = "",
        length: int | None = None,
        start: T | None = None,
        lists_start: bool = False,
        steps: Sequence[str] = (),
        guide: str = "",
    ) -> None:
        super().__init__(item, titles=titles, length=length, steps=steps, guide=guide)
        self.start = start
        self.lists_start = lists_start
        self.has_walls = item.has_walls
        self.table: ByName[Any] | None = item if isinstance(item, ByName) else None

    @property
    def hint(self) -> str:
        noun = (self.titles or "step").split()[0]
        each = self.table.hint if self.table else self.item.form
        first = f"`{noun} {0 if self.lists_start else self.first_step}:`"
        return f"a numbered line for each {noun}, from {first} on, with {each}"

    def parse(self, tokens: Tokens) -> tuple[T, ...]:
        if says_nothing(tokens):
            return ()
        return first_fitting([self._numbered, self._by_key, self._unnumbered], tokens)

    def _numbered(self, tokens: Tokens) -> tuple[T, ...]:
        numbers, steps = self.titled(tokens)
        return self._from_first_step(numbers[0], self._steps(steps, are_numbered=True))

    def _from_first_step(self, first: float, found: tuple[Any, ...]) -> tuple[T, ...]:
        """A step 0 that is one too many is the start. One that is asked for may be missing."""
        if not self.first_step:
            if first and len(found) == self.length:
                raise Doubtful("its steps are numbered from 1; number them from 0")
            missing: Any = frozenset()
            return (missing, *found) if first else found
        if not first and self.length and self.start is not None and not self._is_start(found[0]):
            raise Doubtful("its step 0 is not the start; number the steps from 1")
        return found[1:] if not first and len(found) - 1 == self.length else found

    def _is_start(self, step: T) -> bool:
        return self.start is not None and self.item.compare(step, self.start).is_right

    def _steps(self, steps: list[Tokens], are_numbered: bool) -> tuple[T, ...]:
        if not all(steps):
            raise Unreadable("a step has nothing after its title")
        if self.table and not are_numbered and any(map(self._has_number, steps)):
            raise Unreadable("its steps are not numbered in order from 1")
        filled = [step for step in steps if not says_nothing(step)]
        if self.table and len(set(map(self.table.has_names, filled))) > 1:
            raise Unreadable("some of its steps have names, and others have none")
        return tuple(map(self.item.parse, steps))

    def _has_number(self, step: Tokens) -> bool:
        assert self.table
        title = title_at(step, 0, self.titles.split())
        return bool(title and not title.is_bare) or self.table.labels.step_at(step, 0) is not None

    def titled(self, tokens: Tokens, may_skip: bool = False) -> TitledSteps:
        notations = [
            lambda typed: titled_steps(typed, self.titles.split(), may_skip, self.may_repeat),
            lambda typed: self._by_index(typed, may_skip),
            self._under_heading,
        ]
        return first_fitting(notations, tokens)

    def _by_index(self, tokens: Tokens, may_skip: bool) -> TitledSteps:
        """`V1(a) = 1, V1(b) = 7, V2(a) = 2.5`: the labels say which step they are about."""
        if not self.table or self.table.labels.step_at(tokens, 0) is None:
            raise Unreadable
        numbers: list[float] = []
        starts = []
        for index in tokens.outermost():
            if not index or tokens[index - 1].word in (*SEPARATORS, "and"):
                number = self.table.labels.step_at(tokens, index)
                if number is not None and [number] != numbers[-1:]:
                    numbers.append(number)
                    starts.append(index)
        refuse_disorder(numbers, may_skip)
        steps = tokens.starting_at(starts)
        return TitledSteps(numbers, [step.trimmed((*SEPARATORS, "and")) for step in steps])

    def _under_heading(self, tokens: Tokens) -> TitledSteps:
        """A first line that names the columns holds for every step."""
        heading, *rows = tokens.pieces(LINE_ENDS) or [tokens]
        if not self.table or not rows:
            raise Unreadable
        if heading.word(0) in ("step", *self.titles.split()) and not heading.has(("|",)):
            rows = list(map(_with_colon, rows))
        lines = Tokens(each for row in rows for each in (*row, token(LINE_END)))
        numbers, steps = titled_steps(lines, self.titles.split())
        return TitledSteps(numbers, [Tokens([*heading, token(LINE_END), *step]) for step in steps])

    def _by_key(self, tokens: Tokens) -> tuple[T, ...]:
        """A line for each name, with its values in all the steps."""
        if not self.table:
            raise Unreadable
        heading, *rows = tokens.pieces(LINE_ENDS) or [tokens]
        numbers = self._column_numbers(heading) if rows else []
        if numbers:
            tokens = tokens[len(heading) :].trimmed()
        keys, lines = zip(*labelled_in(tokens, self.table.labels), strict=True)
        runs = [self.table.value.parse_several(each.unbracketed(), _IN_A_ROW) for each in lines]
        length = len(numbers) or max(2, len(runs[0]))
        if any(len(run) != length for run in runs):
            raise Unreadable
        steps = self._tables(keys, zip(*runs, strict=True))
        return self._from_first_step(numbers[0], steps) if numbers else steps

    def _tables(self, keys: Sequence[Key], runs: Iterable[Sequence[Any]]) -> tuple[Any, ...]:
        """A whole table for each run of values."""
        assert self.table
        tables = tuple(self.table.table_of(zip(keys, run, strict=True)) for run in runs)
        if not all(map(self.table.is_complete, tables)):
            raise Unreadable
        return tables

    def _column_numbers(self, heading: Tokens) -> list[float]:
        """The steps of a heading such as `State | V1 | V2`. Empty for any other line."""
        assert self.table
        numbers = []
        index = 0
        while index < len(heading):
            title = title_at(Tokens([*heading, token("|")]), index, self.titles.split())
            first = heading[index : index + 1]
            if title:
                numbers.append(title.number)
            elif numbers or not (first.says(("|",)) or self.table.labels.are_nouns(first)):
                return []
            index = title.end if title else index + 1
        if numbers:
            refuse_disorder(numbers, may_skip=False)
        return numbers

    def _unnumbered(self, tokens: Tokens) -> tuple[T, ...]:
        """Only whole tables show where each step ends, if the question fixes the keys of each."""
        notations = [self._set_apart, self._in_one_run]
        is_one_step = tokens.word(0) in ("(", "⟨")
        steps: tuple[Any, ...] = first_fitting(
            notations if is_one_step else notations[::-1], tokens
        )
        is_fixed = self.length is not None or self.lists_start
        if self.table and is_fixed and not all(map(self.table.is_complete, steps)):
            raise Unreadable("it is not clear where each step ends")
        return steps

    def _set_apart(self, tokens: Tokens) -> tuple[T, ...]:
        if tokens.is_group and tokens.word(1) in (*BRACKETS, *LINE_ENDS) and tokens.word(1) != "(":
            tokens = tokens.unbracketed()
        for line in tokens.cut(LINE_ENDS)[:-1]:
            if line[-1:].words == [","] and line[0].text not in BRACKETS:
                raise Unreadable("it is not clear where each step ends")
        pieces = [tokens]
        if tokens.has((*LINE_ENDS, ";")):
            pieces = apart(tokens) if self.table else tokens.pieces((*LINE_ENDS, ";"))
        steps = [step for piece in pieces for step in self._in_brackets(piece)]
        return self._steps(steps, are_numbered=False)

    def _in_brackets(self, piece: Tokens) -> list[Tokens]:
        """In a list, round brackets hold its items, as in `(1, 2), (1, 3)`."""
        is_list = not self.table and piece.word(0) in self.item.item_brackets
        return (not is_list and piece.groups((",", "→", "and", "then"))) or [piece]

    def _in_one_run(self, tokens: Tokens) -> tuple[T, ...]:
        """All the values in one list, if they are just enough for all the steps."""
        if not self.table or not self.length or tokens.has((*LINE_ENDS, ";")):
            raise Unreadable
        values = self.table.value.parse_several(tokens.unbracketed(), IN_ORDER)
        for order in self.table.reader.orders:
            if len(values) == len(order) * self.length:
                starts = range(0, len(values), len(order))
                return self._tables(order, (values[at : at + len(order)] for at in starts))
        raise Unreadable

    def is_blind(self, theirs: tuple[T, ...]) -> bool:
        """Even one step that is right takes work."""
        return False

    def aligned(self, theirs: tuple[T, ...], right: tuple[T, ...]) -> tuple[T, ...]:
        """An answer with the start just where the right one has it. `empty` may be one step."""
        if not theirs and right == ((),):
            return right
        if self.start is None or not theirs or not right:
            return theirs
        has_start = self._is_start(theirs[0])
        if self.lists_start:
            return theirs if has_start else (self.start, *theirs)
        if not has_start or len(theirs) == self.length:
            return theirs
        may_be_step = len(theirs) <= len(right) and self.item.compare(theirs[0], right[0]).is_right
        if may_be_step and self._right_steps(theirs, right) >= self._right_steps(theirs[1:], right):
            return theirs
        return theirs[1:]

    def _right_steps(self, theirs: tuple[T, ...], right: tuple[T, ...]) -> int:
        """How many come before the first wrong one."""
        judged = map(self.item.compare, theirs, right)
        return sum(1 for _ in takewhile(lambda each: each.is_right, judged))

    def compare(
        self, theirs: tuple[T, ...], right: tuple[T, ...], may_omit_last: bool = False
    ) -> Judgement:
        theirs = self.aligned(theirs, right)
        is_short = may_omit_last and theirs and len(theirs) == len(right) - 1
        return super().compare((*theirs, right[-1]) if is_short else theirs, right)

    def write(self, value: tuple[T, ...]) -> str:
        numbered = enumerate(value, self.first_step)
        steps = (f"step {number}: {self.item.write(step)}" for number, step in numbered)
        return "\n".join(steps) or "none"

    def input(self) -> Input:
        item = self.item.input_in_a_list()
        has_fixed_keys = self.length is not None or self.start is not None
        growing = self.growing(item if has_fixed_keys else with_slots_optional(item))
        if self.start is None or not self.lists_start:
            return growing
        return growing._replace(given=self.item.filling(self.start), none="no more")

    def of_filling(self, filling: Filling) -> tuple[T, ...]:
        """A gap is a step with nothing in it."""
        nothing: Filling = {} if self.table else []
        steps = tuple(self.item.of_filling(each or nothing) for each in as_list(filling))
        return (self.start, *steps) if self.start is not None and self.lists_start else steps

    def filling(self, value: tuple[T, ...]) -> Filling:
        return super().filling(value[1:] if self.lists_start else value)


def _with_colon(row: Tokens) -> Tokens:
    """One after its first number, which is then its title."""
    return Tokens([row[0], token(":"), *row[1:]]) if row[0].text.isdigit() else row


class NumberSeries(Series[T], UpdateList[T]):
    """A table of rounded numbers for each step."""

    def _steps(self, steps: list[Tokens], are_numbered: bool) -> tuple[T, ...]:
        """`no change` repeats the whole table before it."""
        if not self.table or not any(step.says(_AS_BEFORE) for step in steps):
            return super()._steps(steps, are_numbered)
        own = iter(super()._steps([s for s in steps if not s.says(_AS_BEFORE)], are_numbered))
        found: list[Any] = [self.start]
        for step in steps:
            is_repeat = step.says(_AS_BEFORE)
            if is_repeat and (found[-1] is None or not self.table.is_complete(found[-1])):
                raise Unreadable(f"{quote(step.source)} has no whole step before it")
            found.append(found[-1] if is_repeat else next(own))
        return tuple(found[1:])

    def astray(
        self, theirs: tuple[T, ...], right: tuple[T, ...], step: int, reason: str = ""
    ) -> Judgement:
        judged = super().astray(theirs, right, step, reason)
        noun = (self.titles or "step").split()[0]
        if noun != "step" and step < min(len(theirs), len(right)):
            judged = judged._replace(reason=f"in {noun} {step + 1}, {reason}")
        return judged


class LastStep(Wrapper[T]):
    """The `item` after so many `steps`, which may follow the earlier ones, each under its title."""

    def __init__(self, item: Shape[T], series: Series[T], steps: int) -> None:
        super().__init__(item)
        self.series = series
        self.steps = steps

    def parse(self, tokens: Tokens) -> T:
        return first_fitting([self.shape.parse, self._last], tokens)

    def _last(self, tokens: Tokens) -> T:
        numbers, steps = self.series.titled(tokens, may_skip=True)
        if numbers[-1] != self.steps:
            raise Unreadable(
                f"it ends with step {numbers[-1]:g}, and step {self.steps} is asked for"
            )
        return [self.series.item.parse(step) for step in steps][-1]
