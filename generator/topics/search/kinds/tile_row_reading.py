"""Reading a row of tiles, and the goal for one."""

from __future__ import annotations

import re

from generator.core.errors import mistake
from generator.core.records import NamedTuple
from generator.core.words import quote
from generator.reading import lists
from generator.reading.fields import Field, items, list_of, scalar
from generator.reading.nodes import Node, Scalar

EMPTY = "E"
LONGEST = 20
MOST_GOAL_ROWS = 1000

# What divides the letters of "W before B" or "W-before-B".
_BEFORE = r"(?i)[\s_-]+before[\s_-]+"


class TileGoal(NamedTuple):
    """Either letters that must come in this `order`, or whole `rows`."""

    order: str = ""
    rows: tuple[str, ...] = ()


def _row(node: Node) -> str:
    """`BWE`, `B W _` or `[B, W, E]`."""
    typed = "".join(scalar(cell, "a row of letters").text for cell in items(node))
    row = re.sub(r"[\s,]", "", typed).replace("_", EMPTY)
    if not row.isalnum() or row.count(EMPTY) != 1:
        remedy = "write a letter for each tile, and one E for the empty cell"
        raise mistake(node.place, f"{quote(row)} is not a row; {remedy}")
    if len(row) > LONGEST:
        raise mistake(node.place, f"this row is past the limit of {LONGEST} cells; shorten it")
    return row


def _split_rows(node: Node) -> list[Node]:
    """The rows of a list of them."""
    parts = items(node)
    if _is_one_row(parts):
        return [node]
    first = parts[0]
    if len(parts) == 1 and isinstance(first, Scalar) and not re.search("[,;\n]", first.text):
        return lists.names(Scalar(first.place, first.text))
    return lists.phrases(node)


def _is_one_row(parts: list[Node]) -> bool:
    """One row may have spaces or commas too, so only a second empty cell shows a second row."""
    texts = [part.text for part in parts if isinstance(part, Scalar)]
    if len(texts) < len(parts):
        return False
    return "".join(texts).replace("_", EMPTY).count(EMPTY) <= 1


ROW = Field(_row, {"anyOf": [{"type": "string"}, {"type": "array"}]}, _split_rows)


def _goal(node: Node) -> TileGoal:
    """`W before B`, or a list of rows."""
    letters = re.split(_BEFORE, node.text.strip()) if isinstance(node, Scalar) else []
    if len(letters) < 2:
        return TileGoal(rows=list_of(ROW, most=MOST_GOAL_ROWS).read(node))
    if any(len(letter) != 1 for letter in letters) or len(set(letters)) < len(letters):
        fault = "`before` goes between different letters"
        raise mistake(node.place, f"{fault}; write it like `W before B`")
    return TileGoal(order="".join(letters))


GOAL = Field(_goal, ROW.schema)
