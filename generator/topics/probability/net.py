"""A Bayes net, and a query to it."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import product
from math import prod

from generator.core.numbers import Exact
from generator.core.records import NamedTuple
from generator.topics.probability.statements import Statement, names_in

TRUE, FALSE = "true", "false"
BOOLEAN = (TRUE, FALSE)

Event = Mapping[str, str]  # a value for each of some variables
Row = tuple[Exact, ...]  # the chance of each value of one variable


class NoisyOr(NamedTuple):
    """The chance that each parent alone causes a variable, and that the leak does."""

    causes: tuple[Exact, ...]
    leak: Exact = 0

    @property
    def chances(self) -> tuple[Exact, ...]:
        """Those that a page states."""
        return (*self.causes, self.leak) if self.leak else self.causes


class Variable(NamedTuple):
    """`rows` has one for each setting of the parents, the first slowest, or none at all.

    A decision is chosen, so it has no table, and whatever runs on the net must fix its value.
    """

    name: str
    values: tuple[str, ...] = BOOLEAN
    parents: tuple[str, ...] = ()
    rows: tuple[Row, ...] = ()
    is_decision: bool = False
    noisy_or: NoisyOr | None = None  # what its rows are worked out from

    @property
    def is_boolean(self) -> bool:
        return self.values == BOOLEAN


class Net:
    """Variables as they are listed, which may put a child before its parents."""

    def __init__(self, variables: Iterable[Variable], utility: Utility | None = None) -> None:
        self.utility = utility
        self.variables = tuple(variables)
        self._by_name = {variable.name: variable for variable in self.variables}
        self.names = tuple(self._by_name)

    def __getitem__(self, name: str) -> Variable:
        return self._by_name[name]

    def __contains__(self, name: str) -> bool:
        return name in self._by_name

    @cached_property
    def has_numbers(self) -> bool:
        """Whether every variable has its table."""
        return all(self[name].rows for name in self.chances)

    @cached_property
    def chances(self) -> tuple[str, ...]:
        """The variables that are no decision."""
        return tuple(variable.name for variable in self.variables if not variable.is_decision)

    @cached_property
    def children(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {name: [] for name in self.names}
        for variable in self.variables:
            for parent in variable.parents:
                found[parent].append(variable.name)
        return found

    @cached_property
    def parents_first(self) -> tuple[str, ...]:
        """As listed, but with none before a parent. It lacks those on or below a cycle."""
        placed: dict[str, None] = {}
        while ready := next(self._ready(placed), None):
            placed[ready] = None
        return tuple(placed)

    def _ready(self, placed: Mapping[str, None]) -> Iterator[str]:
        for variable in self.variables:
            if variable.name not in placed and all(name in placed for name in variable.parents):
                yield variable.name

    def with_ancestors(self, names: Iterable[str]) -> set[str]:
        found = set(names)
        unseen = list(found)
        while unseen:
            new = set(self[unseen.pop()].parents) - found
            found |= new
            unseen += new
        return found

    def in_order(self, names: Iterable[str]) -> tuple[str, ...]:
        """These variables as the net lists them."""
        wanted = set(names)
        return tuple(name for name in self.names if name in wanted)

    def settings(self, names: Sequence[str]) -> Iterator[tuple[str, ...]]:
        """Each way to give these variables values, the last one fastest."""
        return product(*(self[name].values for name in names))

    def size(self, names: Iterable[str]) -> int:
        """How many settings these variables have."""
        return prod(len(self[name].values) for name in names)

    def row(self, name: str, event: Event) -> Row:
        """The row of a variable's table for an event that sets its parents."""
        index = 0
        for parent in self[name].parents:
            values = self[parent].values
            index = index * len(values) + values.index(event[parent])
        return self[name].rows[index]

    def chance(self, name: str, event: Event) -> Exact:
        """The entry of a variable's table for an event that sets it and its parents."""
        return self.row(name, event)[self[name].values.index(event[name])]


class Query(NamedTuple):
    """The variables left of the bar and the evidence right of it, each in the order typed.

    `event` has the values left of the bar. Of the variables that are typed `bare` there, a
    Boolean one is true, and any other is missing from it.

    A left side that is more than plain values is all in `wanted`, and has no `variables`. Of the
    right side, the plain values are the `evidence`, and the rest is the `condition`.
    """

    variables: tuple[str, ...]
    event: Event
    evidence: Event
    bare: tuple[str, ...] = ()
    wanted: Statement | None = None
    condition: Statement | None = None

    @property
    def is_asked(self) -> bool:
        """Whether anything is left of the bar."""
        return bool(self.variables or self.wanted)

    @property
    def is_plain(self) -> bool:
        return not (self.wanted or self.condition)

    @property
    def is_conditional(self) -> bool:
        return bool(self.evidence or self.condition)

    @property
    def named(self) -> tuple[str, ...]:
        """Every variable on either side, once."""
        left = (*self.variables, *names_in(self.wanted))
        return tuple(dict.fromkeys((*left, *self.evidence, *names_in(self.condition))))

    @property
    def identity(self) -> Hashable:
        plain = self.variables, tuple(self.event.items()), tuple(self.evidence.items())
        return plain, self.wanted, self.condition

    def is_wanted(self, setting: Event) -> bool:
        """Whether a setting of the variables that it names has the event left of the bar."""
        return _has(setting, self.event, self.wanted)

    def is_met(self, setting: Event) -> bool:
        """Whether such a setting has all that is right of the bar."""
        return _has(setting, self.evidence, self.condition)


def _has(setting: Event, values: Event, statement: Statement | None) -> bool:
    agrees = all(setting[name] == value for name, value in values.items())
    return agrees and (statement is None or statement.holds(setting))


class Utility(NamedTuple):
    """`values` has one for each setting of the parents, the first slowest."""

    parents: tuple[str, ...]
    values: tuple[Exact, ...]
