"""Judging whether a substitution is a most general unifier."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from graphlib import CycleError, TopologicalSorter

from generator.answers import credit
from generator.answers.shape import RIGHT, Judgement
from generator.core.words import quote
from generator.reading.sentences.terms import (
    Substitution,
    Term,
    head,
    is_too_large,
    substituted,
    subterms,
    variables_in,
)
from generator.topics.logic.kinds.terms import TermsToUnify
from generator.topics.logic.languages.substitutions import Binding, Bindings, Failure
from generator.topics.logic.solvers.unification import Pair


class UnifierJudge:
    """`unifier` is a most general one, if there is any. Every other such is as right."""

    def __init__(self, problem: TermsToUnify, unifier: Substitution | None) -> None:
        self.problem = problem
        self.unifier = unifier

    def judge(self, theirs: Bindings) -> Judgement:
        fault = self.fault(theirs)
        return Judgement(self.credit(theirs), fault) if fault else RIGHT

    def fault(self, theirs: Bindings) -> str:
        """Why an answer is wrong under its kindest reading. Empty if it is right."""
        if isinstance(theirs, Failure):
            return self._failure_fault(theirs)
        parts = [
            part for each in theirs for side in each.sides(False) for part, _ in subterms(side)
        ]
        if new := {part.name for part in parts if not part.is_variable} - self.problem.names:
            lack = f"{quote(min(new))} is not a name in the terms"
            return f"{self._bindings_fault(theirs)}; {lack}"
        return self._bindings_fault(theirs)

    def _failure_fault(self, theirs: Failure) -> str:
        if self.unifier is not None:
            return "neither a clash nor the occurs check stops it"
        if theirs.causes and theirs.causes.isdisjoint(_true_causes(self.problem.terms)):
            return "the cause that you give does not arise"
        return ""

    def _bindings_fault(self, theirs: frozenset[Binding]) -> str:
        readings = list(self._readings(theirs))
        if not readings:
            return "it is no substitution: bind only variables of the terms, and each once"
        instances = [
            left for reading in readings for left, right in self._applied(reading) if left == right
        ]
        if self.unifier is None or not instances:
            return "it does not unify the terms: they still differ once it is applied"
        most_general = _renamed(substituted(self.problem.terms[0], self.unifier))
        if most_general in map(_renamed, instances):
            return ""
        return "it unifies the terms, but is not most general: it binds more than it must"

    def _readings(self, bindings: frozenset[Binding]) -> Iterator[Substitution]:
        """The substitutions that these may mean, read forward and backward."""
        variables = set(variables_in(*self.problem.terms))
        for backward in (False, True):
            sides = {binding.sides(backward) for binding in bindings}
            reading = {variable.name: term for variable, term in sides if variable.is_variable}
            if len(reading) == len(sides) and reading.keys() <= variables:
                yield reading

    def _applied(self, substitution: Substitution) -> Iterator[tuple[Term, ...]]:
        """The terms after one pass, and after as many as a triangular form needs."""
        terms = tuple(substituted(term, substitution) for term in self.problem.terms)
        yield terms
        for _ in substitution:
            if any(map(is_too_large, terms)):
                return
            if substitution.keys().isdisjoint(variables_in(*terms)):
                yield terms
                return
            terms = tuple(substituted(term, substitution) for term in terms)

    def credit(self, theirs: Bindings) -> Fraction:
        """A binding counts if every unifier bears it out, and a surplus one counts against it."""
        if isinstance(theirs, Failure) or not self.unifier or not any(self._readings(theirs)):
            return credit.NO_CREDIT
        equations = {frozenset((binding.left, binding.right)) for binding in theirs}
        holding = sum(
            len({substituted(side, self.unifier) for side in equation}) == 1
            for equation in equations
        )
        surplus = max(0, len(equations) - len(self.unifier))
        return credit.of_table(holding, len(self.unifier), spoilt=surplus)


def _renamed(term: Term) -> Term:
    """Equal for terms that differ only in the names of their variables."""
    numbered = enumerate(variables_in(term))
    return substituted(term, {name: Term(str(n), is_variable=True) for n, name in numbered})


def _true_causes(terms: Pair) -> set[str]:
    """Terms may have both, and which is met first depends on the order of work."""
    classes = _equated(terms)
    causes = set()
    if any(len({head(t) for t in each if not t.is_variable}) > 1 for each in classes.values()):
        causes.add("clash")
    below = {
        each: {classes[argument] for term in each for argument in term.arguments}
        for each in set(classes.values())
    }
    try:
        TopologicalSorter(below).prepare()
    except CycleError:
        causes.add("occurs check")
    return causes


def _equated(terms: Pair) -> dict[Term, frozenset[Term]]:
    """Each subterm, with all that a unifier would have to make equal to it."""
    classes = {part: frozenset([part]) for term in terms for part, _ in subterms(term)}
    pending = [terms]
    while pending:
        first, second = (classes[term] for term in pending.pop())
        if first == second:
            continue
        by_head = {head(term): term for term in first}
        for term in second:
            if alike := by_head.get(head(term)):
                pending += zip(alike.arguments, term.arguments, strict=True)
        classes.update(dict.fromkeys(first | second, first | second))
    return classes
