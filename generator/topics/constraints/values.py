"""How pages spell a domain: as a list, as a set, or as a cell with its lost values struck out."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from generator.contract.working import unbroken
from generator.core.numbers import Value, decimal
from generator.core.words import series, struck
from generator.document.direction import has_leftward

EMPTY = "∅"

_GAP = "  "  # which a page sets as one wide space
_MOST_VALUES_WITHOUT_RANGES = 9
_SHORTEST_RANGE = 4
_LONGEST_UNBROKEN = 21  # in characters


def _runs(values: Sequence[Value]) -> Iterator[list[Value]]:
    """The values in groups. Whole numbers that count up are in one, and any other is alone."""
    run: list[Value] = []
    for value in values:
        goes_on = run and isinstance(value, int) and run[-1] == value - 1
        if run and not goes_on:
            yield run
            run = []
        run.append(value)
    if run:
        yield run


def _words(values: Sequence[Value], whole: Sequence[Value]) -> list[str]:
    """A word for each value. If the `whole` that they are from is long, a run is one: `3..30`."""
    if len(whole) <= _MOST_VALUES_WITHOUT_RANGES:
        return [decimal(value) for value in values]
    words = []
    for run in _runs(values):
        if len(run) >= _SHORTEST_RANGE:
            words.append(f"{decimal(run[0])}..{decimal(run[-1])}")
        else:
            words += map(decimal, run)
    return words


def as_list(values: Sequence[Value]) -> str:
    """`1, 2, 3`."""
    return series(_words(values, values))


def unbroken_if_short(phrase: str) -> str:
    return unbroken(phrase) if len(phrase) <= _LONGEST_UNBROKEN else phrase


def as_set(values: Sequence[Value]) -> str:
    """`{1, 2, 3}`."""
    return unbroken_if_short("{" + as_list(values) + "}")


def as_cell(
    before: Sequence[Value], after: Sequence[Value], style: Callable[[str], str] = str
) -> str:
    """The values that are left, in `style`; then a gap, and the others of `before`, struck."""
    left = set(after)
    kept = _spaced([style(word) for word in _words(after, before)], before)
    lost = _words([value for value in before if value not in left], before)
    return f"{kept or EMPTY}{_GAP}{_spaced(list(map(struck, lost)), before)}".strip()


def as_struck(values: Sequence[Value]) -> str:
    """Values that are all removed."""
    return _spaced([struck(word) for word in _words(values, values)], values)


def _spaced(words: list[str], values: Sequence[Value]) -> str:
    """Commas are only for names that hold spaces, or that would run together leftward."""
    names = [value for value in values if isinstance(value, str)]
    needs_commas = any(" " in name or has_leftward(name) for name in names)
    return series(words) if needs_commas else " ".join(words)
