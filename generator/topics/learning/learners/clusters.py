"""k-means."""

from generator.topics.learning.learners.base import Learner


class ClusterLearner(Learner):
    pass
