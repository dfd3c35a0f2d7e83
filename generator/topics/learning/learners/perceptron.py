"""Perceptrons."""

from generator.topics.learning.learners.base import Classifier


class PerceptronLearner(Classifier):
    pass
