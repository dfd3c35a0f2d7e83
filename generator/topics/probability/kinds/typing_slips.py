"""Slips in a table that would else be misread, or be reported as something else."""

from __future__ import annotations

import re
from itertools import pairwise

from generator.core.errors import mistake
from generator.core.rounding import as_given
from generator.core.words import quote
from generator.reading.chances import parse_chance
from generator.reading.nodes import Items, Node, Scalar


def refuse_mistyped_chances(node: Node) -> None:
    """`0,3` and `1-0.1`, alone or in a list."""
    items = node.items if isinstance(node, Items) else [node]
    scalars = [item for item in items if isinstance(item, Scalar)]
    for item in scalars:
        if re.fullmatch(r"0,\d+", item.text):
            raise _decimal_comma(item, item.text)
        complement = re.fullmatch(r"1 ?[-−] ?(.+)", item.text)
        chance = parse_chance(complement[1]) if complement else None
        if chance is not None and 0 <= chance <= 1:
            fault = f"{quote(item.text)} is arithmetic, which a table cannot hold"
            raise mistake(item.place, f"{fault}; write `{as_given(1 - chance)}`")
    for whole, places in pairwise(scalars):
        is_adjacent = places.place.column == whole.place.column + len("0,")
        if whole.text == "0" and is_adjacent and re.fullmatch(r"[2-9]|\d\d+", places.text):
            raise _decimal_comma(whole, f"0,{places.text}")


def refuse_thousands(node: Node) -> None:
    """`7,000`, or `7,500` in a list where other commas have a space after them."""
    items = node.items if isinstance(node, Items) else [node]
    scalars = [item for item in items if isinstance(item, Scalar)]
    text = "".join(
        item.text + ("," if after.place.column == item.place.column + len(item.text) + 1 else ", ")
        for item, after in pairwise(scalars)
    ) + "".join(item.text for item in scalars[-1:])
    for found in re.finditer(r"(?<![\d./])[1-9]\d{0,2},(\d{3})(?!\d)", text):
        if found[1][0] == "0" or ", " in text or found[0] == text.lstrip("+-−"):
            remedy = f"write `{found[0].replace(',', '')}`, or put a space after the comma"
            raise mistake(node.place, f"{quote(found[0])} could be one number or two; {remedy}")


def _decimal_comma(node: Node, text: str) -> Exception:
    remedy = f"write `{text.replace(',', '.')}`"
    return mistake(node.place, f"{quote(text)} has a comma for its decimal point; {remedy}")
