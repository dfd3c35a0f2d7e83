"""Reading a substitution in the usual notations, or the words that there is none."""

from __future__ import annotations

from collections.abc import Iterator

from generator.answers.names import Names
from generator.answers.remarks import BECAUSE, NEGATIONS, refuse_hedges
from generator.answers.shape import Json, Shape
from generator.answers.tokens import SEPARATORS, Tokens, tokens_of
from generator.answers.unreadable import Doubtful, Unreadable, first_fitting
from generator.core.records import NamedTuple
from generator.core.words import quote, vocabulary
from generator.document.inputs import Input, TextBox
from generator.reading.sentences.terms import MOST_NAMES, BadTerm, Term, parse_term, typed
from generator.topics.logic.kinds.terms import TermsToUnify

_SIGNS = ("→", "←", ":", "/", "=", "\\")
_EITHER_WAY = ("/", "=", "\\")
_EMPTY = ("{ }", "[ ]", "∅", "ø", "ε", "empty", "empty substitution", "identity")
_FAILS = Names(
    [
        "none", "null", "no", "false", "fail", "fails", "failure", "impossible", "not possible",
        "no unifier", "no unifier exists", "no mgu", "does not exist", "not unifiable", "⊥",
        "do not unify", "does not unify", "can not unify", "can not be unified",
        "unification fails",
    ]
)  # fmt: skip
_CAUSES = Names(
    ["occurs check", "clash"],
    ((each, "occurs check") for each in ("occurs-check", "occur check", "occurs in")),
)
_BEFORE_A_REASON = ("", *BECAUSE, *vocabulary(", . : ; ( - as by due on at with"))
# Where `variables` is a list, names that start like these may be brought in as new ones.
_FRESH_VARIABLES = "uvwxyz"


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


class Failure(NamedTuple):
    """That there is no unifier, with the causes that it states, if any."""

    causes: frozenset[str] = frozenset()


Bindings = frozenset[Binding] | Failure


class Substitutions(Shape[Bindings]):
    form = "bindings such as {x/A, y/f(B)}, {} if none is needed, or fail"
    words = "theta sigma θ σ unifies"

    def __init__(self, problem: TermsToUnify) -> None:
        self.problem = problem
        self.names = Names(sorted(problem.names))

    def parse(self, tokens: Tokens) -> Bindings:
        if tokens.says(_EMPTY):
            return frozenset()
        return first_fitting([self._bindings, self._failure], tokens)

    def _failure(self, tokens: Tokens) -> Bindings:
        """Whatever follows is its reason, in which a cause that is denied is not stated."""
        start = tokens.after(0, ("they", "the", "terms", "there", "it", "is", "are", "a"))
        found = _FAILS.at(tokens, start) or _CAUSES.at(tokens, start)
        end = tokens.after(found[1], ("fails", "failure")) if found else 0
        if not found or not (tokens.word(end) in _BEFORE_A_REASON or _CAUSES.at(tokens, end)):
            raise Unreadable
        refuse_hedges(tokens[end:])
        if any(each.word in ("{", "unifies", "unifiable", "yes") for each in tokens[end:]):
            raise Doubtful("it both fails and gives a unifier")
        stated = set()
        for index in range(start, len(tokens)):
            cause = _CAUSES.at(tokens, index)
            before = tokens[max(0, index - 2) : index].trimmed(("a", "an", "the"))
            if cause and before.word(len(before) - 1) not in NEGATIONS:
                stated.add(cause[0])
        return Failure(frozenset(stated))

    def _bindings(self, tokens: Tokens) -> Bindings:
        listed = tokens.unbracketed().pieces((*SEPARATORS, "and"))
        if not 0 < len(listed) <= 2 * MOST_NAMES:
            raise Unreadable
        bindings = [binding for piece in listed for binding in self._in_piece(piece.unbracketed())]
        return frozenset(binding for binding in bindings if binding.left != binding.right)

    def _in_piece(self, piece: Tokens) -> list[Binding]:
        """One, or for `x = y = A`, one for each of `x` and `y`."""
        signs = [piece[index] for index in piece.outermost() if piece[index].text in _SIGNS]
        if len(signs) != 1 and {sign.text for sign in signs} != {"="}:
            raise Unreadable(f"{quote(piece.source)} is not one binding")
        terms = [self._term(side.source) for side in piece.cut(_SIGNS)]
        if len(terms) == 2:
            return [Binding(terms[0], terms[1], may_turn=signs[0].typed in _EITHER_WAY)]
        value = next((term for term in terms if not term.is_variable), terms[-1])
        return [Binding(term, value, may_turn=False) for term in terms]

    def _term(self, text: str) -> Term:
        try:
            return self._as_meant(parse_term(text, self._is_variable))
        except BadTerm:
            raise Unreadable(f"{quote(text)} is no term") from None

    def _as_meant(self, term: Term) -> Term:
        """In the question's own case. An unknown name is a wrong one only if it is a letter."""
        tokens = tokens_of(term.name)
        found = self.names.at(tokens, 0)
        name = found[0] if found and found[1] == len(tokens) else term.name
        if name not in self.problem.names and len(name.rstrip("0123456789'′")) > 1:
            raise Unreadable(f"{quote(name)} is not a name in the terms")
        arguments = tuple(map(self._as_meant, term.arguments))
        return Term(name, arguments, not arguments and self._is_variable(name))

    def _is_variable(self, name: str) -> bool:
        if isinstance(self.problem.variables, str) or name in self.problem.names:
            return self.problem.is_variable(name)
        return self.problem.is_variable(name) or name[0].lower() in _FRESH_VARIABLES

    def of(self, data: Json) -> Bindings:
        if data is None:
            return Failure()
        if not isinstance(data, dict) or not all(isinstance(term, str) for term in data.values()):
            raise Unreadable
        return frozenset(
            Binding(self._term(name), self._term(term), False) for name, term in data.items()
        )

    def mentions(self, tokens: Tokens) -> bool:
        return any(each.text in _SIGNS for each in tokens) or _CAUSES.mentions(tokens)

    def write(self, value: Bindings) -> str:
        if isinstance(value, Failure):
            return "fail"
        bindings = sorted(f"{typed(each.left)} -> {typed(each.right)}" for each in value)
        return f"{{{', '.join(bindings)}}}"

    def others(self, value: Bindings) -> Iterator[Bindings]:
        yield from (Failure(), frozenset())

    def input(self) -> Input:
        return TextBox(
            self.form, names=tuple(self.names.names), words=("fail", "none", *_FRESH_VARIABLES)
        )
