"""The cells of a gridworld and the moves between them, as people write them."""

from __future__ import annotations

import re

from generator.reading.nodes import Node, Pairs, Scalar, is_blank

ARROWS = {"U": "↑", "D": "↓", "L": "←", "R": "→"}
_SPELLINGS = {
    "U": ("up", "n", "north", "^", "⬆", "⇑", "▲"),
    "D": ("down", "s", "south", "v", "⬇", "⇓", "▼"),
    "L": ("left", "w", "west", "<", "<-", "⬅", "⇐", "◀"),
    "R": ("right", "e", "east", ">", "->", "➡", "⇒", "▶"),
}
# By their spellings in lower case.
MOVES = {
    spelling: move
    for move, others in _SPELLINGS.items()
    for spelling in (move.lower(), ARROWS[move], *others)
}
# Those that are words, or arrows that mean nothing else beside a number.
MOVE_WORDS = {word: move for word, move in MOVES.items() if word.isalpha() or word in "↑↓"}

_CELL = r"[(\[]? ?(\d{1,4}) ?, ?(\d{1,4}) ?[)\]]?"
_UP_TO_A_ROW = r"(?:\w*[(\[]+)?\d+"  # the `1`, `(1` or `V(1` of a cell


def cell_name(row: int, column: int) -> str:
    """The state at these positions, which count from 0."""
    return f"{row + 1},{column + 1}"


def cell_named(text: str) -> str:
    """`(1, 2)` as `1,2`. Any other text stays as it is."""
    cell = re.fullmatch(_CELL, text.strip())
    return f"{int(cell[1])},{int(cell[2])}" if cell else text


def with_cells_whole(node: Node) -> Node:
    """Mend the keys of `{(1, 2): 5}`, which YAML cuts at their commas."""
    if not isinstance(node, Pairs):
        return node
    entries: list[tuple[Scalar, Node]] = []
    for key, value in node.entries():
        if entries and is_blank(entries[-1][1]) and re.fullmatch(_UP_TO_A_ROW, entries[-1][0].text):
            start, _ = entries.pop()
            entries.append((start._replace(text=f"{start.text},{key.text}"), value))
        else:
            entries.append((key, value))
    return Pairs(node.place, entries, [])
