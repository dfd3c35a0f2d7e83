"""Reading `table`: rows of cells, each a pair of payoffs or one number."""

from __future__ import annotations

import re
from typing import TypeAlias

from generator.core.errors import Place, each, mistake
from generator.core.numbers import Exact
from generator.core.records import NamedTuple
from generator.core.words import count, quote
from generator.reading.fields import EXACT, NUMERIC, TEXT, Field
from generator.reading.lists import refuse_missing, split_in_place, without_brackets
from generator.reading.nodes import Items, Node, Pairs, Scalar

MOST_ACTIONS = 20

TypedCell: TypeAlias = tuple[Exact, ...]  # one number, or two

_HOW = "write a cell as `(3, 5)`, or as one number in a zero-sum game"
_SIDE_BY_SIDE = r"[\d)\]]\s+[-−+.\d(\[]|\)\("


class TypedRow(NamedTuple):
    place: Place
    cells: tuple[TypedCell, ...]


def _cell(node: Node) -> TypedCell:
    if isinstance(node, Pairs):
        raise mistake(node.place, f"a cell cannot be a mapping; {_HOW}")
    numbers = node.items if isinstance(node, Items) else _numbers_in_text(node)
    if numbers is None:
        return (EXACT.read(node),)
    for number in numbers:
        _refuse_lost_comma(number)
    if len(numbers) != 2:
        raise mistake(node.place, f"this cell has {count(len(numbers), 'payoff')}, not 2; {_HOW}")
    return each(EXACT.read, numbers)


def _numbers_in_text(cell: Scalar) -> list[Node] | None:
    """Those between its brackets. None if it should be one number."""
    text = cell.text.strip()
    inside = without_brackets(text)
    if inside != text:
        return [Scalar(cell.place, piece.strip()) for piece in inside.split(",")]
    _refuse_lost_comma(cell)
    if re.search(r"[][(),]", text):
        raise mistake(cell.place, f"{quote(text)} lacks a bracket; {_HOW}")
    return None


def _refuse_lost_comma(node: Node) -> None:
    if isinstance(node, Scalar) and re.search(_SIDE_BY_SIDE, node.text):
        fault = f"{quote(node.text)} looks like several items"
        raise mistake(node.place, f"{fault}; put a comma between them")


def _cells_in(row: Node) -> list[Node]:
    """Outside a list, spaces or bars may part the cells too."""
    refuse_missing(row)
    if isinstance(row, Pairs):
        remedy = "write only its cells, as `[(3, 5), (0, 1)]`, and its name under `rows`"
        raise mistake(row.place, f"a row cannot be a mapping; {remedy}")
    return row.items if isinstance(row, Items) else list(split_in_place(row, ", \t|"))


def _rows_in(table: Node) -> list[Node]:
    """A list of them, or a line of text for each."""
    refuse_missing(table)
    if isinstance(table, Pairs):
        remedy = "start each row with a dash, as `- [(3, 5), (0, 1)]`, and name it under `rows`"
        raise mistake(table.place, f"`table` is a list of rows; {remedy}")
    return table.items if isinstance(table, Items) else list(split_in_place(table, ";"))


def _read_table(table: Node) -> tuple[TypedRow, ...]:
    rows = _rows_in(table)
    cells = each(_cells_in, rows)
    if max([len(rows), *map(len, cells)]) > 2 * MOST_ACTIONS:  # a lesser slip is told by its row
        fault = f"this table is past the limit of {MOST_ACTIONS} actions for each player"
        raise mistake(table.place, f"{fault}; give it fewer rows or columns")
    read = each(lambda nodes: each(_cell, nodes), cells)
    typed = [pair for both in zip(cells, read, strict=True) for pair in zip(*both, strict=True)]
    pairs = [node for node, cell in typed if len(cell) == 2]
    lone = [node for node, cell in typed if len(cell) == 1]
    if pairs and lone:
        fault = "this cell has one number, but others have two"
        if len(pairs) < len(lone):
            fault = "this cell has two numbers, but others have one"
        remedy = "write a pair in every cell, or one number in each for a zero-sum game"
        raise mistake(min(lone, pairs, key=len)[0].place, f"{fault}; {remedy}")
    return tuple(TypedRow(row.place, own) for row, own in zip(rows, read, strict=True))


_CELL = {"anyOf": [NUMERIC, {"type": "array", "items": NUMERIC, "minItems": 2, "maxItems": 2}]}
_ROW = {"anyOf": [NUMERIC, {"type": "array", "items": _CELL}]}
TABLE = Field(_read_table, {"anyOf": [TEXT, {"type": "array", "items": _ROW}]})
