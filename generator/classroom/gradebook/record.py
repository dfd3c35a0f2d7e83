"""The record of what the last run wrote, which shows the next run what the teacher changed."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from generator.classroom.data import to_yaml
from generator.classroom.gradebook.sheets import SheetFile
from generator.core.errors import BuildError
from generator.core.hashes import digest
from generator.core.records import NamedTuple
from generator.spec.sheet import Sheet

RECORD = ".answersheet-marks.json"
_FORMAT = 1
_WORK = "grounds"  # the key under which this format has `Record.work`

Cells = dict[str, str]  # a row of marks.csv, by its headers


class Assignment(NamedTuple):
    """What tells one sheet from another, even after it was corrected."""

    title: str
    name: str
    questions: list[str]
    digest: str  # of its problems

    def is_same_as(self, other: Assignment) -> bool:
        """Whether the problems are equal, or else the title, file name and most questions are."""
        ours, theirs = set(self.questions), set(other.questions)
        is_alike = 2 * len(ours & theirs) >= max(len(ours), len(theirs))
        is_named_alike = (self.title, self.name) == (other.title, other.name)
        return self.digest == other.digest or (is_named_alike and is_alike)


def assignment_of(file: SheetFile, sheet: Sheet) -> Assignment:
    questions = [f"{part.id} {ask.name}" for part in sheet.walk() for ask in part.asks]
    _, problems = sheet.keys.entries["problems"]
    typed = to_yaml(problems).encode()
    return Assignment(sheet.keys.title, file.original_name, questions, digest(typed))


class Layout(NamedTuple):
    """The headers that we write in marks.csv, by what is under them."""

    roster: dict[str, str]  # by the roster's own header
    parts: dict[str, str]  # by part id
    by_hand: dict[str, str]  # by part id


class MarkedWork(NamedTuple):
    """The student's work for which a mark by hand is given.

    `digest` changes when the work does. `words` describe it, and follow "given while" in a message.
    The mark `is_confirmed` if the teacher typed `ok` after it.
    """

    digest: str
    words: str
    is_confirmed: bool = False


class RowWork(NamedTuple):
    """The work behind the marks by hand in one row, by each mark's header.

    `now` is the work as this run finds it. `given` is the work as it was when the teacher gave the
    mark.
    """

    now: dict[str, MarkedWork]
    given: dict[str, MarkedWork]


class Record(NamedTuple):
    """What one run wrote.

    `files` has the digest of each file, by its path from the folder. `work` has an entry for each
    row.
    """

    assignment: Assignment
    layout: Layout
    rows: list[Cells]
    files: dict[str, str]
    work: list[RowWork]

    def data(self) -> bytes:
        fields = {"format": _FORMAT, **self._asdict()}
        fields[_WORK] = fields.pop("work")
        return json.dumps(fields).encode()


def _by_header(work: dict[str, tuple[str, str, bool]]) -> dict[str, MarkedWork]:
    return {header: MarkedWork(*fields) for header, fields in dict(work).items()}


def _from_json(fields: dict[str, Any]) -> Record:
    return Record(
        Assignment(*fields["assignment"]),
        Layout(*fields["layout"]),
        list(fields["rows"]),
        dict(fields["files"]),
        [RowWork(_by_header(now), _by_header(given)) for now, given in fields[_WORK]],
    )


def read_record(folder: Path, assignment: Assignment) -> Record | None:
    """None if there is none that can be read. Refuses a folder that is another sheet's."""
    try:
        fields = json.loads((folder / RECORD).read_bytes())
        if fields["format"] != _FORMAT:
            return None
        record = _from_json(fields)
    except (FileNotFoundError, NotADirectoryError, ValueError, TypeError, KeyError):
        return None
    if not assignment.is_same_as(record.assignment):
        other = f"{record.assignment.name} ({record.assignment.title})"
        remedy = f"choose another folder with -o, or if it is this sheet, delete {folder / RECORD}"
        raise BuildError(f"{folder} holds the marks of {other}, so nothing was written; {remedy}")
    return record
