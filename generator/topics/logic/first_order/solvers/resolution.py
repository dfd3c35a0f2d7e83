"""A refutation by binary resolution and factoring, as short as a bounded search can make it."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from contextlib import suppress
from operator import attrgetter

from generator.core.errors import LimitError
from generator.core.limits import Budget, Limits
from generator.topics.logic.first_order.clauses import OpenClause
from generator.topics.logic.first_order.solvers.resolution_loop import (
    ClauseLoop,
    Deduced,
    Restriction,
)

_REMEDY = "use fewer or simpler formulas"
# In operations.
BEFORE_THE_PROVER = 100_000  # which takes longer to import
AT_ONCE = 600_000
FOR_A_VERDICT = 2_000_000
# For each search for a shorter proof. A higher limit on the sheet does not change the proof.
_TO_SHORTEN: dict[Restriction, Limits] = {
    "positive": Limits(search=6_000),
    "support": Limits(search=4_000),
    "any": Limits(search=6_000),
}


class RefutationSearch:
    """Two loops take turns: one works back from the goal, and the other is complete."""

    def __init__(
        self, clauses: Sequence[OpenClause], goal: Collection[OpenClause], limits: Limits
    ) -> None:
        self.premises = [Deduced(clause) for clause in clauses]
        self.goal = [premise for premise in self.premises if premise.clause in goal]
        self.budget = Budget(limits, _REMEDY)
        self.shortest: Deduced | None = None
        restrictions: list[Restriction] = ["support", "positive"] if goal else ["positive"]
        self.loops = [self.loop(each, self.budget) for each in restrictions]

    def loop(
        self, restriction: Restriction, budget: Budget, bound: int | None = None
    ) -> ClauseLoop:
        return ClauseLoop(self.premises, self.goal, restriction, budget, bound)

    @property
    def operations(self) -> int:
        return self.budget.limits.operations - self.budget.operations

    def run(self, operations: float) -> Deduced | None:
        """The empty clause, or None if it ends or has taken this long. Raises `LimitError`."""
        while not (found := next((loop.found for loop in self.loops if loop.found), None)):
            if not self.loops[-1].waiting or self.operations > operations:
                return None
            going = [loop for loop in self.loops if loop.waiting]
            min(going, key=attrgetter("spent")).advance()
        self.shortest = self.shortest or self.shortened(found)
        return self.shortest

    def shortened(self, best: Deduced) -> Deduced:
        """Of equally short proofs, one that works back from the goal is preferred."""
        for restriction, limits in _TO_SHORTEN.items():
            bound = best.steps + (restriction == "support")
            with suppress(LimitError):
                loop = self.loop(restriction, Budget(limits, _REMEDY), bound)
                while loop.waiting and not loop.found:
                    loop.advance()
                best = loop.found or best
        return best
