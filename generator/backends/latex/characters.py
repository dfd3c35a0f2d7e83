"""Styled spans of text into LaTeX, character by character, whatever their direction."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from generator.backends.breaking import LONGEST_UNBROKEN, breaks_before, stretches, with_breaks
from generator.backends.latex.foreign import foreign_tex
from generator.backends.latex.markup import BREAK, NEW_LINE, Tex
from generator.backends.latex.symbols import COMMANDS
from generator.core.words import Span, Style

# Letters and signs that are single glyphs in pdflatex's fonts. A letter that is built from an
# accent would not copy as typed.
_DIRECT = (
    "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿ"
    "ĂăĄąĆćČčĎďđĘęĚěĞğİıĹĺĽľŁłŃńŇňŊŋŐőŒœŔŕŘřŚśŞşŠšŤťŰűŮůŸŹźŻżŽž"
    "¡¿£§«»‹›–—‘’“”„‚€¢¥©®™°±×÷·•†‡¶¬½¼¾→←↑↓"
)
_SET_AS_MATHS = "αβγδεζηθικλμνξπρςστυφχψωϵϕΓΔΘΛΞΠΣΥΦΨΩ≤≥∞≈≡∈∅∪∩⊂⊆⊃⊇∧∨∀∃⇒⇐⇔↔∗∂∇⊕⊥𝑓𝑔ℎ𝑛−∝⟨⟩∣"
_MISNAMED = "ΔΩμ⊤⊢⟨⟩∣"  # the fonts name these glyphs after look-alike signs
_BUILT_UP = "⊨↦∉"  # each is made of two glyphs
_SCRIPTED = [*"0123456789+", r"\Minus{}"]
_SUPERSCRIPTS = dict(zip("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻", _SCRIPTED, strict=True))
_SUBSCRIPTS = dict(zip("₀₁₂₃₄₅₆₇₈₉₊₋ₖₜ", [*_SCRIPTED, "k", "t"], strict=True))
_LOWERED = r"\raisebox{-1.6pt}"  # less than usual, since a subscript is never below 8 pt
_DIRECTION_MARKS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
INVISIBLE = "\xad\u200b\ufeff\ufe0f" + _DIRECTION_MARKS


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
    "⊭": _copy_as("⊭", r"\rlap{$\mkern2mu{\not}$}$\models$"),
    "□": _copy_as("□", r"\rlap{$\sqcap$}$\sqcup$"),  # amssymb has one, but is slow to load
    **{character: f"${COMMANDS[character]}$" for character in _SET_AS_MATHS},
    **{
        character: _copy_as(character, rf"\textsuperscript{{{tex}}}")
        for character, tex in _SUPERSCRIPTS.items()
    },
    **{
        character: _copy_as(character, rf"{_LOWERED}{{\fontsize{{8}}{{8}}\selectfont {tex}}}")
        for character, tex in _SUBSCRIPTS.items()
    },
    **{
        character: _copy_as(character, f"${COMMANDS[character]}$")
        for character in _MISNAMED + _BUILT_UP
    },
    "−": r"\Minus{}",
    "[": "{[}",  # after \\ or \item, a bracket would open an argument
    "]": "{]}",
    "*": "{*}",
    "\xa0": "~",
    "\n": NEW_LINE,
    **dict.fromkeys(INVISIBLE, ""),
}
_TABLE = str.maketrans(_ESCAPES)

_ASCII = [chr(code) for code in range(ord(" "), ord("~") + 1)]
# All the characters that pdflatex can set. Any other is foreign, and needs xelatex.
PDFLATEX = "".join(dict.fromkeys([*_ASCII, *_DIRECT, *_ESCAPES]))

_NATIVE = frozenset(PDFLATEX)

# A Greek word is text, not a row of maths letters. These are compiled only if a text needs them.
_GREEK_WORD = "[\u0386-\u03ce]{4,}"
_FOREIGN_WORD = f"(?:{_GREEK_WORD}|[^{re.escape(PDFLATEX)}])+"
_FOREIGN = f"({_FOREIGN_WORD}(?: +{_FOREIGN_WORD})*)"

_LIGATURE = re.compile("(?<=[-,–‘’])(?=[-,‘’])|(?<=[!?])(?=‘)")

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


def escape_spans(pieces: Iterable[Span]) -> Tex:
    """Each span is whole in its macros. A long word may also break between two of them."""
    tex: list[str] = []
    for may_break, (text, styles) in breaks_before(pieces):
        if may_break:
            tex.append(BREAK)
        tex.append(_span(text, styles))
    return Tex("".join(tex))


def in_styles(tex: str, styles: Sequence[Style]) -> str:
    """LaTeX inside the macros for these styles."""
    for style, macro in reversed(_STYLE_MACROS.items()):
        if style in styles:
            tex = macro + "{" + tex + "}"
    return tex


def _span(text: str, styles: Sequence[Style]) -> str:
    """No line ends inside a box, so a long struck word is struck piece by piece."""
    if "struck" in styles and len(text) > LONGEST_UNBROKEN:
        return BREAK.join(_span(piece, styles) for piece in stretches(text))
    tex = _native(text) if _is_native(text) else _mixed(text)
    if "code" in styles:  # every space counts, and TeX would merge them
        tex = tex.replace(_DOUBLE_SPACE, "{ }{ }")
    return in_styles(tex, styles)


def _is_native(text: str) -> bool:
    return _NATIVE.issuperset(text) and (text.isascii() or not re.search(_GREEK_WORD, text))


def _mixed(text: str) -> str:
    runs = re.split(_FOREIGN, text)  # native and foreign by turns
    runs[::2] = map(_native, runs[::2])
    runs[1::2] = map(foreign_tex, runs[1::2])
    return "".join(runs)


def first_foreign(tex: str) -> str:
    """The first character in escaped text that needs xelatex, or "" if none does."""
    match = re.search(r"\\Foreign\{(.)", tex)
    if match is None:
        return ""
    return match[1]


def _native(text: str) -> str:
    """Text that pdflatex's own fonts can set."""
    text = with_breaks(text, _BREAK_HERE)
    text = _LIGATURE.sub(_NO_LIGATURE_HERE, text)
    text = text.translate(_TABLE).replace(_BREAK_HERE, BREAK)
    # A kern of nothing stops a ligature for good; an empty group may not survive line breaking.
    text = text.replace(_NO_LIGATURE_HERE, r"\kern0pt{}")
    return text.replace("  ", _DOUBLE_SPACE)
