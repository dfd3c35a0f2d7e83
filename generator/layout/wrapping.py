"""Breaking text into lines of a given width."""

from __future__ import annotations

import re

from generator.core.words import BOLD, END_BOLD
from generator.document.formula import Formula
from generator.document.prose import Prose, Run, sentence
from generator.layout.formulas import formula_width, terms
from generator.layout.metrics import Metrics

_SPACES_AND_WORD = re.compile(r"( *)([^ ]+)")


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


def shorten(text: str, room: float, metrics: Metrics) -> str:
    """The first line of a text, with an ellipsis if there is more."""
    first, *others = wrap(text, room, metrics)
    if others:
        return first + "…"
    return first


class _LineFiller:
    """Fills one line after another. Bold that spans a break ends there, and starts again."""

    def __init__(self, room: float, metrics: Metrics) -> None:
        self.room = room
        self.metrics = metrics
        self.lines: list[list[Run]] = [[]]
        self.used = 0.0  # of the last line
        self.spaces = ""  # these go before the next piece, unless it starts a line
        self.bold = False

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
        """Add it whole, or term by term if it is wider than a line."""
        pieces = [formula]
        if formula_width(formula, self.metrics) > self.room:
            pieces = list(terms(formula))
        for piece in pieces:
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
        if BOLD in piece or END_BOLD in piece:
            self.bold = piece.rfind(BOLD) > piece.rfind(END_BOLD)

    def make_room(self, width: float) -> None:
        """Start a new line, unless this one is empty or has the room."""
        if not self.used or self.used + width <= self.room:
            return
        if self.bold:
            self.lines[-1].append(END_BOLD)
            self.lines.append([BOLD])
        else:
            self.lines.append([])
        self.used = 0.0
        self.spaces = ""

    def width(self, text: str) -> float:
        """The width of a text that comes next, and so may be in bold."""
        if self.bold:
            return self.metrics.width(BOLD + text)
        return self.metrics.width(text)
