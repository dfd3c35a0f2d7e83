"""Mistakes that show only in the answers: an open reading, or a `correct` at odds with them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress

from generator.answers.leads import OwnWords
from generator.answers.reader import read
from generator.answers.unreadable import Unreadable
from generator.contract.ask import AnyAsk
from generator.contract.case import AnyCase
from generator.contract.correct import Correct, MultipleChoice, spellings_of
from generator.core.errors import LimitError, Mistake, SheetError
from generator.core.words import quote


def open_readings(case: AnyCase, asks: Sequence[AnyAsk]) -> Iterator[Mistake]:
    """The doubt about each other reading of the instance that would change an answer."""
    for changes, doubt in case.problem.other_readings():
        other = type(case)(case.problem.replace(changes), case.method, case.limits)
        # A question that cannot be answered as it stands is reported when the sheet is solved.
        with suppress(LimitError, SheetError):
            if any(_is_answered_otherwise(ask, ask.value(case), other) for ask in asks):
                yield doubt


def _is_answered_otherwise(ask: AnyAsk, value: object, other: AnyCase) -> bool:
    """A reading under which the question makes no sense is not the one that was meant."""
    if any(other.check()) or ask.needs(other):
        return False
    return bool(ask.value(other) != value)


def contradiction(correct: Correct, case: AnyCase, asks: Sequence[AnyAsk]) -> str:
    """A message, if `correct` is a wrong answer to one of the asks and a right answer to none."""
    with suppress(LimitError, SheetError):
        verdicts = {ask: _verdict(correct, ask, case) for ask in asks}
        if False in verdicts.values() and True not in verdicts.values():
            ask = next(ask for ask in asks if verdicts[ask] is False)
            shape = ask.shape(case)
            computed = quote(shape.write(shape.of(ask.value(case))).replace("\n", "; "))
            remedy = "correct it, or if it answers another question, give that a part of its own"
            return f"this contradicts `{ask.name}`, which comes to {computed}; {remedy}"
    return ""


def _verdict(correct: Correct, ask: AnyAsk, case: AnyCase) -> bool | None:
    """None if `correct` is no answer to this ask at all."""
    if not isinstance(correct, MultipleChoice):
        return _is_right(str(correct.value(case)), ask, case)
    texts = [spellings_of(option)[-1] for option in correct.options]
    ticked = [texts[position] for position in sorted(correct.right)]
    verdicts = [_is_right(text, ask, case) for text in texts]
    if ticked and all(verdicts[position] for position in correct.right):
        return True
    together = _is_right(", ".join(ticked) or "none", ask, case)
    if together:
        return True
    if True in verdicts:
        return False
    return None if None in verdicts or not ticked else together


def _is_right(text: str, ask: AnyAsk, case: AnyCase) -> bool | None:
    """None if it is unreadable."""
    shape = ask.shape(case)
    words = OwnWords((ask.name, *ask.spellings, shape.words))
    try:
        return ask.judge(case, read(shape, text, words), shape.of(ask.value(case))).is_right
    except Unreadable:
        return None
