"""Reading `unknown` and `so-that`: a leaf that is a letter, and what it is to bring about."""

from __future__ import annotations

import re
from collections.abc import Iterator

from generator.core.errors import Mistake, mistake
from generator.core.words import listing, quote
from generator.reading.fields import EXACT, NAME, SCALAR, Field, scalar, whole
from generator.reading.lists import MOST_ITEMS
from generator.reading.model import Model, optional
from generator.reading.nodes import Node
from generator.topics.games.kinds.game_tree_reading import LETTER
from generator.topics.games.spelling import is_decimal

_MOVE = whole(1, MOST_ITEMS)


def _unknown(node: Node) -> str:
    text = scalar(node, "one letter").text
    if not re.fullmatch(LETTER, text):
        fault = f"{quote(text)} cannot be the unknown"
        raise mistake(node.place, f"{fault}; write one letter, as in `unknown: x`")
    return text


UNKNOWN = Field(_unknown, SCALAR)


class SoThat(Model):
    """It has exactly one key."""

    noun = "`so-that`"

    best_move = optional(_MOVE, "This child of the root, from 1, is among the best.")
    only_move = optional(_MOVE, "This child of the root alone is best.")
    value = optional(EXACT, "The root has this value.")
    pruned = optional(NAME, "Alpha-beta prunes this node, by name or address; or none.")
    visited = optional(NAME, "Alpha-beta visits this node.")

    def check(self) -> Iterator[Mistake]:
        if len(self.typed) != 1:
            keys = listing(map(quote, self.keys), "or")
            yield Mistake(self.place, f"`so-that` takes one condition; give just one of {keys}")

    @property
    def move(self) -> int | None:
        return self.best_move or self.only_move

    @property
    def node(self) -> Node | None:
        """The name or address of the node that it is about, as typed."""
        if self.pruned and self.pruned.lower() == "none":
            return None
        typed = self.entries.get("pruned") or self.entries.get("visited")
        return typed[1] if typed else None

    @property
    def is_about_pruning(self) -> bool:
        return bool(self.pruned or self.visited)

    @property
    def in_decimals(self) -> bool:
        typed = self.entries.get("value")
        return bool(typed and is_decimal(scalar(typed[1], "a number").text))
