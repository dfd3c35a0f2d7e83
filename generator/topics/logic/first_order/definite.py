"""A knowledge base as the definite clauses that chaining needs, and names for its variables."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from generator.core.errors import Mistake
from generator.core.words import quote
from generator.reading.sentences.first_order import ANONYMOUS
from generator.reading.sentences.terms import Substitution, Term, substituted, variables_in
from generator.reading.sentences.tree import (
    EQUALS,
    EXISTS,
    FOR_ALL,
    And,
    Atom,
    Quantified,
    Sentence,
    atom_of,
)
from generator.reading.sentences.variables import atoms_in, unused_name, variable
from generator.topics.logic.first_order.kind import FirstOrder
from generator.topics.logic.first_order.solvers.programs import ANSWER, APART, DefiniteClause
from generator.topics.logic.rules import rules_in
from generator.topics.logic.sentences.printing import as_plain

_OTHERWISE = "or ask for `entails` by `resolution`"


def _within(sentence: Sentence, sign: str) -> Sentence:
    """Without its leading quantifiers of this sign."""
    while isinstance(sentence, Quantified) and sentence.sign == sign:
        sentence = sentence.body
    return sentence


def _definite(sentence: Sentence) -> list[DefiniteClause] | None:
    """What a formula comes to, or None if it is no such."""
    body = _within(sentence, FOR_ALL)
    if isinstance(body, And):
        parts = [_definite(part) for part in body.operands]
        return None if None in parts else [clause for part in parts for clause in part or ()]
    rules = rules_in(body)
    terms = {atom_of(term).name: term for term in atoms_in([body])}
    if rules is None or any(term.name == EQUALS for term in terms.values()):
        return None
    return [
        DefiniteClause(tuple(terms[name] for name in rule.premises), terms[rule.conclusion])
        for rule in rules
    ]


def _goals(sentence: Sentence) -> list[Term] | None:
    """The atoms of a conjunction, or None if it is no such."""
    if isinstance(sentence, Atom):
        return None if sentence.term.name == EQUALS else [sentence.term]
    if isinstance(sentence, And) and all(map(_goals, sentence.operands)):
        return list(atoms_in([sentence]))
    return None


def not_definite(problem: FirstOrder) -> Iterator[Mistake]:
    """A mistake for each formula that chaining cannot use. Each says what is needed."""
    for index, sentence in enumerate(problem.kb):
        if _definite(sentence) is None:
            fault = f"definite clauses, and {quote(as_plain(sentence))} is not one"
            remedy = "write facts, and rules like `P(x) & Q(x) => R(x)`, with no `exists` or `=`"
            yield Mistake(problem.place_of(index), f"{fault}; {remedy}, {_OTHERWISE}")
    if problem.query and not _goals(_within(problem.query, EXISTS)):
        fault = f"a query that definite clauses can prove, and {quote(as_plain(problem.query))}"
        remedy = f"write atoms joined by `&`, with any `exists` first, {_OTHERWISE}"
        yield problem.wrong("query", f"{fault} is not one; {remedy}")


class DefiniteProgram:
    """That of a problem in which nothing is `not_definite`."""

    def __init__(self, problem: FirstOrder) -> None:
        self.problem = problem
        self.clauses = [clause for each in problem.kb for clause in _definite(each) or ()]
        goals = tuple(atoms_in([problem.query] if problem.query else []))
        self.variables = [
            each for each in variables_in(*goals) if not re.fullmatch(ANONYMOUS, each)
        ]
        answer = Term(ANSWER, tuple(map(variable, self.variables)))
        self.query = DefiniteClause(goals, answer) if goals else None
        signature = problem.signature
        self.symbols = {name for name, _ in (*signature.predicates, *signature.functions)}

    def names_for(self, terms: Iterable[Term], taken: Iterable[str] = ()) -> Substitution:
        """A name that obeys the sheet's rule for each of their variables, its own if it can."""
        used = {*self.symbols, *taken}
        letters = "xyzuvw" if self.problem.is_variable("x") else "XYZUVW"
        names = {}
        for name in variables_in(*terms):
            own = name.partition(APART)[0]
            new = own and unused_name([own], used)
            if not new or new[0] == "_" or not self.problem.is_variable(new):
                new = unused_name(letters, used)
            used.add(new)
            names[name] = variable(new)
        return names

    def named(self, atom: Term) -> Term:
        """As a page has it. The variables in an answer are none of the query's."""
        taken = self.variables if atom.name == ANSWER else ()
        return substituted(atom, self.names_for([atom], taken))

    def binding(self, answer: Term) -> Substitution:
        return dict(zip(self.variables, self.named(answer).arguments, strict=True))
