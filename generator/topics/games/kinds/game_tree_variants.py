"""New leaves for a game tree, and spotting words in a question that give away the old ones."""

from __future__ import annotations

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from generator.core.dice import Dice
from generator.core.numbers import Exact, Number, decimal
from generator.topics.games.kinds.game_tree_reading import GivenNode

# "3", "−0.5" or "1/2".
_NUMBER = r"−?\d+(?:[./]\d+)?"
# "the leaf with value 3", "leaves worth 5". Its group is the number.
_LEAF_WITH_VALUE = (
    r"(?i)\blea(?:f|ves)\b[^.]{0,20}?"
    rf"\b(?:values?d?|worth|utility|labell?ed) (?:of )?({_NUMBER})"
)
# So many leaves in a row are no accident. A tree that has fewer needs at least two.
_TELLING_RUN = 3


def with_new_leaves(root: GivenNode, dice: Dice) -> Any:
    """The same shape, names, chances and unknown as data, with new leaves in the old range."""
    finite = [value for value in root.leaf_numbers() if isinstance(value, Exact)] or [0]
    unit = Fraction(1, max(value.denominator for value in finite))
    lowest, highest = min(finite), max(finite)
    least, most = int(lowest / unit), int(highest / unit)

    def typed(number: Number) -> str:
        text = decimal(number) if root.decimals else str(number)
        return text.replace("−", "-")

    def new_value(old: Number | None) -> Number:
        if isinstance(old, float):
            return old
        # An end of the range need not be a multiple of the unit.
        return max(lowest, min(unit * dice.between(least, most), highest))

    def as_data(node: GivenNode) -> Any:
        keys: dict[str, Any] = {}
        if node.name:
            keys["name"] = node.name
        if node.p is not None:
            keys["p"] = typed(node.p)
        if node.children:
            children = [as_data(child) for child in node.children]
            return {**keys, "children": children} if keys else children
        if isinstance(node.value, tuple):
            return {**keys, "value": [typed(new_value(utility)) for utility in node.value]}
        value = node.value if node.has_letter else typed(new_value(node.value))
        return {**keys, "value": value} if keys else value

    return as_data(root)


def quotes_leaves(text: str, leaves: Sequence[str]) -> bool:
    """Whether a text has several leaves in their order, or picks one out by its value."""
    text = text.replace("-", "−")
    length = _TELLING_RUN if len(leaves) >= _TELLING_RUN else 2
    if _runs(re.findall(_NUMBER, text), length) & _runs(leaves, length):
        return True
    return any(number in leaves for number in re.findall(_LEAF_WITH_VALUE, text))


def _runs(items: Sequence[str], length: int) -> set[tuple[str, ...]]:
    """Every stretch of so many items."""
    return {tuple(items[i : i + length]) for i in range(len(items) - length + 1)}
