"""What a paper, and the name of its file, say about whose it is."""

from __future__ import annotations

import re
from collections.abc import Sequence

from generator.classroom.gradebook.notices import Notice, Trouble
from generator.classroom.gradebook.sheets import SheetFile
from generator.classroom.gradebook.submissions import Submission
from generator.classroom.gradebook.uploads import Upload, upload_of
from generator.classroom.papers.headings import Headings
from generator.classroom.papers.paper import Paper
from generator.classroom.rosters.directory import ids_in
from generator.core.errors import SheetError
from generator.core.hashes import digest
from generator.core.records import NamedTuple
from generator.spec.student import Student

_WORD_ANSWERS = r"(?i)[\s_-]*answers?[\s_-]*"


class AuthorClaim(NamedTuple):
    """`upload` is what a platform says of the paper. All else is as typed.

    `answers` is a digest, which papers with the same answers share. A file that cannot be
    read claims only what its name says.
    """

    submission: Submission
    where: str
    name: str
    id: str
    email: str
    variant: str
    code: str
    upload: Upload
    is_blank: bool
    answers: str = ""
    is_readable: bool = True

    def __str__(self) -> str:
        return str(self.student()) or "a paper with no name"

    def student(self) -> Student:
        """Whose it is, if the class is only those who handed something in."""
        student_id = self.id or self.email
        if self.name or student_id:
            return Student(self.name, student_id)
        if self.upload.logins:
            return Student(self.upload.name, self.upload.logins[-1])
        return Student(self.upload.name or next(iter(self.labels()), ""), "")

    def labels(self) -> list[str]:
        """The names of its folder and its file, either of which may be a student's name or id."""
        if self.submission.cells:
            return []
        stem = re.sub(_WORD_ANSWERS, " ", self.submission.path.stem).strip()
        _, *inner = self.submission.folders or [""]
        return [label for label in (*inner[-1:], stem) if label]


def read_claims(file: SheetFile, submissions: Sequence[Submission]) -> list[AuthorClaim | Notice]:
    """Each one's claim, or why it cannot be read. Any variant will do to read it by."""
    sheet = file.load()
    headings = Headings(sheet)
    found: list[AuthorClaim | Notice] = []
    for submission in submissions:
        try:
            found.append(_claim(submission, submission.paper(sheet, headings)))
        except SheetError as error:
            place, message = error.mistakes[0]
            where = str(submission) if submission.cells else submission.where(place)
            found.append(Notice(Trouble.UNREADABLE_FILE, where, message))
    return found


def unreadable_claim(submission: Submission) -> AuthorClaim:
    return AuthorClaim(
        submission,
        where=str(submission),
        name="",
        id="",
        email="",
        variant="",
        code="",
        upload=upload_of(submission),
        is_blank=True,
        is_readable=False,
    )


def _answers_digest(paper: Paper) -> str:
    answers = [(key, [each.text for each in typed]) for key, typed in paper.answers.items()]
    return digest(repr((sorted(answers), sorted(paper.writings.items()))).encode())


def _claim(submission: Submission, paper: Paper) -> AuthorClaim:
    addresses = [found for found in ids_in(submission.cells) if "@" in found]
    return AuthorClaim(
        submission,
        where=str(submission) if submission.cells else submission.where(paper.student_place),
        name=paper.name,
        id=paper.id,
        email=next(iter(addresses), ""),
        variant=paper.variant,
        code=paper.code,
        upload=upload_of(submission),
        is_blank=not any(paper.answers.values()) and not paper.writings,
        answers=_answers_digest(paper),
    )
