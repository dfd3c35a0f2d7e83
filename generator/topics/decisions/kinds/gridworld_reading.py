"""Reading pictures whose cells are words: a gridworld, or the arrows of a policy."""

from __future__ import annotations

import re
from itertools import pairwise

from generator.core.errors import Place, mistake
from generator.core.numbers import MINUSES, Exact, parse_number
from generator.core.records import NamedTuple
from generator.core.words import count, quote
from generator.reading.fields import SCALAR, Field, scalar
from generator.reading.nodes import Items, Node, Scalar

WALL, FREE, START = "#", ".", "S"
SIDE = 30

Squares = tuple[tuple[str | Exact, ...], ...]  # each is one of those signs, or a terminal's number

_SIGNS = {"#": WALL, "x": WALL, "w": WALL, "■": WALL, ".": FREE, "_": FREE, "·": FREE, "s": START}
_RULE = r"[-+=|: ]*(?:--|==)[-+=|: ]*"  # `+---+---+`, drawn between the rows
_BETWEEN_ROWS = r";|(?<!\d)/|/(?!\d)"  # but not the bar of `1/2`
_TIGHT_CELL = r"[-+]?\d+|[._#Ss]"  # one of `..#+1`
_NUMBER_WITH_COMMA = r"[-−+]?\d+(?:,\d+)+"


class GridworldRow(NamedTuple):
    place: Place
    cells: list[str]


def rows_in(node: Node) -> list[GridworldRow]:
    """Rows are the items of a list, or else lines, or stand between slashes."""
    if isinstance(node, Items) and node.items:
        return [_listed_row(item) for item in node.items]
    typed = scalar(node, "rows of cells")
    rows = [
        _row(row, typed.place_of_line(index))
        for index, line in enumerate(typed.text.split("\n"))
        for row in re.split(_BETWEEN_ROWS, line)
        if row.strip() and not re.fullmatch(_RULE, row)
    ]
    if typed.folded and len(rows) == 1:
        remedy = "write `|` after the key to keep them apart"
        raise mistake(node.place, f"YAML has joined these rows into one; {remedy}")
    return rows


def _listed_row(item: Node) -> GridworldRow:
    if not isinstance(item, Items):
        return _row(scalar(item, "a row").text, item.place)
    cells = [scalar(cell, "a cell") for cell in item.items]
    spaced = "".join(cell.text for cell in cells[:1])
    for before, cell in pairwise(cells):
        is_tight = cell.place == (before.place.line, before.place.column + len(before.text) + 1)
        spaced += f",{cell.text}" if is_tight else f" {cell.text}"
    _refuse_comma_in_number(spaced, item.place)
    return GridworldRow(item.place, [cell.text for cell in cells])


def _row(text: str, place: Place) -> GridworldRow:
    _refuse_comma_in_number(text, place)
    return GridworldRow(place, re.findall(r"[^\s,|]+", text))


def _refuse_comma_in_number(row: str, place: Place) -> None:
    """A bare comma parts two numbers only in a row whose cells are all parted so."""
    is_spaced = len(re.findall(r"[^\s|]+", row)) > 1
    for number in re.findall(_NUMBER_WITH_COMMA, row):
        if is_spaced or re.search(r",0\d", number):
            is_thousands = re.fullmatch(r"\D?[1-9]\d{0,2}(,\d{3})+", number)
            meant = number.replace(",", "" if is_thousands else ".", -1 if is_thousands else 1)
            remedy = f"write {quote(meant)}, or put a space between two cells"
            raise mistake(place, f"{quote(number)} could be one cell or several; {remedy}")


def _squares(place: Place, word: str) -> list[str | Exact]:
    """One square, or several that were typed with no space between."""
    word = word.translate(MINUSES)
    number = parse_number(word)
    if number is not None and not isinstance(number, float) and not word.endswith("."):
        return [number]
    if word.lower() in _SIGNS:
        return [_SIGNS[word.lower()]]
    pieces = re.findall(_TIGHT_CELL, word)
    if "".join(pieces) != word or len(pieces) < 2 or re.search(r"\d\.\d", word):
        remedy = "write `.` for a free cell, `S` for the start, `#` for a wall, or a number"
        raise mistake(place, f"{quote(word)} is not a cell; {remedy}")
    return [square for piece in pieces for square in _squares(place, piece)]


def _picture(node: Node) -> Squares:
    rows = []
    for place, words in rows_in(node):
        row = tuple(square for word in words for square in _squares(place, word))
        rows.append(row)
        if len(row) != len(rows[0]):
            fault = f"row {len(rows)} has {count(len(row), 'cell')}, but row 1 has {len(rows[0])}"
            raise mistake(place, f"{fault}; make every row the same length")
        if max(len(rows), len(row)) > SIDE:
            fault = f"this is past the limit of {SIDE} cells each way"
            raise mistake(node.place, f"{fault}; make it smaller")
    if not any(square in (FREE, START) for row in rows for square in row):
        remedy = "a number is a terminal, so write `.` for a free cell and set `living-reward`"
        raise mistake(node.place, f"this picture has no free cell; {remedy}")
    is_one_plain_row = isinstance(node, Scalar) and not node.style and len(rows) == 1
    if is_one_plain_row and all(isinstance(square, str) for square in rows[0]):
        remedy = "if a `#` has cut it short, write its rows on lines under `|`"
        raise mistake(node.place, f"this picture is one row with no terminal; {remedy}")
    return tuple(rows)


_ROW = {"anyOf": [SCALAR, {"type": "array", "items": SCALAR}]}
PICTURE = Field(_picture, {"anyOf": [SCALAR, {"type": "array", "items": _ROW}]})


def is_picture(node: Node) -> bool:
    """Whether a policy is typed as rows of cells, and not as a table or one action."""
    if isinstance(node, Items):
        return all(isinstance(item, Items | Scalar) for item in node.items)
    return isinstance(node, Scalar) and "=" not in node.text
