"""Reading a sequence of literals, such as `A, ~B`, `A=T, B=F` or `A true`."""

from __future__ import annotations

import re
from collections.abc import Sequence

from generator.contract.notation import Unreadable, as_text, without_numbering
from generator.core.words import quote
from generator.reading.nodes import Node
from generator.topics.logic.answers.clauses import normalised
from generator.topics.logic.sentences.clauses import Literal
from generator.topics.logic.sentences.names import meant_symbol

_VALUES = {
    **dict.fromkeys(("true", "t", "1", "⊤"), True),
    **dict.fromkeys(("false", "f", "0", "⊥"), False),
}
_NEGATIONS = ("~", "¬", "!", "-", "−", "∼", "not")
_SETS_TO = ("=", ":", ":=", "←", "<-", "↦", "/", "is", "to")
_FILLER = ("and", "then", "set", "sets", "pure", "unit", "split", "backtrack", "conflict", "fail")
_ASIDE = r"(?i)\((?:by )?(?:pure|unit|split|back|conflict|fail|succe|branch|decision)[^()]*\)"
_LEAD = r"(?i)^DPLL sets "
# `A - B` has a dash between two steps, and `A, -B` has a negation.
_DASHES = r"(?<=\w)-(?=\w)| - "


def read_literals(node: Node, symbols: Sequence[str]) -> list[Literal]:
    """An unknown symbol stays as it is typed, and makes the answer wrong. A word is no symbol."""
    text = re.sub(_LEAD, "", without_numbering(normalised(as_text(node), symbols)))
    text = re.sub(_DASHES, ",", re.sub(_ASIDE, " ", text))
    tokens = re.findall(r"\w+|:=|<-|-+>|\S", text)[::-1]  # the next one last
    known = set(symbols)
    meanings: dict[str, str | None] = {}
    literals = []
    positive = True
    while tokens:
        token = tokens.pop()
        if token.lower() in _NEGATIONS:
            positive = not positive
        elif token in ("|", "∨") or token.lower() == "or":
            raise Unreadable("it gives more than one answer")
        elif token in known or (re.match(r"\w", token) and token.lower() not in _FILLER):
            if token not in meanings:
                meanings[token] = meant_symbol(token, symbols)
            if meanings[token] is None and token.isalpha() and len(token) > 1:
                raise Unreadable(f"{quote(token)} means nothing here")
            value = _take_value(tokens, known)
            literals.append(Literal(meanings[token] or token, value == positive))
            positive = True
    if not literals or not positive:
        raise Unreadable
    return literals


def _take_value(tokens: list[str], symbols: set[str]) -> bool:
    """The value that follows a symbol, or else true. A bare `T` or `F` may be the next symbol."""
    has_sign = bool(tokens) and tokens[-1] in _SETS_TO and tokens[-1] not in symbols
    if has_sign or (
        len(tokens) > 1 and tokens[-1] in ("->", "→") and _is_value(tokens[-2], symbols)
    ):
        tokens.pop()
        if not tokens or tokens[-1].lower() not in _VALUES:
            raise Unreadable("a symbol is set to neither true nor false")
    elif not tokens or not _is_value(tokens[-1], symbols):
        return True
    return _VALUES[tokens.pop().lower()]


def _is_value(token: str, symbols: set[str]) -> bool:
    return token.lower() in _VALUES and symbols.isdisjoint((token, token.upper()))
