"""The choices on which courses differ about a game search."""

from __future__ import annotations

from generator.core.words import count
from generator.topic.case import Convention
from generator.topics.games.bounds import bound
from generator.topics.games.runs import GameRuns
from generator.topics.games.solvers.alphabeta import Trace

ADDRESSES = "Node 1.2 is the second child of the root’s first child."
CUTOFF_KINDS = "A cut-off is alpha below MIN, and beta below MAX."


def of_depth(runs: GameRuns) -> list[Convention]:
    depth = runs.method.depth
    if depth is None:
        return [
            Convention("game depth", "The search has no depth limit.", goes_without_saying=True)
        ]
    return [Convention("game depth", f"The search looks {count(depth, 'move')} ahead.")]


def of_values(runs: GameRuns) -> list[Convention]:
    """How far the search looks, and what its leaves are worth."""
    return [*of_depth(runs), *runs.problem.scoring(runs.method.depth is not None)]


def of_pruning(runs: GameRuns, trace: Trace | None) -> list[Convention]:
    """Those of alpha-beta. Without the trace of its whole run, they all matter."""
    found = [_of_start(runs, trace), _of_equality(runs, trace)]
    if runs.problem.has_chance():
        afresh = "Below a chance node, α and β start afresh from −∞ and ∞."
        found.append(Convention("alpha-beta and chance", afresh))
    return found


def _of_start(runs: GameRuns, trace: Trace | None) -> Convention:
    """The window shares a sentence with the direction, so that an open one can go unsaid."""
    method = runs.method
    sentence = f"Alpha-beta works {method.direction.replace('-', ' ')}"
    if "window" in method.typed:
        alpha, beta = (bound(runs, value) for value in method.window)
        sentence += f", from α = {alpha} and β = {beta}"
    return Convention("alpha-beta start", f"{sentence}.", trace is None or len(trace.visits) > 1)


def _of_equality(runs: GameRuns, trace: Trace | None) -> Convention:
    sentence = "A cut-off needs α > β, so equality does not prune."
    if runs.method.prune_on_equal:
        sentence = "A cut-off needs α ≥ β, so equality prunes."
    return Convention("pruning on equality", sentence, trace is None or bool(trace.ties))
