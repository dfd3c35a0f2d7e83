"""Reading the picture of a grid, in our own symbols or as a Pacman maze."""

from __future__ import annotations

import re

from generator.core.errors import mistake
from generator.document.figures import Rows
from generator.reading.boards import letter_cells
from generator.reading.fields import Field, scalar
from generator.reading.nodes import Items, Node, Scalar

WALL, FREE, START, GOAL = "#", ".", "S", "G"

_SIDE = 300
_CELLS = letter_cells(_SIDE)

_OTHER_SYMBOLS = {"%": WALL, "_": FREE}
_PACMAN_SYMBOLS = {**_OTHER_SYMBOLS, "P": START, ".": GOAL}
# A space after each cell, and a space for a free cell too: "S   # G".
_SPACED_OUT_ROW = r"(?:[#SG ] )*[#SG] *"


def _picture(node: Node) -> Rows:
    """Rows of #, ., S and G."""
    rows = _CELLS.read(_with_spaces_filled(node))
    symbols = [symbol for row in rows for symbol in row]
    meanings = _OTHER_SYMBOLS
    if "%" in symbols and "P" in symbols and START not in symbols:
        _check_pacman(node, symbols)
        meanings = _PACMAN_SYMBOLS
    return tuple(tuple(meanings.get(symbol, symbol) for symbol in row) for row in rows)


def _check_pacman(node: Node, symbols: list[str]) -> None:
    if symbols.count(".") != 1 or "G" in symbols or "o" in symbols:
        fault = "a Pacman maze here has one dot, the goal, and no ghost (G) or capsule (o)"
        remedy = "leave one dot among spaces, or write S for the start and G for the goal"
        raise mistake(node.place, f"{fault}; {remedy}")


def _with_spaces_filled(node: Node) -> Node:
    """The picture with _ for each space that stands for a free cell."""
    rows = _rows_of_text(node)
    if len(rows) < 2:
        return node
    lines = [row.text.rstrip() for row in rows]
    if not _every_space_is_a_cell(lines):
        if not all(re.fullmatch(_SPACED_OUT_ROW, row.text) for row in rows):
            return node
        lines = [_at_even_places(line) for line in lines]
    filled: list[Node] = [
        row._replace(text=line.replace(" ", "_")) for row, line in zip(rows, lines, strict=True)
    ]
    return Items(node.place, filled)


def _rows_of_text(node: Node) -> list[Scalar]:
    """The rows with their spaces, if each is typed as one text or on its own line."""
    if isinstance(node, Items) and all(isinstance(row, Scalar) for row in node.items):
        return [scalar(row, "a row") for row in node.items]
    if isinstance(node, Scalar) and not node.folded:
        lines = enumerate(node.text.split("\n"))
        return [Scalar(node.place_of_line(i), line) for i, line in lines if line.strip()]
    return []


def _every_space_is_a_cell(lines: list[str]) -> bool:
    """Whether spaces stand for free cells, rather than between cells."""
    text = "".join(lines)
    if "%" in text and "P" in text:
        return True
    has_free_cells_or_separators = any(sign in text for sign in "._,|/")
    is_spaced_out = all(not _at_odd_places(line).strip() for line in lines)
    return " " in text and not has_free_cells_or_separators and not is_spaced_out


def _at_even_places(line: str) -> str:
    """The cells of a spaced-out row."""
    return line[::2]


def _at_odd_places(line: str) -> str:
    """The gaps of a spaced-out row."""
    return line[1::2]


PICTURE = Field(_picture, _CELLS.schema)
