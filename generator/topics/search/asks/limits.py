"""The ask `limits`."""

from generator.topics.search.asks.frontier import Frontier


class CostLimits(Frontier):
    name = "limits"
