"""What the asks on games share."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import ClassVar

from generator.contract.ask import Ask, RoomNeeded
from generator.contract.working import (
    NO_BREAK,
    Answer,
    Fallback,
    Once,
    Step,
    Steps,
    Subject,
    Working,
    once,
    unbroken,
)
from generator.document.prose import Text
from generator.topics.games.bounds import operand
from generator.topics.games.case import GameCase
from generator.topics.games.method import ALGORITHMS
from generator.topics.games.players import Worth, mover
from generator.topics.games.problem import Game, GameMove, State
from generator.topics.games.solvers.alphabeta import UNBOUNDED

# What several asks of one part may say, and it prints once.
HISTORY = Subject("alpha and beta at each node", best_told_by=("values", "cutoffs", "pruned"))
REASONS = Subject("the reason for each cut-off", best_told_by=("cutoffs", "pruned"))
ROOT_VALUE = Subject("the root's value", best_told_by=("value", "values"))

_MOST_TERMS = 12
_LONGEST_IN_ANSWER = 45  # characters of arithmetic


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


def backing_up(game: Game, state: State, options: Sequence[tuple[GameMove, Worth]]) -> str:
    """As in "max(3, 5)", or nothing if that would be long or idle."""
    if not 1 < len(options) <= _MOST_TERMS:
        return ""
    player = game.player(state)
    if player != "chance":
        values = ", ".join(game.number(value) for _, value in options)
        number = mover(game, state)
        return f"player {number}’s pick of {values}" if number else f"{player}({values})"
    terms = []
    for move, value in options:
        factor = operand(game.number(value))
        terms.append(unbroken(f"{game.probability(move.chance or 0)} × {factor}"))
    return " + ".join(terms)


def root_value(case: GameCase, value: str) -> Iterator[Step]:
    """The root's value as an answer, after the step that backs it up if that is short."""
    game = case.problem
    player = game.player(game.initial())
    working = ""
    if not mover(game, game.initial()):
        working = backing_up(game, game.initial(), case.root_moves)
    if 0 < len(working) <= _LONGEST_IN_ANSWER:
        value = f"{working}{NO_BREAK}={NO_BREAK}{value}"
    elif working and player == "chance":
        # A long max or min would only repeat the values in a figure or in the table of moves.
        yield Working(once(f"The root’s average is {working}."))
    which = "exact value" if case.prunes else "value"
    yield Answer(Once(ROOT_VALUE, f"The root’s {which} is {value}."))


def remark_on_window(case: GameCase) -> Steps:
    """Says so if the starting window keeps alpha-beta from finding the root's value."""
    alpha, beta = case.method.window
    if case.method.window == UNBOUNDED or alpha <= case.root_value <= beta:
        return
    value = case.problem.number(case.root_value)
    outside = "lies outside the starting window, so this search need not find it or a best move."
    remark: Once[Text] = Fallback(
        ROOT_VALUE,
        f"The root’s exact value, {value}, {outside}",
        otherwise=[f"The root’s exact value {outside}"],
    )
    yield Once("the window", Answer(remark))


def room_to_mark(case: GameCase, room: RoomNeeded) -> RoomNeeded:
    """A copy of a given tree. For any other, `room` unless the student has drawn the tree."""
    return room._replace(blank=case.blank, canvas=case.canvas_subject())
