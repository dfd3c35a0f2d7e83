"""The gradebook: every file of one run, and what to tell the teacher."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby
from operator import attrgetter

from generator.classroom.gradebook.decimals import in_decimals, read_decimal
from generator.classroom.gradebook.enrolment import Enrolment
from generator.classroom.gradebook.hand_marks import (
    as_it_counts,
    doubts,
    is_adjusted,
    waiting,
    work_of,
)
from generator.classroom.gradebook.keeping import Rows, keep_typed
from generator.classroom.gradebook.letters import FEEDBACK, FileNames, letter
from generator.classroom.gradebook.notices import Notice, Trouble
from generator.classroom.gradebook.placing import PaperPlacement, absences
from generator.classroom.gradebook.questions import Successors
from generator.classroom.gradebook.record import Basis, Cells, Record
from generator.classroom.gradebook.review import REVIEW, Review
from generator.classroom.gradebook.saved import Saved
from generator.classroom.gradebook.scoring import Scheme, Score, wholly_by_hand
from generator.classroom.gradebook.summary import class_summary, mean
from generator.classroom.gradebook.table import (
    ADJUSTMENT,
    ID,
    MARKS,
    NAME,
    TOTAL,
    VARIANT,
    WAITING,
    all_headers,
    computed_row,
    csv_data,
    layout_for,
)
from generator.classroom.gradebook.writings import WRITINGS, writings_data
from generator.core.numbers import Exact
from generator.core.records import NamedTuple
from generator.core.words import count, quote
from generator.spec.student import Student

UNCOUNTED = "uncounted.csv"
_PAPER, _WHY = "paper (file and line)", "why it does not count"

Marked = tuple[PaperPlacement, Score | None]


class Outcome(NamedTuple):
    """`total` is None, and `letter` empty, for a student who is absent and has no points.

    The grade `is_held` while a doubt about the student's paper is unsettled.
    """

    student: Student
    total: Exact | None
    waiting: Exact
    letter: bytes
    is_held: bool = False


class Gradebook:
    """A row for each student, and apart from them, one for each paper that does not count."""

    def __init__(
        self,
        title: str,
        scheme: Scheme,
        enrolment: Enrolment,
        papers: Sequence[Marked],
        review: Review,
    ) -> None:
        papers = [(placed, review.applied_to(score) if score else None) for placed, score in papers]
        self.title = title
        self.review = review
        self.scheme = scheme
        self.students = enrolment.directory.students
        self.layout = layout_for(scheme, self.students)
        self.header = all_headers(self.layout)
        self.uncounted = [(placed, score) for placed, score in papers if placed.student is None]
        counted = {placed.student: score for placed, score in papers}
        self.scores = [counted.get(position) for position in range(len(self.students))]
        self.rows = []
        for position, (student, score) in enumerate(zip(self.students, self.scores, strict=True)):
            source = score or enrolment.given.get(position)
            variant = source.variant if source else None
            self.rows.append(computed_row(self.layout, student, variant, score))
        self.work = [work_of(score, self.layout) for score in self.scores]
        self.blanks: list[Cells] = [{} for _ in self.rows]
        self.settled: list[Notice] = []
        self.notices = list(_notices(papers))
        self.notices += absences([placed for placed, _ in papers], enrolment)
        self._add_up()

    def keep_what_was_typed(
        self, saved: Saved, record: Record | None, successors: Successors
    ) -> None:
        """Carry the teacher's marks and columns over from the saved marks.csv.

        If there is no record of the last run, the file's points must equal those computed now.
        """
        computed = Rows(self.layout, self.rows, self.work)
        written = Rows(record.layout, record.rows, record.work) if record else computed
        by_hand = [wholly_by_hand(self.scheme, score) for score in self.scores]
        self.rows, self.work, self.blanks, notices = keep_typed(
            saved, written, computed, by_hand, successors
        )
        self.header += saved.added
        self.notices += notices
        self._add_up()
        for position, (row, score) in enumerate(zip(self.rows, self.scores, strict=True)):
            where, student = f"{saved.path}:{position + 2}", self.students[position]
            found = doubts(row, self.work[position], score, self.scheme, self.layout)
            self.notices += [Notice(kind, where, f"{student} {text}") for kind, text in found]
        settled = filter(self._is_settled, self.notices)
        self.settled = [notice._replace(trouble=Trouble.SETTLED) for notice in settled]
        self.notices = [notice for notice in self.notices if not self._is_settled(notice)]

    def _add_up(self) -> None:
        for row, work, score in zip(self.rows, self.work, self.scores, strict=True):
            row[TOTAL] = as_it_counts(row, work, score, self.scheme, self.layout)[TOTAL]
            points = waiting(row, work, score, self.scheme, self.layout)
            row[WAITING] = in_decimals(points) if row[TOTAL] else ""

    def _is_settled(self, notice: Notice) -> bool:
        position = notice.student
        if position is None:
            return False
        if notice.trouble is Trouble.LATE:
            return bool(self.rows[position][ADJUSTMENT])
        return is_adjusted(self.rows[position], self.work[position])

    def outcomes(self) -> list[Outcome]:
        """In the order of `students`."""
        by_author = {placed.author: placed for placed, _ in self.uncounted}
        held = {notice.student for notice in self.notices if notice.trouble is Trouble.HELD}
        outcomes = []
        for position, (student, score) in enumerate(zip(self.students, self.scores, strict=True)):
            row = as_it_counts(
                self.rows[position], self.work[position], score, self.scheme, self.layout
            )
            if not row[TOTAL]:
                outcomes.append(Outcome(student, None, 0, b""))
                continue
            uncounted = by_author.get(position)
            text = letter(self.title, student, score, row, self.scheme, self.layout, uncounted)
            total, waits = Fraction(row[TOTAL]), Fraction(row[WAITING])
            outcomes.append(Outcome(student, total, waits, text, position in held))
        return outcomes

    def bases(self) -> list[Basis]:
        return [_basis(score) if score else Basis("", {}) for score in self.scores]

    def rows_to_record(self) -> list[Cells]:
        """The rows for the record of this run.

        A roster cell that the teacher filled in is blank again, so that the next run can tell the
        teacher's text from the roster's.
        """
        return [row | blanks for row, blanks in zip(self.rows, self.blanks, strict=True)]

    def writings(self) -> bytes:
        """What was typed for a person to read, in the order of the rows."""
        everyone = zip(self.students, self.scores, strict=True)
        papers = [(str(student), score) for student, score in everyone if score]
        papers += [
            (f"NOT COUNTED: {placed.claim}", score) for placed, score in self.uncounted if score
        ]
        return writings_data(self.scheme, self.layout, papers)

    def files(self) -> dict[str, bytes]:
        """The contents of each file to write, by its path from the folder."""
        files = {MARKS: csv_data(self.header, self.rows), REVIEW: self.review.data()}
        if writings := self.writings():
            files[WRITINGS] = writings
        return files | self._letters() | self._uncounted_files()

    def _letters(self) -> dict[str, bytes]:
        """A feedback file for each student who has a total."""
        files = {}
        names = FileNames()
        for outcome in self.outcomes():
            name = names.new(FEEDBACK, outcome.student)  # for the absent too, so that names stay
            if outcome.letter:
                files[name] = outcome.letter
        return files

    def _uncounted_files(self) -> dict[str, bytes]:
        """A table of the papers that do not count, and feedback for those that were marked."""
        files = {}
        names = FileNames()
        rows = []
        for placed, score in self.uncounted:
            student = placed.claim.student()
            row = computed_row(self.layout, student, score.variant if score else None, score)
            rows.append({**row, _PAPER: placed.claim.where, _WHY: placed.reason})
            if score:
                name = names.new(f"{FEEDBACK}/uncounted", student)
                files[name] = letter(self.title, student, score, row, self.scheme, self.layout)
        if rows:
            header = [_PAPER, NAME, ID, VARIANT, *self.layout.parts.values(), TOTAL, _WHY]
            files[UNCOUNTED] = csv_data(header, rows)
        return files

    def summary(self) -> Iterator[str]:
        """The questions, what is left to mark by hand, and the totals."""
        present = [(score, row) for score, row in zip(self.scores, self.rows, strict=True) if score]
        yield from class_summary([score for score, _ in present])
        for part, header in self.layout.by_hand.items():
            left = sum(part in score.by_hand and not row[header] for score, row in present)
            if left:
                most = in_decimals(self.scheme.by_hand[part])
                yield f"{quote(header)}: up to {most}, still to give on {count(left, 'paper')}"
        totals = [total for _, row in present if (total := read_decimal(row[TOTAL])) is not None]
        line = f"{len(present):,} of {count(len(self.students), 'student')} marked"
        if totals:
            line += f"; mean {mean(totals)} of {in_decimals(self.scheme.total)}"
            line += f", from {in_decimals(min(totals))} to {in_decimals(max(totals))}"
        yield line
        if waits := sum(bool(read_decimal(row[WAITING])) for row in self.rows):
            yield f"Points are still {quote(WAITING)} for {count(waits, 'student')}."
        if not self.scheme.has_points:
            yield "The sheet gives no `points`, so each question counts as 1."


def _basis(score: Score) -> Basis:
    given = [grade for grade in score.grades if grade.given is not None]
    by_part = groupby(given, attrgetter("part"))
    reviewed = {part: " ".join(str(grade.given) for grade in grades) for part, grades in by_part}
    return Basis(score.digest, reviewed, score.readings)


def _notices(papers: Sequence[Marked]) -> Iterator[Notice]:
    present = {placed.student for placed, _ in papers}
    for placed, score in papers:
        absentee = None if placed.author in present else placed.author
        if placed.trouble:
            text = placed.reason
            if score and placed.student is None:
                text += f"; this paper earns {in_decimals(score.earned)}"
            whose = placed.student if placed.trouble is Trouble.LATE else absentee
            yield Notice(placed.trouble, placed.claim.where, text, whose)
        for doubt in placed.doubts:
            yield Notice(Trouble.HELD, placed.claim.where, doubt, placed.student)
        for notice in score.notices if score else []:
            if notice.trouble is Trouble.HELD:
                if placed.student is not None:
                    yield notice._replace(student=placed.student)
            elif placed.student is None:
                yield notice._replace(student=absentee)
            elif notice.trouble is Trouble.UNREADABLE_ANSWER:
                yield notice._replace(student=placed.student)
            else:
                yield notice
