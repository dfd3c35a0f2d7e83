"""Text into Typst, so that it prints and copies as typed. It only ever stands in string literals.

The functions named here are those of prose.typ.j2.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import takewhile

from generator.backends.breaking import (
    LONGEST_FOREIGN_STRETCH,
    LONGEST_UNBROKEN,
    breaks_before,
    stretches,
    with_breaks,
)
from generator.core.words import Span, Style, spans
from generator.document.direction import names_isolated


class Typ(str):
    """Typst that is trusted. Templates escape everything else."""


BREAK = "h(.01pt)"  # a line may end here; unlike a space of no width, it is not copied

_IN_A_STRING = str.maketrans(
    {
        **{chr(code): rf"\u{{{code:x}}}" for code in [*range(ord(" ")), 0x85, 0x2028, 0x2029]},
        "\\": "\\\\",
        '"': '\\"',
    }
)
_INVISIBLE = str.maketrans(dict.fromkeys("\xad\u200b\ufeff\ufe0f"))

# Outermost first. A struck word is a box, so it comes last, and takes the others' font.
_STYLE_FUNCTIONS: dict[Style, str] = {
    "bold": "in-bold",
    "italic": "in-italics",
    "code": "in-code",
    "struck": "struck",
}

_BREAK_HERE = "\x04"  # no sheet can contain it
_JOINING = "[\u0590-\u1cff\u200c\u200d]"  # Hebrew, Arabic and the scripts of South Asia
_SPECIAL = re.compile(
    rf"(?P<line_break>{_BREAK_HERE})"
    "|(?P<direction>[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]+)"
    r"|(?P<quads>(?:  )+)"
    r"|(?P<raised>[⁰¹²³⁴⁵⁶⁷⁸⁹]+)"
    # A Greek word is text, not a row of maths letters.
    r"|(?P<greek_word>[Ά-ώ]{4,})"
    r"|(?P<variables>[α-ξπ-ωϵϕ]+)"
    r"|(?P<infinity>∞)"
)


def string(text: str) -> Typ:
    """A string literal whose value is `text`."""
    return Typ('"' + text.translate(_IN_A_STRING) + '"')


def markup(expressions: Iterable[str]) -> Typ:
    """Each expression ends with a semicolon, so nothing that follows can become part of it."""
    return Typ("".join(f"#{expression};" for expression in expressions))


def joined(expressions: Sequence[str]) -> str:
    """Several expressions as one."""
    if len(expressions) == 1:
        return expressions[0]
    return f"[{markup(expressions)}]"


@lru_cache(maxsize=20_000)
def escape(text: str) -> Typ:
    """Markup that prints `text`, whatever it holds."""
    return markup(span_expressions(spans(names_isolated(text))))


def span_expressions(pieces: Iterable[Span]) -> list[str]:
    """Each span is whole in its styles. A long word may also break between two of them."""
    expressions = []
    for may_break, (text, styles) in breaks_before(pieces):
        if may_break:
            expressions.append(BREAK)
        expressions += _span(text.translate(_INVISIBLE), styles)
    return expressions


def in_styles(expression: str, styles: Sequence[Style]) -> str:
    """An expression inside the functions for these styles."""
    for style, function in reversed(_STYLE_FUNCTIONS.items()):
        if style in styles:
            expression = f"{function}({expression})"
    return expression


def _span(text: str, styles: Sequence[Style]) -> list[str]:
    """No line ends inside a box, so a long struck word is struck piece by piece."""
    if "struck" in styles and len(text) > LONGEST_UNBROKEN:
        pieces = [joined(_span(piece, styles)) for piece in stretches(text)]
        return [expression for piece in pieces for expression in (BREAK, piece)][1:]
    expressions = _unstyled(_with_breaks(text), is_code="code" in styles)
    if styles:
        return [in_styles(joined(expressions), styles)]
    return expressions


def _with_breaks(text: str) -> str:
    """A script whose letters join is cut seldom, and an accent never leaves its letter."""
    marked = with_breaks(text, _BREAK_HERE)
    if marked.isascii():
        return marked
    first, *others = marked.split(_BREAK_HERE)
    pieces = [first]
    for piece in others:
        is_due = len(pieces[-1]) >= LONGEST_FOREIGN_STRETCH or not re.match(_JOINING, piece)
        # Typst knows where a line of Chinese or Japanese may end.
        if not is_due or unicodedata.east_asian_width(piece[0]) in ("W", "F"):
            pieces[-1] += piece
            continue
        accents = len(list(takewhile(_is_accent, piece)))
        pieces[-1] += piece[:accents]
        pieces.append(piece[accents:])
    return _BREAK_HERE.join(pieces)


def _is_accent(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


def _unstyled(text: str, is_code: bool) -> list[str]:
    """In code every character is as it is, and every space counts."""
    expressions: list[str] = []
    start = 0
    for match in _SPECIAL.finditer(text):
        if match["greek_word"] or (is_code and match.lastgroup not in ("line_break", "direction")):
            continue
        if start < match.start():
            expressions.append(string(text[start : match.start()]))
        expressions.append(_special(match))
        start = match.end()
    if start < len(text):
        expressions.append(string(text[start:]))
    return expressions


def _special(match: re.Match[str]) -> str:
    if match["direction"]:  # it still orders the text, but is not copied with a letter
        return f"hide({string(match[0])})"
    if match["quads"]:
        return f"h({len(match[0]) // 2}em)"
    if match["raised"]:
        return f"raised({string(match[0])})"
    if match["variables"]:
        return f"greek-variables({string(match[0])})"
    if match["infinity"]:
        return "infinity"
    return BREAK
