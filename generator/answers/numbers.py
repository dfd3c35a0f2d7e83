"""The shapes of a number: exact, a count, or rounded; and of a tuple of numbers."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping
from fractions import Fraction

from generator.answers.arithmetic import (
    EQUALS,
    Written,
    has_number,
    numbers_in_a_row,
    sides_of,
    worked_number,
)
from generator.answers.nothing import says_nothing
from generator.answers.shape import (
    RIGHT,
    WRONG,
    Json,
    Judgement,
    Shape,
    all_filled,
    as_list,
    right_if,
)
from generator.answers.tokens import LINE_ENDS, SEPARATORS, Tokens, tokens_of
from generator.answers.unreadable import Doubtful, Unreadable
from generator.core.inexact import JSON_DIGITS
from generator.core.numbers import INFINITY, decimal
from generator.core.rounding import Printer, magnitude
from generator.core.words import count, quote
from generator.document.inputs import Fields, Filling, Input, NumberBox, Slot

_TENTH, _HUNDREDTH = Fraction(1, 10), Fraction(1, 100)
# What a calculator or a spreadsheet may be out by, as a share of the number.
_FLOAT_ERROR = Fraction(1, 10**14)
# A near miss is out by at most so many of its last places, and this share of the number.
_NEAR_PLACES, _NEAR_SHARE = 3, Fraction(1, 20)
# What is out by more than this share was not meant as a rounding, as 0 is not for 0.4.
_ROUGH_SHARE = Fraction(1, 4)
_OUT_OF = r"(?<![\w./])(\d+) (?:out )?of (\d+)(?![\w./])"
# Between numbers these are arithmetic or relations, and no separators.
_NO_JOINERS = ("-", ">", "to")
_TWO_PLACES = "If you round, keep at least 2 decimal places and 2 significant digits."
_PLACES_AND_DIGITS = ("decimal place", "significant digit")


class OneNumber(Shape[Written]):
    """One that is not whole may be rounded, to two places and two significant digits or more.

    `labels` name what is asked, as `V(root)` does. `glosses` may follow the number, and
    each has the sign that it claims, as `A wins` claims 1. Only its box heeds `may_be_infinite`.
    """

    form = "NUMBER"
    noun = "number"
    reads_thousands = True
    hint = "a number, such as 7 or 19/2"

    def __init__(
        self,
        labels: Collection[str] = (),
        glosses: Mapping[str, int] = {},
        may_be_infinite: bool = False,
    ) -> None:
        self.may_be_infinite = may_be_infinite
        self.labels = labels
        self.glosses = glosses

    def is_label(self, tokens: Tokens) -> bool:
        """Whether what stands before the `=` names what is asked. A lone word keeps its case."""
        if len(tokens) == 1:
            return tokens[0].text in self.labels
        return any(tokens.words == tokens_of(label).words for label in self.labels)

    def parse(self, tokens: Tokens) -> Written:
        for gloss, sign in self.glosses.items():
            if rest := _without_phrase(tokens, tokens_of(gloss).words):
                number = worked_number(rest, self.is_label, self.reads_thousands)
                if (number.value > 0) - (number.value < 0) != sign:
                    raise Doubtful(f"{quote(gloss)} does not go with {number}")
                return number
        for link in (":", "is"):
            label, *others = tokens.cut((link,))
            if len(others) == 1 and self.is_label(label):
                tokens = others[0]
        return worked_number(tokens, self.is_label, self.reads_thousands)

    def parse_several(self, tokens: Tokens, joiners: Collection[str]) -> list[Written]:
        _refuse_decimal_commas(tokens)
        listed = tokens.pieces([joiner for joiner in joiners if joiner not in _NO_JOINERS])
        found = []
        for piece in listed:
            if piece.is_group:
                found += self.parse_several(piece.unbracketed(), joiners)
            elif row := numbers_in_a_row(piece):
                found += row
            elif len(listed) == 1 and not piece.has(EQUALS):
                raise Unreadable(f"{quote(piece.source)} is no list of numbers")
            else:
                found.append(self.parse(piece))
        return found

    def of_data(self, data: Json) -> Written:
        return Written(data) if type(data) is int else super().of_data(data)

    def mentions(self, tokens: Tokens) -> bool:
        words = " ".join(tokens.words)
        has_name = any(re.fullmatch("[B-HJ-Z]", each.text) for each in tokens)  # as in `5 (for C)`
        return has_number(tokens) or has_name or any(each.lower() in words for each in self.glosses)

    def compare(self, theirs: Written, right: Written) -> Judgement:
        if theirs.value == right.value:
            return RIGHT
        is_rounded = 0 < theirs.last_place <= _HUNDREDTH and theirs.significant >= 2
        if not is_rounded or right.size == INFINITY or right.value % 1 == 0:
            return WRONG
        return right_if(theirs.distance(right) <= theirs.last_place / 2)

    def write(self, value: Written) -> str:
        return str(value.value)

    def others(self, value: Written) -> Iterator[Written]:
        yield Written(1 if value.size == INFINITY else value.value + 1)
        yield Written(0 if value.value else 2)

    def input(self) -> Input:
        return self.box()

    def box(self) -> NumberBox:
        words = ("inf",) if self.may_be_infinite else ()
        return NumberBox(_TWO_PLACES, words=words)

    def as_printed(self, value: Written) -> str:
        return decimal(value.value)


def _without_phrase(tokens: Tokens, phrase: list[str]) -> Tokens:
    """What stands before a phrase at the end. Empty if it is not there."""
    for spelling in (phrase, ["(", *phrase, ")"]):
        if tokens[-len(spelling) :].words == spelling:
            return tokens[: -len(spelling)].without_last((*SEPARATORS, "so", "-", ":"))
    return Tokens()


def _refuse_decimal_commas(tokens: Tokens) -> None:
    """In `1,5 2,5`, `1,5, 2` and `1,5; 2`, some commas stand closer than other separators do."""
    has_tight_comma = has_wider_gap = False
    for index in tokens.outermost():
        if not index or not tokens[index].is_number:
            continue
        before = tokens[index - 1]
        if before.text == "," and not tokens[index].is_spaced:
            has_tight_comma |= index > 1 and tokens[index - 2].is_number
        else:
            has_wider_gap |= before.text in SEPARATORS or before.is_number
    if has_tight_comma and has_wider_gap:
        raise Doubtful("a comma in it could be a decimal point")


class Count(OneNumber):
    """A whole number, where `none` is 0. It may be given `out_of` so many, as in `5 of 8`."""

    hint = "a whole number"

    def __init__(self, out_of: int | None = None) -> None:
        super().__init__()
        self.out_of = out_of

    def parse(self, tokens: Tokens) -> Written:
        if says_nothing(tokens):
            return Written(0)
        words = tokens.words
        for link in (["out", "of"], ["of"], ["/"]):
            if self.out_of and words[-len(link) - 1 :] == [*link, str(self.out_of)]:
                tokens = tokens[: -len(link) - 1]
                break
        number = super().parse(tokens)
        if number.size != INFINITY and number.value % 1:
            raise Unreadable(f"{number} is not a whole number")
        return number

    def box(self) -> NumberBox:
        return NumberBox(is_whole=True)


class Rounded(OneNumber):
    """The true number, or a correct rounding that has enough digits.

    Two places are enough, or one from 10 up, and zeros at the end may be dropped. A chance below
    0.1 needs two significant digits, or the `printer`'s places. Whatever that prints is enough.
    A chance is never rounded to 0 or to a bare 1, unless it is one of several that `add_up` to 1.
    If the printer says that `small_matters`, any number below 0.1 needs two significant digits.
    """

    reads_thousands = False
    hint = "a number: a decimal, a fraction or a percentage"

    def __init__(
        self, printer: Printer, labels: Collection[str] = (), add_up: bool = False
    ) -> None:
        super().__init__(labels)
        self.printer = printer
        self.may_vanish = add_up or not printer.chances

    def parse(self, tokens: Tokens) -> Written:
        """A chance may be typed as `2 out of 4`."""
        text, found = re.subn(_OUT_OF, r"\1/\2", tokens.source)
        is_share = found and self.printer.chances
        return self._finite(super().parse(tokens_of(text) if is_share else tokens))

    def parse_several(self, tokens: Tokens, joiners: Collection[str]) -> list[Written]:
        if self.printer.chances and re.fullmatch(r"0,\d\d+|0,[2-9]", tokens.source):
            raise Doubtful("a comma in it could be a decimal point")
        return list(map(self._finite, super().parse_several(tokens, joiners)))

    def _finite(self, number: Written) -> Written:
        if number.size == INFINITY:
            raise Unreadable("it gives no finite number")
        return number

    def compare(self, theirs: Written, right: Written) -> Judgement:
        if self._is_right(theirs, right):
            return RIGHT
        if _is_too_rough(theirs, right):
            reason = "it is not near enough; if you rounded, give more digits"
            return WRONG._replace(reason=reason, is_close=True)
        if self._is_near(theirs, right):
            reason = "it is close, but its last digits are off; you may have rounded early"
            return WRONG._replace(reason=reason, is_close=True)
        if self.printer.chances and not 0 <= theirs.value <= 1:
            return WRONG._replace(reason="a chance is from 0 to 1")
        return WRONG

    def _is_right(self, theirs: Written, right: Written) -> bool:
        if theirs.value == right.value:
            return True
        error = theirs.distance(right)
        if theirs.is_worked_out:
            return error < self._key_place(right)
        if not theirs.last_place:  # a fraction, which may agree with all the digits of a long run
            return right.significant >= JSON_DIGITS and error <= right.last_place / 2
        is_small = self.printer.small_matters and right.size < _TENTH
        place = max(self._key_place(right), self._coarsest_place(right if is_small else theirs))
        return _is_rounding(theirs, min(theirs.last_place, place), right)

    def _is_near(self, theirs: Written, right: Written) -> bool:
        near = _NEAR_SHARE * right.size
        if not theirs.is_worked_out:
            near = min(near, _NEAR_PLACES * max(theirs.last_place, self._key_place(right)))
        has_digits = theirs.is_worked_out or theirs.significant > 1
        return has_digits and theirs.distance(right) <= near

    def _key_place(self, right: Written) -> Fraction:
        """The last place that the key would round to. It is 0 for 0, which is never a rounding."""
        if not right.value:
            return Fraction(0)
        return self.printer.rounded(Fraction(right.value)).last_place

    def _coarsest_place(self, number: Written) -> Fraction:
        """The last place of the shortest rounding that will do, for a number of this size."""
        if self.printer.small_matters and number.size < _TENTH:
            return _second_digit(number) if number.value else Fraction(0)
        if not self.printer.chances:
            return _TENTH if number.size >= 10 else _HUNDREDTH
        is_certain = number.value == 0 or number.value == number.last_place == 1
        if is_certain and not self.may_vanish:
            return Fraction(0)
        in_places = Fraction(1, 10 ** max(2, self.printer.digits))
        if not number.value:
            return in_places
        return max(in_places, min(_second_digit(number), _HUNDREDTH))

    def box(self) -> NumberBox:
        """It asks for what the conventions do, though fewer digits may be right too."""
        places, digits = (count(self.printer.digits, each) for each in _PLACES_AND_DIGITS)
        return NumberBox(f"If you round, keep {places} ({digits} below 0.1).")

    def as_printed(self, value: Written) -> str:
        return self.printer.text(Fraction(value.value))


def _second_digit(number: Written) -> Fraction:
    """What 1 in its second significant digit is worth."""
    return Fraction(10) ** (magnitude(Fraction(number.value)) - 1)


def _is_rounding(theirs: Written, place: Fraction, right: Written) -> bool:
    return theirs.distance(right) <= place / 2 + _FLOAT_ERROR * right.size


def _is_too_rough(theirs: Written, right: Written) -> bool:
    """Whether a wrong number is a rounding, and was surely meant as one."""
    is_near = theirs.distance(right) <= _ROUGH_SHARE * right.size
    is_meant = is_near or theirs.last_place <= _HUNDREDTH
    return is_meant and _is_rounding(theirs, theirs.last_place, right)


class NumberRow(tuple[Written, ...]):
    def __str__(self) -> str:
        return f"({', '.join(map(str, self))})"


class NumberTuple(Shape[NumberRow]):
    """So many numbers that make one value, such as a utility for each player."""

    noun = "value"

    def __init__(self, size: int, labels: Collection[str] = ()) -> None:
        self.size = size
        self.number = OneNumber(labels)
        self.form = f"({', '.join([OneNumber.form] * size)})"
        self.places = [str(place) for place in range(1, size + 1)]

    def parse(self, tokens: Tokens) -> NumberRow:
        *_, result = sides_of(tokens, self.number.is_label)
        return self._sized(self.number.parse_several(result.unbracketed(), (",",)))

    def parse_several(self, tokens: Tokens, joiners: Collection[str]) -> list[NumberRow]:
        return list(map(self.parse, tokens.groups(joiners) or tokens.pieces((";", *LINE_ENDS))))

    def of_data(self, data: Json) -> NumberRow:
        return self._sized([self.number.of(each) for each in as_list(data)])

    def _sized(self, numbers: list[Written]) -> NumberRow:
        if len(numbers) != self.size:
            raise Unreadable(f"a value needs {count(self.size, 'number')}")
        return NumberRow(numbers)

    def mentions(self, tokens: Tokens) -> bool:
        return has_number(tokens)

    def compare(self, theirs: NumberRow, right: NumberRow) -> Judgement:
        return right_if(all(each.is_right for each in map(self.number.compare, theirs, right)))

    def write(self, value: NumberRow) -> str:
        return f"({', '.join(map(self.number.write, value))})"

    def others(self, value: NumberRow) -> Iterator[NumberRow]:
        yield NumberRow(reversed(value))
        yield from (NumberRow((other, *value[1:])) for other in self.number.others(value[0]))

    def input(self) -> Input:
        box = self.number.box()
        return Fields(tuple(Slot(place, f"Player {place}", box) for place in self.places))

    def of_filling(self, filling: Filling) -> NumberRow:
        return NumberRow(map(self.number.of_filling, all_filled(filling, *self.places)))

    def filling(self, value: NumberRow) -> Filling:
        return dict(zip(self.places, map(self.number.filling, value), strict=True))


class PathCost(OneNumber):
    """A number that is infinite where there is no path."""

    def __init__(self) -> None:
        super().__init__(may_be_infinite=True)

    def parse(self, tokens: Tokens) -> Written:
        is_endless = tokens.source.lower() in ("unreachable", "no path", "none")
        return Written(INFINITY) if is_endless else super().parse(tokens)
