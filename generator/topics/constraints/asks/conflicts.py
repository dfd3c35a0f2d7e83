"""The number of conflicts as a local search goes on."""

from __future__ import annotations

from generator.topics.constraints.asks.steps import Steps


class Conflicts(Steps):
    """At the start, and after each step."""

    name = "conflicts"
