"""The figure of a search tree: one tree for each round."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterator
from enum import Enum, auto

from generator.core.numbers import decimal
from generator.core.words import ordinal, strong
from generator.document.blocks import Figure
from generator.document.figures import Board, KeyEntry, TreeNode
from generator.topic.marks import Canvas
from generator.topics.search.case import SearchCase
from generator.topics.search.solvers.frontier import SearchNode
from generator.topics.search.solvers.search import Round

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


def next_leaves(case: SearchCase) -> list[SearchNode]:
    """The waiting nodes of least priority that can be expanded, oldest first."""
    last, stale = case.last, stale_leaves(case)
    waiting = [node for node in last.nodes if node.fate == "waiting" and node not in stale]
    waiting = [node for node in waiting if node.depth != last.limit]
    if last.goal:
        waiting = [node for node in waiting if not case.problem.is_goal(node.state)]
    least = min(map(case.algorithm.priority, waiting), default=None)
    return [node for node in waiting if case.algorithm.priority(node) == least]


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
            key = [entry for entry in self.key(round_, starred) if entry.text not in explained]
            explained.update(entry.text for entry in key)
            caption = f"The {case.title.removesuffix(' search')} search tree"
            if case.algorithm.deepens:
                caption += f" with depth limit {round_.limit}"
            yield Figure(self.tree(round_, starred), f"{caption}.", tuple(key))

    def tree(self, round_: Round, starred: list[SearchNode]) -> TreeNode:
        """One round's tree, with heavy arcs along the path that it finds."""
        drawn: dict[SearchNode, TreeNode] = {}
        for node in round_.nodes:
            drawn[node] = self.node(node)
            if node.parent:
                drawn[node.parent].children.append(drawn[node])
        if round_.goal:
            for node in round_.goal.path():
                drawn[node].heavy = True
        for node in starred:
            drawn[node].starred = True
        return drawn[round_.nodes[0]]

    def node(self, node: SearchNode) -> TreeNode:
        board = self.case.problem.board(node.state)
        status = "" if node.fate == "waiting" else str(node.fate)
        if node.order:
            status = ordinal(node.order)
        if status and (board or node.fate == "goal"):
            status = strong(status)
        return TreeNode(
            "" if board else strong(self.case.shown(node)),
            *self.numbers(node, board),
            status,
            board=board,
            arc=self.arc(node),
            circled=node.fate == "goal",
            faded=node.fate in GONE,
        )

    def numbers(self, node: SearchNode, board: Board | None) -> list[str]:
        """Beside a tall board there is a line for each."""
        g, h, f = f"𝑔={decimal(node.g)}", f"ℎ={decimal(node.h)}", f"𝑓={decimal(node.f)}"
        measure = self.case.algorithm.measure
        if measure != "f":
            return {"g": [g], "h": [h], "depth": []}[measure]
        return [g, h, f] if board and len(board.rows) > 2 else [f"{g} {h}", f]

    def arc(self, node: SearchNode) -> str:
        """The action if the kind names them, or else the cost if it matters."""
        if self.case.problem.action_key:
            return node.action
        if node.parent and self.case.algorithm.weighs_costs:
            return decimal(node.g - node.parent.g)
        return ""

    def key(self, round_: Round, starred: list[SearchNode]) -> Iterator[KeyEntry]:
        """An entry for each thing that the tree shows."""
        fates = {node.fate for node in round_.nodes}
        action_key = self.case.problem.action_key
        if "expanded" in fates:
            yield KeyEntry("first, second and so on: the order of expansion")
        if len(round_.nodes) > 1 and (action_key or self.case.algorithm.weighs_costs):
            yield KeyEntry(action_key or "an arc carries its cost")
        if round_.goal:
            yield KeyEntry("the goal found; heavy arcs lead to it", TreeNode(circled=True))
        if "at limit" in fates:
            yield KeyEntry("at limit: tested, but too deep to expand")
        if "replaced" in fates:
            yield KeyEntry("replaced by a cheaper node for the same state", TreeNode(faded=True))
        if "dropped" in fates:
            meaning = "dropped on removal, as its state was already expanded"
            yield KeyEntry(meaning, TreeNode(faded=True))
        if starred:
            yield KeyEntry("∗ may be expanded next")
