"""Reading an answers file."""

from __future__ import annotations

from pathlib import Path

from generator.answers.reader import BOUNDS
from generator.classroom.papers.headings import Headings
from generator.classroom.papers.lines import lines_of
from generator.classroom.papers.page_file import is_from_the_page, parse_page_file
from generator.classroom.papers.paper import Paper
from generator.classroom.papers.sorting import Sorter
from generator.core.errors import Place, SheetError, in_file, mistake
from generator.reading.source import decode, read_bytes
from generator.spec.sheet import Sheet


def read_paper(path: Path, sheet: Sheet) -> Paper:
    """The paper in a file. Raises `SheetError` if none of it can be used."""
    return parse_paper(read_bytes(path, BOUNDS), str(path), sheet)


def parse_paper(data: bytes, path: str, sheet: Sheet) -> Paper:
    """The paper in a file's bytes."""
    headings = Headings(sheet)
    with in_file(path, ""):
        text = decode(data)
    with in_file(path, text):
        if is_from_the_page(text):
            return parse_page_file(text, path, sheet)
        lines = lines_of(text)
        outermost = (keyed[0] for line in lines if not line.indent and (keyed := line.keyed()))
        uses_ids = all(key in headings.by_id for key in outermost if headings.find(key))
        sorter = Sorter(headings, uses_ids, has_comments=True)
        for line in lines:
            sorter.take(line)
        paper = sorter.paper(path)
        if not paper.answers and not paper.writings and not any(line.keyed() for line in lines):
            remedy = "`check --blank` writes a form to fill in"
            raise mistake(Place(), f"this file holds no answers; {remedy}")
        is_for_another_sheet = paper.strays and not paper.answers and not paper.writings
        if is_for_another_sheet:
            raise SheetError(paper.strays)
    return paper
