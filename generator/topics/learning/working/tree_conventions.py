"""The choices on which courses differ about decision trees, and whether a tree met them."""

from __future__ import annotations

from collections.abc import Sequence

from generator.contract.case import Convention
from generator.core.words import some
from generator.topics.learning.dataset import Dataset
from generator.topics.learning.solvers.id3 import DecisionNode, leaves
from generator.topics.learning.solvers.impurity import Partition, merged
from generator.topics.learning.solvers.splits import Splitter
from generator.topics.learning.working.tree_words import MEASURES

NO_BRANCH = Convention("no branch", "A value with no branch takes the majority of that node.")
BITS = Convention("bits", "Entropy is in bits.", named_by=("bits",))


def measure_convention(measure: str, is_named: bool) -> Convention:
    """It `is_named` for an ask whose own question tells the measure."""
    merit = MEASURES[measure].merit
    names = (merit,) if is_named else ()
    return Convention("measure", f"Splits are judged by their {merit}.", named_by=names)


def threshold_convention(measure: str, matters: bool) -> Convention:
    sentence = (
        "A numeric attribute splits into ≤ and > at the midpoint between neighbouring values "
        f"that has the greatest {MEASURES[measure].merit}."
    )
    return Convention("thresholds", sentence, matters)


def threshold_tie_convention(matters: bool) -> Convention:
    return Convention("tied thresholds", "Of equally good thresholds, the least is taken.", matters)


def growing_conventions(
    splitter: Splitter, nodes: Sequence[DecisionNode], stuck: Sequence[DecisionNode]
) -> list[Convention]:
    """The majority counts at the leaves, and at the nodes where an example is `stuck`."""
    no_attributes_tie, no_thresholds_tie, no_classes_tie, all_gain = has_no_ties(nodes)
    reasons = {node.why_leaf for node in nodes}
    is_numeric = any(splitter.is_numeric)
    return [
        threshold_convention(splitter.measure, is_numeric),
        Convention("reuse", "A numeric attribute may be used again further down.", is_numeric),
        threshold_tie_convention(not no_thresholds_tie),
        Convention(
            "tied attributes",
            "Of equally good attributes, the first is taken.",
            not no_attributes_tie,
        ),
        Convention("no gain", "A mixed node is split even if that gains nothing.", not all_gain),
        Convention(
            "empty branches",
            "Each value in the table gets a branch, and one with no rows takes its parent's "
            "majority.",
            "empty" in reasons,
        ),
        Convention(
            "mixed leaves",
            "A leaf with mixed classes takes its majority.",
            bool(reasons & {"depth", "no candidate"}),
            defines=True,
        ),
        Convention(
            "tied classes",
            "A tie between classes goes to the one that appears first in the table.",
            not no_classes_tie or any(node.has_tied_majority for node in stuck),
        ),
    ]


def has_no_ties(nodes: Sequence[DecisionNode]) -> tuple[bool, bool, bool, bool]:
    """Between attributes, between thresholds, between classes, and between a split and none."""
    splits = [(node.split, node.rivals) for node in nodes if node.split]
    return (
        not any(set(rivals) - {split.column} for split, rivals in splits),
        not any(split.column in rivals for split, rivals in splits),
        not any(leaf.has_tied_majority for leaf in leaves(nodes)),
        not any(_gains_nothing(split.parts) for split, _ in splits),
    )


def _gains_nothing(parts: Partition) -> bool:
    """Under each measure, that is where every branch has the classes in the same proportions."""
    whole = merged(parts)
    total = sum(whole)
    return all(
        own * total == of_all * size
        for part, size in zip(parts, map(sum, parts), strict=True)
        for own, of_all in zip(part, whole, strict=True)
    )


def unit_conventions(measure: str) -> list[Convention]:
    return [] if measure == "gini" else [BITS]


def numbers_as_names(data: Dataset) -> Convention:
    """A reader would expect a threshold on a column that has more than two numbers."""
    columns = [
        name
        for index, name in enumerate(data.attributes)
        if name not in data.numeric
        and len(data.values[name]) > 2
        and all(example.numbers[index] is not None for example in data.examples)
    ]
    sentence = f"Each number under {some(columns)} has a branch of its own, with no threshold."
    return Convention("numbers as names", sentence, bool(columns))
