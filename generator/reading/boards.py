"""Reading rectangles of cells in the ways that people type them.

Each sort of board has its own reader, which takes a few steps from the rows as typed:

    Field           A cell is       One row of nine is   As in
    named_cells     a name          a row                a map
    named_square    a name          three by three       a sliding puzzle
    letter_cells    one character   a row                a maze
    letter_square   one character   three by three       tic-tac-toe
"""

import re
from collections.abc import Callable
from math import isqrt

from generator.core.errors import Place, mistake
from generator.core.records import NamedTuple
from generator.core.words import count
from generator.reading.fields import NAME, SCALAR, Field, Schema, scalar
from generator.reading.nodes import Items, Node, Scalar

Rows = tuple[tuple[str, ...], ...]

_RULE = re.compile(r"[-= ]*\+[-+= ]*|[-=]{4,}")  # `--+--` or `----`, drawn between the rows
_ROW_SCHEMA: Schema = {"anyOf": [SCALAR, {"type": "array", "items": SCALAR}]}
_BOARD_SCHEMA: Schema = {"anyOf": [SCALAR, {"type": "array", "items": _ROW_SCHEMA}]}


class _Row(NamedTuple):
    """A row as it has been divided so far. `283` is one cell until a step splits it."""

    place: Place
    cells: list[str]


def named_cells(side: int) -> Field[Rows]:
    """Rows of names, at most `side` each way. With no separator at all, a name is a character."""
    return _board(_read_named_cells, side)


def named_square(side: int) -> Field[Rows]:
    """As `named_cells`, but one flat run of cells is folded into a square."""
    return _board(_read_named_square, side)


def letter_cells(side: int) -> Field[Rows]:
    """Rows in which every character is a cell, at most `side` each way."""
    return _board(_read_letter_cells, side)


def letter_square(side: int) -> Field[Rows]:
    """As `letter_cells`, but one flat run of cells is folded into a square."""
    return _board(_read_letter_square, side)


def _read_named_cells(node: Node, rows: list[_Row]) -> list[_Row]:
    _refuse_joined_lines(node, rows)
    if _lacks_separators(node, rows):
        return _by_character(rows)
    return rows


def _read_named_square(node: Node, rows: list[_Row]) -> list[_Row]:
    if not _is_square_run(rows):
        _refuse_joined_lines(node, rows)
    if _is_flat_list(node, rows):
        return _flat_list_as_square(node, rows)
    if _lacks_separators(node, rows):
        return _squared(_by_character(rows))
    return _squared(_tight_rows_by_character(rows))


def _read_letter_cells(node: Node, rows: list[_Row]) -> list[_Row]:
    _refuse_joined_lines(node, rows)
    return _by_character(_words_as_rows(rows))


def _read_letter_square(node: Node, rows: list[_Row]) -> list[_Row]:
    if not _is_square_run(rows):
        _refuse_joined_lines(node, rows)
    if _is_flat_list(node, rows):
        return _flat_list_as_square(node, rows)
    return _squared(_by_character(_words_as_rows(rows)))


def _board(arrange: Callable[[Node, list[_Row]], list[_Row]], side: int) -> Field[Rows]:
    """The field in which `arrange` turns the rows as typed into the rows that were meant."""

    def read(node: Node) -> Rows:
        typed = _typed_rows(node)
        if not typed or not all(row.cells for row in typed):
            remedy = "write rows on lines under `|`, or with / between them"
            raise mistake(node.place, f"this has an empty row; {remedy}")
        rows = arrange(node, typed)
        _refuse_ragged(rows)
        if max(len(rows), len(rows[0].cells)) > side:
            fault = f"this is past the limit of {side} cells each way"
            raise mistake(node.place, f"{fault}; make it smaller")
        return tuple(
            tuple(NAME.read(Scalar(node.place, cell)) for cell in row.cells) for row in rows
        )

    return Field(read, _BOARD_SCHEMA)


def _typed_rows(node: Node) -> list[_Row]:
    """Rows are the items of a list, or else lines, or stand between slashes."""
    if isinstance(node, Items) and node.items:
        return [_listed_row(item) for item in node.items]
    typed = scalar(node, "rows of cells")
    rows = []
    for index, line in enumerate(typed.text.split("\n")):
        if not _RULE.fullmatch(line):
            place = typed.place_of_line(index)
            rows += [_Row(place, _split(row)) for row in line.split("/") if row.strip()]
    return rows


def _listed_row(item: Node) -> _Row:
    if isinstance(item, Items):
        return _Row(item.place, [NAME.read(cell) for cell in item.items])
    return _Row(item.place, _split(scalar(item, "a row").text))


def _split(row: str) -> list[str]:
    return [cell for cell in re.split(r"[\s,|]+", row) if cell]


def _lacks_separators(node: Node, rows: list[_Row]) -> bool:
    """Whether no row is divided, as in `283/164/7_5`. In `[[WA], [NT]]` the brackets divide."""
    if isinstance(node, Items) and isinstance(node.items[0], Items):
        return False
    return all(len(row.cells) == 1 for row in rows)


def _is_flat_list(node: Node, rows: list[_Row]) -> bool:
    """Whether a list has cells, as `[2, 8, 3, 1]` does, and not rows, as `[28, 31]` does."""
    if not isinstance(node, Items) or not all(isinstance(item, Scalar) for item in node.items):
        return False
    return _lacks_separators(node, rows) and any(len(row.cells[0]) == 1 for row in rows)


def _is_square_run(rows: list[_Row]) -> bool:
    """Whether there is a single row, of 4, 9, 16 or so many cells."""
    size = len(rows[0].cells)
    return len(rows) == 1 and isqrt(size) ** 2 == size


def _by_character(rows: list[_Row]) -> list[_Row]:
    return [_Row(row.place, list("".join(row.cells))) for row in rows]


def _tight_rows_by_character(rows: list[_Row]) -> list[_Row]:
    """Split the `283` of `283 / 1 6 4`, which has a character for each column."""
    columns = max(len(row.cells) for row in rows)
    spread = []
    for row in rows:
        if len(row.cells) == 1 and len(row.cells[0]) == columns:
            spread.append(_Row(row.place, list(row.cells[0])))
        else:
            spread.append(row)
    return spread


def _words_as_rows(rows: list[_Row]) -> list[_Row]:
    """`S.. .#. ..G` on one line is three rows."""
    place, words = rows[0]
    if len(rows) == 1 and all(len(word) > 1 for word in words):
        return [_Row(place, [word]) for word in words]
    return rows


def _squared(rows: list[_Row]) -> list[_Row]:
    """Fold a single row into a square, if its length allows."""
    if not _is_square_run(rows):
        return rows
    place, cells = rows[0]
    side = isqrt(len(cells))
    return [_Row(place, cells[start : start + side]) for start in range(0, len(cells), side)]


def _flat_list_as_square(node: Node, rows: list[_Row]) -> list[_Row]:
    run = [_Row(node.place, [row.cells[0] for row in rows])]
    if not _is_square_run(run):
        fault = f"{count(len(rows), 'cell')} do not make a square"
        raise mistake(node.place, f"{fault}; give a list for each row")
    return _squared(run)


def _refuse_joined_lines(node: Node, rows: list[_Row]) -> None:
    if isinstance(node, Scalar) and node.folded and len(rows) == 1:
        remedy = "write `|` after the key to keep them apart"
        raise mistake(node.place, f"YAML has joined these rows into one; {remedy}")


def _refuse_ragged(rows: list[_Row]) -> None:
    columns = len(rows[0].cells)
    for number, row in enumerate(rows, 1):
        if len(row.cells) != columns:
            fault = f"row {number} has {count(len(row.cells), 'cell')}, but row 1 has {columns}"
            raise mistake(row.place, f"{fault}; make every row the same length")


def block(rows: list[list[str]], gap: str = " ") -> str:
    """Rows as a sheet would have them."""
    return "".join(gap.join(row) + "\n" for row in rows)
