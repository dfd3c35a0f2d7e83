"""A spreadsheet of answers, freed of what the form that exported it has added."""

from __future__ import annotations

import re

from generator.classroom.platforms import facts
from generator.classroom.platforms.facts import ResponseFormat
from generator.classroom.platforms.times import Moment, read_moments
from generator.classroom.rosters.columns import fits_a_signature, header_word, student_columns
from generator.classroom.rosters.spreadsheets import Spreadsheet, SpreadsheetRow
from generator.core.records import NamedTuple
from generator.core.words import fold


class Stamp(NamedTuple):
    """What the form says of a row: when it came, its attempt or number, and from which account."""

    time: Moment | None = None
    serial: int | None = None
    account: str = ""
    has_time_column: bool = False


def responses_in(table: Spreadsheet) -> tuple[Spreadsheet, list[Stamp]]:
    """The table as the students filled it in, and the stamp of each of its rows."""
    known = (
        each for each in facts.RESPONSE_FORMATS if fits_a_signature(table.header, each.signatures)
    )
    form = next(known, ResponseFormat())
    rows = table.rows
    if form is facts.CANVAS_QUIZ:
        name_in = student_columns(table.header).name_in
        test_student = facts.CANVAS_TEST_STUDENT_IN_ORDER
        rows = [row for row in rows if fold(name_in(row.cells)) != test_student]
    words = [header_word(title) for title in table.header]
    serial, account = _first(words, form.serial), _first(words, form.account)
    time = _first(words, *facts.TIME_COLUMNS)
    times = read_moments(_column(rows, time))
    serials = [_number(text) for text in _column(rows, serial)]
    stamps = [
        Stamp(*said, has_time_column=time is not None)
        for said in zip(times, serials, _column(rows, account), strict=True)
    ]
    kept = [
        column
        for column, title in enumerate(table.header)
        if column not in (serial, account) and not _matches(form.own_columns, title)
    ]
    header = [_as_asked(table.header[column], form) for column in kept]
    rows = [row._replace(cells=[_as_typed(row.cells[i], form) for i in kept]) for row in rows]
    return table._replace(header=header, rows=rows), stamps


def _first(words: list[str], *wanted: str) -> int | None:
    return next((words.index(word) for word in wanted if word and word in words), None)


def _column(rows: list[SpreadsheetRow], column: int | None) -> list[str]:
    return ["" if column is None else row.cells[column] for row in rows]


def _number(text: str) -> int | None:
    return int(text) if re.fullmatch(r"[0-9]{1,9}", text) else None


def _matches(pattern: str, title: str) -> re.Match[str] | None:
    return re.fullmatch(pattern, title) if pattern else None


def _as_asked(title: str, form: ResponseFormat) -> str:
    match = _matches(form.question, title) or _matches(form.renamed, title)
    return match[1] if match else title


def _as_typed(cell: str, form: ResponseFormat) -> str:
    return cell.replace(form.escaped_comma, ",") if form.escaped_comma else cell
