"""The four moves on a board, and reading the order in which they are tried."""

import re
from itertools import permutations

from generator.core.errors import mistake
from generator.core.words import listing, quote
from generator.reading.fields import TEXT, Field, items, scalar
from generator.reading.nodes import Node

DIRECTIONS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}  # as (rows, columns)
MOVE_ORDERS = ["".join(order) for order in permutations(DIRECTIONS)]
_MOVE_WORDS = {"UP": "U", "DOWN": "D", "LEFT": "L", "RIGHT": "R"}
MOVE_NAMES = {letter: letter for letter in DIRECTIONS} | _MOVE_WORDS


def _move_order(node: Node) -> str:
    """`UDLR`, `U, D, L, R` or `[up, down, left, right]` as four letters."""
    words = []
    for item in items(node):
        text = scalar(item, "letters such as UDLR").text
        words += re.findall(r"[^\s,|]+", text.upper())
    order = "".join(MOVE_NAMES.get(word, word) for word in words)
    if sorted(order) != sorted(DIRECTIONS):
        remedy = "write U, D, L and R once each"
        raise mistake(node.place, f"{quote(order)} is not an order of the moves; {remedy}")
    return order


MOVES = Field(_move_order, {"anyOf": [TEXT, {"type": "array", "items": TEXT}]})


def moves_in_words(order: str) -> str:
    """`up (U), down (D), left (L) or right (R)`, in this order of the letters."""
    words = {letter: word.lower() for word, letter in _MOVE_WORDS.items()}
    return listing((f"{words[letter]} ({letter})" for letter in order), "or")
