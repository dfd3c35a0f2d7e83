"""What the asks on games share."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import ClassVar

from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention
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
    table,
)
from generator.document.prose import Text
from generator.topics.games import conventions
from generator.topics.games.backing_up import backing_up
from generator.topics.games.case import GameCase
from generator.topics.games.method import ALGORITHMS
from generator.topics.games.players import mover
from generator.topics.games.problem import Game
from generator.topics.games.solvers.alphabeta import UNBOUNDED
from generator.topics.games.solvers.minimax import Position

# What several asks of one part may say, and it prints once.
HISTORY = Subject("alpha and beta at each node", best_told_by=("values", "cutoffs", "pruned"))
REASONS = Subject("the reason for each cut-off", best_told_by=("cutoffs", "pruned"))
ROOT_VALUE = Subject("the root's value", best_told_by=("value", "values"))
MOVES = "the table of moves"

_LONGEST_IN_ANSWER = 45  # characters of arithmetic


class GameAsk(Ask[GameCase]):
    """`algorithms` are those that can answer it. With none listed, it needs none."""

    algorithms: ClassVar[tuple[str, ...]] = ALGORITHMS

    def uses_unknown(self, case: GameCase) -> bool:
        """Whether it would need the value of an unknown leaf."""
        return bool(case.problem.letter)

    def conventions(self, case: GameCase) -> list[Convention]:
        found = case.conventions()
        if not all(map(case.names.has_name, _unusual_averages(case))):
            found.append(conventions.of_addresses(in_working_only=True))
        return found

    def needs(self, case: GameCase) -> str:
        if self.uses_unknown(case):
            remedy = (
                "ask for `range` with `so-that`, or give this part a `tree` with a number there"
            )
            return f"the value of the leaf `{case.problem.letter}`; {remedy}"
        endless = case.problem.why_endless()
        if endless and case.method.depth is None:
            return f"a depth limit, since {endless}; add `depth` to `solve`"
        if not self.algorithms:
            return ""
        if case.problem.unusual_player() and "expectiminimax" in self.algorithms:
            return case.method.need_algorithm("expectiminimax")
        if case.problem.has_chance() and case.method.algorithm == "minimax":
            return "a method that handles chance nodes; write `algorithm: expectiminimax`"
        return case.method.need_algorithm(*self.algorithms)


def node_value(case: GameCase, node: Position, subject: str, value: str) -> Iterator[Step]:
    """A node's value as an answer, after the step that backs it up if that is short.

    The `subject` is such as "The root’s value".
    """
    game = case.problem
    working = ""
    if not mover(game, node.state):
        working = backing_up(game, node.state, case.moves_from(node))
    if 0 < len(working) <= _LONGEST_IN_ANSWER:
        value = f"{working}{NO_BREAK}={NO_BREAK}{value}"
    elif working and is_averaged(game, node):
        # A long max or min would only repeat the values in a figure or in the table of moves.
        yield Working(once(f"{subject} comes from {working}."))
    yield Answer(Once(ROOT_VALUE, f"{subject} is {value}."))


def root_value(case: GameCase, value: str) -> Iterator[Step]:
    which = "exact value" if case.prunes else "value"
    return node_value(case, case.root, f"The root’s {which}", value)


def is_averaged(game: Game, node: Position) -> bool:
    """Whether it takes more to back up than to pick a child."""
    return game.player(node.state) in ("chance", "median") or bool(game.random_share(node.state))


def arithmetic_table(case: GameCase, nodes: Iterable[Position]) -> Once[Step]:
    """How each of these nodes is backed up, from the deepest level up."""
    game = case.problem
    inner = sorted((node for node in nodes if node.children), key=lambda n: -n.address.count("."))
    rows = (
        (
            case.names.of(node),
            backing_up(game, node.state, case.moves_from(node)),
            game.number(case.exact(node)),
        )
        for node in inner
    )
    return Once(MOVES, table(("Node", "Backed up from", "Value"), rows, "llr"))


def _unusual_averages(case: GameCase) -> list[Position]:
    """The averaged nodes below the root, in a tree with a median or partly random player."""
    if not case.problem.unusual_player():
        return []
    _, *below = case.tree.walk()
    return [node for node in below if node.children and is_averaged(case.problem, node)]


def unusual_arithmetic(case: GameCase) -> Steps:
    if nodes := _unusual_averages(case):
        yield arithmetic_table(case, nodes)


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
