"""New formulas of the same shape. Whoever asks for them checks that the verdicts are kept."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress

from generator.core.dice import Dice
from generator.document.prose import MATHS
from generator.reading.sentences.parser import BadFormula, parse
from generator.reading.sentences.tree import (
    And,
    Implies,
    Not,
    Or,
    Sentence,
    Symbol,
    conjuncts,
    is_literal,
    parts_of,
    subsentences,
    symbols_in,
    with_parts,
)
from generator.topics.logic.sentences.printing import as_plain, as_typed

_MOST_EDITS = 3
_TRIES = 20  # for each edit, to find one that leaves nothing silly


def _is_clause(sentence: Sentence) -> bool:
    return all(map(is_literal, sentence.operands if isinstance(sentence, Or) else [sentence]))


def _is_horn(sentence: Sentence) -> bool:
    """A rule whose premises are symbols, or a clause with at most one positive literal."""
    if isinstance(sentence, Implies):
        atoms = (*conjuncts(sentence.premise), *conjuncts(sentence.conclusion))
        return not any(map(parts_of, atoms))
    literals = sentence.operands if isinstance(sentence, Or) else [sentence]
    return _is_clause(sentence) and sum(not isinstance(each, Not) for each in literals) <= 1


class Varier:
    """Horn clauses stay Horn, and clauses stay clauses."""

    def __init__(self, dice: Dice, kb: Sequence[Sentence], symbols: Sequence[str]) -> None:
        self.dice = dice
        self.symbols = symbols
        members = [member for sentence in kb for member in conjuncts(sentence)]
        self.keeps_signs = all(map(_is_horn, members)) and len(members) > 1
        self.keeps_connectives = self.keeps_signs or all(map(_is_clause, members))

    def edited(self, sentences: Sequence[Sentence]) -> list[Sentence]:
        """With a few small changes, after which all their symbols still occur."""
        current = list(sentences)
        for _ in range(self.dice.between(1, _MOST_EDITS)):
            for _ in range(_TRIES):
                index = self.dice.between(0, len(current) - 1)
                new = self._edit(current[index])
                changed = [*current[:index], new, *current[index + 1 :]]
                is_sensible = new not in current and _repeats(new) <= _repeats(current[index])
                if is_sensible and set(symbols_in(changed)) >= set(symbols_in(current)):
                    current = changed
                    break
        return current

    def _edit(self, sentence: Sentence) -> Sentence:
        if is_literal(sentence):
            return self._other_literal(sentence)
        parts = list(parts_of(sentence))
        if len(parts) == 2 and not self.keeps_connectives and not self.dice.between(0, 3):
            first, second = parts
            pair = (first, second)
            others: list[Sentence] = [And(pair), Or(pair), Implies(*pair), Implies(second, first)]
            return self.dice.pick(others)
        index = self.dice.between(0, len(parts) - 1)
        parts[index] = self._edit(parts[index])
        return with_parts(sentence, parts)

    def _other_literal(self, literal: Sentence) -> Sentence:
        if not self.keeps_signs and self.dice.between(0, 1):
            return _negated(literal)
        symbol = Symbol(self.dice.pick(self.symbols))
        return Not(symbol) if isinstance(literal, Not) else symbol

    def substitution(self, kept: Sequence[str]) -> dict[str, Sentence]:
        """Another symbol, perhaps negated, for each that is not `kept`. It changes no verdict."""
        names = [name for name in self.symbols if name not in kept]
        others: list[Sentence] = [Symbol(name) for name in self.dice.shuffled(names)]
        if not self.keeps_signs:
            others = [self.dice.pick([symbol, Not(symbol)]) for symbol in others]
        return dict(zip(names, others, strict=True))


def substituted(sentence: Sentence, substitution: dict[str, Sentence]) -> Sentence:
    """It makes no double negation of its own."""
    match sentence:
        case Symbol(name):
            return substitution.get(name, sentence)
        case Not(Symbol(name)) if name in substitution:
            return _negated(substitution[name])
    return with_parts(sentence, [substituted(part, substitution) for part in parts_of(sentence)])


def _negated(literal: Sentence) -> Sentence:
    return literal.operand if isinstance(literal, Not) else Not(literal)


def _repeats(sentence: Sentence) -> int:
    """How often a connective has one symbol twice, as in `A & ~A` or `A & B => A`."""
    found = 0
    for each in subsentences(sentence):
        parts = parts_of(each)
        if isinstance(each, Implies):
            parts = (*conjuncts(each.premise), each.conclusion)
        atoms = [part.operand if isinstance(part, Not) else part for part in parts]
        found += len(atoms) - len(set(atoms))
    return found


def is_quoted(formulas: Sequence[Sentence], text: str) -> bool:
    """Whether a text spells out one of these, in maths or as typed. A literal does not count."""
    compound = [each for each in formulas if not is_literal(each)]
    for maths in re.finditer(MATHS, text, re.DOTALL):
        with suppress(BadFormula):
            if parse(next(filter(None, maths.groups()))) in compound:
                return True
    squeezed = _squeezed(text.replace("->", "=>").replace("→", "⇒"))
    return any(
        _squeezed(form(each)) in squeezed for each in compound for form in (as_plain, as_typed)
    )


def _squeezed(text: str) -> str:
    return re.sub(r"[\s()]", "", text)
