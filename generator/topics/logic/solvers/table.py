"""A truth table. Each column is one whole number, whose lowest bit is the first row."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from operator import and_, or_

from generator.reading.sentences.tree import (
    And,
    Assignment,
    Constant,
    Iff,
    Implies,
    Not,
    Or,
    Sentence,
    Symbol,
)

MOST_SYMBOLS_IN_TABLE = 12


class TruthTable:
    """The first symbol changes slowest, and each has the value `first` in the first row."""

    def __init__(self, symbols: Sequence[str], first: bool) -> None:
        self.symbols = symbols
        self.size = 1 << len(symbols)
        self._every_row = (1 << self.size) - 1
        self._columns: dict[str, int] = {}
        for position, name in enumerate(symbols, 1):
            run = self.size >> position
            later = int(("1" * run + "0" * run) * (self.size // (2 * run)), 2)
            self._columns[name] = self._every_row ^ later if first else later

    def row(self, index: int) -> Assignment:
        return {name: bool(column >> index & 1) for name, column in self._columns.items()}

    def values(self, sentence: Sentence) -> list[bool]:
        """Its value in each row."""
        return [bit == "1" for bit in reversed(f"{self._column(sentence):0{self.size}b}")]

    def rows_where(self, sentence: Sentence) -> list[int]:
        return [index for index, value in enumerate(self.values(sentence)) if value]

    def _column(self, sentence: Sentence) -> int:
        match sentence:
            case Symbol(name):
                return self._columns[name]
            case Constant(value):
                return self._every_row if value else 0
            case Not(operand):
                return self._every_row ^ self._column(operand)
            case And(operands):
                return reduce(and_, map(self._column, operands))
            case Or(operands):
                return reduce(or_, map(self._column, operands))
            case Implies(premise, conclusion):
                return self._column(Not(premise)) | self._column(conclusion)
            case Iff(left, right):
                return self._column(Not(left)) ^ self._column(right)
        raise ValueError(sentence)  # it has a quantifier
