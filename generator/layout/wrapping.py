"""Breaking text into lines of a given width."""

from __future__ import annotations

import re

from generator.core.words import (
    BOLD,
    CODE,
    END_BOLD,
    END_CODE,
    END_ITALIC,
    END_STRUCK,
    ITALIC,
    STRUCK,
)
from generator.document.formula import Formula
from generator.document.prose import Prose, Run, Text, paragraphs_of, sentence
from generator.layout.formulas import formula_width, phrases, terms
from generator.layout.metrics import Metrics

_SPACES_AND_WORD = re.compile(r"( *)([^ ]+)")
_ENDS = {BOLD: END_BOLD, ITALIC: END_ITALIC, CODE: END_CODE, STRUCK: END_STRUCK}


def wrap(text: str, room: float, metrics: Metrics) -> list[str]:
    """Break at spaces, and inside a word only if it is wider than a line."""
    if metrics.width(text) <= room:
        return [text]
    filler = _LineFiller(room, metrics)
    filler.add_text(text)
    return ["".join(map(str, line)) for line in filler.lines]


def wrap_prose(prose: Prose, room: float, metrics: Metrics) -> list[Prose]:
    """As `wrap` does. A formula that is wider than a line breaks before an operator."""
    lines: list[Prose] = []
    for runs in prose.paragraphs:
        filler = _LineFiller(room, metrics)
        for run in runs:
            if isinstance(run, str):
                filler.add_text(run)
            else:
                filler.add_formula(run)
        lines += (sentence(*line) for line in filler.lines)
    return lines


def widest_word(text: Text, metrics: Metrics) -> float:
    """The least room in which no word of a text breaks, nor any term of a formula."""
    widths = [0.0]
    style = ""
    for run in (run for runs in paragraphs_of(text) for run in runs):
        if isinstance(run, str):
            for word in run.split(" "):
                widths.append(metrics.width(style + word))
                style = _left_open(style + word)
        else:
            widths += (formula_width(term, metrics) for term in terms(run))
    return max(widths)


def shorten(text: str, room: float, metrics: Metrics) -> str:
    """The first line of a text, with an ellipsis if there is more."""
    first, *others = wrap(text, room, metrics)
    if others:
        return first + "…"
    return first


def _left_open(text: str) -> str:
    """The marks that start a style which the text does not end, in their order."""
    starts = [start for start, end in _ENDS.items() if text.rfind(start) > text.rfind(end)]
    return "".join(sorted(starts, key=text.rfind))


class _LineFiller:
    """Fills one line after another. A style that spans a break ends there, and starts again."""

    def __init__(self, room: float, metrics: Metrics) -> None:
        self.room = room
        self.metrics = metrics
        self.lines: list[list[Run]] = [[]]
        self.used = 0.0  # of the last line
        self.spaces = ""  # these go before the next piece, unless it starts a line
        self.style = ""  # the marks that are open

    def add_text(self, text: str) -> None:
        """Add it word by word, and a word that is wider than a line letter by letter."""
        for spaces, word in _SPACES_AND_WORD.findall(text):
            self.spaces += spaces
            if self.width(word) <= self.room:
                self.add_string(word)
            else:
                for character in word:
                    self.add_string(character)
        self.spaces += text[len(text.rstrip(" ")) :]

    def add_formula(self, formula: Formula) -> None:
        """Add it whole, or phrase by phrase if it is wider than a line."""
        for piece in phrases(formula, self.room, self.metrics):
            width = formula_width(piece, self.metrics)
            self.make_room(self.width(self.spaces) + width)
            self.used += self.width(self.spaces) + width
            self.lines[-1] += (self.spaces, piece)
            self.spaces = ""

    def add_string(self, piece: str) -> None:
        """Add a string that must stay in one piece."""
        self.make_room(self.width(self.spaces + piece))
        self.used += self.width(self.spaces + piece)
        self.lines[-1].append(self.spaces + piece)
        self.spaces = ""
        if not piece.isprintable():
            self.style = _left_open(self.style + piece)

    def make_room(self, width: float) -> None:
        """Start a new line, unless this one is empty or has the room."""
        if not self.used or self.used + width <= self.room:
            return
        self.lines[-1] += (_ENDS[start] for start in reversed(self.style))
        self.lines.append([self.style])
        self.used = 0.0
        self.spaces = ""

    def width(self, text: str) -> float:
        """The width of a text that comes next, and so may be in bold."""
        return self.metrics.width(self.style + text)
