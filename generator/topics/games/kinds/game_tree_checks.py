"""The mistakes that a sheet can make in a game tree that reads well."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import islice
from typing import get_args

from generator.core.errors import Mistake
from generator.core.numbers import decimal
from generator.core.words import fold, quote
from generator.topics.games.kinds.game_tree_layers import LayeredTree
from generator.topics.games.kinds.game_tree_players import TreeLayer
from generator.topics.games.kinds.game_tree_reading import GivenNode
from generator.topics.games.players import numbers_in
from generator.topics.games.problem import Player

_OPPONENT = {"max": "min", "min": "max"}
# A tree of one level with more leaves than this, under several layers, has lost its brackets.
_MOST_LEAVES_OF_ONE_LEVEL = 3
# How far from 1 rounded probabilities may add up, as three times 0.33 does.
_ROUNDING = Fraction(1, 50)


def mistakes(game: LayeredTree) -> Iterator[Mistake]:
    """Those in the whole tree and its layers, and then those at each node."""
    if slips := list(_unknown_slips(game)):
        yield from slips
        return
    yield from _stray_probabilities([game.root])
    # One slip about tuples is usually made at every leaf.
    yield from islice(_tuple_slips(game) if game.is_numbered else _stray_tuples(game), 1)
    yield from _layer_slips(game)
    has_averages = game.has_chance() or game.unusual_player()
    for node, depth in game.states:
        player = game.player_at(depth)
        if player == "chance":
            yield from _probability_slips(node)
        else:
            yield from _stray_probabilities(node.children)
        yield from _name_slips(node, game.layer_at(depth))
        if has_averages and any(isinstance(number, float) for number in numbers_in(node.value)):
            yield Mistake(node.place, "an infinite value cannot be averaged; write a finite number")


def _unknown_slips(game: LayeredTree) -> Iterator[Mistake]:
    """One leaf at most is a letter, and that is the one under `unknown`."""
    leaves = [node for node, _ in game.states if isinstance(node.value, str)]
    own = [leaf for leaf in leaves if leaf.value == game.unknown]
    for leaf in leaves:
        if leaf.value != game.unknown:
            other = f"`{game.unknown}`" if game.unknown else f"add `unknown: {leaf.value}`"
            fault = f"{quote(str(leaf.value))} is not a number"
            yield Mistake(leaf.place, f"{fault}; write one like 3, 0.5 or 1/3, or {other}")
    for leaf in own[1:]:
        yield Mistake(leaf.place, f"only one leaf may be `{game.unknown}`; write a number here")
    if own and game.is_numbered:
        fault = "an unknown leaf is one number, but numbered players need one each"
        yield game.wrong("unknown", f"{fault}; use `max` and `min` in `layers`")


def _stray_tuples(game: LayeredTree) -> Iterator[Mistake]:
    """What only numbered players can have."""
    remedy = "say whose move each level is, as in `layers: [1, 2]`"
    for node, _ in game.states:
        if isinstance(node.value, tuple):
            fault = "this leaf has a utility for each player, but the players have no numbers"
            yield Mistake(node.place, f"{fault}; {remedy}")
    if _may_be_tuples(game):
        first = next(node for node, _ in game.states if node.is_round)
        fault = "numbers in round brackets could be one leaf's utilities, or several leaves"
        yield Mistake(first.place, f"{fault}; for leaves use square brackets, or else {remedy}")
    if "ties" in game.typed:
        yield game.wrong("ties", f"`ties` is for numbered players; remove it, or {remedy}")


def _may_be_tuples(game: LayeredTree) -> bool:
    """Whether all leaves are in round groups of one size, at levels that `layers` does not list."""
    groups = [(node, depth) for node, depth in game.states if node.is_round]
    sizes = {len(node.children) for node, _ in groups}
    if len(sizes) != 1 or any(depth < len(game.layers) for _, depth in groups):
        return False
    (size,) = sizes
    return size > 1 and size * len(groups) == len(list(game.root.leaf_values()))


def _tuple_slips(game: LayeredTree) -> Iterator[Mistake]:
    """Under numbered players, every leaf has one utility for each."""
    if any(layer.role in ("max", "min", "median") for layer in game.layers):
        remedy = "use either numbers or `max`, `min` and `median`"
        yield game.wrong("layers", f"these players are named in two ways; {remedy}")
    sizes = [len(value) for value in game.root.leaf_values() if isinstance(value, tuple)]
    for node, _ in game.states:
        if node.children and all(_is_one_number(child) for child in node.children):
            fault = "these numbers could be one leaf's utilities, or several leaves"
            remedy = "write a leaf as `(3, 5)` or `{value: [3, 5]}`, or use `layers: [max, min]`"
            yield Mistake(node.place, f"{fault}; {remedy}")
        elif _is_one_number(node):
            fault = "with numbered players a leaf has a utility for each"
            yield Mistake(node.place, f"{fault}; write it like `{{value: [3, 5]}}`")
        elif isinstance(node.value, tuple) and len(node.value) != sizes[0]:
            fault = f"the first leaf has {sizes[0]} utilities, and this one {len(node.value)}"
            yield Mistake(node.place, f"{fault}; give each leaf one for each player")
    highest = max(int(layer.role) for layer in game.layers if layer.role.isdigit())
    if highest > sizes[0]:
        fault = f"the leaves have no utility for player {highest}"
        yield game.wrong("layers", f"{fault}; number the players from 1 to {sizes[0]}")


def _is_one_number(node: GivenNode) -> bool:
    return not node.children and len(numbers_in(node.value)) == 1


def _layer_slips(game: LayeredTree) -> Iterator[Mistake]:
    """Layers that do not suit the tree's height, and chance levels that hold probabilities."""
    if game.layers in ((TreeLayer("max"),), (TreeLayer("min"),)) and game.height > 1:
        player = game.layer_at(0)
        in_turn, always = f"`[{player}, {_OPPONENT[player]}]`", f"`[{player}, {player}]`"
        remedy = f"write {in_turn} if they take turns, or else {always}"
        yield game.wrong("layers", f"this gives every level to {player}; {remedy}")
    is_flat = game.height == 1 and len(game.root.children) > _MOST_LEAVES_OF_ONE_LEVEL
    if is_flat and len(game.layers) > 2 and not game.is_numbered:
        fault = "this tree has one level, but `layers` has several"
        yield game.wrong("tree", f"{fault}; nest the leaves in brackets")
    for node, depth in game.states:
        if game.player_at(depth) == "chance" and _are_weighted_outcomes(node.children):
            fault = "these pairs would be nodes with a probability as a leaf"
            yield Mistake(node.place, f"{fault}; write each outcome as `{{p: 0.5, value: 3}}`")


def _are_weighted_outcomes(nodes: Sequence[GivenNode]) -> bool:
    """Whether nodes look like pairs of a probability and a value, in either order."""
    if any(len(node.children) != 2 or node.p is not None for node in nodes):
        return False
    firsts = [node.children[0] for node in nodes]
    seconds = [node.children[1] for node in nodes]
    return _are_probabilities(firsts) or _are_probabilities(seconds)


def _are_probabilities(leaves: Sequence[GivenNode]) -> bool:
    """Whether all are positive fractions, which add up to about 1."""
    total = Fraction(0)
    for leaf in leaves:
        if not isinstance(leaf.value, Fraction) or leaf.value <= 0:
            return False
        total += leaf.value
    return abs(total - 1) <= _ROUNDING


def _stray_probabilities(nodes: Sequence[GivenNode]) -> Iterator[Mistake]:
    """For nodes that are not below a chance node."""
    for node in nodes:
        if node.p is not None:
            remedy = "remove it, or put `chance` in `layers`"
            yield Mistake(node.place, f"`p` belongs only below a chance node; {remedy}")


def _probability_slips(chance: GivenNode) -> Iterator[Mistake]:
    """Either no child of a chance node has a probability, or all do and they add up to 1."""
    given = [child.p for child in chance.children if child.p is not None]
    if not given:
        return
    if len(given) < len(chance.children):
        fault = "only some children of this chance node have `p`"
        yield Mistake(chance.place, f"{fault}; give it to all or none")
    elif sum(given) != 1:
        fault = f"the chances here add up to {decimal(sum(given))}, not 1"
        yield Mistake(chance.place, f"{fault}; correct them, and write thirds as 1/3")


def _name_slips(node: GivenNode, player: str) -> Iterator[Mistake]:
    """An inner node that is named after another player than its own."""
    name = fold(node.name)
    if node.children and name in get_args(Player) and name != player:
        fault = f"this node is called {quote(node.name)}, but `layers` gives its level to {player}"
        yield Mistake(node.place, f"{fault}; list each level's player under `layers`")
