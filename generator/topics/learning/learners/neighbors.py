"""Nearest neighbours."""

from generator.topics.learning.learners.base import Classifier


class NeighborLearner(Classifier):
    pass
