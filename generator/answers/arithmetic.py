"""Numbers as people write them, alone or at the end of their working."""

from __future__ import annotations

import re
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise

from generator.answers.remarks import NEGATIONS, hedge_in
from generator.answers.tokens import (
    BRACKETS,
    CLOSING,
    LINE_ENDS,
    SEPARATORS,
    Tokens,
    token,
    tokens_of,
)
from generator.answers.unreadable import Doubtful, Unreadable
from generator.core.errors import Place, SheetError
from generator.core.numbers import INFINITY, Number, decimal, fraction
from generator.core.records import NamedTuple
from generator.core.words import NUMBER_WORDS, quote, vocabulary
from generator.reading.expression import Expression

EQUALS = ("=", "≈")
INFINITIES = ("∞", "inf", "infinity", "infinite")

_ABOUT = ("~", "≈", "about", "approx", "approximately", "roughly", "around", "exactly")
_UNITS = vocabulary(
    "km m mi miles mile units unit points point minutes hours bits bit dollars dollar"
)
_FUNCTIONS = ("max", "min")
_FACTORS = ("α", "γ", "σ", "alpha", "gamma")
_OPERATORS = {"+": "+", "-": "-", "*": "*", "x": "*", "times": "*", "/": "/", "÷": "/", "^": "**"}
_MOST_DIGITS, _MOST_EXPONENT_DIGITS = 50_000, 5
_IN_THOUSANDS = r"[-+]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?"
_LONGEST_SYMBOL = 2  # letters, in working
_LONGER_SYMBOLS = ("meu",)


class Written(NamedTuple):
    """A number as it was typed. `last_place` is what 1 in its last digit is worth, or 0 if exact.

    `significant` counts its digits from the first that is not 0. One that `is_worked_out` was
    left as arithmetic on decimals, which may have been rounded.
    """

    value: Number
    last_place: Fraction = Fraction(0)
    significant: int = 0
    is_worked_out: bool = False

    def __str__(self) -> str:
        return decimal(self.value) if self.last_place else fraction(self.value)

    @property
    def size(self) -> Number:
        return -self.value if self.value < 0 else self.value

    def distance(self, other: Written) -> Number:
        return Written(self.value - other.value).size

    def is_near(self, other: Written) -> bool:
        """Whether the two may be one number, each rounded in its own way."""
        if INFINITY in (self.size, other.size):
            return self.value == other.value
        places = [each.last_place for each in (self, other) if each.last_place < 1]
        return self.distance(other) <= max(places, default=0)


def _figures(text: str) -> Written:
    """By way of `Decimal`, since `int` refuses a text of more than 4,300 digits."""
    figures, _, exponent = text.lower().partition("e")
    if len(figures) > _MOST_DIGITS or len(exponent.lstrip("+-")) > _MOST_EXPONENT_DIGITS:
        raise Doubtful(f"a number is past the limit of {_MOST_DIGITS:,} digits")
    whole, _, places = figures.partition(".")
    last_place = Fraction(10) ** (int(exponent or 0) - len(places))
    return Written(Fraction(Decimal(text)), last_place, len((whole + places).lstrip("0")))


def _scaled(number: Written, factor: Fraction) -> Written:
    return number._replace(value=number.value * factor, last_place=number.last_place * abs(factor))


def _is_number_at(tokens: Tokens, index: int) -> bool:
    """An address such as `2.1.3` is none."""
    return index < len(tokens) and tokens[index].is_number and tokens[index].text.count(".") < 2


def number_at(tokens: Tokens, start: int) -> tuple[Written, int] | None:
    """One such as `-0.25`, `9/11`, `2.5 × 10^-7`, `28%` or `inf`, and the index after it."""
    index = tokens.after(start, _ABOUT)
    sign = -1 if tokens.word(index) == "-" else 1
    if tokens.word(index) in ("-", "+"):
        index += 1
        if index == len(tokens) or tokens[index].is_spaced:
            return None
    if tokens.word(index) in INFINITIES:
        return Written(sign * INFINITY), index + 1
    if not _is_number_at(tokens, index):
        return None
    number, index = _unsigned_at(tokens, index)
    if tokens.word(index) in ("%", "percent"):
        number, index = _scaled(number, Fraction(1, 100)), index + 1
    return _scaled(number, Fraction(sign)), index


def _unsigned_at(tokens: Tokens, start: int) -> tuple[Written, int]:
    number = _figures(tokens[start].text)
    following = tokens[start + 1 : start + 4].words
    if following[:1] == ["/"] and _is_number_at(tokens, start + 2):
        if not tokens[start + 1].is_spaced:
            divisor = _figures(tokens[start + 2].text)
            if not divisor.value:
                raise Unreadable("it divides by 0")
            has_decimals = min(number.last_place, divisor.last_place) < 1
            return Written(number.value / divisor.value, is_worked_out=has_decimals), start + 3
    elif following in (["*", "10", "^"], ["x", "10", "^"]):
        end = tokens.after(start + 4, ("-", "+"))
        if end <= start + 5 and tokens.word(end).isdigit():
            power = _figures(f"1e{tokens[start + 4 : end + 1].source.replace(' ', '')}")
            return _scaled(number, Fraction(power.value)), end + 1
    return number, start + 1


def plain_number(tokens: Tokens) -> Written | None:
    """The one number that all of these are, with no arithmetic."""
    found = number_at(tokens, 0)
    return found[0] if found and found[1] == len(tokens) else None


def has_number(tokens: Tokens) -> bool:
    return any(each.is_number or each.word in (*INFINITIES, *NUMBER_WORDS) for each in tokens)


def worked_number(tokens: Tokens, is_label: Callable[[Tokens], bool], thousands: bool) -> Written:
    """What follows the last `=`. Before it may stand a label, and working.

    With `thousands`, `1,024` is a whole number. Without, it could be a decimal and is refused.
    """
    sides = sides_of(tokens, is_label)
    result = _result(sides[-1], thousands)
    for side in sides[:-1]:
        if side.unbracketed().has((",",)):
            raise Unreadable(f"{quote(side.source)} is not what is asked for")
        earlier = plain_number(_without_units(side))
        if earlier and not earlier.is_near(result):
            raise Doubtful("it gives more than one number")
    return result


def sides_of(tokens: Tokens, is_label: Callable[[Tokens], bool]) -> list[Tokens]:
    """The sides of the working that leads to the answer, the result last, and without its label."""
    first, *others = (side.trimmed(LINE_ENDS) for side in tokens.trimmed().cut(EQUALS))
    is_labelled = bool(others) and (not first or is_label(first))
    sides = others if is_labelled else [first, *others]
    for index, side in enumerate(sides[:-1]):
        is_other_label = side.word(0) == first.word(0) and side.group_end(1) == len(side)
        may_be_a_symbol = (index > 0 or is_labelled) and not is_other_label
        if not _is_working(side, may_be_a_symbol):
            raise Unreadable(f"{quote(side.source)} is not what is asked for")
    return sides


def _is_working(side: Tokens, may_be_a_symbol: bool) -> bool:
    """Whether it is arithmetic, perhaps on symbols. Only the last side is ever worked out."""
    side = _without_units(side)
    outer = _without_arguments(side)
    if not outer or hedge_in(side) or outer[-1].word in _OPERATORS or side.has((",",)):
        return False
    calls = symbols = 0
    for each, following in zip(outer, [*outer[1:], token(";")], strict=True):
        if each.word in (*_OPERATORS, *_FUNCTIONS, *_FACTORS, *BRACKETS, *CLOSING, ","):
            continue
        if each.is_word and following.text in BRACKETS and not following.is_spaced:
            calls += 1
        elif (
            each.is_word and len(each.word.rstrip("0123456789_")) <= _LONGEST_SYMBOL
        ) or each.word in _LONGER_SYMBOLS:
            symbols += 1
        elif not (each.is_number or each.word in ("%", "!", "'", "∞")):
            return False
        if each.word in NEGATIONS or (each.is_number and following.is_number):
            return False
    if calls > 1 or calls + symbols == 0 or any(each.word in _OPERATORS for each in outer[1:]):
        return True
    # `0.3 P(b)` is more likely the end of one entry and the label of the next.
    return may_be_a_symbol and not outer[0].is_number


def _without_arguments(side: Tokens) -> Tokens:
    """`P(rain | sun)` as `P(`. Other brackets keep what is in them."""
    kept = []
    index = 0
    while index < len(side):
        kept.append(side[index])
        is_call = index and side[index - 1].is_word and not side[index].is_spaced
        index = (is_call and side.group_end(index)) or index + 1
    return Tokens(kept)


def _without_units(tokens: Tokens) -> Tokens:
    neighbours = pairwise([token(";"), *tokens])
    return Tokens(each for last, each in neighbours if not (last.is_number and each.word in _UNITS))


def _result(side: Tokens, thousands: bool) -> Written:
    side = _without_units(side)
    while side.is_group and not any(each.text in SEPARATORS for each in side):
        side = side[1:-1]
    if not side:
        raise Unreadable("it gives no number")
    if len(side) == 1 and side[0].word in NUMBER_WORDS:
        return Written(NUMBER_WORDS.index(side[0].word))
    if re.fullmatch(_IN_THOUSANDS, side.source):
        if not thousands and side.source.count(",") == 1 and "." not in side.source:
            raise Unreadable(f"{quote(side.source)} could be one number or several")
        side = tokens_of(side.source.replace(",", ""))
    return plain_number(side) or _compound(side, thousands)


def _compound(side: Tokens, thousands: bool) -> Written:
    """`5 (2 + 3)`, `1 - 2 × 10^-9`, or arithmetic that is left undone."""
    first, *others = side.chunks()
    number = plain_number(first)
    rest = side[len(first) :]
    if number and others and rest[0].text == "(" and rest.group_end(0) == len(rest):
        restated = worked_number(rest[1:-1], lambda label: False, thousands)
        if not number.is_near(restated):
            raise Doubtful(f"{quote(rest.source)} offers another number")
        return number
    tiny = plain_number(side[2:]) if side[:2].words == ["1", "-"] else None
    if tiny and "^" in side.words:
        return tiny._replace(value=1 - tiny.value)
    return _evaluated(side[side.after(0, _ABOUT) :])


def _evaluated(side: Tokens) -> Written:
    """The sheet's own expressions work it out, exactly and within their limits."""
    terms: list[str] = []
    for index, each in enumerate(side):
        follows_operand = index and (side[index - 1].is_number or side[index - 1].text in CLOSING)
        if each.is_number:
            terms.append(each.text)
        elif each.text in BRACKETS:
            terms.append("*(" if follows_operand else "(")
        elif each.text in CLOSING:
            terms.append(")")
        elif each.word in _OPERATORS:
            terms.append(_OPERATORS[each.word])
        elif each.word in _FUNCTIONS or each.text == ",":
            terms.append(each.word)
        else:
            raise side[index:].meaningless()
    if side.word(0) == "-" and len(side) == 2:
        raise Unreadable("its dash could be a minus or a bullet")
    try:
        value = Expression(" ".join(terms), Place()).bind_number([])(())
    except SheetError:
        raise Unreadable(f"{quote(side.source)} is not one number") from None
    return Written(value, is_worked_out=any("." in term for term in terms))


def numbers_in_a_row(tokens: Tokens) -> list[Written]:
    """Plain numbers with only spaces between them. Empty if there is anything else."""
    found = []
    index = 0
    while index < len(tokens):
        number = number_at(tokens, index)
        if not number or (index and not tokens[index].is_spaced):
            return []
        found.append(number[0])
        index = number[1]
    return found
