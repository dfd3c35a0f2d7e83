"""What an answer key and a worksheet share: headings, the instances and the conventions."""

from __future__ import annotations

from typing import NamedTuple

from generator.core.errors import Mistakes
from generator.core.numbers import Exact, decimal
from generator.document.blocks import Block, Document, Figure, Heading, Paragraph
from generator.spec.sheet import Part, Sheet
from generator.topic.instance import Instance
from generator.topic.page import Page


def points_in_words(points: Exact | None) -> str:
    return "" if points is None else f"{decimal(points)} point{'s' * (points != 1)}"


def _conventions(part: Part) -> list[str]:
    return list(
        dict.fromkeys(
            sentence for ask, case in part.questions() for sentence in ask.conventions(case)
        )
    )


def _same_method(part: Part) -> list[Part]:
    """The part, and those below that keep its `solve` as it is."""
    return [
        part,
        *(below for child in part.parts if not child.keys.solve for below in _same_method(child)),
    ]


class Above(NamedTuple):
    """What the parts above have already printed or set."""

    problem: Instance | None = None
    description: tuple[Block, ...] = ()
    conventions: tuple[str, ...] = ()
    layout: str = "auto"


class Composer:
    """Subclasses say what goes under a question."""

    worksheet = False

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.page = Page()
        self.mistakes = Mistakes()

    def begin(self, problem: Part) -> None:
        self.page.new_problem()

    def respond(self, part: Part) -> None:
        raise NotImplementedError

    def remark(self, part: Part) -> None:
        """Goes straight after the instance."""

    def prints(self, block: Block, problem: Instance) -> bool:
        return True

    def document(self) -> Document:
        with self.sheet.collecting() as self.mistakes:
            for problem in self.sheet.problems:
                self.begin(problem)
                self.write(problem, Above())
            self.mistakes.raise_any()
            blocks = self.page.blocks()
        keys, points = self.sheet.keys, points_in_words(self.sheet.points)
        return Document(
            keys.title,
            keys.course,
            keys.author,
            keys.date,
            keys.paper,
            keys.variant,
            points,
            self.worksheet,
            blocks,
        )

    def write(self, part: Part, above: Above) -> None:
        page, keys = self.page, part.keys
        above = above._replace(layout=keys.layout or above.layout)
        page.layout, page.place, page.asked = above.layout, keys.at("ask"), keys.ask
        question = part.prose("text") or " ".join(
            ask.question(case) for ask, case in part.questions()
        )
        introduces = part.case is not None and part.case.problem is not above.problem
        # A question that we word ourselves reads better after the instance that it is about.
        late = introduces and not keys.text
        page.add(
            Heading(
                len(part.position) - 1,
                part.label,
                part.title,
                points_in_words(keys.points),
                "" if late else question,
            )
        )
        with self.mistakes.catching(), part.solving():
            if introduces:
                above = self.introduce(part, above)
            self.remark(part)
            if late and question:
                page.add(Paragraph(question, "question"))
                page.run_in()
            above = self.state_conventions(part, above)
            self.respond(part)
        if not page.will_draw(part.case):  # its tree is drawn last, from these very traces
            self.sheet.finished(part)
        for child in part.parts:
            self.write(child, above)

    def introduce(self, part: Part, above: Above) -> Above:
        """Print the instance, less what a part above has printed of it."""
        assert part.case
        problem = part.case.problem
        description = tuple(problem.describe())
        # A sentence that is withdrawn, not replaced, shows only if all the others are said again.
        said = above.description if len(description) >= len(above.description) else ()
        fresh = [
            block for block in description if block not in said and self.prints(block, problem)
        ]
        for block in fresh:
            self.page.add(block)
        if above.problem and not any(isinstance(block, Paragraph) for block in fresh):
            figures = [
                f"Figure {self.page.shown[block]}" for block in fresh if isinstance(block, Figure)
            ]
            if figures:
                self.page.add(Paragraph(f"This part uses {' and '.join(figures)}."))
        part.case.introduce(self.page)
        self.page.flush()
        return above._replace(problem=problem, description=description)

    def state_conventions(self, part: Part, above: Above) -> Above:
        """A part that sets `solve` states what holds for all the questions under it; each question adds the rest."""
        sentences = _conventions(part)
        if part.keys.solve and not part.asks:
            lists = [found for below in _same_method(part) if (found := _conventions(below))]
            usual = max(lists, key=len, default=[])
            sentences = [s for s in usual if 2 * sum(s in found for found in lists) > len(lists)]
        if part.keys.solve and not set(above.conventions) <= set(
            sentences
        ):  # some no longer hold, so start afresh
            above = above._replace(conventions=())
        if fresh := [sentence for sentence in sentences if sentence not in above.conventions]:
            self.page.add(Paragraph(" ".join(fresh), "conventions"))
        return above._replace(conventions=(*above.conventions, *fresh))
