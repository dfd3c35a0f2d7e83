"""A game in which two players each pick one action, at the same time."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import product
from typing import TypeAlias

from generator.core.numbers import Exact
from generator.core.records import NamedTuple

ROW, COLUMN = PLAYERS = (0, 1)

Outcome: TypeAlias = tuple[str, str]  # a cell of the table: an action for each player
PayoffPair: TypeAlias = tuple[Exact, Exact]


def opponent(player: int) -> int:
    return 1 - player


class StrategicGame(NamedTuple):
    """Each player's `actions`, and the `payoffs` of each outcome. The row player comes first."""

    actions: tuple[tuple[str, ...], tuple[str, ...]]
    payoffs: Mapping[Outcome, PayoffPair]

    @property
    def outcomes(self) -> list[Outcome]:
        """Row by row."""
        return list(product(*self.actions))

    def payoff(self, player: int, own: str, against: str) -> Exact:
        return self.payoffs[(own, against) if player == ROW else (against, own)][player]

    def earnings(self, player: int, own: str) -> list[Exact]:
        """What an action pays against each of the opponent's."""
        return [self.payoff(player, own, against) for against in self.actions[opponent(player)]]

    def best_replies(self, player: int, against: str) -> list[str]:
        paid = {own: self.payoff(player, own, against) for own in self.actions[player]}
        best = max(paid.values())
        return [own for own in paid if paid[own] == best]

    def is_best_reply(self, player: int, outcome: Outcome) -> bool:
        return outcome[player] in self.best_replies(player, outcome[opponent(player)])


def always_more(these: Sequence[Exact], those: Sequence[Exact]) -> bool:
    return all(this > that for this, that in zip(these, those, strict=True))


def never_less(these: Sequence[Exact], those: Sequence[Exact]) -> bool:
    return all(this >= that for this, that in zip(these, those, strict=True))


def never_less_and_once_more(these: Sequence[Exact], those: Sequence[Exact]) -> bool:
    return never_less(these, those) and not never_less(those, these)
