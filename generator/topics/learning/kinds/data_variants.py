"""Another table with the same header, ids and classes, and about the same pattern."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from math import gcd, lcm
from typing import Any

from generator.core.dice import Dice
from generator.core.numbers import Exact, as_typed, parse_number
from generator.topics.learning.dataset import Dataset

Column = list[str]

_MOST_SWAPS = 2
_ATTEMPTS, _MOST_KEPT_DISTINCT = 24, 40
_MOST_NUMBERED_CLASSES = 3
_LEAST_REACH, _SHARE_OF_RANGE = 2, Fraction(1, 6)
_ROUND_STEP = 10


def varied(
    header: Sequence[str], original: Sequence[Sequence[str]], data: Dataset, dice: Dice
) -> dict[str, Any]:
    """As far as it can be helped, no row comes to repeat another, or the query."""
    attributes = [header.index(name) for name in data.attributes]
    target = header.index(data.target) if data.target else None

    def distinct(rows: Sequence[Sequence[str]]) -> int:
        examples = {tuple(row[position] for position in attributes) for row in rows}
        return len(examples | {data.query.values} if data.query else examples)

    wanted = distinct(original)
    for attempt in range(_ATTEMPTS):
        # In a table that has every combination, as XOR has, each swap makes a repeat.
        swaps = dice.between(1, _MOST_SWAPS) if attempt < _ATTEMPTS // 2 else 0
        rows = _varied_rows(original, attributes, target, swaps, dice)
        if len(rows) > _MOST_KEPT_DISTINCT or distinct(rows) >= wanted:
            break
    return {"table": [list(header), *rows]}


def _varied_rows(
    rows: Sequence[Sequence[str]],
    attributes: Sequence[int],
    target: int | None,
    swaps: int,
    dice: Dice,
) -> list[list[str]]:
    """`attributes` and `target` are positions in a row. The rows keep their order."""
    columns = [list(column) for column in zip(*rows, strict=True)]
    named = []
    for position in attributes:
        if numbers := _measurements(columns[position]):
            columns[position] = _nudged(numbers, dice)
        else:
            columns[position] = _renamed(columns[position], dice)
            named.append(columns[position])
    if target is not None:
        columns[target] = _varied_last(columns[target], dice)
    labels = None if target is None else columns[target]
    for _ in range(swaps if named else 0):
        _swap_two(dice.pick(named), labels, dice)
    return [list(row) for row in zip(*columns, strict=True)]


def _measurements(column: Column) -> list[Exact]:
    """Empty if it has names, or a few numbers that serve as names, as 0 and 1 do."""
    distinct = set(column)
    if 2 * len(distinct) <= len(column) or distinct <= {"0", "1"}:
        return []
    numbers = [each for each in map(parse_number, column) if isinstance(each, int | Fraction)]
    return numbers if len(numbers) == len(column) else []


def _nudged(numbers: Sequence[Exact], dice: Dice) -> Column:
    """Each moves a little, by steps as round as the numbers are. A column keeps its sign."""
    scale = lcm(*(number.denominator for number in numbers))
    step = Fraction(gcd(_ROUND_STEP, *(int(number * scale) for number in numbers)), scale)
    least, most = min(numbers), max(numbers)
    reach = max(_LEAST_REACH, int((most - least) / step * _SHARE_OF_RANGE))
    moved = (number + step * dice.between(-reach, reach) for number in numbers)
    return [as_typed(abs(number) if least >= 0 else number) for number in moved]


def _renamed(column: Column, dice: Dice) -> Column:
    """The values change places, so the query means another example."""
    values = list(dict.fromkeys(column))
    others = dict(zip(values, dice.shuffled(values), strict=True))
    return [others[value] for value in column]


def _swap_two(column: Column, labels: Column | None, dice: Dice) -> None:
    """Two unlike values in rows of unlike classes, so that the counts change."""
    one = dice.between(0, len(column) - 1)
    unlike = [
        row
        for row, value in enumerate(column)
        if value != column[one] and (not labels or labels[row] != labels[one])
    ]
    other = dice.pick(unlike or [one])
    column[one], column[other] = column[other], column[one]


def _varied_last(labels: Column, dice: Dice) -> Column:
    """One row may change its class, but no class is left with fewer than two.

    To k-means, the last column is one more attribute.
    """
    classes = list(dict.fromkeys(labels))
    if len(classes) > _MOST_NUMBERED_CLASSES and (numbers := _measurements(labels)):
        return _nudged(numbers, dice)
    row = dice.between(0, len(labels) - 1)
    if labels.count(labels[row]) <= 2:
        return labels
    return [*labels[:row], dice.pick(classes), *labels[row + 1 :]]
