"""The tables of alpha-beta's run: its cut-offs, and the history of alpha and beta."""

from __future__ import annotations

from generator.contract.working import blank_table, rows_to_offer, table
from generator.core.words import some, strong
from generator.document.blocks import Table
from generator.topics.games.bounds import comparison, history, intervals, result
from generator.topics.games.case import GameCase
from generator.topics.games.problem import PLAYER_NAMES
from generator.topics.games.solvers.alphabeta import Cutoff, Visit
from generator.topics.games.solvers.minimax import Position

_MOST_SKIPPED_NAMED = 6


def source_of_bound(case: GameCase, cutoff: Cutoff) -> str:
    """What set the bound that cuts off."""
    source = cutoff.bound.source
    if source:
        return case.names.in_sentence(source)
    return "the leaves’ range" if is_leaf_bound(case, cutoff) else "the starting window"


def is_leaf_bound(case: GameCase, cutoff: Cutoff) -> bool:
    """Whether it cuts off at a value that no leaf can improve on."""
    return cutoff.bound.value in (case.method.bounds or ())


def inner_visits(case: GameCase) -> list[Visit]:
    """The nodes that have a history, in the order of entry. Too many for a page are refused."""
    inner = [visit for visit in case.pruning.visits if visit.children]
    if len(inner) > case.limits.tree:
        remedy = f"{case.method.tighten('depth')}, or ask only for `first-cutoff`"
        raise case.limits.past_tree(remedy, "table", "rows")
    return inner


def _siblings(case: GameCase, nodes: list[Position]) -> str:
    return some([case.names.among_siblings(node) for node in nodes], _MOST_SKIPPED_NAMED)


def cutoffs_table(case: GameCase) -> Table:
    """The cut-offs as an answer, each with its reason."""
    rows = []
    for cutoff in case.pruning.cutoffs:
        first, *others = case.skipped(cutoff)
        answer = strong(cutoff.kind), strong(case.names.of(first))
        reason = comparison(case, cutoff), source_of_bound(case, cutoff)
        rows.append((*answer, _siblings(case, others), *reason))
    header = "Cut-off", "On the arc to", "Also skips", "Because", "Bound set by"
    return table(header, rows, "lllll", is_answer=True)


def blank_cutoffs_table(case: GameCase) -> Table:
    """The same, to fill in."""
    rows = [(number,) for number in range(1, rows_to_offer(len(case.pruning.cutoffs)) + 1)]
    return blank_table(("", "Alpha or beta", "First node that it skips"), rows, "rll")


def reasons_table(case: GameCase) -> Table:
    """Why each cut-off is made, beside a figure that has the cut-offs themselves."""
    rows = (
        (case.names.of(cutoff.node), comparison(case, cutoff), source_of_bound(case, cutoff))
        for cutoff in case.pruning.cutoffs
    )
    return table(("Cut-off below", "Because", "Bound set by"), rows, "lll")


def history_table(case: GameCase, with_cutoffs: bool) -> Table:
    """Alpha, beta and the value found at each inner node."""
    game = case.problem
    cutoffs = {
        cutoff.node: f"{comparison(case, cutoff)}: skip {_siblings(case, case.skipped(cutoff))}"
        for cutoff in case.pruning.cutoffs
        if with_cutoffs
    }
    rows = [
        (
            case.names.of(visit),
            PLAYER_NAMES[game.player(visit.state)],
            history(case, visit.alphas),
            history(case, visit.betas),
            ", ".join(intervals(case, visit)),
            result(game, visit),
            cutoffs.get(visit, ""),
        )
        for visit in inner_visits(case)
    ]
    known = "Successive α", "Successive β", "Successive ranges", "Value"
    return table(("Node, as entered", "Player", *known, "Cut-off"), rows, "lllllrl")
