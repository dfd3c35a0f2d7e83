"""The spaces that TeX leaves in a formula, in eighteenths of an em."""

from __future__ import annotations

from collections.abc import Sequence

from generator.document.formula import (
    LARGE_OPERATORS,
    Alphabet,
    Formula,
    MathSymbol,
    Scripts,
    follows_operand,
    is_operator,
    is_relation,
)

_THIN, _MEDIUM, _THICK, _ROUND_CONNECTIVE = 3, 4, 5, 12
SPACES = {
    "negative": 0,  # a browser has none
    "thin": _THIN,
    "medium": _MEDIUM,
    "thick": _THICK,
    "word": 6,
    "unbreakable": 6,
    "quad": 18,
    "double quad": 36,
}


def spaces_round(items: Sequence[Formula], position: int) -> tuple[int, int]:
    """Before and after an item of a row."""
    item = items[position]
    while isinstance(item, Scripts):
        item = item.base
    following = items[position + 1] if position + 1 < len(items) else None
    match item:
        case MathSymbol(_, "connective"):
            return _ROUND_CONNECTIVE, _ROUND_CONNECTIVE
        case MathSymbol(_, "punctuation") | MathSymbol("," | ";", "usual"):
            return 0, _THIN
        case _ if is_relation(item):
            return _THICK if position else 0, _THICK if following is not None else 0
        case _ if is_operator(item):
            return (_MEDIUM, _MEDIUM) if follows_operand(items, position) else (0, 0)
        case _ if _is_function(item):
            is_close = following in (None, MathSymbol("("), MathSymbol("["))
            return _THIN if follows_operand(items, position) else 0, 0 if is_close else _THIN
    return 0, 0


def _is_function(item: Formula) -> bool:
    if isinstance(item, MathSymbol):
        return item.usage == "function" or item.text in LARGE_OPERATORS
    return isinstance(item, Alphabet) and item.name == "function"
