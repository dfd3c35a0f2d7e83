"""The `start` and the `picks` of a local search: checking them, and drawing a new start."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from math import isqrt
from typing import Any

from generator.contract.case import VaryingSetting
from generator.contract.instance import Instance
from generator.core.dice import Dice
from generator.core.errors import Mistake
from generator.core.numbers import Value, decimal, to_json
from generator.core.words import agree, count, fold, mentions_in_order, quote, some, suggest
from generator.topics.constraints.local.wording import assignment_in_words
from generator.topics.constraints.method import ConstraintMethod, Start
from generator.topics.constraints.problem import ConstraintProblem
from generator.topics.constraints.quotes import mentions_a_value

# How often a new start is a few changes to the old one. Random starts are seldom near a solution.
_CHANCE_OF_STAYING_NEAR = 0.5
# Fewer values in a row may be in a text by chance.
_FEWEST_VALUES_QUOTED = 3


def _free(problem: ConstraintProblem) -> list[str]:
    return [variable for variable in problem.domains if variable not in problem.assigned]


def _by_variable(problem: ConstraintProblem, start: Start) -> dict[str, Value] | None:
    """A list is for all variables, or for all that are not fixed. `2413` may be four values."""
    if isinstance(start, dict):
        return start
    characters = list("".join(map(decimal, start)))
    readings: list[Sequence[Value]] = [start]
    if all(map(set(start).isdisjoint, problem.domains.values())):
        readings.append(characters)
    for values in readings:
        for variables in (list(problem.domains), _free(problem)):
            if len(values) == len(variables):
                return dict(zip(variables, values, strict=True))
    return None


def _as_listed(typed: Value, domain: Sequence[Value]) -> Value | None:
    """A value as its domain spells it, so that `Grey` is `gray`."""
    if typed in domain:
        return typed
    exact = (value for value in domain if decimal(value) == decimal(typed))
    alike = (
        value for value in domain if isinstance(value, str) and fold(value) == fold(str(typed))
    )
    return next(exact, next(alike, None))


def _completed(problem: ConstraintProblem, start: Start) -> dict[str, Value]:
    """Every variable's value, in listed order. One that a faulty start lacks is left out."""
    typed = {**(_by_variable(problem, start) or {}), **problem.assigned}
    found = {}
    for variable, domain in problem.domains.items():
        value = _as_listed(typed[variable], domain) if variable in typed else None
        if value is not None:
            found[variable] = value
    return found


def mistakes_in_start(problem: ConstraintProblem, method: ConstraintMethod) -> Iterator[Mistake]:
    """It must be a complete assignment that keeps what is fixed."""
    assert method.start is not None
    noun, typed = problem.variable_noun, _by_variable(problem, method.start)
    if typed is None:
        has = count(len(method.start), problem.value_noun)
        fault = f"`start` has {has} for {count(len(problem.domains), noun)}"
        yield method.wrong("start", f"{fault}; give one for each, in their order")
        return
    for index, (variable, value) in enumerate(typed.items()):
        if fault := _fault_of_entry(problem, variable, value):
            yield method.wrong("start", fault, variable if typed is method.start else index)
    lacking = [quote(variable) for variable in _free(problem) if variable not in typed]
    if lacking:
        fault = f"`start` gives no {problem.value_noun} to {some(lacking)}"
        remedy = f"add {agree(len(lacking), 'it', 'them')}, since every {noun} needs one"
        yield method.wrong("start", f"{fault}; {remedy}")


def _fault_of_entry(problem: ConstraintProblem, variable: str, typed: Value) -> str:
    if variable not in problem.domains:
        return _no_such_variable(problem, variable)
    domain = problem.domains[variable]
    value = _as_listed(typed, domain)
    if variable in problem.assigned and value != problem.assigned[variable]:
        fixed = quote(decimal(problem.assigned[variable]))
        return f"{quote(variable)} is fixed at {fixed}; start it there too"
    if value is None:
        remedy = suggest(decimal(typed), map(decimal, domain))
        return f"{quote(variable)} cannot be {quote(decimal(typed))}; {remedy}"
    return ""


def _no_such_variable(problem: ConstraintProblem, name: str) -> str:
    return f"there is no {problem.variable_noun} {quote(name)}; {suggest(name, problem.domains)}"


def mistakes_in_picks(problem: ConstraintProblem, method: ConstraintMethod) -> Iterator[Mistake]:
    """Each must be a variable that can change."""
    for index, name in enumerate(method.picks or ()):
        if name not in problem.domains:
            yield method.wrong("picks", _no_such_variable(problem, name), index)
        elif name in problem.assigned:
            fault = f"{quote(name)} is fixed from the start, and cannot change"
            yield method.wrong("picks", f"{fault}; pick another {problem.variable_noun}", index)


class VaryingStart(VaryingSetting):
    """Each variant starts from an assignment of its own."""

    name = "start"

    def __init__(self, problem: ConstraintProblem, typed: Start) -> None:
        self.typed = typed
        self.is_grid = problem.is_grid
        self.assignment = _completed(problem, typed)
        self.free = {
            variable: value
            for variable, value in self.assignment.items()
            if variable not in problem.assigned
        }

    def identity(self) -> Hashable:
        return tuple(self.assignment.items())

    def in_words(self) -> str:
        if not self.is_grid:
            return assignment_in_words(self.free)
        squares = [decimal(value) for value in self.assignment.values()]
        side = isqrt(len(squares)) or 1
        rows = ("".join(squares[first : first + side]) for first in range(0, len(squares), side))
        return f"the rows {' / '.join(rows)}"

    def vary(self, dice: Dice, problem: Instance) -> Any:
        """It is a mapping or a list, as the original is."""
        assert isinstance(problem, ConstraintProblem)
        changing = dice.shuffled(_free(problem))
        if dice.random() < _CHANCE_OF_STAYING_NEAR:
            changing = changing[: dice.between(1, len(changing))]
        new = dict(problem.assigned)
        for variable in _free(problem):
            domain = problem.domains[variable]
            stays = variable not in changing and self.assignment.get(variable) in domain
            new[variable] = self.assignment[variable] if stays else dice.pick(domain)
        if isinstance(self.typed, dict):
            return {variable: to_json(new[variable]) for variable in _free(problem)}
        return [to_json(new[variable]) for variable in problem.domains]

    def is_quoted_in(self, text: str) -> bool:
        values = [decimal(value) for value in self.assignment.values()]
        if len(values) >= _FEWEST_VALUES_QUOTED and mentions_in_order(text, values):
            return True
        return mentions_a_value(text, self.free)
