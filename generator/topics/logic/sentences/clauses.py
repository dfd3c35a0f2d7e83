"""Literals and clauses."""

from __future__ import annotations

from collections.abc import Collection

from generator.core.records import NamedTuple
from generator.reading.sentences.tree import Not, Sentence, Symbol, disjunction


class Literal(NamedTuple):
    """A symbol or its negation."""

    symbol: str
    positive: bool = True

    def negated(self) -> Literal:
        return Literal(self.symbol, not self.positive)

    def as_sentence(self) -> Sentence:
        return Symbol(self.symbol) if self.positive else Not(Symbol(self.symbol))

    def as_json(self) -> str:
        return self.symbol if self.positive else f"~{self.symbol}"


Clause = tuple[Literal, ...]


def can_resolve(first: Collection[Literal], second: Collection[Literal]) -> bool:
    return any(literal.negated() in second for literal in first)


def clause_sentence(clause: Clause) -> Sentence:
    """The disjunction of its literals."""
    return disjunction([literal.as_sentence() for literal in clause])
