"""The conflicts after each single change to the start of a local search."""

from __future__ import annotations

from generator.topics.constraints.asks.steps import Steps


class Neighbors(Steps):
    """Each variable's own value is among the changes."""

    name = "neighbors"
