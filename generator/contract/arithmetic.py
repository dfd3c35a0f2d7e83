"""Computed numbers on the page: in cells, in lines of arithmetic, and as answers."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import TypeAlias

from generator.contract.case import Convention
from generator.contract.terms import (
    ArithmeticTerm,
    Operand,
    formula_of,
    is_result,
    number_formula,
    numbers_in,
    worked_out,
)
from generator.contract.working import NO_BREAK
from generator.core.inexact import Inexact, Real
from generator.core.rounding import Printer
from generator.core.words import count
from generator.document.formula import Formula, Row, row
from generator.document.prose import Prose, Text, sentence, strong_formula

# A side of an equation: a name or a formula in symbols, or else numbers.
Side: TypeAlias = Formula | str | Operand

# The most digits that operands get, beyond those of their result.
_MOST_GUARD_DIGITS = 6


def cell(printer: Printer, number: Real) -> Text:
    """A number for a table or a sentence."""
    printed = printer.printed(number)
    return sentence(number_formula(printed)) if printed.power else str(printed)


def chain(printer: Printer, *sides: Side) -> Row:
    """Sides that are truly equal, joined by `=`, or by `≈` next to one with a rounded number."""
    return row(*(row(sign, side) for sign, side in links(printer, *sides)))


def links(printer: Printer, *sides: Side) -> list[tuple[str, Row]]:
    """Each side of a `chain` after its sign, to be set in columns. The first has no sign.

    Operands get more digits where the line would not else come out as it is printed.
    """
    found: list[tuple[str, Row]] = []
    was_rounded = False
    for side in sides:
        if isinstance(side, ArithmeticTerm | int | Fraction | Inexact):
            own = _printer_for(side, sides[-1], printer)
            formula, is_rounded = formula_of(side, own), own.rounds(numbers_in(side))
        else:
            formula, is_rounded = row(side), False
        sign = "≈" if is_rounded or was_rounded else "="
        found.append((sign if found else "", formula))
        was_rounded = is_rounded
    return found


def _in_its_notation(side: Operand, printer: Printer) -> Printer:
    if not isinstance(side, ArithmeticTerm):
        return printer
    return printer.among(numbers_in(side)) if is_result(side) else printer.for_operands()


def _printer_for(operand: Operand, result: Side, printer: Printer) -> Printer:
    """The one of fewest digits from whose numbers a reader gets the printed result."""
    start = _in_its_notation(operand, printer)
    if operand is result or not isinstance(result, ArithmeticTerm | int | Fraction | Inexact):
        return start
    if not start.rounds(numbers_in(operand)):
        return start
    printer = _in_its_notation(result, printer)
    due = worked_out(result, printer)
    for added in range(_MOST_GUARD_DIGITS):
        finer = start.finer(added)
        with suppress(ZeroDivisionError):  # a divisor such as 1 − 0.9996 needs more digits
            if _come_to(worked_out(operand, finer), due, printer):
                return finer
    return start.finer(_MOST_GUARD_DIGITS)


def _come_to(values: Sequence[Fraction], due: Sequence[Fraction], printer: Printer) -> bool:
    """Whether each value is within half of the last place to which the one due is printed."""
    for value, target in zip(values, due, strict=False):
        last_place = min(
            printer.rounded(target).last_place,
            printer.printed(target).last_place,
        )
        if abs(value - target) > last_place / 2:
            return False
    return True


def stated(printer: Printer, name: Formula | str, result: Operand) -> Prose:
    """For an `Answer`: `name ≈ 0.284` or `name = 9/11 ≈ 0.818`, with the first value in bold.

    The result is a number or a `vector`.
    """
    numbers = list(numbers_in(result))
    printer = printer.among(numbers)
    sign = "≈" if printer.rounds(numbers) else "="
    text = sentence(
        row(name), NO_BREAK + sign + NO_BREAK, strong_formula(formula_of(result, printer))
    )
    if any(printer.printed(number).is_fraction for number in numbers):
        decimals = printer.in_decimals().among(numbers)
        sign = " ≈ " if decimals.rounds(numbers) else " = "
        return sentence(text, sign, formula_of(result, decimals))
    return text


def rounding(printer: Printer, numbers: Iterable[Real]) -> Convention:
    """How numbers are rounded. A key states it only if one of these is."""
    places = count(printer.digits, "decimal place")
    significant = count(printer.digits, "significant digit")
    rule = f"Numbers are rounded only when printed, to {places} ({significant} below 0.1)."
    advice = (
        f"Give numbers exactly, or to {places} ({significant} below 0.1); round only at the end."
    )
    return Convention("rounding", rule, matters=printer.rounds(numbers), in_full=advice)
