"""The shape of a range of values: `2 to 3`, `[0, ∞)` or `2 <= h(B) <= 3`."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from generator.answers.arithmetic import Written, has_number, number_at
from generator.answers.names import Names
from generator.answers.numbers import OneNumber
from generator.answers.shape import RIGHT, WRONG, Json, Judgement, Shape, as_list
from generator.answers.tokens import Tokens
from generator.answers.unreadable import Unreadable
from generator.core.numbers import INFINITY
from generator.core.records import NamedTuple
from generator.core.words import quote

# An answer is first put in a code: `n` for a number, `x` for the unknown, and one spelling for
# each other thing. Words that add nothing have none.
_CODES = {
    "≤": ("at most", "up to", "no more than"),
    "≥": ("at least", "no less than"),
    "=": ("exactly", "only", "∈", "in", "is", "must be"),
    "-": ("to", ".."),
    ",": ("and", ";", "&"),
    "b": ("between",),
    "+": ("or more",),
    "": ("from", "inclusive", "(inclusive)", "any value", "any", "all values", "anything"),
}
_SIGNS = ("≤", "≥", "<", ">", "=", "-", ",", "[", "]", "(", ")")


class ValueInterval(NamedTuple):
    """It `is_open` if it leaves out a finite end."""

    low: Written
    high: Written
    is_open: bool = False


class ValueRange(Shape[ValueInterval]):
    """The values of an `unknown`, which goes by any of those spellings, and is never below 0."""

    form = "LOW to HIGH"

    def __init__(self, unknown: Collection[str]) -> None:
        spellings = [(spelling, code) for code, own in _CODES.items() for spelling in own]
        self.codes = Names((), [*spellings, *((each, "x") for each in unknown)])
        self.number = OneNumber()

    @property
    def hint(self) -> str:
        return "a range, such as 1 to 9 or 1 to inf"

    def parse(self, tokens: Tokens) -> ValueInterval:
        code, numbers = self._encoded(tokens)
        least, most = Written(0), Written(INFINITY)
        if code.startswith(("x=", "=")) or code[:2] in ("xb", "x[", "x("):
            code = code.removeprefix("x").removeprefix("=")
        first, last = (numbers[0], numbers[-1]) if numbers else (least, most)
        leaves_out = "<" in code or ">" in code
        closed = code.replace("<", "≤").replace(">", "≥")
        if closed in (
            "n-n",
            "bn,n",
            "n≤x≤n",
            "x≥n,x≤n",
            "≥n,≤n",
            "n≤x,x≤n",
            "n",
            "[n,n]",
            "[n,n)",
            "(n,n]",
            "(n,n)",
        ):
            low, high = first, last
        elif closed in ("n≥x≥n", "x≤n,x≥n", "≤n,≥n"):
            low, high = last, first
        elif closed in ("x≤n", "≤n", "n≥x"):
            low, high = least, first
        elif closed in ("x≥n", "≥n", "n≤x", "n+") or (
            not code and tokens[0].word.startswith(("any", "all"))
        ):
            low, high = first, most
        else:
            raise Unreadable(f"{quote(tokens.source)} is no range")
        if high.value == INFINITY and numbers[-1:] == [high]:
            leaves_out = "<" in code[:2] or ">" in code[:2]
        elif code.endswith(")"):
            leaves_out = True
        return ValueInterval(low, high, leaves_out or code.startswith("("))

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
        if not tokens:
            raise Unreadable
        return code, numbers

    def of(self, data: Json) -> ValueInterval:
        if isinstance(data, str):
            return super().of(data)
        if len(as_list(data)) != 2:
            raise Unreadable
        return ValueInterval(self.number.of(data[0]), self.number.of(data[1]))

    def mentions(self, tokens: Tokens) -> bool:
        return has_number(tokens)

    def compare(self, theirs: ValueInterval, right: ValueInterval) -> Judgement:
        ends = (
            self.number.compare(theirs.low, right.low),
            self.number.compare(theirs.high, right.high),
        )
        is_right = all(end.is_right for end in ends) and theirs.is_open == right.is_open
        return RIGHT if is_right else WRONG

    def write(self, value: ValueInterval) -> str:
        opening = "(" if value.is_open else "["
        return f"{opening}{self.number.write(value.low)}, {self.number.write(value.high)}]"

    def others(self, value: ValueInterval) -> Iterator[ValueInterval]:
        yield value._replace(is_open=True)
        yield from (value._replace(high=other) for other in self.number.others(value.high))
