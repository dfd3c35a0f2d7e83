"""A game tree given outright."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar

from generator.core.dice import Dice
from generator.core.errors import Mistake
from generator.core.numbers import Exact, Number, decimal, fraction
from generator.core.words import fold, listing, quote
from generator.document.blocks import Block, Paragraph
from generator.reading.fields import (
    choice,
    list_of,
)
from generator.reading.model import Key
from generator.topic.instance import Varying
from generator.topics.games.kinds.typed_tree import TREE, TREE_SCHEMA, GivenNode
from generator.topics.games.problem import Game, Move, Player

_PLAYERS: dict[str, Player] = {"max": "max", "min": "min", "chance": "chance"}


def _holds_probabilities(chance: GivenNode) -> bool:
    """Whether a chance node's children look like pairs of a probability and a value."""
    if any(len(child.children) != 2 or child.p is not None for child in chance.children):
        return False
    columns = zip(*(child.children for child in chance.children), strict=True)
    for column in columns:
        chances = [
            leaf.value for leaf in column if isinstance(leaf.value, Fraction) and leaf.value > 0
        ]
        if len(chances) == len(column) and abs(sum(chances, Fraction(-1))) <= Fraction(1, 50):
            return True
    return False


State = tuple[GivenNode, int]  # with its depth


class GameTree(Game, Varying):
    name = "game-tree"
    tree_is_given = True
    varies = ("tree",)
    definitions: ClassVar = {"tree": TREE_SCHEMA}

    tree = Key(
        TREE,
        "Nested lists of numbers, or nested names. A node may be {name, p, value} or {name, p, children}.",
    )
    layers: Key[tuple[str, ...]] = Key(
        list_of(choice(*_PLAYERS, also={"random": "chance", "expect": "chance"}), most=100),
        "Who moves at each level, repeated down the tree.",
        ("max", "min"),
    )

    @cached_property
    def states(self) -> list[State]:
        found = [self.initial()]
        for twig, depth in found:
            found += [(child, depth + 1) for child in twig.children]
        return found

    def check(self) -> Iterator[Mistake]:
        stray = "`p` belongs only below a chance node; remove it, or put `chance` in `layers`"
        if self.tree.p is not None:
            yield Mistake(self.tree.place, stray)
        yield from self.layer_slips()
        chance = self.has_chance()
        for twig, depth in self.states:
            given = [child.p for child in twig.children if child.p is not None]
            if self.player((twig, depth)) != "chance":
                yield from (
                    Mistake(child.place, stray) for child in twig.children if child.p is not None
                )
            elif given and len(given) < len(twig.children):
                yield Mistake(
                    twig.place,
                    "only some children of this chance node have `p`; give it to all or none",
                )
            elif given and sum(given) != 1:
                fault = f"the chances here add up to {decimal(sum(given))}, not 1"
                yield Mistake(twig.place, f"{fault}; correct them, and write thirds as 1/3")
            player = self.player((twig, depth))
            if twig.children and fold(twig.name) in _PLAYERS and fold(twig.name) != player:
                fault = f"this node is called {quote(twig.name)}, but `layers` gives its level to {player}"
                yield Mistake(twig.place, f"{fault}; list each level's player under `layers`")
            if chance and isinstance(twig.value, float):
                yield Mistake(
                    twig.place, "an infinite value cannot be averaged; write a finite number"
                )

    def layer_slips(self) -> Iterator[Mistake]:
        height = self.states[-1][1]
        if self.layers in (("max",), ("min",)) and height > 1:
            player, other = self.layers[0], "min" if self.layers == ("max",) else "max"
            remedy = (
                f"write `[{player}, {other}]` if they take turns, or else `[{player}, {player}]`"
            )
            yield self.wrong("layers", f"this gives every level to {player}; {remedy}")
        if height == 1 and len(self.layers) > 2 and len(self.tree.children) > 3:
            yield self.wrong(
                "tree",
                "this tree has one level, but `layers` has several; nest the leaves in brackets",
            )
        for twig, depth in self.states:
            if self.player((twig, depth)) == "chance" and _holds_probabilities(twig):
                remedy = "write each outcome as `{p: 0.5, value: 3}`"
                yield Mistake(
                    twig.place, f"these pairs would be nodes with a probability as a leaf; {remedy}"
                )

    def initial(self) -> State:
        return self.tree, 0

    def player(self, state: State) -> Player:
        return _PLAYERS[self.layers[state[1] % len(self.layers)]]

    def moves(self, state: State) -> list[Move]:
        twig, depth = state
        even = (
            Fraction(1, len(twig.children))
            if twig.children and self.player(state) == "chance"
            else None
        )
        return [
            Move(
                "",
                f"go to {child.name}" if child.name else "",
                (child, depth + 1),
                even if child.p is None else child.p,
            )
            for child in twig.children
        ]

    def utility(self, state: State, limited: bool) -> Number:
        assert state[0].value is not None
        return state[0].value

    def label(self, state: State) -> str:
        return state[0].name

    def has_chance(self) -> bool:
        return any(state[0].children and self.player(state) == "chance" for state in self.states)

    def scoring(self, limited: bool) -> list[str]:
        return ["A node at the depth limit takes its backed-up value in the whole tree."] * limited

    def number(self, value: Number) -> str:
        return decimal(value) if self.tree.decimals else fraction(value)

    def probability(self, chance: Exact) -> str:
        return self.number(chance)

    def describe(self) -> Iterator[Block]:
        levels = [self.player((self.tree, depth)) for depth in range(self.states[-1][1])]
        names = [level if level == "chance" else level.upper() for level in levels]
        if len(names) > 6:
            names = [*names[: len(self.layers)], "so on in turn"]
        order = f"From the root down, the levels belong to {listing(names)}. " if names else ""
        yield Paragraph(f"{order}Leaves show their values for MAX.")

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        """The same shape, names and chances, with new leaves in the old range."""
        values = [twig.value for twig, _ in self.states if isinstance(twig.value, Exact)] or [0]
        unit = Fraction(1, max(value.denominator for value in values))
        least, most = int(min(values) / unit), int(max(values) / unit)

        def typed(number: Number) -> str:
            return (decimal(number) if self.tree.decimals else str(number)).replace("−", "-")

        def data(twig: GivenNode) -> Any:
            if twig.children:
                key, content = "children", [data(child) for child in twig.children]
            else:
                value = (
                    twig.value
                    if isinstance(twig.value, float)
                    else unit * dice.between(least, most)
                )
                key, content = "value", typed(value)  # type: ignore[assignment]
            extras = {"name": twig.name, "p": "" if twig.p is None else typed(twig.p)}
            return (
                {**{k: v for k, v in extras.items() if v}, key: content}
                if any(extras.values())
                else content
            )

        return {"tree": data(self.tree)}

    def identity(self) -> Hashable:
        return tuple(twig.value for twig, _ in self.states)

    def leaves(self) -> list[str]:
        """Their values from left to right, as the page prints them."""
        found, stack = [], [self.tree]
        while stack:
            twig = stack.pop()
            stack += reversed(twig.children)
            if twig.value is not None:
                found.append(self.number(twig.value))
        return found

    def placeholders(self) -> dict[str, str]:
        def nested(twig: GivenNode) -> str:
            if twig.value is not None:
                return self.number(twig.value)
            return f"[{', '.join(map(nested, twig.children))}]"

        return {"leaves": ", ".join(self.leaves()), "tree": nested(self.tree)}

    def quoted_in(self, text: str) -> str | None:
        leaves, number = self.leaves(), r"−?\d+(?:[./]\d+)?"
        text = text.replace("-", "−")
        typed, size = re.findall(number, text), min(3, max(2, len(leaves)))
        runs = {tuple(leaves[i : i + size]) for i in range(len(leaves) - size + 1)}
        if any(tuple(typed[i : i + size]) in runs for i in range(len(typed))):
            return "leaves"
        singled_out = re.findall(
            rf"(?i)\blea(?:f|ves)\b[^.]{{0,20}}?\b(?:values?d?|worth|utility|labell?ed) (?:of )?({number})",
            text,
        )
        return "leaves" if set(singled_out) & set(leaves) else None
