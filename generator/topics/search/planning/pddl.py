"""A task from a PDDL domain and problem. What it cannot hold is refused by name."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from typing import Any

from plado import pddl
from plado.parser.parser import parse_domain, parse_problem

from generator.core.numbers import Exact, parse_number
from generator.core.words import count, quote, suggest
from generator.reading.attachments import File
from generator.topics.search.planning.pddl_syntax import PddlFile
from generator.topics.search.planning.task import (
    ActionSchema,
    Fact,
    Parameter,
    PlanningTask,
    SignedFact,
    When,
)

Types = Mapping[str, str]  # of each parameter

_ANY_TYPE = "object"
_TOTAL_COST = "total-cost"
_TASKS_KEPT = 4


@lru_cache(maxsize=_TASKS_KEPT)
def read_pddl(domain: File, problem: File) -> PlanningTask:
    """Raises `SheetError`, with places in the files."""
    return _PddlTask(PddlFile(domain, parse_domain), PddlFile(problem, parse_problem)).task()


class _PddlTask:
    def __init__(self, domain: PddlFile, problem: PddlFile) -> None:
        self.domain, self.problem = domain, problem
        self.predicates = {"=": [_ANY_TYPE, _ANY_TYPE]}  # with the types of their arguments
        for each in domain.parsed.predicates:
            self.predicates[each.name] = [parameter.type_name for parameter in each.parameters]
        self.parents: dict[str, set[str]] = {_ANY_TYPE: set()}
        for each in domain.parsed.types:
            self.parents.setdefault(each.name, set()).add(each.parent_type_name)
            self.parents.setdefault(each.parent_type_name, set())
        self.types: dict[str, set[str]] = {}  # of each object, with all those above

    def task(self) -> PlanningTask:
        domain, problem = self.domain, self.problem
        with domain.reading():
            self.declare(domain, domain.parsed.constants)
        with problem.reading():
            self.check_problem()
            self.declare(problem, problem.parsed.objects)
            atoms = (each for each in problem.parsed.initial if isinstance(each, pddl.Atom))
            start = dict.fromkeys(self.fact(problem, each, {}, ":init") for each in atoms)
            goal = tuple(self.literals(problem, problem.parsed.goal, {}, ":goal"))
        with domain.reading():
            _refuse_repeats(domain, [action.name for action in domain.parsed.actions], "actions")
            schemas = tuple(map(self.schema, domain.parsed.actions))
        effects = (each for action in domain.parsed.actions for each in _effects_in(action.effect))
        has_costs = any(isinstance(each, pddl.IncreaseEffect) for each in effects)
        ignores_costs = has_costs and not problem.parsed.metric
        return PlanningTask(tuple(self.types), tuple(start), goal, schemas, ignores_costs)

    def check_problem(self) -> None:
        file, problem, name = self.problem, self.problem.parsed, self.domain.parsed.name
        if problem.domain_name != name:
            fault = f"this is for the domain {quote(problem.domain_name)}, and not {quote(name)}"
            raise file.wrong(":domain", f"{fault}; name the right files, or change this")
        if problem.metric and not _is_total_cost(problem.metric.expression):
            raise file.lacked(":metric", "metrics other than `total-cost`")
        for each in problem.initial:
            is_number = not isinstance(each, pddl.Atom)
            if is_number and not (_is_total_cost(each.variable) and _number(each.expression) == 0):
                raise file.lacked(each.variable.name, "numeric fluents", ":init")

    def declare(self, file: PddlFile, objects: Collection[Any]) -> None:
        for each in objects:
            types = self.with_those_above(self.known_type(file, each.type_name))
            self.types.setdefault(each.name, set()).update(types)

    def with_those_above(self, name: str) -> set[str]:
        types, unseen = {_ANY_TYPE}, {name}
        while unseen:
            types |= unseen
            unseen = {parent for each in unseen for parent in self.parents.get(each, ())} - types
        return types

    def known_type(self, file: PddlFile, name: str) -> str:
        if name not in self.parents:
            raise file.wrong(name, f"{quote(name)} is not a type; {suggest(name, self.parents)}")
        return name

    def schema(self, action: Any) -> ActionSchema:
        file, name = self.domain, action.name
        names = tuple(each.name for each in action.parameters)
        types = {each.name: each.type_name for each in action.parameters}
        _refuse_repeats(file, names, f"parameters of {quote(name)}", name)
        parameters = {}
        for each in action.parameters:
            own = self.known_type(file, each.type_name)
            objects = tuple(thing for thing, types in self.types.items() if own in types)
            parameters[each.name] = Parameter(objects, "" if own == _ANY_TYPE else own)
        effect, when, costs = list[SignedFact](), list[When](), list[Exact]()
        for each in _effects_in(action.effect):
            if isinstance(each, pddl.IncreaseEffect):
                costs.append(self.cost(each, name))
            elif isinstance(each, pddl.ConditionalEffect):
                condition = self.literals(file, each.condition, types, name)
                changes = (self.change(one, types, name) for one in _effects_in(each.effect))
                when.append(When(tuple(condition), tuple(changes)))
            else:
                effect.append(self.change(each, types, name))
        pre = tuple(self.literals(file, action.precondition, types, name))
        cost = sum(costs) if self.problem.parsed.metric else 1
        return ActionSchema(Fact(name, names), parameters, pre, tuple(effect), tuple(when), cost)

    def cost(self, effect: Any, action: str) -> Exact:
        if not _is_total_cost(effect.variable):
            raise self.domain.lacked(effect.variable.name, "numeric fluents", action)
        cost = _number(effect.expression)
        if cost is None or cost < 0:
            raise self.domain.lacked("increase", "costs that vary or are negative", action)
        return cost

    def change(self, effect: Any, parameters: Types, action: str) -> SignedFact:
        is_deletion = isinstance(effect, pddl.NegativeEffect)
        atom = effect.atom if is_deletion else effect
        if not isinstance(atom, pddl.AtomEffect):
            raise self.domain.lacked("when", "costs and conditions within `when`", action)
        return SignedFact(self.fact(self.domain, atom, parameters, action), not is_deletion)

    def literals(
        self, file: PddlFile, condition: Any, parameters: Types, within: str
    ) -> Iterator[SignedFact]:
        if isinstance(condition, pddl.Conjunction):
            for part in condition.sub_formulas:
                yield from self.literals(file, part, parameters, within)
        elif condition is not None and not isinstance(condition, pddl.Truth):
            is_negated = isinstance(condition, pddl.Negation)
            atom = condition.sub_formula if is_negated else condition
            if isinstance(atom, pddl.Equals):
                raise file.lacked("=", "numeric fluents", within)
            if not isinstance(atom, pddl.Atom):
                raise file.lacked("not", "negations of more than an atom", within)
            if atom.name == "=" and within == ":goal":
                raise file.lacked("=", "equations in a goal", within)
            yield SignedFact(self.fact(file, atom, parameters, within), not is_negated)

    def fact(self, file: PddlFile, atom: Any, parameters: Types, within: str) -> Fact:
        """`within` is the word after which the file has it."""
        name, arguments = atom.name, tuple(each.name for each in atom.arguments)
        if name not in self.predicates:
            fault = f"{quote(name)} is not under `:predicates`"
            raise file.wrong(name, f"{fault}; {suggest(name, self.predicates)}", within)
        wanted = self.predicates[name]
        if len(wanted) != len(arguments):
            fault = f"{quote(name)} takes {count(len(wanted), 'argument')}"
            remedy = f"it has {len(arguments)} in {quote(within)}, so make them agree"
            raise file.wrong(name, f"{fault}; {remedy}", within)
        for each, type_ in zip(arguments, wanted, strict=True):
            if each not in parameters and each not in self.types:
                noun = f"a parameter of {quote(within)}" if each.startswith("?") else "an object"
                remedy = suggest(each, [*parameters, *self.types])
                raise file.wrong(each, f"{quote(each)} is not {noun}; {remedy}", within)
            if not self.may_be(each, type_, parameters):
                fault = f"{quote(name)} takes the type {quote(type_)} where it has {quote(each)}"
                raise file.wrong(name, f"{fault}; mend its type, or the arguments' order", within)
        return Fact(name, arguments)

    def may_be(self, argument: str, wanted: str, parameters: Types) -> bool:
        """A parameter may be of a wider type than a predicate takes."""
        if argument not in parameters:
            return wanted in self.types[argument]
        own = parameters[argument]
        lines = map(self.with_those_above, self.parents)
        return any({own, wanted} <= line for line in lines)


def _effects_in(effect: Any) -> Iterator[Any]:
    if isinstance(effect, pddl.ConjunctiveEffect):
        for part in effect.effects:
            yield from _effects_in(part)
    else:
        yield effect


def _is_total_cost(expression: Any) -> bool:
    return isinstance(expression, pddl.FunctionCall) and expression.name == _TOTAL_COST


def _number(expression: Any) -> Exact | None:
    is_constant = isinstance(expression, pddl.NumericConstant)
    number = parse_number(expression.value_str) if is_constant else None
    return None if isinstance(number, float) else number


def _refuse_repeats(file: PddlFile, names: Collection[str], noun: str, after: str = "") -> None:
    seen = set()
    for name in names:
        if name in seen:
            raise file.wrong(name, f"two {noun} are called {quote(name)}; rename one", after)
        seen.add(name)
