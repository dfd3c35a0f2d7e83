"""The hand-in: every question with its answer."""

from generator.compose.comparisons import compared
from generator.compose.conventions import Known
from generator.compose.document import Above, Composer
from generator.compose.page import Gap, is_shared
from generator.compose.repeats import Response, in_lines, with_shared_tables_joined, without_repeats
from generator.compose.sharing import SharedWorking
from generator.contract.ask import AnyAsk
from generator.contract.case import AnyCase
from generator.contract.marks import Drawn, Marked, Placed
from generator.contract.working import Step
from generator.document.blocks import Block, Figure, Paragraph, Table
from generator.spec.sheet import Part, Sheet


class KeyComposer(Composer):
    """A note on an instance goes straight after it, and any other after the answer."""

    def __init__(self, sheet: Sheet, conventions: Known | None = None) -> None:
        super().__init__(sheet, conventions)
        self.working = SharedWorking(sheet.problems[0])
        self.comparisons: dict[tuple[int, ...], list[Step]] = {}
        self.worked_out: list[list[Block]] = []

    def begin(self, problem: Part) -> None:
        super().begin(problem)
        self.working = SharedWorking(problem)
        self.comparisons = compared(problem)
        self.worked_out = []

    def end(self, problem: Part) -> None:
        super().end(problem)
        self.working.drop_repeats()

    def remark(self, part: Part) -> None:
        if part.keys.given:
            self.add_note(part)

    def respond(self, part: Part, above: Above, conventions: Gap) -> None:
        """The answer, what else was asked for, the conventions, and then the working."""
        steps = {
            ask.name: list(ask.explain(case, self.place(ask, case, above.brief)))
            for ask, case in part.questions()
        }
        if comparison := self.comparisons.get(part.position):
            steps["side by side"] = list(comparison)
        response = without_repeats(steps, self.page.shared_tables, self.page.rules)
        self.page.add(*response.choices)
        if response.answers:
            self.page.add(Paragraph(in_lines(response.answers), "answer"))
        self.page.add(*response.tables)
        self.working.begin(part, [*response.tables, *response.worked_answers])
        if above.brief:
            self.page.add(*response.worked_answers, conventions)
        else:
            self.page.add(conventions)
            self.add_worked_out(part)
            self.add_working(response)
        self.page.flush()
        is_answered = any(steps.values())
        if own_answer := part.prose("answer"):
            self.page.add(Paragraph(own_answer, "explanation" if is_answered else "answer"))
        elif part.keys.hide_given and not is_answered and not part.parts:
            self.page.add(Paragraph("As formulated above. The worksheet leaves it out.", "answer"))
        if not part.keys.given:
            self.add_note(part)

    def add_worked_out(self, part: Part) -> None:
        """What the working takes from the instance, unless the problem has shown it."""
        for ask, case in part.questions():
            for blocks in case.problem.worked_out_for(ask.name):
                if blocks not in self.worked_out:
                    self.worked_out.append(blocks)
                    self.page.add(*blocks)

    def add_working(self, response: Response) -> None:
        """The asks' figures go before it, unless it leads up to an answer."""
        if not response.worked_answers:
            self.page.flush()
        for block in with_shared_tables_joined(response.working):
            if isinstance(block, Figure):
                self.page.add(block)
                self.page.flush()
            elif isinstance(block, Table) and block.role == "answer":
                self.page.add(block)
            else:
                self.page.add(self.working.gap_for(block))
        for table in dict.fromkeys(response.omitted):
            self.page.add(self.working.gap_for(table, is_omitted=True))
        self.page.rules = response.rules
        self.page.shared_tables += filter(is_shared, response.working)

    def place(self, ask: AnyAsk, case: AnyCase, brief: bool) -> Placed:
        """Put an ask's figure on the page. If brief, it may only mark one that is there anyway."""
        request = ask.figure(case)
        is_wanted = not brief or ask.asks_for_figure(case)
        if isinstance(request, Marked):
            placed = self.page.mark(request._replace(show=request.show and is_wanted))
            if placed.name:
                self.on_canvas.add(case)
            return placed
        if isinstance(request, Drawn) and is_wanted:
            placed = self.page.draw(request)
            if request.beside:
                self.page.mark(request.beside)
            return placed
        return Placed()

    def add_note(self, part: Part) -> None:
        """Print the part's note, if it has one."""
        if note := part.prose("note"):
            self.page.add(Paragraph(note, "note"))
