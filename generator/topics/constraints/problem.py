"""What a kind of constraint problem supplies."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import combinations
from typing import Any, ClassVar, NamedTuple

from generator.core.errors import Mistake
from generator.core.numbers import Value, decimal, to_json
from generator.core.words import listing, quote, suggest
from generator.document.blocks import Figure
from generator.document.figures import Edge, Graph, KeyEntry, Vertex
from generator.reading.fields import VALUE, table_of
from generator.reading.model import Key
from generator.topic.instance import Instance
from generator.topics.constraints.linear import Linear


class Constraint(NamedTuple):
    """`holds` takes the values of `scope`, in order.

    `differs` and `linear` tell a solver what form it has.
    """

    scope: tuple[str, ...]
    holds: Callable[[Sequence[Value]], Any]
    text: str
    effort: int = 1
    differs: bool = False
    linear: Linear | None = None


def must_differ(a: str, b: str) -> Constraint:
    """The constraint a ≠ b."""
    return Constraint((a, b), lambda values: values[0] != values[1], f"{a} ≠ {b}", differs=True)


class ConstraintProblem(Instance):
    """Variables, their values, and constraints on them."""

    variable_noun: ClassVar[str] = "variable"
    value_noun: ClassVar[str] = "value"
    solution_noun: ClassVar[str] = "solution"

    assigned: Key[dict[str, Value]] = Key(table_of(VALUE), "Variables fixed before the search.", {})

    @cached_property
    @abstractmethod
    def domains(self) -> dict[str, tuple[Value, ...]]:
        """Each variable's values, both in their listed order."""

    @cached_property
    @abstractmethod
    def rules(self) -> list[Constraint]:
        """The constraints, in their listed order."""

    @property
    @abstractmethod
    def clash_key(self) -> str:
        """Explains `culprit` in a figure's key."""

    def culprit(self, rule: Constraint, variable: str) -> str:
        """The fewest words for what a value of `variable` clashes with."""
        return next(other for other in rule.scope if other != variable)

    def picture(self, assignment: Mapping[str, Value] | None = None) -> Figure | None:
        """The instance with an assignment on it, for kinds that can draw one."""
        return None

    def check(self) -> Iterator[Mistake]:
        for variable, value in self.assigned.items():
            if variable not in self.domains:
                fault = f"there is no {self.variable_noun} {quote(variable)}"
                remedy = suggest(variable, self.domains)
                yield self.wrong("assigned", f"{fault}; {remedy}", variable)
            elif value not in self.domains[variable]:
                fault = f"{quote(variable)} cannot be {quote(str(value))}"
                remedy = suggest(str(value), (str(to_json(v)) for v in self.domains[variable]))
                yield self.wrong("assigned", f"{fault}; {remedy}", variable)

    def first_broken(self, assignment: Mapping[str, Value]) -> Constraint | None:
        """The first constraint that has all its variables in `assignment`, and fails."""
        for rule in self.rules:
            values = [assignment[variable] for variable in rule.scope if variable in assignment]
            if len(values) == len(rule.scope) and not rule.holds(values):
                return rule
        return None

    def fixed_in_words(self) -> str:
        """A sentence that lists `assigned`."""
        fixed = (f"{variable} = {decimal(value)}" for variable, value in self.assigned.items())
        return f"Fixed from the start: {listing(fixed)}."

    def scopes(self) -> list[tuple[int, ...]]:
        """Each set of variables that share a constraint, once, by their listed positions."""
        position = {variable: i for i, variable in enumerate(self.domains)}
        found = (sorted(position[variable] for variable in rule.scope) for rule in self.rules)
        return list(dict.fromkeys(map(tuple, found)))

    def edges(self) -> list[tuple[str, str]]:
        """The pairs of variables that share a constraint, in listed order."""
        names = list(self.domains)
        pairs = {pair for scope in self.scopes() for pair in combinations(scope, 2)}
        return [(names[a], names[b]) for a, b in sorted(pairs)]

    def structure(self) -> Hashable:
        """What a drawing of the constraint graph gives away."""
        return frozenset(map(frozenset, self.edges()))

    def graph(self) -> Figure:
        """The constraint graph. A constraint on three or more variables is a junction."""
        vertices = [Vertex(variable) for variable in self.domains]
        edges = []
        for scope in self.scopes():
            if len(scope) == 2:
                edges.append(Edge(scope[0], scope[1]))
            elif len(scope) > 2:
                edges += [Edge(len(vertices), member) for member in scope]
                vertices.append(Vertex("", junction=True))
        key = []
        if any(len(rule.scope) == 2 for rule in self.rules):
            key.append(f"a line joins two {self.variable_noun}s that share a constraint")
        if len(vertices) > len(self.domains):
            key.append("a small square joins the variables of a constraint on three or more")
        picture, entries = Graph(tuple(vertices), tuple(edges)), tuple(map(KeyEntry, key))
        return Figure(picture, "The constraint graph.", entries, reveals=self.structure())
