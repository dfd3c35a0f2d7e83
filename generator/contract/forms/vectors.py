"""An answer that is a vector of computed numbers, such as a distribution."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction

from generator.contract.forms import credit
from generator.contract.forms.named_numbers import NamedNumbers, entry_fault, labels_for
from generator.contract.forms.number_rows import Row
from generator.contract.forms.rounded import Rounded
from generator.contract.forms.written import Written
from generator.contract.notation import Unreadable
from generator.core.rounding import Printer
from generator.reading.nodes import Node

Components = tuple[Written | None, ...]


class Vector(NamedNumbers[Components]):
    """A number for each of `names`, in that order. One that is left out is None.

    If it `adds_up` to 1, either of two will do for both.
    """

    def __init__(
        self,
        printer: Printer,
        names: Sequence[str],
        spellings: Mapping[str, str] | None = None,
        adds_up: bool = True,
    ) -> None:
        self.names = names
        self.adds_up = adds_up
        self.one_will_do = adds_up and len(names) == 2
        self.number = Rounded(printer, adds_up)
        orders = [names, names[:1]] if self.one_will_do else [names]
        self.row = Row(labels_for(names, spellings), orders, printer.chances)

    def read(self, node: Node) -> Components:
        found: dict[str, Written] = {}
        for name, number in self.row.read(node):
            if found.setdefault(name, number) != number:
                raise Unreadable(f"it gives two numbers for {name}")
        return tuple(found.get(name) for name in self.names)

    def wrong_places(
        self, theirs: Sequence[Written | None], right: Sequence[Written | None]
    ) -> list[int]:
        """The positions of the numbers that are wrong or missing."""
        number = self.number
        if self.one_will_do and None in theirs:
            number = Rounded(number.printer)
        wrong = [
            place
            for place, (mine, due) in enumerate(zip(theirs, right, strict=True))
            if not (mine and due and number.same(mine, due))
        ]
        is_implied = self.one_will_do and len(wrong) == 1 and theirs[wrong[0]] is None
        return [] if is_implied else wrong

    def same(self, theirs: Components, right: Components) -> bool:
        return not self.wrong_places(theirs, right)

    def is_close(self, theirs: Components, right: Components) -> bool:
        pairs = ((theirs[place], right[place]) for place in self.wrong_places(theirs, right))
        return all(
            self.number.is_close(mine, due) if mine and due else self.one_will_do
            for mine, due in pairs
        )

    def credit(self, theirs: Components, right: Components) -> Fraction:
        found = len(right) - len(self.wrong_places(theirs, right))
        return credit.of_table(found, len(right), spoilt=0)

    def fault(self, theirs: Components, right: Components) -> str:
        wrong = self.wrong_places(theirs, right)
        given = [number for number in theirs if number]
        if self.adds_up and len(given) == len(theirs) and not may_add_up(given):
            return "your chances do not add up to 1"
        for place in wrong:
            mine, due = theirs[place], right[place]
            if mine and due:
                return entry_fault(self.names[place], self.number.fault(mine, due))
        return f"there is no number for {self.names[wrong[0]]}" if wrong else ""


def may_add_up(chances: Sequence[Written]) -> bool:
    """Whether they are near enough to 1 in all for rounding to be the cause."""
    slack = sum(min(chance.last_place, Fraction(1, 100)) for chance in chances)
    return 1 - slack <= sum(chance.value for chance in chances) <= 1 + slack
