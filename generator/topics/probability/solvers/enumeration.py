"""Inference by enumeration: the joint, summed over the hidden variables, as nested sums."""

from __future__ import annotations

from fractions import Fraction
from functools import cached_property
from math import prod

from generator.core.numbers import Exact
from generator.core.records import NamedTuple
from generator.topics.probability.net import Event, Net
from generator.topics.probability.solvers.factors import Scope


class Level(NamedTuple):
    """A sum over one hidden variable, and the tables that need no later one.

    The outermost level sums over nothing.
    """

    hidden: str | None
    tables: list[str]


class Branch(NamedTuple):
    """Entries of tables, which are multiplied together and by the sum of the branches below."""

    entries: list[Exact]
    below: list[Branch]

    @property
    def value(self) -> Fraction:
        inner = sum(branch.value for branch in self.below) if self.below else 1
        return Fraction(prod(self.entries) * inner)


class Enumeration:
    """The chance of some evidence, with each setting of the variables kept.

    What is no ancestor of either would sum to 1, and is left out.
    """

    def __init__(self, net: Net, kept: Scope, fixed: Event) -> None:
        self.net = net
        self.kept = kept
        self.fixed = fixed
        relevant = net.with_ancestors([*kept, *fixed]).intersection(net.chances)
        self.tables = [name for name in net.parents_first if name in relevant]
        self.hidden = [name for name in self.tables if name not in kept and name not in fixed]

    @cached_property
    def levels(self) -> list[Level]:
        """Each table stands as far out as it can."""
        levels = [Level(None, []), *(Level(name, []) for name in self.hidden)]
        depths = {name: depth for depth, name in enumerate(self.hidden, 1)}
        for name in self.tables:
            depth = max(depths.get(member, 0) for member in (name, *self.net[name].parents))
            levels[depth].tables.append(name)
        return levels

    @cached_property
    def entry_count(self) -> int:
        """How many entries the sums hold, for all the settings together."""
        branches = self.net.size(self.kept)
        entries = 0
        for hidden, tables in self.levels:
            if hidden is not None:
                branches *= len(self.net[hidden].values)
            entries += branches * len(tables)
        return entries

    @cached_property
    def sums(self) -> list[Branch]:
        """One for each setting."""
        settings = (zip(self.kept, values, strict=True) for values in self.net.settings(self.kept))
        return [self._branch(0, {**self.fixed, **dict(setting)}) for setting in settings]

    @cached_property
    def weights(self) -> list[Fraction]:
        return [branch.value for branch in self.sums]

    def _branch(self, depth: int, event: Event) -> Branch:
        entries = [self.net.chance(name, event) for name in self.levels[depth].tables]
        if depth == len(self.hidden):
            return Branch(entries, [])
        name = self.hidden[depth]
        events = ({**event, name: value} for value in self.net[name].values)
        return Branch(entries, [self._branch(depth + 1, each) for each in events])
