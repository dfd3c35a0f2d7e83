"""Reading one entry of `layers`: who moves at a level of a game tree."""

from __future__ import annotations

import re
from collections.abc import Iterator

from generator.core.errors import Mistake
from generator.core.numbers import Exact, decimal
from generator.core.records import NamedTuple
from generator.reading.chances import CHANCE
from generator.reading.fields import Field, choice, scalar
from generator.reading.model import Key, Model, optional
from generator.reading.nodes import Node, Pairs
from generator.topics.games.kinds.game_tree_reading import MOST_PLAYERS
from generator.topics.games.problem import PLAYER_NAMES
from generator.topics.games.spelling import is_decimal

_ROLE = choice(*PLAYER_NAMES, also={"random": "chance", "expect": "chance"})
# `2`, `P2` or `player 2`. Its group is the number.
_NUMBERED_PLAYER = rf"(?i)(?:p|player)?[ _-]?([1-{MOST_PLAYERS}])"
_PLAYER_NUMBER = {"type": "integer", "minimum": 1, "maximum": MOST_PLAYERS}


class TreeLayer(NamedTuple):
    """`role` is `max`, `min`, `chance`, `median`, or the digit of a numbered player.

    With the chance `random_share`, MAX or MIN picks any child. That may be typed `in_decimals`.
    """

    role: str
    random_share: Exact = 0
    in_decimals: bool = False


class PartlyRandomPlayer(Model):
    """`{min: 0.8, chance: 0.2}`."""

    noun = "a partly random player"

    max_ = optional(CHANCE, "The chance of taking the greatest child.")
    min_ = optional(CHANCE, "The chance of taking the least child.")
    chance = Key(CHANCE, "The chance of picking among all children evenly.", also=["random"])

    def check(self) -> Iterator[Mistake]:
        total = sum(self.typed.values())
        if (self.max_ is None) == (self.min_ is None):
            fault = "a partly random player has either `max` or `min`"
            yield Mistake(self.place, f"{fault}; write it like `{{min: 0.8, chance: 0.2}}`")
        elif total != 1:
            fault = f"this player's chances add up to {decimal(total)}, not 1"
            yield Mistake(self.place, f"{fault}; correct them, and write thirds as 1/3")


def _layer(node: Node) -> TreeLayer:
    if isinstance(node, Pairs):
        player = PartlyRandomPlayer.read(node)
        _, typed = player.entries["chance"]
        role = "min" if player.max_ is None else "max"
        return TreeLayer(role, player.chance, is_decimal(scalar(typed, "a chance").text))
    numbered = re.fullmatch(_NUMBERED_PLAYER, scalar(node, "one word").text)
    return TreeLayer(numbered[1] if numbered else _ROLE.read(node))


LAYER = Field(
    _layer, {"anyOf": [_ROLE.schema, _PLAYER_NUMBER, PartlyRandomPlayer.schema()]}, _ROLE.split
)
