"""An answer box as the JSON from which the page's script makes its widget.

An input has its `kind` and its own fields. Whatever is shown as a label is escaped markup.
"""

from __future__ import annotations

import json
from typing import Any

from generator.backends.html.spans import unmarked
from generator.backends.html.text import to_html
from generator.document.blocks import AnswerBox
from generator.document.inputs import (
    Branching,
    Cells,
    Fields,
    Growing,
    Input,
    Menu,
    OrNothing,
    Slot,
    TextBox,
    Ticks,
)


def box_data(box: AnswerBox) -> dict[str, object]:
    """The box's own input is the last of the `inputs`."""
    listing = _InputListing()
    listing.position_of(box.input)
    return {
        "section": box.section,
        "part": box.part,
        "ask": box.ask,
        "picture": type(box.figure.picture).__name__ if box.figure else "",
        "inputs": listing.inputs,
    }


class _InputListing:
    """Each different input once, since a table may have the same long menu in every cell."""

    def __init__(self) -> None:
        self.inputs: list[dict[str, Any]] = []
        self._by_text: dict[str, int] = {}
        self._by_identity: dict[int, int] = {}

    def position_of(self, input: Input) -> int:
        if id(input) not in self._by_identity:
            data = {"kind": type(input).__name__, **input._asdict(), **self._converted(input)}
            position = self._by_text.setdefault(json.dumps(data), len(self.inputs))
            if position == len(self.inputs):
                self.inputs.append(data)
            self._by_identity[id(input)] = position
        return self._by_identity[id(input)]

    def _converted(self, input: Input) -> dict[str, object]:
        """Those of its fields that hold labels or other inputs."""
        fields: dict[str, object] = {}
        if isinstance(input, Ticks | Growing | OrNothing):
            fields["none"] = to_html(input.none)
        match input:
            case TextBox():
                fields["form"] = unmarked(input.form)
            case Menu() | Ticks():
                fields["options"] = [
                    {"value": value, "label": to_html(label)} for value, label in input.options
                ]
            case Fields():
                fields["slots"] = [self._cell(slot) for slot in input.slots]
            case Cells():
                fields["header"] = [to_html(title) for title in input.header]
                fields["rows"] = [[self._cell(cell) for cell in row] for row in input.rows]
            case Growing():
                fields["item"] = self.position_of(input.item)
                fields["steps"] = [to_html(step) for step in input.steps]
            case OrNothing():
                fields["input"] = self.position_of(input.input)
            case Branching():
                fields["node"] = self.position_of(input.node)
                fields["root"] = to_html(input.root)
        return fields

    def _cell(self, cell: str | Slot | None) -> object:
        if isinstance(cell, Slot):
            label, position = to_html(cell.label), self.position_of(cell.input)
            return {**cell._asdict(), "label": label, "input": position}
        return None if cell is None else to_html(cell)
