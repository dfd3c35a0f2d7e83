"""The shapes of several items: in order, or as a set."""

from __future__ import annotations

import re
from collections.abc import Collection, Hashable, Iterator, Sequence
from fractions import Fraction
from itertools import takewhile
from typing import Any, TypeVar

from generator.answers import credit
from generator.answers.names import OneName
from generator.answers.nothing import says_nothing
from generator.answers.shape import RIGHT, Json, Judgement, Shape, as_list, right_if
from generator.answers.steps import titled_steps
from generator.answers.tokens import SEPARATORS, Tokens, tokens_of
from generator.answers.unreadable import Doubtful, Unreadable, agreed, attempt, first_fitting
from generator.core.words import capital
from generator.document.inputs import Filling, Growing, Input, Menu, OrNothing, Ticks

T = TypeVar("T", bound=Hashable)

IN_ORDER = (*SEPARATORS, "→", "-", ">", "and", "then", "to")
IN_ANY_ORDER = (*SEPARATORS, "and", "&")
_ANY = ("either", "any", "both", "all", "*")
_MOST_NAMED_STEPS = 60  # a longer run grows as it is filled in
_MOST_TICKS = 30


def items_in(item: Shape[T], tokens: Tokens, joiners: Collection[str], titles: str = "") -> list[T]:
    """Those of a list, which may be in brackets, be numbered, or be `none`."""

    def plain(inner: Tokens) -> list[T]:
        if not inner:
            raise Unreadable
        return item.parse_several(inner, joiners)

    def in_brackets(whole: Tokens) -> list[T]:
        # Round ones may be part of a name, such as the move `(2, 1)`.
        is_name = isinstance(item, OneName) and item.naming.at(whole, 0)
        if not whole.is_group or is_name:
            raise Unreadable
        inner = whole.unbracketed()
        if inner.is_group and "{" in item.item_brackets and inner.word(0) in item.item_brackets:
            return plain(inner)
        return items_in(item, inner, joiners, titles)

    def numbered(whole: Tokens) -> list[T]:
        steps = titled_steps(whole, titles.split()).steps
        return [each for step in steps for each in plain(step)]

    if isinstance(item, OneName):
        tokens = item.naming.tidied(tokens)
    if says_nothing(tokens):
        # A name such as `none` or `empty` is meant as that name.
        is_name = tokens[0].is_word and item.mentions(tokens)
        return (attempt(plain, tokens) or [[]])[0] if is_name else []
    return first_fitting([in_brackets, lambda whole: agreed([numbered, plain], whole)], tokens)


def several(item: Shape[Any]) -> str:
    """The form of a list of these."""
    return f"{item.form}; ..." if ", " in item.form else f"{item.form}, {item.form}, ..."


class InOrder(Shape[tuple[T, ...]]):
    """Items in order. A wrong one earns its right start, less the first `given` items.

    `titles` are words that may number its steps. If the question fixes its `length`, one item may
    stand for all, as in `rain at every step`, and `steps` may name each on a screen. A `note` ends
    its hint, and a `guide` stands over its input.
    """

    is_list = True

    def __init__(
        self,
        item: Shape[T],
        given: int = 0,
        titles: str = "",
        length: int | None = None,
        note: str = "",
        steps: Sequence[str] = (),
        guide: str = "",
    ) -> None:
        self.guide = guide
        self.steps = steps
        self.item = item
        self.given = given
        self.note = note
        self.titles = titles
        self.length = length
        self.form = several(item)

    @property
    def hint(self) -> str:
        return f"{self.form} in order" + (f", {self.note}" if self.note else "")

    def parse(self, tokens: Tokens) -> tuple[T, ...]:
        return first_fitting([self._listed, self._repeated], tokens)

    def _listed(self, tokens: Tokens) -> tuple[T, ...]:
        items = tuple(items_in(self.item, tokens, IN_ORDER, self.titles))
        if not self.first_step:
            for titled in attempt(lambda typed: titled_steps(typed, self.titles.split()), tokens):
                if titled.numbers[0] and all(titled.steps) and len(titled.steps) == len(items):
                    raise Doubtful("its steps are numbered from 1; number them from 0")
        return items

    def _repeated(self, tokens: Tokens) -> tuple[T, ...]:
        """`all rain`, `rain at every step` or `rain x3`."""
        if self.length is None or not tokens:
            raise Unreadable
        if tokens.word(0) == "all":
            return (self.item.parse(tokens[1:]),) * self.length
        if tokens[-3:].says(("at every step", "at each step")):
            return (self.item.parse(tokens[:-3]),) * self.length
        if times := re.fullmatch(r"(.+)(?: x|×) ?([0-9]{1,4})", tokens.source):
            return (self.item.parse(tokens_of(times[1])),) * int(times[2])
        raise Unreadable

    def of_data(self, data: Json) -> tuple[T, ...]:
        return tuple(self.item.of(each) for each in as_list(data))

    def mentions(self, tokens: Tokens) -> bool:
        return self.item.mentions(tokens)

    def compare(self, theirs: tuple[T, ...], right: tuple[T, ...]) -> Judgement:
        for step, (mine, due) in enumerate(zip(theirs, right, strict=False)):
            judged = self.item.compare(mine, due)
            if not judged.is_right:
                return self.astray(theirs, right, step, judged.reason)
        if len(theirs) != len(right):
            return self.astray(theirs, right, min(len(theirs), len(right)))
        return RIGHT

    def astray(
        self, theirs: tuple[T, ...], right: tuple[T, ...], step: int, reason: str = ""
    ) -> Judgement:
        """The judgement of an answer that is right up to this index."""
        item = None
        if step == len(theirs):
            reason = "you stop here, but there is more"
        elif step == len(right):
            reason = "you go on, but the answer has ended"
        else:
            item = theirs[step]
        earned = credit.NO_CREDIT if self.is_blind(theirs) else self.earned(theirs, right, step)
        return Judgement(earned, reason, step, item)

    def earned(self, theirs: tuple[T, ...], right: tuple[T, ...], step: int) -> Fraction:
        given = max(self.given, len(list(takewhile(self.item.is_given, right))))
        return credit.of_sequence(step, max(len(theirs), len(right)), given)

    def is_blind(self, theirs: tuple[T, ...]) -> bool:
        """Whether it takes no work: it has one item throughout, or copies the list of names."""
        names = self.item.naming.names if isinstance(self.item, OneName) else ()
        return credit.is_blind(theirs) or copies(theirs, names)

    def write(self, value: tuple[T, ...]) -> str:
        return ", ".join(map(self.item.write, value)) or "none"

    def others(self, value: tuple[T, ...]) -> Iterator[tuple[T, ...]]:
        if value:
            yield from (value[:-1], value[::-1], (*value, value[-1]))
            yield from ((*value[:-1], other) for other in self.item.others(value[-1]))

    def input(self) -> Input:
        return self.growing(self.item.input_in_a_list())

    def growing(self, item: Input) -> Growing:
        noun = self.titles.split()[0] if self.titles else self.item.noun
        if not 0 < (self.length or len(self.steps)) <= _MOST_NAMED_STEPS:
            return Growing(item, noun, none=f"no {noun}s", note=self.guide)
        numbered = (f"{capital(noun)} {number}" for number in range(1, (self.length or 0) + 1))
        return Growing(item, noun, none="", steps=tuple(self.steps or numbered), note=self.guide)

    def of_filling(self, filling: Filling) -> tuple[T, ...]:
        """A gap means nothing, unless the steps are fixed. Then the answer stops there."""
        items = as_list(filling)
        if (self.length or self.steps) and None in items:
            items = items[: items.index(None)]
        return tuple(self.item.of_filling(each) for each in items if each is not None)

    def filling(self, value: tuple[T, ...]) -> Filling:
        return list(map(self.item.filling, value))


def copies(theirs: Sequence[object], names: Sequence[str]) -> bool:
    """Whether an answer is just all the names, as the question lists them or by the alphabet."""
    return len(theirs) > 1 and list(theirs) in (list(names), sorted(names))


class ByPlace(InOrder[T]):
    """Items in order, none of which follows from those before it. Each earns its own share."""

    def earned(self, theirs: tuple[T, ...], right: tuple[T, ...], step: int) -> Fraction:
        found = sum(each.is_right for each in map(self.item.compare, theirs, right))
        return credit.of_table(found, len(right), spoilt=max(0, len(theirs) - len(right)))


class UpdateList(InOrder[T]):
    """Rounded numbers for each step, in which a slip in the last digits does not end the count."""

    def earned(self, theirs: tuple[T, ...], right: tuple[T, ...], step: int) -> Fraction:
        """Each step earns its share, up to and with the first that is not even close."""
        given = len(list(takewhile(self.item.is_given, right)))
        shares = []
        for judged in map(self.item.compare, theirs, right):
            shares.append(judged.credit)
            if not judged.is_close:
                break
        earned = sum(shares[given:], credit.NO_CREDIT)
        steps = max(len(theirs), len(right)) - given
        return earned / (steps if earned < steps else steps + 1)


class AnyOrder(Shape[frozenset[T]]):
    """Items in any order, out of so many `candidates`. Items that `tie` may be joined by `or`.

    On a screen, one is called `each`, or else by its own noun.
    """

    is_list = True

    def __init__(
        self, item: Shape[T], candidates: int | None = None, tie: bool = False, each: str = ""
    ) -> None:
        self.item = item
        self.each = each or item.noun
        self.candidates = candidates
        self.joiners: tuple[str, ...] = (*IN_ANY_ORDER, "or", "/") if tie else IN_ANY_ORDER
        self.form = f"{{{item.form}, ...}}"

    @property
    def hint(self) -> str:
        return f"{several(self.item)} in any order; or none"

    def parse(self, tokens: Tokens) -> frozenset[T]:
        may_tie = "or" in self.joiners
        items = items_in(self.item, _without_any_of(tokens) if may_tie else tokens, self.joiners)
        if len(set(items)) < len(items) and (may_tie or tokens.has(("or",))):
            raise Unreadable("it seems to give two answers")
        return frozenset(items)

    def of(self, data: Json) -> frozenset[T]:
        if isinstance(data, str | int):
            return first_fitting([lambda one: frozenset([self.item.of(one)]), super().of], data)
        return frozenset(self.item.of(each) for each in as_list(data))

    def mentions(self, tokens: Tokens) -> bool:
        return self.item.mentions(tokens)

    def compare(self, theirs: frozenset[T], right: frozenset[T]) -> Judgement:
        if theirs == right:
            return RIGHT
        reason = "something of yours does not belong" if theirs - right else "something is missing"
        return Judgement(credit.of_set(theirs, right, self.candidates), reason)

    def write(self, value: frozenset[T]) -> str:
        items = sorted(map(self.item.write, value))
        if not items:
            return "none"
        return "; ".join(items) if " = " in items[0] else f"{{{', '.join(items)}}}"

    def others(self, value: frozenset[T]) -> Iterator[frozenset[T]]:
        for item in sorted(value, key=self.item.write)[:1]:
            yield value - {item}
            for other in self.item.others(item):
                yield from (value | {other}, value - {item} | {other})

    def input(self) -> Input:
        item = self.item.input_in_a_list()
        if isinstance(item, Menu) and len(item.options) <= _MOST_TICKS:
            return Ticks(item.options)
        return Growing(item, self.each, is_ordered=False, none=f"no {self.each}s")

    def of_filling(self, filling: Filling) -> frozenset[T]:
        items = (each for each in as_list(filling) if each is not None)
        return frozenset(map(self.item.of_filling, items))

    def filling(self, value: frozenset[T]) -> Filling:
        return list(map(self.item.filling, sorted(value, key=self.item.write)))


class Domain(AnyOrder[str]):
    """Values in any order, without those that are struck out as the terminal does it: `~3~`."""

    def parse(self, tokens: Tokens) -> frozenset[str]:
        kept = [each for chunk in tokens.chunks() if not self._is_struck(chunk) for each in chunk]
        return super().parse(Tokens(kept)) if kept or not tokens else frozenset()

    def _is_struck(self, chunk: Tokens) -> bool:
        inside = chunk.trimmed(("~",))
        return chunk[0].text == chunk[-1].text == "~" and bool(attempt(self.item.parse, inside))


def _without_any_of(tokens: Tokens) -> Tokens:
    for lead in (["any", "one", "of"], ["any", "of"], ["one", "of"], ["either"]):
        if tokens[: len(lead)].words == lead and len(tokens) > len(lead):
            return tokens[len(lead) :]
    return tokens[:-1] if tokens[-1:].words == ["tie"] and tokens[:-2].has(("and",)) else tokens


class AnyOf(AnyOrder[T]):
    """One or more of several right items. To add a wrong one only hedges, and earns nothing.

    `either` or `any` stands for `all` the items, where that is given. If the question is such that
    no item may be right, `none` says so on a screen.
    """

    is_list = False

    def __init__(self, item: Shape[T], all: Collection[T] = (), none: str = "") -> None:
        super().__init__(item, tie=True)
        self.none = none
        self.all = frozenset(all)
        self.form = item.form

    @property
    def hint(self) -> str:
        return f"{self.item.hint}; of several that tie, any will do"

    def parse(self, tokens: Tokens) -> frozenset[T]:
        if tokens.says(_ANY) and self.all and not self.item.mentions(tokens):
            return self.all
        return super().parse(tokens)

    def parse_several(self, tokens: Tokens, joiners: Collection[str]) -> list[frozenset[T]]:
        """In a list, only `or`, a slash or brackets make several items one."""
        found = []
        for piece in tokens.pieces((*SEPARATORS, "|")):
            if piece.is_group or piece.has(("or", "/")) or piece.says(_ANY):
                found.append(self.parse(piece))
            else:
                found += (frozenset([each]) for each in self.item.parse_several(piece, ()))
        return found

    def compare(self, theirs: frozenset[T], right: frozenset[T]) -> Judgement:
        return right_if(theirs <= right and bool(theirs or not right))

    def write(self, value: frozenset[T]) -> str:
        return " or ".join(sorted(map(self.item.write, value))) or "none"

    def input(self) -> Input:
        """One is enough."""
        return OrNothing(self.item.input(), self.none) if self.none else self.item.input()

    def of_filling(self, filling: Filling) -> frozenset[T]:
        return frozenset([] if filling is None else [self.item.of_filling(filling)])

    def filling(self, value: frozenset[T]) -> Filling:
        return self.item.filling(min(value, key=self.item.write)) if value else None
