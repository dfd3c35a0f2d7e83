"""Reading a substitution in the usual notations, and judging whether it is most general."""

from __future__ import annotations

import re
from collections.abc import Iterator
from fractions import Fraction

from generator.core.records import NamedTuple
from generator.core.words import quote
from generator.reading.lists import split_outside_brackets, without_brackets
from generator.reading.nodes import Items, Node, Scalar, is_blank
from generator.topic.forms import Form, credit, one_of
from generator.topic.notation import Unreadable, as_text
from generator.topics.logic.kinds.terms import Terms
from generator.topics.logic.terms import (
    MOST_NAMES,
    BadTerm,
    Substitution,
    Term,
    is_too_large,
    parse_term,
    substituted,
    variables_in,
)

_UNIFIER = "(?:the |an? )?(?:most general unifier|unifier|mgu|theta|sigma|θ|σ)"
# `Yes, ` or `The unifier is `.
_LEAD = rf"(?i)^(?:yes[,:.] )?(?:{_UNIFIER}(?: is| ?[=:]) ?)?"
_EMPTY = r"(?i)\{ ?\}|\[ ?\]|[∅øεϵ]|(?:the )?(?:empty|identity)(?: substitution| set| unifier)?"
_FAILURE = one_of(
    "none|null|false|fail(?:s|ed|ure)?|impossible|⊥|no",
    r"(?:there is )?no (?:most general )?(?:unifier|mgu|unification|solution)(?: exists)?",
    "(?:(?:they|the terms) )?(?:are |is )?(?:not |non-?|un)unifiable",
    "(?:(?:they|the terms|it) )?(?:do not|does not|don't|cannot|can't) (?:unify|be unified)",
    "(?:unification )?fails|(?:a )?clash|(?:the )?occurs?[- ]check(?: fails)?",
)
_REASON = r"(?:[.!]|[.,:;] .*| \(.*| (?:because|since|as|by|due|[-–—]) .*)?"
_ONE_WAY = r"↦|\|?->|→|⟼|:=|<-|←|:"
_SIGN = rf"({_ONE_WAY}|[/=\\])"
_BETWEEN_BRACKETS = r"[}\]] ?[∘,]? ?[{\[]"  # as in `{x/A}{y/B}`
# Where `variables` is a list, names like these may be brought in as new ones.
_FRESH_VARIABLE = r"(?i)[u-z]\d*['′]*"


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


Bindings = frozenset[Binding] | None  # None says that there is no unifier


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
        if re.fullmatch(f"(?is){_FAILURE}{_REASON}", text):
            return None
        text = re.sub(_BETWEEN_BRACKETS, ", ", text.rstrip(".")).replace(" and ", ", ")
        pieces = split_outside_brackets(without_brackets(text))
        if not 0 < len(pieces) <= 2 * MOST_NAMES:
            raise Unreadable
        bindings = map(self._binding, pieces)
        return frozenset(binding for binding in bindings if binding.left != binding.right)

    def _binding(self, text: str) -> Binding:
        sides = re.split(_SIGN, without_brackets(text))
        if len(sides) != 3:
            raise Unreadable(f"{quote(text)} is not one binding")
        left, sign, right = sides
        try:
            terms = [parse_term(side, self._is_variable) for side in (left, right)]
        except BadTerm:
            raise Unreadable(f"{quote(text)} has a side that is no term") from None
        return Binding(terms[0], terms[1], may_turn=not re.fullmatch(_ONE_WAY, sign))

    def _is_variable(self, name: str) -> bool:
        if isinstance(self.problem.variables, str) or name in self.problem.names:
            return self.problem.is_variable(name)
        return self.problem.is_variable(name) or bool(re.fullmatch(_FRESH_VARIABLE, name))

    def same(self, theirs: Bindings, right: Bindings) -> bool:
        return not self.fault(theirs)

    def fault(self, theirs: Bindings) -> str:
        """Why an answer is wrong under its kindest reading. Empty if it is right."""
        if theirs is None:
            return "" if self.unifier is None else "neither a clash nor the occurs check stops it"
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
        if not theirs or not self.unifier or not any(self._readings(theirs)):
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
