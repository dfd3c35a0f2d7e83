"""The shape of a range of values: `2 to 3`, `[0, ∞)` or `2 <= h(B) <= 3`."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from generator.answers.arithmetic import Written, has_number, number_at
from generator.answers.names import Names
from generator.answers.numbers import OneNumber
from generator.answers.shape import Json, Judgement, Shape, all_filled, as_list, right_if
from generator.answers.tokens import Tokens
from generator.answers.unreadable import Unreadable
from generator.core.numbers import INFINITY
from generator.core.records import NamedTuple
from generator.core.words import quote, vocabulary
from generator.document.inputs import Fields, Filling, Input, Slot

# An answer is first put in a code: `n` for a number, `x` for the unknown, and one spelling for
# each other thing. Words that add nothing have none.
_CODES = {"=": ("∈", "in"), "-": ("to", ".."), ",": ("and",), "": ("from", "inclusive")}
# The codes of the notations, with `≤` for `<`, by the ends that their numbers are.
_LOW_AND_HIGH = vocabulary("n n-n n≤x≤n x≥n,x≤n [n,n] [n,n) (n,n] (n,n)")
_ONLY_HIGH, _ONLY_LOW = vocabulary("x≤n ≤n n≥x"), vocabulary("x≥n ≥n n≤x")
_SIGNS = ("≤", "≥", "<", ">", "=", "-", ",", "[", "]", "(", ")")


class ValueInterval(NamedTuple):
    """It `is_open` if it leaves out a finite end."""

    low: Written
    high: Written
    is_open: bool = False


class ValueRange(Shape[ValueInterval]):
    """The values of an `unknown`, which goes by any of those spellings, and is never below 0."""

    form = "LOW to HIGH"
    hint = "a range, such as 1 to 9 or 1 to inf"

    def __init__(self, unknown: Collection[str]) -> None:
        spellings = [(spelling, code) for code, own in _CODES.items() for spelling in own]
        self.codes = Names((), [*spellings, *((each, "x") for each in unknown)])
        self.number = OneNumber()

    def parse(self, tokens: Tokens) -> ValueInterval:
        code, numbers = self._encoded(tokens)
        code = code.removeprefix("x=").removeprefix("=")
        closed = code.replace("<", "≤").replace(">", "≥")
        if closed in _LOW_AND_HIGH:
            low, high = numbers[0], numbers[-1]
        elif closed in _ONLY_HIGH:
            low, high = Written(0), numbers[0]
        elif closed in _ONLY_LOW:
            low, high = numbers[0], Written(INFINITY)
        else:
            raise Unreadable(f"{quote(tokens.source)} is no range")
        if numbers[-1].value == INFINITY:
            code = code[:2]  # only the low end can be left out
        return ValueInterval(low, high, is_open=any(sign in code for sign in "<>()"))

    def _encoded(self, tokens: Tokens) -> tuple[str, list[Written]]:
        code = ""
        numbers = []
        index = 0
        while index < len(tokens):
            is_dash = tokens[index].text == "-" and code.endswith("n")
            number = None if is_dash else number_at(tokens, index)
            if number:
                numbers.append(number[0])
                code, index = f"{code}n", number[1]
            elif word := self.codes.at(tokens, index):
                code, index = code + word[0], word[1]
            elif tokens[index].text in _SIGNS:
                code, index = code + tokens[index].text, index + 1
            else:
                raise tokens[index:].meaningless()
        return code, numbers

    def of_data(self, data: Json) -> ValueInterval:
        if len(as_list(data)) != 2:
            raise Unreadable
        return ValueInterval(self.number.of(data[0]), self.number.of(data[1]))

    def mentions(self, tokens: Tokens) -> bool:
        return has_number(tokens)

    def compare(self, theirs: ValueInterval, right: ValueInterval) -> Judgement:
        low = self.number.compare(theirs.low, right.low)
        high = self.number.compare(theirs.high, right.high)
        return right_if(low.is_right and high.is_right and theirs.is_open == right.is_open)

    def write(self, value: ValueInterval) -> str:
        opening = "(" if value.is_open else "["
        return f"{opening}{self.number.write(value.low)}, {self.number.write(value.high)}]"

    def others(self, value: ValueInterval) -> Iterator[ValueInterval]:
        yield value._replace(is_open=True)
        yield from (value._replace(high=other) for other in self.number.others(value.high))

    def input(self) -> Input:
        box = self.number.box()
        high = OneNumber(may_be_infinite=True).box()
        return Fields((Slot("low", "At least", box), Slot("high", "At most", high)))

    def of_filling(self, filling: Filling) -> ValueInterval:
        low, high = map(self.number.of_filling, all_filled(filling, "low", "high"))
        return ValueInterval(low, high)

    def filling(self, value: ValueInterval) -> Filling:
        return {"low": self.number.filling(value.low), "high": self.number.filling(value.high)}
