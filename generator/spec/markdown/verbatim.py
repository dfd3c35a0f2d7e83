"""Setting code and maths aside, so that no sign in them is read as markup."""

from __future__ import annotations

import re
from typing import Literal

from generator.core.records import NamedTuple
from generator.document.prose import MATHS

STAND_IN = re.compile("(\x12[0-9]+\x13)")  # takes the place of a piece in the text

_FENCE = re.compile(
    r"^(?P<indent> *)(?P<ticks>`{3,})[ A-Za-z0-9+#-]*\n"
    r"(?P<body>(?:(?! *(?P=ticks)).*\n)*) *(?P=ticks)`* *$",
    re.MULTILINE,
)
_CODE = (
    r"(?<![`\\])(?P<ticks>`{1,3})(?!`)"
    r"(?P<code>(?:[^`]|(?<!`)(?!(?P=ticks)(?!`))`+(?!`))+)(?P=ticks)(?!`)"
)
_SPAN = re.compile(f"{_CODE}|{MATHS}", re.DOTALL)
_BLANK_LINE = re.compile(r"\n\s*\n")
_PUNCTUATION = re.compile(r"[.,;](?!\S)")
# How the text goes on after the first of two prices, as in "$$ or $$$" or in a column of them.
_AFTER_A_PRICE = re.compile(r"[,.;:)/]|\s*\|\s|\s+[^\W\d_]{2,}\s+(?:[^\W\d_]|$)")


class Verbatim(NamedTuple):
    """Code or maths without its delimiters, and the line of the text where it starts, from 0."""

    kind: Literal["code", "code block", "maths", "display"]
    text: str
    line: int


def set_aside(text: str, joins_lines: bool) -> tuple[str, dict[str, Verbatim]]:
    """The text with stand-ins, and their pieces. `joins_lines` if a paragraph may span lines."""
    pieces: dict[str, Verbatim] = {}
    kept = ""
    start = 0
    for fence in _FENCE.finditer(text):
        kept += _without_spans(text, start, fence.start(), joins_lines, pieces)
        from textwrap import dedent  # few texts have code

        body = dedent(fence["body"]).strip("\n")
        block = Verbatim("code block", body, text.count("\n", 0, fence.start()))
        kept += f"\n{fence['indent']}{_stand_in(block, pieces)}\n"
        start = fence.end()
    return kept + _without_spans(text, start, len(text), joins_lines, pieces), pieces


def _stand_in(piece: Verbatim, pieces: dict[str, Verbatim]) -> str:
    stand_in = f"\x12{len(pieces)}\x13"
    pieces[stand_in] = piece
    return stand_in


def _without_spans(
    text: str, start: int, end: int, joins_lines: bool, pieces: dict[str, Verbatim]
) -> str:
    """A stretch of the text that has no fence, with stand-ins for its code and maths."""
    kept = ""
    position = start
    while match := _SPAN.search(text, position, end):
        piece = _piece(match, joins_lines)
        if piece is None:
            position = match.start() + 1
            continue
        position = match.end()
        punctuation = _PUNCTUATION.match(text, position, end)
        if punctuation and piece.kind == "display":  # or it would start the next line
            piece = piece._replace(text=piece.text + punctuation[0])
            position = punctuation.end()
        kept += text[start : match.start()] + _stand_in(piece, pieces)
        start = position
    return kept + text[start:end]


def _piece(match: re.Match[str], joins_lines: bool) -> Verbatim | None:
    """None if the delimiters were not meant as a pair."""
    name = match.lastgroup or ""
    typed = match[name]
    if not typed.strip() or _BLANK_LINE.search(typed):
        return None
    line = match.string.count("\n", 0, match.start())
    if name == "between_double_dollars" and _is_between_prices(typed):
        return None
    if name in ("between_double_dollars", "between_brackets"):
        return Verbatim("display", " ".join(typed.split()), line)
    if "\n" in typed and not joins_lines:
        return None
    if name != "code":
        return Verbatim("maths", " ".join(typed.split()), line)
    if _is_code(match):
        return Verbatim("code", re.sub(r"\s*\n\s*", " ", typed.strip()), line)
    return None


def _is_between_prices(typed: str) -> bool:
    """Whether what two `$$` enclose reads as a sentence, and not as a formula."""
    if _AFTER_A_PRICE.match(typed) or typed.rstrip().endswith("="):
        return True
    has_words = re.search(r"\s[^\W\d_]{3}", typed) is not None
    return typed[0] == " " and has_words and not re.search(r"[\\=^_<>+*/(]", typed)


def _is_code(match: re.Match[str]) -> bool:
    """Backticks also open TeX's quotes, and stand alone. Those round code hug it."""
    typed = match["code"]
    before = match.string[match.start() - 1 : match.start()]
    after = match.string[match.end() : match.end() + 1]
    if before.isascii() and before.isalnum():
        return False
    if "'" in typed and (after.isalnum() or typed[-1] in "(["):
        return False
    if len(match["ticks"]) > 1 and typed[0].isspace() and typed[-1].isspace():
        return True
    return typed == typed.strip()
