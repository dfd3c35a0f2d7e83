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
from generator.backends.typst.scripts import by_script
from generator.core.words import Span, Style, spans
from generator.document.direction import LEFTWARD_ISOLATE, names_isolated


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
_LEFTWARD_NAME = "\u2067[^\u2066-\u2069]*\u2069"
_SPECIAL = re.compile(
    rf"(?P<line_break>{_BREAK_HERE})"
    # A leftward name of several words, which is short enough to keep whole.
    f"|(?P<name>\u2067(?=[^\u2069]* )[^\u2066-\u2069{_BREAK_HERE}]{{1,{LONGEST_UNBROKEN}}}\u2069)"
    "|(?P<direction>[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]+)"
    r"|(?P<quads>(?:  )+)"
    r"|(?P<raised>[⁰¹²³⁴⁵⁶⁷⁸⁹]+)"
    r"|(?P<lowered>[₀-₉]+)"
    # A Greek word is text, not a row of maths letters.
    r"|(?P<greek_word>[Ά-ώ]{4,})"
    r"|(?P<variables>[α-ξπ-ωϵϕ]+)"
    r"|(?P<infinity>∞)"
)
# The text font has only some of the lowered digits. These are made as large as digits of 8 pt.
_LOWERED = 'font: "Libertinus Serif", size: 12pt, top-edge: 0pt, bottom-edge: 0pt'
_ALSO_IN_CODE = ("line_break", "name", "direction")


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
    if LEFTWARD_ISOLATE in marked:
        marked = re.sub(_LEFTWARD_NAME, _kept_whole, marked)
    first, *others = marked.split(_BREAK_HERE)
    pieces = [first]
    for piece in filter(None, others):
        is_due = len(pieces[-1]) >= LONGEST_FOREIGN_STRETCH or not re.match(_JOINING, piece)
        if not is_due:
            pieces[-1] += piece
            continue
        # Typst knows where a line of Chinese or Japanese may end, unless names are tied together.
        if unicodedata.east_asian_width(piece[0]) in ("W", "F"):
            before, tie, after = piece.partition("\N{NO-BREAK SPACE}")
            pieces[-1] += before + tie
            if tie:
                pieces.append(after)
            continue
        accents = len(list(takewhile(_is_accent, piece)))
        pieces[-1] += piece[:accents]
        pieces.append(piece[accents:])
    return _BREAK_HERE.join(pieces)


def _kept_whole(name: re.Match[str]) -> str:
    """A break that falls within a short name comes before it."""
    whole = name[0].replace(_BREAK_HERE, "")
    if whole == name[0] or len(whole) > LONGEST_UNBROKEN:
        return name[0]
    return _BREAK_HERE + whole


def _is_accent(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


def _unstyled(text: str, is_code: bool) -> list[str]:
    """In code every character is as it is, and every space counts."""
    expressions: list[str] = []
    start = 0
    for match in _SPECIAL.finditer(text):
        if match["greek_word"] or (is_code and match.lastgroup not in _ALSO_IN_CODE):
            continue
        if start < match.start():
            expressions += _letters(text[start : match.start()])
        expressions.append(_special(match, is_code))
        start = match.end()
    if start < len(text):
        expressions += _letters(text[start:])
    return expressions


def _letters(text: str) -> list[str]:
    if text.isascii():
        return [string(text)]
    return [
        f"{function}({string(stretch)})" if function else string(stretch)
        for function, stretch in by_script(text)
    ]


def _special(match: re.Match[str], is_code: bool) -> str:
    if match["name"]:
        return f"box(leftward({joined(_unstyled(match[0][1:-1], is_code))}))"
    if match["direction"]:  # it still orders the text, but is not copied with a letter
        return f"hide({string(match[0])})"
    if match["quads"]:
        return f"h({len(match[0]) // 2}em)"
    if match["raised"]:
        return f"raised({string(match[0])})"
    if match["lowered"]:
        return f"text({_LOWERED}, {string(match[0])})"
    if match["variables"]:
        return f"greek-variables({string(match[0])})"
    if match["infinity"]:
        return "infinity"
    return BREAK
