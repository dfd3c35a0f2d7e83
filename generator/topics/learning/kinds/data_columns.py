"""The values of one column: which are numbers, which are missing, and which are slips."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction

from generator.core.numbers import Exact, parse_number, simplest
from generator.core.words import quote
from generator.reading.names import bare
from generator.topics.learning.kinds import data_likeness as likeness

Fault = tuple[str, str]  # a value as typed, and the message for where it first is

_LONGEST_VALUE = 60
# Among more different values, two that are one letter apart are no surprise.
_MOST_VALUES_FOR_SLIPS = 40
_FEWEST_MEASUREMENTS = 8  # different whole numbers
_STANDS_FOR_NOTHING = re.compile(r"\?|NA|(?i:n/a|nan|null)|#(?:N/A|[A-Z/0]+[!?])")
_PLAIN_DECIMAL = re.compile(r"(-?[0-9]{1,15})\.([0-9]{1,20})")
_WITH_COMMA = re.compile(r"[-+−]?[0-9]+,[0-9]+(?:[eE][-+]?[0-9]+)?")
_LIKE_THOUSANDS = re.compile(r"[-+−]?[1-9][0-9]{0,2}[.,][0-9]{3}")


def number_in(text: str) -> Exact | None:
    """A file may have a hundred thousand decimals, so the usual form is read directly."""
    if plain := _PLAIN_DECIMAL.fullmatch(text):
        return simplest(Fraction(int(plain[1] + plain[2]), 10 ** len(plain[2])))
    number = parse_number(text)
    return None if isinstance(number, float) else number


class DataColumn:
    """The cells of the table and of `test` under one name.

    If all are numbers, `spelling` has one text for those that are equal, such as `1` and `1.0`.
    """

    def __init__(self, name: str, cells: Sequence[str]) -> None:
        self.name = name
        self.cells = cells
        self.counts = Counter(cells)
        self.numbers = {text: number_in(text) for text in self.counts}
        words = [text for text, number in self.numbers.items() if number is None]
        self.with_commas = [text for text in words if _WITH_COMMA.fullmatch(text)]
        if 2 * (len(words) - len(self.with_commas)) > len(self.counts):
            self.with_commas = []
        self.spelling = {text: text for text in self.counts}
        for text in self.with_commas:
            self.spelling[text] = text.replace(",", ".")
            self.numbers[text] = number_in(self.spelling[text])
        self.words = [text for text in words if self.numbers[text] is None]
        self._by_number: dict[tuple[int, int], str] = {}
        if not self.words:
            for text, number in self.numbers.items():
                ratio = (number or 0).as_integer_ratio()
                self.spelling[text] = self._by_number.setdefault(ratio, self.spelling[text])

    @property
    def shows_decimal_commas(self) -> bool:
        return not all(map(_LIKE_THOUSANDS.fullmatch, self.with_commas))

    @property
    def holds_measurements(self) -> bool:
        """Whether a word in it is a slip. Among 1, 2 and 3, `more` is one more name."""
        numbers = [number for number in self.numbers.values() if number is not None]
        is_varied = len(numbers) >= _FEWEST_MEASUREMENTS or Fraction in map(type, numbers)
        cells_with_words = sum(self.counts[text] for text in self.words)
        return is_varied and 3 * cells_with_words <= len(numbers)

    def spelt(self, text: str) -> str:
        """A value from another key, as the column has it."""
        number = number_in(text)
        if text in self.spelling or number is None:
            return self.spelling.get(text, text)
        return self._by_number.get(number.as_integer_ratio(), text)

    def twin_of(self, text: str) -> str | None:
        """The value that one from another key was surely meant to be."""
        return likeness.meant_by(text, self.counts) if self.words else None

    def gaps(self) -> Iterator[Fault]:
        for text in self.words:
            if not text:
                fault = f"this row has no value for {quote(self.name)}"
                yield text, f"{fault}; fill it in, or remove the row"
            elif _STANDS_FOR_NOTHING.fullmatch(text):
                fault = f"{quote(text)} looks like a missing value of {quote(self.name)}"
                yield (
                    text,
                    f"{fault}; fill it in, remove the row, or write a word such as `unknown`",
                )
            elif len(text) > _LONGEST_VALUE:
                fault = f"{quote(text)} is past the limit of {_LONGEST_VALUE} characters"
                yield text, f"{fault}; shorten it, or leave its column out of `attributes`"

    def unclear_numbers(self, has_decimal_commas: bool) -> Iterator[Fault]:
        """`1,250` is clear only beside a number such as `1,5`, and then `1.250` is not."""
        sign, other_sign = (".", ",") if has_decimal_commas else (",", ".")
        for text in self.counts if has_decimal_commas else self.with_commas:
            if sign in text and _LIKE_THOUSANDS.fullmatch(text):
                whole, decimal = text.replace(sign, ""), text.replace(sign, other_sign)
                fault = f"{quote(text)} could have decimals or thousands"
                yield text, f"{fault}; write {quote(decimal)} or {quote(whole)}"

    def slips(self) -> Iterator[Fault]:
        """The rarer of two spellings is the one that is reported."""
        words = sorted(self.words, key=lambda text: -self.counts[text])
        usual: Collection[str] = ()
        if len(words) <= _MOST_VALUES_FOR_SLIPS:
            usual = [text for text in words if self.counts[text] > 1]
        commonest_first = [text for text, _ in self.counts.most_common()] if words else []
        twins = likeness.other_truth_words(commonest_first)
        by_letters: dict[str, str] = {}
        for text in words:
            alike = [by_letters.setdefault(bare(likeness.outline(text)), text)]
            alike += usual if self.counts[text] == 1 else ()
            for other in alike:
                if other != text and likeness.are_alike(text, other):
                    twins.setdefault(text, other)
        for text, twin in twins.items():
            fault = f"{quote(text)} and {quote(twin)} look like one value of {quote(self.name)}"
            yield text, f"{fault}; spell them alike, or if they are two, rename one"

    def slips_after(self, rows: int) -> Iterator[Fault]:
        """Those of the test rows, which follow the table's `rows`."""
        known = dict.fromkeys(self.cells[:rows])
        if not self.words or len(known) > _MOST_VALUES_FOR_SLIPS:
            return
        for text in dict.fromkeys(self.cells[rows:]):
            if twin := likeness.meant_by(text, known):
                fault = f"no row of the table has {quote(text)} for {quote(self.name)}"
                yield text, f"{fault}; did you mean {quote(twin)}?"
