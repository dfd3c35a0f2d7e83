"""The hand-in: every question with its answer."""

from generator.compose.document import Composer
from generator.core.blocks import Paragraph
from generator.spec.sheet import Part


class KeyComposer(Composer):
    def remark(self, part: Part) -> None:
        if part.keys.note and part.keys.given:
            self.page.add(Paragraph(part.keys.note, "note"))

    def respond(self, part: Part) -> None:
        for ask, case in part.questions():
            ask.explain(case, self.page)
        self.page.flush()
        if part.keys.answer:
            self.page.answer(part.keys.answer)
        if part.keys.note and not part.keys.given:
            self.page.add(Paragraph(part.keys.note, "note"))
