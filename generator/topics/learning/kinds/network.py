"""The kind `network`."""

from generator.contract.instance import Varying


class NeuralNetwork(Varying):
    name = "network"
