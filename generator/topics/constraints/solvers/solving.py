"""Finding solutions as fast as we can, for questions that name no method. It keeps no trace.

A domain is a bit mask over its variable's listed values. After each choice, three kinds of pruning run until none
changes anything: forward checking, the bounds of linear constraints, and values that
only one of a group of all-different variables can still take.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations

from generator.core.limits import Budget
from generator.core.numbers import Exact, Value
from generator.topics.constraints.linear import Linear
from generator.topics.constraints.problem import Constraint, ConstraintProblem
from generator.topics.constraints.solvers.propagation import starting_domains

Masks = list[int]  # a domain for each variable, in listed order
Solution = tuple[Value, ...]


class DeadEnd(Exception):
    """A domain has run empty."""


def _bits(mask: int) -> Iterator[int]:
    """The positions of a mask's set bits, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def _is_single(mask: int) -> bool:
    return not mask & (mask - 1)


def _all_different_groups(pairs: set[tuple[int, int]]) -> list[list[int]]:
    """Groups of three or more variables that must all differ, grown greedily from the pairs that must."""
    rivals: dict[int, set[int]] = {}
    for a, b in pairs:
        rivals.setdefault(a, set()).add(b)
        rivals.setdefault(b, set()).add(a)
    groups = []
    covered: set[tuple[int, int]] = set()
    for pair in sorted(pairs):
        if pair in covered:
            continue
        group, candidates = list(pair), rivals[pair[0]] & rivals[pair[1]]
        while candidates:
            group.append(min(candidates))
            candidates &= rivals[group[-1]]
        covered.update(combinations(sorted(group), 2))
        if len(group) > 2:
            groups.append(group)
    return groups


class Solver:
    """With `in_order`, solutions come in listed order. Otherwise the variable with the fewest values goes first."""

    def __init__(self, problem: ConstraintProblem, budget: Budget, in_order: bool = False) -> None:
        self.budget = budget
        self.in_order = in_order
        self.values = list(starting_domains(problem).values())
        self.position = {variable: i for i, variable in enumerate(problem.domains)}
        self.alone: list[Constraint] = []
        self.pairs: list[dict[int, list[Constraint]]] = [{} for _ in self.values]
        self.wide: list[list[Constraint]] = [[] for _ in self.values]
        self.allowed: dict[tuple[int, int], list[tuple[int, int]]] = {}
        differing = set()
        for rule in problem.rules:
            scope = self.scope(rule)
            if len(scope) == 1:
                self.alone.append(rule)
            elif len(scope) == 2:
                self.pairs[scope[0]].setdefault(scope[1], []).append(rule)
                self.pairs[scope[1]].setdefault(scope[0], []).append(rule)
            else:
                for variable in scope:
                    self.wide[variable].append(rule)
            if rule.differs:
                differing.add((min(scope), max(scope)))
        self.linear = [rule.linear for rule in problem.rules if rule.linear and len(rule.scope) > 1]
        self.groups = _all_different_groups(differing)
        # For groups, which compare values across variables: each value's bit in a numbering that all share.
        shared = {
            value: 1 << i
            for i, value in enumerate(dict.fromkeys(v for values in self.values for v in values))
        }
        self.shared_bits = [[shared[value] for value in values] for values in self.values]
        self.in_shared: list[dict[int, int]] = [{} for _ in self.values]
        self.failures = [0] * len(self.values)

    def scope(self, rule: Constraint) -> list[int]:
        return [self.position[variable] for variable in rule.scope]

    def solutions(self) -> Iterator[Solution]:
        masks = [(1 << len(values)) - 1 for values in self.values]
        try:
            for rule in self.alone:
                self.check_last(rule, self.scope(rule)[0], masks, [])
            self.propagate(
                masks, [variable for variable, mask in enumerate(masks) if _is_single(mask)]
            )
        except DeadEnd:
            return
        yield from self.search(masks)

    def search(self, masks: Masks) -> Iterator[Solution]:
        undecided = [variable for variable, mask in enumerate(masks) if not _is_single(mask)]
        self.budget.spend(operations=len(masks) // 2)
        if not undecided:
            yield tuple(
                values[mask.bit_length() - 1]
                for values, mask in zip(self.values, masks, strict=True)
            )
            return
        variable = undecided[0]
        if not self.in_order:
            variable = min(undecided, key=lambda v: (masks[v].bit_count(), -self.failures[v]))
        for index in _bits(masks[variable]):
            self.budget.spend(1, 10)
            narrowed = masks.copy()
            narrowed[variable] = 1 << index
            try:
                self.propagate(narrowed, [variable])
            except DeadEnd:
                continue
            yield from self.search(narrowed)

    def narrow(self, variable: int, kept: int, masks: Masks, decided: list[int]) -> None:
        if kept == masks[variable]:
            return
        if not kept:
            self.failures[variable] += 1
            raise DeadEnd
        masks[variable] = kept
        if _is_single(kept):
            decided.append(variable)

    def propagate(self, masks: Masks, decided: list[int]) -> None:
        """`decided` holds the variables that have just come down to one value."""
        while True:
            while decided:
                self.check_forward(decided.pop(), masks, decided)
            before = masks.copy()
            for linear in self.linear:
                self.keep_within_bounds(linear, masks, decided)
            for group in self.groups:
                if not decided:
                    self.place_needed_values(group, masks, decided)
            if masks == before:
                return

    def check_forward(self, variable: int, masks: Masks, decided: list[int]) -> None:
        allowed = self.allowed_by(variable, masks[variable].bit_length() - 1)
        self.budget.spend(operations=2 + len(allowed) // 3)
        for other, mask in allowed:
            if masks[other] & ~mask:
                self.narrow(other, masks[other] & mask, masks, decided)
        for rule in self.wide[variable]:
            self.budget.spend(operations=len(rule.scope))
            undecided = [other for other in self.scope(rule) if not _is_single(masks[other])]
            if len(undecided) <= 1:
                self.check_last(rule, undecided[0] if undecided else variable, masks, decided)

    def allowed_by(self, variable: int, index: int) -> list[tuple[int, int]]:
        """What one value of a variable leaves to each variable that shares a constraint with it alone."""
        if (variable, index) not in self.allowed:
            found = []
            for other, rules in self.pairs[variable].items():
                mask = (1 << len(self.values[other])) - 1
                for rule in rules:
                    mask = self.passing(rule, other, mask, [self.values[variable][index]] * 2)
                found.append((other, mask))
            self.allowed[variable, index] = found
        return self.allowed[variable, index]

    def passing(self, rule: Constraint, variable: int, mask: int, values: list[Value]) -> int:
        """Those of a variable's values that satisfy a rule, when its other variables have `values`."""
        self.budget.spend(operations=mask.bit_count() * (1 + rule.effort))
        place, kept = self.scope(rule).index(variable), 0
        for index in _bits(mask):
            values[place] = self.values[variable][index]
            if rule.holds(values):
                kept |= 1 << index
        return kept

    def check_last(self, rule: Constraint, variable: int, masks: Masks, decided: list[int]) -> None:
        """Prune the only variable of a rule that may still be undecided."""
        values = [self.values[other][masks[other].bit_length() - 1] for other in self.scope(rule)]
        self.narrow(variable, self.passing(rule, variable, masks[variable], values), masks, decided)

    def keep_within_bounds(self, linear: Linear, masks: Masks, decided: list[int]) -> None:
        """Drop each value whose term the other terms cannot make up for."""
        terms: dict[int, dict[int, Exact]] = {}
        for name, weight in linear.weights.items():
            variable = self.position[name]
            numbers: Sequence[Exact] = self.values[variable]  # type: ignore[assignment]  # a linear rule has no names
            terms[variable] = {index: weight * numbers[index] for index in _bits(masks[variable])}
        self.budget.spend(operations=sum(len(term) + 5 for term in terms.values()))
        least = sum(min(term.values()) for term in terms.values())
        most = sum(max(term.values()) for term in terms.values())
        for variable, term in terms.items():
            low, high = (
                linear.low - most + max(term.values()),
                linear.high - least + min(term.values()),
            )
            kept = sum(1 << index for index, amount in term.items() if low <= amount <= high)
            self.narrow(variable, kept, masks, decided)

    def as_shared(self, variable: int, mask: int) -> int:
        known = self.in_shared[variable]
        if mask not in known:
            self.budget.spend(operations=mask.bit_count())
            known[mask] = sum(self.shared_bits[variable][index] for index in _bits(mask))
        return known[mask]

    def place_needed_values(self, group: list[int], masks: Masks, decided: list[int]) -> None:
        """A group with no value to spare must use each, so a value that one variable alone has goes to it."""
        self.budget.spend(operations=len(group))
        domains = [self.as_shared(variable, masks[variable]) for variable in group]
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
            if not _is_single(needed):
                raise DeadEnd
            if needed and needed != domain:
                self.narrow(variable, 1 << self.shared_bits[variable].index(needed), masks, decided)
