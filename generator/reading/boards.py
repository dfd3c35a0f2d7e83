"""Reading rectangles of cells in the ways that people type them, and moving about on them."""

import re
from itertools import permutations
from math import isqrt

from generator.core.errors import Place, mistake
from generator.core.words import count, listing, quote
from generator.document.figures import Rows
from generator.reading.fields import NAME, SCALAR, Field, Schema, items, scalar
from generator.reading.source import Items, Node, Scalar

DIRECTIONS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
MOVE_ORDERS = ["".join(order) for order in permutations(DIRECTIONS)]
_WORDS = {"UP": "U", "DOWN": "D", "LEFT": "L", "RIGHT": "R"}
MOVE_NAMES = {**{letter: letter for letter in DIRECTIONS}, **_WORDS}
_RULE = re.compile(r"[-= ]*\+[-+= ]*|[-=]{4,}")  # drawn between the rows
_CELLS: Schema = {
    "anyOf": [
        SCALAR,
        {"type": "array", "items": {"anyOf": [SCALAR, {"type": "array", "items": SCALAR}]}},
    ]
}


def _split(row: str) -> list[str]:
    return [cell for cell in re.split(r"[\s,|]+", row) if cell]


def _is_square(row: list[str]) -> bool:
    return isqrt(len(row)) ** 2 == len(row)


def _typed_rows(node: Node) -> list[tuple[Place, list[str]]]:
    if isinstance(node, Items) and node.items:
        return [
            (row.place, [NAME.read(cell) for cell in row.items])
            if isinstance(row, Items)
            else (row.place, _split(scalar(row, "a row").text))
            for row in node.items
        ]
    text = scalar(node, "rows of cells")
    lines = [(i, line) for i, line in enumerate(text.text.split("\n")) if not _RULE.fullmatch(line)]
    return [
        (text.place_of_line(i), _split(row))
        for i, line in lines
        for row in line.split("/")
        if row.strip()
    ]


def cells(side: int, square: bool = False, letters: bool = False) -> Field[Rows]:
    """Rows of cells, at most `side` each way.

    With `square`, one flat run of cells folds into a square. With `letters`, every character is a cell.
    """

    def read(node: Node) -> Rows:
        typed = _typed_rows(node)
        places, rows = [place for place, _ in typed], [row for _, row in typed]
        if not rows or not all(rows):
            raise mistake(
                node.place,
                "this has an empty row; write rows on lines under `|`, or with / between them",
            )
        if (
            isinstance(node, Scalar)
            and len(rows) == 1
            and node.folded
            and not (square and _is_square(rows[0]))
        ):
            raise mistake(
                node.place,
                "YAML has joined these rows into one; write `|` after the key to keep them apart",
            )
        if (
            letters and len(rows) == 1 and len(rows[0]) > 1 and min(map(len, rows[0])) > 1
        ):  # S.. .#. ..G
            places, rows = places * len(rows[0]), [[row] for row in rows[0]]
        singles = all(len(row) == 1 for row in rows)
        flat = (
            square
            and isinstance(node, Items)
            and all(isinstance(item, Scalar) for item in node.items)
            and singles
        )
        flat = flat and any(len(row[0]) == 1 for row in rows)
        if flat:
            rows = [[row[0] for row in rows]]
        elif letters or (
            singles and not (isinstance(node, Items) and isinstance(node.items[0], Items))
        ):
            rows = [list("".join(row)) for row in rows]
        elif square:  # 283 / 1 6 4
            widest = max(map(len, rows))
            rows = [
                list(row[0]) if len(row) == 1 and len(row[0]) == widest else row for row in rows
            ]
        size = isqrt(len(rows[0]))
        if square and len(rows) == 1 and _is_square(rows[0]):
            rows = [rows[0][i : i + size] for i in range(0, size * size, size)]
        elif flat:
            raise mistake(
                node.place,
                f"{count(len(rows[0]), 'cell')} do not make a square; give a list for each row",
            )
        for number, row in enumerate(rows[1:], 2):
            if len(row) != len(rows[0]):
                fault = f"row {number} has {count(len(row), 'cell')}, but row 1 has {len(rows[0])}"
                raise mistake(places[number - 1], f"{fault}; make every row the same length")
        if max(len(rows), len(rows[0])) > side:
            raise mistake(
                node.place, f"this is past the limit of {side} cells each way; make it smaller"
            )
        return tuple(tuple(NAME.read(Scalar(node.place, cell)) for cell in row) for row in rows)

    return Field(read, _CELLS)


def _moves(node: Node) -> str:
    words = [
        word
        for item in items(node)
        for word in _split(scalar(item, "letters such as UDLR").text.upper())
    ]
    order = "".join(_WORDS.get(word, word) for word in words)
    if sorted(order) != sorted(DIRECTIONS):
        raise mistake(
            node.place,
            f"{quote(order)} is not an order of the moves; write U, D, L and R once each",
        )
    return order


MOVES = Field(
    _moves, {"anyOf": [{"type": "string"}, {"type": "array", "items": {"type": "string"}}]}
)


def moves_in_words(order: str) -> str:
    words = {letter: word.lower() for word, letter in _WORDS.items()}
    return listing((f"{words[letter]} ({letter})" for letter in order), "or")


def block(rows: list[list[str]], gap: str = " ") -> str:
    """Rows as a sheet would have them."""
    return "".join(gap.join(row) + "\n" for row in rows)
