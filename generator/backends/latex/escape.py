"""Text into LaTeX, so that it prints and copies as typed."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache
from itertools import groupby

from generator.core.words import BOLD, END_BOLD
from generator.document.prose import Formula, Prose


class Tex(str):
    """LaTeX that is trusted. Templates escape everything else."""


def _named(characters: str, names: str, form: str) -> dict[str, str]:
    return {
        character: form % name for character, name in zip(characters, names.split(), strict=True)
    }


# Letters and signs that are single glyphs in pdflatex's fonts. A letter built from an accent would not copy as typed.
_DIRECT = (
    "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿ"
    "ĂăĄąĆćČčĎďđĘęĚěĞğİıĹĺĽľŁłŃńŇňŊŋŐőŒœŔŕŘřŚśŞşŠšŤťŰűŮůŸŹźŻżŽž"
    "¡¿£§«»‹›–—‘’“”„‚€¢¥©®™°±×÷·•†‡¶¬½¼¾→←↑↓"
)
_MATHS = {
    **_named(
        "αβγδεζηθικλμνξπρςστυφχψωϵϕΓΔΘΛΞΠΣΥΦΨΩ",
        """alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi pi rho varsigma sigma tau
        upsilon varphi chi psi omega epsilon phi Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega""",
        "\\%s",
    ),
    **_named(
        "≤≥∞≈≡∈∅∪∩⊂⊆⊃⊇∧∨∀∃⇒⇐⇔↔∗∂∇⊕⊥",
        """leq geq infty approx equiv in emptyset cup cap subset subseteq supset supseteq wedge vee forall exists
        Rightarrow Leftarrow Leftrightarrow leftrightarrow ast partial nabla oplus perp""",
        "\\%s",
    ),
    **_named("𝑓𝑔ℎ𝑛−", "f g h n -", "%s"),
}
_ESCAPES = {
    **{character: "\\" + character for character in "#$%&_{}"},
    **_named(
        "\\^~'`\"<>|…≠",
        """textbackslash textasciicircum textasciitilde textquotesingle textasciigrave textquotedbl textless
        textgreater textbar Ellipsis NotEqual""",
        "\\%s{}",
    ),
    **{character: f"${command}$" for character, command in _MATHS.items()},
    **{
        c: f"\\CopyAs{{{ord(c):04X}}}{{\\textsuperscript{{{i}}}}}"
        for i, c in enumerate("⁰¹²³⁴⁵⁶⁷⁸⁹")
    },
    # The fonts name these three glyphs after look-alike signs.
    **{
        character: f"\\CopyAs{{{ord(character):04X}}}{{${_MATHS[character]}$}}"
        for character in "ΔΩμ"
    },
    "−": "\\Minus{}",
    "[": "{[}",  # after \\ or \item, a bracket would open an argument
    "]": "{]}",
    "*": "{*}",
    "\xa0": "~",
    "\n": "\\newline{}",
    BOLD: "\\Strong{",
    END_BOLD: "}",
    **dict.fromkeys("\xad\u200b\u200e\u200f\ufeff\ufe0f", ""),  # invisible by design
}
PDFLATEX = "".join(dict.fromkeys([*map(chr, range(32, 127)), *_DIRECT, *_ESCAPES]))

_TABLE = str.maketrans(_ESCAPES)
# A Greek word is text, not a row of maths letters.
_FOREIGN_WORD = f"(?:[\u0386-\u03ce]{{4,}}|[^{re.escape(PDFLATEX)}])+"
_FOREIGN = re.compile(f"({_FOREIGN_WORD}(?: +{_FOREIGN_WORD})*)")
_LIGATURE = re.compile("(?<=[-,–‘’])(?=[-,‘’])|(?<=[!?])(?=‘)")
_LONG_WORD = re.compile(r"[^ \n]{26,}")
_BREAK = "\x04"


def _script(character: str) -> str:
    if unicodedata.east_asian_width(character) in "WF":
        return "wide"
    return "space" if character == " " else unicodedata.name(character, "").partition(" ")[0]


def _foreign(run: str) -> str:
    """A font is chosen for each word, or for each character of scripts that have no spaces."""
    if any(unicodedata.bidirectional(character) in ("R", "AL") for character in run):
        return "\\RightToLeft{" + " ".join(f"\\Foreign{{{word}}}" for word in run.split()) + "}"
    pieces: list[str] = []
    for script, characters in groupby(run, _script):
        word = "".join(characters)
        if script == "space":
            pieces.append(word)
        elif script == "wide":
            pieces += (f"\\Foreign{{{character}}}\\Break{{}}" for character in word)
        else:
            pieces.append(
                "\\Break{}".join(
                    f"\\Foreign{{{word[i : i + 24]}}}" for i in range(0, len(word), 24)
                )
            )
    return "".join(pieces)


def _native(text: str) -> str:
    text = _LONG_WORD.sub(lambda word: _BREAK.join(re.findall(".{1,6}", word[0])), text)
    # A kern of nothing stops a ligature for good; an empty group may not survive line breaking.
    text = _LIGATURE.sub("\x05", text).translate(_TABLE)
    return (
        text.replace(_BREAK, "\\Break{}").replace("\x05", "\\kern0pt{}").replace("  ", "\\quad{}")
    )


@lru_cache(maxsize=20_000)
def escape(text: str) -> Tex:
    return Tex(
        "".join(
            _foreign(run) if i % 2 else _native(run) for i, run in enumerate(_FOREIGN.split(text))
        )
    )


def _formula(formula: Formula) -> str:
    def span(mode: str, text: str) -> str:
        if mode == "tex":
            return text
        if mode == "text":
            return escape(text)
        relation = {
            "≠": "\\mathrel{\\text{\\NotEqual}}",
            "×": "\\times ",
            "·": "\\cdot ",
            "→": "\\to ",
            "±": "\\pm ",
        }
        return (
            _MATHS[text] + " "
            if text in _MATHS
            else relation.get(text) or f"\\text{{{escape(text)}}}"
        )

    return "$" + "".join(span(*each) for each in formula) + "$"


def _paragraph(runs: tuple[str | Formula, ...]) -> str:
    """A word that runs straight into a formula may break there."""
    pieces = [escape(run) if isinstance(run, str) else _formula(run) for run in runs]
    return "".join(piece + "\\Break{}" * piece[-1:].isalnum() for piece in pieces[:-1]) + pieces[-1]


def to_tex(value: object) -> Tex:
    """What a template prints for a value."""
    if isinstance(value, Tex):
        return value
    if isinstance(value, Prose):
        return Tex("\n\\par ".join(map(_paragraph, value.paragraphs)))
    return escape(str(value))
