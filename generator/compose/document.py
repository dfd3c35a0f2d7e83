"""What an answer key and a worksheet share: headings, the instances and the conventions."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import NamedTuple

from generator.compose.page import Page
from generator.core.errors import Mistakes
from generator.core.numbers import Exact, decimal
from generator.document.blocks import Block, Document, Figure, Heading, Paragraph
from generator.spec.sheet import Part, Sheet
from generator.topic.case import AnyCase
from generator.topic.instance import Instance


def _points_in_words(points: Exact | None) -> str:
    if points is None:
        return ""
    return f"{decimal(points)} {'point' if points == 1 else 'points'}"


def _conventions(part: Part) -> list[str]:
    """Those of a part's own questions."""
    sentences = (sentence for ask, case in part.questions() for sentence in ask.conventions(case))
    return list(dict.fromkeys(sentences))


def _with_same_method(part: Part) -> list[Part]:
    """The part, and those below that keep its `solve` as it is."""
    found = [part]
    for child in part.parts:
        if not child.keys.solve:
            found += _with_same_method(child)
    return found


def _shared_conventions(part: Part) -> list[str]:
    """Those that hold for most of the questions under a part's `solve`."""
    lists = [found for found in map(_conventions, _with_same_method(part)) if found]
    longest = max(lists, key=len, default=[])
    return [
        sentence
        for sentence in longest
        if sum(sentence in found for found in lists) > len(lists) / 2
    ]


class Above(NamedTuple):
    """What the parts above have already printed or set."""

    problem: Instance | None = None
    description: tuple[Block, ...] = ()
    conventions: tuple[str, ...] = ()
    layout: str = "auto"


class Composer(ABC):
    """Walks a sheet's parts. Subclasses say what goes under a question."""

    worksheet = False

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.page = Page()
        self.mistakes = Mistakes()
        # The cases whose traces are still needed, since canvases are drawn last.
        self.on_canvas: set[AnyCase] = set()

    @abstractmethod
    def respond(self, part: Part) -> None:
        """Print what goes under the part's question."""

    def begin(self, problem: Part) -> None:
        """Start a top-level part."""
        self.page.new_problem()

    def remark(self, part: Part) -> None:  # noqa: B027
        """Print what goes straight after the instance."""

    def prints(self, block: Block) -> bool:
        """Whether a block of the instance belongs in this document."""
        return True

    def document(self) -> Document:
        """The whole sheet. Raises `SheetError` for all the parts that cannot be answered."""
        with self.sheet.collecting() as self.mistakes:
            for problem in self.sheet.problems:
                self.begin(problem)
                self.write(problem, Above())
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
        self.page.layout = above.layout
        self.page.place = part.keys.at("ask")
        with self.mistakes.catching(), part.solving():
            above = self.pose(part, above)
            above = self.state_conventions(part, above)
            self.respond(part)
        if part.case not in self.on_canvas:
            self.sheet.finished(part)
        for child in part.parts:
            self.write(child, above)

    def pose(self, part: Part, above: Above) -> Above:
        """Print the heading, the question and any new instance.

        A question that we word ourselves reads better after the instance that it is about.
        """
        worded = " ".join(ask.question(case) for ask, case in part.questions())
        points = _points_in_words(part.keys.points)
        heading = Heading(len(part.position) - 1, part.label, part.title, points, "")
        text = part.prose("text")
        if not part.case or part.case.problem is above.problem:
            self.page.add(heading._replace(question=text or worded))
            self.remark(part)
            return above
        self.page.add(heading._replace(question=text or ""))
        above = self.introduce(part.case, above)
        self.remark(part)
        if worded and not text:
            self.page.add(Paragraph(worded, "question"))
            self.page.run_in()
        return above

    def introduce(self, case: AnyCase, above: Above) -> Above:
        """Print the instance, less what a part above has printed of it."""
        description = tuple(case.problem.describe())
        # A sentence that is withdrawn, not replaced, shows only if all the others are said again.
        said = above.description if len(description) >= len(above.description) else ()
        fresh = [block for block in description if block not in said and self.prints(block)]
        for block in fresh:
            self.page.add(block)
        figures = [block for block in fresh if isinstance(block, Figure)]
        has_words = any(isinstance(block, Paragraph) for block in fresh)
        if above.problem and figures and not has_words:
            names = " and ".join(f"Figure {self.page.numbers[figure]}" for figure in figures)
            self.page.add(Paragraph(f"This part uses {names}."))
        if opening := case.opening():
            self.page.mark(opening)
        self.page.flush()
        return above._replace(problem=case.problem, description=description)

    def state_conventions(self, part: Part, above: Above) -> Above:
        """A part that sets `solve` states what holds below it; each question adds the rest."""
        if part.keys.solve and not part.asks:
            sentences = _shared_conventions(part)
        else:
            sentences = _conventions(part)
        some_no_longer_hold = not set(above.conventions) <= set(sentences)
        if part.keys.solve and some_no_longer_hold:
            above = above._replace(conventions=())
        fresh = [sentence for sentence in sentences if sentence not in above.conventions]
        if fresh:
            self.page.add(Paragraph(" ".join(fresh), "conventions"))
        return above._replace(conventions=(*above.conventions, *fresh))
