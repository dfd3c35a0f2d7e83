"""An input as HTML with Moodle's boxes in it."""

from __future__ import annotations

import re
from collections.abc import Sequence

from markupsafe import Markup

from generator.backends.html.text import to_html
from generator.classroom.moodle.arranging import abreast, listed, table
from generator.classroom.moodle.boxes import BoxMaker, or_none, or_unused
from generator.classroom.moodle.cloze import Alternative, BoxRole, ClozeBox, inert, notation, padded
from generator.classroom.moodle.given import given_places, printed_start
from generator.classroom.moodle.instructions import instructions
from generator.classroom.moodle.options import distinct_from, first_menu, has_ticks
from generator.classroom.moodle.probing import AnswerProbe, FillingPath, NeedsAPerson
from generator.classroom.moodle.stated import input_for_moodle
from generator.contract.correct import MultipleChoice
from generator.contract.working import rows_to_offer
from generator.core.records import NamedTuple
from generator.core.words import capital
from generator.document.inputs import (
    Cells,
    Fields,
    Growing,
    Input,
    Menu,
    NumberBox,
    OrNothing,
    Slot,
    TextBox,
    Ticks,
    inputs_within,
)

MOST_BOXES = 150  # in one answer
_MOST_TICKS = 1000  # in one answer; each is a field of Moodle's form, which takes 5,000 in all

_PLACE = Markup("<box {}>")  # no user's text can be this, since that is escaped
_PLACES = re.compile(r"<box (\d+)>")


class ClozeForm(NamedTuple):
    """One answer's `markup` has a place for each of its `boxes`."""

    markup: Markup
    boxes: list[ClozeBox]

    def written(self, weights: Sequence[int]) -> str:
        """As it stands in the question's text."""
        boxes = list(map(notation, self.boxes, weights))
        return _PLACES.sub(lambda place: boxes[int(place[1])], inert(self.markup))


def refuse_free_text(input: Input) -> None:
    """Raises `NeedsAPerson` if an input has a box that no list of spellings could serve."""
    for each in inputs_within(input):
        if isinstance(each, TextBox) and each.names:
            raise NeedsAPerson("it has formulas, which can be written in many ways")
        if isinstance(each, TextBox) and each.has_lines:
            raise NeedsAPerson("it is typed freely")


def form_for(input: Input, probe: AnswerProbe) -> ClozeForm:
    """Raises `NeedsAPerson`."""
    writer = _FormWriter(probe)
    ask = probe.question.ask
    if isinstance(ask, MultipleChoice) and isinstance(input, Ticks) and not ask.as_list:
        words, boxes = Markup(""), writer.place(writer.maker.buttons(input))
    else:
        input = input_for_moodle(input, probe)
        words, boxes = instructions(input), writer.write(input, (), may_be_unused=False)
    return ClozeForm(words + Markup("<div>{}</div>").format(boxes), padded(writer.boxes))


class _FormWriter:
    """Walks an input beside its right filling."""

    def __init__(self, probe: AnswerProbe) -> None:
        self.probe = probe
        self.maker = BoxMaker(probe)
        self.boxes: list[ClozeBox] = []
        self.ticks = 0
        self.given = given_places(probe)

    def write(self, input: Input, path: FillingPath, may_be_unused: bool) -> Markup:
        """A box `may_be_unused` if the question leaves open whether the answer needs it."""
        match input:
            case Menu():
                return self.place(self.maker.menu(input, path, may_be_unused), path)
            case Ticks() | Growing(is_ordered=False):
                return self.place(self.maker.ticks(input, path, may_be_unused), path)
            case NumberBox():
                return self.place(self.maker.number(input, path), path)
            case TextBox():
                return self.place(self.maker.text(input, path), path)
            case Fields():
                boxes = self.slots(input.slots, path, may_be_unused)
                return abreast([slot.label for slot in input.slots], boxes)
            case Cells():
                return self.cells(input, path, may_be_unused)
            case OrNothing():
                return self.or_nothing(input, path)
            case Growing() if not path:
                return self.rows(input, may_be_unused)
        raise NeedsAPerson("it has lists within a list")

    def place(self, box: ClozeBox, path: FillingPath = ()) -> Markup:
        is_given = any(path[:length] in self.given for length in range(1, len(path) + 1))
        if is_given and box.role == "value":
            box = box._replace(role="signal")
        self.boxes.append(box)
        if box.kind.startswith("MULTIRESPONSE"):
            self.ticks += len(box.alternatives)
        if len(self.boxes) > MOST_BOXES or self.ticks > _MOST_TICKS:
            raise NeedsAPerson("it would take too many boxes")
        return _PLACE.format(len(self.boxes) - 1)

    def slots(self, slots: Sequence[Slot], path: FillingPath, may_be_unused: bool) -> list[Markup]:
        right = self.probe.at(path)
        if right is not None and any(slot.key not in right for slot in slots):
            raise NeedsAPerson("some entries may be left out, and Moodle cannot mark an empty box")
        return [self.write(slot.input, (*path, slot.key), may_be_unused) for slot in slots]

    def cells(self, cells: Cells, path: FillingPath, may_be_unused: bool) -> Markup:
        if len(cells.slots) > MOST_BOXES:
            raise NeedsAPerson("it would take too many boxes")
        boxes = iter(self.slots(cells.slots, path, may_be_unused))
        rows = [
            [next(boxes) if isinstance(cell, Slot) else cell for cell in row] for row in cells.rows
        ]
        return table(cells.header, rows, cells.naming)

    def or_nothing(self, input: OrNothing, path: FillingPath) -> Markup:
        """A menu says which: the answer's own first, if it can. It may be the whole answer."""
        inner, first = input.input, len(self.boxes)
        exists = self.probe.at(path) is not None
        if menu := first_menu(inner):
            markup = self.write(inner, path, may_be_unused=bool(path))
            none = distinct_from(menu.options, input.none)
            self.boxes[first] = or_none(self.boxes[first], none, is_right=not exists)
            return markup
        options = (
            Alternative("yes, and it is below", 100 if exists else 0),
            Alternative(Markup("no: {}").format(to_html(input.none)), 0 if exists else 100),
        )
        box = self.place(ClozeBox("MULTICHOICE", options, "signal" if exists else "value"))
        question = Markup("<p><strong>Is there an answer?</strong> {}</p>").format(box)
        return question + self.write(inner, path, may_be_unused=True)

    def rows(self, growing: Growing, may_be_unused: bool) -> Markup:
        """A list in order, which is the whole answer."""
        if growing.steps:
            items = [
                self.item(growing, index, may_be_unused) for index in range(len(growing.steps))
            ]
            return listed(growing, growing.steps, items)
        right = self.probe.right or []
        offered = rows_to_offer(len(right))
        if offered > MOST_BOXES:
            raise NeedsAPerson("it would take too many boxes")
        lengths = self.right_lengths(growing)
        if max(lengths) > len(right):
            self.probe.right = right + right[-1:]  # so that the repeat has boxes that take it
        items, starts = [], []
        start = printed_start(self.probe)
        for index in range(offered):
            starts.append(len(self.boxes))
            if index == 0 and start is not None:
                options = growing.item.options if isinstance(growing.item, Menu) else ()
                label = next((each.label for each in options if each.value == start), str(start))
                items.append([to_html(label)])
            else:
                items.append(self.item(growing, index, may_be_unused=True))
        titles = [f"{capital(growing.noun)} {number}" for number in range(1, offered + 1)]
        return self.ending([*starts, len(self.boxes)], lengths) + listed(growing, titles, items)

    def item(self, growing: Growing, index: int, may_be_unused: bool) -> list[Markup]:
        if isinstance(growing.item, Fields):
            return self.slots(growing.item.slots, (index,), may_be_unused)
        return [self.write(growing.item, (index,), may_be_unused)]

    def ending(self, starts: list[int], lengths: list[int]) -> Markup:
        """Make it count where a list ends. `starts` has the index of each item's first box.

        Moodle's box for a number takes no dash, so a list of numbers gets a menu for its length.
        """
        for index in range(starts[min(lengths)], starts[min(max(lengths), len(starts) - 1)]):
            self.boxes[index] = or_unused(self.boxes[index])
        if self.boxes[starts[0]].kind != "NUMERICAL":
            if self.probe.right is not None and max(lengths) < len(starts) - 1:
                end = starts[max(lengths)]
                self.boxes[end] = self.boxes[end]._replace(role="signal")
            return Markup("")
        options = (Alternative(str(n), 100 if n in lengths else 0) for n in range(len(starts)))
        role: BoxRole = "spare" if self.probe.right is None else "signal"
        menu = self.place(ClozeBox("MULTICHOICE", tuple(options), role))
        return Markup("<p>How many are there? {}</p>").format(menu)

    def right_lengths(self, growing: Growing) -> list[int]:
        """Some lists may leave out their last item, or repeat it.

        Ticks can be right in only one way, so the instructions ask for the last of those.
        """
        right = self.probe.right or []
        if not right or has_ticks(growing):
            return [len(right)]
        others = (right[:-1], right + right[-1:])
        return [len(right), *(len(each) for each in others if self.probe.accepts((), each))]
