"""Variable elimination: the chance of some evidence, with each setting of the variables kept."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property

from generator.core.limits import Limits
from generator.topics.probability.net import Event, Net
from generator.topics.probability.solvers.factors import (
    Factor,
    Scope,
    factor_of,
    product,
    restricted,
    summed_over_last,
)
from generator.topics.probability.solvers.planning import Plan, greedy_order, plan_for

# A product of longer numbers counts as one more operation for each so many bits.
_BITS_PER_OPERATION = 256


class Elimination:
    """One run. Its plan needs no numbers, and they are worked out only on demand.

    The hidden variables that `order` leaves out follow as listed.
    """

    def __init__(
        self, net: Net, kept: Scope, fixed: Event, order: Sequence[str], prune: bool
    ) -> None:
        self.net = net
        self.kept = kept
        self.fixed = fixed
        self.prune = prune
        self.sizes = {variable.name: len(variable.values) for variable in net.variables}
        # The variables whose tables are the factors at the start.
        relevant = net.with_ancestors([*kept, *fixed]) if prune else set(net.names)
        self.tables = tuple(name for name in net.chances if name in relevant)
        hidden = set(self.tables).difference(kept, fixed)
        self.order = [name for name in dict.fromkeys([*order, *net.names]) if name in hidden]

    @cached_property
    def _start(self) -> list[Scope]:
        families = ((*self.net[name].parents, name) for name in self.tables)
        return [tuple(name for name in family if name not in self.fixed) for family in families]

    @cached_property
    def plan(self) -> Plan:
        return plan_for(self._start, self.order, self.kept, self.sizes)

    @cached_property
    def rows(self) -> int:
        """Of all the products together."""
        return self.plan.rows(self.sizes)

    @cached_property
    def operations(self) -> int:
        """The multiplications, weighted by the length of their numbers. None is carried out."""
        bits = [factor.denominator.bit_length() for factor in self._start_factors]
        operations = 0
        for scope, inputs in self.plan.products():
            bits.append(sum(bits[position] for position in inputs))
            each_row = len(inputs) * (1 + bits[-1] // _BITS_PER_OPERATION)
            operations += self.net.size(scope) * each_row
        return operations

    def is_within(self, limits: Limits) -> bool:
        return self.rows <= limits.search and self.operations <= limits.operations

    def in_greedy_order(self, limits: Limits) -> Elimination | None:
        """The same run in a good order, if that is within the limits."""
        hidden = self.net.in_order(self.order)
        order = greedy_order(self._start, hidden, self.sizes, limits.search)
        if order is None:
            return None
        run = Elimination(self.net, self.kept, self.fixed, order, self.prune)
        return run if run.is_within(limits) else None

    @cached_property
    def _start_factors(self) -> list[Factor]:
        positions = {name: self.net[name].values.index(value) for name, value in self.fixed.items()}
        found = []
        for name in self.tables:
            variable = self.net[name]
            entries = [chance for row in variable.rows for chance in row]
            table = factor_of((*variable.parents, name), entries)
            found.append(restricted(table, positions, self.sizes))
        return found

    @cached_property
    def factors(self) -> list[Factor]:
        """Those at the start, and then one for each step."""
        found = list(self._start_factors)
        for step in self.plan.steps:
            inputs = [found[position] for position in step.inputs]
            joined = product(inputs, step.joined, self.sizes)
            found.append(summed_over_last(joined, self.sizes))
        return found

    @property
    def new_factors(self) -> list[Factor]:
        return self.factors[len(self.tables) :]

    @cached_property
    def weights(self) -> list[Fraction]:
        """The last product."""
        left = [self.factors[position] for position in self.plan.last]
        return product(left, self.kept, self.sizes).values

    def entries(self, inputs: Sequence[int], event: Event) -> list[Fraction]:
        """The numbers of these factors, for an event that sets all their variables."""
        positions = {name: self.net[name].values.index(value) for name, value in event.items()}
        factors = (self.factors[position] for position in inputs)
        return [restricted(factor, positions, self.sizes).values[0] for factor in factors]
