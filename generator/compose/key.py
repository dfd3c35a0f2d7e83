"""The hand-in: every question with its answer."""

from generator.compose.document import Above, Composer
from generator.compose.page import Gap, is_shared
from generator.compose.repeats import Response, joined, with_shared_tables_joined, without_repeats
from generator.contract.ask import AnyAsk
from generator.contract.case import AnyCase
from generator.contract.marks import Drawn, Marked, Placed
from generator.document.blocks import Figure, Paragraph
from generator.spec.sheet import Part


class KeyComposer(Composer):
    """A note on an instance goes straight after it, and any other after the answer."""

    def remark(self, part: Part) -> None:
        if part.keys.given:
            self.add_note(part)

    def respond(self, part: Part, above: Above, conventions: Gap) -> None:
        """The answer, what else was asked for, the conventions, and then the working."""
        steps = {
            ask.name: list(ask.explain(case, self.place(ask, case, above.brief)))
            for ask, case in part.questions()
        }
        response = without_repeats(steps, self.page.shared_tables, self.page.rules)
        self.page.add(*response.choices)
        if response.answers:
            self.page.add(Paragraph(joined(response.answers), "answer"))
        self.page.add(*response.tables)
        if above.brief:
            self.page.add(*response.worked_answers, conventions)
        else:
            self.page.add(conventions)
            self.add_working(response)
        self.page.flush()
        is_answered = any(steps.values())
        if own_answer := part.prose("answer"):
            self.page.add(Paragraph(own_answer, "explanation" if is_answered else "answer"))
        elif part.keys.hide_given and not is_answered and not part.parts:
            self.page.add(Paragraph("As formulated above. The worksheet leaves it out.", "answer"))
        if not part.keys.given:
            self.add_note(part)

    def add_working(self, response: Response) -> None:
        """The asks' figures go before it, unless it leads up to an answer."""
        if not response.worked_answers:
            self.page.flush()
        for block in with_shared_tables_joined(response.working):
            self.page.add(block)
            if isinstance(block, Figure):
                self.page.flush()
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
            return self.page.draw(request)
        return Placed()

    def add_note(self, part: Part) -> None:
        """Print the part's note, if it has one."""
        if note := part.prose("note"):
            self.page.add(Paragraph(note, "note"))
