"""The shapes of answers that are made of variables and their values."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from math import isqrt

from generator.answers.arithmetic import Written
from generator.answers.grids import Grid
from generator.answers.labels import Key, Labels
from generator.answers.lists import AnyOrder, Domain, InOrder
from generator.answers.names import Names, OneName, Spelling
from generator.answers.numbers import Count
from generator.answers.settings import ArcRevision, Arcs, MoveList, MoveShape
from generator.answers.tables import ByName, Entries, keys_of
from generator.answers.trees import TreeShape
from generator.core.numbers import Value, decimal, to_json
from generator.topics.constraints.problem import ConstraintProblem

Assigned = Entries[str]
TypedDomains = Entries[frozenset[str]]

# In place of a domain's values.
_UNCHANGED = "left unchanged"


def variable_names(problem: ConstraintProblem) -> Names:
    """A domain may be called `D_A`, and a square `(1, 4)`."""
    squares = (
        (spelling, name)
        for row, names in enumerate(problem.squares(), 1)
        for column, name in enumerate(names, 1)
        for spelling in (f"({row}, {column})", f"row {row}, column {column}")
    )
    return Names(problem.domains, chain(((f"D_{name}", name) for name in problem.domains), squares))


def _value_names(problem: ConstraintProblem, others: Iterable[Spelling] = ()) -> Names:
    values = dict.fromkeys(value for domain in problem.domains.values() for value in domain)
    decimals = ((decimal(value), str(value)) for value in values)
    return Names(map(str, values), chain(decimals, others), abbreviations=True)


def _one_value(problem: ConstraintProblem) -> OneName:
    return OneName(_value_names(problem), problem.value_noun, problem.value_words)


def _some_values(problem: ConstraintProblem, others: Iterable[Spelling] = ()) -> AnyOrder[str]:
    return Domain(OneName(_value_names(problem, others), problem.value_noun, ranges=True))


def _grid(problem: ConstraintProblem, form: str) -> Grid | None:
    rows = list(map(keys_of, problem.squares()))
    return Grid(rows, form, box=isqrt(len(rows))) if problem.is_grid else None


def assignment(problem: ConstraintProblem) -> ByName[str]:
    """It may leave out what is fixed from the start."""
    return ByName(
        Labels(variable_names(problem), glued=True),
        _one_value(problem),
        keys_of(problem.domains),
        (problem.variable_noun, problem.value_noun),
        fixed={(variable,): str(value) for variable, value in problem.assigned.items()},
        grid=_grid(problem, "n n n n / n n n n / ..."),
        has_shares=False,
        choices=as_sets(problem.domains),
    )


def moves(problem: ConstraintProblem, start: Mapping[str, Value] = {}) -> MoveList:
    """Assignments in order, in which a variable may come again."""
    move = MoveShape(
        Labels(variable_names(problem), glued=True), _one_value(problem), problem.variable_noun
    )
    return MoveList(move, {(variable,): str(value) for variable, value in start.items()})


def as_sets(domains: Mapping[str, Iterable[Value]]) -> dict[Key, frozenset[str]]:
    return {(variable,): frozenset(map(str, values)) for variable, values in domains.items()}


def _fixed(problem: ConstraintProblem) -> dict[Key, frozenset[str]]:
    return as_sets({variable: [value] for variable, value in problem.assigned.items()})


def domains(problem: ConstraintProblem) -> ByName[frozenset[str]]:
    """One that is still the problem's own earns nothing."""
    unchanged = ((word, _UNCHANGED) for word in ("unchanged", "no change", "same", "the same"))
    return ByName(
        Labels(variable_names(problem), symbols="d dom domain domains"),
        _some_values(problem, unchanged),
        keys_of(problem.domains),
        (problem.variable_noun, "domain"),
        fixed=_fixed(problem),
        given=[as_sets(problem.domains)],
        grid=_grid(problem, "n nn nnn nn / ..."),
        is_ordered=problem.is_grid,
        choices=as_sets(problem.domains),
    )


def with_unchanged(
    problem: ConstraintProblem, typed: TypedDomains, before: Mapping[str, Iterable[Value]] = {}
) -> TypedDomains:
    """With the values that an unchanged domain had `before`, or else in the problem itself."""
    earlier = as_sets({**problem.domains, **before}) | _fixed(problem)
    return frozenset((key, earlier[key] if left == {_UNCHANGED} else left) for key, left in typed)


def spelt_out(
    problem: ConstraintProblem, typed: TypedDomains, before: Mapping[str, Iterable[Value]] = {}
) -> TypedDomains:
    """The same, without the fixed values, which go without saying."""
    return with_unchanged(problem, typed, before) - set(_fixed(problem).items())


class ValueOrder(InOrder[str]):
    """The first value alone is no slip, since a question may ask for just that."""

    def others(self, value: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
        return (other for other in super().others(value) if other != value[:1])


def values_in_order(problem: ConstraintProblem) -> InOrder[str]:
    return ValueOrder(_one_value(problem))


def number_for_each(problem: ConstraintProblem) -> ByName[Written]:
    return ByName(
        Labels(variable_names(problem)),
        Count(),
        keys_of(problem.domains),
        (problem.variable_noun, "number"),
        grid=_grid(problem, "n n n n / n n n n / ..."),
    )


def revisions(problem: ConstraintProblem) -> InOrder[tuple[Key, frozenset[str]]]:
    is_binary = all(len(each.scope) <= 2 for each in problem.rules)
    return InOrder(ArcRevision(Arcs(variable_names(problem)), _some_values(problem), is_binary))


def tree(problem: ConstraintProblem) -> TreeShape:
    domains = problem.domains.items()
    labels = (f"{variable}={to_json(value)}" for variable, own in domains for value in own)
    return TreeShape("start", OneName(Names(labels)))


def neighbors(problem: ConstraintProblem, start: Mapping[str, Value]) -> ByName[Written]:
    """On a board, each value has a row. The values of the `start` may be marked or left out."""
    keys = [(variable, str(value)) for variable in start for value in problem.domains[variable]]
    known = set(keys)
    values = list(dict.fromkeys(value for _, value in keys))
    rows = [
        [(variable, value) if (variable, value) in known else None for variable in start]
        for value in values
    ]
    held: list[Key] = [(variable, str(value)) for variable, value in start.items()]
    form = "n Q n / Q n n / ..., with a row for each value"
    return ByName(
        Labels(variable_names(problem), _value_names(problem)),
        Count(),
        keys,
        (problem.variable_noun, problem.value_noun, "number"),
        optional=held,
        grid=Grid(rows, form, dict.fromkeys(held, "now"), values, list(start)) if rows else None,
    )
