"""Reading a row of a spreadsheet as a paper, just as if it were an answers file."""

from __future__ import annotations

from collections.abc import Iterable

from generator.classroom.papers.dates import DATE_DOUBT, lost_to_a_date
from generator.classroom.papers.headings import Headings, is_key_of
from generator.classroom.papers.keys import KeyMeaning
from generator.classroom.papers.lines import Line, lines_of
from generator.classroom.papers.paper import Paper
from generator.classroom.papers.signatures import is_about_the_student
from generator.classroom.papers.sorting import Sorter
from generator.core.errors import Place
from generator.spec.sheet import Part


def paper_from_cells(
    path: str, line: int, cells: Iterable[tuple[str, str]], headings: Headings
) -> Paper:
    """The paper in one row, given each cell's header and text. Other columns become strays."""
    cells = list(cells)
    uses_ids = all(header in headings.by_id for header, _ in cells if headings.find(header))
    sorter = Sorter(headings, uses_ids, has_comments=False)
    for column, (header, text) in enumerate(cells, 1):
        place, text = Place(line, column), text.replace("\r\n", "\n").strip()
        sorter.close()
        sorter.keys.part = headings.only_part
        meaning = _by_wording(header, headings) or sorter.keys.meaning(header, [], has_value=True)
        if meaning and meaning.role == "heading" and _holds_all_of(meaning.part, text):
            sorter.start(Line(place, -1, header), header, "", meaning)
            for each in lines_of(text):
                sorter.take(each._replace(place=place))
        elif meaning and meaning.role != "student" and (date := lost_to_a_date(text)):
            sorter.start(Line(place, -1, header), header, date, meaning, DATE_DOUBT)
        else:
            sorter.start(Line(place, -1, header), header, text, meaning)
    return sorter.paper(path)


def _by_wording(header: str, headings: Headings) -> KeyMeaning | None:
    """This goes before the labels, or `1 + 2?` would be part 1.2."""
    if header in headings.by_id or is_about_the_student(header, headings):
        return None
    asked = headings.worded(header)
    if not asked:
        return None
    part, ask = asked
    return KeyMeaning("answer" if ask else "heading", part, ask)


def _holds_all_of(part: Part, text: str) -> bool:
    """Whether a cell starts with the key of one of a part's asks, or of a part below it."""
    keyed = Line(Place(), 0, text.partition("\n")[0]).keyed()
    return bool(keyed and (part.parts or (part.asks and is_key_of(keyed[0], part))))
