"""How many states the start reaches."""

from __future__ import annotations

from generator.answers.numbers import Count
from generator.answers.shape import Json
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.working import Answer, Argument, Steps, Working, table
from generator.core.words import capital, count, series, strong
from generator.topics.search.case import SearchCase
from generator.topics.search.problem import State
from generator.topics.search.solvers.reach import by_distance

_MOST_LISTED = 60
_MOST_TERMS = 40


def _layers(case: SearchCase) -> list[list[State]]:
    return case.remember(by_distance, lambda: by_distance(case.problem, case.limits))


class StateCount(Ask[SearchCase]):
    """A kind that knows the number is not searched."""

    name = "state-count"
    spellings = ("reachable-states",)
    same_in_variants = True

    def question(self, case: SearchCase) -> str:
        return f"How many {case.problem.state_noun}s can be reached from the start?"

    def conventions(self, case: SearchCase) -> list[Convention]:
        return [Convention("states counted", "The start counts, and moves go on from a goal.")]

    def value(self, case: SearchCase) -> Json:
        known = case.problem.reach()
        return known.states if known else sum(map(len, _layers(case)))

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        problem, total = case.problem, self.value(case)
        yield Answer(f"The start reaches {strong(count(total, problem.state_noun))}.")
        if known := problem.reach():
            yield Argument(*known.argument)
            return
        layers = _layers(case)
        if total <= _MOST_LISTED and len(layers) <= _MOST_TERMS:
            header = "Fewest moves", capital(f"{problem.state_noun}s"), "Number"
            rows = (
                (moves, series(list(map(problem.shown, layer))), len(layer))
                for moves, layer in enumerate(layers)
            )
            yield table(header, rows, "rlr")
        elif len(layers) <= _MOST_TERMS:
            terms = " + ".join(f"{len(layer):,}" for layer in layers)
            yield Working(f"By the fewest moves from the start, they number {terms}.")
        else:
            farthest = count(len(layers) - 1, "move")
            yield Working(f"A breadth-first search finds them all within {farthest}.")

    def shape(self, case: SearchCase) -> Count:
        return Count().called(f"states {case.problem.state_noun}s reachable")

    def room(self, case: SearchCase) -> RoomNeeded:
        return RoomNeeded("argument")

    def difficulty(self, case: SearchCase) -> Difficulty:
        return Difficulty(same=(self.value(case),))
