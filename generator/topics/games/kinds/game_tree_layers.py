"""A game tree's keys, and the game that they define."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from copy import copy
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar

from generator.contract.case import Convention
from generator.contract.working import unbroken
from generator.core.numbers import Exact, Number, fraction
from generator.reading.fields import choice, list_of
from generator.reading.model import Key, nested, optional
from generator.topics.games.kinds.game_tree_aims import UNKNOWN, SoThat
from generator.topics.games.kinds.game_tree_players import LAYER, TreeLayer
from generator.topics.games.kinds.game_tree_reading import (
    TREE,
    TREE_SCHEMA,
    GivenNode,
    with_tuples,
)
from generator.topics.games.players import NumberedGame, Utilities, Worth, numbers_in
from generator.topics.games.problem import AT_THE_LIMIT, PLAYER_NAMES, GameMove, Player
from generator.topics.games.solvers.unknown import LinearInX
from generator.topics.games.spelling import exact_decimal, linear

# A node with its depth.
State = tuple[GivenNode, int]

MOST_LAYERS = 100

_PLAYERS: dict[str, Player] = {player: player for player in PLAYER_NAMES}


class LayeredTree(NumberedGame):
    """A tree, and who moves at each of its levels. The kind adds checks and variants."""

    tree_is_given = True
    definitions: ClassVar = {"tree": TREE_SCHEMA}

    tree = Key(
        TREE,
        "Nested lists of numbers, or nested names. "
        "A node may be {name, p, value} or {name, p, children}.",
    )
    layers: Key[tuple[TreeLayer, ...]] = Key(
        list_of(LAYER, most=MOST_LAYERS),
        "Who moves at each level, repeated down the tree: max, min, chance, median, "
        "a player's number, or a partly random player such as {min: 0.8, chance: 0.2}.",
        (TreeLayer("max"), TreeLayer("min")),
    )
    ties = Key(choice("first", "last"), "Which best child a numbered player takes.", "first")
    unknown = optional(UNKNOWN, "The letter that one leaf has in place of a number.")
    so_that = optional(nested(SoThat), "What the ask `range` finds the unknown's values for.")

    stand_in: LinearInX | Number | None = None  # for the unknown, in a copy that can be solved

    def with_unknown_as(self, value: LinearInX | Number) -> LayeredTree:
        game = copy(self)
        game.stand_in = value
        return game

    @property
    def letter(self) -> str:
        return (self.unknown or "") if self.depends_on_unknown(self.initial()) else ""

    def depends_on_unknown(self, state: State) -> bool:
        node, _ = state
        return node.has_letter and self.stand_in is None

    @cached_property
    def as_drawn(self) -> Hashable:
        """Parts that differ only in `so-that` share a figure."""
        if not self.letter:
            return self
        nodes = ((node.name, node.p, node.value, len(node.children)) for node, _ in self.states)
        return self.layers, *nodes

    def alternatives(self) -> Mapping[str, Sequence[Any]]:
        return {"ties": ("first", "last")}

    @cached_property
    def is_numbered(self) -> bool:
        return any(layer.role.isdigit() for layer in self.layers)

    @cached_property
    def root(self) -> GivenNode:
        """The tree, as `layers` has it read."""
        return with_tuples(self.tree) if self.is_numbered else self.tree

    @cached_property
    def states(self) -> list[State]:
        """All of them, level by level."""
        states: list[State] = []
        level, depth = [self.root], 0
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

    def initial(self) -> State:
        return self.root, 0

    def layer_at(self, depth: int) -> str:
        """To whom a level belongs."""
        return self.layers[depth % len(self.layers)].role

    def random_share(self, state: State) -> Exact:
        _, depth = state
        return self.layers[depth % len(self.layers)].random_share

    def unusual_player(self) -> str:
        for layer in self.layers[: self.height]:
            if layer.role == "median" or layer.random_share:
                return "a partly random player" if layer.random_share else "a median node"
        return ""

    def player_at(self, depth: int) -> Player:
        """What is done at a level. A numbered player maximises."""
        return _PLAYERS.get(self.layer_at(depth), "max")

    def mover(self, state: State) -> int | None:
        _, depth = state
        layer = self.layer_at(depth)
        return int(layer) if layer.isdigit() else None

    def choice(self, state: State, options: Sequence[Utilities]) -> Utilities:
        _, depth = state
        own = int(self.layer_at(depth)) - 1
        most = max(option[own] for option in options)
        best = [option for option in options if option[own] == most]
        return best[0] if self.ties == "first" else best[-1]

    def choosing(self) -> list[Convention]:
        if not self.is_numbered:
            return []
        sentence = f"A tuple has player 1’s utility first. A tie goes to the {self.ties} child."
        return [Convention("numbered players", sentence)]

    def player(self, state: State) -> Player:
        _, depth = state
        return self.player_at(depth)

    def moves(self, state: State) -> list[GameMove]:
        node, depth = state
        is_chance = self.player_at(depth) == "chance"
        moves = []
        for child in node.children:
            chance = child.p
            if is_chance and chance is None:
                chance = Fraction(1, len(node.children))
            words = f"go to {child.name}" if child.name else ""
            moves.append(GameMove("", words, (child, depth + 1), chance))
        return moves

    def utility(self, state: State, limited: bool) -> Worth:
        leaf, _ = state
        assert leaf.value is not None
        return self.stand_in if leaf.has_letter and self.stand_in is not None else leaf.value

    def has_chance(self) -> bool:
        return any(self.player_at(depth) == "chance" for depth in range(self.height))

    def label(self, state: State) -> str:
        node, _ = state
        return node.name

    @cached_property
    def fraction_values(self) -> set[Number]:
        """The leaves' values that were typed as fractions."""
        values = [node.value for node, _ in self.states if "value" in node.fractions]
        return {number for value in values for number in numbers_in(value)}

    @cached_property
    def fraction_chances(self) -> set[Exact | None]:
        """The probabilities that were typed as fractions."""
        return {node.p for node, _ in self.states if "p" in node.fractions}

    @cached_property
    def in_decimals(self) -> bool:
        """Whether numbers are printed so. A layer's decimals count unless it averages thirds."""
        if self.root.decimals or (self.so_that and self.so_that.in_decimals):
            return True
        widths = {len(state[0].children) or 1 for state in self.states if self.random_share(state)}
        is_typed_so = any(layer.in_decimals for layer in self.layers[: self.height])
        return is_typed_so and all(1000 % width == 0 for width in widths)

    def number(self, value: Worth) -> str:
        if isinstance(value, str):
            return value
        if isinstance(value, LinearInX):
            return unbroken(linear(value, self.unknown or "", self.number))
        if isinstance(value, tuple):
            return unbroken(f"({', '.join(map(self.number, value))})")
        is_decimal = self.in_decimals and value not in self.fraction_values
        return exact_decimal(value) if is_decimal else fraction(value)

    def probability(self, chance: Exact) -> str:
        is_decimal = self.in_decimals and chance not in self.fraction_chances
        return exact_decimal(chance) if is_decimal else fraction(chance)

    def scoring(self, limited: bool) -> Iterator[Convention]:
        if limited:
            sentence = "A node at the depth limit takes its backed-up value in the whole tree."
            yield Convention(AT_THE_LIMIT, sentence)
