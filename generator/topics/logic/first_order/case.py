"""First-order formulas under one method."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from generator.contract.case import Case
from generator.core.errors import Mistake
from generator.reading.sentences.tree import Sentence
from generator.topics.logic.first_order.definite import not_definite
from generator.topics.logic.first_order.kind import FirstOrder
from generator.topics.logic.first_order.method import FirstOrderMethod
from generator.topics.logic.first_order.solvers.prover import Unsettled, world_of
from generator.topics.logic.first_order.worlds import World
from generator.topics.logic.method import CHAINING


class FirstOrderCase(Case[FirstOrder, FirstOrderMethod]):
    """Each ask keeps its own run with `remember`, and states the conventions that bear on it."""

    def check(self) -> Iterator[Mistake]:
        if self.method.algorithm in CHAINING:
            for place, need in not_definite(self.problem):
                yield Mistake(place, f"chaining needs {need}")

    def world_of(self, sentences: Sequence[Sentence]) -> World | None:
        """A smallest model of closed sentences, if they have any. Raises `Unsettled`."""

        def outcome() -> World | Unsettled | None:
            try:
                return world_of(sentences, self.limits)
            except Unsettled as error:  # the slowest outcome, and so it is kept too
                return error

        found = self.remember((World, *sentences), outcome)
        if isinstance(found, Unsettled):
            raise found
        return found

    def idle_keys(self, asks: Sequence[str]) -> dict[str, str]:
        fault = "only `holds` uses `world`, and no part here asks for it"
        return {} if "holds" in asks else {"world": f"{fault}; ask for `holds`, or remove it"}
