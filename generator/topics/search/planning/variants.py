"""Another start that this one reaches, and perhaps another goal of the same form, and a plan."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from generator.core.dice import Dice
from generator.topics.search.planning.grounding import GroundAction, GroundTask, Masks
from generator.topics.search.planning.task import Fact, SignedFact

_LONGEST_WALK = 20


def varied(ground: GroundTask, near: list[int], dice: Dice, thorough: bool) -> dict[str, Any]:
    """`near` has the states to start from. The nearer are likelier to take as much work."""
    task = ground.task
    state = dice.pick(near[: dice.between(1, len(near))])
    true = ground.facts_of(state)
    start = list(dict.fromkeys([*(fact for fact in task.start if fact in true), *true]))
    goal = list(task.goal)
    if thorough or len(near) == 1 or dice.between(0, 1):
        goal = _goal_within(ground, _walked(ground, state, dice), dice)
    # Objects that nothing names would be lost.
    if not _named(start, goal) >= _named(task.start, task.goal):
        start, goal = list(task.start), list(task.goal)
    typed_goal = [f"{'' if positive else '~'}{fact}" for fact, positive in goal]
    return {"start": list(map(str, start)), "goal": typed_goal}


def _named(start: Iterable[Fact], goal: Iterable[SignedFact]) -> set[str]:
    return {name for fact in (*start, *(each.fact for each in goal)) for name in fact.arguments}


def _walked(ground: GroundTask, state: int, dice: Dice) -> int:
    for _ in range(dice.between(1, _LONGEST_WALK)):
        if actions := ground.applicable(state):
            state = dice.pick(actions).after(state)
    return state


def _goal_within(ground: GroundTask, state: int, dice: Dice) -> list[SignedFact]:
    """Literals of a state, with the goal's predicates and signs. Or else the goal as it is."""
    goal: list[SignedFact] = []
    for fact, positive in ground.task.goal:
        alike = (SignedFact(f, positive) for f in ground.facts if f.predicate == fact.predicate)
        choices = [each for each in alike if ground.holds(each, state) and each not in goal]
        if not choices:
            return list(ground.task.goal)
        goal.append(dice.pick(choices))
    return goal


def varied_plan(
    ground: GroundTask, plan: Sequence[GroundAction], drawn: Mapping[str, Any], dice: Dice
) -> list[str]:
    """One that fares as `plan` does, under the `drawn` start and goal.

    So it is a shortest plan, or it is as long as `plan` and fails at the same step, if at any.
    """
    bits = {str(fact): bit for fact, bit in ground.bits.items()}
    end, taken = ground.start, 0
    while taken < len(plan) and plan[taken].applies(end):
        end, taken = plan[taken].after(end), taken + 1
    state = sum(bits.get(atom, 0) for atom in drawn["start"])
    if taken == len(plan) and ground.is_goal(end):
        true = sum(bits.get(atom, 0) for atom in drawn["goal"])
        false = sum(bits.get(atom[1:], 0) for atom in drawn["goal"] if atom[0] == "~")
        return _shortest(ground, state, Masks(true, false))
    names = []
    for step, original in enumerate(plan):
        fitting = [each for each in ground.actions if each.applies(state) == (step != taken)]
        action = dice.pick(fitting or [original])
        names.append(action.name)
        state = action.after(state)
    return names


def _shortest(ground: GroundTask, start: int, goal: Masks) -> list[str]:
    """Empty if no state near the start is a goal."""
    plans: dict[int, list[str]] = {start: []}
    for state in ground.near(start):
        if goal.hold_in(state):
            return plans[state]
        for action in ground.applicable(state):
            plans.setdefault(action.after(state), [*plans[state], action.name])
    return []
