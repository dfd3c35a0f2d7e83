"""An answer that is a computed number, which may be rounded."""

from __future__ import annotations

from abc import abstractmethod
from fractions import Fraction

from generator.contract.forms.base import Form, T
from generator.contract.forms.written import Written, one_number
from generator.contract.notation import as_text
from generator.core.inexact import JSON_DIGITS
from generator.core.rounding import Printer, magnitude
from generator.reading.nodes import Node

_TENTH, _HUNDREDTH = Fraction(1, 10), Fraction(1, 100)
# What a calculator or a spreadsheet may be out by, as a share of the number.
_FLOAT_ERROR = Fraction(1, 10**14)
# A near miss is out by at most so many of its last places, and this share of the number.
_NEAR_PLACES, _NEAR_SHARE = 3, Fraction(1, 20)
# What is out by more than this share was not meant as a rounding, as 0 is not for 0.4.
_ROUGH_SHARE = Fraction(1, 4)


class Explained(Form[T]):
    """A form that can say what is wrong with an answer."""

    @abstractmethod
    def fault(self, theirs: T, right: T) -> str:
        """For `Ask.fault`. It never gives the right number."""

    @abstractmethod
    def is_close(self, theirs: T, right: T) -> bool:
        """Whether nothing is wrong with it but last digits."""


class Rounded(Explained[Written]):
    """The true number, or a correct rounding that has enough digits.

    Two places are enough, or one from 10 up, and zeros at the end may be dropped. A chance below
    0.1 needs two significant digits, or the `printer`'s places. Whatever that prints is enough.
    A chance is never rounded to 0 or to a bare 1, unless it is one of several that `add_up` to 1.
    """

    def __init__(self, printer: Printer, add_up: bool = False) -> None:
        self.printer = printer
        self.may_vanish = add_up or not printer.chances

    def read(self, node: Node) -> Written:
        return one_number(as_text(node))

    def same(self, theirs: Written, right: Written) -> bool:
        if theirs.value == right.value:
            return True
        error = abs(theirs.value - right.value)
        if theirs.is_worked_out:
            return error < self._key_place(right)
        if not theirs.last_place:  # a fraction, which may agree with all the digits of a long run
            return right.significant >= JSON_DIGITS and error <= right.last_place / 2
        place = max(self._key_place(right), self._coarsest_place(theirs))
        return _is_rounding(theirs.value, min(theirs.last_place, place), right)

    def is_close(self, theirs: Written, right: Written) -> bool:
        near = _NEAR_SHARE * abs(right.value)
        if not theirs.is_worked_out:
            near = min(near, _NEAR_PLACES * max(theirs.last_place, self._key_place(right)))
        has_digits = theirs.is_worked_out or theirs.significant > 1
        is_near = has_digits and abs(theirs.value - right.value) <= near
        return is_near or self.same(theirs, right) or _is_too_rough(theirs, right)

    def fault(self, theirs: Written, right: Written) -> str:
        if _is_too_rough(theirs, right):
            return "it is rounded too far; give more digits"
        if self.is_close(theirs, right):
            return "it is close, but its last digits are off; you may have rounded early"
        if self.printer.chances and not 0 <= theirs.value <= 1:
            return "a chance is from 0 to 1"
        return ""

    def _key_place(self, right: Written) -> Fraction:
        """The last place that the key would round to. It is 0 for 0, which is never a rounding."""
        return self.printer.rounded(right.value).last_place if right.value else Fraction(0)

    def _coarsest_place(self, number: Written) -> Fraction:
        """The last place of the shortest rounding that will do, for a number of this size."""
        if not self.printer.chances:
            return _TENTH if abs(number.value) >= 10 else _HUNDREDTH
        is_certain = number.value == 0 or number.value == number.last_place == 1
        if is_certain and not self.may_vanish:
            return Fraction(0)
        in_places = Fraction(1, 10 ** max(2, self.printer.digits))
        if not number.value:
            return in_places
        second_digit = Fraction(10) ** (magnitude(number.value) - 1)
        return max(in_places, min(second_digit, _HUNDREDTH))


def _is_rounding(value: Fraction, place: Fraction, right: Written) -> bool:
    return abs(value - right.value) <= place / 2 + _FLOAT_ERROR * abs(right.value)


def _is_too_rough(theirs: Written, right: Written) -> bool:
    """Whether a wrong number is a rounding, and was surely meant as one."""
    is_near = abs(theirs.value - right.value) <= _ROUGH_SHARE * abs(right.value)
    is_meant = is_near or theirs.last_place <= _HUNDREDTH
    return is_meant and _is_rounding(theirs.value, theirs.last_place, right)
