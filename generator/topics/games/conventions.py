"""The choices on which courses differ about a game search."""

from __future__ import annotations

from generator.contract.case import Convention
from generator.core.words import count
from generator.topics.games.bounds import bound, interval
from generator.topics.games.players import NumberedGame
from generator.topics.games.runs import GameRuns
from generator.topics.games.solvers.alphabeta import UNBOUNDED, Trace

CUTOFF_KINDS = "A cut-off is alpha below MIN, and beta below MAX."
CHANCE_CUTOFF_KINDS = (
    "At a chance node it is alpha if the average is too low, and beta if too high."
)


def of_addresses(in_working_only: bool = False) -> Convention:
    """A worksheet has it only if the question or its answer may name a node so."""
    sentence = "Node 1.2 is the second child of the root’s first child."
    return Convention("addresses", sentence, defines=in_working_only)


def of_depth(runs: GameRuns) -> list[Convention]:
    depth = runs.method.depth
    if depth is None:
        return [
            Convention("game depth", "The search has no depth limit.", goes_without_saying=True)
        ]
    return [Convention("game depth", f"The search looks {count(depth, 'move')} ahead.")]


def of_values(runs: GameRuns) -> list[Convention]:
    """How far the search looks, and what its leaves are worth."""
    game = runs.problem
    found = [*of_depth(runs), *game.scoring(runs.method.depth is not None)]
    if isinstance(game, NumberedGame):
        found += game.choosing()
    return found


def of_pruning(runs: GameRuns, trace: Trace | None) -> list[Convention]:
    """Those of alpha-beta. Without the trace of its whole run, they all matter."""
    found = [_of_start(runs, trace), _of_equality(runs, trace), of_bounds(runs)]
    if runs.problem.has_chance():
        sentence = "Below a chance node, α and β start afresh from −∞ and ∞."
        if runs.method.bounds:
            sentence = "Alpha-beta prunes at chance nodes too (Star1)."
        found.append(Convention("alpha-beta and chance", sentence))
    return found


def of_bounds(runs: GameRuns) -> Convention:
    if not runs.method.bounds or runs.method.bounds == UNBOUNDED:
        sentence = "The search knows no bounds on the leaves."
        return Convention("bounds on leaves", sentence, goes_without_saying=True)
    known = interval(runs, runs.method.bounds)
    return Convention("bounds on leaves", f"Every leaf is known to lie in {known}.")


def _of_start(runs: GameRuns, trace: Trace | None) -> Convention:
    """The window shares a sentence with the direction, so that an open one can go unsaid."""
    method = runs.method
    sentence = f"Alpha-beta works {method.direction.replace('-', ' ')}"
    if runs.reorders:
        sentence = "Alpha-beta tries each player’s truly best move first, the leftmost on a tie"
    if "window" in method.typed or method.strategy().start != UNBOUNDED:
        alpha, beta = (bound(runs, value) for value in method.strategy().start)
        sentence += f", from α = {alpha} and β = {beta}"
    if runs.reorders:
        sentence += "; nodes keep the numbers that they had before reordering"
    return Convention("alpha-beta start", f"{sentence}.", trace is None or len(trace.visits) > 1)


def _of_equality(runs: GameRuns, trace: Trace | None) -> Convention:
    sentence = "Equality does not prune."
    if runs.method.prune_on_equal:
        sentence = "Equality prunes."
    return Convention("pruning on equality", sentence, trace is None or bool(trace.ties))
