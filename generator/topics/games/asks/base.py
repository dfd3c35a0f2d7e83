"""What the asks on games share."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from generator.core.numbers import Number
from generator.core.words import strong
from generator.topic.ask import Ask
from generator.topic.working import NO_BREAK, Once, Step, Working, unbroken
from generator.topics.games.case import GameCase
from generator.topics.games.method import ALGORITHMS, OPEN_WINDOW
from generator.topics.games.problem import Game, Move, Player

_MOST_TERMS = 12


class GameAsk(Ask[GameCase]):
    """`algorithms` are those that can answer it. With none listed, it needs none."""

    algorithms: ClassVar[tuple[str, ...]] = ALGORITHMS

    def needs(self, case: GameCase) -> str:
        endless = case.problem.why_endless()
        if endless and case.method.depth is None:
            return f"a depth limit, since {endless}; add `depth` to `solve`"
        if not self.algorithms:
            return ""
        if case.problem.has_chance() and case.method.algorithm == "minimax":
            return "a method that handles chance nodes; write `algorithm: expectiminimax`"
        return case.method.need_algorithm(*self.algorithms)


def backing_up(game: Game, player: Player, options: Sequence[tuple[Move, Number]]) -> str:
    """As in "max(3, 5)", or nothing if that would be long or idle."""
    if not 1 < len(options) <= _MOST_TERMS:
        return ""
    if player != "chance":
        return f"{player}({', '.join(game.number(value) for _, value in options)})"
    terms = []
    for move, value in options:
        factor = game.number(value)
        if factor.startswith(("+", "−")):
            factor = f"({factor})"
        terms.append(unbroken(f"{game.probability(move.chance or 0)} × {factor}"))
    return " + ".join(terms)


def root_with_working(case: GameCase) -> str:
    """The root's value, after the step that backs it up."""
    game = case.problem
    working = backing_up(game, game.player(game.initial()), case.root_moves)
    value = strong(game.number(case.root_value))
    return f"{working}{NO_BREAK}={NO_BREAK}{value}" if working else value


def remark_on_window(case: GameCase) -> Once[Step]:
    """Says so if the starting window keeps alpha-beta from finding the root's value."""
    alpha, beta = case.method.window
    if case.method.window == OPEN_WINDOW or alpha <= case.root_value <= beta:
        return Once("the window")
    value, low, high = map(case.problem.number, (case.root_value, alpha, beta))
    remark = (
        f"The root’s exact value, {value}, lies outside the starting window from {low} to {high}, "
        "so this search need not find that value or a best move."
    )
    return Once("the window", Working(remark))
