"""What an answer key and a worksheet share: headings, the instances and the conventions."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable

from generator.compose.conventions import Known, Statements
from generator.compose.going_back import ChangesInView, PartChange, back_to
from generator.compose.instances import (
    changes,
    describe_all,
    describe_without_answers,
    without_stand_ins,
)
from generator.compose.page import Gap, Page, is_shared
from generator.compose.questions import default_questions, premises
from generator.compose.repeats import joined
from generator.contract.case import AnyCase
from generator.contract.correct import Correct
from generator.contract.instance import Instance
from generator.contract.marks import Marked
from generator.core.errors import Mistakes
from generator.core.limits import Limits
from generator.core.records import NamedTuple
from generator.document.blocks import Block, Document, Figure, Heading, Paragraph, Table
from generator.document.prose import Text
from generator.spec.points import points_in_words
from generator.spec.sheet import Part, Sheet


class Above(NamedTuple):
    """What the parts above have already printed or set."""

    brief: bool
    conventions: str
    layout: str = "auto"
    problem: Instance | None = None
    words: str = ""  # their texts
    parent: Part | None = None


class Composer(ABC):
    """Walks a sheet's parts. Subclasses say what goes under a question."""

    worksheet = False

    def __init__(self, sheet: Sheet, conventions: Known | None = None) -> None:
        """Composers of one sheet may share its `conventions`, which the first fills in."""
        self.sheet = sheet
        self.conventions = {} if conventions is None else conventions
        self.page = Page(next((part.case.limits for part in sheet.walk() if part.case), Limits()))
        self.mistakes = Mistakes()
        # The cases whose traces are still needed, since canvases are drawn last.
        self.on_canvas: set[AnyCase] = set()
        # Of the problem being written:
        self.descriptions: dict[Instance, list[Block]] = {}
        self.discreet: dict[Instance, list[Block]] = {}  # those of them that leave out an answer
        self.hidden: set[Instance] = set()  # nothing is drawn or tabulated for these
        self.in_view = ChangesInView(sheet.problems[0], self.descriptions, self.page)
        self.last_opened: Hashable = None  # the subject of the last canvas that came with one
        self.statements = Statements(in_full=self.worksheet, known=self.conventions)

    @abstractmethod
    def respond(self, part: Part, above: Above, conventions: Gap) -> None:
        """Print what goes under the part's question, with the conventions that it states."""

    def begin(self, problem: Part) -> None:
        """Start a top-level part."""
        self.page.new_problem()
        self.discreet = describe_without_answers(problem, only_own=not self.worksheet)
        described = describe_all(list(problem.walk())) | self.discreet
        self.descriptions = {
            instance: self.printable(instance, blocks) for instance, blocks in described.items()
        }
        self.in_view = ChangesInView(problem, self.descriptions, self.page)
        self.last_opened = None
        self.statements = Statements(in_full=self.worksheet, known=self.conventions)

    def end(self, problem: Part) -> None:
        """Finish a top-level part, now that all of it is solved."""
        self.statements.fill(problem, in_force={})

    def remark(self, part: Part) -> None:  # noqa: B027
        """Print what goes straight after the instance."""

    def opening(self, part: Part) -> Marked | None:
        """The canvas, if any, to print with the instance that a part brings in."""
        return part.case.opening() if part.case else None

    def printable(self, instance: Instance, description: list[Block]) -> list[Block]:
        """What this document prints of an instance."""
        return without_stand_ins(description)

    def document(self, with_worksheet: bool = False) -> Document:
        """The whole sheet. Raises `SheetError` for all the parts that cannot be answered.

        A key that is built `with_worksheet` says that it is the key.
        """
        keys = self.sheet.keys
        with self.sheet.collecting() as self.mistakes:
            for problem in self.sheet.problems:
                self.begin(problem)
                self.write(problem, Above(keys.working == "brief", keys.conventions))
                self.end(problem)
            self.mistakes.raise_any()
            blocks = self.page.blocks()
        return Document(
            title=keys.title,
            course=keys.course,
            author=keys.author,
            date=keys.date,
            paper=keys.paper,
            variant=keys.variant,
            code=keys.code or "",
            points=points_in_words(self.sheet.points),
            worksheet=self.worksheet,
            blocks=blocks,
            is_key=with_worksheet and not self.worksheet,
            student=keys.student.name if keys.student else "",
            student_id=keys.student.id if keys.student else "",
        )

    def write(self, part: Part, above: Above) -> None:
        """Print a part and those below it."""
        above = above._replace(layout=part.keys.layout or above.layout)
        above = above._replace(conventions=part.keys.conventions or above.conventions)
        if part.keys.working:
            above = above._replace(brief=part.keys.working == "brief")
        self.page.layout = above.layout
        self.page.place = part.keys.at("ask")
        with self.mistakes.catching(), part.solving():
            self.pose(part, above)
            is_hidden = part.subject() in self.hidden
            conventions = self.statements.gap_for(part, is_hidden, above.conventions)
            self.respond(part, above, conventions)
        if part.case not in self.on_canvas:
            self.sheet.finished(part)
        if part.case:
            above = above._replace(problem=part.case.problem)
        if part.keys.text:
            above = above._replace(words=f"{above.words}\n{part.keys.text.source}")
        for child in part.parts:
            self.write(child, above._replace(parent=part))

    def pose(self, part: Part, above: Above) -> None:
        """Print the heading, the question and what is new of the instance.

        A question that we word ourselves reads better after the instance that it is about.
        """
        title, text = self.title_and_text(part)
        points = points_in_words(part.keys.points)
        heading = Heading(len(part.position) - 1, part.label, title, points, text or "")
        new_case = part.case if part.case and part.case.problem is not above.problem else None
        facts, displays = self.news(new_case.problem, above.problem) if new_case else ([], [])
        opening = None
        if new_case or any(not isinstance(ask, Correct) for ask in part.asks):
            opening, pointer = self.canvas_for(part, is_new=bool(new_case))
            facts = [*filter(None, [self.going_back(part, above.problem), pointer]), *facts]
        if part.keys.given and not part.case:
            displays = self.common_tables(part)
        worded = premises(part, has_figures=part.subject() not in self.hidden)
        worded += default_questions(part, above.words, above.parent)
        runs_on = not displays and not opening and (heading.level > 0 or not facts)
        if runs_on:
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
        for table in dict.fromkeys(ask.hands_out(case) for ask, case in part.questions()):
            if table and not self.is_in_a_blank(table, part):
                self.page.add(table)
                self.page.flush()

    def is_in_a_blank(self, table: Table, part: Part) -> bool:
        """Whether the part has this table anyway, with more columns to fill in."""
        return False

    def canvas_for(self, part: Part, is_new: bool) -> tuple[Marked | None, str]:
        """The canvas to print with a part's instance, or a pointer to it if another came since."""
        own = part.case.opening() if part.case else None
        if not own:
            return None, ""
        is_last, self.last_opened = own.canvas.subject == self.last_opened, own.canvas.subject
        opening = self.opening(part) if is_new or not is_last else None
        if opening and (name := self.page.mark(opening._replace(show=False)).name):
            return None, "" if is_last else back_to(name)
        return opening, ""

    def going_back(self, part: Part, above: Instance | None) -> str:
        """That the changes of an earlier part no longer hold, where a reader could doubt it."""
        if not part.case or not above:
            return ""
        problem = part.case.problem
        is_restated = problem is above or not self.additions(problem, above)
        return self.in_view.move_to(PartChange(part, problem, above), is_restated, self.hidden)

    def title_and_text(self, part: Part) -> tuple[str, Text | None]:
        """With the placeholders filled in."""
        return part.title, part.prose("text")

    def common_tables(self, part: Part) -> list[Block]:
        """The shared table, if any, with which all the instances below a part start."""
        first, *others = [
            self.descriptions[below.case.problem][:1] for below in part.walk() if below.case
        ] or [[]]
        if not others or any(other != first for other in others):
            return []
        return [table for table in filter(is_shared, first) if table not in self.page.shared_tables]

    def additions(self, problem: Instance, above: Instance | None) -> list[Block] | None:
        """What an instance adds to that above, if it merely adds and both may be printed."""
        return problem.describe_after(above) if above and self.are_plain(problem, above) else None

    def are_plain(self, *instances: Instance) -> bool:
        """Whether nothing of them is kept off the page."""
        return not {*instances} & {*self.hidden, *self.discreet}

    def news(self, problem: Instance, above: Instance | None) -> tuple[list[Text], list[Block]]:
        """The facts, and the figures and tables, in which an instance differs from that above."""
        facts: list[Text] = []
        displays: list[Block] = []
        added = self.additions(problem, above)
        if above and self.are_plain(problem, above) and (new := problem.additions_to(above)):
            facts.append(new)
        before = self.descriptions[above] if above else []
        blocks = added or changes(self.descriptions[problem], before)
        runs_on = sum(isinstance(block, Paragraph) and block.is_line for block in blocks) < 2
        for block in blocks:
            if isinstance(block, Paragraph) and runs_on:
                facts.append(block.text)
            elif isinstance(block, Figure) and block in self.page.numbers:
                facts.append(f"See {self.page.name(block)}.")
            elif block not in self.page.shared_tables:
                displays.append(block)
        return facts, displays
