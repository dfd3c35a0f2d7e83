"""What a kind of constraint problem supplies."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import combinations
from typing import TYPE_CHECKING, Any, ClassVar

from generator.contract.instance import Instance
from generator.contract.working import unbroken
from generator.core.errors import Mistake
from generator.core.numbers import Value, decimal
from generator.core.records import NamedTuple
from generator.core.words import listing, quote, suggest
from generator.document.blocks import Block, Figure, Paragraph
from generator.document.figures import Edge, Graph, KeyEntry, Vertex
from generator.reading.fields import VALUE, table_of
from generator.reading.model import Key
from generator.topics.constraints.linear import Linear

if TYPE_CHECKING:
    from typing_extensions import Self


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

    def other_than(self, variable: str) -> str:
        """The second variable of a constraint on two."""
        return next(other for other in self.scope if other != variable)


def must_differ(a: str, b: str) -> Constraint:
    """The constraint a ≠ b."""
    return Constraint((a, b), lambda values: values[0] != values[1], f"{a} ≠ {b}", differs=True)


class ConstraintProblem(Instance):
    """Variables, their values, and constraints on them."""

    variable_noun: ClassVar[str] = "variable"
    value_noun: ClassVar[str] = "value"
    # Other words that an answer may put before a value.
    value_words: ClassVar[str] = ""
    solution_noun: ClassVar[str] = "solution"
    # Whether the `picture` poses the problem. If so, it is drawn even when blank, and a copy of
    # it with the solution is part of the answer.
    is_posed_by_picture: ClassVar[bool] = False
    # Whether the variables are the squares of a grid, which is then all that an answer shows.
    # Each constraint of a grid says that two squares differ.
    is_grid: ClassVar[bool] = False

    assigned: Key[dict[str, Value]] = Key(table_of(VALUE), "Variables fixed before the search.", {})

    @cached_property
    @abstractmethod
    def domains(self) -> dict[str, tuple[Value, ...]]:
        """Each variable's values, both in their listed order."""

    @cached_property
    @abstractmethod
    def rules(self) -> list[Constraint]:
        """The constraints, in their listed order."""

    @abstractmethod
    def clash(self, rule: Constraint, variable: str) -> tuple[str, str]:
        """Why a value of `variable` breaks a rule, in two short halves: `same as` and `WA`."""

    @abstractmethod
    def arcs_in_words(self) -> str:
        """The arcs of `rules` in their order, so that a reader of the page could list them."""

    @abstractmethod
    def statement(self) -> Iterator[Block]:
        """The description, without what is fixed from the start and without the `picture`."""

    def has_alldiff(self) -> bool:
        """Whether one typed constraint stands for several pairs that must differ."""
        return False

    def breaks_unary(self, domains: Mapping[str, Sequence[Value]]) -> bool:
        """Whether a unary constraint forbids one of these values to a variable not fixed."""
        return any(
            not rule.holds((value,))
            for rule in self.rules
            if len(rule.scope) == 1 and rule.scope[0] not in self.assigned
            for value in domains[rule.scope[0]]
        )

    def picture(self, assignment: Mapping[str, Value]) -> Figure | None:
        """The instance with these values on it, if that shows more than a line of text does."""
        return None

    def domains_picture(self, domains: Mapping[str, Sequence[Value]]) -> Figure | None:
        """For a grid: the values that are left in each square. Others are left blank."""
        return None

    def solutions_picture(self, solutions: Sequence[Mapping[str, Value]]) -> Figure | None:
        """For a grid: a copy of it for each solution."""
        return None

    def squares(self) -> list[list[str]]:
        """For a grid: its variables, row by row."""
        return []

    def describe(self) -> Iterator[Block]:
        return self._described(self.picture(self.assigned))

    @classmethod
    def descriptions(cls, instances: Sequence[Self]) -> list[list[Block]]:
        """Instances with one map or board share a figure, which is blank unless they all agree."""
        blanks = [instance.picture({}) for instance in instances]
        shared: dict[Figure | None, Figure | None] = {}
        for instance, blank in zip(instances, blanks, strict=True):
            own = instance.picture(instance.assigned)
            if shared.setdefault(blank, own) != own:
                shared[blank] = blank
        return [
            list(instance._described(shared[blank]))
            for instance, blank in zip(instances, blanks, strict=True)
        ]

    def _described(self, picture: Figure | None) -> Iterator[Block]:
        yield from self.statement()
        yield from self.what_is_fixed()
        if picture and (self.is_posed_by_picture or picture != self.picture({})):
            yield picture

    def what_is_fixed(self) -> Iterator[Paragraph]:
        if named := self.typed.get("assigned"):  # a picture may fix more
            fixed = (f"{name} = {decimal(value)}" for name, value in named.items())
            yield Paragraph(f"Fixed from the start: {listing(map(unbroken, fixed))}.")

    def check(self) -> Iterator[Mistake]:
        for variable, value in self.assigned.items():
            if variable not in self.domains:
                fault = f"there is no {self.variable_noun} {quote(variable)}"
                remedy = suggest(variable, self.domains)
                yield self.wrong("assigned", f"{fault}; {remedy}", variable)
            elif value not in self.domains[variable]:
                fault = f"{quote(variable)} cannot be {quote(decimal(value))}"
                remedy = suggest(decimal(value), map(decimal, self.domains[variable]))
                yield self.wrong("assigned", f"{fault}; {remedy}", variable)

    def first_broken(self, assignment: Mapping[str, Value]) -> Constraint | None:
        """The first constraint that has all its variables in `assignment`, and fails."""
        for rule in self.rules:
            values = [assignment[variable] for variable in rule.scope if variable in assignment]
            if len(values) == len(rule.scope) and not rule.holds(values):
                return rule
        return None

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
        if len(vertices) > len(self.domains):
            key.append(KeyEntry("a small square is a constraint on three or more variables"))
        picture = Graph(tuple(vertices), tuple(edges))
        return Figure(picture, "The constraint graph.", tuple(key), reveals=self.structure())
