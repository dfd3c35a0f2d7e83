"""Reading a graph's heuristics, each with the places of its entries."""

from __future__ import annotations

import re

from generator.core.errors import Place
from generator.core.numbers import Number
from generator.core.records import NamedTuple
from generator.reading.fields import NAME, NUMBER, Field, named_entries, table_of
from generator.reading.nodes import Node, Scalar, is_blank

UNKNOWN = "?"
# What a table on one line has, as in `A = 3, B = 1`, and a name has not.
_SIGN_OF_A_TABLE = "[=:]"


class Estimates(NamedTuple):
    """One heuristic as the sheet typed it. A node whose estimate is `?` has only a place."""

    values: dict[str, Number]
    places: dict[str, Place]

    def marked_unknown(self) -> list[str]:
        """The nodes whose estimate is `?`."""
        return [node for node in self.places if node not in self.values]


def _estimate(node: Node) -> Number | None:
    if isinstance(node, Scalar) and node.text == UNKNOWN:
        return None
    return NUMBER.read(node)


_NUMBERS = table_of(Field(_estimate, {"anyOf": [NUMBER.schema, {"const": UNKNOWN}]}))


def _estimates(node: Node) -> Estimates:
    values = {name: h for name, h in _NUMBERS.read(node).items() if h is not None}
    return Estimates(values, {NAME.read(key): key.place for key, _ in named_entries(node)})


def _estimates_or_name(node: Node) -> Estimates | str:
    if (
        isinstance(node, Scalar)
        and not is_blank(node)
        and not re.search(_SIGN_OF_A_TABLE, node.text)
    ):
        return NAME.read(node)
    return _estimates(node)


ESTIMATES = Field(_estimates, _NUMBERS.schema)
ESTIMATES_OR_NAME = Field(_estimates_or_name, {"anyOf": [_NUMBERS.schema, NAME.schema]})
