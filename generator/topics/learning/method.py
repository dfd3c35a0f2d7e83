"""The settings under `solve`."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar

from generator.contract.method import RoundingMethod
from generator.core.errors import Mistake, mistake
from generator.core.numbers import Exact
from generator.core.rounding import Printer
from generator.core.words import quote
from generator.reading.fields import (
    EXACT,
    FLAG,
    NAME,
    NUMERIC,
    Field,
    choice,
    is_number,
    list_of,
    table_of,
    whole,
)
from generator.reading.model import Key, optional
from generator.reading.nodes import Node, Pairs, Scalar

CLASSIFIERS = ("id3", "naive-bayes", "perceptron", "knn")
MOST_PASSES = 1000
MOST_CENTERS = 100
_WITHOUT_ALGORITHM = ("measure", "bias", "rate")

_ALGORITHM = choice(
    *CLASSIFIERS,
    "k-means",
    also={
        "decision-tree": "id3",
        "nearest-neighbors": "knn",
        "nearest-neighbours": "knn",
        "k-nearest-neighbors": "knn",
        "k-nearest-neighbours": "knn",
    },
)

_OF_A_NETWORK = ("backprop", "backpropagation", "back-propagation", "gradient-descent", "sgd")


def _algorithm(node: Node) -> str:
    if isinstance(node, Scalar) and node.text.lower().replace(" ", "-") in _OF_A_NETWORK:
        remedy = "remove `algorithm`, and ask a `network` for `gradients` or `new-weights`"
        raise mistake(node.place, f"a network needs no algorithm; {remedy}")
    return _ALGORITHM.read(node)


_VECTOR = list_of(EXACT)
_VECTORS = table_of(_VECTOR, least=1)


def _weights(node: Node) -> tuple[Exact, ...] | dict[str, tuple[Exact, ...]]:
    return _VECTORS.read(node) if isinstance(node, Pairs) else _VECTOR.read(node)


_WEIGHTS = Field(_weights, {"anyOf": [_VECTOR.schema, _VECTORS.schema]})


def _bias(node: Node) -> bool:
    if is_number(node):
        fault = "`bias` is `true` or `false`"
        raise mistake(node.place, f"{fault}; put the bias's own weight first in `weights`")
    return FLAG.read(node)


def _coordinate(node: Node) -> Exact:
    if isinstance(node, Scalar) and node.text[:1].isalpha():
        remedy = "write each centre as its coordinates, as in `[[1, 2], [4, 3]]`"
        raise mistake(node.place, f"{quote(node.text)} is not a number; {remedy}")
    return EXACT.read(node)


def _rate(node: Node) -> Exact:
    rate = EXACT.read(node)
    if rate <= 0:
        raise mistake(node.place, "a learning rate is above 0; write one such as 1 or 0.1")
    return rate


class LearningMethod(RoundingMethod):
    only_for: ClassVar[Mapping[str, Collection[str]]] = {
        "depth": ["id3"],
        **dict.fromkeys(["smoothing", "smooth-prior"], ("naive-bayes",)),
        **dict.fromkeys(["weights", "positive", "at-zero", "epochs"], ("perceptron",)),
        **dict.fromkeys(["bias", "rate"], ("perceptron",)),
        "k": ["knn"],
        "distance": ["knn", "k-means"],
        **dict.fromkeys(["centers", "iterations"], ("k-means",)),
    }
    usual_values: ClassVar[Mapping[str, Sequence[Any]]] = {"smoothing": (0, 1)}

    algorithm = optional(
        Field(_algorithm, _ALGORITHM.schema, _ALGORITHM.split), "What learns from the table."
    )

    measure = Key(
        choice("gain", "gain-ratio", "gini", also={"information-gain": "gain", "entropy": "gain"}),
        "What makes a split the best.",
        "gain",
        also=["criterion"],
    )
    depth = optional(whole(0, 1000), "The depth at which each node is a leaf.", also=["max-depth"])

    smoothing = Key(EXACT, "Laplace's k, which is added to each count.", 0, also=["laplace"])
    smooth_prior = Key(FLAG, "Whether the counts of the classes are smoothed too.", False)

    weights = optional(_WEIGHTS, "The first weights, with the bias first; or class to those.")
    bias = Key(Field(_bias, FLAG.schema), "Whether there is a bias, whose input is 1.", True)
    rate = Key(
        Field(_rate, {**NUMERIC, "exclusiveMinimum": 0}),
        "The learning rate.",
        1,
        also=["learning-rate"],
    )
    positive = optional(NAME, "The class that is +1.")
    at_zero = Key(
        choice("positive", "negative", "mistake"), "What a score of 0 counts as.", "positive"
    )
    epochs = optional(whole(0, MOST_PASSES), "How many passes to make.", also=["passes"])

    k = Key(whole(1, 100_000), "How many neighbours vote.", 1)
    distance = Key(
        choice("euclidean", "manhattan", "hamming", also={"l2": "euclidean", "l1": "manhattan"}),
        "How the distance between two rows is measured.",
        "euclidean",
    )

    centers = optional(
        list_of(list_of(Field(_coordinate, NUMERIC)), most=MOST_CENTERS),
        "The first centres, each a list of numbers.",
        also=["centres", "centroids"],
    )
    iterations = optional(whole(1, MOST_PASSES), "How many iterations to run.")

    loss = Key(
        choice("half-squared", "squared", "cross-entropy"), "A network's loss.", "half-squared"
    )

    def check(self) -> Iterator[Mistake]:
        if self.algorithm == "k-means" and "k" in self.typed:
            yield self.wrong("k", "`k-means` counts its `centers`; list those, and remove `k`")
        else:
            yield from super().check()

    def printer(self, given: Iterable[Exact] = (), chances: bool = False) -> Printer:
        """A gain or a derivative is often small, and tells nothing once it is rounded to 0."""
        return super().printer(given, chances)._replace(small_matters=True)

    def uses(self, name: str) -> bool:
        """Some settings also serve a network, or an ask that needs no algorithm."""
        return super().uses(name) or (self.algorithm is None and name in _WITHOUT_ALGORITHM)
