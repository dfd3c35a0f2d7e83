"""The worksheet for a screen, with boxes to fill in where paper has room and blanks."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from generator.answers.verdicts import Verdict
from generator.compose.clicking import figure_to_click
from generator.compose.conventions import Known
from generator.compose.document import Above
from generator.compose.page import Gap
from generator.compose.worksheet import WorksheetComposer, height_for_prose
from generator.contract.ask import AnyAsk
from generator.contract.case import AnyCase
from generator.contract.correct import Correct
from generator.document.blocks import AnswerBox, Block, Room, Table
from generator.document.inputs import Cells, Input, NumberBox, OrNothing, TextBox, inputs_within
from generator.spec.labels import short_labels
from generator.spec.points import shares
from generator.spec.sheet import Part, Sheet

_WRITING = TextBox(has_lines=True)


class AnswerPageComposer(WorksheetComposer):
    """Nothing under a question depends on its answer, not even the size of a box."""

    def __init__(self, sheet: Sheet, conventions: Known | None = None) -> None:
        super().__init__(sheet, conventions)
        self.shares = {share.part.position: share for share in shares(sheet)}
        self.labels = short_labels(sheet.problems)

    def has_copy(self, part: Part, subject: Hashable) -> bool:
        """A copy to click has no text alternative, so the figure itself is always printed."""
        return False

    def is_in_a_blank(self, table: Table, part: Part) -> bool:
        return False

    def respond(self, part: Part, above: Above, conventions: Gap) -> None:
        self.show_given(part)
        self.page.add(conventions)
        if boxes := tuple(self.boxes(part)):
            self.page.add(Room(0, label=part.label, boxes=boxes))

    def boxes(self, part: Part) -> Iterator[AnswerBox]:
        """One for each ask, and then one for whatever a person reads."""
        for ask, case in part.questions():
            yield self.box_for(part, ask, case)
        share, label = self.shares[part.position], self.labels[part.id]
        has_room = not part.asks and bool(part.keys.room or height_for_prose(part))
        if share.for_explanation:
            yield AnswerBox("written", part.id, "", label, "Explanation", _WRITING)
        elif share.is_essay or has_room:
            yield AnswerBox("written", part.id, "", label, "Answer", _WRITING)

    def box_for(self, part: Part, ask: AnyAsk, case: AnyCase) -> AnswerBox:
        input = self.input_for(part, ask, case)
        is_one_of_several = len(part.asks) > 1
        return AnswerBox(
            section="typed" if isinstance(input, TextBox) else "entered",
            part=part.id,
            ask=ask.name,
            label=self.labels[part.id],
            title=ask.title if is_one_of_several else "Answer",
            input=input,
            figure=figure_to_click(input, self.figures_for(part, ask, case, input)),
            is_drawn=ask.drawn != "never",
        )

    def input_for(self, part: Part, ask: AnyAsk, case: AnyCase) -> Input:
        """Menus and tables name what an instance has, so the answer on a hidden one is typed."""
        shape = ask.shape(case)
        input = shape.input()
        if not self.hides_names(part) or isinstance(ask, Correct) or isinstance(shape, Verdict):
            return input
        if all(isinstance(each, NumberBox | OrNothing) for each in inputs_within(input)):
            return input
        how = "any words for the marker" if ask.drawn == "always" else shape.hint
        return TextBox(how, has_lines=True)

    def figures_for(
        self, part: Part, ask: AnyAsk, case: AnyCase, input: Input
    ) -> Iterator[Block | None]:
        """Those that the worksheet may show. A blank comes first if it has room for values."""
        if isinstance(ask, Correct) or part.subject() in self.hidden:
            return
        if isinstance(input, Cells | OrNothing):
            yield self.blank_for(ask.room(case), part)
        yield from self.descriptions[case.problem]
        if opening := case.opening():
            yield from opening.canvas.figures(opening.marks)
