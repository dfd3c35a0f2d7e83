"""The answers that a person may settle, each once for all who gave it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import islice

from generator.classroom.gradebook.decimals import in_decimals, read_decimal, rounded
from generator.classroom.gradebook.notices import Notice, Trouble
from generator.classroom.gradebook.questions import Successors, short_digest
from generator.classroom.gradebook.record import Cells, Doubt, ReviewRow
from generator.classroom.gradebook.scoring import Score, with_given_points
from generator.classroom.gradebook.table import csv_data
from generator.classroom.grading.marking import Grade
from generator.core.errors import printable
from generator.core.words import plain, quote, some

REVIEW = "review.csv"
PART, ASK, TYPED, VERDICT, POINTS, KEY = "part", "ask", "typed", "verdict", "points", "key"
HEADER = (
    *(PART, ASK, TYPED, "right answer", "students", VERDICT, POINTS),
    *("out of", "computed", "variants", "reason", KEY),
)
NOT_GIVEN = "not given now"  # the verdict of a row that is kept only for what was typed in it
_MOST_WRONG = 5  # rows for one ask of one part
_LONGEST_CELL = 1000
_HUNDREDTH = Fraction(1, 100)


class _Given:
    """The papers that gave one answer. `grade` is an unreadable one's, if any is."""

    def __init__(self, grade: Grade, answer: str) -> None:
        self.grade = grade
        self.answer = answer
        self.students = 0
        self.variants: set[int] = set()


class Review:
    """`rows` has every doubt of this run, and each earlier one in which something was typed."""

    def __init__(
        self,
        papers: Iterable[tuple[Score, bool]],
        earlier: Sequence[ReviewRow],
        successors: Successors,
    ) -> None:
        """With each paper comes whether it counts."""
        self.was_read = False  # whether a saved review.csv was taken in
        self.given: dict[Doubt, _Given] = {}
        self.questions: set[tuple[str, str, str]] = set()
        for score, counts in papers:
            self._add(score, counts)
        followed = [_followed(row, successors) for row in earlier]
        self.rows = {row.doubt: row for row in followed}
        taken = {row.key for row in followed}
        for doubt, given in self.given.items():
            if doubt not in self.rows:
                key = _new_key(doubt, taken)
                self.rows[doubt] = ReviewRow(key, doubt, given.answer, "", "", {})
            self.rows[doubt] = self.rows[doubt]._replace(answer=given.answer)

    def _add(self, score: Score, counts: bool) -> None:
        self.questions.update(score.questions)
        for position, (doubt, answer) in score.doubts.items():
            grade = score.grades[position]
            given = self.given.setdefault(doubt, _Given(grade, answer))
            if grade.verdict == "unreadable":
                given.grade = grade
            given.students += counts
            if score.variant:
                given.variants.add(score.variant)

    def type_in(self, doubt: Doubt, points: str, notes: Cells) -> None:
        self.rows[doubt] = self.rows[doubt]._replace(points=points, notes=notes)

    def applied_to(self, score: Score) -> Score:
        """With the points that were typed for its answers."""
        given = {}
        for position, (doubt, _) in score.doubts.items():
            points = read_decimal(self.rows[doubt].points)
            if points is not None:
                worth = score.grades[position].worth
                given[position] = worth if points == rounded(worth, _HUNDREDTH) else points
        return with_given_points(score, given)

    def notices(self, path: str) -> Iterator[Notice]:
        for line, row in enumerate(self._shown(), 2):
            points, doubt = read_decimal(row.points), row.doubt
            if points is None:
                continue
            where = f"{path}:{line}"
            text = f"{doubt.part} {doubt.ask}: {row.points} for {quote(_one_line(doubt.typed))}"
            if doubt in self.given:
                worth = _shown_points(self.given[doubt].grade.worth)
                if not 0 <= points <= Fraction(worth):
                    yield Notice(Trouble.REVIEW_POINTS, where, f"{text}, not 0 to {worth}")
                elif row.worth not in ("", worth):
                    change = f"given out of {row.worth}, is now out of {worth}"
                    yield Notice(Trouble.REVIEW_POINTS, where, f"{text}, {change}")
            elif (doubt.part, doubt.ask, doubt.question) not in self.questions:
                was = f"given while the right answer was {quote(row.answer)}"
                yield Notice(Trouble.OTHER_QUESTION, where, f"{text}, {was}")

    def rows_to_record(self) -> list[ReviewRow]:
        return [
            row._replace(worth=_shown_points(self.given[row.doubt].grade.worth))
            if row.doubt in self.given
            else row
            for row in self._shown()
        ]

    def _shown(self) -> list[ReviewRow]:
        """The commonest first, with the unreadable before the wrong."""
        ranked = sorted(self.given, key=self._rank)
        wrong: dict[tuple[str, str], list[Doubt]] = {}
        for doubt in ranked:
            if self.given[doubt].grade.verdict == "wrong":
                wrong.setdefault((doubt.part, doubt.ask), []).append(doubt)
        rare = {doubt for each in wrong.values() for doubt in islice(each, _MOST_WRONG, None)}
        gone = [doubt for doubt in self.rows if doubt not in self.given]
        rows = [self.rows[doubt] for doubt in ranked + gone]
        unwanted = rare.union(gone)
        return [row for row in rows if row.points or row.notes or row.doubt not in unwanted]

    def _rank(self, doubt: Doubt) -> tuple[bool, int]:
        given = self.given[doubt]
        return given.grade.verdict == "wrong", -given.students

    def data(self) -> bytes:
        rows = self._shown()
        own = dict.fromkeys(header for row in rows for header in row.notes)
        return csv_data([*HEADER, *own], map(self._cells, rows))

    def _cells(self, row: ReviewRow) -> Cells:
        doubt, given = row.doubt, self.given.get(row.doubt)
        cells = {PART: doubt.part, ASK: doubt.ask, TYPED: _in_a_cell(doubt.typed), KEY: row.key}
        cells |= {"right answer": _in_a_cell(row.answer), POINTS: row.points, **row.notes}
        if not given:
            return cells | {"students": "0", VERDICT: NOT_GIVEN, "out of": row.worth}
        grade = given.grade
        return cells | {
            "students": str(given.students),
            VERDICT: grade.verdict,
            "out of": _shown_points(grade.worth),
            "computed": _shown_points(grade.earned),
            "variants": some(list(map(str, sorted(given.variants)))) if given.variants else "",
            "reason": _in_a_cell(plain(grade.reason).removeprefix(f"line {grade.line}: ")),
        }


def _followed(row: ReviewRow, successors: Successors) -> ReviewRow:
    """Under its part's present id. If it has none, no part that takes the id gets the points."""
    part = row.doubt.part
    if part in successors:
        return row._replace(doubt=row.doubt._replace(part=successors[part]))
    return row._replace(doubt=row.doubt._replace(question=f"gone {row.key}"))


def _new_key(doubt: Doubt, taken: set[str]) -> str:
    """It starts with a letter, so that no spreadsheet takes it for a number."""
    key = f"k{short_digest(doubt)}"
    while key in taken:
        key = f"k{short_digest(key)}"
    return key


def _shown_points(points: Fraction) -> str:
    return in_decimals(rounded(points, _HUNDREDTH))


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _in_a_cell(text: str) -> str:
    if len(text) > _LONGEST_CELL:
        text = f"{text[:_LONGEST_CELL]}..."
    return "\n".join(map(printable, text.splitlines()))
