"""Reading a part's `of`, which may come from the `each` above it."""

from __future__ import annotations

from generator.contract.ask import AnyAsk
from generator.contract.case import AnyCase
from generator.contract.pointing import UnknownName, pointed_at
from generator.core.errors import (
    LimitError,
    Mistake,
    Mistakes,
    PastLimit,
    SheetError,
    mistake,
    mistakes_in,
)
from generator.core.words import listing, quote
from generator.reading.nodes import Node
from generator.spec.asks import read_asks, unfit
from generator.spec.each import HandedKeys, in_part
from generator.spec.inheritance import Scope
from generator.spec.keys import PartKeys


def narrowed_asks(
    asks: list[AnyAsk], case: AnyCase | None, keys: PartKeys, handed: HandedKeys, scope: Scope
) -> list[AnyAsk] | None:
    """As a part's `of` narrows its asks. None if it is from `each`, and is not meant for them."""
    assert keys.of
    is_handed = handed.gave(keys, "of")
    if not asks and not is_handed:
        remedy = "add `ask` here, or put both under `each`"
        raise mistake(keys.of.place, f"`of` narrows an ask, and parts do not inherit it; {remedy}")
    if not asks or not case:
        return asks
    try:
        narrow = _pointed(asks, case, keys.of)
    except SheetError as error:
        if not is_handed or isinstance(error, PastLimit):
            raise
        if _is_for_other_asks(error, asks, case, handed, scope):
            return None
        found = (Mistake(place, in_part(keys) + fault) for place, fault in error.mistakes)
        raise SheetError(found) from None
    if narrow or (is_handed and not handed.gave(keys, "ask")):
        return narrow
    names = listing((quote(ask.name) for ask in asks), "or")
    raise mistake(keys.of.place, f"`of` cannot narrow {names}; remove it")


def _is_for_other_asks(
    error: SheetError, asks: list[AnyAsk], case: AnyCase, handed: HandedKeys, scope: Scope
) -> bool:
    """Whether an `of` has names that a part's own asks do not know, and those of `each` do."""
    if not isinstance(error, UnknownName) or "ask" not in handed.entries:
        return False
    (_, typed), (_, of) = handed.entries["ask"], handed.entries["of"]
    theirs = [ask for ask, _ in read_asks(typed, scope.topic, case, Mistakes())]
    if any(ask in theirs for ask in asks):
        return False
    fit = [ask for ask in theirs if ask.of_meets_needs or not unfit(ask, case, has_text=True)]
    return not mistakes_in(lambda: _pointed(fit, case, of))


def _pointed(asks: list[AnyAsk], case: AnyCase, of: Node) -> list[AnyAsk] | None:
    """As `of` narrows them. None if it means nothing to any."""
    try:
        pointed = [pointed_at(ask, case, of) for ask in asks]
    except LimitError as error:
        raise PastLimit([Mistake(of.place, f"this part is too large: {error}")]) from None
    if not any(pointed):
        return None
    return [narrow or ask for narrow, ask in zip(pointed, asks, strict=True)]
