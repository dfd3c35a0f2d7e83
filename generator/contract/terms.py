"""Arithmetic as a tree, which can be both printed and worked out from what is printed.

times(discount, plus(reward, value))
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import Literal, TypeAlias

from generator.core.inexact import Real
from generator.core.records import NamedTuple
from generator.core.rounding import Printed, Printer
from generator.document.formula import MathSpace, MathSymbol, Row, quotient, row, scripts

Operation = Literal["+", "−", "×", "/", "^", "max", "vector"]


class ArithmeticTerm(NamedTuple):
    """An operation with its operands."""

    operation: Operation
    operands: tuple[Operand, ...]


Operand: TypeAlias = ArithmeticTerm | Real

# How tightly a thing holds together. It gets brackets where something tighter is needed.
_SUM, _PRODUCT, _QUOTIENT, _WHOLE = range(4)
_MOST_NUMBERS_UNBROKEN = 4


def plus(*operands: Operand) -> Operand:
    """Of one operand, that operand, and of none, 0."""
    return _joined("+", operands) if operands else 0


def minus(first: Operand, second: Operand) -> ArithmeticTerm:
    return ArithmeticTerm("−", (first, second))


def times(*operands: Operand) -> Operand:
    """Vectors are multiplied place by place. Of no operands, 1."""
    return _joined("×", operands) if operands else 1


def over(numerator: Operand, denominator: Operand) -> ArithmeticTerm:
    return ArithmeticTerm("/", (numerator, denominator))


def power(base: Operand, exponent: int) -> ArithmeticTerm:
    return ArithmeticTerm("^", (base, exponent))


def greatest(*operands: Operand) -> Operand:
    """`max{…}`, or a lone operand."""
    return _joined("max", operands)


def vector(*operands: Operand) -> ArithmeticTerm:
    return ArithmeticTerm("vector", operands)


def _joined(operation: Operation, operands: tuple[Operand, ...]) -> Operand:
    return operands[0] if len(operands) == 1 else ArithmeticTerm(operation, operands)


def numbers_in(operand: Operand) -> Iterator[Real]:
    if isinstance(operand, ArithmeticTerm):
        for inner in operand.operands:
            yield from numbers_in(inner)
    else:
        yield operand


def is_result(operand: Operand) -> bool:
    """Whether it is a number or a vector of numbers, with no arithmetic left to do."""
    if not isinstance(operand, ArithmeticTerm):
        return True
    is_flat = not any(isinstance(each, ArithmeticTerm) for each in operand.operands)
    return operand.operation == "vector" and is_flat


def worked_out(operand: Operand, printer: Printer) -> list[Fraction]:
    """What a reader gets from the printed numbers: one value, or those of a vector."""
    if not isinstance(operand, ArithmeticTerm):
        return [printer.printed(operand).value]
    if is_result(operand):
        printer = printer.among(numbers_in(operand))
    values = [worked_out(inner, printer) for inner in operand.operands]
    if operand.operation == "vector":
        return [value for (value,) in values]
    size = max(map(len, values))
    columns = zip(*(each * size if len(each) == 1 else each for each in values), strict=True)
    return [_OPERATIONS[operand.operation](column) for column in columns]


_OPERATIONS: dict[str, Callable[[Sequence[Fraction]], Fraction]] = {
    "+": lambda values: sum(values, Fraction(0)),
    "−": lambda values: values[0] - values[1],
    "×": lambda values: math.prod(values, start=Fraction(1)),
    "/": lambda values: values[0] / values[1],
    "^": lambda values: values[0] ** int(values[1]),
    "max": max,
}


def number_formula(number: Printed) -> Row:
    """A fraction is stacked, and a power of ten raised."""
    top, _, bottom = number.figures.partition("/")
    if bottom:
        stacked = quotient(top.lstrip("−"), bottom)._replace(style="small")
        return row("−" if number.value < 0 else "", stacked)
    figures = row("1 −" if number.is_from_one else "", top)
    if number.power:
        return row(figures, "× 1", scripts(0, superscript=number.power))
    return figures


def formula_of(operand: Operand, printer: Printer) -> Row:
    """With the brackets that it needs, and those round a negative number after a sign."""
    if not isinstance(operand, ArithmeticTerm):
        return number_formula(printer.printed(operand))
    first, *others = operand.operands
    match operand.operation:
        case "vector":
            if is_result(operand):
                printer = printer.among(numbers_in(operand))
            return row("⟨", _listed(operand.operands, printer), "⟩")
        case "max":
            return row(MathSymbol("max", "function"), "{", _listed(operand.operands, printer), "}")
        case "^":
            *start, last = _held(first, _WHOLE, printer).items
            return row(*start, scripts(last, superscript=formula_of(others[0], printer)))
        case "/":
            return row(_held(first, _WHOLE, printer), "/", _held(others[0], _WHOLE, printer))
        case "×":
            parts = [_held(first, _PRODUCT, printer)]
        case _:
            parts = [formula_of(first, printer)]
    needed = _SUM if operand.operation == "+" else _PRODUCT
    for other in others:
        held = _held(other, needed, printer)
        parts.append(row(operand.operation, Row((held,)) if _is_short_product(other) else held))
    return row(*parts)


def _is_short_product(operand: Operand) -> bool:
    """It goes as a row within a row, so that a long sum breaks between its terms."""
    if not isinstance(operand, ArithmeticTerm) or operand.operation != "×":
        return False
    return len(list(numbers_in(operand))) <= _MOST_NUMBERS_UNBROKEN


def _listed(operands: Sequence[Operand], printer: Printer) -> Row:
    first, *others = (formula_of(operand, printer) for operand in operands)
    return row(first, *(row(",", MathSpace("thick"), other) for other in others))


def _held(operand: Operand, needed: int, printer: Printer) -> Row:
    formula = formula_of(operand, printer)
    if _tightness(operand, printer) < needed or formula.items[0] == MathSymbol("−"):
        return row("(", formula, ")")
    return formula


def _tightness(operand: Operand, printer: Printer) -> int:
    if isinstance(operand, ArithmeticTerm):
        loose = {"+": _SUM, "−": _SUM, "×": _PRODUCT, "/": _QUOTIENT}
        return loose.get(operand.operation, _WHOLE)
    number = printer.printed(operand)
    if number.is_from_one:
        return _SUM
    if number.power:
        return _PRODUCT
    return _QUOTIENT if "/" in number.figures else _WHOLE
