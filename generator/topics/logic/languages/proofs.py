"""A propositional refutation, as it is typed."""

from __future__ import annotations

from generator.answers.shape import Json
from generator.answers.tokens import Token, Tokens
from generator.document.inputs import TextBox
from generator.reading.sentences.tree import FALSE, Sentence
from generator.topics.logic.languages.formulas import InLogic, clause_in, clause_of, literals_of
from generator.topics.logic.languages.numbered_lines import NumberedLines, TypedProof
from generator.topics.logic.sentences.clauses import can_resolve, clause_sentence


class ProofLines(NumberedLines, InLogic[TypedProof]):
    form = "numbered lines such as `1. A | B (given)` and `3. B (1, 2)`, ending in {}; or none"

    def joined(self, tokens: Tokens) -> Tokens:
        return self.symbols.in_place(tokens)

    def is_symbol(self, found: Token) -> bool:
        return self.symbols.is_own(found.text)

    def clause_in(self, tokens: Tokens) -> Sentence:
        formula = clause_in(tokens, self.symbols)
        return FALSE if literals_of(formula) == frozenset() else formula

    def clause_of(self, data: Json) -> Sentence:
        return clause_sentence(tuple(sorted(clause_of(data, self.symbols))))

    def is_clause(self, formula: Sentence) -> bool:
        return literals_of(formula) is not None

    def can_resolve(self, first: Sentence, second: Sentence) -> bool:
        return can_resolve(literals_of(first) or frozenset(), literals_of(second) or frozenset())

    def clause_box(self, form: str) -> TextBox:
        return self.box(form)

    def mentions(self, tokens: Tokens) -> bool:
        return super().mentions(tokens) or any(each.is_number for each in tokens)
