"""Unicode's mathematical alphabets, since a browser has no other way to change a letter's."""

from __future__ import annotations

import re
import unicodedata

# What Unicode calls each alphabet.
_NAMES = {
    "bold": "BOLD",
    "bold italic": "BOLD ITALIC",
    "sans serif": "SANS-SERIF",
    "monospace": "MONOSPACE",
    "calligraphic": "SCRIPT",
    "double-struck": "DOUBLE-STRUCK",
}


def in_alphabet(text: str, alphabet: str) -> str:
    """A character that the alphabet lacks stays as it is."""
    if alphabet not in _NAMES:
        return text
    return "".join(_character(each, _NAMES[alphabet]) for each in text)


def _character(character: str, alphabet: str) -> str:
    """A few, such as ℝ, are older than the others, and their names are shorter."""
    letter = re.sub("LATIN |GREEK |LETTER ", "", unicodedata.name(character, ""))
    for name in (f"MATHEMATICAL {alphabet} {letter}", f"{alphabet} {letter}"):
        try:
            return unicodedata.lookup(name)
        except KeyError:
            continue
    return character
