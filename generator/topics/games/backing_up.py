"""The arithmetic by which a node gets its value, as the page prints it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from generator.contract.working import unbroken
from generator.core.numbers import INFINITY
from generator.topics.games.bounds import operand
from generator.topics.games.kinds.game_tree_layers import LayeredTree
from generator.topics.games.players import Worth, mover
from generator.topics.games.problem import Game, GameMove, State
from generator.topics.games.runs import GameRuns
from generator.topics.games.solvers.alphabeta import UNBOUNDED
from generator.topics.games.solvers.minimax import Position, middle
from generator.topics.games.solvers.unknown import sweep

_MOST_TERMS = 12
_LONGEST_EXPRESSION = 16  # characters, in a node or within another


def backing_up(game: Game, state: State, options: Sequence[tuple[GameMove, Worth]]) -> str:
    """As in "max(3, 5)", or nothing if that would be long or idle. A value may be a text."""
    if not 1 < len(options) <= _MOST_TERMS:
        return ""
    player, values = game.player(state), [value for _, value in options]
    if player == "chance":
        return " + ".join(
            unbroken(f"{game.probability(move.chance or 0)} × {operand(game.number(value))}")
            for move, value in options
        )
    listed = ", ".join(map(game.number, values))
    if number := mover(game, state):
        return f"player {number}’s pick of {listed}"
    pick = f"{player}({listed})"
    if share := game.random_share(state):
        best, blind = game.probability(1 - share), game.probability(share)
        return f"{unbroken(f'{best} × ')}{pick} + {unbroken(f'{blind} × ')}{_mean(game, values)}"
    is_known = not any(isinstance(value, str) for value in values)
    if player == "median" and is_known and len(values) % 2 == 0:
        return f"{pick} = {_mean(game, middle(values))}"
    return pick


def _mean(game: Game, values: Sequence[Worth]) -> str:
    """As in "(4 − 11 + 3)/3"."""
    return f"({' + '.join(map(game.number, values)).replace('+ −', '− ')})/{len(values)}"


def in_terms_of_unknown(runs: GameRuns, node: Position) -> str:
    """How a node above the unknown leaf is backed up, as in "min(x, 9)"."""
    game = runs.problem
    options: list[tuple[GameMove, Worth]] = []
    moves, below = runs.evaluator.branches(node.state, None)
    for index, move in enumerate(moves, 1):
        child = Position(move.state, below, node, index, move)
        is_open = game.depends_on_unknown(move.state)
        options.append((move, short_expression(runs, child) if is_open else runs.exact(child)))
    if len(options) == 1:
        return game.number(options[0][1])
    return backing_up(game, node.state, options)


def short_expression(runs: GameRuns, node: Position) -> str:
    """The value of a node that depends on the unknown: its expression, or else its symbol."""
    game = runs.problem
    if not game.moves(node.state):
        return game.letter
    expression = _as_one_average(runs, node) or in_terms_of_unknown(runs, node)
    if 0 < len(expression) <= _LONGEST_EXPRESSION:
        return expression
    return f"V({short_name(runs, node)})" if node.parent else ""


def _as_one_average(runs: GameRuns, node: Position) -> str:
    """As in "0.8x + 2", for a chance node that is worth that whatever the unknown is."""
    game = runs.problem
    if not isinstance(game, LayeredTree) or game.player(node.state) != "chance":
        return ""

    def worth(x: Worth) -> Worth:
        return GameRuns(game.with_unknown_as(x), runs.method, runs.limits).exact(node)

    first = next(sweep(worth, UNBOUNDED))
    return game.number(first.found) if first.high == INFINITY else ""


def short_name(runs: GameRuns, node: Position) -> str:
    """Its label if no other node has that, or else its address."""
    game = runs.problem
    times = runs.remember(Counter, lambda: Counter(game.label(n.state) for n in runs.tree.walk()))
    label = game.label(node.state)
    return label if label and times[label] == 1 else node.address or "the root"
