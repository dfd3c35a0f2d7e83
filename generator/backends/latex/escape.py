"""Text into LaTeX, so that it prints and copies as typed."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby

from generator.backends.latex.symbols import COMMANDS
from generator.core.words import Span, Style, spans


class Tex(str):
    """LaTeX that is trusted. Templates escape everything else."""


BREAK = r"\Break{}"  # a line may end here
NEW_LINE = r"\newline{}"

# Letters and signs that are single glyphs in pdflatex's fonts. A letter that is built from an
# accent would not copy as typed.
_DIRECT = (
    "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿ"
    "ĂăĄąĆćČčĎďđĘęĚěĞğİıĹĺĽľŁłŃńŇňŊŋŐőŒœŔŕŘřŚśŞşŠšŤťŰűŮůŸŹźŻżŽž"
    "¡¿£§«»‹›–—‘’“”„‚€¢¥©®™°±×÷·•†‡¶¬½¼¾→←↑↓"
)
_SET_AS_MATHS = "αβγδεζηθικλμνξπρςστυφχψωϵϕΓΔΘΛΞΠΣΥΦΨΩ≤≥∞≈≡∈∅∪∩⊂⊆⊃⊇∧∨∀∃⇒⇐⇔↔∗∂∇⊕⊥𝑓𝑔ℎ𝑛−"
_MISNAMED = "ΔΩμ"  # the fonts name these glyphs after look-alike signs
_INVISIBLE = "\xad\u200b\u200e\u200f\ufeff\ufe0f"


def _copy_as(character: str, tex: str) -> str:
    """Print `tex`, and have a reader who copies it get `character`."""
    return rf"\CopyAs{{{ord(character):04X}}}{{{tex}}}"


_ESCAPES = {
    **{character: "\\" + character for character in "#$%&_{}"},
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "'": r"\textquotesingle{}",
    "`": r"\textasciigrave{}",
    '"': r"\textquotedbl{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "…": r"\Ellipsis{}",
    "≠": r"\NotEqual{}",
    **{character: f"${COMMANDS[character]}$" for character in _SET_AS_MATHS},
    **{
        character: _copy_as(character, rf"\textsuperscript{{{digit}}}")
        for digit, character in enumerate("⁰¹²³⁴⁵⁶⁷⁸⁹")
    },
    **{character: _copy_as(character, f"${COMMANDS[character]}$") for character in _MISNAMED},
    "−": r"\Minus{}",
    "[": "{[}",  # after \\ or \item, a bracket would open an argument
    "]": "{]}",
    "*": "{*}",
    "\xa0": "~",
    "\n": NEW_LINE,
    **dict.fromkeys(_INVISIBLE, ""),
}
_TABLE = str.maketrans(_ESCAPES)

_ASCII = [chr(code) for code in range(ord(" "), ord("~") + 1)]
# All the characters that pdflatex can set. Any other is foreign, and needs xelatex.
PDFLATEX = "".join(dict.fromkeys([*_ASCII, *_DIRECT, *_ESCAPES]))

# A Greek word is text, not a row of maths letters.
_FOREIGN_WORD = f"(?:[\u0386-\u03ce]{{4,}}|[^{re.escape(PDFLATEX)}])+"
_FOREIGN = re.compile(f"({_FOREIGN_WORD}(?: +{_FOREIGN_WORD})*)")
_LONGEST_FOREIGN_STRETCH = 24  # characters with no break between them

_LIGATURE = re.compile("(?<=[-,–‘’])(?=[-,‘’])|(?<=[!?])(?=‘)")
_LONGEST_UNBROKEN = 25
_LONG_WORD = re.compile(rf"[^ \n]{{{_LONGEST_UNBROKEN + 1},}}")
_LONG_WORD_STRETCH = 6  # characters between the breaks in a long word

# Outermost first. A struck word is a box, so it comes last, and takes the others' font.
_STYLE_MACROS: dict[Style, str] = {
    "bold": r"\Strong",
    "italic": r"\Emphasis",
    "code": r"\Code",
    "struck": r"\Struck",
}
_DOUBLE_SPACE = r"\quad{}"

# These stand in for commands until the text round them is escaped. No sheet can contain them.
_BREAK_HERE = "\x04"
_NO_LIGATURE_HERE = "\x05"


@lru_cache(maxsize=20_000)
def escape(text: str) -> Tex:
    """LaTeX that prints `text`, whatever it holds."""
    return escape_spans(spans(text))


def escape_spans(pieces: Iterable[Span]) -> Tex:
    """Each span is whole in its macros. A long word may also break between two of them."""
    tex: list[str] = []
    unbroken = 0  # characters since the last place where a line may end
    for text, styles in pieces:
        if not text:
            continue
        first_word = text.partition(" ")[0]
        if unbroken and first_word and unbroken + len(first_word) > _LONGEST_UNBROKEN:
            tex.append(BREAK)
            unbroken = 0
        tex.append(_span(text, styles))
        if " " in text:
            unbroken = 0
        unbroken += len(text.rpartition(" ")[2])
    return Tex("".join(tex))


def in_styles(tex: str, styles: Sequence[Style]) -> str:
    """LaTeX inside the macros for these styles."""
    for style, macro in reversed(_STYLE_MACROS.items()):
        if style in styles:
            tex = macro + "{" + tex + "}"
    return tex


def _span(text: str, styles: Sequence[Style]) -> str:
    """No line ends inside a box, so a long struck word is struck piece by piece."""
    if "struck" in styles and len(text) > _LONGEST_UNBROKEN:
        return BREAK.join(_span(piece, styles) for piece in _stretches(text, _LONG_WORD_STRETCH))
    runs = _FOREIGN.split(text)  # native and foreign by turns
    runs[::2] = map(_native, runs[::2])
    runs[1::2] = map(_foreign, runs[1::2])
    tex = "".join(runs)
    if "code" in styles:  # every space counts, and TeX would merge them
        tex = tex.replace(_DOUBLE_SPACE, "{ }{ }")
    return in_styles(tex, styles)


def first_foreign(tex: str) -> str:
    """The first character in escaped text that needs xelatex, or "" if none does."""
    match = re.search(r"\\Foreign\{(.)", tex)
    if match is None:
        return ""
    return match[1]


def _native(text: str) -> str:
    """Text that pdflatex's own fonts can set."""
    text = _LONG_WORD.sub(_with_breaks, text)
    text = _LIGATURE.sub(_NO_LIGATURE_HERE, text)
    text = text.translate(_TABLE).replace(_BREAK_HERE, BREAK)
    # A kern of nothing stops a ligature for good; an empty group may not survive line breaking.
    text = text.replace(_NO_LIGATURE_HERE, r"\kern0pt{}")
    return text.replace("  ", _DOUBLE_SPACE)


def _with_breaks(word: re.Match[str]) -> str:
    return _BREAK_HERE.join(_stretches(word[0], _LONG_WORD_STRETCH))


def _foreign(run: str) -> str:
    """A font is chosen for each word, or for each character of scripts that have no spaces."""
    if not _reads_leftward(run):
        return _left_to_right(run)
    phrases = []
    for leftward, words in groupby(run.split(), _reads_leftward):
        if leftward:
            phrases.append(r"\RightToLeft{" + " ".join(map(_in_any_font, words)) + "}")
        else:
            phrases.append(_left_to_right(" ".join(words)))
    return " ".join(phrases)


def _reads_leftward(text: str) -> bool:
    return any(unicodedata.bidirectional(character) in ("R", "AL") for character in text)


def _left_to_right(run: str) -> str:
    pieces: list[str] = []
    for script, characters in groupby(run, _script):
        word = "".join(characters)
        if script == "space":
            pieces.append(word)
        elif script == "wide":
            pieces += (_in_any_font(character) + BREAK for character in word)
        else:
            stretches = _stretches(word, _LONGEST_FOREIGN_STRETCH)
            pieces.append(BREAK.join(map(_in_any_font, stretches)))
    return "".join(pieces)


def _script(character: str) -> str:
    """The writing system of a character: "wide", "space", or a name such as "CYRILLIC"."""
    if unicodedata.east_asian_width(character) in ("W", "F"):
        return "wide"
    if character == " ":
        return "space"
    return unicodedata.name(character, "").partition(" ")[0]


def _in_any_font(word: str) -> str:
    return rf"\Foreign{{{word}}}"


def _stretches(word: str, length: int) -> list[str]:
    return [word[start : start + length] for start in range(0, len(word), length)]
