"""Whether an algorithm is sure to find a cheapest path."""

from __future__ import annotations

from typing import NamedTuple

from generator.core.errors import LimitError
from generator.core.limits import Limits
from generator.core.numbers import Exact, decimal
from generator.core.words import strong
from generator.topic.base import Json
from generator.topic.page import Page
from generator.topics.search.asks.heuristic import Verdict, admissibility, consistency
from generator.topics.search.asks.path import cheapest_cost
from generator.topics.search.case import DUPLICATES, SearchCase
from generator.topics.search.solvers.heuristics import Space
from generator.topics.search.solvers.search import Strategy, search

_WHY = "A* therefore never takes a dearer goal while a node of a cheapest path waits, since that node has a lower 𝑓."
_SHORT_RUN = 20_000  # nodes; an example is not worth a longer search


class Guarantee(NamedTuple):
    holds: bool
    reason: str


def _name(case: SearchCase) -> str:
    return case.method.algorithm or "astar"


def _to_the_end(case: SearchCase) -> Strategy:
    """The part's own strategy, less the limits that only cut the drawing short."""
    depth = case.strategy.depth if _name(case) in ("dfs", "depth-limited") else None
    return case.strategy._replace(expansions=None, depth=depth)


def _admissible_enough(case: SearchCase) -> Guarantee:
    if case.overestimate:
        return Guarantee(
            False,
            f"The guarantee needs an admissible ℎ, and this one is not. {admissibility(case)}",
        )
    if not case.problem.proof() and not case.problem.impossible():
        lowest = min((case.space.h[goal] for goal in case.space.goals), default=0)
        if lowest < 0 and case.space.overestimate(-lowest):
            fault = f"ℎ is admissible, but it is {decimal(lowest)} at a goal, so a dear goal can look cheap."
            return Guarantee(False, fault)
    return Guarantee(True, f"ℎ is admissible. {admissibility(case)} {_WHY}")


def _consistent_enough(case: SearchCase, strategy: Strategy) -> Guarantee:
    if case.jump:
        need = "As repeated states are never reopened, the guarantee needs a consistent ℎ, and this one is not."
        return Guarantee(False, f"{need} {consistency(case)}")
    argument = f"{consistency(case)} Thus ℎ is consistent, and so admissible: it never overestimates. {_WHY}"
    if strategy.duplicates == "expanded":
        kept = (
            "With a consistent ℎ, a state is first expanded by a cheapest route, so none is lost."
        )
        return Guarantee(True, f"{argument} {kept}")
    proof = case.problem.proof()
    if proof and proof.strict and not case.problem.impossible():
        return Guarantee(True, f"{argument} Dropping duplicates loses nothing. {proof.strict}")
    return _despite_discarding(case, strategy, argument, "ℎ is consistent, but the")


def _despite_discarding(
    case: SearchCase, strategy: Strategy, argument: str, lead: str
) -> Guarantee:
    """Under `discard`, an `argument` holds only if no cheaper arrival is dropped."""
    title = strategy.algorithm.title
    if case.problem.impossible():
        return Guarantee(
            True, f"{argument} Here no goal can be reached, so there is no path to miss."
        )
    if loss := search(case.problem, strategy, case.limits)[0].loss:
        return Guarantee(
            False,
            f"{lead} first arrival at a state need not be the cheapest. Run to the end, {title} reaches "
            f"{case.problem.shown(loss.state)} with 𝑔 = {decimal(loss.kept)}, and later drops an arrival with "
            f"𝑔 = {decimal(loss.g)}.",
        )
    safe = (
        f"Dropping duplicates loses nothing here: run to the end, {title} drops no cheaper arrival."
    )
    return Guarantee(True, f"{argument} {safe}")


def _despite_early_test(case: SearchCase, strategy: Strategy, otherwise: Guarantee) -> Guarantee:
    if not otherwise.holds or strategy.goal_test == "removal" or case.problem.impossible():
        return otherwise
    goal, cheapest = (
        search(case.problem, strategy, case.limits)[0].goal,
        cheapest_cost(case.problem, case.limits),
    )
    if goal and cheapest is not None and goal.g > cheapest:
        costs = f"costs {decimal(goal.g)}, and the cheapest path {decimal(cheapest)}"
        return Guarantee(
            False,
            f"Stopping at the first goal generated voids the guarantee: here that goal {costs}.",
        )
    spared = "Stopping at the first goal generated can void this, but on this instance it does not."
    return Guarantee(True, f"{otherwise.reason} {spared}")


def _of_astar(case: SearchCase, strategy: Strategy) -> Guarantee:
    closes = strategy.duplicates in ("expanded", "discard")
    return _despite_early_test(
        case, strategy, _consistent_enough(case, strategy) if closes else _admissible_enough(case)
    )


def _of_uniform_cost(case: SearchCase, strategy: Strategy) -> Guarantee:
    found = Guarantee(
        True, "It takes nodes in the order of their path costs, and no move costs less than 0."
    )
    if strategy.duplicates == "discard":
        found = _despite_discarding(case, strategy, found.reason, "The")
    return _despite_early_test(case, strategy, found)


def _step_costs(case: SearchCase) -> list[Exact]:
    """The costs of moves, lowest first. A walk through the states stops once it has seen two."""
    if (known := case.problem.step_costs()) is not None:
        return sorted(set(known))
    space, costs = Space(case.problem, lambda state: 0, case.limits), set()
    for _ in space.stages():
        costs = {cost for steps in space.steps for _, cost in steps}
        if len(costs) > 1:
            break
    return sorted(costs)


def _of_fewest_moves(case: SearchCase, strategy: Strategy) -> Guarantee:
    if strategy.algorithm.deepens and strategy.duplicates in ("expanded", "discard"):
        fault = "It may first meet a state deep in the tree, and then drop a shorter route to it as a duplicate."
        return Guarantee(False, f"{fault} {_example(case, strategy)}")
    costs = _step_costs(case)
    if len(costs) > 1:
        spread = f"a move can cost {decimal(costs[0])} or {decimal(costs[-1])}"
        return Guarantee(
            False, f"It finds a path of fewest moves, but {spread}. {_example(case, strategy)}"
        )
    return Guarantee(True, "It finds a path of fewest moves, and all moves cost the same.")


def _example(case: SearchCase, strategy: Strategy) -> str:
    """What the search does on this instance, if that is quick to find out."""
    limits = Limits(case.limits.tree, min(case.limits.search, _SHORT_RUN))
    try:
        goal, cheapest = (
            search(case.problem, strategy, limits)[-1].goal,
            cheapest_cost(case.problem, limits),
        )
    except LimitError:
        return ""
    if cheapest is None:
        return "Here no goal can be reached at all."
    if not goal:
        return f"Here it finds no path, though one costs {decimal(cheapest)}."
    if goal.g > cheapest:
        return f"Here its path costs {decimal(goal.g)}, and the cheapest costs {decimal(cheapest)}."
    return f"Here it happens to find a cheapest path, of cost {decimal(cheapest)}."


def guarantee(case: SearchCase) -> Guarantee:
    strategy, name = _to_the_end(case), _name(case)
    if name == "astar":
        return _of_astar(case, strategy)
    if name == "uniform-cost":
        return _of_uniform_cost(case, strategy)
    if name in ("bfs", "iterative-deepening"):
        return _of_fewest_moves(case, strategy)
    guide = "ℎ" if strategy.algorithm.informed else "depth"
    return Guarantee(
        False,
        f"It chooses nodes by {guide} alone, whatever their paths cost. {_example(case, strategy)}",
    )


def _aside(case: SearchCase) -> str:
    """Says that the part's limits are lifted for this question."""
    strategy = _to_the_end(case)
    if strategy.depth != case.strategy.depth:
        return ", run to the end with no depth limit,"
    return "" if strategy == case.strategy else ", run to the end,"


class Optimal(Verdict):
    name = "optimal"

    def question(self, case: SearchCase) -> str:
        guided = " with this ℎ" if case.algorithm.informed else ""
        return f"Is {case.algorithm.title}{guided}{_aside(case)} guaranteed to find a cheapest path? Explain."

    def needs(self, case: SearchCase) -> str:
        return case.need_heuristic() if case.algorithm.informed else ""

    def conventions(self, case: SearchCase) -> list[str]:
        return [
            f"For the guarantee, {case.algorithm.title} runs to the end.",
            DUPLICATES[case.strategy.duplicates],
            case.goal_test_in_words(),
        ]

    def value(self, case: SearchCase) -> Json:
        return guarantee(case).holds

    def explain(self, case: SearchCase, page: Page) -> None:
        holds, reason = guarantee(case)
        verdict, negation = ("Yes", "") if holds else ("No", "not ")
        page.answer(
            f"{strong(verdict)}, {case.algorithm.title}{_aside(case)} is {negation}guaranteed a cheapest path. {reason}"
        )
