"""What a kind of constraint problem supplies."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from generator.core.errors import Mistake
from generator.core.numbers import Value, decimal, to_json
from generator.core.words import listing, quote, suggest
from generator.document.blocks import Figure
from generator.document.figures import Edge, Graph, KeyEntry, Vertex
from generator.reading.fields import VALUE, table_of
from generator.reading.model import Key
from generator.topic.instance import Instance
from generator.topics.constraints.linear import Linear

if TYPE_CHECKING:
    pass


class Constraint(NamedTuple):
    """`holds` takes the values of `scope`, in order. `differs` and `linear` tell a solver what form it has."""

    scope: tuple[str, ...]
    holds: Callable[[Sequence[Value]], Any]
    text: str
    effort: int = 1
    differs: bool = False
    linear: Linear | None = None


def must_differ(a: str, b: str) -> Constraint:
    return Constraint((a, b), lambda values: values[0] != values[1], f"{a} ≠ {b}", differs=True)


class ConstraintProblem(Instance):
    family = "constraints"
    variable_noun: ClassVar[str] = "variable"
    value_noun: ClassVar[str] = "value"
    solution_noun: ClassVar[str] = "solution"
    clash_key: ClassVar[str]  # explains `culprit`

    assigned: Key[dict[str, Value]] = Key(table_of(VALUE), "Variables fixed before the search.", {})

    @cached_property
    def domains(self) -> dict[str, tuple[Value, ...]]:
        raise NotImplementedError

    @cached_property
    def rules(self) -> list[Constraint]:
        raise NotImplementedError

    def picture(self, assignment: Mapping[str, Value] | None = None) -> Figure | None:
        """The instance with an assignment on it, for kinds that can draw one."""
        return None

    def culprit(self, rule: Constraint, variable: str) -> str:
        """The fewest words for what a value of `variable` clashes with."""
        return next(other for other in rule.scope if other != variable)

    def check(self) -> Iterator[Mistake]:
        for variable, value in self.assigned.items():
            if variable not in self.domains:
                remedy = suggest(variable, self.domains)
                yield self.wrong(
                    "assigned",
                    f"there is no {self.variable_noun} {quote(variable)}; {remedy}",
                    variable,
                )
            elif value not in self.domains[variable]:
                remedy = suggest(
                    str(value), (str(to_json(known)) for known in self.domains[variable])
                )
                yield self.wrong(
                    "assigned",
                    f"{quote(variable)} cannot be {quote(str(value))}; {remedy}",
                    variable,
                )

    def fixed_in_words(self) -> str:
        fixed = listing(
            f"{variable} = {decimal(value)}" for variable, value in self.assigned.items()
        )
        return f"Fixed from the start: {fixed}."

    def edges(self) -> list[tuple[str, str]]:
        """The pairs of variables that share a constraint, in listed order."""
        position = {variable: i for i, variable in enumerate(self.domains)}
        scopes = (sorted(rule.scope, key=position.__getitem__) for rule in self.rules)
        found = {(a, b) for scope in scopes for i, a in enumerate(scope) for b in scope[i + 1 :]}
        return sorted(found, key=lambda edge: (position[edge[0]], position[edge[1]]))

    def graph(self) -> Figure:
        position = {variable: i for i, variable in enumerate(self.domains)}
        vertices, edges = [Vertex(variable) for variable in self.domains], []
        for scope in dict.fromkeys(
            tuple(sorted(position[v] for v in rule.scope)) for rule in self.rules
        ):
            if len(scope) == 2:
                edges.append(Edge(scope[0], scope[1]))
            elif len(scope) > 2:
                edges += [Edge(len(vertices), member) for member in scope]
                vertices.append(Vertex("", junction=True))
        key = []
        if any(len(rule.scope) == 2 for rule in self.rules):
            key.append(KeyEntry(f"a line joins two {self.variable_noun}s that share a constraint"))
        if len(vertices) > len(position):
            key.append(
                KeyEntry("a small square joins the variables of a constraint on three or more")
            )
        return Figure(Graph(tuple(vertices), tuple(edges)), "The constraint graph.", tuple(key))
