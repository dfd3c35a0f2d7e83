"""A game tree given outright."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping
from typing import Any

from generator.contract.instance import Varying
from generator.core.dice import Dice
from generator.core.errors import Mistake
from generator.document.blocks import Block
from generator.topics.games.kinds import game_tree_checks
from generator.topics.games.kinds.game_tree_layers import LayeredTree
from generator.topics.games.kinds.game_tree_reading import GivenNode
from generator.topics.games.kinds.game_tree_variants import quotes_leaves, with_new_leaves


class GameTree(LayeredTree, Varying):
    """Leaves with values, below levels that belong to MAX, MIN, numbered players or chance."""

    name = "game-tree"
    varies = ("tree",)

    def check(self) -> Iterator[Mistake]:
        return game_tree_checks.mistakes(self)

    def describe(self) -> Iterator[Block]:
        """The tree says it all, and the case opens with that."""
        return iter(())

    def leaves(self) -> list[str]:
        """Their values from left to right, as the page prints them."""
        return [self.number(value) for value in self.root.leaf_values()]

    def placeholders(self) -> dict[str, str]:
        return {"leaves": ", ".join(self.leaves()), "tree": self._in_brackets(self.root)}

    def _in_brackets(self, node: GivenNode) -> str:
        if node.value is not None:
            return self.number(node.value)
        return f"[{', '.join(map(self._in_brackets, node.children))}]"

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        return {"tree": with_new_leaves(self.root, dice)}

    def identity(self) -> Hashable:
        return tuple(node.value for node, _ in self.states)

    def quoted_in(self, text: str) -> str | None:
        numbers = [self.number(number) for number in self.root.leaf_numbers()]
        return "leaves" if quotes_leaves(text, numbers) else None
