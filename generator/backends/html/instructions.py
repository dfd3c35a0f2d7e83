"""The sentences that tell a student how to fill in an answer."""

from __future__ import annotations

from collections.abc import Iterator

from generator.core.words import capital, listing
from generator.document.blocks import AnswerBox
from generator.document.inputs import (
    Branching,
    Cells,
    Fields,
    Growing,
    Input,
    Menu,
    NumberBox,
    OrNothing,
    TextBox,
    inputs_within,
)

_ANY_ORDER = "Any order will do."
_MEANINGS = {"inf": "inf for infinity", "x": "x for a pruned node"}


def instructions(box: AnswerBox) -> str:
    """Each sentence comes once, however many boxes it is about."""
    sentences = list(_sentences(box.input))
    grows = any(isinstance(each, Growing) and not each.steps for each in inputs_within(box.input))
    if grows and not box.figure:
        sentences.append("The list grows as you fill it in.")
    return " ".join(dict.fromkeys(filter(None, sentences)))


def drawing_note(box: AnswerBox) -> str:
    on_paper = "You may draw this on paper for a person to mark"
    if isinstance(box.input, TextBox):
        return f"{on_paper}, or type it here."
    note = f"{on_paper}, or enter it here to have it checked."
    if isinstance(box.input, Branching) and not box.input.has_shares:
        return f"{note} A tree that is entered counts only if it is wholly right."
    return note


def _sentences(input: Input) -> Iterator[str]:
    match input:
        case NumberBox() | TextBox():
            yield capital(_how_to_type(input))
            yield from _rules(input)
        case Menu(are_arrows=True):
            yield "Click an arrow’s box to turn it, or press an arrow key there."
        case Fields():
            yield from _for_fields(input)
        case Cells():
            for slot in input.slots:
                yield from _sentences(slot.input)
        case Growing():
            yield input.note
            if not input.is_ordered:
                yield _ANY_ORDER
            for sentence in _sentences(input.item):
                is_on_order = sentence == _ANY_ORDER
                yield f"Within each {input.noun}, any order will do." if is_on_order else sentence
        case OrNothing():
            yield from _sentences(input.input)
        case Branching():
            yield input.note
            yield from _sentences(input.node)


def _for_fields(fields: Fields) -> Iterator[str]:
    """Boxes that are typed in different ways are named."""
    labels: dict[str, list[str]] = {}
    for slot in fields.slots:
        if isinstance(slot.input, NumberBox | TextBox):
            labels.setdefault(_how_to_type(slot.input), []).append(f"“{slot.label}”")
    for how, named in labels.items():
        yield f"For {listing(named)}, {how}" if how and len(labels) > 1 else capital(how)
    for slot in fields.slots:
        is_typed = isinstance(slot.input, NumberBox | TextBox)
        yield from _rules(slot.input) if is_typed else _sentences(slot.input)


def _how_to_type(box: NumberBox | TextBox) -> str:
    if isinstance(box, TextBox):
        return f"type {box.form}." if box.form else ""
    forms = ["a whole number"] if box.is_whole else ["a whole number", "a decimal", "a fraction"]
    if box.may_be_bound:
        forms.append("a bound such as <= 5")
    forms += (_MEANINGS.get(word, word) for word in box.words)
    return f"type {listing(forms, 'or')}."


def _rules(input: Input) -> list[str]:
    return [input.rounding] if isinstance(input, NumberBox) else []
