"""The shapes of answers about what is learned."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any
from unicodedata import normalize

from generator.answers.branch_notations import TreeWords
from generator.answers.branches import BranchTree
from generator.answers.lists import InOrder
from generator.answers.names import Spelling
from generator.answers.numbers import Rounded
from generator.answers.rows import OneRow, RowGroupings, RowGroups, RowsInOrder
from generator.answers.shape import Json
from generator.answers.tables import ByName
from generator.answers.vectors import BracketedSeries, NumberMatrix, NumberVector
from generator.core.rounding import Printer
from generator.topics.learning.dataset import Dataset
from generator.topics.learning.layer_shapes import activations_shape, layers_shape
from generator.topics.learning.likelihood_shapes import tables_shape

__all__ = [
    "activations_shape",
    "centers_shape",
    "clusters_shape",
    "layers_shape",
    "neighbors_shape",
    "row_shape",
    "tables_shape",
    "tree_shape",
    "updates_shape",
    "vector_shape",
    "weights_shape",
]

_WEIGHTS = "w weight weights"
_OF_A_CLUSTER = ("cluster ", "centre ", "center ", "centroid ", "c", "c_", "m", "μ", "μ_")
# As the key's tables head their columns.
_HEADINGS = {"cluster": "rows of c", "centre": "new c"}


def vector_shape(names: Sequence[str], printer: Printer) -> NumberVector:
    return NumberVector(names, Rounded(printer))


def _weight_symbols(names: Sequence[str]) -> list[Spelling]:
    """`w1` is the first attribute's weight, and `w0` or `b` the bias, unless a name says else."""
    has_bias = names[0] == "bias"
    numbered = list(enumerate(names, 0 if has_bias else 1))
    plain = ((at, normalize("NFKC", name)) for at, name in numbered)  # x₁ is x1
    if any(name[-1].isdigit() and not name.endswith(str(at)) for at, name in plain):
        return []
    symbols = [(f"{lead}{at}", name) for at, name in numbered for lead in ("w", "w_")]
    return [*symbols, ("b", "bias")] if has_bias else symbols


def weights_shape(
    names: Sequence[str], classes: Sequence[str] | None, printer: Printer, start: Json = None
) -> ByName[Any]:
    """A vector, or one for each of the `classes`. `start` has the first weights, as JSON would."""
    symbols = [] if classes else _weight_symbols(names)
    shape: ByName[Any] = NumberVector(names, Rounded(printer), "weight", _WEIGHTS, others=symbols)
    if classes:
        assert isinstance(shape, NumberVector)
        others = [(lead + name, name) for name in classes for lead in ("w_", "w ", "class ")]
        shape = NumberMatrix(classes, shape, ("class", "vector"), others, _WEIGHTS)
    if start is not None:
        shape.given = [*shape.given, dict(shape.of(start))]
    return shape.called("w")


def updates_shape(
    names: Sequence[str],
    classes: Sequence[str] | None,
    printer: Printer,
    length: int | None,
    start: Json = None,
) -> BracketedSeries[Any]:
    """The first weights may come first, if `start` has them."""
    weights = weights_shape(names, classes, printer, start)
    first = None if start is None else weights.of(start)
    return BracketedSeries(weights, "step update row example w", length, first).called(_WEIGHTS)


def row_shape(data: Dataset) -> OneRow:
    return OneRow({each.number: each.name for each in data.examples})


def neighbors_shape(data: Dataset, k: int) -> InOrder[str]:
    steps = [f"Neighbour {place}" for place in range(1, k + 1)]
    shape = RowsInOrder(
        row_shape(data), note="the nearest first", steps=steps, guide="The nearest first."
    )
    return shape.called("neighbour neighbor nearest")


def _cluster_names(k: int, noun: str) -> tuple[list[str], list[Spelling]]:
    names = [f"{noun} {number}" for number in range(1, k + 1)]
    numbered = enumerate(names, 1)
    leads = (*_OF_A_CLUSTER, _HEADINGS[noun])
    return names, [(f"{lead}{at}", name) for at, name in numbered for lead in leads]


def clusters_shape(data: Dataset, k: int, iterations: int | None) -> BracketedSeries[Any]:
    """`C1` is a cluster only where no row is called so."""
    names, others = _cluster_names(k, "cluster")
    taken = {each.name.casefold() for each in data.examples}
    free = [(spelling, name) for spelling, name in others if spelling not in taken]
    return RowGroupings(RowGroups(row_shape(data), names, "cluster", free), "iteration", iterations)


def centers_shape(
    data: Dataset, k: int, iterations: int | None, printer: Printer, start: Json = None
) -> BracketedSeries[Any]:
    """`start` has the first centres, as JSON would."""
    names, others = _cluster_names(k, "centre")
    point = NumberVector(data.attributes, Rounded(printer))
    centers = NumberMatrix(names, point, ("centre", "point"), others)
    first = None if start is None else centers.of(start)
    if first:
        centers.given = [*centers.given, dict(first)]
    return BracketedSeries(centers, "iteration", iterations, first).called("centre center centroid")


def tree_shape(data: Dataset) -> BranchTree:
    values = {name: data.values.get(name, ()) for name in data.attributes}
    columns = {
        name: [(row.numbers if name in data.numeric else row.values)[at] for row in data.examples]
        for at, name in enumerate(data.attributes if data.numeric else ())
    }
    return BranchTree(TreeWords(values, data.numeric, data.classes, columns))
