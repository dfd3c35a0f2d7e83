"""A translation as a student types it, with each way to read how far its quantifiers reach."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from generator.answers.shape import Json, as_list
from generator.answers.tokens import LINE_ENDS, Tokens, tokens_of
from generator.answers.unreadable import Doubtful, Unreadable, first_fitting
from generator.core.records import NamedTuple
from generator.core.words import quote
from generator.reading.sentences.first_order_tokens import first_order_tokens
from generator.reading.sentences.quantifiers import with_variables_declared
from generator.reading.sentences.terms import Term
from generator.reading.sentences.tree import Not, Sentence
from generator.reading.sentences.variables import Head, free_variables, signature_of
from generator.topics.logic.first_order.typed_formulas import InFirstOrder
from generator.topics.logic.languages.formulas import Formulas, formula_lines
from generator.topics.logic.sentences.printing import as_typed


class ReachReadings(NamedTuple):
    """Formulas as the rule reads them, and as if some quantifiers had dots.

    In `far` all of them have, and in `bare_far` those that no bracket follows.
    """

    by_rule: Formulas
    bare_far: Formulas
    far: Formulas


def _with_dots(text: str) -> str:
    """A dot after the variables of each quantifier that takes a lone atom or its negation."""
    tokens = with_variables_declared(first_order_tokens(text))
    for after in range(len(tokens) - 1, 0, -1):
        operand = next(each for each in tokens[after:] if each.kind != "not")
        if tokens[after - 1].kind == "variable" and operand.kind == "symbol":
            text = f"{text[: tokens[after].offset]}. {text[tokens[after].offset :]}"
    return text


def _refuse_strangers(used: tuple[Head, ...], known: tuple[Head, ...], role: str) -> None:
    """Another word may well mean the same, which only a person can tell."""
    for name, arity in used:
        if name not in dict(known):
            noun = "constant" if role == "function" and not arity else role
            raise Unreadable(f"{quote(name)} is not a {noun} of this question")
        if (name, arity) not in known:
            raise Unreadable(f"{quote(name)} has another number of arguments in this question")


class QuantifiedFormulas(InFirstOrder[ReachReadings]):
    """One formula, or several that stand for their conjunction."""

    form = "a formula such as forall x. P(x) & ~Q(x) => exists y. R(x, y), or one on each line"
    invents_names = False

    def parse(self, tokens: Tokens) -> ReachReadings:
        sides = [side.words for side in tokens.cut(("≡",))]
        names = {name.casefold() for name in self.predicates.names}
        if len(sides) > 1 and names.intersection(*sides):
            raise Doubtful(
                "`≡` could be a connective or join its working; write `<=>`, or one form"
            )
        return first_fitting([self._lines, lambda whole: self._of_lines([whole])], tokens)

    def _lines(self, tokens: Tokens) -> ReachReadings:
        return self._of_lines(formula_lines(tokens, (";", *LINE_ENDS)))

    def _of_lines(self, lines: list[Tokens]) -> ReachReadings:
        if not lines:
            raise Unreadable
        found = ReachReadings(*zip(*map(self._readings, lines), strict=True))
        names = [name for heads in signature_of(found.by_rule) for name, _ in heads]
        if twice := [name for name in names if names.count(name) > 1]:
            raise Unreadable(f"{quote(twice[0])} is used in two ways")
        return found

    def _readings(self, line: Tokens) -> tuple[Sentence, Sentence, Sentence]:
        by_rule = bare_far = far = self.sentence(line)
        used = signature_of([by_rule])
        _refuse_strangers(used.predicates, self.signature.predicates, "predicate")
        _refuse_strangers(used.functions, self.signature.functions, "function")
        for name in free_variables(by_rule):
            if (self.respelt_term(Term(name)).name, 0) in self.signature.functions:
                raise Doubtful(f"{quote(name)} could be a variable or a constant")
        with suppress(Unreadable):
            far = self.sentence(line, reaches_far=True)
            if far != by_rule:
                bare_far = self.sentence(tokens_of(_with_dots(line.source)))
        return by_rule, bare_far, far

    def of_data(self, data: Json) -> ReachReadings:
        if not all(isinstance(each, str) for each in as_list(data)):
            raise Unreadable
        return self._of_lines(list(map(tokens_of, data)))

    def write(self, value: ReachReadings) -> str:
        return "\n".join(map(as_typed, value.by_rule))

    def others(self, value: ReachReadings) -> Iterator[ReachReadings]:
        yield ReachReadings(*((Not(first), *rest) for first, *rest in value))
