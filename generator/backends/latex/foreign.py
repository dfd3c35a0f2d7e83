"""Text that pdflatex's fonts lack, cut into the pieces for which TeX chooses a font."""

from __future__ import annotations

import unicodedata
from itertools import groupby

from generator.backends.breaking import LONGEST_FOREIGN_STRETCH
from generator.backends.glyphs import EMOJI, Script, script_of
from generator.backends.latex.markup import BREAK

_JOINERS = "\u200c\u200d"
_VIRAMA = 9  # the combining class of a mark that ties two consonants together
_LEADING_VOWELS = "เแโใไເແໂໃໄ"  # of Thai and Lao
_TRAILING_VOWELS = "ะาำະາຳ"


def foreign_tex(run: str) -> str:
    """A font is chosen for each word, or for each character of Chinese, Japanese and Korean."""
    return " ".join(map(_word, run.split(" ")))


def _word(word: str) -> str:
    tex = ""
    for script, group in groupby(_clusters(word), lambda cluster: script_of(cluster[0])):
        clusters = list(group)
        if unicodedata.east_asian_width(clusters[0][0]) in ("W", "F"):
            pieces = "".join(_in_any_font(cluster) + BREAK for cluster in clusters)
        else:
            pieces = BREAK.join(map(_in_any_font, _stretches(clusters)))
        tex += _in_script(pieces, script)
    return tex


def _clusters(word: str) -> list[str]:
    """Letters with their marks, and the letters that are shaped as one with them."""
    clusters: list[str] = []
    for character in word:
        if clusters and _are_tied(clusters[-1][-1], character):
            clusters[-1] += character
        else:
            clusters.append(character)
    return clusters


def _are_tied(first: str, second: str) -> bool:
    if first in _JOINERS + _LEADING_VOWELS or unicodedata.combining(first) == _VIRAMA:
        return True
    return second in _JOINERS + _TRAILING_VOWELS or unicodedata.category(second).startswith("M")


def _stretches(clusters: list[str]) -> list[str]:
    starts = range(0, len(clusters), LONGEST_FOREIGN_STRETCH)
    return ["".join(clusters[start : start + LONGEST_FOREIGN_STRETCH]) for start in starts]


def _in_any_font(text: str) -> str:
    return rf"\Foreign{{{text}}}"


def _in_script(tex: str, script: Script | None) -> str:
    """scripts.tex.j2 reads the definition. xelatex cannot embed a font of coloured emoji."""
    if script is None or script == EMOJI:
        return tex
    return rf"{{\def\Script{{{{{script.font}}}{{{script.tag}}}}}{tex}}}"
