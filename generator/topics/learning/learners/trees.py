"""Decision trees."""

from generator.topics.learning.learners.base import Classifier


class TreeLearner(Classifier):
    pass
