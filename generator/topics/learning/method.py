"""The settings under `solve`."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar

from generator.contract.method import RoundingMethod
from generator.reading.fields import AS_TYPED, EXACT, FLAG, NAME, choice, whole
from generator.reading.model import Key, optional

CLASSIFIERS = ("id3", "naive-bayes", "perceptron", "knn")
MOST_PASSES = 1000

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


class LearningMethod(RoundingMethod):
    only_for: ClassVar[Mapping[str, Collection[str]]] = {
        "depth": ["id3"],
        **dict.fromkeys(["smoothing", "smooth-prior"], ("naive-bayes",)),
        **dict.fromkeys(["weights", "positive", "at-zero", "epochs"], ("perceptron",)),
        "k": ["knn"],
        "distance": ["knn", "k-means"],
        **dict.fromkeys(["centers", "iterations"], ("k-means",)),
    }
    usual_values: ClassVar[Mapping[str, Sequence[Any]]] = {"smoothing": (0, 1)}

    algorithm = optional(_ALGORITHM, "What learns from the table.")

    measure = Key(
        choice("gain", "gain-ratio", "gini", also={"information-gain": "gain", "entropy": "gain"}),
        "What makes a split the best.",
        "gain",
        also=["criterion"],
    )
    depth = optional(whole(0, 1000), "The depth at which each node is a leaf.", also=["max-depth"])

    smoothing = Key(EXACT, "Laplace's k, which is added to each count.", 0, also=["laplace"])
    smooth_prior = Key(FLAG, "Whether the counts of the classes are smoothed too.", False)

    weights = optional(AS_TYPED, "The first weights, with the bias first; or class to those.")
    bias = Key(FLAG, "Whether there is a bias, whose input is 1.", True)
    rate = Key(EXACT, "The learning rate.", 1, also=["learning-rate"])
    positive = optional(NAME, "The class that is +1.")
    at_zero = Key(
        choice("positive", "negative", "mistake"), "What a score of 0 counts as.", "positive"
    )
    epochs = optional(whole(0, MOST_PASSES), "How many passes to make.", also=["passes"])

    k = Key(whole(1, 100_000), "How many neighbours vote.", 1)
    distance = Key(choice("euclidean", "manhattan", "hamming"), "How far apart.", "euclidean")

    centers = optional(AS_TYPED, "The first centres.", also=["centres", "centroids"])
    iterations = optional(whole(1, MOST_PASSES), "How many iterations to run.")

    loss = Key(
        choice("half-squared", "squared", "cross-entropy"), "A network's loss.", "half-squared"
    )
