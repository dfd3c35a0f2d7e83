"""The hand-in: every question with its answer."""

from generator.compose.document import Composer
from generator.compose.repeats import without_repeats
from generator.document.blocks import Paragraph
from generator.spec.sheet import Part
from generator.topic.case import AnyCase
from generator.topic.marks import Drawn, Marked, Placed
from generator.topic.working import Once, Step


class KeyComposer(Composer):
    """A note on an instance goes straight after it, and any other after the answer."""

    def remark(self, part: Part) -> None:
        if part.keys.given:
            self.add_note(part)

    def respond(self, part: Part) -> None:
        steps: list[Step | Once[Step]] = []
        for ask, case in part.questions():
            steps += ask.explain(case, self.place(ask.figure(case), case))
        for block in without_repeats(steps):
            self.page.add(block)
        self.page.flush()
        if own_answer := part.prose("answer"):
            self.page.add(Paragraph(own_answer, "explanation" if steps else "answer"))
        if not part.keys.given:
            self.add_note(part)

    def place(self, request: Drawn | Marked | None, case: AnyCase) -> Placed:
        """Put an ask's figure on the page."""
        if request is None:
            return Placed()
        if isinstance(request, Drawn):
            return self.page.draw(request)
        placed = self.page.mark(request)
        if placed.name:
            self.on_canvas.add(case)
        return placed

    def add_note(self, part: Part) -> None:
        """Print the part's note, if it has one."""
        if note := part.prose("note"):
            self.page.add(Paragraph(note, "note"))
