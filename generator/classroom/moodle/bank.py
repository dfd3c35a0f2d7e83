"""The questions of all the sheets, gathered in categories and written as one file."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import BinaryIO

from generator.classroom.gradebook.sheets import SheetFile
from generator.classroom.moodle.families import SheetFamily, distinct, short_title
from generator.classroom.moodle.problems import (
    AnswerName,
    ProblemExport,
    QuestionKind,
    WrittenAnswer,
)
from generator.classroom.moodle.quiz_xml import body_xml, category_xml, question_xml
from generator.core.hashes import digest
from generator.core.records import NamedTuple
from generator.spec.points import points_in_words, shares
from generator.spec.sheet import Part

LeftToWrite = dict[AnswerName, WrittenAnswer]

_SUFFIXES = {"cloze": "", "essay": ", written", "description": ", text only"}


class QuestionBody(NamedTuple):
    """The XML of one question. `problem` is an index."""

    problem: int
    kind: QuestionKind
    points: Fraction
    xml: bytes


class VariantExport(NamedTuple):
    """One sheet's questions, and the answers that it leaves for a person."""

    variant: int | None
    bodies: list[QuestionBody]
    written: LeftToWrite


class QuizCategory(NamedTuple):
    """Each of its different `questions` is at an offset in the scratch file, and has a size."""

    name: str
    kind: QuestionKind
    points: Fraction
    questions: dict[str, tuple[int, int]]  # by a digest of the body


def export_variants(written: LeftToWrite, files: Sequence[SheetFile]) -> list[VariantExport]:
    """Each leaves those answers `written` for a person, and any others that it must."""
    found = []
    for file in files:
        sheet, own = file.load(), dict(written)
        bodies = [
            QuestionBody(index, question.kind, question.points, body_xml(question))
            for index, problem in enumerate(sheet.problems)
            for question in ProblemExport(sheet, problem, own).questions()
        ]
        found.append(VariantExport(file.variant, bodies, own))
    return found


class QuestionBank:
    """The categories of one family of sheets. Its questions wait in an empty `scratch` file."""

    def __init__(self, family: SheetFamily, scratch: BinaryIO) -> None:
        self.family = family
        self.scratch = scratch
        sheet = family.files[0].load()
        self.titles = distinct(list(map(_title, sheet.problems)), [p.id for p in sheet.problems])
        self.is_all_or_nothing = not all(share.partial_credit for share in shares(sheet))
        self.has_points = bool(sheet.points)
        self.written: LeftToWrite = {}
        self.categories: dict[tuple[int, QuestionKind], QuizCategory] = {}

    def fill(
        self, export: Callable[[LeftToWrite, Sequence[SheetFile]], Iterator[VariantExport]]
    ) -> None:
        """A slot has one mark, so what any variant leaves for a person, all must.

        `export` is as `export_variants`, and may share out the work.
        """
        (first,) = export_variants({}, self.family.files[:1])
        self.written = first.written
        self._add(first)
        more = self._add_all(export(self.written, self.family.files[1:]))
        if more != self.written:
            self.written, self.categories = more, {}
            self._add_all(export(more, self.family.files))

    def _add_all(self, variants: Iterator[VariantExport]) -> LeftToWrite:
        """Returns all that they leave for a person."""
        written = dict(self.written)
        for variant in variants:
            self._add(variant)
            for name, answer in variant.written.items():
                written.setdefault(name, answer)
        return written

    def _add(self, variant: VariantExport) -> None:
        for problem, kind, points, xml in variant.bodies:
            name = self.titles[problem] + _SUFFIXES[kind]
            if kind != "description":
                name += f" ({points_in_words(points)})"
            category = self.categories.setdefault(
                (problem, kind), QuizCategory(name, kind, points, {})
            )
            if digest(xml) not in category.questions:
                if variant.variant:
                    name += f", variant {variant.variant}"
                start = self.scratch.seek(0, os.SEEK_END)
                size = self.scratch.write(question_xml(kind, name, xml))
                category.questions[digest(xml)] = start, size

    def write(self, quiz: BinaryIO) -> None:
        for category in self.categories.values():
            quiz.write(category_xml([self.family.name, category.name]))
            for start, size in category.questions.values():
                self.scratch.seek(start)
                quiz.write(self.scratch.read(size))


def _title(problem: Part) -> str:
    """A title that has placeholders would fit only one variant."""
    if problem.title and problem.title == problem.keys.title:
        return short_title(f"{problem.label} {problem.title}")
    return f"Problem {problem.label}" if problem.label.isdigit() else short_title(problem.label)
