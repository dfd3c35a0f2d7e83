"""The tree of DPLL or of backward chaining, for each ask that shows it."""

from __future__ import annotations

from generator.contract.ask import RoomNeeded
from generator.contract.marks import Drawn
from generator.contract.working import rows_to_offer
from generator.document.blocks import Figure
from generator.topics.logic.asks import dpll_tree, dpll_working, goal_tree
from generator.topics.logic.asks.chaining_working import backward_run
from generator.topics.logic.asks.dpll_working import asked_run
from generator.topics.logic.case import LogicCase


def is_dpll(case: LogicCase) -> bool:
    return case.method.algorithm == "dpll"


def tree_size(case: LogicCase) -> int:
    if is_dpll(case):
        return len(asked_run(case).nodes)
    return goal_tree.size(backward_run(case))


def drawn_tree(case: LogicCase) -> Drawn:
    """The same figure each time, so that a part prints it once."""

    def draw() -> Figure:
        if not is_dpll(case):
            return goal_tree.as_figure(backward_run(case))
        subject = dpll_working.subject(case, case.problem.with_negated_query)
        return dpll_tree.as_figure(asked_run(case), subject)

    return Drawn(case.remember("tree figure", draw), reuse=True)


def room_for_tree(case: LogicCase) -> RoomNeeded:
    """A node with its clauses takes the room of two."""
    nodes = rows_to_offer(tree_size(case))
    if is_dpll(case):
        nodes *= 2
    return RoomNeeded("tree", nodes)
