"""Clauses and rows, as a message shows them."""

from __future__ import annotations

from generator.core.words import quote
from generator.reading.sentences.tree import Assignment
from generator.topics.logic.languages.formulas import Literals
from generator.topics.logic.sentences.names import with_subscripts
from generator.topics.logic.sentences.printing import clause_plain
from generator.topics.logic.tabulating import letter


def quoted(literals: Literals) -> str:
    return quote(with_subscripts(clause_plain(tuple(sorted(literals)))))


def row_in_words(row: Assignment) -> str:
    """`A = T, P₁,₂ = F`."""
    return ", ".join(f"{with_subscripts(name)} = {letter(value)}" for name, value in row.items())
