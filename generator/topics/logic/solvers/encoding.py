"""Sentences as clauses of numbers, in a size that grows only with their length.

A part of a sentence gets a variable of its own, which its clauses tie to the part's value. So each
model of the sentences extends to exactly one of the clauses.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from generator.reading.sentences.tree import (
    And,
    Constant,
    Iff,
    Implies,
    Not,
    Or,
    Sentence,
    Symbol,
)

Numbers = tuple[int, ...]  # a clause: variables count from 1, and a minus negates


class Encoding:
    """The first variables are the `symbols`, which must include all that the sentences have."""

    def __init__(self, sentences: Iterable[Sentence], symbols: Sequence[str]) -> None:
        self.numbers: dict[Sentence, int] = {
            Symbol(name): number for number, name in enumerate(symbols, 1)
        }
        self.size = len(symbols)
        self.clauses: list[Numbers] = []
        for sentence in sentences:
            self._require(sentence)

    def _require(self, sentence: Sentence) -> None:
        match sentence:
            case And(operands):
                for operand in operands:
                    self._require(operand)
            case Or(operands):
                self._add(*map(self._literal, operands))
            case Implies(premise, conclusion):
                self._add(-self._literal(premise), self._literal(conclusion))
            case _:
                self._add(self._literal(sentence))

    def _add(self, *literals: int) -> None:
        distinct = dict.fromkeys(literals)
        if not any(-literal in distinct for literal in distinct):
            self.clauses.append(tuple(distinct))

    def _literal(self, sentence: Sentence) -> int:
        if sentence not in self.numbers:
            self.numbers[sentence] = self._defined(sentence)
        return self.numbers[sentence]

    def _defined(self, sentence: Sentence) -> int:
        match sentence:
            case Not(operand):
                return -self._literal(operand)
            case Constant(value):
                return -self._any([]) if value else self._any([])
            case Or(operands):
                return self._any([self._literal(operand) for operand in operands])
            case And(operands):
                return -self._any([-self._literal(operand) for operand in operands])
            case Implies(premise, conclusion):
                return self._any([-self._literal(premise), self._literal(conclusion)])
            case Iff(left, right):
                return self._same(self._literal(left), self._literal(right))
        raise KeyError(sentence)

    def _any(self, literals: list[int]) -> int:
        self.size += 1
        self._add(-self.size, *literals)
        for literal in literals:
            self._add(self.size, -literal)
        return self.size

    def _same(self, left: int, right: int) -> int:
        self.size += 1
        self._add(-self.size, -left, right)
        self._add(-self.size, left, -right)
        self._add(self.size, left, right)
        self._add(self.size, -left, -right)
        return self.size
