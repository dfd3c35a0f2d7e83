"""The ask `levels`."""

from generator.topics.search.asks.frontier import Frontier


class Levels(Frontier):
    name = "levels"
