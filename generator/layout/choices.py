"""How many options of a multiple choice stand abreast."""

from __future__ import annotations

from math import ceil

from generator.core.records import NamedTuple
from generator.core.words import strong
from generator.document.blocks import Choices
from generator.document.prose import Text
from generator.layout.metrics import Metrics
from generator.layout.pager import BODY_TEXT
from generator.layout.paper import Paper
from generator.layout.text import stretches

# In points.
_INDENT = 12
_BOX = 13  # with the space after it
_AFTER_LABEL = 4
_BETWEEN_OPTIONS = 18
_ROW_GAP = 2

_WIDTH_STEP = 8  # points: the least column is found to within this


class Option(NamedTuple):
    label: str
    text: Text
    ticked: bool


class ChoicesLayout(NamedTuple):
    """Rows of options in columns of one `width`. Each text hangs by `label_width` from its box."""

    rows: list[list[Option]]
    width: float
    label_width: float
    heights: list[float]  # of the rows

    @property
    def stacked(self) -> bool:
        """Whether each option has the whole width, and as many lines as it needs."""
        return len(self.rows[0]) == 1


def lay_out_choices(choices: Choices, paper: Paper, metrics: Metrics) -> ChoicesLayout:
    """Options stand abreast if each takes one line there. The ticks change no size."""
    pairs = enumerate(zip(choices.labels, choices.options, strict=True))
    options = [Option(label, text, index in choices.ticked) for index, (label, text) in pairs]
    label_width = metrics.at_size(metrics.widest(map(strong, choices.labels)), BODY_TEXT.size)
    if label_width:
        label_width += _AFTER_LABEL
    room = paper.width - _INDENT
    lead = _BOX + label_width

    text_width = _least_width(choices, paper, metrics)
    width = min(room, lead + text_width + _BETWEEN_OPTIONS)
    row_count = ceil(len(options) / (room // width))
    abreast = ceil(len(options) / row_count)
    rows = [options[start : start + abreast] for start in range(0, len(options), abreast)]

    column = paper._replace(width=int(room - lead))
    heights = [max(_height(option.text, column, metrics) for option in row) for row in rows]
    return ChoicesLayout(rows, width, label_width, heights)


def _least_width(choices: Choices, paper: Paper, metrics: Metrics) -> int:
    """The width in which every option is one line, or the paper's if that is over half of it."""
    for width in range(_WIDTH_STEP, paper.width // 2, _WIDTH_STEP):
        column = paper._replace(width=width)
        if all(_line_count(text, column, metrics) <= 1 for text in choices.options):
            return width
    return paper.width


def _line_count(text: Text, column: Paper, metrics: Metrics) -> int:
    return sum(stretch.lines for stretch in stretches("", text, BODY_TEXT, column, metrics))


def _height(text: Text, column: Paper, metrics: Metrics) -> float:
    found = stretches("", text, BODY_TEXT, column, metrics)
    return _ROW_GAP + sum(stretch.lines * BODY_TEXT.line + stretch.extra for stretch in found)
