"""Clauses as bits, and how one is derived. The searches for a refutation share these.

Symbol number `i` has bit `2i` for its positive literal, and the next for its negative one.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator


class OutOfEffort(Exception):
    """A search has done all the work that it may."""


class Effort:
    """Work is counted and not timed, so that every machine finds the same proof."""

    def __init__(self, operations: int) -> None:
        self.left = operations

    def spend(self, operations: int) -> None:
        self.left -= operations
        if self.left < 0:
            raise OutOfEffort


class Derivation:
    """A clause with its two parents. A premise has none."""

    __slots__ = ("bits", "opposite", "parents")

    def __init__(self, bits: int, parents: tuple[Derivation, ...] = ()) -> None:
        self.bits = bits
        self.opposite = opposite(bits)
        self.parents = parents

    def resolved_with(self, other: Derivation) -> Derivation:
        """The two must clash on exactly one symbol."""
        return Derivation(resolvent(self, other), (self, other))

    def lines(self) -> list[Derivation]:
        """Itself and all that it rests on, each once and after its parents."""
        done: dict[Derivation, None] = {}
        waiting = [self]
        while waiting:
            missing = [parent for parent in waiting[-1].parents if parent not in done]
            if missing:
                waiting.append(missing[0])
            else:
                done[waiting.pop()] = None
        return list(done)

    def steps(self) -> int:
        """How many times it resolves."""
        return sum(1 for line in self.lines() if line.parents)

    def premises(self) -> list[Derivation]:
        return [line for line in self.lines() if not line.parents]


def resolvent(first: Derivation, second: Derivation) -> int:
    """Of two clauses that clash on exactly one symbol."""
    return (first.bits & ~second.opposite) | (second.bits & ~first.opposite)


def _positive_bits(bits: int) -> int:
    """The bits of the positive literals of every symbol up to the last one here."""
    symbols = (bits.bit_length() + 1) // 2
    return ((1 << 2 * symbols) - 1) // 3


def opposite(bits: int) -> int:
    """With each literal negated."""
    positive = _positive_bits(bits)
    return ((bits & positive) << 1) | ((bits >> 1) & positive)


def symbol_count(bits: int) -> int:
    return ((bits | bits >> 1) & _positive_bits(bits)).bit_count()


def each_bit(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest
        bits ^= lowest


def literals_in(clauses: Iterable[Derivation]) -> int:
    bits = 0
    for clause in clauses:
        bits |= clause.bits
    return bits
