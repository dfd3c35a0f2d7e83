"""Reading formulas and symbols from a sheet."""

from __future__ import annotations

import re

from generator.core.errors import Place, SheetError, each, mistake
from generator.core.records import NamedTuple
from generator.core.words import quote
from generator.reading import lists
from generator.reading.fields import (
    LINE,
    SCALAR,
    Field,
    appendable,
    free_text,
    items,
    named_entries,
    refuse_repeats,
)
from generator.reading.nodes import Items, Node, Pairs, Scalar
from generator.reading.sentences.parser import BadFormula, parse
from generator.reading.sentences.places import place_in
from generator.reading.sentences.tree import Sentence, Symbol
from generator.topics.logic.sentences.listed import with_symbols_whole

MOST_FORMULAS = 2000
MOST_SYMBOLS = 500

# Its first line, or a clause such as `1 -2 0`.
_DIMACS = r"\bp cnf \d+ \d+|^\s*(?:-?\d+ +)+0\s*$"
_COMMA_BETWEEN_INDICES = r"(?<=\d),(?=\d+\b)"


class TypedFormula(NamedTuple):
    """A formula, and where the sheet has it."""

    sentence: Sentence
    place: Place


def _sentence(node: Node) -> Sentence:
    """To YAML, the `&A` of `&A => B` is an anchor, and no part of the text."""
    if isinstance(node, Pairs) or (isinstance(node, Scalar) and node.style):
        return _parsed(node)
    if node.anchor and not node.anchor.is_used:
        fault = f"{quote('&' + node.anchor.name)} is a YAML anchor that nothing uses"
        remedy = "remove the `&` if a symbol is meant, or else the whole anchor"
        raise mistake(node.place, f"{fault}, and no part of the formula; {remedy}")
    return _parsed(node)


def _parsed(node: Node) -> Sentence:
    """To YAML, a formula in square brackets is a list of one."""
    if isinstance(node, Items):
        inside = with_symbols_whole(node.items)
        if len(inside) == 1:
            return _item(inside[0])
        remedy = "write a clause as `A | B`, and a conjunction as `A & B`"
        raise mistake(node.place, f"this should be one formula, not a list; {remedy}")
    typed = free_text(node, "a formula")
    try:
        return parse(typed.text)
    except BadFormula as error:
        raise located(error, typed) from None


def located(error: BadFormula, typed: Scalar) -> SheetError:
    """The fault of a formula, as a mistake in the sheet."""
    message = str(error)
    if typed.folded and "connective is missing" in message:
        message += "; if each line is a formula, start each with `- `"
    return mistake(place_in(typed, error.offset), message)


def _item(node: Node) -> Sentence:
    """One in a list. To YAML, the minus of `- - A` starts another list."""
    if isinstance(node, Items) and node.items:
        line, column = node.place
        if node.items[0].place != Place(line, column + 1):
            remedy = "write `~` for not, `|` within a clause, and round brackets"
            raise mistake(node.place, f"this is a list inside a list; {remedy}")
    return _sentence(node)


def formula_nodes(node: Node) -> list[Node]:
    """Under `|`, each line is a formula."""
    if not isinstance(node, Scalar) or node.style != "|":
        return with_symbols_whole(items(node))
    lines = enumerate(node.text.split("\n"))
    return [Scalar(node.place_of_line(index), line, "|") for index, line in lines if line.strip()]


def _formulas(node: Node) -> tuple[TypedFormula, ...]:
    nodes = formula_nodes(node)
    if any(isinstance(each, Scalar) and re.search(_DIMACS, each.text) for each in nodes):
        remedy = "write each clause with symbols, as in `x1 | ~x2`"
        raise mistake(node.place, f"this is DIMACS, which is not read; {remedy}")
    if not nodes:
        raise mistake(node.place, "there is no formula here; write one, or `true` for none")
    if len(nodes) > MOST_FORMULAS:
        fault = f"this is past the limit of {MOST_FORMULAS:,} formulas"
        raise mistake(node.place, f"{fault}; remove some")
    return each(lambda item: TypedFormula(_item(item), item.place), nodes)


def _symbol(node: Node) -> str:
    found = _parsed(node)
    if not isinstance(found, Symbol):
        fault = f"{quote(free_text(node, 'a symbol').text)} is not a symbol"
        raise mistake(node.place, f"{fault}; write a name of letters, digits and `_`")
    return found.name


def _symbols(node: Node) -> dict[str, str]:
    """Each with its meaning, which is empty in a plain list."""
    nodes: list[Node]
    if has_meanings(node):
        entries = named_entries(node)
        nodes = [key for key, _ in entries]
        meanings = each(LINE.read, [meaning for _, meaning in entries])
    else:
        if isinstance(node, Scalar):
            node = node._replace(text=re.sub(_COMMA_BETWEEN_INDICES, "_", node.text))
        nodes = with_symbols_whole(lists.names(node))
        meanings = ("",) * len(nodes)
    names = each(_symbol, nodes)
    refuse_repeats(names, nodes)
    return dict(zip(names, meanings, strict=True))


def has_meanings(node: Node) -> bool:
    if isinstance(node, Items):
        return any(map(has_meanings, node.items))
    return isinstance(node, Pairs) or "=" in node.text


FORMULA = Field(_sentence, SCALAR)
FORMULAS = appendable(
    Field(_formulas, {"anyOf": [SCALAR, {"type": "array", "items": SCALAR}]}), MOST_FORMULAS
)
SYMBOLS = Field(_symbols, {"type": ["array", "object", "string"]})
