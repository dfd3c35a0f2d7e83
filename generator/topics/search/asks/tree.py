"""The search tree, and the leaves that may be expanded next."""

from __future__ import annotations

from typing import Any

from generator.core.numbers import to_json
from generator.core.words import agree, capital, count, listing, some, strong
from generator.topic import forms
from generator.topic.ask import Json, RoomNeeded
from generator.topic.marks import SMALL_TREE, Marked, Placed
from generator.topic.working import Answer, Steps, once
from generator.topics.search.answers import set_of_nodes
from generator.topics.search.asks.run import RunAsk, remark_on_loss
from generator.topics.search.canvas import GONE, SearchMark, SearchTree, next_leaves, stale_leaves
from generator.topics.search.case import SearchCase
from generator.topics.search.solvers.frontier import SearchNode
from generator.topics.search.solvers.search import Round

# The numbers that a typed tree must have, by the algorithm's measure.
_NUMBERS = {"f": ("g", "h", "f"), "h": ("h",), "g": ("g",), "depth": ()}
_MOST_LEAVES_NAMED = 200


def _refuse_if_too_large(case: SearchCase) -> None:
    if case.size > case.limits.tree:
        smaller = case.method.tighten("expansions", "depth")
        instead = "ask only for `path` or `cost`, which need no tree"
        raise case.limits.past_tree(f"{smaller}, or {instead}")


def _tree_json(case: SearchCase, round_: Round) -> Json:
    estimate = case.problem.estimate
    made: dict[SearchNode, dict[str, Any]] = {}
    for node in round_.nodes:
        if node.fate in GONE:
            continue
        h = estimate(node.state) if estimate else 0
        made[node] = {
            "label": case.label(node),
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


class Tree(RunAsk):
    """Under iterative deepening, one tree for each round."""

    name = "tree"
    example = forms.Tree.EXAMPLE
    is_drawn = True

    def question(self, case: SearchCase) -> str:
        each = " for each depth limit" if case.algorithm.deepens else ""
        return f"Draw the search tree of {case.title}{each}, and show the order of expansion."

    def value(self, case: SearchCase) -> Json:
        _refuse_if_too_large(case)
        trees = [_tree_json(case, round_) for round_ in case.rounds]
        return {**trees[-1], "rounds": trees} if case.algorithm.deepens else trees[0]

    def figure(self, case: SearchCase) -> Marked:
        _refuse_if_too_large(case)
        return Marked(SearchTree(case))

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        shows = "show one tree for each depth limit" if len(case.rounds) > 1 else "shows the tree"
        yield Answer(
            f"{figure.name} {shows}.",
            f"{capital(case.title)} expands {strong(count(case.expansions, 'node'))}.",
            once(case.ending()),
        )
        yield remark_on_loss(case)

    def form(self, case: SearchCase) -> forms.Tree:
        return forms.Tree("label", "order", *_NUMBERS[case.algorithm.measure])

    def room(self, case: SearchCase) -> RoomNeeded:
        _refuse_if_too_large(case)
        kept = [node for round_ in case.rounds for node in round_.nodes if node.fate not in GONE]
        return RoomNeeded("tree", len(kept), canvas=SearchTree(case).subject)


class Next(RunAsk):
    """The leaves that tie for the next expansion."""

    name = "next"
    example = "state, state, ..., in any order"

    def question(self, case: SearchCase) -> str:
        return (
            "If the search went on, which leaves could be expanded next? "
            "Leave out goals once one is found."
        )

    def value(self, case: SearchCase) -> Json:
        return [case.label(node) for node in next_leaves(case)]

    def figure(self, case: SearchCase) -> Marked | None:
        if not next_leaves(case):
            return None
        is_small = case.size <= SMALL_TREE and not case.algorithm.deepens
        return Marked(SearchTree(case), (SearchMark.NEXT,), show=is_small)

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        leaves, candidates = next_leaves(case), self.candidates(case)
        repeats = ", apart from repeats of expanded states" if stale_leaves(case) else ""
        if not leaves:
            yield Answer(f"{strong('None')}: there are no {candidates}{repeats}.")
            return
        names = some([strong(case.shown(node)) for node in leaves], _MOST_LEAVES_NAMED)
        lead = f"{names} may be next: they tie for"
        if len(leaves) == 1:
            lead = f"Only {names} may be next: it has"
        priority = case.priority(leaves[0])
        starred = f"{agree(len(leaves), 'It', 'Each')} has an asterisk in {figure.name}."
        yield Answer(
            f"{lead} {case.first_in_words()} among the {candidates} ({priority}){repeats}.",
            starred if figure.name else "",
        )

    def candidates(self, case: SearchCase) -> str:
        """The leaves that are in the running."""
        conditions = []
        if case.last.goal:
            conditions.append("not goals")
        if case.last.limit is not None:
            conditions.append("above the depth limit")
        return f"waiting leaves that are {listing(conditions)}" if conditions else "waiting leaves"

    def form(self, case: SearchCase) -> forms.AnyOrder[str]:
        return set_of_nodes(case.problem, next_leaves(case))

    def room(self, case: SearchCase) -> RoomNeeded:
        return RoomNeeded("list", len(next_leaves(case)), canvas=SearchTree(case).subject)
