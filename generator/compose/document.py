"""What an answer key and a worksheet share: headings, the instances and the conventions."""

from __future__ import annotations

from abc import ABC, abstractmethod
from types import MappingProxyType
from typing import NamedTuple

from generator.compose.conventions import Stated, own_conventions, shared_conventions
from generator.compose.instances import changes, describe_all, without_stand_ins
from generator.compose.page import Page
from generator.compose.repeats import joined
from generator.core.errors import Mistakes
from generator.core.numbers import Exact, decimal
from generator.document.blocks import Block, Document, Figure, Heading, Paragraph
from generator.document.prose import Text
from generator.spec.sheet import Part, Sheet
from generator.topic.case import AnyCase
from generator.topic.instance import Instance
from generator.topic.marks import Marked


def _points_in_words(points: Exact | None) -> str:
    if points is None:
        return ""
    return f"{decimal(points)} {'point' if points == 1 else 'points'}"


def _default_questions(part: Part) -> list[str]:
    questions = (ask.question(case) for ask, case in part.questions())
    return [question for question in questions if question]


def _in_words(stated: Stated, in_force: Stated) -> list[Paragraph]:
    """A paragraph, if there is anything to state. It says so if it departs from what is above."""
    if not stated:
        return []
    added = [text for about, text in stated.items() if about not in in_force]
    departures = [text for about, text in stated.items() if about in in_force]
    if departures:
        added.append("Unlike above:")
    return [Paragraph(" ".join([*added, *departures]), "conventions")]


class Above(NamedTuple):
    """What the parts above have already printed or set."""

    brief: bool
    layout: str = "auto"
    problem: Instance | None = None
    conventions: Stated = MappingProxyType({})


class Composer(ABC):
    """Walks a sheet's parts. Subclasses say what goes under a question."""

    worksheet = False

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.page = Page()
        self.mistakes = Mistakes()
        # The cases whose traces are still needed, since canvases are drawn last.
        self.on_canvas: set[AnyCase] = set()
        # Of the problem being written:
        self.descriptions: dict[Instance, list[Block]] = {}
        self.conventions: dict[tuple[int, ...], Stated] = {}  # each part's own, by its position

    @abstractmethod
    def respond(self, part: Part, above: Above, conventions: list[Paragraph]) -> None:
        """Print what goes under the part's question, with the conventions that it states."""

    def begin(self, problem: Part) -> None:
        """Start a top-level part."""
        self.page.new_problem()
        parts = list(problem.walk())
        self.descriptions = {
            instance: self.printable(blocks) for instance, blocks in describe_all(parts).items()
        }
        self.conventions = {part.position: {} for part in parts}
        for part in parts:
            with self.mistakes.catching(), part.solving():
                self.conventions[part.position] = own_conventions(part, in_full=self.worksheet)

    def remark(self, part: Part) -> None:  # noqa: B027
        """Print what goes straight after the instance."""

    def opening(self, part: Part) -> Marked | None:
        """The canvas, if any, to print with the instance that a part brings in."""
        return part.case.opening() if part.case else None

    def printable(self, description: list[Block]) -> list[Block]:
        """What this document prints of an instance."""
        return without_stand_ins(description)

    def document(self) -> Document:
        """The whole sheet. Raises `SheetError` for all the parts that cannot be answered."""
        with self.sheet.collecting() as self.mistakes:
            for problem in self.sheet.problems:
                self.begin(problem)
                self.write(problem, Above(brief=self.sheet.keys.working == "brief"))
            self.mistakes.raise_any()
            blocks = self.page.blocks()
        keys = self.sheet.keys
        return Document(
            title=keys.title,
            course=keys.course,
            author=keys.author,
            date=keys.date,
            paper=keys.paper,
            variant=keys.variant,
            points=_points_in_words(self.sheet.points),
            worksheet=self.worksheet,
            blocks=blocks,
        )

    def write(self, part: Part, above: Above) -> None:
        """Print a part and those below it."""
        above = above._replace(layout=part.keys.layout or above.layout)
        if part.keys.working:
            above = above._replace(brief=part.keys.working == "brief")
        self.page.layout = above.layout
        self.page.place = part.keys.at("ask")
        stated = self.conventions_to_state(part, above.conventions)
        with self.mistakes.catching(), part.solving():
            self.pose(part, above.problem)
            self.respond(part, above, _in_words(stated, above.conventions))
        if part.case not in self.on_canvas:
            self.sheet.finished(part)
        above = above._replace(conventions={**above.conventions, **stated})
        if part.case:
            above = above._replace(problem=part.case.problem)
        for child in part.parts:
            self.write(child, above)

    def conventions_to_state(self, part: Part, in_force: Stated) -> Stated:
        """Those that the parts below share, and its own, unless they are in force already."""
        branches = [[self.conventions[p.position] for p in child.walk()] for child in part.parts]
        wanted = {**shared_conventions(branches), **self.conventions[part.position]}
        return {about: text for about, text in wanted.items() if in_force.get(about) != text}

    def pose(self, part: Part, problem_above: Instance | None) -> None:
        """Print the heading, the question and what is new of the instance.

        A question that we word ourselves reads better after the instance that it is about.
        """
        text = part.prose("text")
        points = _points_in_words(part.keys.points)
        heading = Heading(len(part.position) - 1, part.label, part.title, points, text or "")
        new_case = part.case if part.case and part.case.problem is not problem_above else None
        facts, displays = self.news(new_case.problem, problem_above) if new_case else ([], [])
        opening = self.opening(part) if new_case else None
        worded = [] if text else _default_questions(part)
        if not displays and not opening:
            facts, worded = [*facts, *worded], []

        if not text:
            heading, facts = heading._replace(question=joined(facts)), []
        self.page.add(heading)
        if part.picture:
            self.page.add(part.picture.block())
        if facts:
            self.page.add(Paragraph(joined(facts)))
        for block in displays:
            self.page.add(block)
            self.page.flush()
        if opening:
            self.page.mark(opening)
        self.page.flush()
        self.remark(part)
        if worded:
            self.page.add(Paragraph(joined(worded), "question"))

    def news(self, problem: Instance, above: Instance | None) -> tuple[list[Text], list[Block]]:
        """The facts, and the figures and tables, in which an instance differs from that above."""
        facts: list[Text] = []
        displays: list[Block] = []
        for block in changes(self.descriptions[problem], self.descriptions[above] if above else []):
            if isinstance(block, Paragraph):
                facts.append(block.text)
            elif isinstance(block, Figure) and block in self.page.numbers:
                facts.append(f"See {self.page.name(block)}.")
            elif block not in self.page.shared_tables:
                displays.append(block)
        return facts, displays
