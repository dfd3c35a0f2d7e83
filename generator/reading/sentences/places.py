"""Where in a sheet a fault of a formula or a term is."""

from __future__ import annotations

from generator.core.errors import Place
from generator.reading.nodes import Scalar


def place_in(typed: Scalar, offset: int) -> Place:
    """Only on one line of plain or quoted text is a column of the text one of the file."""
    if typed.folded or typed.style in ("|", ">"):
        return typed.place
    return Place(typed.place.line, typed.place.column + len(typed.style) + offset)
