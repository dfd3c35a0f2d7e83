"""Answers of several items: sequences, sets, and lists of lists."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from fractions import Fraction

from generator.contract.forms import credit
from generator.contract.forms.base import Form, T
from generator.contract.forms.nothing import read_or_none
from generator.contract.notation import Unreadable, as_text, without_numbering
from generator.reading.lists import split_outside_brackets, without_brackets
from generator.reading.nodes import Items, Node, Pairs, Scalar

# The `[[` of `[[A, B], [C]]`.
_OUTER_BRACKET = r"\[\s*[\[{]"
# The end of a line that goes on, since it stops at a comma or an arrow.
_WRAPPED_LINE_END = r"(?<=[,→>])\n"
# The ` → ` of `[A, B] → [C]`.
_BETWEEN_BRACKETS = r"(?<=[\]}])[\s,→>-]*(?=[\[{])"


class InOrder(Form[tuple[T, ...]]):
    """A sequence. `items` reads all the items of an answer, and `same_item` compares two.

    The question itself tells the first `given` items, such as the start, so they earn nothing.
    """

    def __init__(
        self,
        items: Callable[[Node], Iterable[T]],
        same_item: Callable[[T, T], bool] = operator.eq,
        given: int = 0,
    ) -> None:
        self.items = items
        self.same_item = same_item
        self.given = given

    def read(self, node: Node) -> tuple[T, ...]:
        return tuple(read_or_none(_steps_as_list(node), self.items) or ())

    def same(self, theirs: tuple[T, ...], right: tuple[T, ...]) -> bool:
        return self.first_wrong_step(theirs, right) is None

    def first_wrong_step(self, theirs: tuple[T, ...], right: tuple[T, ...]) -> int | None:
        for step, (their_item, right_item) in enumerate(zip(theirs, right, strict=False)):
            if not self.same_item(their_item, right_item):
                return step
        if len(theirs) != len(right):
            return min(len(theirs), len(right))
        return None

    def credit(self, theirs: tuple[T, ...], right: tuple[T, ...]) -> Fraction:
        right_start = self.first_wrong_step(theirs, right) or 0
        return credit.of_sequence(right_start, max(len(theirs), len(right)), self.given)


class ByPlace(InOrder[T]):
    """A row of values, none of which follows from those before it. Each earns its own share."""

    def credit(self, theirs: tuple[T, ...], right: tuple[T, ...]) -> Fraction:
        found = sum(map(self.same_item, theirs[self.given :], right[self.given :]))
        surplus = max(0, len(theirs) - len(right))
        return credit.of_table(found, len(right) - self.given, spoilt=surplus)


class AnyOrder(Form[frozenset[T]]):
    """A set. `items` reads all the items of an answer.

    `candidates` is how many items there are to choose from, the right ones included.
    """

    def __init__(self, items: Callable[[Node], Iterable[T]], candidates: int | None = None) -> None:
        self.items = items
        self.candidates = candidates

    def read(self, node: Node) -> frozenset[T]:
        return frozenset(read_or_none(node, self.items) or ())

    def credit(self, theirs: frozenset[T], right: frozenset[T]) -> Fraction:
        return credit.of_set(theirs, right, self.candidates)


def _count_up(keys: Iterable[str], prefix: str = "") -> bool:
    """Whether these are 1, 2, 3 and so on, each after the prefix."""
    return all(key == f"{prefix}{number}" for number, key in enumerate(keys, 1))


def _steps_as_list(node: Node) -> Node:
    """`step 1: A`, `step 2: B` as `[A, B]`. Any other answer stays as it is."""
    if isinstance(node, Pairs):
        keys = (key.text.lower().replace(" ", "") for key, _ in node.entries())
        if _count_up(keys, "step"):
            return Items(node.place, [value for _, value in node.entries()])
    return node


def groups(node: Node) -> list[Node]:
    """The lists in a list of lists."""
    if isinstance(node, Items):
        return node.items
    if isinstance(node, Scalar):
        return [Scalar(node.place, group) for group in _groups_in(node.text)]
    if _count_up(key.text for key, _ in node.entries()):
        return [value for _, value in node.entries()]
    return [node]


def _groups_in(text: str) -> list[str]:
    """What semicolons set apart, or else lines, or else brackets."""
    text = without_numbering(text.strip()).rstrip(".")
    if re.match(_OUTER_BRACKET, text):
        text = without_brackets(text)
    text = re.sub(_WRAPPED_LINE_END, " ", text)
    separators = ";|" if ";" in text else "\n|"
    found = split_outside_brackets(text, separators)
    if len(found) == 1:
        return split_outside_brackets(re.sub(_BETWEEN_BRACKETS, "\n", text), "\n")
    return found


def read_list(
    node: Node, read: Callable[[str], Sequence[T]], unknown: Callable[[str], T]
) -> list[T]:
    """All that `read` finds in an answer.

    An item of a YAML list that it cannot read is kept as `unknown`, and makes the answer wrong.
    """
    if not isinstance(node, Items):
        return list(read(as_text(node)))
    texts = [as_text(item) for item in node.items]
    readings = [_attempt(read, text) for text in texts]
    if not all(readings):
        # YAML splits `[1,1, 1,2]` inside its states, so the list may still read as one text.
        with suppress(Unreadable):
            return list(read(as_text(node)))
        is_prose = not any(readings) and any(" " in text for text in texts)
        if is_prose:
            raise Unreadable
    found: list[T] = []
    for text, reading in zip(texts, readings, strict=True):
        found += reading or [unknown(text)]
    return found


def read_names(node: Node, read: Callable[[str], Sequence[str]]) -> list[str]:
    """As `read_list`, where an unknown name stays as it was typed."""
    return read_list(node, read, unknown=str)


def _attempt(read: Callable[[str], Sequence[T]], text: str) -> Sequence[T]:
    """What `read` finds in a text, or nothing if that is unreadable."""
    try:
        return read(text)
    except Unreadable:
        return ()
