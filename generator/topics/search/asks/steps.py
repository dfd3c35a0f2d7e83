"""The order in which a search takes and expands its nodes."""

from __future__ import annotations

from typing import Any

from generator.core.words import capital, count, plain, series, strong
from generator.topic.base import Json
from generator.topic.forms import Form
from generator.topic.page import Page
from generator.topics.search.asks.forms import nodes_in_order
from generator.topics.search.asks.path import remark_unless_asked
from generator.topics.search.case import TIES, RunAsk, SearchCase
from generator.topics.search.solvers.frontier import SearchNode
from generator.topics.search.solvers.search import Round


def waiting_before(round_: Round, step: int) -> list[SearchNode]:
    """The frontier as the search chooses its node for `step`, counted from 1."""
    return [
        node for node in round_.nodes if node.born < step and (not node.left or node.left >= step)
    ]


class Order(RunAsk):
    name = "order"
    example = "state, state, ...; put brackets around a state with commas, as in (1,2)"
    extent = "list"
    verb = "takes from the frontier"

    def nodes(self, round_: Round) -> list[SearchNode]:
        return round_.taken

    def question(self, case: SearchCase) -> str:
        return f"List, in order, the states that {case.algorithm.title} {self.verb}."

    def value(self, case: SearchCase) -> Json:
        return [
            case.problem.label(node.state) for round_ in case.rounds for node in self.nodes(round_)
        ]

    def explain(self, case: SearchCase, page: Page) -> None:
        total = sum(len(self.nodes(round_)) for round_ in case.rounds)
        if total > case.limits.tree:
            remedy = (
                f"{case.method.tighten('expansions', 'depth')}, or ask only for `path` or `cost`"
            )
            raise case.limits.past_tree(remedy, "list", "entries")
        verb, _, source = self.verb.partition(" ")
        lead = f"{capital(case.algorithm.title)} {verb} {count(total, 'node')} {source}".strip()
        lists = [
            (r, series([case.shown(node) for node in self.nodes(r)]) or "none") for r in case.rounds
        ]
        if case.algorithm.deepens:
            page.answer(f"{lead}, round by round as in the table. {page.once(case.ending())}")
            page.table(
                ("Limit", "In order"), ((round_.limit, states) for round_, states in lists), "rl"
            )
        elif total > 40:
            page.answer(f"{lead}, in the order of the table. {page.once(case.ending())}")
            nodes = self.nodes(case.last)
            width = 4 if len(case.shown(nodes[0])) > 7 else 10
            rows = (
                (i + 1, series([case.shown(n) for n in nodes[i : i + width]]))
                for i in range(0, total, width)
            )
            page.table(("From step", "In order"), rows, "rl")
        else:
            page.answer(
                f"{lead}{': ' + strong(lists[0][1]) if total else ''}. {page.once(case.ending())}"
            )
        remark_unless_asked(case, page)

    def form(self, case: SearchCase) -> Form[Any]:
        return nodes_in_order(
            case.problem,
            [node for round_ in case.rounds for node in self.nodes(round_)],
            case.algorithm.deepens,
        )

    def step_fault(self, case: SearchCase, step: int, theirs: Any) -> str:
        round_, right = [(round_, node) for round_ in case.rounds for node in self.nodes(round_)][
            step
        ]
        label, due = case.problem.label, case.problem.label(right.state)
        if theirs.startswith(f"{due} ["):
            return f"{due} is next, but the number beside it is wrong"
        if right.left == 1:
            return f"you took {theirs}, but {'each round' if case.algorithm.deepens else 'a search'} begins with {due}"
        waiting = [
            node for node in waiting_before(round_, right.left) if label(node.state) == theirs
        ]
        taken = any(label(node.state) == theirs for node in round_.taken[: right.left - 1])
        if not waiting or (taken and case.strategy.duplicates == "expanded"):
            return f"you took {theirs}, but it {'was taken before' if taken else 'is not on the frontier'}; {due} is next"
        best = min(waiting, key=case.algorithm.priority)
        if self.name == "expanded" and best.depth == round_.limit:
            return f"you expanded {theirs}, but it is at the depth limit; {due} is next"
        if case.algorithm.priority(best) == case.algorithm.priority(right):
            tie = f"a tie goes to {TIES[case.strategy.ties]}"
            return plain(f"you took {theirs}, but {due} also has {case.priority(right)}, and {tie}")
        return plain(
            f"you took {theirs} ({case.priority(best)}), but {due} has {case.priority(right)}"
        )


class Expanded(Order):
    name = "expanded"
    verb = "expands"

    def nodes(self, round_: Round) -> list[SearchNode]:
        return round_.expanded()
