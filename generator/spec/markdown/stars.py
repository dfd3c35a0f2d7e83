"""Telling the stars of bold and italics from those of `A*`, `h*(n)` and `2*x`."""

from __future__ import annotations

import re
from unicodedata import category, east_asian_width

PLAIN_STAR = "\x14"

_ESCAPED = re.compile(r"(?<!\\)\\\*")
_STARS = re.compile(r"\*+")
_STARRED_NAME = re.compile(r"(?<![^\W_])(?:[A-Z]{0,4}A|[CDQUVfghπ]|Theta)$")
_LETTER = re.compile(r"(?<![^\W_])[^\W\d_]$")
_LONGEST_NAME = 5
_MOST_STARS = 3  # for bold italics


def hide_plain_stars(text: str) -> str:
    """Only stars that may open or close emphasis are left. The others become `PLAIN_STAR`."""
    text = _ESCAPED.sub(PLAIN_STAR, text)
    characters = list(text)
    closer_ahead = False  # whether the next stars that count would close italics
    for stars in reversed(list(_STARS.finditer(text))):
        if _is_markup(stars, closer_ahead):
            closer_ahead = _closes_italics(stars)
        else:
            characters[stars.start() : stars.end()] = PLAIN_STAR * len(stars[0])
    return "".join(characters)


def _is_markup(stars: re.Match[str], closer_ahead: bool) -> bool:
    """A lone star after a name such as A is part of it, unless the name is all of `*A*`."""
    name = _word_before(stars, _STARRED_NAME)
    if len(stars[0]) > _MOST_STARS + bool(name):
        return False
    if _opens(stars):
        return True
    if not _closes(stars):
        return False
    if len(stars[0]) > 1:
        return True
    if name:
        before = stars.string[max(0, name.start() - 2) : name.start()]
        return before.endswith("*") and before != "**" and not closer_ahead
    return not (closer_ahead and _word_before(stars, _LETTER))


def _closes_italics(stars: re.Match[str]) -> bool:
    """The first of several stars after a name is the name's own."""
    if _opens(stars):
        return False
    if len(stars[0]) > 1 and _word_before(stars, _STARRED_NAME):
        return len(stars[0]) % 2 == 0
    return len(stars[0]) % 2 == 1


def _word_before(stars: re.Match[str], word: re.Pattern[str]) -> re.Match[str] | None:
    return word.search(stars.string, max(0, stars.start() - _LONGEST_NAME), stars.start())


def _opens(stars: re.Match[str]) -> bool:
    """Emphasis starts where a word does."""
    before, after = _neighbours(stars)
    if after[0] in " )]},.;:/":
        return False
    if before[-1] in " \"'" or before == "*/":
        return True
    return category(before[-1]) in ("Ps", "Pi", "Pd") or _parts_words(before[-1], stars)


def _closes(stars: re.Match[str]) -> bool:
    """Emphasis ends where a word does."""
    before, after = _neighbours(stars)
    if before[-1] in " ^\\([{" or re.match(r"[-.]\d", after):
        return False
    if after[0] in " .,;:!?\"'/…،؛؟।":
        return True
    return category(after[0]) in ("Pe", "Pf", "Pd") or _parts_words(after[0], stars)


def _neighbours(stars: re.Match[str]) -> tuple[str, str]:
    """Two characters on each side. Beyond the text there are spaces."""
    before = stars.string[max(0, stars.start() - 2) : stars.start()]
    after = stars.string[stars.end() : stars.end() + 2]
    return before.rjust(2), after.ljust(2)


def _parts_words(character: str, stars: re.Match[str]) -> bool:
    """Chinese and Japanese have no spaces. A lone star between their letters may multiply."""
    if east_asian_width(character) not in ("W", "F"):
        return False
    return len(stars[0]) > 1 or not character.isalpha()
