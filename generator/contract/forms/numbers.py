"""Answers that are a number, perhaps with its working, or a list of numbers."""

from __future__ import annotations

import math
import re
from contextlib import suppress
from fractions import Fraction

from generator.contract.forms.base import Form, one_of
from generator.contract.forms.lists import InOrder
from generator.contract.forms.nothing import read_or_none
from generator.contract.notation import Unreadable, as_text
from generator.core.errors import Place, SheetError
from generator.core.numbers import MINUSES, Number, fraction, parse_number
from generator.core.records import NamedTuple
from generator.core.words import NUMBER_WORDS
from generator.reading.expression import Expression
from generator.reading.lists import without_brackets
from generator.reading.nodes import Items, Node

# A count may be huge, but `int` refuses a text much longer than this.
_MOST_DIGITS = 4000
# A decimal counts as a rounding only with this many places, and this many significant digits.
_FEWEST_PLACES = _FEWEST_SIGNIFICANT = 2

# `1,024`, `46 656` or `1024`.
_WHOLE_NUMBER = one_of(r"[1-9]\d{0,2}(?:[, ]\d{3})+", rf"\d{{1,{_MOST_DIGITS}}}")
# `-0.33` or `.33`.
_DECIMAL = r"[-+]? ?(?P<whole>\d*)\.(?P<places>\d+)"
# `0,333` or `2,5`, but not `2,500`.
_DECIMAL_WITH_COMMA = r"[-−+]?(?:0,\d+|\d+,\d\d?)"
# `2 1/3`.
_MIXED_NUMBER = r"(\d{1,9}) (\d{1,9})/([1-9]\d{0,8})"
# `8!`.
_FACTORIAL = r"(\d\d?)!"

_RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_LOWERED = str.maketrans(_RAISED_DIGITS, "0123456789")
# The `⁶` of `6⁶`.
_EXPONENT = f"[{_RAISED_DIGITS}]+"
# The ` x ` of `3 x 4`.
_X_FOR_TIMES = r"(?<=\d) ?x ?(?=\d)"
# `max(1, 2) + 3 × 4`.
_ARITHMETIC = r"(?:[\d\s.,+\-−*/×·()]|max|min)+"

_BECAUSE = r"(?i)\b(?:because|since|as)\b"
# `5 or 8`, `5 (not 8)` or `≥ 5`.
_HEDGE = r"(?i)\d\)?,? \(?(?:or|not) [-−]?\d|[<>≤≥≠]"
_UNIT = one_of(
    "steps?|moves?|nodes?|instantiations?|assignments?|solutions?|colou?rings?|ways?",
    "legal|complete|points?|in|km|miles?|units?",
)
_END_OF_A_NUMBER = r"[\d∞)⁰-⁹¹²³]"
# The `one` of `one solution`.
_NUMBER_WORD = rf"(?i)\b(?:{'|'.join(NUMBER_WORDS)})(?= {_UNIT}\b|\.$)"
_OPENS_A_REMARK = one_of(
    # `5 moves`, `5, because it is cheapest`
    rf",? (?:{_UNIT}|because|since|as|for|with)\b",
    # `5: one for each move`, `5. It is cheapest.`
    r"[:.] ",
    # `5.`, `0.33…`
    r"\.+$|…$",
    # `5 (1 + 2 + 2)`, but not `2 (1 + 2) = 6`
    r" \((?!.*=)",
)
_AFTER_THE_RESULT = f"(?i)(?<={_END_OF_A_NUMBER}){_OPENS_A_REMARK}"
# The `=` of `1 + 2 = 3`, the `costs` of `The path costs 3`, or the `exactly` of `exactly one`.
_BEFORE_THE_RESULT = r"(?i)[=≈~]|\b(?:is|are|costs|about|(?<!not )(?:exactly|just|only))\b"
# The `total cost ` of `total cost 9`.
_QUANTITY = r"(?i)^(?:(?:the|an?|total|path|cost|value|length|answer|of):? )+"

# `≤ 2` or `>= -1`.
_BOUND = r"[≤≥<>]=? ?[-+\d]"
# The `B =` of `B = 4`, or the `move 1:` of `move 1: 4`.
_CAPTION = r"(?i)\b(?:move \d+|[^\W\d]\w*) ?[:=]"
# The `start` and `then` of `start 6, then 3, 2`.
_START = "(?:at )?(?:the )?start(?:s|ing)?(?: at| with| is)?"
_ORDER_WORDS = rf"(?i)\b(?:{_START}|initially|first|then|next|finally)\b"
# The ` / ` of `1 / 3`.
_FRACTION_BAR = " ?/ ?"
# What parts the numbers of `4, 2`, `4 -> 2`, `4 and 2`, `4-2` and `4 - 2`.
_SEPARATOR = one_of(r"[\s,;→()\[\]]", "->", r"\band\b", r"(?<=\d)-(?=\d)", " - ")


class Numeral(NamedTuple):
    """A number as it was typed. `places` is 0 unless it has enough digits to be a rounding."""

    value: Number
    places: int = 0

    def __str__(self) -> str:
        if self.places:
            return f"{float(self.value):.{self.places}f}"
        return fraction(self.value)

    def stands_for(self, true: Numeral) -> bool:
        """Whether this is the true number, or a correct rounding of one that is not whole."""
        if self.value == true.value:
            return True
        if not self.places or not isinstance(true.value, Fraction):
            return False
        half_the_last_place = Fraction(1, 2 * 10**self.places)
        return abs(Fraction(self.value) - true.value) <= half_the_last_place


def numeral(text: str) -> Numeral:
    """One number, with nothing around it."""
    text = text.strip().translate(MINUSES)
    if re.fullmatch(_WHOLE_NUMBER, text, re.ASCII):
        digits = text.replace(",", "").replace(" ", "")
        return Numeral(int(digits[:_MOST_DIGITS]))
    value = parse_number(text)
    if value is None:
        raise Unreadable
    return Numeral(value, _rounded_places(text))


def _rounded_places(text: str) -> int:
    """A number's decimal places, or 0 if it has too few digits to count as a rounding."""
    match = re.fullmatch(_DECIMAL, text)
    if not match:
        return 0
    places = len(match["places"])
    significant = len((match["whole"] + match["places"]).lstrip("0"))
    if places < _FEWEST_PLACES or significant < _FEWEST_SIGNIFICANT:
        return 0
    return places


def _in_digits(word: re.Match[str]) -> str:
    return str(NUMBER_WORDS.index(word[0].lower()))


def _result_in(working: str) -> str:
    """The `3` of `1 + 2 = 3 steps`."""
    claim = re.split(_BECAUSE, working)[0]
    if re.search(_HEDGE, claim):
        raise Unreadable("it gives no single number")
    one_line = re.sub(_NUMBER_WORD, _in_digits, " ".join(working.split()))
    up_to_result = re.split(_AFTER_THE_RESULT, one_line, maxsplit=1)[0]
    result = re.split(_BEFORE_THE_RESULT, up_to_result)[-1].strip()
    return re.sub(_QUANTITY, "", result)


def _value_of(text: str) -> Numeral:
    """A number in digits, in words, or as arithmetic."""
    mixed = re.fullmatch(_MIXED_NUMBER, text)
    if mixed:
        whole, numerator, denominator = map(int, mixed.groups())
        return Numeral(whole + Fraction(numerator, denominator))
    if text.lower() in NUMBER_WORDS:
        return Numeral(NUMBER_WORDS.index(text.lower()))
    factorial = re.fullmatch(_FACTORIAL, text)
    if factorial:
        return Numeral(math.factorial(int(factorial[1])))
    try:
        return numeral(_with_decimal_point(text))
    except Unreadable:
        return Numeral(_evaluated(text))


def _with_decimal_point(text: str) -> str:
    """`0,33` as `0.33`."""
    if re.fullmatch(_DECIMAL_WITH_COMMA, text):
        return text.replace(",", ".")
    return text


def _evaluated(arithmetic: str) -> Number:
    """The value of `3^5`, `6⁶` or `3 x 4`."""
    text = re.sub(_EXPONENT, lambda raised: "^" + raised[0].translate(_LOWERED), arithmetic)
    text = re.sub(_X_FOR_TIMES, "*", text.replace("^", "**"))
    if not re.fullmatch(_ARITHMETIC, text):
        raise Unreadable
    try:
        value: Number = Expression(text, Place()).bind_number([])(())
    except SheetError:
        raise Unreadable from None
    return value


class OneNumber(Form[Numeral]):
    """A number, which may follow its working and be followed by a unit or a reason."""

    def read(self, node: Node) -> Numeral:
        return _value_of(_result_in(without_brackets(as_text(node))))

    def same(self, theirs: Numeral, right: Numeral) -> bool:
        return theirs.stands_for(right)


class Count(OneNumber):
    """A number, where `none` is 0."""

    def read(self, node: Node) -> Numeral:
        return read_or_none(node, super().read) or Numeral(0)


def _numerals(node: Node) -> list[Numeral]:
    """The numbers in a list. Only the items of a YAML list may show their working."""
    if isinstance(node, Items) and len(node.items) > 1:
        with suppress(Unreadable):
            return [NUMBER.read(item) for item in node.items]
    text = as_text(node).translate(MINUSES).rstrip(".")
    if re.search(_BOUND, text.replace("->", "")):
        raise Unreadable("it gives a bound, where the exact value is asked for")
    text = without_brackets(re.sub(_CAPTION, " ", text))
    text = re.sub(_ORDER_WORDS, " ", text)
    text = re.sub(_FRACTION_BAR, "/", text)
    pieces = [piece for piece in re.split(f"{_SEPARATOR}+", text) if piece]
    if not pieces:
        raise Unreadable
    return [numeral(piece) for piece in pieces]


NUMBER = OneNumber()
NUMBERS: InOrder[Numeral] = InOrder(_numerals, Numeral.stands_for)
