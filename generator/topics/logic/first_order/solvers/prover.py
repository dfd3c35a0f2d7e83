"""Whether some sentences have a model, as cvc5 finds it. It is handed terms, and never text."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any

from generator.core.errors import LimitError
from generator.core.limits import Limits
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
from generator.topics.logic.first_order.worlds import Objects, World

_NODES_PER_RESOURCE = 5  # of the search limit, for each unit of work that cvc5 counts
_CONNECTIVES = {Not: "NOT", And: "AND", Or: "OR", Implies: "IMPLIES", Iff: "EQUAL"}


class Unsettled(LimitError):
    """Neither a model nor a refutation was found within the limit."""


def world_of(sentences: Sequence[Sentence], limits: Limits) -> World | None:
    """A smallest world in which these closed sentences are true, or None if there is no model.

    Its objects are `1`, `2` and so on. A name has one role and one number of arguments.
    """
    prover = _Prover(sentences, limits.search // _NODES_PER_RESOURCE)
    result = prover.solver.checkSat()
    if result.isUnsat():
        return None
    if result.isSat():
        return prover.world()
    raise Unsettled(
        "it is not settled within the limit of work, as where only infinite worlds would do; "
        "use other formulas, or raise --max-search"
    )


class _Prover:
    def __init__(self, sentences: Sequence[Sentence], most_work: int) -> None:
        import cvc5  # it takes as long to import as a short sheet takes to solve

        self.kinds = cvc5.Kind
        self.terms = cvc5.TermManager()
        self.solver = cvc5.Solver(self.terms)
        self.solver.setOption("finite-model-find", "true")
        self.solver.setOption("produce-models", "true")
        self.solver.setOption("rlimit-per", str(most_work))
        self.solver.setLogic("UF")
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

    def world(self) -> World:
        elements = self.solver.getModelDomainElements(self.sort)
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
