"""Whether a heuristic is admissible, and whether it is consistent."""

from __future__ import annotations

from collections.abc import Iterator

from generator.core.numbers import decimal
from generator.core.words import capital, count, strong
from generator.topic.ask import Ask, Json, RoomNeeded
from generator.topic.case import Difficulty
from generator.topic.forms import YesOrNo
from generator.topic.marks import Placed
from generator.topic.working import Answer, Steps, table
from generator.topics.search.case import SearchCase

# The most states in a table that is the evidence for a yes, and in one that only adds to a no.
_MOST_AS_EVIDENCE, _MOST_AS_EXTRA = 40, 24
_MOST_MOVES_SPELT_OUT = 10


def _checked_states(case: SearchCase) -> str:
    states = count(len(case.space.states), case.problem.state_noun)
    return f"A check of the {states} that the start reaches"


def admissibility(case: SearchCase) -> str:
    """The argument for the verdict, or the counterexample."""
    problem = case.problem
    if proof := problem.proof():
        conclusion = (
            "Adding this up along a cheapest path shows that ℎ never exceeds the true cost."
        )
        return f"{proof.argument} {conclusion}"
    if reason := problem.impossible():
        return f"No goal can be reached, so every true cost is infinite. {reason}"
    found = case.overestimate
    if not found:
        return f"{_checked_states(case)} finds none where ℎ exceeds the true cost."
    state, moves = problem.shown(found.path[0]), len(found.path) - 1
    estimate = f"ℎ({state.strip('()')}) = {decimal(found.h)}"
    if not moves:
        return f"{state} is a goal, so its true cost is 0, yet {estimate}."
    route = f"a path of {moves} moves"
    if moves <= _MOST_MOVES_SPELT_OUT:
        route = f"the path {' → '.join(map(problem.shown, found.path))}"
    cost = decimal(found.cost)
    return f"For example, {estimate}, but {route} reaches a goal at a cost of only {cost}."


def consistency(case: SearchCase) -> str:
    """The argument for the verdict, or the counterexample."""
    problem = case.problem
    if proof := problem.proof():
        return proof.argument
    found = case.inconsistency
    if not found:
        return (
            f"{_checked_states(case)} finds no move that lowers ℎ by more than its cost, "
            "and no goal where ℎ is not 0."
        )
    state = problem.shown(found.state)
    if found.after is None:
        return f"{state} is a goal, yet its ℎ is {decimal(found.h)}, not 0."
    return (
        f"The move from {state} to {problem.shown(found.after)} costs {decimal(found.cost)}, "
        f"but ℎ falls from {decimal(found.h)} to {decimal(found.h_after)}, "
        f"by {decimal(found.h - found.h_after)}."
    )


def _yes_or_no(holds: bool) -> str:
    return "yes" if holds else strong("no")


class Verdict(Ask[SearchCase]):
    """A yes or a no, with an argument. Its `name` is the quality that it asks about."""

    example = "yes or no"
    same_in_variants = True

    def question(self, case: SearchCase) -> str:
        return f"Is ℎ {self.name}? Explain."

    def needs(self, case: SearchCase) -> str:
        return case.need_heuristic()

    def difficulty(self, case: SearchCase) -> Difficulty:
        return Difficulty(same=(self.value(case),))

    def form(self, case: SearchCase) -> YesOrNo:
        return YesOrNo(self.name)

    def room(self, case: SearchCase) -> RoomNeeded:
        return RoomNeeded("argument")

    def verdict(self, case: SearchCase) -> str:
        """The first sentence of the answer."""
        if self.value(case):
            return f"{strong('Yes')}, ℎ is {self.name}."
        return f"{strong('No')}, ℎ is not {self.name}."

    def tabulates(self, case: SearchCase) -> bool:
        """Whether a table of every state is worth its room."""
        if case.problem.proof():
            return False
        case.space.explore(_MOST_AS_EVIDENCE + 1)
        most = _MOST_AS_EVIDENCE if self.value(case) else _MOST_AS_EXTRA
        return case.space.complete and len(case.space.states) <= most


class Admissible(Verdict):
    """Whether h never overestimates."""

    name = "admissible"

    def conventions(self, case: SearchCase) -> list[str]:
        return [
            "ℎ is admissible if it never exceeds the true cost to a goal, "
            "in any state that the start can reach."
        ]

    def value(self, case: SearchCase) -> Json:
        return case.overestimate is None

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        yield Answer(self.verdict(case), admissibility(case))
        if self.tabulates(case):
            header = capital(case.problem.state_noun), "ℎ", "True cost", "ℎ ≤ true cost"
            yield table(header, self.rows(case), "lrrl")

    def rows(self, case: SearchCase) -> Iterator[tuple[str, ...]]:
        """Each state's h beside its true cost."""
        space = case.space
        costs, _ = space.true_costs()
        for state, h, cost in zip(space.states, space.h, costs, strict=True):
            yield case.problem.shown(state), decimal(h), decimal(cost), _yes_or_no(h <= cost)


class Consistent(Verdict):
    """Whether h obeys the triangle inequality."""

    name = "consistent"

    def conventions(self, case: SearchCase) -> list[str]:
        return [
            "ℎ is consistent if it is 0 at goals and no move that the start can reach "
            "lowers it by more than its cost."
        ]

    def value(self, case: SearchCase) -> Json:
        return case.inconsistency is None

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        yield Answer(self.verdict(case), consistency(case))
        if self.tabulates(case):
            noun = capital(case.problem.state_noun)
            header = noun, "ℎ", "Tightest move, to", "Its cost + ℎ there", "ℎ is no greater"
            yield table(header, self.rows(case), "lrlrl")

    def rows(self, case: SearchCase) -> Iterator[tuple[str, ...]]:
        """Each state's tightest move, which stands for all its moves."""
        space, shown = case.space, case.problem.shown
        for state, h, steps in zip(space.states, space.h, space.steps, strict=True):
            if not steps:
                continue
            head, cost = min(steps, key=lambda step: step[1] + space.h[step[0]])
            bound = cost + space.h[head]
            working = f"{decimal(cost)} + {decimal(space.h[head])} = {decimal(bound)}"
            after = shown(space.states[head])
            yield shown(state), decimal(h), after, working, _yes_or_no(h <= bound)
