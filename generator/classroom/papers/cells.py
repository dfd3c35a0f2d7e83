"""Reading a row of a spreadsheet as a paper, just as if it were an answers file."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from textwrap import indent

from generator.classroom.papers.hashes import MASK, unmasked
from generator.classroom.papers.headings import Headings
from generator.classroom.papers.keys import is_key_of, is_writing
from generator.classroom.papers.outline import outline
from generator.classroom.papers.paper import Paper
from generator.classroom.papers.salvage import KEYED_LINE, lone_value, moved, parsed_or_salvaged
from generator.classroom.papers.signatures import is_about_the_student
from generator.classroom.papers.sorting import sorted_paper
from generator.classroom.papers.tidying import tidied, with_plain_characters
from generator.core.errors import PastLimit, Place
from generator.reading.nodes import Bounds, Node, Pairs, Scalar
from generator.spec.sheet import Part

_BOUNDS = Bounds(nesting=850)


def paper_from_cells(
    path: str, line: int, cells: Iterable[tuple[str, str]], headings: Headings
) -> Paper:
    """The paper in one row, given each cell's header and text. Other columns become strays."""
    entries = []
    writings: list[tuple[str, str]] = []
    for column, (header, text) in enumerate(cells, 1):
        place = Place(line, column)
        value: Node = Scalar(place, text)
        if not is_about_the_student(header, headings):
            # A cell that is past a limit stays text, and costs only that answer.
            with suppress(PastLimit):
                value, written = _read(header, text.replace("\r\n", "\n"), place, headings)
                writings += written
        entries.append((Scalar(place, header), value))
    return sorted_paper(path, Pairs(Place(line), entries, []), headings, writings)


def _read(
    header: str, text: str, place: Place, headings: Headings
) -> tuple[Node, list[tuple[str, str]]]:
    """A cell's answers, and its writings with their parts' ids. A cell has no comments."""
    part, key = headings.find(header), ""
    if not part:
        part, key = headings.with_key(header) or (headings.with_more_words(header), "")
    masked = text.replace("#", MASK)
    if part and not key and _holds_all_of(part, text):
        typed = indent(masked, " ")
        found = outline(typed, tidied(typed, headings), headings, part)
        root = unmasked(parsed_or_salvaged(found.text, _BOUNDS, found.continuations))
        return moved(root, place), [(id, each.replace(MASK, "#")) for id, each in found.writings]
    if part and (is_writing(key, part) if key else part.id in headings.essays):
        return Scalar(place, ""), [(part.id, text.strip())]
    return unmasked(lone_value(with_plain_characters(masked), place.line, _BOUNDS)), []


def _holds_all_of(part: Part, text: str) -> bool:
    """Whether a cell starts with the key of one of a part's asks, or of a part below it."""
    keyed = re.match(KEYED_LINE, with_plain_characters(text).lstrip().partition("\n")[0])
    if not keyed:
        return False
    return bool(part.parts or (part.asks and is_key_of(keyed["name"], part)))
