"""What a decision tree's measures, branches and counts are called on the page."""

from __future__ import annotations

from collections.abc import Sequence
from decimal import Context

from generator.core.numbers import Exact
from generator.core.records import NamedTuple
from generator.core.words import listing, some
from generator.topics.learning.dataset import Dataset
from generator.topics.learning.solvers.id3 import DecisionNode
from generator.topics.learning.solvers.impurity import Counts
from generator.topics.learning.solvers.splits import Split

_MOST_CLASSES_IN_ORDER = 6
_MOST_CLASSES_NAMED = 3
_MOST_TESTS, _TESTS_AT_EACH_END = 7, 3


class MeasureWords(NamedTuple):
    """The names of a split's `merit` and a node's `impurity`, in words and in formulas."""

    merit: str
    merit_symbol: str
    impurity: str
    impurity_symbol: str


MEASURES = {
    "gain": MeasureWords("information gain", "Gain", "entropy", "H"),
    "gain-ratio": MeasureWords("gain ratio", "GainRatio", "entropy", "H"),
    "gini": MeasureWords("fall in Gini impurity", "Fall", "Gini impurity", "Gini"),
}


def typed_threshold(number: Exact) -> str:
    """In full: a decimal if it is one, and else a fraction."""
    places = number.denominator.bit_length()
    if 10**places % number.denominator:
        return str(number)
    context = Context(prec=places + number.numerator.bit_length() + 1)
    return f"{context.divide(number.numerator, number.denominator):f}"


def threshold_text(number: Exact) -> str:
    return typed_threshold(number).replace("-", "−")


def branch_text(data: Dataset, split: Split, branch: int) -> str:
    """`Sunny`, or `≤ 54`."""
    if split.threshold is None:
        return data.values[data.attributes[split.column]][branch]
    return f"{'≤>'[branch]} {threshold_text(split.threshold)}"


def condition(data: Dataset, split: Split, branch: int) -> str:
    """`Outlook = Sunny`, or `Days ≤ 54`."""
    sign = " = " if split.threshold is None else " "
    return data.attributes[split.column] + sign + branch_text(data, split, branch)


def conditions(data: Dataset, node: DecisionNode) -> list[str]:
    """Those on the way to a node. A long way keeps its two ends."""
    steps = [(each.parent.split, each.branch) for each in node.lineage() if each.parent]
    found = [condition(data, split, branch) for split, branch in steps if split]
    if len(found) > _MOST_TESTS:
        return [*found[:_TESTS_AT_EACH_END], "…", *found[-_TESTS_AT_EACH_END:]]
    return found


def place_of(data: Dataset, node: DecisionNode) -> str:
    """`at the root`, or `where Outlook = Sunny`."""
    return f"where {listing(conditions(data, node))}" if node.parent else "at the root"


def counts_title(classes: Sequence[str]) -> str:
    """What `counts_text` lists: `[Yes, No]`."""
    return f"[{', '.join(classes)}]" if len(classes) <= _MOST_CLASSES_IN_ORDER else "[class: rows]"


def counts_text(classes: Sequence[str], counts: Counts) -> str:
    """`[9, 5]`. Of many classes, it names the commonest."""
    if len(classes) <= _MOST_CLASSES_IN_ORDER:
        return f"[{', '.join(map(str, counts))}]"
    present = sorted((i for i, rows in enumerate(counts) if rows), key=lambda i: -counts[i])
    named = [f"{classes[index]}: {counts[index]}" for index in present]
    return f"[{some(named, _MOST_CLASSES_NAMED)}]"


def among_rows(data: Dataset) -> str:
    """For a question about only some rows."""
    tests = [f"{name} = {value}" for name, value in data.where]
    return f", among the rows where {listing(tests)}" if tests else ""
