"""A planning task as it is stated, whether a sheet types it or PDDL files hold it."""

from __future__ import annotations

from collections.abc import Mapping

from generator.core.numbers import Exact
from generator.core.records import NamedTuple


class Fact(NamedTuple):
    """An atom such as `On(A, B)`. In a schema, an argument may be a parameter."""

    predicate: str
    arguments: tuple[str, ...] = ()

    def __str__(self) -> str:
        if not self.arguments:
            return self.predicate
        return f"{self.predicate}({', '.join(self.arguments)})"


class SignedFact(NamedTuple):
    """A literal. `x != y` is the negation of a fact whose predicate is `=`."""

    fact: Fact
    positive: bool = True


class When(NamedTuple):
    """Effects that need a condition, which is judged in the state before."""

    condition: tuple[SignedFact, ...]
    effect: tuple[SignedFact, ...]


class Parameter(NamedTuple):
    """The objects that it may stand for, in the order tried, and the type that says so, if any."""

    objects: tuple[str, ...]
    type: str = ""


class ActionSchema(NamedTuple):
    """`head` is its name with its arguments. No parameter is named like an object."""

    head: Fact
    parameters: Mapping[str, Parameter]
    pre: tuple[SignedFact, ...] = ()
    effect: tuple[SignedFact, ...] = ()
    when: tuple[When, ...] = ()
    cost: Exact = 1


class PlanningTask(NamedTuple):
    """What `start` leaves out is false."""

    objects: tuple[str, ...]
    start: tuple[Fact, ...]
    goal: tuple[SignedFact, ...]
    schemas: tuple[ActionSchema, ...]
    ignores_costs: bool = False  # a PDDL domain has them, but its problem has no metric
