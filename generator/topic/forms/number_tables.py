"""Answers of several computed numbers: a vector, a table by name, and a table of such tables."""

from __future__ import annotations

import re
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Generic, TypeVar

from generator.core.rounding import Printer
from generator.core.words import count, quote
from generator.reading.nodes import Items, Node, Pairs, Scalar
from generator.topic.forms import credit
from generator.topic.forms.labels import Labels
from generator.topic.forms.rounded import Explained, Rounded
from generator.topic.forms.tables import ByKey
from generator.topic.forms.written import (
    Written,
    bare_numbers,
    one_number,
    plain_spelling,
    result_in,
    with_decimal_points,
)
from generator.topic.notation import Unreadable, as_text

K = TypeVar("K", bound=Hashable)
Entries = frozenset[tuple[K, Written]]

# The `|---|---|` under a table's heading.
_RULE = r"[-|:+= ]*(?:--|==)[-|:+= ]*"
# The `;` or the `, ` after a bracket in `a: {x: 1}, b: {x: 2}`.
_BETWEEN_ROWS = r";|(?<=[}\])>]), (?=[^\W\d]|\()"
# What is left of the punctuation round an entry.
_AFTER_AN_ENTRY = r"(?:[\s,;|}\]>]|\band)+$"


def lines_of(node: Node) -> list[str]:
    """An answer as lines of plain text, with one for each entry of a mapping."""
    text = as_text(node)
    if isinstance(node, Pairs):
        text = "\n".join(f"{key.text}: {as_text(value)}" for key, value in node.entries())
    lines = plain_spelling(text).split("\n")
    return [line.strip() for line in lines if line.strip() and not re.fullmatch(_RULE, line)]


def _value_in(section: str) -> Written:
    """The number after a label. Its working may go on over lines that start with a sign."""
    first, _, rest = re.sub(r"\n(?=[=≈])", " ", section.strip()).partition("\n")
    if re.search(r"[:=≈] *[-.\d]|^\S*[ \t|]*[-.\d]", rest):
        raise Unreadable(f"{quote(rest.splitlines()[0])} means nothing here")
    return one_number(re.sub(_AFTER_AN_ENTRY, "", first))


class _Row(Generic[K]):
    """Reads a number for each of some keys, by name or else in their order."""

    def __init__(self, labels: Labels[K], orders: Sequence[Sequence[K]], are_chances: bool) -> None:
        """`orders` has the keys that a bare list may stand for, the fullest first."""
        self.labels = labels
        self.orders = orders
        self.are_chances = are_chances

    def read(self, node: Node) -> list[tuple[K, Written]]:
        if isinstance(node, Pairs):
            keys = [self.labels.meaning(key.text) for key, _ in node.entries()]
            known = [key for key in keys if key is not None]
            if len(known) == len(keys):
                with suppress(Unreadable):
                    return list(
                        zip(known, _each(value for _, value in node.entries()), strict=True)
                    )
        lines = lines_of(node)
        fault = None
        try:
            if named := self._by_name(lines):
                return named
        except Unreadable as error:
            fault = error
        try:
            return self._in_order(node, lines)
        except Unreadable as error:
            raise fault or error from None

    def _by_name(self, lines: list[str]) -> list[tuple[K, Written]]:
        if len(lines) == 2 and (heading := self.labels.heading(lines[0])):
            numbers = bare_numbers(re.sub(r"^[|\s]*[^\W\d]\S*", "", lines[1]))
            if len(numbers) == len(heading):
                return list(zip(heading, numbers, strict=True))
        sections = self.labels.sections("\n".join(lines))
        return [(key, _value_in(section)) for key, section in sections]

    def _in_order(self, node: Node, lines: list[str]) -> list[tuple[K, Written]]:
        if by_rows := self._by_rows(lines):
            return by_rows
        lists = self._lists(node, "\n".join(lines))
        fitting = [
            list(zip(order, numbers, strict=True))
            for numbers in lists
            for order in self.orders
            if len(order) == len(numbers)
        ]
        if not fitting:
            found = count(len(lists[0]), "number")
            raise Unreadable(f"it has {found} without names, for {len(self.orders[0])} entries")
        likely = (each for each in fitting if all(0 <= number.value <= 1 for _, number in each))
        return next(likely, fitting[0]) if self.are_chances else fitting[0]

    def _by_rows(self, lines: list[str]) -> list[tuple[K, Written]]:
        """A copied table of two columns, whose names may look like numbers."""
        rows = [self.labels.leading(line) for line in lines]
        if rows and rows[0] is None and not re.search(r"(?<!\w)\d", lines[0]):
            del rows[0]
        found = [row for row in rows if row]
        keys = {key for key, _ in found}
        if len(found) == len(rows) and any(keys == set(order) for order in self.orders):
            with suppress(Unreadable):
                return [(key, _value_in(rest.lstrip("| "))) for key, rest in found]
        return []

    @staticmethod
    def _lists(node: Node, text: str) -> list[list[Written]]:
        """The ways to take a list of numbers. Its commas may be decimal ones."""
        found = []
        if isinstance(node, Items):
            with suppress(Unreadable):
                found.append(_each(node.items))
        try:
            result = result_in(text)
            found.append(bare_numbers(result))
            found.append(bare_numbers(with_decimal_points(result)))
        except Unreadable:
            if not found:
                raise
        return found


def _each(nodes: Iterable[Node]) -> list[Written]:
    return [one_number(as_text(node)) for node in nodes]


def _labels(names: Iterable[str], spellings: Mapping[str, str] | None) -> Labels[str]:
    own = {name: name for name in names}
    others = [(other, name) for other, name in (spellings or {}).items() if name in own]
    return Labels([*own.items(), *others])


def _entry_fault(name: str, reason: str) -> str:
    return f"your number for {name} is wrong" + (f": {reason}" if reason else "")


class Vector(Explained[tuple[Written | None, ...]]):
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
        self.row = _Row(_labels(names, spellings), orders, printer.chances)

    def read(self, node: Node) -> tuple[Written | None, ...]:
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

    def same(self, theirs: tuple[Written | None, ...], right: tuple[Written | None, ...]) -> bool:
        return not self.wrong_places(theirs, right)

    def credit(
        self, theirs: tuple[Written | None, ...], right: tuple[Written | None, ...]
    ) -> Fraction:
        found = len(right) - len(self.wrong_places(theirs, right))
        return credit.of_table(found, len(right), spoilt=0)

    def fault(self, theirs: tuple[Written | None, ...], right: tuple[Written | None, ...]) -> str:
        wrong = self.wrong_places(theirs, right)
        given = [number for number in theirs if number]
        if self.adds_up and len(given) == len(theirs) and not may_add_up(given):
            return "your chances do not add up to 1"
        for place in wrong:
            mine, due = theirs[place], right[place]
            if mine and due:
                return _entry_fault(self.names[place], self.number.fault(mine, due))
        return f"there is no number for {self.names[wrong[0]]}" if wrong else ""


def may_add_up(chances: Sequence[Written]) -> bool:
    """Whether they are near enough to 1 in all for rounding to be the cause."""
    slack = sum(min(chance.last_place, Fraction(1, 100)) for chance in chances)
    return 1 - slack <= sum(chance.value for chance in chances) <= 1 + slack


class _Table(Explained[Entries[K]]):
    """Numbers under `keys`. Those that are `optional` may be left out, and earn nothing."""

    def __init__(self, printer: Printer, keys: Mapping[K, str], optional: Collection[K]) -> None:
        """`keys` has each with what a message calls it."""
        self.keys = keys
        self.optional = frozenset(optional) if len(optional) < len(keys) else frozenset()
        self.number = Rounded(printer)
        self.orders = [list(keys), [key for key in keys if key not in self.optional]]

    def wrong_keys(self, theirs: Entries[K], right: Entries[K]) -> list[K]:
        """Those whose numbers are wrong, missing or do not belong, in their order."""
        wrong = ByKey[K, Written](lambda node: (), self.number.same).wrong_keys(theirs, right)
        wrong |= dict(right).keys() - dict(theirs).keys() - self.optional
        return [key for key in self.keys if key in wrong]

    def same(self, theirs: Entries[K], right: Entries[K]) -> bool:
        return not self.wrong_keys(theirs, right)

    def credit(self, theirs: Entries[K], right: Entries[K]) -> Fraction:
        asked = dict(right).keys() - self.optional
        wrong = set(self.wrong_keys(theirs, right))
        return credit.of_table(len(asked - wrong), len(asked), spoilt=len(wrong - asked))

    def fault(self, theirs: Entries[K], right: Entries[K]) -> str:
        due = dict(right)
        for key in self.wrong_keys(theirs, right):
            mine = sorted(number for other, number in theirs if other == key)
            if not mine:
                return f"there is no number for {self.keys[key]}"
            if key not in due:
                return f"{self.keys[key]} does not belong"
            if len(mine) > 1:
                return f"you give more than one number for {self.keys[key]}"
            return _entry_fault(self.keys[key], self.number.fault(mine[0], due[key]))
        return ""


class NumberTable(_Table[str]):
    """A number for each of `names`: by name, or as a list or a grid in their order."""

    def __init__(
        self,
        printer: Printer,
        names: Sequence[str],
        spellings: Mapping[str, str] | None = None,
        optional: Collection[str] = (),
    ) -> None:
        super().__init__(printer, {name: name for name in names}, optional)
        self.row = _Row(_labels(names, spellings), self.orders, printer.chances)

    def read(self, node: Node) -> Entries[str]:
        return frozenset(self.row.read(node))


class NestedTable(_Table[tuple[str, str]]):
    """For each outer name, a number for each of its inner ones, as Q has for states and actions."""

    def __init__(
        self,
        printer: Printer,
        names: Mapping[str, Sequence[str]],
        spellings: Mapping[str, str] | None = None,
        optional: Collection[tuple[str, str]] = (),
    ) -> None:
        pairs = [(outer, inner) for outer, inners in names.items() for inner in inners]
        super().__init__(printer, {pair: f"({', '.join(pair)})" for pair in pairs}, optional)
        self.names = names
        self.outer = _labels(names, spellings)
        self.inner = _labels((inner for _, inner in pairs), spellings)
        self.are_chances = printer.chances

    def read(self, node: Node) -> Entries[tuple[str, str]]:
        return frozenset(self._by_outer_name(node) or self._by_pairs(node))

    def _by_outer_name(self, node: Node) -> list[tuple[tuple[str, str], Written]]:
        """`cool: {slow: 1, fast: 2}`, or a table with a row for each outer name."""
        rows, heading = self._rows(node)
        found = []
        try:
            for outer, rest in rows:
                order = [inner for inner in heading if inner in self.names[outer]]
                row = _Row(self.inner, [order or self.names[outer]], self.are_chances)
                found += [((outer, inner), number) for inner, number in row.read(rest)]
        except Unreadable:
            return []
        return found if all(pair in self.keys for pair, _ in found) else []

    def _rows(self, node: Node) -> tuple[list[tuple[str, Node]], list[str]]:
        """Each outer name with what follows it, and the inner names above the columns, if any."""
        if isinstance(node, Pairs):
            keyed = [(self.outer.meaning(key.text), value) for key, value in node.entries()]
            rows = [(outer, value) for outer, value in keyed if outer is not None]
            return rows if len(rows) == len(keyed) else [], []
        lines = [
            piece
            for line in lines_of(node)
            for piece in re.split(_BETWEEN_ROWS, line)
            if piece.strip()
        ]
        heading = self.inner.heading(lines[0]) if lines else []
        led = [self.outer.leading(line) for line in lines[bool(heading) :]]
        rows = [
            (outer, Scalar(node.place, re.sub(r"(?<!\S)[-—](?!\S)", "", rest)))
            for outer, rest in filter(None, led)
        ]
        return rows if len(rows) == len(led) else [], heading

    def _by_pairs(self, node: Node) -> list[tuple[tuple[str, str], Written]]:
        """`Q(cool, slow) = 1`, or all the numbers in order."""
        labels = Labels(
            (f"{outer_spelling},{inner_spelling}", (outer, inner))
            for outer_spelling, outer in self.outer.exact.items()
            for inner_spelling, inner in self.inner.exact.items()
            if (outer, inner) in self.keys
        )
        return _Row(labels, self.orders, self.are_chances).read(node)
