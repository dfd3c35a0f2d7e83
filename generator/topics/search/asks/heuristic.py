"""Whether a heuristic is admissible, and whether it is consistent."""

from __future__ import annotations

from typing import Any

from generator.core.numbers import decimal
from generator.core.words import capital, count, strong
from generator.topic import forms
from generator.topic.base import Ask, Difficulty, Json
from generator.topic.forms import Form
from generator.topic.page import Page
from generator.topics.search.case import SearchCase

LONGEST_TABLE = 40
ADMISSIBLE = "ℎ is admissible if it never exceeds the true cost to a goal, in any state that the start can reach."
CONSISTENT = "ℎ is consistent if it is 0 at goals and no move that the start can reach lowers it by more than its cost."
SO_ADMISSIBLE = "Adding this up along a cheapest path shows that ℎ never exceeds the true cost."


def admissibility(case: SearchCase) -> str:
    """The argument for the verdict, or the counterexample."""
    problem = case.problem
    if proof := problem.proof():
        return f"{proof.argument} {SO_ADMISSIBLE}"
    if reason := problem.impossible():
        return f"No goal can be reached, so every true cost is infinite. {reason}"
    if not (found := case.overestimate):
        states = count(len(case.space.states), problem.state_noun)
        return f"A check of the {states} that the start reaches finds none where ℎ exceeds the true cost."
    state, moves = problem.shown(found.path[0]), len(found.path) - 1
    if not moves:
        return f"{state} is a goal, so its true cost is 0, yet ℎ({state.strip('()')}) = {decimal(found.h)}."
    route = (
        f"the path {' → '.join(map(problem.shown, found.path))}"
        if moves <= 10
        else f"a path of {moves} moves"
    )
    return (
        f"For example, ℎ({state.strip('()')}) = {decimal(found.h)}, but {route} reaches a goal at a cost of only "
        f"{decimal(found.cost)}."
    )


def consistency(case: SearchCase) -> str:
    problem = case.problem
    if proof := problem.proof():
        return proof.argument
    if not (found := case.jump):
        states = count(len(case.space.states), problem.state_noun)
        return (
            f"A check of the {states} that the start reaches finds no move that lowers ℎ by more than its cost, "
            "and no goal where ℎ is not 0."
        )
    state = problem.shown(found.state)
    if found.after is None:
        return f"{state} is a goal, yet its ℎ is {decimal(found.h)}, not 0."
    return (
        f"The move from {state} to {problem.shown(found.after)} costs {decimal(found.cost)}, but ℎ falls from "
        f"{decimal(found.h)} to {decimal(found.h_after)}, by {decimal(found.h - found.h_after)}."
    )


class Verdict(Ask[SearchCase]):
    extent = "argument"
    same_in_variants = True
    example = "yes or no"

    def question(self, case: SearchCase) -> str:
        return f"Is ℎ {self.name}? Explain."

    def needs(self, case: SearchCase) -> str:
        return case.need_heuristic()

    def difficulty(self, case: SearchCase) -> Difficulty:
        return Difficulty(same=(self.value(case),))

    def form(self, case: SearchCase) -> Form[Any]:
        return forms.YesOrNo(self.name)

    def verdict(self, case: SearchCase) -> str:
        return (
            f"{strong('Yes')}, ℎ is {self.name}."
            if self.value(case)
            else f"{strong('No')}, ℎ is not {self.name}."
        )

    def tabulates(self, case: SearchCase) -> bool:
        """A table is worth its room for a small space, if it is the evidence or the space is short."""
        if case.problem.proof():
            return False
        case.space.explore(LONGEST_TABLE + 1)
        return case.space.complete and len(case.space.states) <= (
            LONGEST_TABLE if self.value(case) else 24
        )


class Admissible(Verdict):
    name = "admissible"

    def conventions(self, case: SearchCase) -> list[str]:
        return [ADMISSIBLE]

    def value(self, case: SearchCase) -> Json:
        return case.overestimate is None

    def explain(self, case: SearchCase, page: Page) -> None:
        page.answer(f"{self.verdict(case)} {admissibility(case)}")
        if self.tabulates(case):
            space = case.space
            rows = (
                (
                    case.problem.shown(state),
                    decimal(h),
                    decimal(cost),
                    "yes" if h <= cost else strong("no"),
                )
                for state, h, cost in zip(space.states, space.h, space.true_costs()[0], strict=True)
            )
            page.table(
                (capital(case.problem.state_noun), "ℎ", "True cost", "ℎ ≤ true cost"), rows, "lrrl"
            )


class Consistent(Verdict):
    name = "consistent"

    def conventions(self, case: SearchCase) -> list[str]:
        return [CONSISTENT]

    def value(self, case: SearchCase) -> Json:
        return case.jump is None

    def explain(self, case: SearchCase, page: Page) -> None:
        page.answer(f"{self.verdict(case)} {consistency(case)}")
        if not self.tabulates(case):
            return
        space, shown, rows = case.space, case.problem.shown, []
        for tail, steps in enumerate(space.steps):
            if steps:  # the tightest move stands for all of a state's moves
                head, cost = min(steps, key=lambda step: step[1] + space.h[step[0]])
                bound = (
                    f"{decimal(cost)} + {decimal(space.h[head])} = {decimal(cost + space.h[head])}"
                )
                holds = "yes" if space.h[tail] <= cost + space.h[head] else strong("no")
                rows.append(
                    (
                        shown(space.states[tail]),
                        decimal(space.h[tail]),
                        shown(space.states[head]),
                        bound,
                        holds,
                    )
                )
        header = (
            capital(case.problem.state_noun),
            "ℎ",
            "Tightest move, to",
            "Its cost + ℎ there",
            "ℎ is no greater",
        )
        page.table(header, rows, "lrlrl")
