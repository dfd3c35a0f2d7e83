"""A truth table as students type it: its last column, or whole rows in any order."""

from __future__ import annotations

import re
from collections.abc import Sequence
from fractions import Fraction

from generator.contract.forms import Form
from generator.contract.forms.credit import NO_CREDIT
from generator.contract.notation import Unreadable, as_text
from generator.reading.nodes import Items, Node, Pairs
from generator.topics.logic.answers.clauses import normalised
from generator.topics.logic.sentences.names import meant_symbol
from generator.topics.logic.sentences.tree import Assignment

_VALUE = r"(?i)true|false|[tf10⊤⊥]"
_BETWEEN = r"[\s,;:|/.=>→()\[\]{}-]|\band\b"
_RULE = r"[-|:+= ]*"


def truth_values(text: str) -> list[bool] | None:
    """Those of `T, F`, `TF`, `1 0` or `true false`. None for a text that has anything else."""
    if re.sub(_BETWEEN, "", re.sub(_VALUE, "", text)):
        return None
    return [value[0] in "tT1⊤" for value in re.findall(_VALUE, text)]


class TruthValues(Form[tuple[bool, ...]]):
    """A value for each of these rows. In a whole row it is the last, unless there is a query.

    Then `printed` has its position in the page's table, and the number of columns there.
    """

    def __init__(self, rows: Sequence[Assignment], printed: tuple[int, int] | None = None) -> None:
        self.printed = printed
        self.rows = [tuple(row.values()) for row in rows]
        self.symbols = list(rows[0])

    def read(self, node: Node) -> tuple[bool, ...]:
        return tuple(self._column(node))

    def _column(self, node: Node) -> list[bool]:
        lines = _lines(node)
        if len(lines) == len(self.rows) + 1 and self._is_header(lines[0]):
            del lines[0]
        typed = [truth_values(line) for line in lines]
        rows = [row for row in typed if row]
        if len(rows) < len(typed):
            raise Unreadable
        values = [value for row in rows for value in row]
        if len(values) <= len(self.rows) or len(rows) == 1 or max(map(len, rows)) == 1:
            return values
        width = len(self.symbols)
        by_row = {tuple(row[:width]): self._result(row) for row in rows if len(row) > width}
        if len(rows) != len(self.rows) or len(by_row) != len(self.rows):
            raise Unreadable("it does not have each row once, with the symbols first")
        return [by_row[row] for row in self.rows]

    def _result(self, row: list[bool]) -> bool:
        if not self.printed or len(row) == len(self.symbols) + 1:
            return row[-1]
        position, columns = self.printed
        if len(row) != columns:
            raise Unreadable("it is not clear which column is the answer")
        return row[position]

    def _is_header(self, line: str) -> bool:
        words = re.findall(r"\w+", normalised(line, self.symbols))[: len(self.symbols)]
        return [meant_symbol(word, self.symbols) for word in words] == self.symbols

    def credit(self, theirs: tuple[bool, ...], right: tuple[bool, ...]) -> Fraction:
        """The shares of the true rows and of the false ones that are missed both count against it.

        So one value throughout earns nothing, and nor does guessing, on average.
        """
        if len(theirs) > len(right):
            return NO_CREDIT
        found = [due for mine, due in zip(theirs, right, strict=False) if mine == due]
        shares = [Fraction(found.count(value), right.count(value)) for value in set(right)]
        return max(NO_CREDIT, 2 * sum(shares, NO_CREDIT) / len(shares) - 1)


def _lines(node: Node) -> list[str]:
    if isinstance(node, Items):
        lines = [as_text(item) for item in node.items]
    elif isinstance(node, Pairs):
        lines = [f"{key.text} {as_text(value)}" for key, value in node.entries()]
    else:
        lines = re.split(r"[\n;]", node.text)
    return [line for line in lines if not re.fullmatch(_RULE, line)]
