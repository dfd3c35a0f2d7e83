"""Text with a leftward script in it, as nested stretches that TeX turns round line by line.

The commands here are e-TeX's own, or are named through \\csname, so that they do no harm under
a user's templates that lack scripts.tex.j2.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Iterator
from itertools import groupby

from generator.backends.latex.characters import INVISIBLE, escape_spans, in_styles
from generator.backends.latex.levels import levels, mirrored
from generator.core.records import NamedTuple
from generator.core.words import Span, Style, spans

_BEGIN = (r"\beginL{}", r"\beginR{}")  # for an even level, and for an odd one
_END = (r"\endL{}", r"\endR{}")
_BEFORE_PARAGRAPH = r"\csname LeftwardParagraph\endcsname"
_FILL_LAST_LINE = r"\csname LeftwardFill\endcsname"
_APART = r"\kern0pt{}"  # xelatex turns the order of words, but not that of signs within one
_IN_WORDS = ("R", "AL", "NSM", "BN")


class SetFormula(NamedTuple):
    """A formula that is LaTeX already. It always runs rightward."""

    tex: str


Atom = tuple[str | SetFormula, tuple[Style, ...]]  # a character or a formula, and its styles


def leftward_tex(runs: Iterable[str | SetFormula], is_leftward: bool, label: str = "") -> str:
    """`label` is LaTeX that stands at the right of a leftward paragraph's first line."""
    atoms = list(_atoms(runs))
    text = "".join(run if isinstance(run, str) else "\ufffc" for run, _ in atoms)
    leveled = zip(atoms, levels(text, is_leftward), strict=True)
    visible = [(atom, level) for atom, level in leveled if not _is_invisible(atom[0])]
    if not any(map(_needs_turning, set(text))):
        return _rightward([atom for atom, _ in visible])
    tex: list[str] = []
    base = current = int(is_leftward)
    for level, stretch in groupby(visible, lambda pair: pair[1]):
        print_atoms = _leftward if level % 2 else _rightward
        tex += (_turns(current, level), print_atoms([atom for atom, _ in stretch]))
        current = level
    body = "".join(tex) + _turns(current, base)
    if is_leftward:
        return rf"\leavevmode{_BEFORE_PARAGRAPH}" + _at_level(1, label + body + _FILL_LAST_LINE)
    return r"\leavevmode{}" + body


def _atoms(runs: Iterable[str | SetFormula]) -> Iterator[Atom]:
    styles: tuple[Style, ...] = ()
    for run in runs:
        if isinstance(run, str):
            pieces = spans(run, styles)
            styles = pieces[-1].styles
            yield from ((character, piece.styles) for piece in pieces for character in piece.text)
        else:
            yield run, styles


def _is_invisible(run: str | SetFormula) -> bool:
    return isinstance(run, str) and run in INVISIBLE


def _needs_turning(character: str) -> bool:
    """A stray mark does not, and pdflatex may be setting the text round it."""
    return character not in INVISIBLE and unicodedata.bidirectional(character) in ("R", "AL", "AN")


def _turns(start: int, end: int) -> str:
    """The commands that lead from one level to another."""
    if end > start:
        return "".join(_BEGIN[level % 2] for level in range(start + 1, end + 1))
    return "".join(_END[level % 2] for level in range(start, end, -1))


def _at_level(level: int, tex: str) -> str:
    return _BEGIN[level % 2] + tex + _END[level % 2]


def _joined(atoms: list[Atom]) -> Iterator[Atom]:
    """Neighbouring characters of one style become a string."""
    for (is_text, styles), group in groupby(atoms, lambda at: (isinstance(at[0], str), at[1])):
        if is_text:
            yield "".join(str(character) for character, _ in group), styles
        else:
            yield from group


def _rightward(atoms: list[Atom]) -> str:
    tex = ""
    for run, styles in _joined(atoms):
        if isinstance(run, str):
            tex += escape_spans([Span(run, styles)])
        else:
            tex += in_styles(run.tex, styles)
    return tex


def _leftward(atoms: list[Atom]) -> str:
    tex = ""
    for run, styles in _joined(atoms):
        if not isinstance(run, str):
            tex += _at_level(2, in_styles(run.tex, styles))
        elif "struck" in styles:  # its line is drawn rightward, over a box that starts afresh
            tex += _at_level(2, in_styles(_at_level(1, _turned(run)), styles))
        else:
            tex += in_styles(_turned(run), styles)
    return tex


def _turned(text: str) -> str:
    """Words stay whole, to be shaped. Each sign stands alone, and faces the other way."""
    tex: list[str] = []
    for is_word, characters in groupby(text, _is_in_word):
        if is_word:
            tex.append(escape_spans([Span("".join(characters), ())]))
        else:
            tex += map(_sign, characters)
    return "".join(tex)


def _is_in_word(character: str) -> bool:
    return unicodedata.bidirectional(character) in _IN_WORDS


def _sign(character: str) -> str:
    if character == " ":
        return " "
    tex = escape_spans([Span(mirrored(character), ())])
    if unicodedata.mirrored(character):  # lest the font mirror it again
        return _at_level(2, tex)
    return _APART + tex
