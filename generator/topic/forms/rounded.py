"""An answer that is a computed number, which may be rounded."""

from __future__ import annotations

from abc import abstractmethod
from fractions import Fraction

from generator.core.inexact import JSON_DIGITS
from generator.core.rounding import Printer
from generator.reading.nodes import Node
from generator.topic.forms.base import Form, T
from generator.topic.forms.written import Written, one_number
from generator.topic.notation import as_text

# A rounding with two places and two significant digits will do, or with one place and three.
_HUNDREDTH = Fraction(1, 100)
# What a calculator or a spreadsheet may be out by, as a share of the number.
_FLOAT_ERROR = Fraction(1, 10**14)
# A near miss is out by at most so many of its last places, and this share of the number.
_NEAR_PLACES, _NEAR_SHARE = 3, Fraction(1, 20)


class Explained(Form[T]):
    """A form that can say what is wrong with an answer."""

    @abstractmethod
    def fault(self, theirs: T, right: T) -> str:
        """For `Ask.fault`. It never gives the right number."""


class Rounded(Explained[Written]):
    """The true number, or a correct rounding that has enough digits.

    Whatever `printer` prints has enough. A chance is never rounded to 0, unless it is one of
    several that `add_up` to 1.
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
        if not theirs.last_place:  # a fraction, which may agree with all the digits of a long run
            return right.significant >= JSON_DIGITS and error <= right.last_place / 2
        if error <= min(theirs.last_place, self._key_place(right)) / 2:
            return True  # also `0.3` for 0.300, as a spreadsheet has it
        return _is_rounding(theirs, right) and self._has_enough_digits(theirs)

    def fault(self, theirs: Written, right: Written) -> str:
        if theirs.last_place and _is_rounding(theirs, right):
            return "it is rounded too far; give more digits"
        last_place = max(theirs.last_place, self._key_place(right))
        near = min(_NEAR_PLACES * last_place, _NEAR_SHARE * abs(right.value))
        if theirs.significant > 1 and abs(theirs.value - right.value) <= near:
            return "it is close, but its last digits are off; you may have rounded early"
        if self.printer.chances and not 0 <= theirs.value <= 1:
            return "a chance is from 0 to 1"
        return ""

    def _key_place(self, right: Written) -> Fraction:
        """The last place that the key would round to. It is 0 for 0, which is never a rounding."""
        return self.printer.rounded(right.value).last_place if right.value else Fraction(0)

    def _has_enough_digits(self, number: Written) -> bool:
        if not number.significant and not self.may_vanish:
            return False
        if number.last_place <= Fraction(1, 10 ** max(2, self.printer.digits)):
            return True
        if number.last_place <= _HUNDREDTH:
            return number.significant >= 2 or not self.printer.chances
        return number.significant >= 3 and number.last_place != 1


def _is_rounding(theirs: Written, right: Written) -> bool:
    allowed = theirs.last_place / 2 + _FLOAT_ERROR * abs(right.value)
    return abs(theirs.value - right.value) <= allowed
