"""The keys `query` and `where`, which give values to columns."""

from __future__ import annotations

from collections.abc import Sequence

from generator.core.errors import Place, mistake
from generator.core.records import NamedTuple
from generator.core.words import count, quote, some
from generator.reading import lists
from generator.reading.fields import free_text, named_entries, refuse_repeats, scalar
from generator.reading.nodes import Items, Node, Pairs, Scalar

UNKNOWN = "?"


class GivenValue(NamedTuple):
    """`column` is empty if only the order tells it."""

    column: str
    text: str
    place: Place


def column_name(node: Node) -> str:
    return " ".join(scalar(node, "a column's name").text.split())


def by_name(node: Node) -> tuple[GivenValue, ...]:
    entries = named_entries(node)
    names = [column_name(key) for key, _ in entries]
    refuse_repeats(names, [key for key, _ in entries])
    return tuple(_given(name, value) for name, (_, value) in zip(names, entries, strict=True))


def by_name_or_in_order(node: Node) -> tuple[GivenValue, ...]:
    lists.refuse_missing(node)
    if isinstance(node, Scalar):
        node = node._replace(text=lists.without_brackets(node.text.strip()))
    items = node.items if isinstance(node, Items) else lists.phrases(node)
    if any(map(_is_named, items)):
        return by_name(node)
    if isinstance(node, Scalar) and ";" in node.text:
        items = list(lists.split_in_place(node, ";"))
    return tuple(_given("", item) for item in items)


def in_order(
    values: Sequence[GivenValue], attributes: Sequence[str], place: Place
) -> list[GivenValue]:
    """With their columns. They may be parted by spaces, and have a `?` for the class."""
    if len(values) == 1 < len(attributes):
        values = [values[0]._replace(text=word) for word in values[0].text.split()]
    if len(values) == len(attributes) + 1 and values[-1].text == UNKNOWN:
        values = values[:-1]
    if len(values) != len(attributes):
        wanted = f"{count(len(attributes), 'attribute')}, {some([*map(quote, attributes)])}"
        remedy = "give one for each and none for the class, or write it as `{attribute: value}`"
        raise mistake(place, f"the query has {count(len(values), 'value')} for {wanted}; {remedy}")
    return [value._replace(column=name) for value, name in zip(values, attributes, strict=True)]


def _is_named(item: Node) -> bool:
    """`Age = 30` is, and the value `<=30` is not."""
    if not isinstance(item, Scalar):
        return isinstance(item, Pairs)
    name, sign, _ = item.text.partition("=")
    return bool(sign and name.strip()) and not name.endswith(("<", ">")) and not item.style


def _given(column: str, node: Node) -> GivenValue:
    return GivenValue(column, " ".join(free_text(node, "a value").text.split()), node.place)
