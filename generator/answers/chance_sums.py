"""Sums of products of chances as trees, and their exact values on tables of arbitrary numbers."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from math import prod
from typing import Literal

from generator.answers.unreadable import Doubtful
from generator.core.dice import Dice
from generator.core.records import NamedTuple

_MOST_STEPS = 100_000
_FINENESS = 10**12  # the denominator of an arbitrary chance


class Mention(NamedTuple):
    """A variable with a `value`, or else a letter, which a sum binds or the query leaves free."""

    variable: str
    value: str = ""
    primes: int = 0

    def __str__(self) -> str:
        return f"{self.variable}={self.value}" if self.value else self.variable + "'" * self.primes


Letters = Mapping[Mention, str]  # the value that each stands for


class ChanceSum(NamedTuple):
    """An expression. `free` has the letters that none of its own sums binds.

    A `P` has `asked` and `given`, a `∑` is over the one letter in `asked`, and `1/` is an inverse.
    """

    kind: Literal["P", "∑", "*", "+", "1/", "α", "number"]
    parts: tuple[ChanceSum, ...] = ()
    asked: tuple[Mention, ...] = ()
    given: tuple[Mention, ...] = ()
    number: Fraction = Fraction(0)
    free: frozenset[Mention] = frozenset()

    @property
    def factors(self) -> tuple[ChanceSum, ...]:
        return self.parts if self.kind == "*" else (self,)

    def each(self, kind: str) -> Iterator[ChanceSum]:
        """Its pieces of this kind, at any depth."""
        if self.kind == kind:
            yield self
        for part in self.parts:
            yield from part.each(kind)

    def has(self, kind: str) -> bool:
        return any(self.each(kind))

    def variables(self, kind: Literal["P", "∑"]) -> set[str]:
        """Those whose chances it has, or that it sums over."""
        return {piece.asked[0].variable for piece in self.each(kind)}

    def __str__(self) -> str:
        if self.kind == "P":
            sides = (", ".join(map(str, side)) for side in (self.asked, self.given) if side)
            return f"P({' | '.join(sides)})"
        if self.kind == "∑":
            return f"[sum_({self.asked[0]}) {self.parts[0]}]"
        if self.kind == "*":
            return " ".join(map(str, self.parts)) or "1"
        if self.kind == "+":
            return f"({' + '.join(map(str, self.parts))})"
        if self.kind == "1/":
            return f"(1/({self.parts[0]}))"
        return "α" if self.kind == "α" else f"({self.number})"


ALPHA = ChanceSum("α")


def constant(number: Fraction | int) -> ChanceSum:
    return ChanceSum("number", number=Fraction(number))


def chance_of(asked: Iterable[Mention], given: Iterable[Mention]) -> ChanceSum:
    asked, given = tuple(asked), tuple(given)
    letters = frozenset(each for each in asked + given if not each.value)
    return ChanceSum("P", asked=asked, given=given, free=letters)


def joined(kind: Literal["*", "+"], parts: Sequence[ChanceSum]) -> ChanceSum:
    if kind == "*":
        parts = [factor for part in parts for factor in part.factors]
    letters = frozenset(letter for part in parts for letter in part.free)
    return parts[0] if len(parts) == 1 else ChanceSum(kind, tuple(parts), free=letters)


def inverse(body: ChanceSum) -> ChanceSum:
    return body.parts[0] if body.kind == "1/" else ChanceSum("1/", (body,), free=body.free)


def summed(letters: Sequence[Mention], body: ChanceSum) -> ChanceSum:
    """Each sum holds only the factors that have its letter, which saves work on a long one."""
    for letter in reversed(letters):
        inside = joined("*", [each for each in body.factors if letter in each.free])
        total = ChanceSum("∑", (inside,), (letter,), free=inside.free - {letter})
        body = joined("*", [*(each for each in body.factors if letter not in each.free), total])
    return body


def is_multiple_of_alpha(whole: ChanceSum) -> bool:
    """Whether α multiplies all of it, and only once."""
    if whole.kind in ("∑", "+"):
        return all(map(is_multiple_of_alpha, whole.parts))
    scaled = [part for part in whole.parts if part.has("α")]
    if whole.kind == "*" and len(scaled) == 1:
        return is_multiple_of_alpha(scaled[0])
    return whole == ALPHA


def with_letters(whole: ChanceSum, letters: Mapping[Mention, Mention]) -> ChanceSum:
    """With these letters in place of some values."""
    if whole.kind == "P":
        asked, given = (
            [letters.get(each, each) for each in side] for side in (whole.asked, whole.given)
        )
        return chance_of(asked, given)
    parts = tuple(with_letters(part, letters) for part in whole.parts)
    free = frozenset(letter for part in parts for letter in part.free)
    return whole._replace(parts=parts, free=free - set(whole.asked))


def with_divisor(whole: ChanceSum, chance: ChanceSum, meaning: ChanceSum) -> ChanceSum:
    """Dividing by `meaning` wherever it divides by this chance, whose terms are in any order."""
    if whole.kind == "1/" and is_same_chance(whole.parts[0], chance):
        return inverse(meaning)
    if not whole.parts:
        return whole
    parts = tuple(with_divisor(part, chance, meaning) for part in whole.parts)
    free = frozenset(letter for part in parts for letter in part.free)
    return whole._replace(parts=parts, free=free - set(whole.asked))


def is_same_chance(one: ChanceSum, other: ChanceSum) -> bool:
    sides = [(each.kind, set(each.asked), set(each.given)) for each in (one, other)]
    return sides[0] == sides[1]


class ArbitraryTables:
    """Tables for variables with these `values`, whose numbers depend only on the `seed`.

    They have so many digits that unequal expressions all but never agree on them.
    """

    def __init__(self, values: Mapping[str, Sequence[str]], seed: int) -> None:
        self.values = values
        self.seed = seed
        self.rows: dict[str, list[Fraction]] = {}
        self.steps = 0

    def row(self, variable: str, parents: Mapping[str, str]) -> list[Fraction]:
        key = repr((self.seed, variable, sorted(parents.items())))
        if key not in self.rows:
            dice = Dice(key)
            cuts = sorted(dice.between(1, _FINENESS - 1) for _ in self.values[variable][1:])
            spans = pairwise([0, *cuts, _FINENESS])
            self.rows[key] = [Fraction(end - start, _FINENESS) for start, end in spans]
        return self.rows[key]

    def evaluate(self, whole: ChanceSum, settings: Iterable[Letters]) -> list[Fraction]:
        """For each setting of its free letters, with α as 1. Each `P` must be a table's entry."""
        known: dict[tuple[object, ...], Fraction] = {}

        def value(piece: ChanceSum, letters: Letters) -> Fraction:
            self.steps += 1
            if self.steps > _MOST_STEPS:
                raise Doubtful(f"checking it takes more than {_MOST_STEPS:,} steps")
            key = (id(piece), *(letters[each] for each in piece.free))
            if key not in known:
                known[key] = worked_out(piece, letters)
            return known[key]

        def worked_out(piece: ChanceSum, letters: Letters) -> Fraction:
            if piece.kind == "P":
                return self._entry(piece, letters)
            if piece.kind == "∑":
                (letter,), (body,) = piece.asked, piece.parts
                values = self.values[letter.variable]
                return Fraction(sum([value(body, {**letters, letter: each}) for each in values]))
            parts = [value(part, letters) for part in piece.parts]
            if piece.kind == "1/":
                return 1 / parts[0]
            if piece.kind == "number":
                return piece.number
            return Fraction(sum(parts) if piece.kind == "+" else prod(parts))

        return [value(whole, setting) for setting in settings]

    def _entry(self, entry: ChanceSum, letters: Letters) -> Fraction:
        (own,) = entry.asked
        parents = {each.variable: each.value or letters[each] for each in entry.given}
        position = self.values[own.variable].index(own.value or letters[own])
        return self.row(own.variable, parents)[position]
