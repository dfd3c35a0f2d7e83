"""A student who enters an answer as the question says, from what its boxes show."""

from decimal import Decimal
from fractions import Fraction

from generator.backends.html.text import to_html
from generator.document.inputs import (
    Cells,
    Fields,
    Growing,
    Menu,
    NumberBox,
    OrNothing,
    TextBox,
    Ticks,
)
from tests.classroom.moodle.site import visible


class QuizTaker:
    """Takes a question's boxes in their order, and rounds to so many `places`."""

    def __init__(self, boxes, places=12):
        self.boxes = boxes
        self.places = places
        self.responses = []
        self.rows = 0  # that the next list shows
        self.printed = 0  # of those, with no box

    @property
    def box(self):
        return self.boxes[len(self.responses)]

    def enter(self, input, filling):
        if isinstance(input, OrNothing) and input.none in self.box.options:
            first = len(self.responses)
            self.enter(input.input, filling)
            if filling is None:
                self.responses[first] = self.boxes[first].options.index(input.none)
        elif isinstance(input, OrNothing):
            self.responses.append(1 if filling is None else 0)
            self.enter(input.input, filling)
        elif isinstance(input, Fields | Cells):
            for slot in input.slots:
                self.enter(slot.input, (filling or {}).get(slot.key))
        elif isinstance(input, Growing) and input.is_ordered:
            self.enter_list(input, filling or [])
        else:
            self.responses.append(self.response(input, filling))

    def enter_list(self, input, filling):
        rows = len(input.steps) or self.rows
        first = input.item.slots[0].input if isinstance(input.item, Fields | Cells) else input.item
        if not input.steps and isinstance(first, NumberBox) and self.box.kind == "MULTICHOICE":
            self.responses.append(len(filling))
        for index in range(self.printed, rows):
            self.enter(input.item, filling[index] if index < len(filling) else None)

    def response(self, input, filling):
        options = self.box.options
        if isinstance(input, NumberBox | TextBox):
            if filling is None:
                return "0" if self.box.kind == "NUMERICAL" else "-"
            is_number = isinstance(input, NumberBox) or self.box.kind == "NUMERICAL"
            return self.typed(filling) if is_number else filling
        if self.box.kind == "MULTICHOICE_V":
            (chosen,) = filling
            return [option.value for option in input.options].index(chosen)
        if filling is None and isinstance(input, Menu):
            return options.index("—") if "—" in options else None
        if filling is None:
            return {options.index("—")}
        if isinstance(input, Menu):
            return [option.value for option in input.options].index(filling)
        if not filling:
            return {options.index(input.none)}
        if isinstance(input, Ticks):
            return {[option.value for option in input.options].index(each) for each in filling}
        return {options.index(label_of(input.item, each)) for each in filling}

    def typed(self, number):
        if not number[-1].isdigit() or number[0] in "≤≥":
            return number.replace("≤", "<= ").replace("≥", ">=")
        value = Fraction(number)
        if value.denominator == 1:
            return number
        return f"{Decimal(value.numerator) / value.denominator:.{self.places}f}"


def label_of(item, filling):
    if isinstance(item, Menu):
        return visible(to_html(dict(item.options)[filling]))
    named = [(slot.label, label_of(slot.input, filling[slot.key])) for slot in item.slots]
    if item.slots[0].key == item.slots[0].label:
        return f"({', '.join(map(' = '.join, named))})"
    return f"({' '.join(map(' '.join, named))})"
