"""The gradebook: every file of one run, and what to tell the teacher."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from generator.classroom.gradebook.decimals import in_decimals, read_decimal
from generator.classroom.gradebook.enrolment import Enrolment
from generator.classroom.gradebook.keeping import Rows, keep_typed
from generator.classroom.gradebook.letters import FEEDBACK, FileNames, letter
from generator.classroom.gradebook.notices import Notice, Trouble
from generator.classroom.gradebook.placing import Placement, absences
from generator.classroom.gradebook.record import Record
from generator.classroom.gradebook.saved import read_saved
from generator.classroom.gradebook.scoring import Scheme, Score
from generator.classroom.gradebook.summary import class_summary, mean
from generator.classroom.gradebook.table import (
    ADJUSTMENT,
    ID,
    MARKS,
    NAME,
    TOTAL,
    VARIANT,
    all_headers,
    computed_row,
    csv_data,
    layout_for,
)
from generator.core.words import count, quote

UNCOUNTED = "uncounted.csv"
_PAPER, _WHY = "paper (file and line)", "why it does not count"

Marked = tuple[Placement, Score | None]


class Gradebook:
    """A row for each student, and apart from them, one for each paper that does not count."""

    def __init__(self, scheme: Scheme, enrolment: Enrolment, papers: Sequence[Marked]) -> None:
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
        self.notices = list(_notices(papers))
        self.notices += absences([placed for placed, _ in papers], enrolment)

    def keep_what_was_typed(self, path: Path, record: Record | None) -> None:
        """With no record, the file must have the very points that are computed now."""
        computed = Rows(self.layout, self.rows)
        saved = read_saved(path, record.layout if record else None, self.layout)
        kept = keep_typed(saved, Rows(record.layout, record.rows) if record else computed, computed)
        self.rows = kept.rows
        self.header += saved.added
        self.notices += kept.notices
        self.notices += self._unusual_hand_marks(path)

    def _unusual_hand_marks(self, path: Path) -> Iterator[Notice]:
        everyone = zip(self.students, self.scores, self.rows, strict=True)
        for line, (student, score, row) in enumerate(everyone, 2):
            most = score.by_hand if score else self.scheme.by_hand
            for part, header in self.layout.by_hand.items():
                points = read_decimal(row[header])
                if points and not 0 <= points <= most.get(part, 0):
                    usual = f"0 to {in_decimals(most[part])}" if part in most else "0"
                    text = f"{student} has {row[header]} under {quote(header)}, not {usual}"
                    yield Notice(Trouble.HAND_MARK, f"{path}:{line}", text)
            total = read_decimal(row[TOTAL])
            if total and row[ADJUSTMENT] and not 0 <= total <= self.scheme.total:
                text = f"{student} has a total of {row[TOTAL]} of {in_decimals(self.scheme.total)}"
                yield Notice(Trouble.HAND_MARK, f"{path}:{line}", text)

    def files(self, title: str) -> dict[str, bytes]:
        """By their paths from the folder, with marks.csv first."""
        files = {MARKS: csv_data(self.header, self.rows)}
        names = FileNames()
        for student, score, row in zip(self.students, self.scores, self.rows, strict=True):
            name = names.new(FEEDBACK, student)  # for the absent too, so that names stay the same
            if row[TOTAL]:
                files[name] = letter(title, student, score, row, self.scheme, self.layout)
        rows = []
        for placed, score in self.uncounted:
            student = placed.claim.student()
            row = computed_row(self.layout, student, score.variant if score else None, score)
            rows.append({**row, _PAPER: placed.claim.where, _WHY: placed.reason})
            if score:
                name = names.new(f"{FEEDBACK}/uncounted", student)
                files[name] = letter(title, student, score, row, self.scheme, self.layout)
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
        if not self.scheme.has_points:
            yield "The sheet gives no `points`, so each question counts as 1."


def _notices(papers: Sequence[Marked]) -> Iterator[Notice]:
    for placed, score in papers:
        if placed.trouble:
            text = placed.reason
            if score and placed.student is None:
                text += f"; this paper earns {in_decimals(score.earned)}"
            yield Notice(placed.trouble, placed.claim.where, text)
        if score:
            yield from score.notices
