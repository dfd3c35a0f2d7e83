"""Fitting a table in an author's prose between the margins, by wrapping its cells."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from generator.core.records import NamedTuple
from generator.core.words import marked, spans
from generator.document.elements import ProseTable, Run, Runs
from generator.document.prose import sentence
from generator.layout.formulas import runs_width, terms
from generator.layout.metrics import Metrics
from generator.layout.pager import SMALL_TEXT
from generator.layout.paper import PAPERS

# In points. A text does not know where it is printed, so a table fits the narrowest place.
_NOTE_MARGINS = 36
_ROOM = min(paper.width for paper in PAPERS.values()) - _NOTE_MARGINS
_GAP = 12
_MOST_GAPS = 0.25  # as a share of the room
_ROUNDING = 0.01

Lines = list[Runs]


class FittedTable(NamedTuple):
    """Each column's width and the gap between two, in points, and the lines of each cell."""

    widths: list[float]
    gap: float
    rows: list[list[Lines]]

    @property
    def width(self) -> float:
        """With half a gap at either end."""
        return sum(self.widths) + self.gap * len(self.widths)


def fit_table(table: ProseTable, indent: float, metrics: Metrics) -> FittedTable:
    """For `SMALL_TEXT`, with the header in bold."""
    header, *body = table.rows
    rows = [tuple(map(_in_bold, header)), *body]
    scale = metrics.at_size(1, SMALL_TEXT.size)
    gap = min(_GAP, _MOST_GAPS * (_ROOM - indent) / len(header))
    room = (_ROOM - indent - gap * len(header)) / scale
    widths = _column_widths(list(zip(*rows, strict=True)), room, metrics)
    wrapped = [
        [_wrap(cell, width, metrics) for cell, width in zip(cells, widths, strict=True)]
        for cells in rows
    ]
    return FittedTable([width * scale for width in widths], gap, wrapped)


def _in_bold(cell: Runs) -> Runs:
    return tuple(marked(run, ["bold"]) if isinstance(run, str) else run for run in cell)


def _column_widths(columns: Sequence[Sequence[Runs]], room: float, metrics: Metrics) -> list[float]:
    """Each column gets its longest word if it can, and a share of the rest by what it lacks."""
    most = [max(runs_width(cell, metrics) for cell in column) for column in columns]
    if sum(most) <= room:
        return most
    least = [max(_longest_word(cell, metrics) for cell in column) for column in columns]
    if sum(least) >= room:
        return _capped(least, room)
    lacking = [whole - word for whole, word in zip(most, least, strict=True)]
    shares = _capped(lacking, room - sum(least))
    return [word + share for word, share in zip(least, shares, strict=True)]


def _capped(wishes: list[float], room: float) -> list[float]:
    """The small wishes are met, and the others get equal parts of what is left."""
    cap = room
    for met, wish in enumerate(sorted(wishes)):
        cap = room / (len(wishes) - met)
        if wish > cap:
            break
        room -= wish
    return [min(wish, cap) for wish in wishes]


def _longest_word(cell: Runs, metrics: Metrics) -> float:
    return max((runs_width(word, metrics) for _, word in _words(cell)), default=0)


def _words(cell: Runs) -> Iterator[tuple[Runs, Runs]]:
    """Each word, after the spaces before it. Every string has its own marks, to stand alone."""
    spaces: list[Run] = []
    word: list[Run] = []
    for run in cell:
        if not isinstance(run, str):
            word.append(run)
            continue
        for text, styles in spans(run):
            for piece in re.findall(" +|[^ ]+", text):
                if not piece.startswith(" "):
                    word.append(marked(piece, styles))
                    continue
                if word:
                    yield tuple(spaces), tuple(word)
                    spaces, word = [], []
                spaces.append(marked(piece, styles))
    if word:
        yield tuple(spaces), tuple(word)


def _pieces(cell: Runs, room: float, metrics: Metrics) -> Iterator[tuple[Runs, Runs]]:
    """As `_words`, with a word that is wider than a line cut into letters and terms."""
    for spaces, word in _words(cell):
        if runs_width(word, metrics) <= room:
            yield spaces, word
            continue
        for piece in (piece for run in word for piece in _cut(run)):
            yield spaces, (piece,)
            spaces = ()


def _cut(run: Run) -> Sequence[Run]:
    if isinstance(run, str):
        return [marked(letter, styles) for text, styles in spans(run) for letter in text]
    return terms(run)


def _wrap(cell: Runs, width: float, metrics: Metrics) -> Lines:
    room = width + _ROUNDING
    if runs_width(cell, metrics) <= room:
        return [cell]
    lines: list[list[Run]] = []
    used = 0.0
    for spaces, piece in _pieces(cell, room, metrics):
        needed = runs_width(spaces + piece, metrics)
        if lines and used + needed <= room:
            lines[-1] += spaces + piece
            used += needed
        else:
            lines.append(list(piece))
            used = runs_width(piece, metrics)
    return [sentence(*line).paragraphs[0] for line in lines] or [()]
