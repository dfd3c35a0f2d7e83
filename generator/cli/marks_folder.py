"""Bringing the folder of marks up to date, without harm to any file of the user's."""

from __future__ import annotations

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from generator.classroom.gradebook.book import Gradebook
from generator.classroom.gradebook.notices import Notice, Trouble, notice_lines
from generator.classroom.gradebook.record import NEXT_MARKS, NEXT_RECORD, RECORD, Record, path_in
from generator.classroom.gradebook.review import REVIEW
from generator.classroom.gradebook.table import MARKS
from generator.core.hashes import digest
from generator.pipeline.files import (
    contents,
    move_aside,
    move_over,
    outdated,
    replace_file,
    replaced_together,
)

ATTENTION = "attention.txt"
LAST_SAVED = {MARKS: ".marks-as-you-saved-them.csv", REVIEW: ".review-as-you-saved-it.csv"}


def write_marks(
    folder: Path,
    book: Gradebook,
    record: Record,
    last: Record | None,
    extra: Mapping[str, bytes],
) -> None:
    """All or nothing. A file that is not as we left it is moved aside, and `book` is told.

    `record` is this run's, and gets the digests of its files here. `extra` has further files of
    ours, by their paths from the folder.
    """
    ours = last.files if last else {}
    files = {**book.files(), **extra}
    read_back = [MARKS, REVIEW] if book.review.was_read else [MARKS]
    for name, data in files.items():
        if name not in read_back:
            book.notices += _make_way(path_in(folder, name), ours.get(name), digest(data))
    book.notices += _make_way(folder / ATTENTION, ours.get(ATTENTION), digest(_attention(book)))
    files[ATTENTION] = _attention(book)
    digests = {name: digest(data) for name, data in files.items()}
    for name in read_back:
        if _is_the_users(folder / name, ours.get(name), digests[name]):
            files[LAST_SAVED[name]] = contents(folder / name)
    _forget_a_killed_run(folder, last)
    _replace(folder, files, record._replace(files=digests))
    for name in ours.keys() - files.keys():
        _remove_if_ours(folder, name, ours[name])
    move_over(folder / NEXT_RECORD, folder / RECORD)


def _forget_a_killed_run(folder: Path, last: Record | None) -> None:
    """`last` already has all that such a run left to tell."""
    if last and (folder / NEXT_RECORD).exists():
        replace_file(folder / RECORD, last.data())
    for name in (NEXT_RECORD, NEXT_MARKS):
        if (folder / name).exists():
            (folder / name).unlink()


def _replace(folder: Path, files: Mapping[str, bytes], record: Record) -> None:
    """In an order that tells the next run, after a kill at any point, whose marks.csv is there.

    The next record holds from the moment at which the next marks.csv is no longer waiting.
    """
    changed = outdated({path_in(folder, name): data for name, data in files.items()})
    marks = changed.pop(folder / MARKS, None)
    waiting = {folder / NEXT_MARKS: marks} if marks else {}
    with replaced_together({**waiting, folder / NEXT_RECORD: record.data(), **changed}):
        if marks:
            move_over(folder / NEXT_MARKS, folder / MARKS)


def _attention(book: Gradebook) -> bytes:
    lines = list(notice_lines(book.notices)) or ["Nothing needs attention."]
    if book.settled:
        lines += ["", *notice_lines(book.settled)]
    return ("\n".join(lines) + "\n").encode()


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
    path = path_in(folder, name)
    is_inside = path.resolve().is_relative_to(folder.resolve())
    if is_inside and path.is_file() and not _is_the_users(path, our_digest):
        path.unlink()
        with suppress(OSError):
            path.parent.rmdir()
