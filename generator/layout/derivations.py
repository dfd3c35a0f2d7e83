"""The aligned lines of a derivation, which no engine can break, cut to the width of the text."""

from __future__ import annotations

from generator.document.elements import Display, Element, Structure
from generator.document.formula import (
    NOTHING,
    Array,
    Formula,
    MathSpace,
    Row,
    items_of,
    row,
    unwrapped,
)
from generator.document.prose import Prose, Text
from generator.layout.formulas import formula_width, phrases
from generator.layout.metrics import Metrics

_INDENT = MathSpace("double quad")  # of a line that goes on from the one above
_WIDEST_LEFT = 0.4  # of the room; with a wider left side, no signs are aligned
_BETWEEN_SIDES = 16


def with_derivations_cut(text: Text, room: float, metrics: Metrics) -> Text:
    """`room` is a width as the metrics give it."""

    def cut(formula: Formula) -> Formula:
        array = unwrapped(formula)
        if _is_derivation(array) and formula_width(array, metrics) > room:
            assert isinstance(array, Array)
            return _cut(array, room - _BETWEEN_SIDES, metrics)
        return formula

    def fitted(element: Element) -> Element:
        if isinstance(element, Display):
            return Display(cut(element.formula))
        if isinstance(element, Structure):
            return element
        return tuple(run if isinstance(run, str) else cut(run) for run in element)

    if isinstance(text, Prose):
        return text._replace(elements=tuple(map(fitted, text.elements)))
    return text


def _is_derivation(formula: Formula) -> bool:
    if not isinstance(formula, Array) or formula.kind != "aligned":
        return False
    return all(len(cells) == 2 for cells in formula.rows)


def _cut(array: Array, room: float, metrics: Metrics) -> Array:
    widest = max(formula_width(left, metrics) for left, _ in array.rows)
    is_flush = widest > _WIDEST_LEFT * room
    room -= formula_width(_INDENT, metrics) + (0 if is_flush else widest)
    rows: list[tuple[Formula, ...]] = []
    for left, right in array.rows:
        lines = _lines(row(left, right) if is_flush else right, room, metrics)
        if not is_flush:
            rows.append((left, lines.pop(0)))
        elif items_of(left):  # each equation starts at the margin, and goes on indented
            rows.append((NOTHING, lines.pop(0)))
        rows += ((NOTHING, row(_INDENT, line)) for line in lines)
    return array._replace(rows=tuple(rows))


def _lines(formula: Formula, room: float, metrics: Metrics) -> list[Row]:
    lines: list[Row] = []
    for phrase in phrases(formula, room, metrics):
        if lines and formula_width(row(lines[-1], phrase), metrics) <= room:
            lines[-1] = row(lines[-1], phrase)
        else:
            lines.append(row(phrase))
    return lines
