"""The tables that show the whole course of IDA*, hill climbing and beam search."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable

from generator.contract.working import Step, Subject, Working, table
from generator.core.words import count, series, some, strong
from generator.document.blocks import Table
from generator.topics.search.asks.snapshots import entry, with_number
from generator.topics.search.case import SearchCase
from generator.topics.search.solvers.best_first import Round
from generator.topics.search.solvers.frontier import SearchNode
from generator.topics.search.solvers.local import ranked_levels
from generator.topics.search.solvers.repeats import with_repeats

COURSE = Subject("the table of the whole run", best_told_by=("closed", "frontier", "max-frontier"))
# Working that nobody asked for is left out if it would list more nodes than this.
_MOST_IN_WORKING = 400
_MOST_GIVEN_UP = 16
_LONGEST_ABREAST = 7  # characters of a state


def course_as_working(case: SearchCase) -> list[Step]:
    """The table that suits the algorithm, if the run is short enough."""
    if case.size > min(_MOST_IN_WORKING, case.limits.tree):
        return [Working(f"The search generates {case.size:,} nodes, too many to show here.")]
    if case.algorithm.deepens:
        return [rounds_table(case, "Expanded", Round.expanded, is_answer=False)]
    if case.algorithm.selects == "level":
        return [levels_table(case, is_answer=False)]
    return [_climb_table(case)]


def rounds_table(
    case: SearchCase,
    heading: str,
    nodes: Callable[[Round], list[SearchNode]] | None,
    is_answer: bool,
) -> Table:
    """For each of IDA*'s limits, some of its `nodes`, those cut off, and the next limit.

    With no `nodes`, it only counts those that were expanded.
    """
    rows = []
    for round_, following in zip(case.rounds, [*case.rounds[1:], None], strict=True):
        cut_off = sorted(round_.cut_off(), key=lambda node: node.f)
        if nodes:
            states = series([case.shown(node) for node in nodes(round_)]) or "none"
        else:
            states = count(len(round_.expanded()), "node")
        rows.append(
            (
                case.limit_of(round_),
                states,
                _given_up(case, cut_off),
                case.limit_of(following) if following else "",
            )
        )
    return table(
        ("Limit", heading, "Cut off [𝑓], least first", "Next limit"), rows, "rllr", is_answer
    )


def _given_up(case: SearchCase, nodes: list[SearchNode]) -> str:
    entries = [with_number(case, node) for node in nodes]
    return series(entries) if len(entries) <= _MOST_GIVEN_UP else some(entries, _MOST_GIVEN_UP)


def levels_table(case: SearchCase, is_answer: bool) -> Table:
    """For each level of a beam, the paths that it keeps and those that it prunes."""
    levels = ranked_levels(case.problem, case.strategy, case.last)
    if any(len(case.shown(node)) > _LONGEST_ABREAST for nodes in levels for node in nodes):
        return _paths_table(case, levels, is_answer)
    rows = []
    for depth, nodes in enumerate(levels):
        kept, pruned = nodes[: case.strategy.width], nodes[case.strategy.width :]
        rows.append((depth, _with_parents(case, kept), _with_parents(case, pruned)))
    header = "Level", "Kept [ℎ via parent], best first", "Pruned"
    return table(header, rows, "rll", is_answer)


def _paths_table(case: SearchCase, levels: list[list[SearchNode]], is_answer: bool) -> Table:
    """A row for each path, where states are too long to stand several in a row."""
    rows = []
    for depth, nodes in enumerate(levels):
        for rank, node in enumerate(nodes):
            is_kept = rank < (case.strategy.width or 0)
            rows.append(
                (
                    "" if rank else str(depth),
                    strong(case.shown(node)) if is_kept else "",
                    "" if is_kept else case.shown(node),
                    case.number(node),
                    case.shown(node.parent) if node.parent else "",
                )
            )
    return table(("Level", "Kept, best first", "Pruned", "ℎ", "Parent"), rows, "rllrl", is_answer)


def _with_parents(case: SearchCase, nodes: list[SearchNode]) -> str:
    return series([entry(case, node) for node in nodes])


def _climb_table(case: SearchCase) -> Table:
    """For each state that hill climbing visits, every neighbor's h and what it does next."""
    neighbors: dict[SearchNode | None, list[str]] = defaultdict(list)
    for node in with_repeats(case.problem, case.strategy, case.last):
        text = with_number(case, node)
        neighbors[node.parent].append(f"{text} (visited)" if node.fate == "repeat" else text)
    taken = case.last.taken
    rows = (
        (
            node.departed,
            with_number(case, node),
            series(neighbors[node]) or ("none" if node.order else ""),
            _move(case, node, following),
        )
        for node, following in zip(taken, [*taken[1:], None], strict=False)
    )
    return table(("Step", "At [ℎ]", "Neighbors [ℎ]", "Move"), rows, "rlll")


def _move(case: SearchCase, node: SearchNode, following: SearchNode | None) -> str:
    if following is None:
        if node.fate in ("goal", "at limit"):
            return "none: goal" if node.fate == "goal" else "none: at the depth limit"
        return "the trace stops" if case.last.outcome == "stopped" else "none: stuck"
    assert following.parent
    onward = f"to {strong(case.shown(following))}"
    if following.parent is not node:
        return f"back to {case.shown(following.parent)}, then {onward}"
    return f"sideways {onward}" if following.h == node.h else onward
