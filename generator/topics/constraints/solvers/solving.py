"""Finding solutions as fast as we can, for questions that name no method. It keeps no trace."""

from __future__ import annotations

from collections.abc import Iterator

from generator.core.limits import Budget
from generator.core.numbers import Value
from generator.topics.constraints.problem import ConstraintProblem
from generator.topics.constraints.solvers.masks import (
    Candidates,
    DeadEnd,
    bits,
    full_mask,
    has_several,
    highest_bit,
)
from generator.topics.constraints.solvers.propagation import starting_domains
from generator.topics.constraints.solvers.pruning import AllDifferent, ForwardChecking, LinearBounds

# The variables' values, in listed order.
Solution = tuple[Value, ...]

# What work costs against the limit on operations.
_OPERATIONS_PER_CHOICE = 10
_MASKS_PER_OPERATION = 2


class Solver:
    """Backtracking, which prunes all that it can after each choice.

    With `in_order`, solutions come in listed order. Otherwise the variable with the fewest values
    goes first, and of those the one that has failed most often.
    """

    def __init__(self, problem: ConstraintProblem, budget: Budget, in_order: bool = False) -> None:
        self.budget = budget
        self.in_order = in_order
        self.values = list(starting_domains(problem).values())
        self.forward_checking = ForwardChecking(problem, budget)
        self.linear_bounds = LinearBounds(problem, budget)
        self.all_different = AllDifferent(problem, budget)

    def solutions(self) -> Iterator[Solution]:
        """Every solution. Each is looked for only when it is asked for."""
        masks = [full_mask(len(values)) for values in self.values]
        candidates = Candidates(masks, newly_decided=[], failures=[0] * len(masks))
        try:
            self.forward_checking.prune_unary(candidates)
            # Variables that never had a choice are decided too.
            candidates.newly_decided = [v for v, mask in enumerate(masks) if not has_several(mask)]
            self.propagate(candidates)
        except DeadEnd:
            return
        yield from self.search(candidates)

    def search(self, candidates: Candidates) -> Iterator[Solution]:
        """The solutions among candidates that are fully pruned."""
        masks = candidates.masks
        undecided = [variable for variable, mask in enumerate(masks) if has_several(mask)]
        self.budget.spend(operations=len(masks) // _MASKS_PER_OPERATION)
        if not undecided:
            yield tuple(self.values[v][highest_bit(mask)] for v, mask in enumerate(masks))
            return
        variable = self.select_variable(undecided, candidates)
        for index in bits(masks[variable]):
            self.budget.spend(1, _OPERATIONS_PER_CHOICE)
            narrowed = candidates.with_choice(variable, index)
            try:
                self.propagate(narrowed)
            except DeadEnd:
                continue
            yield from self.search(narrowed)

    def select_variable(self, undecided: list[int], candidates: Candidates) -> int:
        """The variable whose values are tried next."""
        if self.in_order:
            return undecided[0]
        masks, failures = candidates.masks, candidates.failures
        return min(undecided, key=lambda v: (masks[v].bit_count(), -failures[v]))

    def propagate(self, candidates: Candidates) -> None:
        """Prune in all three ways, the cheapest first, until none changes anything."""
        while True:
            while candidates.newly_decided:
                self.forward_checking.prune(candidates.newly_decided.pop(), candidates)
            before = candidates.masks.copy()
            self.linear_bounds.prune(candidates)
            self.all_different.prune(candidates)
            if candidates.masks == before:
                return
