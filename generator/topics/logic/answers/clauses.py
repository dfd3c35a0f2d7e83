"""Reading clauses, whether they are typed as formulas or as sets."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from generator.contract.notation import Unreadable
from generator.core.words import quote
from generator.topics.logic.sentences.clauses import Literal
from generator.topics.logic.sentences.names import (
    meant_symbol,
    with_indices_joined,
    with_subscripts,
)
from generator.topics.logic.sentences.parser import BadFormula, parse
from generator.topics.logic.sentences.printing import clause_plain
from generator.topics.logic.sentences.tree import (
    FALSE,
    TRUE,
    And,
    Assignment,
    Not,
    Or,
    Sentence,
    Symbol,
    parts_of,
    with_parts,
)
from generator.topics.logic.tabulating import letter

Literals = frozenset[Literal]

OPENING, CLOSING = "([{", ")]}"
EMPTY_WORDS = r"(?i:(?:the )?empty(?: clause| set)?|nil|null|box|contradiction)"
_EMPTY_SIGNS = r"[□◻☐▢■∅Ø]|\\(?:Box|square|emptyset|varnothing)\b|\(\s*\)|\[\s*\]|\{\s*\}"
_INDICES = r"(?<=_)[({](\w+(?: ?, ?\w+)*)[)}]"
_COMMA_IN_SUBSCRIPT = "(?<=[₀-₉]),(?=[₀-₉])"


def normalised(text: str, symbols: Sequence[str]) -> str:
    """Without quotes, and without the commas and brackets that belong to a symbol's name."""
    text = re.sub(r'"|\\(?=[{}])', "", text)
    text = re.sub(r"(?<![\w)])'([^'\n]*)'", r"\1", text)
    text = re.sub(_INDICES, lambda found: re.sub(" ?, ?", "_", found[1]), text)
    return with_indices_joined(re.sub(_COMMA_IN_SUBSCRIPT, "_", text), symbols)


def with_depths(text: str) -> Iterator[tuple[str, int]]:
    """Each character, and how many brackets are open after it."""
    depth = 0
    for character in text:
        depth += (character in OPENING) - (character in CLOSING)
        yield character, depth


def read_formula(text: str, symbols: Sequence[str]) -> Sentence:
    """A comma means or, as it does in the set of a clause's literals."""
    spelt = re.sub(_EMPTY_SIGNS, " false ", text).replace(",", " | ")
    if re.fullmatch(EMPTY_WORDS, text.strip(OPENING + CLOSING + " .")) and text not in symbols:
        return FALSE
    try:
        return _with_meant_symbols(parse(spelt), symbols)
    except BadFormula as error:
        raise Unreadable(f"in {quote(text)}, {error.message}") from None


def _with_meant_symbols(formula: Sentence, symbols: Sequence[str]) -> Sentence:
    if not isinstance(formula, Symbol):
        parts = [_with_meant_symbols(part, symbols) for part in parts_of(formula)]
        return with_parts(formula, parts)
    name = meant_symbol(formula.name, symbols)
    if name:
        return Symbol(name)
    if formula.name == "F":
        return FALSE
    raise Unreadable(f"{quote(formula.name)} is not a symbol of this question")


def literals_of(formula: Sentence) -> Literals | None:
    """None unless it is a clause."""
    match formula:
        case Symbol(name):
            return frozenset([Literal(name)])
        case Not(Symbol(name)):
            return frozenset([Literal(name, positive=False)])
        case Or(operands):
            parts = [literals_of(operand) for operand in operands]
            if None not in parts:
                return frozenset(literal for part in parts if part for literal in part)
    return frozenset() if formula == FALSE else None


def conjuncts(formula: Sentence) -> Iterator[Sentence]:
    """The innermost ones. `true` has none."""
    if isinstance(formula, And):
        for operand in formula.operands:
            yield from conjuncts(operand)
    elif formula != TRUE:
        yield formula


def quoted(literals: Literals) -> str:
    """For a message."""
    return quote(with_subscripts(clause_plain(tuple(sorted(literals)))))


def row_in_words(row: Assignment) -> str:
    """`A = T, P₁,₂ = F`, for a message."""
    return ", ".join(f"{with_subscripts(name)} = {letter(value)}" for name, value in row.items())
