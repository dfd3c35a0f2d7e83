"""Reading a number for each of some keys: by name, under a legend, or in their order.

A *legend* names the keys apart from their numbers, as in `(b, a) = (2, 1)` or a table's heading.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Generic

from generator.contract.forms.labels import K, Labels
from generator.contract.forms.written import (
    Written,
    bare_numbers,
    one_number,
    plain_spelling,
    result_in,
    scaled_numbers,
    with_decimal_points,
)
from generator.contract.notation import Unreadable, as_text
from generator.core.words import count, quote
from generator.reading.nodes import Items, Node, Pairs

# The `|---|---|` under a table's heading.
_RULE = r"[-|:+= ]*(?:--|==)[-|:+= ]*"
# What is left of the punctuation round an entry.
_AFTER_AN_ENTRY = r"(?:[\s,;|{}\]>]|\band)+$"
# A number that is no part of a name.
_NUMBER = r"(?<![\w{^])\d"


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


class Row(Generic[K]):
    """A name in an answer decides which key a number is for, or makes the answer unreadable."""

    def __init__(self, labels: Labels[K], orders: Sequence[Sequence[K]], are_chances: bool) -> None:
        """`orders` has the keys that a bare list may stand for, the fullest first."""
        self.labels = labels
        self.orders = orders
        self.are_chances = are_chances

    def under_legend_of(self, text: str) -> Row[K]:
        """For each of several rows, if their text names the keys in just one place."""
        self.labels.refuse_unknown_legend(text)
        mentions = self.labels.mentions(text)
        if not mentions or re.search(_NUMBER, text[mentions[0].end : mentions[-1].start]):
            return self
        legend = list(dict.fromkeys(mention.key for mention in mentions))
        longer = [
            order
            for order in self.orders
            if len(order) > len(legend) and (len(legend) == 1 or _starts_with(order, legend))
        ]
        return Row(self.labels, [*longer, legend], self.are_chances)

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
        text = "\n".join(lines)
        fault = None
        try:
            if named := self._by_name(lines):
                return named
        except Unreadable as error:
            fault = error
        try:
            return self._by_rows(lines) or self._by_legend(text) or self._in_order(node, text)
        except Unreadable as error:
            self.labels.refuse_unknown_entry(text)
            raise fault or error from None

    def _by_name(self, lines: list[str]) -> list[tuple[K, Written]]:
        if len(lines) == 2 and (heading := self.labels.heading(lines[0])):
            numbers = bare_numbers(re.sub(r"^[|\s]*[^\W\d]\S*", "", lines[1]))
            if len(numbers) == len(heading):
                return list(zip(heading, numbers, strict=True))
        sections = self.labels.sections("\n".join(lines))
        return [(key, _value_in(section)) for key, section in sections]

    def _by_rows(self, lines: list[str]) -> list[tuple[K, Written]]:
        """A copied table of two columns, whose names may look like numbers."""
        rows = [self.labels.leading(line) for line in lines]
        if rows and rows[0] is None and not re.search(_NUMBER, lines[0]):
            del rows[0]
        found = [row for row in rows if row]
        keys = {key for key, _ in found}
        if len(found) == len(rows) and any(keys == set(order) for order in self.orders):
            with suppress(Unreadable):
                return [(key, _value_in(rest.lstrip("| "))) for key, rest in found]
        return []

    def _by_legend(self, text: str) -> list[tuple[K, Written]]:
        """As many names as numbers, wherever they stand: `<2, 1> for b and a`, or `2 b, 1 a`."""
        keys = [mention.key for mention in self.labels.mentions(text)]
        if not keys or len(set(keys)) < len(keys):
            return []
        with suppress(Unreadable):
            result_in(text)  # refuses several entries, each with its own sign
            if len(keys) == 1:
                self.labels.refuse_unknown_subject(text)
            for numbers in self._lists(self.labels.without_mentions(text)):
                if len(numbers) == len(keys):
                    return list(zip(keys, numbers, strict=True))
        return []

    def _in_order(self, node: Node, text: str) -> list[tuple[K, Written]]:
        self.labels.refuse_unknown_legend(text)
        lists = []
        if isinstance(node, Items) and not re.search(r"[:=≈]|[^\W\d]{2}|\([^\W\d]", text):
            with suppress(Unreadable):
                lists.append(_each(node.items))
        try:
            lists += self._lists(text)
        except Unreadable:
            if not lists:
                raise
        fitting = [
            (order, numbers)
            for numbers in lists
            for order in self.orders
            if len(order) == len(numbers)
        ]
        if not fitting:
            found = count(len(lists[0]), "number")
            raise Unreadable(f"it has {found} without names, for {len(self.orders[0])} entries")
        if self.are_chances:
            likely = [(order, numbers) for order, numbers in fitting if _may_be_chances(numbers)]
            fitting = likely or fitting
        order, numbers = fitting[0]
        self._refuse_other_names(text, order)
        return list(zip(order, numbers, strict=True))

    def _refuse_other_names(self, text: str, order: Sequence[K]) -> None:
        """A lone abbreviation may be the name of the whole list, as in `P(R) = <0.8, 0.2>`."""
        mentions = self.labels.mentions(text)
        keys = list(dict.fromkeys(mention.key for mention in mentions))
        if len(order) == 1 < len(self.orders[0]):
            self.labels.refuse_unknown_subject(text)
        elif len(keys) == 1 and not any(mention.is_whole for mention in mentions):
            return
        if not _starts_with(order, keys):
            name = text[mentions[0].start : mentions[0].end]
            raise Unreadable(f"it is not clear which number is for {quote(name)}")

    def _lists(self, text: str) -> list[list[Written]]:
        """The ways to take a list of numbers. Its commas may be decimal ones."""
        result = result_in(text)
        if self.are_chances and (scaled := scaled_numbers(result)):
            return [scaled]
        found = [bare_numbers(result)]
        with suppress(Unreadable):
            found.append(bare_numbers(with_decimal_points(result)))
        return found


def _may_be_chances(numbers: Iterable[Written]) -> bool:
    return all(0 <= number.value <= 1 for number in numbers)


def _starts_with(order: Sequence[K], keys: list[K]) -> bool:
    return list(order[: len(keys)]) == keys


def _each(nodes: Iterable[Node]) -> list[Written]:
    return [one_number(as_text(node)) for node in nodes]
