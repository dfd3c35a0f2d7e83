"""Whether some sentences have a model, as cvc5 finds it. It is handed terms, and never text."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any

from generator.core.errors import LimitError
from generator.core.limits import Budget, Limits
from generator.reading.sentences.terms import Term
from generator.reading.sentences.tree import (
    EQUALS,
    EXISTS_ONE,
    FOR_ALL,
    And,
    Atom,
    Constant,
    Iff,
    Implies,
    Not,
    Or,
    Quantified,
    Sentence,
    parts_of,
)
from generator.reading.sentences.variables import Head, signature_of
from generator.topics.logic.first_order.solvers.tidying import with_few_facts, with_names
from generator.topics.logic.first_order.worlds import Objects, World, is_true

# The search limit is divided by these, to bound each stage.
_NODES_PER_RESOURCE = 5  # a unit of work that cvc5 counts
_NODES_PER_SECOND_RESOURCE = 12
_NODES_PER_CELL = 20  # a value of a predicate or function
_NODES_PER_CHECKED = 20
_NODES_PER_TIDIED = 100
_FINDING_WORLDS = ("finite-model-find",)
_TRYING_TERMS = ("enum-inst", "enum-inst-interleave")
_REMEDY = "use other formulas, or raise --max-search"
_TOO_LARGE = f"its smallest world is too large to check within the limit of work; {_REMEDY}"
_CONNECTIVES = {Not: "NOT", And: "AND", Or: "OR", Implies: "IMPLIES", Iff: "EQUAL"}


class Unsettled(LimitError):
    """Neither a model nor a refutation was found within the limit."""

    of_the_part = "cannot be answered"


def world_of(sentences: Sequence[Sentence], limits: Limits) -> World | None:
    """A smallest world in which these closed sentences are true, or None if there is no model.

    A name has one role and one number of arguments. Raises `Unsettled`.
    """
    prover = _Prover(sentences, _FINDING_WORLDS, limits.search // _NODES_PER_RESOURCE)
    result = prover.solver.checkSat()
    if result.isSat():
        return _checked(_smallest(prover, sentences, limits), sentences, limits)
    if result.isUnsat():
        return None
    # Trying terms in turn proves some theorems that the search through small worlds does not.
    prover = _Prover(sentences, _TRYING_TERMS, limits.search // _NODES_PER_SECOND_RESOURCE)
    if prover.solver.checkSat().isUnsat():
        return None
    raise Unsettled(
        "it is not settled within the limit of work, as where only infinite worlds would do; "
        f"{_REMEDY}"
    )


def _smallest(prover: _Prover, sentences: Sequence[Sentence], limits: Limits) -> World:
    """The first model is not always one, so smaller ones are sought until there is none."""
    while True:
        world = prover.world(limits.search // _NODES_PER_CELL)
        if len(world.domain) == 1:
            return world
        prover = _Prover(sentences, _FINDING_WORLDS, limits.search // _NODES_PER_RESOURCE)
        smaller = prover.terms.mkCardinalityConstraint(prover.sort, len(world.domain) - 1)
        result = prover.solver.checkSatAssuming(smaller)
        if result.isUnsat():
            return world
        if not result.isSat():
            raise Unsettled(_TOO_LARGE)


def _checked(world: World, sentences: Sequence[Sentence], limits: Limits) -> World:
    """The prover's model, made plain, once our own reading of the sentences agrees with it."""
    budget = Budget(Limits(search=limits.search // _NODES_PER_CHECKED), "")
    try:
        is_model = all(is_true(each, world, {}, budget) for each in sentences)
    except LimitError:
        raise Unsettled(_TOO_LARGE) from None
    if not is_model:
        raise Unsettled("the prover's world does not bear checking; use other formulas")
    budget = Budget(Limits(search=limits.search // _NODES_PER_TIDIED), "")
    return with_names(with_few_facts(world, sentences, budget))


class _Prover:
    def __init__(
        self, sentences: Sequence[Sentence], options: Sequence[str], most_work: int
    ) -> None:
        import cvc5  # it takes as long to import as a short sheet takes to solve

        self.kinds = cvc5.Kind
        self.terms = cvc5.TermManager()
        self.solver = cvc5.Solver(self.terms)
        for option in (*options, "produce-models"):
            self.solver.setOption(option, "true")
        self.solver.setOption("rlimit-per", str(max(1, most_work)))  # 0 would be no limit
        self.solver.setLogic("UFC" if options == _FINDING_WORLDS else "UF")  # C counts objects
        self.sort = self.terms.mkUninterpretedSort("object")
        self.signature = signature_of(sentences)
        truth = self.terms.getBooleanSort()
        self.predicates = {head: self.declared(head, truth) for head in self.signature.predicates}
        self.functions = {head: self.declared(head, self.sort) for head in self.signature.functions}
        for sentence in sentences:
            self.solver.assertFormula(self.formula(sentence, {}))

    def declared(self, head: Head, result: Any) -> Any:
        _, arity = head
        sort = self.terms.mkFunctionSort([self.sort] * arity, result) if arity else result
        return self.terms.mkConst(sort)

    def made(self, kind: str, *parts: Any) -> Any:
        return self.terms.mkTerm(getattr(self.kinds, kind), *parts)

    def applied(self, symbol: Any, arguments: Sequence[Any]) -> Any:
        return self.made("APPLY_UF", symbol, *arguments) if arguments else symbol

    def term(self, term: Term, bound: Mapping[str, Any], symbols: Mapping[Head, Any]) -> Any:
        if term.is_variable:
            return bound[term.name]
        arguments = [self.term(each, bound, self.functions) for each in term.arguments]
        if term.name == EQUALS:
            return self.made("EQUAL", *arguments)
        return self.applied(symbols[term.name, len(arguments)], arguments)

    def formula(self, sentence: Sentence, bound: Mapping[str, Any]) -> Any:
        if isinstance(sentence, Atom):
            return self.term(sentence.term, bound, self.predicates)
        if isinstance(sentence, Constant):
            return self.terms.mkBoolean(sentence.value)
        if isinstance(sentence, Quantified):
            return self.quantified(sentence, bound)
        parts = (self.formula(part, bound) for part in parts_of(sentence))
        return self.made(_CONNECTIVES[type(sentence)], *parts)

    def quantified(self, sentence: Quantified, bound: Mapping[str, Any]) -> Any:
        new = {name: self.terms.mkVar(self.sort) for name in sentence.variables}
        variables = self.made("VARIABLE_LIST", *new.values())
        body = self.formula(sentence.body, {**bound, **new})
        if sentence.sign != EXISTS_ONE:
            return self.made("FORALL" if sentence.sign == FOR_ALL else "EXISTS", variables, body)
        the_one = self.terms.mkVar(self.sort)
        just_of_it = self.made("EQUAL", body, self.made("EQUAL", the_one, *new.values()))
        only = self.made("FORALL", variables, just_of_it)
        return self.made("EXISTS", self.made("VARIABLE_LIST", the_one), only)

    def world(self, most_cells: int) -> World:
        elements = self.solver.getModelDomainElements(self.sort)
        heads = (*self.predicates, *self.functions)
        if sum(len(elements) ** arity for _, arity in heads) > most_cells:
            raise Unsettled(_TOO_LARGE)
        names = {element: str(number) for number, element in enumerate(elements, 1)}

        def values(symbol: Any, arity: int) -> dict[Objects, Any]:
            return {
                tuple(map(names.__getitem__, row)): self.solver.getValue(self.applied(symbol, row))
                for row in product(elements, repeat=arity)
            }

        relations = {
            name: frozenset(
                row for row, value in values(symbol, arity).items() if value.getBooleanValue()
            )
            for (name, arity), symbol in self.predicates.items()
        }
        functions = {
            name: {row: names[value] for row, value in values(symbol, arity).items()}
            for (name, arity), symbol in self.functions.items()
        }
        return World(tuple(names.values()), relations, functions)
