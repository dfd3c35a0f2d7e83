"""Sharing a width out among a table's columns. All widths are in points on the page."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from math import ceil

from generator.core.records import NamedTuple
from generator.document.prose import Text, formulas_in
from generator.layout.formulas import text_width
from generator.layout.metrics import SIZE, Metrics
from generator.layout.pager import SMALL_TEXT
from generator.layout.wrapping import widest_word

SCALE = SMALL_TEXT.size / SIZE  # from the metrics to the type of tables

# For each column.
_GUTTER = 12
TIGHT_GUTTER = 7

_SLACK = 1  # beyond a column's widest cell
_NARROWEST_WRAPPED = 50  # text is not broken into lines that are shorter
_NARROWEST_TO_WRITE_IN = 40
_LINES_OF_FORMULA = 3  # in a title; one in many more is hard to read
_MOST_FOR_FIRST = 0.45  # of the room, if the first column leaves too little for another

# A column's claim on the room is the mean width of its cells, within these bounds.
_LEAST_CLAIM = 65
_MOST_CLAIM = 180
_CLAIM_POWER = 0.7  # below 1, so that a column with twice the text gets less than twice the room


class Column:
    """What one column asks for. The first of its cells is its title."""

    def __init__(self, cells: Sequence[Text], is_blank: bool, metrics: Metrics) -> None:
        self._cells = cells
        self._metrics = metrics
        self._cell_widths = [text_width(cell, metrics) * SCALE for cell in cells]
        self.is_written_in = is_blank and not all(cells[1:])
        self.wanted = max(self._cell_widths) + _SLACK
        if self.is_written_in:
            self.wanted = max(self.wanted, _NARROWEST_TO_WRITE_IN)

    @cached_property
    def least(self) -> float:
        """The width below which it would break a word, or be hard to read."""
        word = max(widest_word(cell, self._metrics) for cell in set(self._cells))
        least = max(word * SCALE + _SLACK, _NARROWEST_WRAPPED)
        if formulas_in(self._cells[0]):
            least = max(least, min(self._cell_widths[0] / _LINES_OF_FORMULA, _MOST_CLAIM))
        return min(self.wanted, least)

    @property
    def claim(self) -> float:
        """Its weight when the room is shared out."""
        mean = min(sum(self._cell_widths) / len(self._cell_widths), _MOST_CLAIM)
        return float(max(min(self.wanted, _LEAST_CLAIM), mean) ** _CLAIM_POWER)


class Fit(NamedTuple):
    """Columns that stand side by side: their positions in the table, and their widths."""

    positions: list[int]
    widths: list[float]
    gutter: float


def fit_columns(columns: Sequence[Column], room: float, naming: int = 1) -> list[Fit]:
    """One fit if the room will do. Otherwise several, which each repeat the `naming` columns.

    If those would leave too little room for another, only the first is repeated.
    """
    if naming > 1:
        leasts = [column.least for column in columns]
        widest_group = [*leasts[:naming], max(leasts[naming:], default=0)]
        if naming >= len(columns) or _spare(widest_group, TIGHT_GUTTER, room) < 0:
            naming = 1
    return [_fit(columns, positions, room) for positions in _groups(columns, room, naming)]


def _groups(columns: Sequence[Column], room: float, naming: int) -> list[list[int]]:
    """As few groups as will fit, and as even as they can be."""
    if len(columns) <= 2 or _spare([column.wanted for column in columns], _GUTTER, room) >= 0:
        return [list(range(len(columns)))]
    fullest = _filled_groups(columns, room, naming, most=len(columns))
    even = _filled_groups(columns, room, naming, most=ceil((len(columns) - naming) / len(fullest)))
    return even if len(even) == len(fullest) else fullest


def _filled_groups(
    columns: Sequence[Column], room: float, naming: int, most: int
) -> list[list[int]]:
    """Each has the naming columns, and then from one to `most` others."""
    groups = [list(range(naming + 1))]
    for position in range(naming + 1, len(columns)):
        widths = [columns[member].least for member in (*groups[-1], position)]
        if len(groups[-1]) < naming + most and _spare(widths, TIGHT_GUTTER, room) >= 0:
            groups[-1].append(position)
        else:
            groups.append([*range(naming), position])
    return groups


def _spare(widths: Sequence[float], gutter: float, room: float) -> float:
    return room - sum(widths) - gutter * len(widths)


def _fit(columns: Sequence[Column], positions: list[int], room: float) -> Fit:
    """The gutters close up if that saves breaking any line, or any word."""
    members = [columns[position] for position in positions]
    wanted = [column.wanted for column in members]
    for gutter in (_GUTTER, TIGHT_GUTTER):
        spare = _spare(wanted, gutter, room)
        if spare >= 0:
            return Fit(positions, _with_room_to_write(members, spare), gutter)
    least = [column.least for column in members]
    for gutter in (_GUTTER, TIGHT_GUTTER):
        spare = _spare(least, gutter, room)
        if spare >= 0:
            return Fit(positions, _shared(members, spare), gutter)
    return Fit(positions, _squeezed(least, room - TIGHT_GUTTER * len(least)), TIGHT_GUTTER)


def _with_room_to_write(columns: list[Column], spare: float) -> list[float]:
    """Each gets what it wants, and those that are written in share the rest."""
    count = sum(column.is_written_in for column in columns)
    return [
        column.wanted + spare / count if column.is_written_in else column.wanted
        for column in columns
    ]


def _shared(columns: list[Column], spare: float) -> list[float]:
    """Beyond their least, narrow columns get all they want, and wide ones share by their claims."""
    widths = [column.least for column in columns]
    lacks = [column.wanted - column.least for column in columns]
    claims = [column.claim for column in columns]
    open_claims = sum(claims)
    for index in sorted(range(len(columns)), key=lambda i: lacks[i] / claims[i]):
        share = min(lacks[index], spare * claims[index] / open_claims)
        widths[index] += share
        spare -= share
        open_claims -= claims[index]
    return widths


def _squeezed(least: list[float], room: float) -> list[float]:
    """One or two columns, with words so long that they must break."""
    if len(least) == 1:
        return [room]
    first = min(least[0], max(room - least[1], room * _MOST_FOR_FIRST))
    return [first, room - first]
