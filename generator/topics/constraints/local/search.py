"""One case's local search: its start, its run, and what a fair variant keeps of it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from itertools import cycle, islice

from generator.contract.case import Difficulty
from generator.core.errors import Mistake
from generator.core.limits import Budget, Limits
from generator.core.numbers import Value
from generator.topics.constraints.local.start import (
    VaryingStart,
    mistakes_in_picks,
    mistakes_in_start,
)
from generator.topics.constraints.method import ConstraintMethod
from generator.topics.constraints.problem import Constraint, ConstraintProblem
from generator.topics.constraints.solvers.local_search import (
    Landscape,
    Move,
    Run,
    Scores,
    hill_climbing,
    min_conflicts,
)

_USUAL_MAX_STEPS = 50  # of min-conflicts


class LocalSearch:
    """Hill climbing or min-conflicts on one instance."""

    def __init__(self, problem: ConstraintProblem, method: ConstraintMethod, limits: Limits):
        assert method.start is not None
        self.problem = problem
        self.method = method
        self.limits = limits
        self.setting = VaryingStart(problem, method.start)
        self.start = self.setting.assignment
        self.free_start = self.setting.free  # without what is fixed
        self.climbs = method.algorithm == "hill-climbing"
        self.max_steps = _USUAL_MAX_STEPS if method.max_steps is None else method.max_steps
        self.budget = Budget(limits, f"{method.tighten('max-steps')}, give a smaller instance")

    def check(self) -> Iterator[Mistake]:
        yield from mistakes_in_start(self.problem, self.method)
        yield from mistakes_in_picks(self.problem, self.method)

    def landscape(self) -> Landscape:
        """One with a budget of its own, for the numbers that a page or a message shows."""
        return Landscape(self.problem, Budget(self.limits, "give a smaller instance"))

    @cached_property
    def run(self) -> Run:
        landscape, method = Landscape(self.problem, self.budget), self.method
        if self.climbs:
            return hill_climbing(landscape, self.start, method.choose, method.max_steps)
        return min_conflicts(landscape, self.start, method.picks, self.max_steps)

    @cached_property
    def conflicts_at_start(self) -> int:
        return self.landscape().conflicts(self.start)

    @cached_property
    def broken(self) -> dict[str, list[Constraint]]:
        """The constraints on each variable that the start breaks."""
        landscape = self.landscape()
        return {variable: landscape.broken_on(self.start, variable) for variable in self.start}

    @cached_property
    def neighbors(self) -> dict[str, Scores]:
        """Those of the start."""
        return self.landscape().neighbors(self.start, self.conflicts_at_start)

    @property
    def solution(self) -> dict[str, Value] | None:
        if self.run.ending != "solved":
            return None
        return dict(self.run.after(len(self.run.moves)))

    @cached_property
    def last_change(self) -> int:
        """The number of the last step that changes a value, or 0."""
        steps = enumerate(zip(self.run.moves, self.run.assignments(), strict=False), 1)
        changes = (step for step, (move, old) in steps if old[move.variable] != move.value)
        return max(changes, default=0)

    @property
    def idles(self) -> bool:
        """Whether min-conflicts is stuck, so that further steps would only repeat its last ones."""
        return self.run.ending == "stuck" and not self.climbs

    def if_it_went_on(self) -> list[Move]:
        """The moves of a search that `idles`, up to its limit."""
        moves = self.run.moves
        idle = cycle(moves[self.last_change :])
        return [*moves, *islice(idle, self.max_steps - len(moves))]

    def difficulty(self) -> Difficulty:
        """The work is the neighbors that the run looks at."""
        run, landscape = self.run, self.landscape()
        steps = zip(run.moves, run.assignments(), strict=False)
        moves_only_conflicted = all(landscape.is_in_conflict(old, m.variable) for m, old in steps)
        return Difficulty(
            self.limits.search - self.budget.nodes,
            same=(run.ending,),
            kept=(moves_only_conflicted,),
            operations=self.limits.operations - self.budget.operations,
        )
