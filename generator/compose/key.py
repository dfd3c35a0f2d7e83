"""The hand-in: every question with its answer."""

from generator.compose.document import Composer
from generator.document.blocks import Paragraph
from generator.spec.sheet import Part


class KeyComposer(Composer):
    def remark(self, part: Part) -> None:
        if part.keys.given:
            self.note(part)

    def respond(self, part: Part) -> None:
        for ask, case in part.questions():
            ask.explain(case, self.page)
        self.page.flush()
        if answer := part.prose("answer"):
            self.page.answer(answer)
        if not part.keys.given:
            self.note(part)

    def note(self, part: Part) -> None:
        if note := part.prose("note"):
            self.page.add(Paragraph(note, "note"))
