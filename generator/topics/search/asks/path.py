"""The path that a search finds, and its cost."""

from __future__ import annotations

from itertools import pairwise
from typing import Any

from generator.core.errors import LimitError
from generator.core.limits import Limits
from generator.core.numbers import INFINITY, Exact, decimal, to_json
from generator.core.words import capital, count, strong
from generator.document.blocks import Figure
from generator.document.figures import Boards, KeyEntry
from generator.topic import forms
from generator.topic.base import Json
from generator.topic.forms import Form
from generator.topic.page import Page
from generator.topics.search.asks.forms import path_of_states
from generator.topics.search.case import RunAsk, SearchCase
from generator.topics.search.problem import SearchProblem
from generator.topics.search.solvers.search import ALGORITHMS, Strategy, search

LONGEST_IN_A_SENTENCE = 30


def cheapest_cost(problem: SearchProblem, limits: Limits) -> Exact | None:
    algorithm = ALGORITHMS["astar" if problem.proof() else "uniform-cost"]
    goal = search(problem, Strategy(algorithm, "cheaper"), limits)[0].goal
    return goal.g if goal else None


def remark_on_loss(case: SearchCase, page: Page) -> None:
    """Say so if the rule for duplicates cost the search a cheapest path."""
    goal, loss = case.goal, case.last.loss
    if not goal or not loss or not case.algorithm.weighs_costs:
        return
    dropped = (
        f"it drops cheaper arrivals, such as one at {case.problem.shown(loss.state)} with 𝑔 = {decimal(loss.g)} "
        f"in favor of an earlier one with 𝑔 = {decimal(loss.kept)}"
    )
    if not page.once(dropped):
        return
    try:
        reopening = case.strategy._replace(duplicates="cheaper", expansions=None)
        keeping = search(case.problem, reopening, case.limits)[0].goal
        if not keeping or keeping.g >= goal.g:
            return
        cheapest = cheapest_cost(case.problem, case.limits)
    except LimitError:
        page.explain(
            f"The path found may not be the cheapest, because of the rule for duplicates: {dropped}."
        )
        return
    page.explain(
        f"The path found is {strong('not the cheapest')}: it costs {decimal(goal.g)}, and the cheapest costs "
        f"{decimal(cheapest or 0)}. The cause is the rule for duplicates: {dropped}."
    )


def remark_unless_asked(case: SearchCase, page: Page) -> None:
    """For asks that only mention the goal in passing."""
    if not {"path", "cost"} & set(page.asked):
        remark_on_loss(case, page)


def say_no_path(case: SearchCase, page: Page) -> None:
    if reason := case.problem.impossible():
        page.answer(f"{strong('There is no solution.')} {reason}")
    else:
        expanded = count(case.expansions, "node")
        page.answer(
            f"{strong('No path is found.')} {capital(case.algorithm.title)} expands {expanded}. {case.ending()}"
        )


class Path(RunAsk):
    name = "path"
    example = "start -> state -> ... -> goal, or the moves of a puzzle"
    extent = "list"

    def question(self, case: SearchCase) -> str:
        return f"Which path does {case.algorithm.title} find?"

    def value(self, case: SearchCase) -> Json:
        return case.goal and [case.problem.label(node.state) for node in case.goal.path()]

    def explain(self, case: SearchCase, page: Page) -> None:
        if not case.goal:
            say_no_path(case, page)
            return
        path, problem = case.goal.path(), case.problem
        if len(path) > case.limits.tree:
            raise case.limits.past_tree(
                f"{case.method.tighten('depth')}, or ask only for `cost`", "path"
            )
        figure = problem.picture([node.state for node in path])
        boards = tuple(board for node in path if (board := problem.board(node.state)))
        if boards:
            moves = Boards(boards, tuple(node.action for node in path[1:]))
            figure = Figure(moves, "The path, move by move.", (KeyEntry(problem.action_key),))
        brief = (
            len(path) <= LONGEST_IN_A_SENTENCE and sum(len(case.shown(node)) for node in path) < 200
        )
        states = strong(" → ".join(map(case.shown, path))) + ", of" if brief else "one of"
        if boards and len(boards[0].rows) > 1 and 1 < len(path) <= 3 * LONGEST_IN_A_SENTENCE:
            states = strong(", ".join(node.action for node in path[1:])) + ", of"
        shown = f" {page.show(figure)} shows it." if figure else ""
        page.answer(
            f"The path is {states} {count(len(path) - 1, 'move')} and cost {decimal(case.goal.g)}.{shown}"
        )
        remark_on_loss(case, page)
        if not figure or not (
            brief or problem.action_key
        ):  # a long path through a drawn graph is listed too
            rows = (
                (i, node.action or "start", case.shown(node), decimal(node.g))
                for i, node in enumerate(path)
            )
            page.table(("Step", "Action", capital(problem.state_noun), "Cost so far"), rows, "rllr")

    def form(self, case: SearchCase) -> Form[Any]:
        return path_of_states(case.problem)

    def step_fault(self, case: SearchCase, step: int, theirs: Any) -> str:
        assert case.goal
        if not step:
            return f"you began at {theirs}, but a path begins at the start"
        before, label = case.goal.path()[step - 1].state, case.problem.label
        if theirs in (label(state) for _, state, _ in case.problem.successors(before)):
            return f"{theirs} can follow {label(before)}, but the path that this search finds goes another way"
        return f"no move leads from {label(before)} to {theirs}"


class Cost(RunAsk):
    name = "cost"
    example = "a number, such as 7 or 19/2"

    def question(self, case: SearchCase) -> str:
        return f"What is the cost of the path that {case.algorithm.title} finds?"

    def value(self, case: SearchCase) -> Json:
        return case.goal and to_json(case.goal.g)

    def explain(self, case: SearchCase, page: Page) -> None:
        if not case.goal:
            if "path" in page.asked:
                page.answer("With no path, there is no cost.")
            else:
                say_no_path(case, page)
            return
        costs = [decimal(after.g - before.g) for before, after in pairwise(case.goal.path())]
        total = strong(decimal(case.goal.g))
        if len(set(costs)) == 1:
            page.answer(
                f"The path costs {total}: {count(len(costs), 'move')} at {costs[0]}{' each' * (len(costs) > 1)}."
            )
        else:
            working = " + ".join(costs) + " = " if 0 < len(costs) <= LONGEST_IN_A_SENTENCE else ""
            page.answer(f"The path costs {working}{total}.")
        remark_on_loss(case, page)

    def form(self, case: SearchCase) -> Form[Any]:
        return forms.OrNone(forms.NUMBER)

    def accepts(self, case: SearchCase, theirs: Any, right: Any) -> bool:
        is_infinite = theirs is not None and theirs.value == INFINITY
        return super().accepts(case, None if is_infinite else theirs, right)
