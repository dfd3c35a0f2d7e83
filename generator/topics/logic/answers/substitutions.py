"""Reading a substitution in the usual notations, and judging whether it is most general."""

from __future__ import annotations

import re
from collections.abc import Iterator
from fractions import Fraction

from generator.contract.forms import Form, credit
from generator.contract.notation import Unreadable, as_text
from generator.core.records import NamedTuple
from generator.core.words import closest, quote
from generator.reading.lists import split_outside_brackets, without_brackets
from generator.reading.nodes import Items, Node, Scalar, is_blank
from generator.topics.logic.answers.failures import Failure, read_failure, true_causes
from generator.topics.logic.kinds.terms import TermsToUnify as Terms
from generator.topics.logic.terms import (
    MOST_NAMES,
    BadTerm,
    Substitution,
    Term,
    is_too_large,
    parse_term,
    substituted,
    subterms,
    variables_in,
)

_UNIFIER = "(?:the |an? )?(?:most general unifier|unifier|mgu|theta|sigma|θ|σ)"
# `Yes, ` or `The unifier is `.
_LEAD = rf"(?i)^(?:yes[,:.] )?(?:{_UNIFIER}(?: is| ?[=:]) ?)?"
_EMPTY = r"(?i)\{ ?\}|\[ ?\]|[∅øεϵ]|(?:the )?(?:empty|identity)(?: substitution| set| unifier)?"
_ONE_WAY = r"↦|\|?->|→|⟼|:=|<-|←|:"
_SIGN = rf"({_ONE_WAY}|[/=\\])"
_BETWEEN_BRACKETS = r"[}\]] ?[∘,]? ?[{\[]"  # as in `{x/A}{y/B}`
# Where `variables` is a list, names like these may be brought in as new ones.
_FRESH_VARIABLE = r"(?i)[u-z]\d*['′]*"
_WORD = r"[^\W\d]{3,}"


class Binding(NamedTuple):
    """As it was typed. Courses write `x/y` and `x = y` both ways round, so those `may_turn`."""

    left: Term
    right: Term
    may_turn: bool

    def sides(self, backward: bool) -> tuple[Term, Term]:
        """The variable, if there is one, and then its term."""
        if self.right.is_variable and (not self.left.is_variable or (backward and self.may_turn)):
            return self.right, self.left
        return self.left, self.right


Bindings = frozenset[Binding] | Failure


class Substitutions(Form[Bindings]):
    """`unifier` is a most general one, if there is any. Every other such is as right."""

    def __init__(self, problem: Terms, unifier: Substitution | None) -> None:
        self.problem = problem
        self.unifier = unifier

    def read(self, node: Node) -> Bindings:
        text = _as_typed(node)
        if text.partition("=")[0].strip() not in self.problem.names:
            text = re.sub(_LEAD, "", text).strip()
        if re.fullmatch(_EMPTY, text.rstrip(".")):
            return frozenset()
        if failure := read_failure(text):
            return failure
        text = re.sub(_BETWEEN_BRACKETS, ", ", text.rstrip(".")).replace(" and ", ", ")
        pieces = split_outside_brackets(without_brackets(text))
        if not 0 < len(pieces) <= 2 * MOST_NAMES:
            raise Unreadable
        bindings = [binding for piece in pieces for binding in self._bindings(piece)]
        return frozenset(binding for binding in bindings if binding.left != binding.right)

    def _bindings(self, text: str) -> list[Binding]:
        """One, or for `x = y = A`, one for each of `x` and `y`."""
        pieces = re.split(_SIGN, without_brackets(text))
        sides, signs = pieces[::2], pieces[1::2]
        if len(signs) != 1 and set(signs) != {"="}:
            raise Unreadable(f"{quote(text)} is not one binding")
        try:
            terms = [self._as_meant(parse_term(side, self._is_variable)) for side in sides]
        except BadTerm:
            raise Unreadable(f"{quote(text)} has a side that is no term") from None
        if len(terms) == 2:
            return [Binding(terms[0], terms[1], may_turn=not re.fullmatch(_ONE_WAY, signs[0]))]
        value = next((term for term in terms if not term.is_variable), terms[-1])
        return [Binding(term, value, may_turn=False) for term in terms]

    def _as_meant(self, term: Term) -> Term:
        """In the question's own case. A word much like one of its names is taken for a slip."""
        name, names = term.name, self.problem.names
        alike = [known for known in names if known.casefold() == name.casefold()]
        if len(alike) == 1:
            name = alike[0]
        elif name not in names and (alike or (re.fullmatch(_WORD, name) and closest(name, names))):
            raise Unreadable(f"{quote(name)} is not a name in the terms")
        arguments = tuple(map(self._as_meant, term.arguments))
        return Term(name, arguments, not arguments and self._is_variable(name))

    def _is_variable(self, name: str) -> bool:
        if isinstance(self.problem.variables, str) or name in self.problem.names:
            return self.problem.is_variable(name)
        return self.problem.is_variable(name) or bool(re.fullmatch(_FRESH_VARIABLE, name))

    def same(self, theirs: Bindings, right: Bindings) -> bool:
        return not self.fault(theirs)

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
        if theirs.causes and theirs.causes.isdisjoint(true_causes(self.problem.terms)):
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

    def credit(self, theirs: Bindings, right: Bindings) -> Fraction:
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


def _as_typed(node: Node) -> str:
    """To YAML, `{x/f(a, b)}` is a mapping of two keys without values."""
    if isinstance(node, Scalar):
        return node.text.strip()
    if isinstance(node, Items):
        return "[" + ", ".join(map(_as_typed, node.items)) + "]"
    entries = [
        key.text if is_blank(value) else f"{key.text}: {as_text(value)}"
        for key, value in node.entries()
    ]
    return "{" + ", ".join(entries) + "}"
