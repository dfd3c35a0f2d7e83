"""Distances on the page."""

from __future__ import annotations

from collections.abc import Sequence

from generator.contract.arithmetic import cell, links
from generator.contract.terms import number_formula
from generator.contract.working import unbroken
from generator.core.inexact import Real
from generator.core.numbers import Exact
from generator.core.rounding import Printer
from generator.core.words import count, listing
from generator.document.formula import Formula, Root, Row, row, scripts
from generator.document.prose import Text, sentence
from generator.topics.learning.dataset import Dataset, Example, Vector
from generator.topics.learning.solvers.distances import GAPS, length_of

# With more attributes, a table of distances does not repeat them, and no sum is written out.
MOST_ATTRIBUTES_SHOWN = 6


def distance_in_words(distance: str, data: Dataset) -> str:
    """It names the attributes, so that no column counts unnoticed."""
    over = listing(data.attributes)
    if len(data.attributes) > MOST_ATTRIBUTES_SHOWN:
        first, *_, last = data.attributes
        over = f"the {count(len(data.attributes), 'attribute')} from {first} to {last}"
    return f"{distance.capitalize()} distance over {over}"


def row_in_words(example: Example, data: Dataset) -> str:
    return example.name if data.id and not example.name.isdigit() else f"row {example.name}"


def point_in_words(point: Sequence[Real], printer: Printer) -> str:
    """`(2, 10)`, or a lone number."""
    numbers = ", ".join(map(printer.text, point))
    if len(point) <= MOST_ATTRIBUTES_SHOWN:
        numbers = unbroken(numbers)
    return numbers if len(point) == 1 else f"({numbers})"


def distance_written_out(
    name: Formula, one: Vector, other: Vector, distance: str, printer: Printer
) -> Row:
    """`name = |1 − 4| + |4 − 3| = 4`, or the same with squares under a root."""
    length = length_of(GAPS[distance](one, other), distance)
    operands = printer.for_operands()
    differences = [_difference(a, b, operands) for a, b in zip(one, other, strict=True)]
    if distance == "euclidean":
        squares = [row("(", each, scripts(")", superscript=2)) for each in differences]
        worked: Formula = Root(_added(squares))
    else:
        worked = _added([row("|", Row((each,)), "|") for each in differences])
    _, (sign, result) = links(printer, worked, length)
    return row(name, "≈" if operands.rounds([*one, *other]) else "=", worked, sign, result)


def _difference(first: Exact, second: Exact, printer: Printer) -> Row:
    taken = number_formula(printer.printed(second))
    start = number_formula(printer.printed(first))
    return row(start, "−", row("(", taken, ")") if second < 0 else taken)


def _added(terms: Sequence[Row]) -> Row:
    first, *others = terms
    return row(first, *(row("+", term) for term in others))


def cells_told_apart(numbers: Sequence[Real], printer: Printer) -> list[Text]:
    """For numbers that are compared: with more digits if unequal ones would look alike."""
    finer = printer.telling_apart(numbers)
    return [cell(finer if finer.digits > printer.digits else printer, each) for each in numbers]


def heading(formula: Formula | str) -> Text:
    return sentence(row(formula))
