"""Bringing the folder of marks up to date, without harm to any file of the user's."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from generator.classroom.gradebook.book import Gradebook
from generator.classroom.gradebook.notices import Notice, Trouble, notice_lines
from generator.classroom.gradebook.record import RECORD, Assignment, Record
from generator.classroom.gradebook.table import MARKS
from generator.core.hashes import digest
from generator.pipeline.files import contents, move_aside, replace_together

ATTENTION = "attention.txt"
LAST_SAVED = ".marks-as-you-saved-them.csv"


def write_marks(
    folder: Path, book: Gradebook, assignment: Assignment, record: Record | None
) -> None:
    """All or nothing. A file that is not as we left it is moved aside, and `book` is told."""
    ours = record.files if record else {}
    files = book.files(assignment.title)
    for name, data in files.items():
        if name != MARKS:
            book.notices += _make_way(_path(folder, name), ours.get(name), digest(data))
    book.notices += _make_way(folder / ATTENTION, ours.get(ATTENTION), digest(_attention(book)))
    files[ATTENTION] = _attention(book)
    digests = {name: digest(data) for name, data in files.items()}
    rows = book.rows_to_record()
    files[RECORD] = Record(assignment, book.layout, rows, digests, book.work).data()
    if _is_the_users(folder / MARKS, ours.get(MARKS), digests[MARKS]):
        files[LAST_SAVED] = contents(folder / MARKS)
    by_path = {_path(folder, name): data for name, data in files.items()}
    replace_together({path: data for path, data in by_path.items() if not _holds(path, data)})
    for name in ours.keys() - files.keys():
        _remove_if_ours(folder, name, ours[name])


def _path(folder: Path, name: str) -> Path:
    """A student's name is written as UTF-8, whatever the locale."""
    return folder / os.fsdecode(name.encode(errors="replace"))


def _attention(book: Gradebook) -> bytes:
    lines = list(notice_lines(book.notices)) or ["Nothing needs attention."]
    if book.settled:
        lines += ["", *notice_lines(book.settled)]
    return ("\n".join(lines) + "\n").encode()


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and contents(path) == data


def _is_the_users(path: Path, *our_digests: str | None) -> bool:
    if path.is_file():
        return digest(contents(path)) not in our_digests
    return os.path.lexists(path)


def _make_way(path: Path, *our_digests: str | None) -> list[Notice]:
    if not _is_the_users(path, *our_digests):
        return []
    return [Notice(Trouble.MOVED, str(path), f"it is now {move_aside(path).name}")]


def _remove_if_ours(folder: Path, name: str, our_digest: str) -> None:
    """With the folder that it leaves empty."""
    path = _path(folder, name)
    is_inside = path.resolve().is_relative_to(folder.resolve())
    if is_inside and path.is_file() and not _is_the_users(path, our_digest):
        path.unlink()
        with suppress(OSError):
            path.parent.rmdir()
