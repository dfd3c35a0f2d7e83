"""A translation as a student types it, with each way to read how far its quantifiers reach."""

from __future__ import annotations

from collections.abc import Iterator

from generator.answers.shape import Json, as_list
from generator.answers.tokens import LINE_ENDS, Tokens, tokens_of
from generator.answers.unreadable import Doubtful, Unreadable, first_fitting
from generator.core.records import NamedTuple
from generator.core.words import quote
from generator.reading.sentences.first_order import Reach
from generator.reading.sentences.terms import Term
from generator.reading.sentences.tree import Not, Quantified, Sentence, parts_of, subsentences
from generator.reading.sentences.variables import Signature, free_variables, signature_of
from generator.topics.logic.first_order.kind_names import role_of
from generator.topics.logic.first_order.typed_formulas import InFirstOrder
from generator.topics.logic.languages.formulas import Formulas, formula_lines
from generator.topics.logic.sentences.printing import as_plain, as_typed


class ReachReadings(NamedTuple):
    """Formulas as each `Reach` reads them."""

    by_rule: Formulas
    bare_far: Formulas
    far: Formulas
    near: Formulas
    least: Formulas


class _FewBrackets(ReachReadings):
    """Those of an answer that has fewer brackets than its print."""


def how_read(readings: ReachReadings) -> str:
    """For feedback, where the answer's own brackets do not show it."""
    shown = " and ".join(f"`{as_plain(each)}`" for each in readings.by_rule)
    return f"it is read as {shown}" if isinstance(readings, _FewBrackets) else ""


def _refuse_strangers(used: Signature, known: Signature) -> None:
    """Another word may well mean the same, which only a person can tell."""
    for is_predicate, heads, own, others in zip(
        (True, False), used, known, known[::-1], strict=True
    ):
        for name, arity in heads:
            if (name, arity) in own:
                continue
            if name in dict(own):
                raise Unreadable(f"{quote(name)} has another number of arguments in this question")
            if name in dict(others):
                meant = role_of(dict(others)[name], not is_predicate)
                role = role_of(arity, is_predicate)
                raise Unreadable(f"{quote(name)} is {meant} in this question, not {role}")
            noun = "predicate" if is_predicate else "function" if arity else "constant"
            raise Unreadable(f"{quote(name)} is not a {noun} of this question")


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
        brackets = sum(each.text in ("(", "[", "{") for line in lines for each in line)
        is_terse = brackets < sum(as_plain(each).count("(") for each in found.by_rule)
        return _FewBrackets(*found) if is_terse else found

    def _readings(self, line: Tokens) -> tuple[Sentence, ...]:
        by_rule = self.sentence(line)
        _refuse_strangers(signature_of([by_rule]), self.signature)
        for part in subsentences(by_rule):
            for name in part.variables if isinstance(part, Quantified) else ():
                if name[1:].isalpha() and name not in free_variables(parts_of(part)[0]):
                    raise Unreadable(f"{quote(name)} follows a quantifier, but is never used")
        for name in free_variables(by_rule):
            if (self.respelt_term(Term(name)).name, 0) in self.signature.functions:
                raise Doubtful(f"{quote(name)} could be a variable or a constant")

        def reading(reach: Reach) -> Sentence:
            try:
                return self.sentence(line, reach)
            except Unreadable:
                return by_rule

        return by_rule, reading("bare"), reading("far"), reading("near"), reading("least")

    def of_data(self, data: Json) -> ReachReadings:
        if not all(isinstance(each, str) for each in as_list(data)):
            raise Unreadable
        return self._of_lines(list(map(tokens_of, data)))

    def write(self, value: ReachReadings) -> str:
        return "\n".join(map(as_typed, value.by_rule))

    def others(self, value: ReachReadings) -> Iterator[ReachReadings]:
        yield ReachReadings(*((Not(first), *rest) for first, *rest in value))
