"""The options that we add to a question's own, and which inputs can take them."""

from __future__ import annotations

from collections.abc import Iterable

from generator.core.words import plain
from generator.document.inputs import Growing, Input, Menu, Option, Ticks, inputs_within

UNUSED = "—"  # the option for a box that the answer does not need


def distinct_from(options: Iterable[Option], none: str) -> str:
    """Our words for no answer, or others if an option has those."""
    taken = {plain(str(text)).casefold() for option in options for text in option}
    while none.casefold() in taken:
        none = f"({none}: nothing at all)"
    return none


def none_tick(input: Ticks | Growing) -> str:
    """The label of the tick for an empty set. It is empty if there is no such tick."""
    if isinstance(input, Ticks):
        return input.none and distinct_from(input.options, input.none)
    options = input.item.options if isinstance(input.item, Menu) else ()
    return distinct_from(options, input.none or "none")


def is_open_list(input: Input) -> bool:
    """Whether it is in order, and the student must say where it ends."""
    return isinstance(input, Growing) and input.is_ordered and not input.steps


def first_menu(input: Input) -> Menu | None:
    """That of an input which is one menu, or an open list of them."""
    if isinstance(input, Growing) and is_open_list(input):
        input = input.item
    return input if isinstance(input, Menu) else None


def has_ticks(input: Input) -> bool:
    return any(
        isinstance(each, Ticks) or (isinstance(each, Growing) and not each.is_ordered)
        for each in inputs_within(input)
    )
