"""The lists that a search keeps."""

from generator.topics.search.asks.frontier import Frontier


class Generated(Frontier):
    name = "generated"


class Closed(Frontier):
    name = "closed"


class MaxFrontier(Frontier):
    name = "max-frontier"
