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

_CELL = r"[(\[]? ?(\d{1,4}) ?, ?(\d{1,4}) ?[)\]]?"
_UP_TO_A_ROW = r"(?:\w*[(\[]+)?\d+"  # the `1`, `(1` or `V(1` of a cell
_BEFORE_A_ROW = rf"(.+), ({_UP_TO_A_ROW})"


def cell_name(row: int, column: int) -> str:
    """The state at these positions, which count from 0."""
    return f"{row + 1},{column + 1}"


def cell_named(text: str) -> str:
    """`(1, 2)` as `1,2`. Any other text stays as it is."""
    cell = re.fullmatch(_CELL, text.strip())
    return f"{int(cell[1])},{int(cell[2])}" if cell else text


def with_cells_whole(node: Node) -> Node:
    """Mend `{(1,2): 5, (1,3): 6}`, which is read as `(1`, `2): 5, (1` and `3): 6`."""
    if not isinstance(node, Pairs) or not node.entries():
        return node
    (first, no_value), *others = node.entries()
    if not others or not is_blank(no_value) or not re.fullmatch(_UP_TO_A_ROW, first.text):
        return node
    entries: list[tuple[Scalar, Node]] = []
    row = first.text
    for key, value in others:
        if is_blank(value) and re.fullmatch(_UP_TO_A_ROW, key.text):
            row = key.text
            continue
        cell = key._replace(text=f"{row},{key.text}") if row else key
        row = ""
        if isinstance(value, Scalar) and (cut := re.fullmatch(_BEFORE_A_ROW, value.text)):
            value, row = value._replace(text=cut[1]), cut[2]
        entries.append((cell, value))
    return Pairs(node.place, entries, [])
