"""What the last run wrote into a folder, by which the next tells our work from the teacher's."""

from __future__ import annotations

import hashlib
import json
from pathlib import Path

from generator.classroom.gradebook.sheets import Assignment
from generator.core.errors import BuildError
from generator.core.records import NamedTuple

RECORD = ".answersheet-marks.json"
_FORMAT = 1

Cells = dict[str, str]  # a row of marks.csv, by its headers


class Layout(NamedTuple):
    """The headers that we write in marks.csv, by what is under them."""

    roster: dict[str, str]  # by the roster's own header
    parts: dict[str, str]  # by part id
    by_hand: dict[str, str]  # by part id


class Ground(NamedTuple):
    """What a mark by hand rests on, as a digest and in words that follow "given while"."""

    digest: str
    words: str
    is_confirmed: bool = False


class Grounds(NamedTuple):
    """For one row, by header: what a new mark would rest on, and what each mark does."""

    now: dict[str, Ground]
    given: dict[str, Ground]


class Record(NamedTuple):
    """`files` has the digest of each file, by its path from the folder. `grounds` is by row."""

    assignment: Assignment
    layout: Layout
    rows: list[Cells]
    files: dict[str, str]
    grounds: list[Grounds]

    def data(self) -> bytes:
        return json.dumps([_FORMAT, *self[:-1], *self.grounds]).encode()


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _by_header(grounds: dict[str, tuple[str, str, bool]]) -> dict[str, Ground]:
    return {header: Ground(*ground) for header, ground in dict(grounds).items()}


def read_record(folder: Path, assignment: Assignment) -> Record | None:
    """None if there is none that can be read. Refuses a folder that is another sheet's."""
    try:
        version, made_for, layout, rows, files, *rest = json.loads((folder / RECORD).read_bytes())
        grounds = [Grounds(*map(_by_header, pair)) for pair in rest]
        record = Record(Assignment(*made_for), Layout(*layout), list(rows), dict(files), grounds)
    except (FileNotFoundError, NotADirectoryError, ValueError, TypeError):
        return None
    if version != _FORMAT:
        return None
    if not assignment.is_same_as(record.assignment):
        other = f"{record.assignment.name} ({record.assignment.title})"
        remedy = f"choose another folder with -o, or if it is this sheet, delete {folder / RECORD}"
        raise BuildError(f"{folder} holds the marks of {other}, so nothing was written; {remedy}")
    return record
