"""Equations one under another, aligned at their signs as in a textbook."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from generator.contract.working import Working
from generator.document.elements import Display
from generator.document.formula import NOTHING, Array, Formula, MathSymbol, Row, row
from generator.document.one_line import one_line
from generator.document.prose import Prose, Text, sentence

_SIGNS = (MathSymbol("="), MathSymbol("≈"))
_LONGEST_LINE = 85  # characters; a longer chain goes on below, at a sign
_LONGEST_RESULT = 14  # characters; such a last side stays on the line before it
_FULL_DISPLAY = 16 * _LONGEST_LINE  # characters; no page breaks within a display

Line = tuple[Formula, Formula]  # what stands left of the sign, and the rest


def aligned(equations: Iterable[Row], lead: Text = "") -> list[Working]:
    """Equations, or chains of them, as one display under its `lead`. Very many take several.

    One that has the left side of the last goes on from it. Layout cuts a line that is too wide.
    """
    displays: list[list[Line]] = []
    last_left = None
    for equation in equations:
        if not displays or _size(displays[-1]) >= _FULL_DISPLAY:
            displays.append([])
            last_left = None
        left, *sides = _sides(equation)
        first, *others = _right_halves(left, sides)
        displays[-1].append((NOTHING if left == last_left else left, first))
        displays[-1] += ((NOTHING, each) for each in others)
        last_left = left
    return [
        Working(sentence("" if index else lead, _display(lines)))
        for index, lines in enumerate(displays)
    ]


def _display(lines: list[Line]) -> Prose:
    return Prose("", (Display(Array(tuple(lines), "aligned")),))


def _size(lines: list[Line]) -> int:
    return sum(max(_LONGEST_LINE, len(one_line(right))) for _, right in lines)


def _sides(equation: Row) -> list[Row]:
    """Each but the first starts with its sign."""
    sides: list[list[Formula]] = [[]]
    for item in equation.items:
        if item in _SIGNS:
            sides.append([])
        sides[-1].append(item)
    return [Row(tuple(side)) for side in sides]


def _right_halves(left: Row, sides: list[Row]) -> Iterator[Row]:
    line, *others = sides
    for index, side in enumerate(others, 1):
        is_result = index == len(others) and len(one_line(side)) <= _LONGEST_RESULT
        if is_result or len(one_line(row(left, line, side))) <= _LONGEST_LINE:
            line = row(line, side)
        else:
            yield line
            line = side
    yield line
