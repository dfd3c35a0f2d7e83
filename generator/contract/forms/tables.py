"""Answers that give a value for each of several keys."""

from __future__ import annotations

import operator
from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from typing import TypeVar

from generator.contract.forms import credit
from generator.contract.forms.base import Form
from generator.reading.nodes import Node

K = TypeVar("K", bound=Hashable)
V = TypeVar("V", bound=Hashable)


class ByKey(Form[frozenset[tuple[K, V]]]):
    """A table. `entries` reads each key with its value, and `same_value` compares two values.

    `given` has the entries that the question itself shows. They earn nothing where they are right.
    """

    def __init__(
        self,
        entries: Callable[[Node], Iterable[tuple[K, V]]],
        same_value: Callable[[V, V], bool] = operator.eq,
        given: Iterable[tuple[K, V]] = (),
    ) -> None:
        self.entries = entries
        self.same_value = same_value
        self.given = frozenset(given)

    def read(self, node: Node) -> frozenset[tuple[K, V]]:
        return frozenset(self.entries(node))

    def same(self, theirs: frozenset[tuple[K, V]], right: frozenset[tuple[K, V]]) -> bool:
        keys = {key for key, _ in theirs}
        return keys == dict(right).keys() and not self.wrong_keys(theirs, right)

    def wrong_keys(self, theirs: frozenset[tuple[K, V]], right: frozenset[tuple[K, V]]) -> set[K]:
        """Those that do not belong, or have a wrong value, if only as one of several."""
        due = dict(right)
        return {
            key for key, value in theirs if key not in due or not self.same_value(value, due[key])
        }

    def credit(self, theirs: frozenset[tuple[K, V]], right: frozenset[tuple[K, V]]) -> Fraction:
        asked = {key for key, _ in right - self.given}
        wrong = self.wrong_keys(theirs, right)
        found = asked.intersection(key for key, _ in theirs) - wrong
        return credit.of_table(len(found), len(asked), spoilt=len(wrong - asked))
