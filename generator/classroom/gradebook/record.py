"""The record of what the last run wrote, which shows the next run what the teacher changed."""

from __future__ import annotations

import json
import os
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from generator.classroom.data import to_yaml
from generator.classroom.gradebook.questions import PartFacts
from generator.classroom.gradebook.sheets import SheetFile
from generator.core.errors import BuildError
from generator.core.hashes import digest
from generator.core.records import NamedTuple
from generator.spec.sheet import Sheet

RECORD = ".answersheet-marks.json"
# While a run writes, its record and its marks.csv wait under these names.
NEXT_RECORD, NEXT_MARKS = ".answersheet-marks.next.json", ".marks.next.csv"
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
        ours, theirs = self._asks(), other._asks()
        is_alike = 2 * (ours & theirs).total() >= max(ours.total(), theirs.total())
        is_named_alike = (self.title, self.name) == (other.title, other.name)
        return self.digest == other.digest or (is_named_alike and is_alike)

    def _asks(self) -> Counter[str]:
        """Without their parts' numbers, which an inserted question shifts."""
        return Counter(question.rpartition(" ")[2] for question in self.questions)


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
    waiting: str = ""  # an earlier release wrote no such column


class MarkedWork(NamedTuple):
    """The student's work for which a mark by hand is given.

    `digest` changes when the work does. `words` describe it, and follow "given while" in a message.
    The mark `is_confirmed` if the teacher typed `ok` after it. `reviewed` is what review.csv
    adds for the paper's unreadable answers. `text` is like `digest`, but stays when only the
    part's points change. An earlier release wrote none.
    """

    digest: str
    words: str
    is_confirmed: bool = False
    reviewed: str = "0"
    text: str = ""


class RowWork(NamedTuple):
    """The work behind the marks by hand in one row, by each mark's header.

    `now` is the work as this run finds it. `given` is the work as it was when the teacher gave the
    mark.
    """

    now: dict[str, MarkedWork]
    given: dict[str, MarkedWork]


class MarkedVariant(NamedTuple):
    """`instances` has a digest by part id. It `has_paper` if one that counts was marked on it."""

    code: str
    instances: dict[str, str]
    has_paper: bool


class Reading(NamedTuple):
    """A digest of what a paper has for one part, and which of its options that names by letter."""

    text: str
    picked: list[str]
    options: list[str]


class Basis(NamedTuple):
    """What a row's computed points rest on: its paper's digest, and review.csv's points by part."""

    paper: str
    reviewed: dict[str, str]
    readings: Mapping[str, Reading] = {}


class Doubt(NamedTuple):
    """One wrong or unreadable answer. `question` is a digest of the instance and right answer."""

    part: str
    ask: str
    question: str
    typed: str


class ReviewRow(NamedTuple):
    """A row of review.csv, which its `key` finds again whatever a spreadsheet does to the rest.

    `answer` is the right one, and `worth` its points. `notes` has the teacher's own columns.
    """

    key: str
    doubt: Doubt
    answer: str
    worth: str
    points: str
    notes: Cells


class Record(NamedTuple):
    """What one run wrote.

    `files` has the digest of each file, by its path from the folder. `work` and `bases` have an
    entry for each row. `variants` goes by number. An earlier release wrote nothing after `work`.
    """

    assignment: Assignment
    layout: Layout
    rows: list[Cells]
    files: dict[str, str]
    work: list[RowWork]
    bases: Sequence[Basis]
    parts: Mapping[str, PartFacts]
    variants: Mapping[str, MarkedVariant]
    review: Sequence[ReviewRow]

    def data(self) -> bytes:
        fields = {"format": _FORMAT, **self._asdict()}
        fields[_WORK] = fields.pop("work")
        return json.dumps(fields).encode()


def _by_header(work: dict[str, tuple[str, str, bool, str]]) -> dict[str, MarkedWork]:
    return {header: MarkedWork(*fields) for header, fields in dict(work).items()}


def _basis(paper: str, reviewed: dict[str, str], readings: Any = ()) -> Basis:
    return Basis(paper, reviewed, {part: Reading(*each) for part, each in dict(readings).items()})


def _from_json(fields: dict[str, Any]) -> Record:
    return Record(
        Assignment(*fields["assignment"]),
        Layout(*fields["layout"]),
        list(fields["rows"]),
        dict(fields["files"]),
        [RowWork(_by_header(now), _by_header(given)) for now, given in fields[_WORK]],
        [_basis(*basis) for basis in fields.get("bases", [])],
        {part: PartFacts(*facts) for part, facts in dict(fields.get("parts", {})).items()},
        {number: MarkedVariant(*each) for number, each in dict(fields.get("variants", {})).items()},
        [ReviewRow(key, Doubt(*doubt), *rest) for key, doubt, *rest in fields.get("review", [])],
    )


def _read(path: Path) -> Record | None:
    try:
        fields = json.loads(path.read_bytes())
        return _from_json(fields) if fields["format"] == _FORMAT else None
    except (FileNotFoundError, NotADirectoryError, ValueError, TypeError, KeyError):
        return None


def _latest(folder: Path) -> Record | None:
    """The record of the marks.csv that is there, even if the last run was killed while it wrote."""
    record, other = _read(folder / RECORD), _read(folder / NEXT_RECORD)
    if other and not (folder / NEXT_MARKS).exists():
        record, other = other, record
    if not record or not other:
        return record
    written = {name: own for name, own in other.files.items() if _holds(folder, name, own)}
    return record._replace(files=record.files | written)


def _holds(folder: Path, name: str, our_digest: str) -> bool:
    path = path_in(folder, name)
    return path.is_file() and digest(path.read_bytes()) == our_digest


def path_in(folder: Path, name: str) -> Path:
    """A student's name is written as UTF-8, whatever the locale."""
    return folder / os.fsdecode(name.encode(errors="replace"))


def read_record(folder: Path, assignment: Assignment) -> Record | None:
    """None if there is none that can be read. Refuses a folder that is another sheet's."""
    record = _latest(folder)
    if record and not assignment.is_same_as(record.assignment):
        other = f"{record.assignment.name} ({record.assignment.title})"
        remedy = (
            "choose another folder with -o; or if it is this sheet, go in steps and mark after"
            " each: a new title or file name alone, and at most half of the questions at a time"
        )
        raise BuildError(f"{folder} holds the marks of {other}, so nothing was written; {remedy}")
    return record
