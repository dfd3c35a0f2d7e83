"""The syntax tree. These are no tuples, since `And` must differ from `Or` with the same parts."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from generator.reading.sentences.terms import Term, typed

EQUALS = "="
FOR_ALL, EXISTS, EXISTS_ONE = "∀", "∃", "∃!"


@dataclass(frozen=True)
class Symbol:
    name: str


@dataclass(frozen=True)
class Atom(Symbol):
    """A predicate of terms, made by `atom_of`. To propositional code it is a symbol."""

    term: Term


@dataclass(frozen=True)
class Constant:
    value: bool


@dataclass(frozen=True)
class Not:
    operand: Sentence


@dataclass(frozen=True)
class And:
    """It has two or more operands. `(A & B) & C` keeps its inner `And`, as it was typed."""

    operands: tuple[Sentence, ...]


@dataclass(frozen=True)
class Or:
    """It has two or more operands."""

    operands: tuple[Sentence, ...]


@dataclass(frozen=True)
class Implies:
    premise: Sentence
    conclusion: Sentence


@dataclass(frozen=True)
class Iff:
    left: Sentence
    right: Sentence


@dataclass(frozen=True)
class Quantified:
    """`sign` is `FOR_ALL`, `EXISTS` or, with one variable, `EXISTS_ONE`."""

    sign: str
    variables: tuple[str, ...]
    body: Sentence


Sentence = Symbol | Constant | Not | And | Or | Implies | Iff | Quantified
Assignment = dict[str, bool]

TRUE = Constant(True)
FALSE = Constant(False)


def atom_of(term: Term) -> Atom:
    """An equation is a term named `EQUALS`."""
    if term.name == EQUALS:
        return Atom(" = ".join(typed(side, ", ") for side in term.arguments), term)
    return Atom(typed(term, ", "), term)


def conjunction(sentences: Sequence[Sentence]) -> Sentence:
    """That of one sentence is the sentence, and that of none is true."""
    if len(sentences) > 1:
        return And(tuple(sentences))
    return sentences[0] if sentences else TRUE


def disjunction(sentences: Sequence[Sentence]) -> Sentence:
    """That of one sentence is the sentence, and that of none is false."""
    if len(sentences) > 1:
        return Or(tuple(sentences))
    return sentences[0] if sentences else FALSE


def parts_of(sentence: Sentence) -> tuple[Sentence, ...]:
    """What its main connective joins."""
    match sentence:
        case Not(operand) | Quantified(body=operand):
            return (operand,)
        case And(operands) | Or(operands):
            return operands
        case Implies(left, right) | Iff(left, right):
            return left, right
    return ()


def with_parts(sentence: Sentence, parts: Sequence[Sentence]) -> Sentence:
    """The same main connective, joining other parts."""
    match sentence:
        case Not():
            return Not(*parts)
        case And() | Or():
            return type(sentence)(tuple(parts))
        case Implies() | Iff():
            return type(sentence)(*parts)
        case Quantified():
            return replace(sentence, body=parts[0])
    return sentence


def subsentences(sentence: Sentence) -> Iterator[Sentence]:
    """From left to right, each after its parts, and so the sentence itself last."""
    for part in parts_of(sentence):
        yield from subsentences(part)
    yield sentence


def symbols_in(sentences: Iterable[Sentence]) -> list[str]:
    """Their names, in the order of first appearance."""
    parts = (part for sentence in sentences for part in subsentences(sentence))
    return list(dict.fromkeys(part.name for part in parts if isinstance(part, Symbol)))


def symbol_occurrences(sentence: Sentence) -> int:
    return sum(isinstance(part, Symbol) for part in subsentences(sentence))


def holds(sentence: Sentence, model: Mapping[str, bool]) -> bool:
    """Its truth value, in a model that has all its symbols. It has no quantifier."""
    match sentence:
        case Symbol(name):
            return model[name]
        case Constant(value):
            return value
        case Not(operand):
            return not holds(operand, model)
        case And(operands):
            return all(holds(operand, model) for operand in operands)
        case Or(operands):
            return any(holds(operand, model) for operand in operands)
        case Implies(premise, conclusion):
            return not holds(premise, model) or holds(conclusion, model)
        case Iff(left, right):
            return holds(left, model) == holds(right, model)
    raise ValueError(sentence)


def is_literal(sentence: Sentence) -> bool:
    """Whether it is a symbol or a constant, perhaps negated once."""
    return not parts_of(sentence.operand if isinstance(sentence, Not) else sentence)


def conjuncts(sentence: Sentence) -> tuple[Sentence, ...]:
    """What it joins by `And`, or else itself."""
    return sentence.operands if isinstance(sentence, And) else (sentence,)


def replaced(sentence: Sentence, changes: Mapping[Sentence, Sentence]) -> Sentence:
    """With these changes made to its subformulas, the outermost first."""
    if sentence in changes:
        return changes[sentence]
    return with_parts(sentence, [replaced(part, changes) for part in parts_of(sentence)])
