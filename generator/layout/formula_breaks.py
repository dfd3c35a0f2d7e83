"""Where a line of prose may end within a formula: at its outermost and loosest signs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from generator.core.records import NamedTuple
from generator.document.formula import (
    Formula,
    MathSpace,
    MathSymbol,
    Row,
    follows_operand,
    is_operator,
    is_relation,
)
from generator.document.one_line import one_line
from generator.layout.formulas import (
    brackets_opened,
    follows_comma,
    formula_width,
    is_between_factors,
    is_comma,
    splits_number,
)
from generator.layout.metrics import Metrics

_WIDEST_UNBROKEN = 175  # by the metrics, which is about half a line

# In characters.
_LONGEST_UNBROKEN_FORMULA = 16
_LONGEST_LONE_RESULT = 10

# From the loosest bond to the tightest.
_LIST, _RELATION, _SUM, _PRODUCT, _FACTORS = range(5)
_PRODUCT_SIGNS = [MathSymbol(sign) for sign in "×·÷*∗"]

# Of a stretch that has no sign to break at.
_ITEMS_BETWEEN_BREAKS = 12
_LONGEST_UNBROKEN_NUMBER = 30  # with the items before it


class _Bond(NamedTuple):
    """What holds two neighbours together: the brackets round them, and then the sign."""

    depth: int
    tightness: int


_ALWAYS_CUT = _Bond(0, _SUM)


def unbroken_stretches(items: Sequence[Formula], metrics: Metrics) -> list[Sequence[Formula]]:
    """A formula's items in stretches, between which alone a line may end.

    A product, or what stands in brackets, is cut only if it is too wide to keep whole.
    A short result never stands alone.
    """
    if len(one_line(Row(tuple(items)))) <= _LONGEST_UNBROKEN_FORMULA:
        return [items]
    bonds = _bonds(items)
    edges = [0, *accumulate(formula_width(item, metrics) for item in items)]
    outer = [position for position, bond in bonds.items() if bond <= _ALWAYS_CUT]
    waiting = list(pairwise([0, *outer, len(items)]))[::-1]
    found: list[Sequence[Formula]] = []
    while waiting:
        start, end = waiting.pop()
        inner = [position for position in range(start + 1, end) if position in bonds]
        if edges[end] - edges[start] <= _WIDEST_UNBROKEN:
            found.append(items[start:end])
        elif inner:
            loosest = min(bonds[position] for position in inner)
            cuts = [position for position in inner if bonds[position] == loosest]
            waiting += reversed(list(pairwise([start, *cuts, end])))
        else:
            found += _cut_anywhere(items[start:end], metrics)
    if len(found) > 1 and is_relation(found[-2][-1]) and _is_short_result(found[-1]):
        found[-2:] = [(*found[-2], *found[-1])]
    return found


def _is_short_result(items: Sequence[Formula]) -> bool:
    return len(one_line(Row(tuple(items)))) <= _LONGEST_LONE_RESULT


def _bonds(items: Sequence[Formula]) -> dict[int, _Bond]:
    """By the position of each item that could start a line."""
    bonds = {}
    for position, depth in enumerate(accumulate(map(brackets_opened, items[:-1])), 1):
        tightness = _tightness(items, position)
        if tightness is not None:
            bonds[position] = _Bond(depth, tightness)
    return bonds


def _tightness(items: Sequence[Formula], position: int) -> int | None:
    """Of the bond before an item, or None if no line should start with it."""
    before, item = items[position - 1], items[position]
    if isinstance(item, MathSpace) or is_relation(item) or _clings(item):
        return None
    if follows_comma(items, position) or before == MathSymbol("∣"):
        return _LIST
    if is_relation(before):
        return _RELATION
    if is_operator(before) and follows_operand(items, position - 1):
        return _PRODUCT if before in _PRODUCT_SIGNS else _SUM
    return _FACTORS if is_between_factors(before, item) else None


def _clings(item: Formula) -> bool:
    return is_comma(item) or brackets_opened(item) < 0


def _cut_anywhere(items: Sequence[Formula], metrics: Metrics) -> Iterator[Sequence[Formula]]:
    """The last resort. A sign at the end is not left alone, where it would lose its space."""
    piece: list[Formula] = []
    for position, item in enumerate(items, 1):
        is_last_sign = position == len(items) and is_operator(item)
        if piece and not is_last_sign and _is_full(piece, item, metrics):
            yield piece
            piece = []
        piece.append(item)
    yield piece


def _is_full(piece: Sequence[Formula], item: Formula, metrics: Metrics) -> bool:
    if len(piece) >= _LONGEST_UNBROKEN_NUMBER:
        return True
    if _clings(item):
        return False
    if len(piece) >= _ITEMS_BETWEEN_BREAKS and not splits_number(piece[-1], item):
        return True
    return formula_width(Row((*piece, item)), metrics) > _WIDEST_UNBROKEN
