"""Text widths, from a table that TeX measured in the figures' font."""

from __future__ import annotations

import json
import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from generator.core.words import BOLD, END_BOLD

SIZE = 8  # of all type in figures, before any enlargement
LINE = 9.5
BASELINE = 7.2  # from the top of a line

TABLE = Path(__file__).with_name("widths.json")
_WIDEST = 1400  # thousandths of an em, for what the table lacks


@cache
def _widths() -> tuple[dict[str, int], dict[str, int]]:
    table = json.loads(TABLE.read_bytes())
    regular, bold = (
        dict(zip(table["characters"], table[face], strict=True)) for face in ("regular", "bold")
    )
    return regular, bold


def _character(character: str, bold: bool) -> int:
    known = _widths()[bold].get(character)
    return (
        known
        if known is not None
        else 1000
        if unicodedata.east_asian_width(character) in "WF"
        else _WIDEST
    )


@lru_cache(maxsize=50_000)
def width(text: str) -> float:
    total, bold = 300 * text.count("  "), False  # two spaces print as a quad
    for character in text:
        if character in (BOLD, END_BOLD):
            bold = character == BOLD
        else:
            total += _character(character, bold)
    return total * SIZE / 1000


def wrap(text: str, room: float) -> list[str]:
    """Break text into lines at spaces, and inside a word only if it is wider than a line."""
    if width(text) <= room:
        return [text]
    lines, line, used, bold = [], "", 0.0, False

    def add(piece: str, space: str) -> None:
        nonlocal line, used, bold
        if used and used + width(BOLD * bold + space + piece) > room:
            lines.append(line + END_BOLD * bold)
            line, used, space = BOLD * bold, 0.0, ""
        line, used = line + space + piece, used + width(BOLD * bold + space + piece)
        bold = (
            piece.rfind(BOLD) > piece.rfind(END_BOLD)
            if BOLD in piece or END_BOLD in piece
            else bold
        )

    for space, word in re.findall(r"( *)([^ ]+)", text):
        for i, piece in enumerate([word] if width(BOLD * bold + word) <= room else word):
            add(piece, "" if i else space)
    return [*lines, line]


def shorten(text: str, room: float) -> str:
    lines = wrap(text, room)
    return lines[0] + "…" * (len(lines) > 1)
