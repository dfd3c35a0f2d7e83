"""The figure of a search tree: one tree for each round."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterator
from enum import Enum, auto

from generator.contract.marks import Canvas
from generator.core.numbers import decimal
from generator.core.words import ordinal, strong
from generator.document.blocks import Figure
from generator.document.figures import Board, KeyEntry, TreeNode
from generator.topics.search.case import SearchCase
from generator.topics.search.solvers.best_first import Round
from generator.topics.search.solvers.frontier import SearchNode
from generator.topics.search.solvers.repeats import with_repeats

# The fates of nodes that joined the frontier and went without being taken.
GONE = ("dropped", "replaced")


class SearchMark(Enum):
    """NEXT puts an asterisk at the leaves that may be expanded next."""

    NEXT = auto()


def stale_leaves(case: SearchCase) -> set[SearchNode]:
    """Under `duplicates: expanded`, the nodes that wait only to be dropped."""
    if case.strategy.duplicates != "expanded":
        return set()
    done = {node.state for node in case.last.expanded()}
    return {node for node in case.last.nodes if node.fate == "waiting" and node.state in done}


def expandable_leaves(case: SearchCase) -> list[SearchNode]:
    """The waiting nodes that can be expanded, oldest first."""
    last, stale = case.last, stale_leaves(case)
    waiting = [node for node in last.nodes if node.fate == "waiting" and node not in stale]
    waiting = [node for node in waiting if node.depth != last.limit]
    if last.goal:
        return [node for node in waiting if not case.problem.is_goal(node.state)]
    return waiting


def next_leaves(case: SearchCase) -> list[SearchNode]:
    """Those of them that have the least priority."""
    last, waiting = case.last, expandable_leaves(case)
    least = min(map(case.algorithm.priority, waiting), default=None)
    # Hill climbing has settled its tie already, and the losers were in the running too.
    running = {*waiting, *(node for node in last.nodes if node.fate == "passed over")}
    return [n for n in last.nodes if n in running and case.algorithm.priority(n) == least]


def drawn_nodes(case: SearchCase, round_: Round) -> Iterator[SearchNode]:
    """The nodes in a round's figure, oldest first."""
    if case.method.dropped == "struck":
        return with_repeats(case.problem, case.strategy, round_)
    return iter(round_.nodes)


def draws_more_than(case: SearchCase, most: int) -> bool:
    """Whether the figures of all rounds together have more nodes than this."""
    nodes = (node for round_ in case.rounds for node in drawn_nodes(case, round_))
    return any(number > most for number, _ in enumerate(nodes, 1))


class SearchTree(Canvas[SearchMark]):
    """Each node has its state, the numbers that the algorithm uses, and what became of it."""

    def __init__(self, case: SearchCase) -> None:
        self.case = case

    @property
    def subject(self) -> Hashable:
        return self.case

    def count(self) -> int:
        return len(self.case.rounds)

    def figures(self, marks: Collection[SearchMark]) -> Iterator[Figure]:
        """A key explains only what no earlier round's has."""
        case = self.case
        explained: set[str] = set()
        for round_ in case.rounds:
            is_marked = SearchMark.NEXT in marks and round_ is case.last
            starred = next_leaves(case) if is_marked else []
            nodes = list(drawn_nodes(case, round_))
            key = [entry for entry in self.key(nodes, starred) if entry.text not in explained]
            explained.update(entry.text for entry in key)
            caption = f"The {case.short_title.removesuffix(' search')} search tree"
            if round_.f_limit is not None:
                caption += f" with limit {case.limit_of(round_)}"
            elif case.algorithm.deepens:
                caption += f" with depth limit {round_.limit}"
            yield Figure(self.tree(nodes, round_.goal, starred), f"{caption}.", tuple(key))

    def tree(
        self, nodes: list[SearchNode], goal: SearchNode | None, starred: list[SearchNode]
    ) -> TreeNode:
        """One round's tree, with heavy arcs along the path that it finds."""
        drawn: dict[SearchNode, TreeNode] = {}
        for node in nodes:
            drawn[node] = self.node(node)
            if node.parent:
                drawn[node.parent].children.append(drawn[node])
        if goal:
            for node in goal.path():
                drawn[node].heavy = True
        for node in starred:
            drawn[node].starred = True
        return drawn[nodes[0]]

    def node(self, node: SearchNode) -> TreeNode:
        board = self.case.problem.board(node.state)
        status = "" if node.fate in ("waiting", "repeat", "passed over") else str(node.fate)
        if node.order:
            status = ordinal(node.order)
        if status and (board or node.fate == "goal"):
            status = strong(status)
        parent = node.parent.state if node.parent else None
        drawn = TreeNode(
            *([""] if board else self.case.problem.lines_in_tree(node.state, parent)),
            *self.lines(node, board, status),
            board=board,
            arc=self.arc(node),
            circled=node.fate == "goal",
            faded=node.fate in (*GONE, "cut off", "pruned"),
            struck=node.fate == "repeat",
        )
        drawn.keeps_lines = self.case.problem.has_long_states and not board
        return drawn

    def lines(self, node: SearchNode, board: Board | None, status: str) -> list[str]:
        """Its numbers and its status. Beside a tall board there is a line for each."""
        g, h, f = f"𝑔={decimal(node.g)}", f"ℎ={decimal(node.h)}", f"𝑓={decimal(node.f)}"
        measure = self.case.algorithm.measure
        if self.case.problem.has_long_states and not board:
            numbers = {"f": f"{g} {h} {f}", "g": g, "h": h, "depth": ""}[measure]
            return [", ".join(filter(None, (numbers, status)))]
        if measure != "f":
            number = {"g": g, "h": h, "depth": ""}[measure]
            return [f"{number}," if number and status and not board else number, status]
        if board and len(board.rows) > 2:
            return [g, h, f, status]
        return [f"{g} {h}", f"{f}, {status}" if status else f]

    def arc(self, node: SearchNode) -> str:
        """The action if the kind names them, or else the cost if it matters."""
        if self.case.problem.names_actions:
            return node.action
        if node.parent and self.case.algorithm.weighs_costs:
            return decimal(node.g - node.parent.g)
        return ""

    def key(self, nodes: list[SearchNode], starred: list[SearchNode]) -> Iterator[KeyEntry]:
        """An entry for each thing that a reader could not guess."""
        fates = {node.fate for node in nodes}
        if len(nodes) > 1 and self.case.problem.action_key:
            yield KeyEntry(self.case.problem.action_key)
        about_lines = self.case.problem.key_to_lines()
        if about_lines and not all(self.case.problem.board(node.state) for node in nodes):
            yield KeyEntry(about_lines)
        if "at limit" in fates:
            yield KeyEntry("at limit: tested, but too deep to expand")
        if "cut off" in fates:
            yield KeyEntry("cut off: its 𝑓 is above the limit")
        if "pruned" in fates:
            yield KeyEntry("pruned: not among the best of its level")
        if "replaced" in fates:
            yield KeyEntry("replaced: a cheaper node has the same state")
        if "dropped" in fates:
            yield KeyEntry("dropped: its state was expanded before its turn came")
        if "repeat" in fates:
            yield KeyEntry("struck out: a repeat, dropped at once")
        if starred:
            yield KeyEntry("∗ may be expanded next")
