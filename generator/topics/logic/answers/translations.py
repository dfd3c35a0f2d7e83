"""Formulas as students type them: one, or several that stand for their conjunction."""

from __future__ import annotations

from collections.abc import Sequence

from generator.reading.lists import split_outside_brackets, without_brackets
from generator.reading.nodes import Items, Node, Pairs
from generator.topic.notation import Unreadable, without_numbering
from generator.topics.logic.sentences.listed import with_symbols_whole
from generator.topics.logic.sentences.names import meant_symbol
from generator.topics.logic.sentences.parser import BadFormula, parse
from generator.topics.logic.sentences.tree import Sentence, Symbol, replaced, symbols_in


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
    text = without_numbering(text.strip())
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
