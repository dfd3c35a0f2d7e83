"""How to fill in an input in Moodle, in words that come from the question alone."""

from __future__ import annotations

import re
from collections.abc import Iterator

from markupsafe import Markup

from generator.backends.html.text import to_html
from generator.classroom.moodle.options import (
    UNUSED,
    distinct_from,
    first_menu,
    has_ticks,
    is_open_list,
    none_tick,
)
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

_DECIMALS = "Type numbers as decimals, such as 0.25, and not as fractions"
_ADDRESSES = "Node 2 is the root’s second child from the left, and 2.1 is the first child of that."


def instructions(input: Input) -> Markup:
    """A paragraph to stand above the boxes. What would cost a right answer its marks is bold."""
    within = list(inputs_within(input))
    warnings = " ".join(_warnings(within))
    sentences = [sentence for each in within for sentence in _about(each)]
    if any(re.fullmatch(r"node [\d.]+", label) for each in within for label in _labels(each)):
        sentences.append(_ADDRESSES)
    words = to_html(" ".join(dict.fromkeys(filter(None, sentences))))
    if warnings:
        words = Markup("<strong>{}</strong> {}").format(warnings, words)
    return Markup("<p>{}</p>").format(words) if words else Markup("")


def _warnings(inputs: list[Input]) -> Iterator[str]:
    numbers = [each for each in inputs if isinstance(each, NumberBox)]
    if any(not (box.is_whole or box.words or box.may_be_bound) for box in numbers):
        yield f"{_DECIMALS}: Moodle reads 1/6 as 1."
    lists = list(filter(is_open_list, inputs))
    if lists or any(isinstance(each, OrNothing) and not first_menu(each.input) for each in inputs):
        yield "Leave no box or menu empty, or you may lose marks."
        yield _about_spare_boxes(inputs)
    if any(map(has_ticks, lists)):
        yield "Give every step, the last one too."


def _about(input: Input) -> Iterator[str]:
    if is_open_list(input) and not any(
        isinstance(each, NumberBox) for each in inputs_within(input)
    ):
        yield "Your list ends at its first dash."
    if isinstance(input, OrNothing) and (menu := first_menu(input.input)):
        none = distinct_from(menu.options, input.none)
        yield f"If there is no answer, choose “{none}” in the first menu."
    elif isinstance(input, NumberBox):
        yield from _about_number(input)
    elif isinstance(input, TextBox):
        yield f"Type {input.form}."
    elif isinstance(input, Ticks):
        yield "Tick all that apply" + (f", or else “{none_tick(input)}”." if input.none else ".")
        yield "A wrong tick cancels a right one."
    elif isinstance(input, Growing) and not input.is_ordered:
        yield f"Tick each {input.noun} that belongs, or else “{none_tick(input)}”."
        yield "A wrong tick cancels a right one."
    elif isinstance(input, Growing) and input.given is not None:
        yield f"The start is given: begin with the {input.noun} after it."
    elif isinstance(input, Growing) and not isinstance(input.item, Menu) and not input.steps:
        yield input.note


def _about_number(box: NumberBox) -> Iterator[str]:
    if box.is_whole:
        yield "Type whole numbers in digits, with no commas."
    elif box.words or box.may_be_bound:
        yield f"{_DECIMALS}."
    yield box.rounding
    if box.may_be_bound:
        yield "A bound is typed as <= 5 or >= 5."
    if words := [word for word in box.words if word != "x"]:
        yield f"You may type {listing(words, 'or')} in place of a number."
    if "x" in box.words:
        yield "Type x for a node that is pruned."


def _labels(input: Input) -> Iterator[str]:
    if isinstance(input, Menu | Ticks):
        yield from (str(option.label) for option in input.options)
    elif isinstance(input, Cells):
        yield from (slot.label for slot in input.slots)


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
