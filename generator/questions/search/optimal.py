"""Whether A* is sure to find a cheapest path."""

from __future__ import annotations

from generator.core.numbers import decimal
from generator.core.words import strong
from generator.questions.base import Json
from generator.questions.page import Page
from generator.questions.search.case import DUPLICATES, SearchCase
from generator.questions.search.heuristic import Verdict, admissibility, consistency
from generator.questions.search.path import cheapest_cost
from generator.solvers.search import ALGORITHMS, Strategy, search

_WHY = "A* therefore never takes a dearer goal while a node of a cheapest path waits, since that node has a lower 𝑓."


def _to_the_end(case: SearchCase) -> Strategy:
    duplicates = case.method.duplicates or ALGORITHMS["astar"].duplicates
    return case.strategy._replace(algorithm=ALGORITHMS["astar"], duplicates=duplicates, expansions=None, depth=None)


def _admissible_enough(case: SearchCase) -> tuple[bool, str]:
    if case.overestimate:
        return False, f"The guarantee needs an admissible ℎ, and this one is not. {admissibility(case)}"
    if not case.problem.proof() and not case.problem.impossible():
        lowest = min((case.space.h[goal] for goal in case.space.goals), default=0)
        if lowest < 0 and case.space.overestimate(-lowest):
            return False, f"ℎ is admissible, but it is {decimal(lowest)} at a goal, so a dear goal can look cheap."
    return True, f"ℎ is admissible. {admissibility(case)} {_WHY}"


def _consistent_enough(case: SearchCase, strategy: Strategy) -> tuple[bool, str]:
    if case.jump:
        need = "As repeated states are never reopened, the guarantee needs a consistent ℎ, and this one is not."
        return False, f"{need} {consistency(case)}"
    argument = f"{consistency(case)} Thus ℎ is consistent, and so admissible: it never overestimates. {_WHY}"
    proof = case.problem.proof()
    if strategy.duplicates == "expanded":
        return True, f"{argument} With a consistent ℎ, a state is first expanded by a cheapest route, so none is lost."
    if case.problem.impossible():
        return True, f"{argument} Here no goal can be reached, so there is no path to miss."
    if proof and proof.strict:
        return True, f"{argument} Dropping duplicates loses nothing. {proof.strict}"
    if loss := search(case.problem, strategy, case.limits)[0].loss:
        return False, (
            f"ℎ is consistent, but the first arrival at a state need not be the cheapest. Run to the end, A* reaches "
            f"{case.problem.shown(loss.state)} with 𝑔 = {decimal(loss.kept)}, and later drops an arrival with "
            f"𝑔 = {decimal(loss.g)}."
        )
    return True, f"{argument} Dropping duplicates loses nothing here: run to the end, A* drops no cheaper arrival."


def guarantee(case: SearchCase) -> tuple[bool, str]:
    strategy = _to_the_end(case)
    closes = strategy.duplicates in ("expanded", "discard")
    sure, reason = _consistent_enough(case, strategy) if closes else _admissible_enough(case)
    if not sure or strategy.goal_test == "removal" or case.problem.impossible():
        return sure, reason
    goal, cheapest = search(case.problem, strategy, case.limits)[0].goal, cheapest_cost(case)
    if goal and cheapest is not None and goal.g > cheapest:
        costs = f"costs {decimal(goal.g)}, and the cheapest path {decimal(cheapest)}"
        return False, f"Stopping at the first goal generated voids the guarantee: here that goal {costs}."
    return True, f"{reason} Stopping at the first goal generated can void this, but on this instance it does not."


class Optimal(Verdict):
    name = "optimal"

    def question(self, case: SearchCase) -> str:
        return "Is A* with this ℎ guaranteed to find a cheapest path? Explain."

    def conventions(self, case: SearchCase) -> list[str]:
        return [
            "For this answer, A* runs to the end.",
            DUPLICATES[_to_the_end(case).duplicates],
            case.goal_test_in_words(),
        ]

    def value(self, case: SearchCase) -> Json:
        return guarantee(case)[0]

    def explain(self, case: SearchCase, page: Page) -> None:
        sure, reason = guarantee(case)
        page.answer(
            f"{strong('Yes' if sure else 'No')}, A* is {'' if sure else 'not '}guaranteed a cheapest path. {reason}"
        )
