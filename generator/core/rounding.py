"""How a computed number is printed: exactly where that is short, and else rounded."""

from __future__ import annotations

import math
from collections.abc import Iterable
from fractions import Fraction
from itertools import pairwise
from typing import Literal

from generator.core.inexact import Inexact, Real, as_fraction
from generator.core.numbers import Exact, fraction
from generator.core.records import NamedTuple
from generator.core.words import superscript

# A fraction is short if its denominator and its numerator are below these.
_SHORT_DENOMINATOR, _SHORT_NUMERATOR = 100, 1000
# Numbers whose first digit has another power of ten are written with that power.
_PLAIN_POWERS = range(-4, 9)
# The most digits that are added to tell two numbers apart.
_MOST_ADDED_DIGITS = 6
# The most places of a decimal that a sheet gives, and of a chance that is nearly 1.
_MOST_GIVEN_PLACES, _MOST_NINES = 20, 8


class Printed(NamedTuple):
    """A number as it stands on the page, where it says `value`.

    `figures` is such as `−0.25` or `9/11`, and is multiplied by ten to the `power`, if any.
    A chance that is too near to 1 for its nines to be counted is 1 less that: it `is_from_one`.
    """

    figures: str
    value: Fraction
    is_exact: bool
    power: int = 0
    is_from_one: bool = False

    def __str__(self) -> str:
        text = f"1 − {self.figures}" if self.is_from_one else self.figures
        if self.power:
            text += f" × 10{superscript(self.power)}"
        return text

    @property
    def is_fraction(self) -> bool:
        return "/" in self.figures

    @property
    def sign(self) -> str:
        """What joins it to its name."""
        return "=" if self.is_exact else "≈"

    @property
    def last_place(self) -> Fraction:
        """What 1 in its last digit is worth."""
        _, _, places = self.figures.partition(".")
        return Fraction(10) ** (self.power - len(places))


class Printer(NamedTuple):
    """Rounds to `digits` decimal places, or below 0.1 to as many significant digits.

    The numbers that the sheet has `given` are never rounded. If the numbers are `chances`, none
    is rounded to 1. Without `fractions`, a short fraction is rounded like any other number.
    A decimal is printed in full if that takes only `spare_places` more than rounding it.
    Results that stand together have one `notation`, even where one equals a given number.
    In arithmetic, the printer `keeps_given` numbers as the sheet has them.
    Where `small_matters`, an answer below 0.1 needs two significant digits, and is never 0.
    """

    digits: int
    given: frozenset[Exact] = frozenset()
    chances: bool = False
    fractions: bool = True
    spare_places: int = 1
    notation: Literal["either", "fractions", "decimals"] = "either"
    keeps_given: bool = False
    small_matters: bool = False

    def printed(self, number: Real) -> Printed:
        value = as_fraction(number)
        if not isinstance(number, Inexact):
            exact = self._exactly(value)
            if exact:
                return exact
        rounded = self.rounded(value)
        is_exact = rounded.value == value and not isinstance(number, Inexact)
        return rounded._replace(is_exact=is_exact)

    def rounded(self, value: Fraction) -> Printed:
        """With all its places, even if it is short."""
        rounded = _rounded(value, self.digits)
        if self.chances and rounded.value == 1 and value < 1:
            return _nearly_one(value, self.digits)
        return rounded

    def text(self, number: Real) -> str:
        """As plain text, for a figure."""
        return str(self.printed(number))

    def rounds(self, numbers: Iterable[Real]) -> bool:
        """Whether any of these is not printed exactly."""
        return not all(self.printed(number).is_exact for number in numbers)

    def among(self, numbers: Iterable[Real]) -> Printer:
        """The printer for a set of values, which is all fractions or all decimals."""
        numbers = list(numbers)
        printer = self._replace(keeps_given=False).rounding_like(numbers)
        if any(printer.printed(number).is_fraction for number in numbers):
            return printer._replace(notation="fractions")
        return printer

    def rounding_like(self, numbers: Iterable[Real]) -> Printer:
        """If any of these is rounded, it follows that rule for all numbers."""
        return self.in_decimals()._replace(spare_places=0) if self.rounds(numbers) else self

    def in_decimals(self) -> Printer:
        return self._replace(fractions=False, notation="decimals")

    def for_operands(self) -> Printer:
        """In arithmetic, a reader must know the sheet's own numbers again."""
        return self._replace(keeps_given=True)

    def telling_apart(self, numbers: Iterable[Real]) -> Printer:
        """The printer for numbers that are compared, with the digits to show how they differ."""
        ordered = sorted(numbers)
        unequal = [(low, high) for low, high in pairwise(ordered) if low != high]
        for added in range(_MOST_ADDED_DIGITS + 1):
            finer = self.finer(added).among(ordered)
            if all(finer.printed(low).value < finer.printed(high).value for low, high in unequal):
                return finer
        return self.among(ordered)

    def finer(self, added: int) -> Printer:
        return self._replace(digits=self.digits + added)

    def _exactly(self, value: Fraction) -> Printed | None:
        exact = as_given(value) if value in self.given else self._if_short(value)
        if self.keeps_given and value in self.given:
            return exact
        if exact and self.notation == "fractions":
            return Printed(fraction(value), value, True)
        if exact and self.notation == "decimals" and exact.is_fraction:
            return None
        return exact

    def _if_short(self, value: Fraction) -> Printed | None:
        power = _power_for(value)
        scaled = value / Fraction(10) ** power
        decimal = _in_full(scaled, _places(scaled, self.digits, power) + self.spare_places)
        if decimal:
            return Printed(decimal, value, True, power)
        is_short = (
            value.denominator < _SHORT_DENOMINATOR and abs(value.numerator) < _SHORT_NUMERATOR
        )
        if is_short and self.fractions:
            return Printed(fraction(value), value, True)
        return None


def as_given(number: Exact) -> Printed:
    """A number of the sheet's own, in full: a decimal if it is one, and else a fraction."""
    value = Fraction(number)
    power = _power_for(value)
    decimal = _in_full(value / Fraction(10) ** power, _MOST_GIVEN_PLACES)
    if decimal:
        return Printed(decimal, value, True, power)
    return Printed(fraction(value), value, True)


def given_together(numbers: Iterable[Exact]) -> dict[Exact, str]:
    """Each of the sheet's numbers in one table: all fractions, if any must be one."""
    printed = {number: as_given(number) for number in numbers}
    if any(each.is_fraction for each in printed.values()):
        return {number: fraction(number) for number in printed}
    return {number: str(each) for number, each in printed.items()}


def magnitude(value: Fraction) -> int:
    """The power of ten of a number's first digit, and 0 for 0."""
    if not value:
        return 0
    estimate = math.floor(math.log10(abs(value.numerator)) - math.log10(value.denominator)) - 1
    while abs(value) >= Fraction(10) ** (estimate + 1):
        estimate += 1
    return estimate


def _power_for(value: Fraction) -> int:
    """The power of ten that a number is written with, or 0."""
    first = magnitude(value)
    return 0 if first in _PLAIN_POWERS else first


def _places(scaled: Fraction, digits: int, power: int) -> int:
    """The decimal places to round to, in a number from which `power` has been taken out."""
    if power:
        return digits - 1
    return max(digits, digits - 1 - magnitude(scaled))


def _with_places(value: Fraction, places: int) -> tuple[str, Fraction]:
    """A rounding and what it says. A half goes away from 0, as it does by hand."""
    scale = 10**places
    units = (2 * abs(value.numerator) * scale + value.denominator) // (2 * value.denominator)
    whole, decimals = divmod(units, scale)
    figures = f"{whole}.{decimals:0{places}}" if places else str(whole)
    if value < 0 and units:
        return f"−{figures}", Fraction(-units, scale)
    return figures, Fraction(units, scale)


def _in_full(value: Fraction, most_places: int) -> str:
    """Empty if the number has more decimal places than that."""
    if 10**most_places % value.denominator:
        return ""
    figures, _ = _with_places(value, most_places)
    return figures.rstrip("0").rstrip(".")


def _rounded(value: Fraction, digits: int) -> Printed:
    power = _power_for(value)
    unit = Fraction(10) ** power
    figures, scaled = _with_places(value / unit, _places(value / unit, digits, power))
    if magnitude(scaled * unit) != magnitude(value):  # 0.09996 is 0.100, not 0.1000
        return _rounded(scaled * unit, digits)
    return Printed(figures, scaled * unit, False, power)


def _nearly_one(chance: Fraction, digits: int) -> Printed:
    for places in range(digits + 1, _MOST_NINES + 1):
        figures, value = _with_places(chance, places)
        if value < 1:
            return Printed(figures, value, False)
    rest = _rounded(1 - chance, digits)
    return rest._replace(value=1 - rest.value, is_from_one=True)
