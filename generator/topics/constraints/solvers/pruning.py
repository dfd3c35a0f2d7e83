"""The fast solver's three ways to rule out values. Each narrows masks, or raises `DeadEnd`."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, combinations
from typing import cast

from generator.core.limits import Budget
from generator.core.numbers import Exact, Value
from generator.topics.constraints.linear import Linear
from generator.topics.constraints.problem import Constraint, ConstraintProblem
from generator.topics.constraints.solvers.masks import (
    Candidates,
    DeadEnd,
    bits,
    full_mask,
    has_several,
    highest_bit,
)
from generator.topics.constraints.solvers.propagation import starting_domains

# What work costs against the limit on operations.
_OPERATIONS_PER_DECISION = 2
_MASKS_PER_OPERATION = 3
_OPERATIONS_PER_TERM = 5


class _Pruning:
    """What all three need: each variable's place, and the values that its bits stand for."""

    def __init__(self, problem: ConstraintProblem, budget: Budget) -> None:
        self.budget = budget
        self.position = {variable: i for i, variable in enumerate(problem.domains)}
        self.values = list(starting_domains(problem).values())

    def scope(self, rule: Constraint) -> list[int]:
        """A constraint's variables, by their places."""
        return [self.position[variable] for variable in rule.scope]


class ForwardChecking(_Pruning):
    """Prunes the last undecided variable of each constraint."""

    def __init__(self, problem: ConstraintProblem, budget: Budget) -> None:
        super().__init__(problem, budget)
        self.unary: list[Constraint] = []
        # For each variable, its constraints with one other, by that other; and those with more.
        self.binary: list[dict[int, list[Constraint]]] = [{} for _ in self.values]
        self.wider: list[list[Constraint]] = [[] for _ in self.values]
        # The results of `allowed_by` so far.
        self.allowed: dict[tuple[int, int], list[tuple[int, int]]] = {}
        for rule in problem.rules:
            self._file(rule)

    def _file(self, rule: Constraint) -> None:
        scope = self.scope(rule)
        if len(scope) == 1:
            self.unary.append(rule)
        elif len(scope) == 2:
            a, b = scope
            self.binary[a].setdefault(b, []).append(rule)
            self.binary[b].setdefault(a, []).append(rule)
        else:
            for variable in scope:
                self.wider[variable].append(rule)

    def prune_unary(self, candidates: Candidates) -> None:
        """Apply the constraints on one variable. Once is enough."""
        for rule in self.unary:
            self.prune_last(rule, self.scope(rule)[0], candidates)

    def prune(self, variable: int, candidates: Candidates) -> None:
        """Apply the constraints on a variable that has just been decided."""
        masks = candidates.masks
        allowed = self.allowed_by(variable, highest_bit(masks[variable]))
        operations = _OPERATIONS_PER_DECISION + len(allowed) // _MASKS_PER_OPERATION
        self.budget.spend(operations=operations)
        for other, mask in allowed:
            kept = masks[other] & mask
            if kept != masks[other]:
                candidates.narrow(other, kept)
        for rule in self.wider[variable]:
            self.budget.spend(operations=len(rule.scope))
            undecided = [other for other in self.scope(rule) if has_several(masks[other])]
            if not undecided:
                self.prune_last(rule, variable, candidates)
            elif len(undecided) == 1:
                self.prune_last(rule, undecided[0], candidates)

    def prune_last(self, rule: Constraint, variable: int, candidates: Candidates) -> None:
        """Prune the only variable of a constraint that may still be undecided."""
        masks = candidates.masks
        values = [self.values[other][highest_bit(masks[other])] for other in self.scope(rule)]
        candidates.narrow(variable, self.passing(rule, variable, masks[variable], values))

    def allowed_by(self, variable: int, index: int) -> list[tuple[int, int]]:
        """Each variable that has a binary constraint with this one, and what a value leaves it."""
        if (variable, index) not in self.allowed:
            value = self.values[variable][index]
            found = []
            for other, rules in self.binary[variable].items():
                mask = full_mask(len(self.values[other]))
                for rule in rules:
                    mask = self.passing(rule, other, mask, [value, value])
                found.append((other, mask))
            self.allowed[variable, index] = found
        return self.allowed[variable, index]

    def passing(self, rule: Constraint, variable: int, mask: int, values: list[Value]) -> int:
        """Those of a variable's values that satisfy a rule, each put in its place in `values`."""
        self.budget.spend(operations=mask.bit_count() * (1 + rule.effort))
        place = self.scope(rule).index(variable)
        kept = 0
        for index in bits(mask):
            values[place] = self.values[variable][index]
            if rule.holds(values):
                kept |= 1 << index
        return kept


class LinearBounds(_Pruning):
    """Drops each value whose term in a linear constraint the other terms cannot make up for."""

    def __init__(self, problem: ConstraintProblem, budget: Budget) -> None:
        super().__init__(problem, budget)
        self.sums = [rule.linear for rule in problem.rules if rule.linear and len(rule.scope) > 1]

    def prune(self, candidates: Candidates) -> None:
        """Go once through the linear constraints."""
        for linear in self.sums:
            self.keep_within_bounds(linear, candidates)

    def keep_within_bounds(self, linear: Linear, candidates: Candidates) -> None:
        """Bound each term by the least and the most that the others can add up to."""
        terms = self.terms(linear, candidates.masks)
        operations = sum(len(term) + _OPERATIONS_PER_TERM for term in terms.values())
        self.budget.spend(operations=operations)
        least = sum(min(term.values()) for term in terms.values())
        most = sum(max(term.values()) for term in terms.values())
        for variable, term in terms.items():
            low = linear.low - (most - max(term.values()))
            high = linear.high - (least - min(term.values()))
            kept = sum(1 << index for index, amount in term.items() if low <= amount <= high)
            candidates.narrow(variable, kept)

    def terms(self, linear: Linear, masks: list[int]) -> dict[int, dict[int, Exact]]:
        """For each variable, what each of its remaining values would add to the sum."""
        terms = {}
        for name, weight in linear.weights.items():
            variable = self.position[name]
            # No variable of a linear constraint has a name as a value.
            numbers = cast("Sequence[Exact]", self.values[variable])
            terms[variable] = {index: weight * numbers[index] for index in bits(masks[variable])}
        return terms


class AllDifferent(_Pruning):
    """Finds values that only one of a group of all-different variables can still take.

    It compares values across variables, so it has shared masks, where one bit means one value.
    """

    def __init__(self, problem: ConstraintProblem, budget: Budget) -> None:
        super().__init__(problem, budget)
        self.groups = _cliques(self.scope(rule) for rule in problem.rules if rule.differs)
        every_value = dict.fromkeys(chain.from_iterable(self.values))
        bit_of = {value: 1 << i for i, value in enumerate(every_value)}
        self.shared_bits = [[bit_of[value] for value in values] for values in self.values]
        # For each variable, the results of `shared_mask` so far.
        self.shared_masks: list[dict[int, int]] = [{} for _ in self.values]

    def prune(self, candidates: Candidates) -> None:
        """Go through the groups until a variable is decided, since checking forward is cheaper."""
        for group in self.groups:
            if candidates.newly_decided:
                return
            self.place_needed_values(group, candidates)

    def place_needed_values(self, group: list[int], candidates: Candidates) -> None:
        """A group with no value to spare must use each, so a value with one taker goes to it."""
        self.budget.spend(operations=len(group))
        masks = candidates.masks
        domains = [self.shared_mask(variable, masks[variable]) for variable in group]
        seen = seen_twice = 0
        for domain in domains:
            seen_twice |= seen & domain
            seen |= domain
        if seen.bit_count() < len(group):
            raise DeadEnd
        if seen.bit_count() > len(group):
            return
        for variable, domain in zip(group, domains, strict=True):
            needed = domain & ~seen_twice
            if has_several(needed):
                raise DeadEnd
            if needed and needed != domain:
                candidates.narrow(variable, 1 << self.shared_bits[variable].index(needed))

    def shared_mask(self, variable: int, mask: int) -> int:
        """A variable's own mask, as a shared one."""
        known = self.shared_masks[variable]
        if mask not in known:
            self.budget.spend(operations=mask.bit_count())
            known[mask] = sum(self.shared_bits[variable][index] for index in bits(mask))
        return known[mask]


def _cliques(pairs: Iterable[Sequence[int]]) -> list[list[int]]:
    """Groups of three or more in which every two are among `pairs`, grown greedily."""
    edges = sorted({(min(pair), max(pair)) for pair in pairs})
    neighbors: dict[int, set[int]] = defaultdict(set)
    for a, b in edges:
        neighbors[a].add(b)
        neighbors[b].add(a)
    groups = []
    covered: set[tuple[int, int]] = set()
    for a, b in edges:
        if (a, b) in covered:
            continue
        group = [a, b]
        may_join = neighbors[a] & neighbors[b]
        while may_join:
            group.append(min(may_join))
            may_join &= neighbors[group[-1]]
        covered.update(combinations(sorted(group), 2))
        if len(group) > 2:
            groups.append(group)
    return groups
