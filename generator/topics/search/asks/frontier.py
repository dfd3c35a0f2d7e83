"""The frontier after each step."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from generator.core.numbers import decimal
from generator.core.words import series, some
from generator.topic.base import Json
from generator.topic.forms import Form
from generator.topic.page import Page
from generator.topics.search.asks.forms import frontiers
from generator.topics.search.asks.path import remark_unless_asked
from generator.topics.search.case import RunAsk, SearchCase
from generator.topics.search.solvers.frontier import SearchNode
from generator.topics.search.solvers.search import Round


class Snapshot(NamedTuple):
    round_: Round
    taken: SearchNode
    born: list[SearchNode]
    gone: list[SearchNode]  # left the frontier in this step without being taken
    waiting: list[SearchNode]  # in the order in which they would go


def snapshots(case: SearchCase) -> list[Snapshot]:
    found, entries = [], 0
    for round_ in case.rounds:
        born: dict[int, list[SearchNode]] = {}
        for node in round_.nodes:
            born.setdefault(node.born, []).append(node)
        waiting = round_.nodes[:1]
        for step, taken in enumerate(round_.taken, 1):
            gone = [node for node in waiting if node.left == step and node is not taken]
            new = born.get(step, [])
            waiting = [node for node in waiting if node.left != step] + [
                node for node in new if node.fate != "goal" or node.left
            ]
            if (entries := entries + len(waiting) + 1) > case.limits.tree:
                remedy = f"{case.method.tighten('expansions')}, or ask only for `order`"
                raise case.limits.past_tree(remedy, "table", "entries")
            found.append(Snapshot(round_, taken, new, gone, _in_turn(case, waiting)))
    return found


def _in_turn(case: SearchCase, nodes: list[SearchNode]) -> list[SearchNode]:
    if case.strategy.ties == "alphabetical":
        nodes = sorted(nodes, key=lambda node: case.problem.alphabetical(node.state))
    return sorted(
        nodes[::-1] if case.strategy.ties == "newest" else nodes, key=case.algorithm.priority
    )


class Frontier(RunAsk):
    name = "frontier"
    example = "[A, B], [B, C], ...: a list of states for each step"
    extent = "table"

    def question(self, case: SearchCase) -> str:
        return f"Show the frontier after each step of {case.algorithm.title}."

    def value(self, case: SearchCase) -> Json:
        return [
            [case.problem.label(node.state) for node in snapshot.waiting]
            for snapshot in snapshots(case)
        ]

    def explain(self, case: SearchCase, page: Page) -> None:
        measure, steps = case.algorithm.measure, snapshots(case)

        def entry(node: SearchNode) -> str:
            return case.shown(node) + (
                "" if measure == "depth" else f"\xa0[{decimal(case.algorithm.priority(node))}]"
            )

        if not steps:
            page.answer(
                f"The search takes no step, so there is no frontier to show. {page.once(case.ending())}"
            )
            return
        numbers = "" if measure == "depth" else f", with {measure} in brackets"
        page.answer(
            f"The table lists the frontier after each step, next node first{numbers}. {page.once(case.ending())}"
        )
        rows = (
            (
                step.round_.limit if case.algorithm.deepens else "",
                step.taken.left,
                entry(step.taken),
                series([*map(entry, step.waiting)]) or "empty",
                "; ".join(self.remarks(case, step)),
            )
            for step in steps
        )
        page.table(("Limit", "Step", "Taken", "Frontier afterwards", "Remarks"), rows, "rrlll")
        remark_unless_asked(case, page)

    def remarks(self, case: SearchCase, snapshot: Snapshot) -> Iterator[str]:
        taken, goal = snapshot.taken, snapshot.round_.goal
        if stale := [case.shown(node) for node in snapshot.gone if node.fate == "dropped"]:
            yield f"first skips {some(stale)}, already expanded"
        if taken.fate != "expanded":
            yield "goal" if taken is goal else "at the depth limit"
        elif goal and goal in snapshot.born and not goal.left:
            yield f"generates the goal {case.shown(goal)}"
        else:
            generated = Counter(state for _, state, _ in case.problem.successors(taken.state))
            if dropped := generated - Counter(node.state for node in snapshot.born):
                yield f"drops {some([*map(case.problem.shown, dropped)])}"
        if replaced := [case.shown(node) for node in snapshot.gone if node.fate == "replaced"]:
            yield f"cheaper route to {some(replaced)}"

    def form(self, case: SearchCase) -> Form[Any]:
        return frontiers(
            case.problem, [step.waiting for step in snapshots(case)], case.last.outcome != "stopped"
        )

    def step_fault(self, case: SearchCase, step: int, theirs: Any) -> str:
        snapshot, label = snapshots(case)[step], case.problem.label
        right = Counter(label(node.state) for node in snapshot.waiting)
        after = f"after {label(snapshot.taken.state)} is taken"
        if extra := Counter(theirs) - right:
            return (
                f"{after}, you have {next(iter(extra))} on the frontier, where it does not belong"
            )
        return f"{after}, your frontier lacks {next(iter(right - Counter(theirs)))}"
