"""Reading `query`, `evidence`, `between` and `observed`, which only the net gives a meaning."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from generator.core.errors import mistake
from generator.core.words import quote
from generator.reading.fields import SCALAR, Field, pairs, scalar
from generator.reading.lists import names, without_brackets
from generator.reading.nodes import Items, Node, Pairs, Scalar, is_blank
from generator.topics.probability.kinds.net_reading import is_nothing
from generator.topics.probability.net import Net
from generator.topics.probability.queries import Misread, read_terms
from generator.topics.probability.solvers.separation import Names

TERMS: Field[Node] = Field(
    lambda node: node, {"anyOf": [SCALAR, {"type": "array"}, {"type": "object"}]}
)


@contextmanager
def located(node: Node) -> Iterator[None]:
    """Put what is misread at this node."""
    try:
        yield
    except Misread as error:
        raise mistake(node.place, str(error)) from None


def as_terms(node: Node) -> str:
    """`[J, ~M]` or `{J: true, M: false}` as one text."""
    if isinstance(node, Items):
        return ", ".join(map(as_terms, node.items))
    if isinstance(node, Pairs):
        return ", ".join(_entry_as_term(*entry) for entry in pairs(node).entries())
    return "" if is_nothing(node) else node.text


def _entry_as_term(key: Scalar, value: Node) -> str:
    return key.text if is_blank(value) else f"{key.text}={scalar(value, 'a value').text}"


def read_names(node: Node, net: Net) -> Names:
    """Variables. Any values that they are given do not matter."""
    return tuple(terms_in(node, net))


def terms_in(node: Node, net: Net) -> dict[str, str | None]:
    """Variables, each with any value that it is given."""
    text = without_brackets(as_terms(node))
    if text not in net and all(word in net for word in text.split()):
        text = ", ".join(text.split())
    with located(node):
        return read_terms(text, net)


def read_between(node: Node, net: Net) -> tuple[Names, Names]:
    ends = names(node, lambda text: text in net)
    sets = [read_names(end, net) for end in ends]
    if len(sets) != 2 or not all(sets):
        remedy = "write `[A, B]`, or `[[A, B], [C]]` for sets"
        raise mistake(node.place, f"`between` takes two variables or two sets of them; {remedy}")
    first, second = sets
    for name in first:
        if name in second:
            raise mistake(node.place, f"{quote(name)} is on both sides; remove one")
    return first, second
