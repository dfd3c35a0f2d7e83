"""An input as HTML with Moodle's boxes in it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from markupsafe import Markup

from generator.backends.html.text import to_html
from generator.classroom.moodle.boxes import BoxMaker
from generator.classroom.moodle.cloze import Alternative, BoxRole, ClozeBox, inert, notation, padded
from generator.classroom.moodle.instructions import instructions
from generator.classroom.moodle.probing import AnswerProbe, FillingPath, NeedsAPerson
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
_TABLE = Markup('<div style="overflow-x: auto"><table border="1" cellpadding="4">{}</table></div>')
_WALL = Markup('<td bgcolor="#808080"></td>')
_TOGETHER = Markup('<span style="display: inline-block; margin: 0 1em 0.3em 0">{} {}</span>')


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
    markup = Markup("<div>{}</div>").format(writer.write(input, (), may_be_unused=False))
    if words := instructions(input):
        markup += Markup("<p><small>{}</small></p>").format(to_html(words))
    return ClozeForm(markup, padded(writer.boxes))


class _FormWriter:
    """Walks an input beside its right filling."""

    def __init__(self, probe: AnswerProbe) -> None:
        self.probe = probe
        self.maker = BoxMaker(probe)
        self.boxes: list[ClozeBox] = []
        self.ticks = 0

    def write(self, input: Input, path: FillingPath, may_be_unused: bool) -> Markup:
        """A box `may_be_unused` if the question leaves open whether the answer needs it."""
        match input:
            case Menu():
                return self.place(self.maker.menu(input, path, may_be_unused))
            case Ticks() | Growing(is_ordered=False):
                return self.place(self.maker.ticks(input, path, may_be_unused))
            case NumberBox():
                return self.place(self.maker.number(input, path))
            case TextBox():
                return self.place(self.maker.text(input, path))
            case Fields():
                boxes = self.slots(input.slots, path, may_be_unused)
                return _abreast([slot.label for slot in input.slots], boxes)
            case Cells():
                return self.cells(input, path, may_be_unused)
            case OrNothing():
                return self.or_nothing(input, path)
            case Growing() if not path:
                return self.rows(input, may_be_unused)
        raise NeedsAPerson("it has lists within a list")

    def place(self, box: ClozeBox) -> Markup:
        self.boxes.append(box)
        if box.kind.startswith("MULTIRESPONSE"):
            self.ticks += len(box.alternatives)
        if len(self.boxes) > MOST_BOXES or self.ticks > _MOST_TICKS:
            raise NeedsAPerson("it would take too many boxes")
        return _PLACE.format(len(self.boxes) - 1)

    def slots(self, slots: Iterable[Slot], path: FillingPath, may_be_unused: bool) -> list[Markup]:
        return [self.write(slot.input, (*path, slot.key), may_be_unused) for slot in slots]

    def cells(self, cells: Cells, path: FillingPath, may_be_unused: bool) -> Markup:
        if len(cells.slots) > MOST_BOXES:
            raise NeedsAPerson("it would take too many boxes")
        boxes = iter(self.slots(cells.slots, path, may_be_unused))
        rows = [
            [next(boxes) if isinstance(cell, Slot) else cell for cell in row] for row in cells.rows
        ]
        return _table(cells.header, rows, cells.naming)

    def or_nothing(self, input: OrNothing, path: FillingPath) -> Markup:
        """A menu says which. If there is nothing, that menu is the whole answer."""
        exists = self.probe.at(path) is not None
        options = (
            Alternative("the answer is below", 100 if exists else 0),
            Alternative(to_html(input.none), 0 if exists else 100),
        )
        menu = self.place(ClozeBox("MULTICHOICE", options, "signal" if exists else "value"))
        inner = self.write(input.input, path, may_be_unused=True)
        return Markup("<p>Choose: {}</p>{}").format(menu, inner)

    def rows(self, growing: Growing, may_be_unused: bool) -> Markup:
        """A list in order, which is the whole answer."""
        if growing.steps:
            items = [
                self.item(growing, index, may_be_unused) for index in range(len(growing.steps))
            ]
            return _list(growing, growing.steps, items)
        right = self.probe.right or []
        offered = rows_to_offer(len(right))
        if offered > MOST_BOXES:
            raise NeedsAPerson("it would take too many boxes")
        items, starts = [], []
        for index in range(offered):
            starts.append(len(self.boxes))
            items.append(self.item(growing, index, may_be_unused=True))
        titles = [f"{capital(growing.noun)} {number}" for number in range(1, offered + 1)]
        return self.ending([*starts, len(self.boxes)]) + _list(growing, titles, items)

    def item(self, growing: Growing, index: int, may_be_unused: bool) -> list[Markup]:
        if isinstance(growing.item, Fields):
            return self.slots(growing.item.slots, (index,), may_be_unused)
        return [self.write(growing.item, (index,), may_be_unused)]

    def ending(self, starts: list[int]) -> Markup:
        """Make it count where a list ends. `starts` has the index of each item's first box.

        Moodle's box for a number takes no dash, so a list of numbers gets a menu for its length.
        """
        lengths = self.right_lengths()
        for index in range(starts[min(lengths)], starts[min(max(lengths), len(starts) - 1)]):
            self.boxes[index] = self.boxes[index]._replace(role="spare")
        if self.boxes[starts[0]].kind != "NUMERICAL":
            if self.probe.right is not None and max(lengths) < len(starts) - 1:
                end = starts[max(lengths)]
                self.boxes[end] = self.boxes[end]._replace(role="signal")
            return Markup("")
        options = (Alternative(str(n), 100 if n in lengths else 0) for n in range(len(starts)))
        role: BoxRole = "spare" if self.probe.right is None else "signal"
        menu = self.place(ClozeBox("MULTICHOICE", tuple(options), role))
        return Markup("<p>How many are there? {}</p>").format(menu)

    def right_lengths(self) -> list[int]:
        """Some lists may leave out their last item, or repeat it."""
        right = self.probe.right or []
        others = (right[:-1], right + right[-1:]) if right else ()
        return [len(right), *(len(each) for each in others if self.probe.accepts((), each))]


def _list(growing: Growing, titles: Sequence[str], items: list[list[Markup]]) -> Markup:
    """Short items run on, tables follow one another, and any others are the rows of one."""
    item = growing.item
    if isinstance(item, Menu | NumberBox | TextBox):
        labels = growing.steps or [f"{number}." for number in range(1, len(items) + 1)]
        return _abreast(labels, [box for (box,) in items])
    if isinstance(item, Cells):
        tables = zip(titles, items, strict=True)
        titled = Markup("<p>{}</p>{}")
        return Markup("").join(titled.format(to_html(title), table) for title, (table,) in tables)
    header = ["", *(slot.label for slot in item.slots)] if isinstance(item, Fields) else []
    return _table(header, [[title, *boxes] for title, boxes in zip(titles, items, strict=True)], 1)


def _abreast(labels: Iterable[str], boxes: Iterable[Markup]) -> Markup:
    return Markup(" ").join(map(_TOGETHER.format, map(to_html, labels), boxes))


def _table(header: Sequence[str], rows: Iterable[Sequence[str | None]], naming: int) -> Markup:
    """The first `naming` cells of a row head it."""
    lines = [[_cell(name, "col") for name in header]] if header else []
    for row in rows:
        lines.append([_cell(cell, "row" if at < naming else "") for at, cell in enumerate(row)])
    join = Markup("").join
    return _TABLE.format(join(Markup("<tr>{}</tr>").format(join(line)) for line in lines))


def _cell(content: str | None, scope: str) -> Markup:
    if content is None:
        return _WALL
    markup = content if isinstance(content, Markup) else to_html(content)
    if scope and content:
        return Markup('<th scope="{}">{}</th>').format(scope, markup)
    return Markup("<td>{}</td>").format(markup)
