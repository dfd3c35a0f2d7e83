"""What a paper, and the name of its file, say about whose it is."""

from __future__ import annotations

import re
from collections.abc import Sequence

from generator.classroom.directory import ids_in
from generator.classroom.gradebook.notices import Notice, Trouble
from generator.classroom.gradebook.sheets import SheetFile
from generator.classroom.gradebook.submissions import Submission
from generator.classroom.headings import Headings
from generator.classroom.paper import Paper
from generator.core.errors import SheetError
from generator.core.records import NamedTuple
from generator.spec.student import Student

# `Ada Lovelace_4711_assignsubmission_file_`, a folder or the start of a file's name.
_MOODLE = r"(.+?)_\d+_assignsubmission_.*"
# `lovelaceada_LATE_4711_90210_answers`.
_CANVAS = r"([^\W\d_]+)(?:_LATE)?_\d+_\d+_.*"
_WORD_ANSWERS = r"(?i)[\s_-]*answers?[\s_-]*"


class Claim(NamedTuple):
    """`uploader` is the name that Moodle or Canvas gave the file. All else is as typed."""

    submission: Submission
    where: str
    name: str
    id: str
    email: str
    variant: str
    uploader: str
    is_blank: bool

    def __str__(self) -> str:
        return str(self.student()) or "a paper with no name"

    def student(self) -> Student:
        """Whose it is, if the class is only those who handed something in."""
        student_id = self.id or self.email
        if self.name or student_id:
            return Student(self.name, student_id)
        return Student(self.uploader or next(iter(self.labels()), ""), "")

    def labels(self) -> list[str]:
        """The names of its folder and its file, either of which may be a student's name or id."""
        if self.submission.cells:
            return []
        stem = re.sub(_WORD_ANSWERS, " ", self.submission.path.stem).strip()
        return [label for label in (self.submission.folder, stem) if label]


def read_claims(file: SheetFile, submissions: Sequence[Submission]) -> list[Claim | Notice]:
    """Each one's claim, or why it cannot be read. Any variant will do to read it by."""
    sheet = file.load()
    headings = Headings(sheet)
    found: list[Claim | Notice] = []
    for submission in submissions:
        try:
            found.append(_claim(submission, submission.paper(sheet, headings)))
        except SheetError as error:
            place, message = error.mistakes[0]
            where = f"{submission.path}:{place.line}"
            found.append(Notice(Trouble.UNREADABLE_FILE, where, message))
    return found


def _claim(submission: Submission, paper: Paper) -> Claim:
    addresses = [found for found in ids_in(submission.cells) if "@" in found]
    return Claim(
        submission,
        where=f"{submission.path}:{submission.line or paper.student_place.line}",
        name=paper.name,
        id=paper.id,
        email=next(iter(addresses), ""),
        variant=paper.variant,
        uploader="" if submission.cells else _uploader(submission),
        is_blank=not any(paper.answers.values()),
    )


def _uploader(submission: Submission) -> str:
    stem = submission.path.stem
    match = (
        re.fullmatch(_MOODLE, submission.folder)
        or re.fullmatch(_MOODLE, stem)
        or re.fullmatch(_CANVAS, stem)
    )
    return match[1] if match else ""
