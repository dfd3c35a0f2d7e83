"""A game tree given outright."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar

from generator.core.dice import Dice
from generator.core.errors import Mistake
from generator.core.numbers import Exact, Number, fraction
from generator.document.blocks import Block
from generator.reading.fields import choice, list_of
from generator.reading.model import Key
from generator.topic.case import Convention
from generator.topic.instance import Varying
from generator.topics.games.kinds import game_tree_checks
from generator.topics.games.kinds.game_tree_reading import TREE, TREE_SCHEMA, GivenNode
from generator.topics.games.kinds.game_tree_variants import quotes_leaves, with_new_leaves
from generator.topics.games.problem import AT_THE_LIMIT, Game, Move, Player
from generator.topics.games.spelling import exact_decimal

# A node with its depth.
State = tuple[GivenNode, int]

MOST_LAYERS = 100

_PLAYERS: dict[str, Player] = {"max": "max", "min": "min", "chance": "chance"}
_LAYER = choice(*_PLAYERS, also={"random": "chance", "expect": "chance"})


class GameTree(Game, Varying):
    """Leaves with values, below levels that belong to MAX, MIN or chance."""

    name = "game-tree"
    tree_is_given = True
    varies = ("tree",)
    definitions: ClassVar = {"tree": TREE_SCHEMA}

    tree = Key(
        TREE,
        "Nested lists of numbers, or nested names. "
        "A node may be {name, p, value} or {name, p, children}.",
    )
    layers: Key[tuple[str, ...]] = Key(
        list_of(_LAYER, most=MOST_LAYERS),
        "Who moves at each level, repeated down the tree.",
        ("max", "min"),
    )

    @cached_property
    def states(self) -> list[State]:
        """All of them, level by level."""
        states: list[State] = []
        level, depth = [self.tree], 0
        while level:
            states += [(node, depth) for node in level]
            level = [child for node in level for child in node.children]
            depth += 1
        return states

    @property
    def height(self) -> int:
        """The depth of the deepest leaf."""
        _, depth = self.states[-1]
        return depth

    def check(self) -> Iterator[Mistake]:
        return game_tree_checks.mistakes(self)

    def initial(self) -> State:
        return self.tree, 0

    def player_at(self, depth: int) -> Player:
        """To whom a level belongs."""
        return _PLAYERS[self.layers[depth % len(self.layers)]]

    def player(self, state: State) -> Player:
        _, depth = state
        return self.player_at(depth)

    def moves(self, state: State) -> list[Move]:
        node, depth = state
        is_chance = self.player_at(depth) == "chance"
        moves = []
        for child in node.children:
            chance = child.p
            if is_chance and chance is None:
                chance = Fraction(1, len(node.children))
            words = f"go to {child.name}" if child.name else ""
            moves.append(Move("", words, (child, depth + 1), chance))
        return moves

    def utility(self, state: State, limited: bool) -> Number:
        leaf, _ = state
        assert leaf.value is not None
        return leaf.value

    def has_chance(self) -> bool:
        return any(self.player_at(depth) == "chance" for depth in range(self.height))

    def label(self, state: State) -> str:
        node, _ = state
        return node.name

    @cached_property
    def fraction_values(self) -> set[Number | None]:
        """The leaves' values that were typed as fractions."""
        return {node.value for node, _ in self.states if "value" in node.fractions}

    @cached_property
    def fraction_chances(self) -> set[Exact | None]:
        """The probabilities that were typed as fractions."""
        return {node.p for node, _ in self.states if "p" in node.fractions}

    def number(self, value: Number) -> str:
        is_decimal = self.tree.decimals and value not in self.fraction_values
        return exact_decimal(value) if is_decimal else fraction(value)

    def probability(self, chance: Exact) -> str:
        is_decimal = self.tree.decimals and chance not in self.fraction_chances
        return exact_decimal(chance) if is_decimal else fraction(chance)

    def scoring(self, limited: bool) -> Iterator[Convention]:
        if limited:
            sentence = "A node at the depth limit takes its backed-up value in the whole tree."
            yield Convention(AT_THE_LIMIT, sentence)

    def describe(self) -> Iterator[Block]:
        """The tree says it all, and the case opens with that."""
        return iter(())

    def leaves(self) -> list[str]:
        """Their values from left to right, as the page prints them."""
        return [self.number(value) for value in self.tree.leaf_values()]

    def placeholders(self) -> dict[str, str]:
        return {"leaves": ", ".join(self.leaves()), "tree": self._in_brackets(self.tree)}

    def _in_brackets(self, node: GivenNode) -> str:
        if node.value is not None:
            return self.number(node.value)
        return f"[{', '.join(map(self._in_brackets, node.children))}]"

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        return {"tree": with_new_leaves(self.tree, dice)}

    def identity(self) -> Hashable:
        return tuple(node.value for node, _ in self.states)

    def quoted_in(self, text: str) -> str | None:
        return "leaves" if quotes_leaves(text, self.leaves()) else None
