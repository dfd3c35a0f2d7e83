"""The search tree, and the leaves that may be expanded next."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import Any

from generator.core.numbers import decimal, to_json
from generator.core.words import agree, capital, count, listing, ordinal, some, strong
from generator.document.blocks import Figure
from generator.document.figures import KeyEntry, TreeNode
from generator.topic import forms
from generator.topic.base import Json
from generator.topic.forms import Form
from generator.topic.page import SMALL, Page, Sketch
from generator.topics.search.asks.forms import set_of_nodes
from generator.topics.search.asks.path import remark_unless_asked
from generator.topics.search.case import RunAsk, SearchCase
from generator.topics.search.solvers.frontier import SearchNode
from generator.topics.search.solvers.search import Round

GONE = ("dropped", "replaced")


def check_size(case: SearchCase) -> None:
    if case.size > case.limits.tree:
        smaller = case.method.tighten("expansions", "depth")
        raise case.limits.past_tree(
            f"{smaller}, or ask only for `path` or `cost`, which need no tree"
        )


def next_leaves(case: SearchCase) -> list[SearchNode]:
    """The waiting nodes of least priority that can be expanded, oldest first."""
    last, problem = case.last, case.problem
    done = (
        {node.state for node in last.expanded()}
        if case.strategy.duplicates == "expanded"
        else set()
    )
    waiting = [node for node in last.nodes if node.fate == "waiting" and node.state not in done]
    waiting = [node for node in waiting if not (last.goal and problem.is_goal(node.state))]
    waiting = [node for node in waiting if node.depth != last.limit]
    least = min(map(case.algorithm.priority, waiting), default=None)
    return [node for node in waiting if case.algorithm.priority(node) == least]


def _unless_repeats(case: SearchCase) -> str:
    """Under `duplicates: expanded`, a leaf may wait only to be dropped."""
    done = (
        {node.state for node in case.last.expanded()}
        if case.strategy.duplicates == "expanded"
        else set()
    )
    stale = any(node.fate == "waiting" and node.state in done for node in case.last.nodes)
    return ", apart from repeats of expanded states" if stale else ""


class SearchSketch(Sketch):
    def __init__(self, case: SearchCase) -> None:
        super().__init__()
        self.case = case
        self.count = len(case.rounds)

    def figures(self) -> Iterator[Figure]:
        said: set[str] = set()
        for round_ in self.case.rounds:
            limit = f" with depth limit {round_.limit}" if self.case.algorithm.deepens else ""
            key = tuple(entry for entry in self.key(round_) if entry.text not in said)
            said.update(entry.text for entry in key)
            yield Figure(
                self.draw(round_),
                f"The {self.case.algorithm.title.removesuffix(' search')} search tree{limit}.",
                key,
            )

    def starred(self, round_: Round) -> list[SearchNode]:
        return next_leaves(self.case) if "next" in self.marks and round_ is self.case.last else []

    def draw(self, round_: Round) -> TreeNode:
        drawn: dict[SearchNode, TreeNode] = {}
        for node in round_.nodes:
            drawn[node] = self.node(node)
            if node.parent:
                drawn[node.parent].children.append(drawn[node])
        for node in round_.goal.path() if round_.goal else ():
            drawn[node].heavy = True
        for node in self.starred(round_):
            drawn[node].starred = True
        return drawn[round_.nodes[0]]

    def node(self, node: SearchNode) -> TreeNode:
        problem, algorithm = self.case.problem, self.case.algorithm
        board = problem.board(node.state)
        g, h, f = f"𝑔={decimal(node.g)}", f"ℎ={decimal(node.h)}", f"𝑓={decimal(node.f)}"
        numbers = {"𝑓": [g, h, f], "ℎ": [h], "𝑔": [g]}.get(algorithm.measure, [])
        if len(numbers) == 3 and not (board and len(board.rows) > 2):
            numbers = [f"{g} {h}", f]
        status = ordinal(node.order) if node.order else "" if node.fate == "waiting" else node.fate
        arc = (
            node.action
            if problem.action_key or not node.parent
            else decimal(node.g - node.parent.g)
        )
        return TreeNode(
            "" if board else strong(self.case.shown(node)),
            *numbers,
            strong(status) if status and (board or node.fate == "goal") else status,
            board=board,
            arc=arc if problem.action_key or algorithm.weighs_costs else "",
            circled=node.fate == "goal",
            faded=node.fate in GONE,
        )

    def key(self, round_: Round) -> Iterator[KeyEntry]:
        case, fates = self.case, {node.fate for node in round_.nodes}
        if "expanded" in fates:
            yield KeyEntry("first, second and so on: the order of expansion")
        if len(round_.nodes) > 1 and (case.problem.action_key or case.algorithm.weighs_costs):
            yield KeyEntry(case.problem.action_key or "an arc carries its cost")
        if round_.goal:
            yield KeyEntry("the goal found; heavy arcs lead to it", TreeNode(circled=True))
        if "at limit" in fates:
            yield KeyEntry("at limit: tested, but too deep to expand")
        if "replaced" in fates:
            yield KeyEntry("replaced by a cheaper node for the same state", TreeNode(faded=True))
        if "dropped" in fates:
            yield KeyEntry(
                "dropped on removal, as its state was already expanded", TreeNode(faded=True)
            )
        if self.starred(round_):
            yield KeyEntry("∗ may be expanded next")


def sketch(case: SearchCase, page: Page, show: bool) -> SearchSketch:
    return page.sketch(case, lambda: SearchSketch(case), show)


class TreeAsk(RunAsk):
    def tree_marked(self, case: SearchCase) -> Hashable:
        return case


class Tree(TreeAsk):
    name = "tree"
    extent = "tree"

    def question(self, case: SearchCase) -> str:
        each = " for each depth limit" if case.algorithm.deepens else ""
        return f"Draw the search tree of {case.algorithm.title}{each}, and show the order of expansion."

    def value(self, case: SearchCase) -> Json:
        check_size(case)
        trees = [self.tree(case, round_) for round_ in case.rounds]
        return {**trees[-1], "rounds": trees} if case.algorithm.deepens else trees[0]

    def size(self, case: SearchCase) -> int:
        check_size(case)
        return sum(node.fate not in GONE for round_ in case.rounds for node in round_.nodes)

    def tree(self, case: SearchCase, round_: Round) -> Json:
        made: dict[SearchNode, dict[str, Any]] = {}
        for node in (node for node in round_.nodes if node.fate not in GONE):
            h = case.problem.estimate(node.state) if case.problem.estimate else 0
            made[node] = {
                "label": case.problem.label(node.state),
                "g": to_json(node.g),
                "h": to_json(h),
                "f": to_json(node.g + h),
                "action": node.action or None,
                "order": node.order,
                "children": [],
            }
            if node.parent:
                made[node.parent]["children"].append(made[node])
        return made[round_.nodes[0]]

    def explain(self, case: SearchCase, page: Page) -> None:
        check_size(case)
        name = sketch(case, page, True).name
        shows = "show one tree for each depth limit" if len(case.rounds) > 1 else "shows the tree"
        page.answer(
            f"{name} {shows}. {capital(case.algorithm.title)} expands "
            f"{strong(count(case.expansions, 'node'))}. {page.once(case.ending())}"
        )
        remark_unless_asked(case, page)

    def form(self, case: SearchCase) -> Form[Any]:
        numbers = {"𝑓": ("g", "h", "f"), "ℎ": ("h",), "𝑔": ("g",)}.get(case.algorithm.measure, ())
        return forms.Tree("label", "order", *numbers)


class Next(TreeAsk):
    name = "next"
    example = "state, state, ..., in any order"
    extent = "list"

    def question(self, case: SearchCase) -> str:
        return "If the search went on, which leaves could be expanded next? Leave out goals once one is found."

    def value(self, case: SearchCase) -> Json:
        return [case.problem.label(node.state) for node in next_leaves(case)]

    def explain(self, case: SearchCase, page: Page) -> None:
        leaves = next_leaves(case)
        conditions = []
        if case.last.goal:
            conditions.append("not goals")
        if case.last.limit is not None:
            conditions.append("above the depth limit")
        which = f" that are {listing(conditions)}" if conditions else ""
        if not leaves:
            page.answer(
                f"{strong('None')}: there are no waiting leaves{which}{_unless_repeats(case)}."
            )
            return
        tree = sketch(case, page, case.size <= SMALL and not case.algorithm.deepens)
        tree.marks.add("next")
        n, names = len(leaves), some([strong(case.shown(node)) for node in leaves], 200)
        mark = f" {agree(n, 'It has', 'Each has')} an asterisk in {tree.name}." if tree.name else ""
        page.answer(
            f"{agree(n, 'Only ', '')}{names} may be next: {agree(n, 'it has', 'they tie for')} "
            f"{case.algorithm.first.split(' = ')[0]} among the waiting leaves"
            f"{which} ({case.priority(leaves[0])}){_unless_repeats(case)}.{mark}"
        )

    def form(self, case: SearchCase) -> Form[Any]:
        return set_of_nodes(case.problem, next_leaves(case))
