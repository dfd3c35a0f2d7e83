"""Grading papers, and keeping of each only what the gradebook needs."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction

from generator.classroom.gradebook.claims import AuthorClaim
from generator.classroom.gradebook.decimals import apportioned, rounded, unit_for
from generator.classroom.gradebook.notices import Notice, Trouble
from generator.classroom.gradebook.questions import short_digest
from generator.classroom.gradebook.readings import readings_of
from generator.classroom.gradebook.record import Doubt, Reading
from generator.classroom.gradebook.sheets import SheetFile
from generator.classroom.grading.marking import Grade, GradedPaper, grade_paper
from generator.classroom.papers.headings import Headings
from generator.classroom.papers.paper import Paper
from generator.core.hashes import digest
from generator.core.json_text import json_text
from generator.core.records import NamedTuple
from generator.core.words import plain, quote
from generator.spec.sheet import Sheet


class Scheme(NamedTuple):
    """The parts that have a column, the most that a person gives in each, and full marks.

    `checked` has the part and ask of each question that is checked even if nothing is typed.
    """

    parts: list[str]
    by_hand: dict[str, Fraction]
    total: Fraction
    has_points: bool
    checked: set[tuple[str, str]]
    labels: dict[str, str]


class Score(NamedTuple):
    """`points` and `by_hand` go by part id, and are rounded.

    A grade here lacks the right answer, and its `typed` is a wrong answer of any length.
    `graded` is for the feedback, and lacks the paper.
    `to_read` has the texts for a person to read, with their line breaks. `writings` has them on
    one line each, and shows whether a text has changed since it was marked by hand.
    `source` says where the paper is, and `digest` changes with what it holds.
    `questions` has the part, ask and digest of each question. `doubts` has, by the position of its
    grade, each wrong or unreadable answer with the right one. `from_review` is what review.csv has
    added for unreadable answers.
    """

    variant: int | None
    points: dict[str, Fraction]
    by_hand: dict[str, Fraction]
    grades: list[Grade]
    graded: GradedPaper
    reveal: bool
    notices: list[Notice]
    writings: dict[str, str]
    to_read: dict[str, str]
    source: str
    digest: str
    questions: list[tuple[str, str, str]]
    doubts: dict[int, tuple[Doubt, str]]
    from_review: Fraction = Fraction(0)
    readings: Mapping[str, Reading] = {}

    @property
    def checked(self) -> set[tuple[str, str]]:
        return _checked(self.grades)

    @property
    def earned(self) -> Fraction:
        return Fraction(sum(self.points.values()))


def scheme_of(sheet: Sheet) -> Scheme:
    """The columns and full marks of a sheet, found by grading an empty paper."""
    graded = grade_paper(sheet, Paper("", "", {}, []))
    parts = [part.id for part in sheet.walk() if part.asks or part.id in graded.by_hand]
    total = rounded(graded.total, unit_for(graded.total))
    return Scheme(
        parts, _by_hand(graded), total, graded.has_points, _checked(graded.grades), graded.labels
    )


def _checked(grades: list[Grade]) -> set[tuple[str, str]]:
    return {(grade.part, grade.ask) for grade in grades if grade.is_checked}


def wholly_by_hand(scheme: Scheme, score: Score | None) -> set[str]:
    """The parts of a paper, or of none, in which a person gives every point."""
    return set(scheme.by_hand) - {part for part, _ in (score or scheme).checked}


def score_papers(reveal: bool, papers: Sequence[tuple[SheetFile, AuthorClaim]]) -> list[Score]:
    """A sheet is loaded and solved once for all its papers that follow one another."""
    scores = []
    loaded: SheetFile | None = None
    for file, claim in papers:
        if file != loaded:
            loaded, sheet = file, file.load()
            headings = Headings(sheet)
        graded = grade_paper(sheet, claim.submission.paper(sheet, headings))
        contents = claim.submission.contents(headings)
        questions = _questions(graded, sheet, file)
        score = _score(graded, claim, contents, file.variant, reveal, questions)
        scores.append(score._replace(readings=readings_of(graded.paper, sheet)))
    return scores


def _questions(graded: GradedPaper, sheet: Sheet, file: SheetFile) -> list[tuple[str, str, str]]:
    """The options count with the instance, since a letter stands for one of them."""
    options = {part.id: [each.source for each in part.keys.choices or []] for part in sheet.walk()}
    found = []
    for grade in graded.grades:
        facts = file.parts[grade.part].instance, options[grade.part], json_text(grade.answer)
        found.append((grade.part, grade.ask, short_digest(facts)))
    return found


def _doubts(
    graded: GradedPaper, questions: list[tuple[str, str, str]]
) -> dict[int, tuple[Doubt, str]]:
    """Answers that differ only in the spaces within a line are the same."""
    found = {}
    for position, grade in enumerate(graded.grades):
        if grade.verdict in ("wrong", "unreadable"):
            answers = graded.paper.answers[grade.part, grade.ask]
            lines = [_on_one_line(line) for typed in answers for line in typed.text.splitlines()]
            doubt = Doubt(*questions[position], "\n".join(filter(None, lines)))
            right = grade.answer if isinstance(grade.answer, str) else json_text(grade.answer)
            found[position] = doubt, right
    return found


def _points(grades: list[Grade], unit: Fraction) -> dict[str, Fraction]:
    earned: dict[str, Fraction] = {}
    for grade in grades:
        earned[grade.part] = earned.get(grade.part, Fraction(0)) + grade.earned
    return apportioned(earned, unit)


def with_given_points(score: Score, given: Mapping[int, Fraction]) -> Score:
    """With a person's points for the grades at these positions, which need no more attention."""
    if not given:
        return score

    def settled(grades: list[Grade]) -> list[Grade]:
        return [grade._replace(given=given.get(position)) for position, grade in enumerate(grades)]

    grades = settled(score.grades)
    unit = unit_for(score.graded.total)
    points = _points(grades, unit)
    unreadable = [grade for grade in grades if grade.verdict == "unreadable"]
    readable = [grade for grade in grades if grade.verdict != "unreadable"]
    # `_notices` gives one for each unreadable answer, before any other.
    waiting = zip(score.notices, unreadable, strict=False)
    notices = [notice for notice, grade in waiting if grade.given is None]
    return score._replace(
        points=points,
        grades=grades,
        graded=score.graded._replace(grades=settled(score.graded.grades)),
        notices=notices + score.notices[len(unreadable) :],
        from_review=sum(points.values())
        - rounded(Fraction(sum(grade.earned for grade in readable)), unit),
    )


def _score(
    graded: GradedPaper,
    claim: AuthorClaim,
    contents: bytes,
    variant: int | None,
    reveal: bool,
    questions: list[tuple[str, str, str]],
) -> Score:
    grades = [grade if reveal else grade._replace(answer=None) for grade in graded.grades]
    return Score(
        variant,
        points=_points(graded.grades, unit_for(graded.total)),
        by_hand=_by_hand(graded),
        grades=[_for_the_summary(grade, graded.paper) for grade in graded.grades],
        graded=graded._replace(paper=Paper("", "", {}, []), grades=grades),
        reveal=reveal,
        notices=list(_notices(graded, claim)),
        writings=_writings(graded, _on_one_line),
        to_read=_writings(graded, str),
        source=str(claim.submission),
        digest=digest(contents),
        questions=questions,
        doubts=_doubts(graded, questions),
    )


def _writings(graded: GradedPaper, text_of: Callable[[str], str]) -> dict[str, str]:
    """The texts that marks by hand are given for.

    They include answers that are to be explained, since the explanation may be inside one.
    """
    lines: dict[str, list[str]] = {}
    for (part, _), answers in graded.paper.answers.items():
        if part in graded.explanations:
            lines.setdefault(part, []).extend(text_of(typed.text) for typed in answers)
    for part, text in graded.paper.writings.items():
        lines.setdefault(part, []).append(text)
    return {part: "\n".join(filter(None, texts)) for part, texts in lines.items() if any(texts)}


def _by_hand(graded: GradedPaper) -> dict[str, Fraction]:
    """The points that a person may give in each part.

    They are rounded so that, with full marks on the rest, they add up to the sheet's total.
    """
    unit = unit_for(graded.total)
    points = apportioned(graded.by_hand, unit)
    if points:
        checked = rounded(graded.possible, unit)
        largest = max(points, key=points.__getitem__)
        points[largest] += rounded(graded.total, unit) - checked - sum(points.values())
    return points


def _for_the_summary(grade: Grade, paper: Paper) -> Grade:
    typed = paper.answers.get((grade.part, grade.ask))
    text = _on_one_line(typed[0].text) if typed and grade.verdict == "wrong" else ""
    return grade._replace(answer=None, typed=text)


def _on_one_line(text: str) -> str:
    return " ".join(text.split())


def _notices(graded: GradedPaper, claim: AuthorClaim) -> Iterator[Notice]:
    for grade in graded.grades:
        if grade.verdict == "unreadable":
            reason = plain(grade.reason).removeprefix(f"line {grade.line}: ")
            text = f"{claim}, {grade.part} {grade.ask}: {reason}"
            typed = graded.paper.answers[grade.part, grade.ask][0]
            where = claim.submission.where(typed.place)
            yield Notice(Trouble.UNREADABLE_ANSWER, where, text)
    for place, message in graded.paper.strays:
        yield Notice(Trouble.STRAY, claim.submission.where(place), message)
    strays = [f"the column {quote(title)}" for title in claim.submission.stray_columns]
    strays += [claim.submission.where(place) for place, _ in graded.paper.strays]
    unanswered = [grade for grade in graded.grades if grade.verdict == "unanswered"]
    if strays and unanswered:
        question = f"{unanswered[0].part} {unanswered[0].ask}"
        text = f"{claim} leaves {question} unanswered, but {strays[0]} may hold an answer"
        yield Notice(Trouble.HELD, claim.where, text)
