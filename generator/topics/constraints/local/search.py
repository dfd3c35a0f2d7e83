"""One case's local search: its start, its run, and what a fair variant keeps of it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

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
from generator.topics.constraints.problem import ConstraintProblem
from generator.topics.constraints.solvers.local_search import (
    Landscape,
    Run,
    Scores,
    hill_climbing,
    min_conflicts,
)

_USUAL_MAX_STEPS = 50  # of min-conflicts, which might never end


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

    @cached_property
    def steps_before_repeating(self) -> int:
        """All the steps, unless min-conflicts comes round to a variable with nothing changed."""
        moves = self.run.moves
        if self.method.picks:
            return len(moves)
        return self.last_change + len({move.variable for move in moves[self.last_change :]})

    def difficulty(self) -> Difficulty:
        """The work is the neighbors that the run looks at."""
        run, landscape = self.run, self.landscape()
        steps = zip(run.moves, run.assignments(), strict=False)
        moves_only_conflicted = all(landscape.is_in_conflict(old, m.variable) for m, old in steps)
        return Difficulty(
            self.limits.search - self.budget.nodes,
            same=(run.ending,),
            kept=(moves_only_conflicted, self.steps_before_repeating == len(run.moves)),
            operations=self.limits.operations - self.budget.operations,
        )
