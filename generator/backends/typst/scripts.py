"""Words in the scripts that Typst, left to itself, sets badly.

The functions named here are those of fonts.typ.j2.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator
from itertools import groupby

_LONGEST_WIDE_NAME = 6  # characters
_JOINERS = "\u200c\u200d"
_OPENING = "（《〈「『【〔〖［｛"
_CLOSING = "）》〉」』】〕〗］｝，。．、：；！？"
_BLOCKS = (
    ("\u0590", "\u05ff", "hebrew"),
    ("\u0900", "\u097f", "devanagari"),
    ("\u0e80", "\u0eff", "lao"),
    ("\ufb1d", "\ufb4f", "hebrew"),
)


def by_script(text: str) -> Iterator[tuple[str, str]]:
    """Each stretch of a text, after the function that sets it, or "" if it needs none."""
    function = ""
    is_running = any(mark in text for mark in _OPENING + _CLOSING)

    def function_for(character: str) -> str:
        nonlocal function
        if character not in _JOINERS and not "\u0300" <= character <= "\u036f":
            function = _function(character)
        return function

    for name, characters in groupby(text, function_for):
        stretch = "".join(characters)
        is_name = name == "wide" and len(stretch) <= _LONGEST_WIDE_NAME and stretch.isalpha()
        is_name = is_name and not is_running
        yield "wide-name" if is_name else name, stretch


def _function(character: str) -> str:
    if character < "\u0590":
        return ""
    for first, last, function in _BLOCKS:
        if first <= character <= last:
            return function
    if character in _OPENING:
        return "wide-opening"
    if character in _CLOSING:
        return "wide-closing"
    is_wide = unicodedata.east_asian_width(character) in ("W", "F")
    return "wide" if is_wide and unicodedata.category(character)[0] in "LMNP" else ""
