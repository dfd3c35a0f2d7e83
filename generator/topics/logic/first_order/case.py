"""First-order formulas under one method."""

from __future__ import annotations

from collections.abc import Sequence

from generator.contract.case import Case
from generator.reading.sentences.tree import Sentence
from generator.topics.logic.first_order.kind import FirstOrder
from generator.topics.logic.first_order.method import FirstOrderMethod
from generator.topics.logic.first_order.solvers.prover import world_of
from generator.topics.logic.first_order.worlds import World


class FirstOrderCase(Case[FirstOrder, FirstOrderMethod]):
    """Each ask keeps its own run with `remember`, and states the conventions that bear on it."""

    def world_of(self, sentences: Sequence[Sentence]) -> World | None:
        """A smallest model of closed sentences, if they have any. Raises `Unsettled`."""
        return self.remember((World, *sentences), lambda: world_of(sentences, self.limits))
