"""The shape of a union of intervals: `x > 7`, `(7, 10)`, `x <= 2 or x >= 9`, `any` or `none`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from itertools import combinations

from generator.answers.arithmetic import Written, has_number, number_at
from generator.answers.nothing import says_nothing
from generator.answers.numbers import OneNumber
from generator.answers.shape import RIGHT, Json, Judgement, Shape, all_filled, as_list, as_record
from generator.answers.tokens import LINE_ENDS, Token, Tokens, token, tokens_of
from generator.answers.unreadable import Doubtful, Unreadable
from generator.core.numbers import INFINITY, Number, fraction, to_json
from generator.core.records import NamedTuple
from generator.core.words import quote, vocabulary
from generator.document.inputs import Fields, Filling, Growing, Input, Menu, Option, Slot

_FIELDS = ("from", "to", "from-included", "to-included")
_EVERY = ("any", "all", "every", "always", "r")
_AFTER_EVERY = vocabulary("real reals value values number numbers of")
_OR = ("or", "∪", "∨", ";", *LINE_ENDS)
_ONWARD = {"↑": "≥", "↓": "≤"}  # these stand for `or more` and `or less`, after a number
_IN_WORDS = {
    "less than or equal to": "≤", "greater than or equal to": "≥", "at most": "≤", "at least": "≥",
    "less than": "<", "greater than": ">", "more than": ">", "\\ cup": "∪", "in": "∈",
    "no more than": "≤", "no less than": "≥",
    **{f"or {word}": "↑" for word in vocabulary("more greater higher larger above")},
    **{f"or {word}": "↓" for word in vocabulary("less lower smaller below")},
}  # fmt: skip
_TURNED = {"<": ">", "≤": "≥", ">": "<", "≥": "≤", "=": "=", "≠": "≠"}
_BELOW, _ABOVE = Written(-INFINITY), Written(INFINITY)


class RealInterval(NamedTuple):
    """An infinite end is never included."""

    low: Written
    high: Written
    has_low: bool = False
    has_high: bool = False

    @property
    def start(self) -> tuple[Number, bool]:
        """Less for one that starts sooner."""
        return self.low.value, not self.has_low

    @property
    def end(self) -> tuple[Number, bool]:
        """Greater for one that ends later."""
        return self.high.value, self.has_high

    def as_json(self) -> Json:
        ends = to_json(self.low.value), to_json(self.high.value)
        return dict(zip(_FIELDS, (*ends, self.has_low, self.has_high), strict=True))

    def in_symbols(self, letter: str, number: Callable[[Number], str] = fraction) -> str:
        """As in "2 ≤ x < 5", "x > 7", "x = 3" or "any x"."""
        low, high = self.low.value, self.high.value
        if low == high:
            return f"{letter} = {number(low)}"
        below_high = f"{letter} {'≤' if self.has_high else '<'} {number(high)}"
        if low == -INFINITY:
            return f"any {letter}" if high == INFINITY else below_high
        if high == INFINITY:
            return f"{letter} {'≥' if self.has_low else '>'} {number(low)}"
        return f"{number(low)} {'≤' if self.has_low else '<'} {below_high}"


Intervals = tuple[RealInterval, ...]  # in rising order, with a gap between each two
_ALL: Intervals = (RealInterval(_BELOW, _ABOVE),)


def union(intervals: Iterable[RealInterval]) -> Intervals:
    joined: list[RealInterval] = []
    for each in sorted(intervals, key=lambda each: each.start):
        if not joined or joined[-1].end < each.start:
            joined.append(each)
        elif joined[-1].end < each.end:
            joined[-1] = joined[-1]._replace(high=each.high, has_high=each.has_high)
    return tuple(joined)


def _common(some: Intervals, others: Intervals) -> Intervals:
    found = []
    for pair in ((one, other) for one in some for other in others):
        last_in, first_out = max(pair, key=lambda i: i.start), min(pair, key=lambda i: i.end)
        if last_in.start < first_out.end:
            found.append(last_in._replace(high=first_out.high, has_high=first_out.has_high))
    return union(found)


def between(low: Written, high: Written, has_low: bool, has_high: bool) -> RealInterval:
    """Raises `Unreadable` if no number is there."""
    found = RealInterval(
        low, high, has_low and low.size < INFINITY, has_high and high.size < INFINITY
    )
    if not found.start < found.end:
        raise Unreadable(f"no number lies between {low} and {high}; put the lower end first")
    return found


def _compared(sign: str, number: Written) -> Intervals:
    """The values of x for which `x sign number` holds."""
    if sign == "=":
        return (between(number, number, True, True),)
    if sign == "≠":
        return _compared("<", number) + _compared(">", number)
    if sign in "<≤":
        return (between(_BELOW, number, False, sign == "≤"),)
    return (between(number, _ABOVE, sign == "≥", False),)


class _Endpoint(NamedTuple):
    number: Written
    is_low: bool
    is_included: bool
    is_point: bool  # whether its interval is one value


class IntervalUnion(Shape[Intervals]):
    """Some values of the unknown `letter`. What an answer says outside its `bounds` is ignored."""

    form = "INEQUALITIES"
    noun = "interval"

    def __init__(self, letter: str, bounds: tuple[Number, Number] = (-INFINITY, INFINITY)) -> None:
        self.letter = letter
        self.own_word = tokens_of(letter)[0].word
        self.domain = between(Written(bounds[0]), Written(bounds[1]), True, True)
        self.number = OneNumber(may_be_infinite=True)

    @property
    def hint(self) -> str:
        x = self.letter
        return f"inequalities or intervals, such as {x} <= 1 or 4 < {x} < 9; or any, or none"

    def parse(self, tokens: Tokens) -> Intervals:
        is_never = tokens.says(("never", "impossible")) or self._is_quantified(tokens, ("no",))
        if is_never or says_nothing(tokens):
            return ()
        if tokens[:3].words in (["{", self.own_word, "|"], ["{", self.own_word, ":"]):
            tokens = tokens.unbracketed()[2:]
        tokens = _in_signs(tokens)
        pieces = tokens.pieces(_OR if self.own_word == "u" else (*_OR, "u"))
        if not pieces or tokens[-1].word in _OR:
            raise Unreadable
        return union(each for piece in pieces for each in self._listed(piece))

    def _is_quantified(self, tokens: Tokens, quantifiers: Iterable[str]) -> bool:
        """As `any real x` and `no value of x` are."""
        is_first = tokens.word(0) in quantifiers and tokens.word(0) != self.own_word
        return is_first and tokens.after(1, (*_AFTER_EVERY, self.own_word)) == len(tokens)

    def _listed(self, tokens: Tokens) -> Intervals:
        """A comma means `or` where `and` would leave nothing, and is in doubt elsewhere."""
        pieces = tokens.pieces((",",))
        if len(pieces) > 1 and any(number_at(each, 0) and len(each) < 3 for each in pieces):
            raise Doubtful("a comma in it could be a decimal point; write `or`")
        found = list(map(self._conjunction, pieces))
        if any(_common(*pair) for pair in combinations(found, 2)):
            raise Doubtful("a comma in it could mean `and` or `or`; write the word")
        return union(each for intervals in found for each in intervals)

    def _conjunction(self, tokens: Tokens) -> Intervals:
        found = _ALL
        for piece in tokens.cut(("and", "&")):
            found = _common(found, self._condition(piece))
        if not found:
            raise Doubtful(f"no number meets {quote(tokens.source)}; write `or`, or `none`")
        return found

    def _condition(self, tokens: Tokens) -> Intervals:
        if tokens[:2].words == [self.own_word, "∈"]:
            tokens = tokens[2:]
        if self._is_quantified(tokens, _EVERY):
            return _ALL
        if tokens.word(0) in _EVERY and tokens.word(1) == self.own_word:
            tokens = tokens[1:]
        code, numbers = self._encoded(tokens)
        if re.fullmatch(r"[\[(]n,n[\])]", code):
            return (between(numbers[0], numbers[1], code[0] == "[", code[-1] == "]"),)
        if code == "n":
            x, typed = self.letter, tokens.source
            remedy = f"write {quote(f'{x} = {typed}')} or an inequality"
            raise Doubtful(f"a bare number could be one value or a bound; {remedy}")
        if re.fullmatch("(x=)?n[↑↓]", code):
            return _compared(_ONWARD[code[-1]], numbers[0])
        if re.fullmatch(r"\{n(,n)*\}", code):
            return union(each for number in numbers for each in _compared("=", number))
        code = code[1:-1] if re.fullmatch(r"\(.*x.*\)", code) else code
        if re.fullmatch("x?[<≤>≥=≠]n", code):
            return _compared(code[-2], numbers[0])
        if re.fullmatch("n[<≤>≥=≠]x", code):
            return _compared(_TURNED[code[1]], numbers[0])
        if re.fullmatch("n[<≤]x[<≤]n", code):
            return (between(numbers[0], numbers[1], code[1] == "≤", code[3] == "≤"),)
        if re.fullmatch("n[>≥]x[>≥]n", code):
            return (between(numbers[1], numbers[0], code[3] == "≥", code[1] == "≥"),)
        raise Unreadable(f"{quote(tokens.source)} is no inequality or interval")

    def _encoded(self, tokens: Tokens) -> tuple[str, list[Written]]:
        """With `n` for each number and `x` for the unknown; and those numbers."""
        code, index = "", 0
        numbers = []
        while index < len(tokens):
            if number := number_at(tokens, index):
                numbers.append(number[0])
                code, index = f"{code}n", number[1]
            elif tokens[index].word == self.own_word:
                code, index = f"{code}x", index + 1
            elif tokens[index].word == "is" and code == "x":
                code, index = "x=", index + 1
            elif tokens[index].text in (*_TURNED, *_ONWARD, *"[](){},"):
                code, index = code + tokens[index].text, index + 1
            else:
                raise tokens[index:].meaningless()
        return code, numbers

    def of_data(self, data: Json) -> Intervals:
        found = []
        for entry in as_list(data):
            low, high, *flags = all_filled(as_record(entry, *_FIELDS), *_FIELDS)
            if not all(str(flag).lower() in ("true", "false") for flag in flags):
                raise Unreadable
            has_low, has_high = (str(flag).lower() == "true" for flag in flags)
            found.append(between(self.number.of(low), self.number.of(high), has_low, has_high))
        return union(found)

    def mentions(self, tokens: Tokens) -> bool:
        telling = (self.own_word, *_EVERY, "none", "never")
        return has_number(tokens) or any(word in telling for word in tokens.words)

    def compare(self, theirs: Intervals, right: Intervals) -> Judgement:
        """Each endpoint has an equal share, and earns half of it if it is wrongly in or out.

        A single value is not the end of a longer interval.
        """
        theirs = _common(theirs, (self.domain,))
        ends, true_ends = self._endpoints(theirs), self._endpoints(right)
        if not ends and not true_ends and bool(theirs) == bool(right):
            return RIGHT
        placed = [self._partner(true, ends) for true in true_ends]
        halves = sum(
            1 + (end.is_included == true.is_included)
            for end, true in zip(placed, true_ends, strict=True)
            if end
        )
        credit = Fraction(halves, 2 * max(len(ends), len(true_ends), 1))
        if credit == 1:
            return RIGHT
        if true_ends and all(placed) and len(ends) == len(true_ends):
            return Judgement(credit, "the endpoints are right, but not which of them are included")
        if _common(theirs, right) == theirs:
            return Judgement(credit, f"it leaves out values of {self.letter} that will do")
        return Judgement(credit, f"it has values of {self.letter} that will not do")

    def _endpoints(self, intervals: Intervals) -> list[_Endpoint]:
        """Those that the question does not give."""
        found = []
        for each in intervals:
            is_point = each.low.value == each.high.value
            if each.start != self.domain.start:
                found.append(_Endpoint(each.low, True, each.has_low, is_point))
            if each.end != self.domain.end:
                found.append(_Endpoint(each.high, False, each.has_high, is_point))
        return found

    def _partner(self, true: _Endpoint, ends: list[_Endpoint]) -> _Endpoint | None:
        alike = (e for e in ends if (e.is_low, e.is_point) == (true.is_low, true.is_point))
        return next((e for e in alike if self.number.compare(e.number, true.number).is_right), None)

    def write(self, value: Intervals) -> str:
        return " or ".join(each.in_symbols(self.letter) for each in value) or "none"

    def others(self, value: Intervals) -> Iterator[Intervals]:
        yield () if value else (self.domain,)
        for each in value[:1]:
            if each.low.size < INFINITY and each.low.value != each.high.value:
                yield union((each._replace(has_low=not each.has_low), *value[1:]))

    def input(self) -> Input:
        box = self.number.box()._replace(words=("-inf", "inf"))
        sign = Menu((Option("out", "excluded"), Option("in", "included")))
        slots = (
            Slot("from", "From", box),
            Slot("from-included", "Lower end", sign),
            Slot("to", "To", box),
            Slot("to-included", "Upper end", sign),
        )
        note = "Go in rising order. A single value is an interval from itself to itself."
        if (self.domain,) != _ALL:
            note += f" Stay within {self.domain.in_symbols(self.letter)}."
        return Growing(Fields(slots), self.noun, none="no value will do", note=note)

    def of_filling(self, filling: Filling) -> Intervals:
        found = []
        for row in as_list(filling):
            low, high, *signs = all_filled(row, *_FIELDS)
            if not all(sign in ("in", "out") for sign in signs):
                raise Unreadable
            ends = self.number.of_filling(low), self.number.of_filling(high)
            found.append(between(*ends, signs[0] == "in", signs[1] == "in"))
        if len(set(found)) < len(found):
            raise Unreadable("it has one interval twice")
        return union(found)

    def filling(self, value: Intervals) -> Filling:
        rows = []
        for each in value:
            ends = self.number.filling(each.low), self.number.filling(each.high)
            signs = ("in" if has else "out" for has in (each.has_low, each.has_high))
            rows.append(dict(zip(_FIELDS, (*ends, *signs), strict=True)))
        return rows


def _in_signs(tokens: Tokens) -> Tokens:
    """With a sign for each phrase such as `is at least`."""
    found: list[Token] = []
    index = 0
    while index < len(tokens):
        start = index + (tokens.word(index) == "is")
        for phrase, sign in _IN_WORDS.items():
            end = start + len(phrase.split())
            # In `x < 2 or more than 9`, the `or` joins two conditions.
            if tokens[start:end].says((phrase,)) and tokens.word(end) != "than":
                found.append(token(sign))
                index = end
                break
        else:
            found.append(tokens[index])
            index += 1
    return Tokens(found)
