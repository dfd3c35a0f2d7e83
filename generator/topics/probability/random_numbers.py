"""The sheet's random numbers: reading them, stating their rule, and drawing a variant's."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from generator.contract.case import VaryingSetting
from generator.contract.instance import Instance
from generator.core.errors import mistake
from generator.core.numbers import Exact, decimal
from generator.core.rounding import given_together
from generator.core.words import mentions_in_order, quote
from generator.document.elements import Display
from generator.document.formula import Array, Words
from generator.document.prose import Prose, Text, sentence
from generator.reading.chances import CHANCE, parse_chance
from generator.reading.fields import Field, choice, list_of, scalar
from generator.reading.nodes import Node

if TYPE_CHECKING:
    from generator.core.dice import Dice

MOST_NUMBERS = 10_000
LESS_THAN, AT_MOST = "less-than", "at-most"
_FEWEST_QUOTED = 2
_MOST_SET_APART, _MOST_IN_A_ROW = 100, 10
_ROW_LENGTH = 70  # characters


def _number(node: Node) -> Exact:
    text = scalar(node, "a random number").text
    number = parse_chance(text)
    if number is None or not 0 <= number < 1:
        fault = f"a random number is at least 0 and less than 1, and this is {quote(text)}"
        raise mistake(node.place, f"{fault}; write it like 0.42")
    return number


RANDOM = list_of(Field(_number, CHANCE.schema, CHANCE.split), most=MOST_NUMBERS)
_BOUNDARY = choice(LESS_THAN, AT_MOST, also={"less": LESS_THAN, "less-or-equal": AT_MOST})
_SIGNS = {"<": LESS_THAN, "<=": AT_MOST, "≤": AT_MOST}


def _boundary(node: Node) -> str:
    return _SIGNS.get(scalar(node, "one word").text) or _BOUNDARY.read(node)


BOUNDARY = Field(_boundary, _BOUNDARY.schema, _BOUNDARY.split)


def numbers_in_words(numbers: Sequence[Exact]) -> str:
    printed = given_together(numbers)
    return ", ".join(printed[number] for number in numbers)


def numbers_set_apart(lead: str, numbers: Sequence[Exact]) -> Text:
    """In rows under their `lead`, to be ticked off. Very many run on, since rows keep together."""
    if len(numbers) > _MOST_SET_APART:
        return f"{lead} {numbers_in_words(numbers)}."
    printed = given_together(numbers)
    cells = [Words(printed[number]) for number in numbers]
    width = max(1, min(_MOST_IN_A_ROW, _ROW_LENGTH // (max(map(len, printed.values())) + 2)))
    rows = tuple(tuple(cells[start : start + width]) for start in range(0, len(cells), width))
    return sentence(lead, Prose("", (Display(Array(rows, "matrix")),)))


def picking_rule(takes_end: bool, things: str, order: str) -> str:
    """`things` is what a number picks, such as "value", and `order` says how those are listed."""
    relation = "at least" if takes_end else "greater than"
    picks = f"A random number picks the first {things} whose running sum of chances"
    return f"{picks} is {relation} that number, {order}."


class RandomNumbers(VaryingSetting):
    """As many numbers, in hundredths or as fine as the sheet's.

    None is a multiple of 0.05, so few fall on a boundary. An ask's `Difficulty.is_clear` rules
    out those that still do.
    """

    name = "random"

    def __init__(self, numbers: tuple[Exact, ...]) -> None:
        self.numbers = numbers

    def identity(self) -> Hashable:
        return self.numbers

    def in_words(self) -> str:
        return numbers_in_words(self.numbers)

    def vary(self, dice: Dice, problem: Instance) -> Any:
        are_hundredths = all(100 % number.denominator == 0 for number in self.numbers)
        parts = 100 if are_hundredths else 1000
        shares = [share for share in range(parts) if share % 5]
        return [decimal(Fraction(dice.pick(shares), parts)) for _ in self.numbers]

    def is_quoted_in(self, text: str) -> bool:
        first = [decimal(number) for number in self.numbers[:_FEWEST_QUOTED]]
        return len(first) == _FEWEST_QUOTED and mentions_in_order(text, first)
