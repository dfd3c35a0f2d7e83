"""Why a heuristic is admissible or consistent, or the counterexample, in words."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from generator.contract.working import unbroken
from generator.core.numbers import decimal
from generator.core.words import count
from generator.topics.search.case import SearchCase
from generator.topics.search.problem import Reasons, SearchProblem, State
from generator.topics.search.solvers.heuristics import Inconsistency, Overestimate

_MOST_MOVES_SPELT_OUT = 10


def _checked_states(case: SearchCase) -> str:
    states = count(len(case.space.states), case.problem.state_noun)
    if case.problem.reaches_every_state():
        return f"A check of the {states}"
    return f"A check of the {states} that the start reaches"


def where_judged(case: SearchCase) -> str:
    """What must follow the claim that ℎ has a quality, unless it has it anywhere."""
    if case.problem.proof() or case.problem.reaches_every_state():
        return ""
    return " in the states that the start can reach"


def admissibility(case: SearchCase) -> Reasons:
    """The argument for the verdict, or the counterexample."""
    problem = case.problem
    if proof := problem.proof():
        return *proof.argument, "Add this up along a cheapest path: ℎ never exceeds the true cost."
    if reasons := problem.impossible():
        return *reasons, "So no state that the start reaches has a finite true cost."
    found = case.overestimate
    if not found:
        return (f"{_checked_states(case)} finds none where ℎ exceeds the true cost.",)
    return (overestimate_in_words(problem, found),)


def applied(function: str, state: str) -> str:
    """As in "ℎ(A)", with no second brackets round a state that has its own."""
    return function + (state if state.startswith("(") else f"({state})")


def route_in_words(problem: SearchProblem, path: Sequence[State]) -> str:
    """Its states or its actions, or if they are many, its length."""
    moves = len(path) - 1
    if moves > _MOST_MOVES_SPELT_OUT:
        return f"a path of {moves} moves"
    if problem.has_long_states and moves:
        actions = (
            min((cost, action) for action, to, cost in problem.successors(state) if to == after)[1]
            for state, after in pairwise(path)
        )
        return f"the path {', '.join(map(unbroken, actions))}"
    return " → ".join(map(problem.shown, path))


def overestimate_in_words(problem: SearchProblem, found: Overestimate) -> str:
    """A counterexample to admissibility, as a sentence."""
    state = problem.shown(found.path[0])
    estimate = applied("ℎ", state) + unbroken(f" = {decimal(found.h)}")
    if len(found.path) == 1:
        return f"{state} is a goal, so its true cost is 0, yet {estimate}."
    route = route_in_words(problem, found.path)
    return f"{estimate}, but {route} reaches a goal at a cost of only {decimal(found.cost)}."


def consistency(case: SearchCase) -> Reasons:
    """The argument for the verdict, or the counterexample."""
    problem = case.problem
    if proof := problem.proof():
        return proof.argument
    found = case.inconsistency
    if not found:
        return (
            f"{_checked_states(case)} finds no move that lowers ℎ by more than its cost, "
            "and no goal where ℎ is not 0.",
        )
    return (inconsistency_in_words(problem, found),)


def inconsistency_in_words(problem: SearchProblem, found: Inconsistency) -> str:
    """A counterexample to consistency, as a sentence."""
    state = problem.shown(found.state)
    if found.after is None:
        return f"{state} is a goal, yet its ℎ is {decimal(found.h)}, not 0."
    return (
        f"The move from {state} to {problem.shown(found.after)} costs {decimal(found.cost)}, "
        f"but ℎ falls by {decimal(found.h - found.h_after)}, "
        f"from {decimal(found.h)} to {decimal(found.h_after)}."
    )
