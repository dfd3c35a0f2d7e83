"""The rules that bring a sentence to negation normal form. Each applies wherever it can."""

from __future__ import annotations

from collections.abc import Callable

from generator.reading.sentences.tree import (
    EXISTS,
    FOR_ALL,
    And,
    Constant,
    Iff,
    Implies,
    Not,
    Or,
    Quantified,
    Sentence,
    conjunction,
    disjunction,
    parts_of,
    with_parts,
)

Rule = Callable[[Sentence], Sentence]


def _in_parts(rule: Rule, sentence: Sentence) -> Sentence:
    """With a rule applied to each part. `(A ∨ B) ∨ C` loses its brackets."""
    parts: list[Sentence] = []
    for part in map(rule, parts_of(sentence)):
        if isinstance(part, And | Or) and type(part) is type(sentence):
            parts += part.operands
        else:
            parts.append(part)
    return with_parts(sentence, parts)


def flattened(sentence: Sentence) -> Sentence:
    return _in_parts(flattened, sentence)


def without_iff(sentence: Sentence) -> Sentence:
    if isinstance(sentence, Iff):
        left, right = map(without_iff, parts_of(sentence))
        return And((Implies(left, right), Implies(right, left)))
    return _in_parts(without_iff, sentence)


def without_implies(sentence: Sentence) -> Sentence:
    if isinstance(sentence, Implies):
        sentence = Or((Not(sentence.premise), sentence.conclusion))
    return _in_parts(without_implies, sentence)


def without_constants(sentence: Sentence) -> Sentence:
    """Of a sentence with no arrows. A constant is left only if it is the whole sentence."""
    match _in_parts(without_constants, sentence):
        case Not(Constant(value)):
            return Constant(not value)
        case Quantified(body=Constant() as body):
            return body
        case And(operands) | Or(operands):
            deciding = Constant(isinstance(sentence, Or))
            if deciding in operands:
                return deciding
            rest = [operand for operand in operands if not isinstance(operand, Constant)]
            return disjunction(rest) if isinstance(sentence, Or) else conjunction(rest)
        case other:
            return other


def by_de_morgan(sentence: Sentence) -> Sentence:
    """Of a sentence with no ∃!."""
    match sentence:
        case Not(Not(inner)):
            return Not(Not(by_de_morgan(inner)))
        case Not(And(operands)):
            sentence = Or(tuple(map(Not, operands)))
        case Not(Or(operands)):
            sentence = And(tuple(map(Not, operands)))
        case Not(Quantified(sign, variables, body)):
            sentence = Quantified(EXISTS if sign == FOR_ALL else FOR_ALL, variables, Not(body))
    return _in_parts(by_de_morgan, sentence)


def without_double_negation(sentence: Sentence) -> Sentence:
    while isinstance(sentence, Not) and isinstance(sentence.operand, Not):
        sentence = sentence.operand.operand
    return _in_parts(without_double_negation, sentence)


RULES: dict[str, Rule] = {
    "Eliminate ⇔": without_iff,
    "Eliminate ⇒": without_implies,
    "Simplify constants": without_constants,
    "De Morgan": by_de_morgan,
    "Double negation": without_double_negation,
}
