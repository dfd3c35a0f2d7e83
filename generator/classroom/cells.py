"""Reading a row of a spreadsheet as a paper, just as if it were an answers file."""

from __future__ import annotations

from collections.abc import Iterable

from generator.classroom.hashes import MASK, unmasked
from generator.classroom.headings import Headings
from generator.classroom.paper import Paper
from generator.classroom.salvage import lone_value
from generator.classroom.sorting import is_about_the_student, sorted_paper
from generator.classroom.tidying import with_plain_characters
from generator.core.errors import PastLimit, Place
from generator.reading.nodes import Bounds, Node, Pairs, Scalar

_BOUNDS = Bounds(nesting=850)


def paper_from_cells(
    path: str, line: int, cells: Iterable[tuple[str, str]], headings: Headings
) -> Paper:
    """The paper in one row, given each cell's header and text. Other columns become strays."""
    entries = []
    for column, (header, text) in enumerate(cells, 1):
        place = Place(line, column)
        is_text = is_about_the_student(header, headings)
        value = Scalar(place, text) if is_text else _answer(text, place)
        entries.append((Scalar(place, header), value))
    return sorted_paper(path, Pairs(Place(line), entries, []), headings)


def _answer(text: str, place: Place) -> Node:
    """A cell has no comments. One that is past a limit stays text, and costs only that answer."""
    masked = with_plain_characters(text).replace("#", MASK)
    try:
        return unmasked(lone_value(masked, place.line, _BOUNDS))
    except PastLimit:
        return Scalar(place, text)
