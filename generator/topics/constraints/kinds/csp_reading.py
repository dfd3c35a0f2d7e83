"""Reading the variables of a constraint problem, with their values."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from typing import Any

from generator.core.errors import mistake
from generator.core.numbers import Value
from generator.core.words import quote
from generator.reading import lists
from generator.reading.fields import (
    NAME,
    VALUE,
    Field,
    list_of,
    named_entries,
    refuse_past,
    table_of,
    with_names_added,
)
from generator.reading.nodes import Node, Pairs, Scalar, is_blank

MOST_VALUES = 1000
MOST_VARIABLES = 200

# A key that names several variables: "A, B", "A..E", "A, …, E" or "X1 X2 X3".
_SEVERAL_NAMES = r",|\.\.|…|^\w\d*( \w\d*)+$"


def _variables(node: Node, above: Collection[str] = ()) -> dict[str, tuple[Value, ...]]:
    """A name that has spaces, and is clearly one value in one list, is one in the others too."""
    entries = named_entries(node)
    known = {item.text for _, values in entries for item in _clear_values(values)} | {*above}
    value = Field(VALUE.read, VALUE.schema, lambda values: _split_values(values, known))
    domain = list_of(value, most=MOST_VALUES, distinct=True)
    one_by_one = [(name, values) for key, values in entries for name in _named_by(key)]
    return table_of(domain, least=1, most=MOST_VARIABLES).read(Pairs(node.place, one_by_one, []))


def _add(
    above: dict[str, tuple[Value, ...]], node: Node, others: Mapping[str, Any]
) -> dict[str, tuple[Value, ...]]:
    spaced = {value for values in above.values() for value in map(str, values) if " " in value}
    added = _variables(node, spaced)
    names = (name for key, _ in named_entries(node) for name in _named_by(key))
    places = {NAME.read(name): name.place for name in names}
    variables = with_names_added(above, added, places, "variables")
    refuse_past(MOST_VARIABLES, len(variables), node)
    return variables


def _clear_values(node: Node) -> list[Scalar]:
    """The items of a list that has commas, and so leaves no doubt where each name ends."""
    if is_blank(node):
        return []
    items = lists.phrases(node)
    if len(items) < 2:
        return []
    return [item for item in items if isinstance(item, Scalar) and ".." not in item.text]


def _split_values(node: Node, known: Collection[str]) -> list[Node]:
    """The values in one variable's list."""
    if _clear_values(node):
        return lists.names(node)
    values = lists.names(node, known.__contains__)
    if not isinstance(node, Scalar) or node.text in known:
        return values
    if values == [node] and lists.is_run_together(node):
        remedy = "put commas between several, or brackets around one"
        raise mistake(node.place, f"{quote(node.text)} would be the only value; {remedy}")
    return values


def _named_by(key: Scalar) -> list[Scalar]:
    """The variables that one key stands for."""
    if not re.search(_SEVERAL_NAMES, key.text):
        return [key]
    return [name for name in lists.names(key) if isinstance(name, Scalar)]


VARIABLES = Field(_variables, table_of(list_of(VALUE, most=MOST_VALUES)).schema, add=_add)
