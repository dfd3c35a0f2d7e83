"""Events that are more than plain values: `A or not B`, `at least 2 of (A, B, C)`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

NOT, AND, OR = "not", "and", "or"
AT_LEAST, AT_MOST, EXACTLY = "at least", "at most", "exactly"
COUNTING = (AT_LEAST, AT_MOST, EXACTLY)


@dataclass(frozen=True)
class HasValue:
    name: str
    value: str

    def holds(self, setting: Mapping[str, str]) -> bool:
        return setting[self.name] == self.value

    def terms(self) -> Iterator[HasValue]:
        yield self


@dataclass(frozen=True)
class Compound:
    """`number` is how many of the `parts` a counting `connective` speaks of."""

    connective: str
    parts: tuple[Statement, ...]
    number: int = 0

    def holds(self, setting: Mapping[str, str]) -> bool:
        true = sum(part.holds(setting) for part in self.parts)
        if self.connective == AND:
            return true == len(self.parts)
        if self.connective in (OR, AT_LEAST):
            return true >= (1 if self.connective == OR else self.number)
        return true <= self.number if self.connective == AT_MOST else true == self.number

    def terms(self) -> Iterator[HasValue]:
        for part in self.parts:
            yield from part.terms()


Statement = HasValue | Compound


def all_of(statements: Sequence[Statement]) -> Statement | None:
    """None if there are none."""
    if len(statements) > 1:
        return Compound(AND, tuple(statements))
    return statements[0] if statements else None


def conjuncts_of(statement: Statement | None) -> list[Statement]:
    """What it joins by `and`, however it is bracketed."""
    if isinstance(statement, Compound) and statement.connective == AND:
        return [each for part in statement.parts for each in conjuncts_of(part)]
    return [statement] if statement else []


def names_in(*statements: Statement | None) -> tuple[str, ...]:
    """Their variables, each once, in the order typed."""
    return tuple(dict.fromkeys(term.name for each in statements if each for term in each.terms()))
