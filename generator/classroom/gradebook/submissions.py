"""What a class handed in: the files in a folder, or the rows of a spreadsheet."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from pathlib import Path

from generator.classroom.gradebook.notices import Notice, Trouble
from generator.classroom.gradebook.sheets import refusal
from generator.classroom.papers.answers_file import read_paper
from generator.classroom.papers.cells import paper_from_cells
from generator.classroom.papers.headings import Headings
from generator.classroom.papers.paper import Paper
from generator.classroom.papers.signatures import is_about_the_student
from generator.classroom.platforms import facts
from generator.classroom.rosters.columns import header_word
from generator.classroom.rosters.responses import Stamp, responses_in
from generator.classroom.rosters.spreadsheets import MOST_STUDENTS, Spreadsheet
from generator.classroom.rosters.student_tables import read_student_table
from generator.core.errors import Place, SheetError
from generator.core.records import NamedTuple
from generator.core.words import listing, natural, quote
from generator.spec.sheet import Sheet
from generator.spec.student import Columns

MOST_PAPERS = 2 * MOST_STUDENTS

_SUFFIXES = (".yaml", ".yml", ".txt", ".json")
# A .txt that is named alone is taken for a spreadsheet.
_SUFFIXES_OF_A_LONE_PAPER = (".yaml", ".yml", ".json")
_SYSTEM_FILES = r"(?i)\..*|~\$.*|.*~|__MACOSX|Thumbs\.db|desktop\.ini|Icon\r"


class Submission(NamedTuple):
    """One paper as it was handed in: a file, or a row of a spreadsheet.

    A row has `cells` and a `stamp`, and `line` is its number. A file has the names of the `folders`
    that it came in, from the one that the teacher named. `stray_columns` are the headers of a row's
    filled cells that answer no question.
    """

    path: Path
    line: int = 0
    cells: Columns = ()
    folders: tuple[str, ...] = ()
    stamp: Stamp = Stamp()
    stray_columns: tuple[str, ...] = ()

    def __str__(self) -> str:
        return _row_of(self.path, self.line) if self.cells else str(self.path)

    def where(self, place: Place) -> str:
        """The line of a file, or the row and the column's header."""
        if not self.cells:
            return f"{self.path}:{place.line}"
        header, _ = self.cells[place.column - 1]
        return f"{self}, column {quote(header)}"

    def paper(self, sheet: Sheet, headings: Headings) -> Paper:
        """Raises `SheetError` if a file cannot be used at all."""
        if self.cells:
            return paper_from_cells(str(self.path), self.line, self.cells, headings)
        return read_paper(self.path, sheet)

    def contents(self, headings: Headings) -> bytes:
        """The file, or a row's answers without what a new export may write differently."""
        if not self.cells:
            return self.path.read_bytes()
        cells = [text for title, text in self.cells if not is_about_the_student(title, headings)]
        return repr(cells).encode()


def _row_of(path: Path | str, row: int) -> str:
    return f"{path}, row {row}"


class Collected(NamedTuple):
    """`other_files` are no answers files. Each has a notice."""

    submissions: list[Submission]
    notices: list[Notice]
    other_files: list[Submission]


def collect(paths: Sequence[Path], sheet: Sheet, not_answers: Collection[Path]) -> Collected:
    """All that was handed in, each thing once. A folder may hold some that are `not_answers`."""
    distinct = {path.resolve(): path for path in paths}
    passed_over = {other.resolve() for other in not_answers} | set(distinct)
    everything = Collected([], [], [])
    for path in distinct.values():
        found = _from_one(path, sheet, passed_over)
        everything.submissions.extend(found.submissions)
        everything.notices.extend(found.notices)
        everything.other_files.extend(found.other_files)
        if len(everything.submissions) > MOST_PAPERS:
            raise _past_the_limit(path)
    if not everything.submissions and not _has_unreadable(everything):
        raise refusal(paths[0], "there are no answers here; name the ones that were handed in")
    return everything


def _has_unreadable(found: Collected) -> bool:
    return any(notice.trouble is Trouble.UNREADABLE_FILE for notice in found.notices)


def _from_one(path: Path, sheet: Sheet, not_answers: set[Path]) -> Collected:
    if path.is_dir():
        return _from_folder(path, not_answers)
    if path.suffix.lower() in _SUFFIXES_OF_A_LONE_PAPER:
        return Collected([Submission(path)], [], [])
    return _from_spreadsheet(path, Headings(sheet))


def _past_the_limit(path: Path, line: int = 1) -> SheetError:
    return refusal(path, f"this is past the limit of {MOST_PAPERS:,} papers; split the class", line)


def _from_folder(root: Path, not_answers: set[Path]) -> Collected:
    found = Collected([], [], [])
    # Blackboard adds a receipt to each paper.
    paths = list(islice(_files_below(root, not_answers, found.notices), 2 * MOST_PAPERS + 1))
    added = _added_by_a_platform(root, paths)
    paths = [path for path in paths if path not in added]
    if len(paths) > MOST_PAPERS:
        raise _past_the_limit(root)
    for path in paths:
        submission = Submission(path, folders=(root.name, *path.parent.relative_to(root).parts))
        if _is_receipt(path):
            fault = "this attempt has no file; save any answers in this receipt under another name"
        elif path.suffix.lower() in _SUFFIXES and path.is_file():
            found.submissions.append(submission)
            continue
        else:
            fault = f"it is no answers file, which ends in {listing(_SUFFIXES, 'or')}"
        found.notices.append(Notice(Trouble.UNREADABLE_FILE, str(path), fault))
        found.other_files.append(submission)
    return found


def _is_receipt(path: Path) -> bool:
    return path.suffix == ".txt" and bool(re.fullmatch(facts.BLACKBOARD_RECEIPT, path.stem))


def _added_by_a_platform(root: Path, paths: list[Path]) -> set[Path]:
    """Blackboard's receipts for attempts that have files, and Brightspace's list of the files."""
    added = set()
    for path in paths:
        attempt = re.match(facts.BLACKBOARD_RECEIPT, path.stem)
        if attempt and not _is_receipt(path):
            added.add(path.with_name(f"{attempt[0]}.txt"))
        folder = root
        for name in path.relative_to(root).parts:
            if re.fullmatch(facts.BRIGHTSPACE_FILE, name):
                added.add(folder / facts.BRIGHTSPACE_INDEX)
            folder /= name
    return added


def _files_below(root: Path, not_answers: set[Path], notices: list[Notice]) -> Iterator[Path]:
    """In natural order. A link to a folder is not followed, and counts as a file."""

    def report(error: OSError) -> None:
        notices.append(Notice(Trouble.UNREADABLE_FILE, error.filename, str(error.strerror)))

    for folder, below, files in os.walk(root, onerror=report):
        links = [name for name in below if Path(folder, name).is_symlink()]
        below[:] = [path.name for path in _wanted(folder, below, not_answers)]
        yield from _wanted(folder, files + links, not_answers)


def _wanted(folder: str, names: list[str], not_answers: set[Path]) -> list[Path]:
    paths = [Path(folder, name) for name in names if not re.fullmatch(_SYSTEM_FILES, name)]
    paths = [path for path in paths if Path(os.path.realpath(path)) not in not_answers]
    return sorted(paths, key=lambda path: (natural(path.stem), path.suffix))


def _from_spreadsheet(path: Path, headings: Headings) -> Collected:
    def is_header(cells: Sequence[str]) -> bool:
        return any(is_about_the_student(cell, headings) for cell in cells)

    table, stamps = responses_in(read_student_table(path, is_header))
    if len(table.rows) > MOST_PAPERS:
        raise _past_the_limit(path, table.rows[MOST_PAPERS].line)
    used, strays, notices = _columns_in_use(table, headings)
    submissions = []
    for (line, cells, is_too_long), stamp in zip(table.rows, stamps, strict=True):
        row = table.row_at(line)
        if is_too_long:
            fault = "this row has more cells than the header; put quotes around an answer"
            notices.append(Notice(Trouble.UNREADABLE_FILE, _row_of(path, row), fault))
        else:
            pairs = tuple((table.header[column], cells[column]) for column in used)
            filled = tuple(table.header[column] for column in strays if cells[column])
            submissions.append(Submission(path, row, pairs, stamp=stamp, stray_columns=filled))
    return Collected(submissions, notices, [])


def _columns_in_use(
    table: Spreadsheet, headings: Headings
) -> tuple[list[int], list[int], list[Notice]]:
    """The columns that name the student or a question, the stray ones, and a notice for each stray.

    A column that the form itself added is neither.
    """
    about_the_student, questions, strays, notices = [], [], [], []
    for column, title in enumerate(table.header):
        trial = paper_from_cells(table.path, table.header_line, [(title, "some words")], headings)
        if is_about_the_student(title, headings):
            about_the_student.append(column)
        elif trial.answers or trial.writings:
            questions.append(column)
        elif header_word(title) not in facts.TIME_COLUMNS + facts.COLUMNS_OF_A_FORM:
            reason = trial.strays[0].message if trial.strays else "that part has no typed answer"
            text = f"the column {quote(title)} is not marked, as {reason}"
            where = _row_of(table.path, table.row_at(table.header_line))
            notices.append(Notice(Trouble.STRAY, where, text))
            strays.append(column)
    if not questions:
        examples = [f"{part.id} {part.asks[0].name}" for part in headings.with_asks.values()]
        remedy = f"head each answer's column like {quote(next(iter(examples), '2.1 order'))}"
        raise refusal(table.path, f"no column names a question; {remedy}", table.header_line)
    return about_the_student + questions, strays, notices
