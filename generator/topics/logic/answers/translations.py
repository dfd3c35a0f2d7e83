"""Formulas as students type them: one, or several that stand for their conjunction."""

from __future__ import annotations

import re
from collections.abc import Sequence

from generator.contract.notation import Unreadable, without_numbering, without_reason
from generator.reading.lists import split_outside_brackets, without_brackets
from generator.reading.nodes import Items, Node, Pairs
from generator.topics.logic.sentences.listed import with_symbols_whole
from generator.topics.logic.sentences.names import meant_symbol
from generator.topics.logic.sentences.parser import BadFormula, parse
from generator.topics.logic.sentences.tree import Sentence, Symbol, replaced, symbols_in

# Brackets that end a line, with no connective before them, and with a word in lower case inside.
_ASIDE = r"(?m)(?<=[\w)]) +\((?!(?:or|and|not|maybe)\b)(?=[^()]*\b[a-z]{2})[^()]*\)\.?$"


def without_explanations(text: str) -> str:
    """Formulas without the remark in brackets after each, or the reason after the last."""
    return re.sub(_ASIDE, _unless_an_operand, without_reason(text))


def _unless_an_operand(aside: re.Match[str]) -> str:
    """Brackets stay after a connective that is a word, and if they hold a compound formula."""
    line = aside.string[aside.string.rfind("\n", 0, aside.start()) + 1 : aside.start()]
    is_compound = re.search(r"[&|∧∨+]", aside[0]) and _is_formula(aside[0])
    return "" if _is_formula(line) and not is_compound else aside[0]


def _is_formula(text: str) -> bool:
    try:
        parse(text)
    except BadFormula:
        return False
    return True


def read_formulas(node: Node, symbols: Sequence[str]) -> tuple[Sentence, ...]:
    """With each symbol spelt as the sheet has it. One that the sheet lacks stays as typed."""
    try:
        formulas = _formulas(node, is_item=False)
    except BadFormula as error:
        raise Unreadable(str(error)) from None
    if not formulas:
        raise Unreadable
    spelt: dict[Sentence, Sentence] = {
        Symbol(name): Symbol(meant_symbol(name, symbols) or name) for name in symbols_in(formulas)
    }
    return tuple(replaced(formula, spelt) for formula in formulas)


def _formulas(node: Node, is_item: bool) -> list[Sentence]:
    if isinstance(node, Pairs):
        return [each for _, value in node.entries() for each in _formulas(value, is_item=True)]
    if not isinstance(node, Items):
        return _in_text(node.text)
    if is_item:
        raise Unreadable("it has a list inside a list; write `~` for not, and round brackets")
    items = with_symbols_whole(node.items)
    return [each for item in items for each in _formulas(item, is_item=True)]


def _in_text(text: str) -> list[Sentence]:
    """Lines and semicolons part formulas, unless the whole is one. So do commas in a list."""
    text = without_explanations(without_numbering(text.strip()))
    try:
        return [parse(text)]
    except BadFormula:
        is_list = text.startswith(("[", "{")) and without_brackets(text) != text
        if is_list:
            pieces = split_outside_brackets(without_brackets(text), ",;\n")
        else:
            pieces = split_outside_brackets(text, ";\n")
        if len(pieces) < 2:
            raise
    return [parse(piece.removesuffix(",")) for piece in pieces]
