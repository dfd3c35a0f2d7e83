"""The search tree, and the leaves that may be expanded next."""

from __future__ import annotations

from typing import Any

from generator.answers.shape import Json, Judgement
from generator.answers.trees import TreeShape
from generator.answers.visits import VisitSet
from generator.contract.ask import RoomNeeded
from generator.contract.marks import SMALL_TREE, Marked, Placed
from generator.contract.working import Answer, Once, Steps, Working, unbroken
from generator.core.numbers import INFINITY, to_json
from generator.core.words import agree, count, listing, some, strong
from generator.topics.search.asks.run import ALGORITHM, RunAsk, ending, remark_on_loss
from generator.topics.search.canvas import (
    GONE,
    SearchMark,
    SearchTree,
    draws_more_than,
    expandable_leaves,
    next_leaves,
    stale_leaves,
)
from generator.topics.search.case import SearchCase
from generator.topics.search.shapes import visit_shape, with_notes
from generator.topics.search.solvers.best_first import Round
from generator.topics.search.solvers.frontier import SearchNode

# The numbers that a typed tree must have, by the algorithm's measure.
_NUMBERS = {"f": ("g", "h", "f"), "h": ("h",), "g": ("g",), "depth": ()}
_MOST_LEAVES_NAMED = 200


def _refuse_if_too_large(case: SearchCase) -> None:
    if case.size > case.limits.tree:
        smaller = case.method.tighten("expansions", "depth")
        instead = "ask only for `path` or `cost`, which need no tree"
        raise case.limits.past_tree(f"{smaller}, or {instead}")


def _refuse_if_too_large_to_draw(case: SearchCase) -> None:
    _refuse_if_too_large(case)
    if draws_more_than(case, case.limits.tree):
        raise case.limits.past_tree("remove `dropped: struck`")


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


class ExploredTree(RunAsk):
    """Under iterative deepening and IDA*, one tree for each round."""

    name = "tree"
    drawn = "always"
    shows = "tree"

    def question(self, case: SearchCase) -> str:
        each = ""
        if case.algorithm.deepens:
            each = " for each limit" if case.algorithm.informed else " for each depth limit"
        return f"Draw the search tree of {case.title}{each}, with the order of expansion."

    def value(self, case: SearchCase) -> Json:
        _refuse_if_too_large(case)
        trees = [_tree_json(case, round_) for round_ in case.rounds]
        return {**trees[-1], "rounds": trees} if case.algorithm.deepens else trees[0]

    def figure(self, case: SearchCase) -> Marked:
        _refuse_if_too_large_to_draw(case)
        return Marked(SearchTree(case))

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        shows, each = ("show", " for each limit") if len(case.rounds) > 1 else ("shows", "")
        subject = f"{figure.name} {shows} the tree"
        yield Answer(
            Once(ALGORITHM, f"{subject} of {case.title}{each},", otherwise=[f"{subject}{each},"]),
            f"with {count(case.expansions, 'node')} expanded.",
            ending(case),
        )
        yield remark_on_loss(case)

    def shape(self, case: SearchCase) -> TreeShape:
        visit, numbers = visit_shape(case.problem), _NUMBERS[case.algorithm.measure]
        note = "Under “order”, number the nodes from 1 as they are expanded."
        if case.algorithm.deepens:
            note += " Give only the last tree."
        has_inf = any(node.h == INFINITY for node in case.last.nodes)
        return TreeShape(visit.start, visit.name, "order", *numbers, note=note, has_inf=has_inf)

    def room(self, case: SearchCase) -> RoomNeeded:
        _refuse_if_too_large(case)
        kept = [node for round_ in case.rounds for node in round_.nodes if node.fate not in GONE]
        return RoomNeeded("tree", len(kept), canvas=SearchTree(case).subject)


class Next(RunAsk):
    """The leaves that tie for the next expansion."""

    name = "next"
    shows = "tree"

    def question(self, case: SearchCase) -> str:
        return (
            f"If {case.title} went on, which leaves could it expand next? "
            "Leave out goals once one is found."
        )

    def value(self, case: SearchCase) -> Json:
        return [case.label(node) for node in next_leaves(case)]

    def figure(self, case: SearchCase) -> Marked | None:
        if not next_leaves(case):
            return None
        is_small = not case.algorithm.deepens and not draws_more_than(case, SMALL_TREE)
        return Marked(SearchTree(case), (SearchMark.NEXT,), show=is_small)

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        leaves, candidates = next_leaves(case), self.candidates(case)
        repeats = ", apart from repeats of expanded states" if stale_leaves(case) else ""
        if not leaves:
            yield Answer(f"{strong('None')} can be next: there are no {candidates}{repeats}.")
            return
        names = some([strong(case.shown(node)) for node in leaves], _MOST_LEAVES_NAMED)
        starred = f"{agree(len(leaves), 'It', 'Each')} has an asterisk in {figure.name}."
        lead = f"Only {names}" if len(leaves) == 1 else names
        yield Answer(f"{lead} may be next.", starred if figure.name else "")
        rule = (
            f"A leaf may be next if it has {case.first_in_words()} among the {candidates}{repeats}"
        )
        yield Working(f"{rule}: {unbroken(case.priority(leaves[0]))}.")

    def candidates(self, case: SearchCase) -> str:
        """The leaves that are in the running."""
        conditions = []
        if case.last.goal:
            conditions.append("not goals")
        if case.last.limit is not None:
            conditions.append("above the depth limit")
        return f"waiting leaves that are {listing(conditions)}" if conditions else "waiting leaves"

    def shape(self, case: SearchCase) -> VisitSet:
        return VisitSet(visit_shape(case.problem)).called("leaves expanded")

    def judge(self, case: SearchCase, theirs: Any, right: Any) -> Judgement:
        leaves = next_leaves(case)
        candidates = {node.state for node in [*leaves, *expandable_leaves(case)]}
        shape = VisitSet(visit_shape(case.problem), len(candidates))
        return shape.compare(theirs, frozenset(with_notes(case, leaves)))

    def room(self, case: SearchCase) -> RoomNeeded:
        return RoomNeeded("list", len(next_leaves(case)), canvas=SearchTree(case).subject)
