"""How to fill in an input in Moodle, in words that come from the question alone."""

from __future__ import annotations

import re
from collections.abc import Iterator

from generator.classroom.moodle.boxes import UNUSED
from generator.core.words import listing
from generator.document.inputs import (
    Cells,
    Growing,
    Input,
    Menu,
    NumberBox,
    OrNothing,
    TextBox,
    Ticks,
    inputs_within,
)

_ADDRESSES = "Node 2 is the root’s second child from the left, and 2.1 is the first child of that."


def instructions(input: Input) -> str:
    """A sentence that several boxes need is said once."""
    within = list(inputs_within(input))
    sentences = [sentence for each in within for sentence in _about(each)]
    if any(re.fullmatch(r"node [\d.]+", label) for each in within for label in _labels(each)):
        sentences.append(_ADDRESSES)
    if any(isinstance(each, OrNothing) or _grows(each) for each in within):
        sentences.append(_about_spare_boxes(within))
    return " ".join(dict.fromkeys(filter(None, sentences)))


def _about(input: Input) -> Iterator[str]:
    if isinstance(input, NumberBox):
        yield from _about_number(input)
    elif isinstance(input, TextBox):
        yield f"Type {input.form}."
    elif isinstance(input, Ticks):
        yield f"Tick all that apply, or else “{input.none}”. A wrong tick cancels a right one."
    elif isinstance(input, Growing) and not input.is_ordered:
        yield f"Tick each {input.noun} that belongs, or else “{input.none or 'none'}”."
        yield "A wrong tick cancels a right one."
    elif isinstance(input, Growing) and input.given is not None:
        yield f"The start is given: begin with the {input.noun} after it."
    elif isinstance(input, Growing) and not isinstance(input.item, Menu) and not input.steps:
        yield input.note


def _about_number(box: NumberBox) -> Iterator[str]:
    if box.is_whole:
        yield "Type whole numbers in digits, with no commas."
    else:
        yield "Type numbers as decimals, such as 0.25, and not as fractions."
    yield box.rounding
    if box.may_be_bound:
        yield "A bound is typed as <= 5 or >= 5."
    if box.words:
        yield f"You may type {listing(box.words, 'or')} in place of a number."


def _labels(input: Input) -> Iterator[str]:
    if isinstance(input, Menu | Ticks):
        yield from (str(option.label) for option in input.options)
    elif isinstance(input, Cells):
        yield from (slot.label for slot in input.slots)


def _grows(input: Input) -> bool:
    return isinstance(input, Growing) and input.is_ordered and not input.steps


def _about_spare_boxes(inputs: list[Input]) -> str:
    """Moodle calls an answer with an empty box incomplete."""
    ways = []
    for each in inputs:
        if isinstance(each, Menu | Ticks):
            ways.append(f"choose “{UNUSED}”")
        elif isinstance(each, NumberBox) and not each.words:
            ways.append("type 0")
        elif isinstance(each, NumberBox | TextBox):
            ways.append("type “-”")
    return f"In each box that you do not need, {listing(dict.fromkeys(ways), 'or')}."
