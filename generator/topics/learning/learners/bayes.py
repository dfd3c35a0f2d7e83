"""Naive Bayes."""

from generator.topics.learning.learners.base import Classifier


class BayesLearner(Classifier):
    pass
