"""The fields of the kind `data`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from generator.reading.attachments import FILE
from generator.reading.fields import SCALAR, TEXT, Field, Schema
from generator.reading.nodes import Node, Scalar
from generator.topics.learning.kinds.data_cells import read_table
from generator.topics.learning.kinds.data_queries import by_name, by_name_or_in_order, column_name

T = TypeVar("T")

NONE = "none"

_LIST: Schema = {"type": "array", "items": SCALAR}
_BY_NAME: Schema = {"type": "object", "additionalProperties": SCALAR}
_ROWS: Schema = {"anyOf": [TEXT, {"type": "array", "items": {"anyOf": [_LIST, SCALAR]}}]}


def _or_none(read: Callable[[Node], T], schema: Schema) -> Field[T | None]:
    """With `none`, a part takes back what a part above has given."""

    def read_unless_none(node: Node) -> T | None:
        is_none = isinstance(node, Scalar) and node.text.lower() == NONE
        return None if is_none else read(node)

    return Field(read_unless_none, schema)


TABLE = _or_none(read_table, _ROWS)
TABLE_FILE = _or_none(FILE.read, TEXT)
TEST = _or_none(lambda node: node, _ROWS)
WHERE = _or_none(by_name, {"anyOf": [_BY_NAME, TEXT, {"type": "array"}]})
QUERY = Field(by_name_or_in_order, {"anyOf": [_BY_NAME, {"type": "array"}, SCALAR]})
COLUMN = Field(column_name, SCALAR)
COLUMNS: Field[Node] = Field(lambda node: node, {"anyOf": [_LIST, SCALAR]})
