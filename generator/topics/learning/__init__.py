"""Learning from a table of examples, and one step of training a network."""

from generator.contract.topic import Topic
from generator.topics.learning.asks import (
    bayes,
    classifying,
    clusters,
    entropy,
    gains,
    neighbors,
    network,
    perceptron,
    trees,
)
from generator.topics.learning.case import LearningCase
from generator.topics.learning.kinds.data import DataTable
from generator.topics.learning.kinds.network import NeuralNetwork
from generator.topics.learning.method import LearningMethod

TOPIC = Topic(
    "learning",
    DataTable,
    NeuralNetwork,
    method=LearningMethod,
    case=LearningCase,
    asks=[
        *entropy.ASKS,
        *gains.ASKS,
        *trees.ASKS,
        *bayes.ASKS,
        *perceptron.ASKS,
        *neighbors.ASKS,
        *classifying.ASKS,
        *clusters.ASKS,
        *network.ASKS,
    ],
)
