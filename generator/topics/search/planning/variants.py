"""Another start that this one reaches, and perhaps another goal of the same form, and a plan."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from operator import or_
from typing import Any

from generator.core.dice import Dice
from generator.topics.search.planning.grounding import GroundAction, GroundTask, Masks
from generator.topics.search.planning.task import Fact, SignedFact

_LONGEST_WALK = 20
_WALKS_TRIED = 10  # for one that repeats no state


def varied(ground: GroundTask, near: list[int], dice: Dice, thorough: bool) -> dict[str, Any]:
    """`near` has the states to start from. The nearer are likelier to take as much work."""
    task = ground.task
    if thorough and not dice.between(0, 3):
        start, goal = _renamed(ground, near, dice)
    else:
        state = dice.pick(near[: dice.between(1, len(near))])
        true = ground.facts_of(state)
        start = list(dict.fromkeys([*(fact for fact in task.start if fact in true), *true]))
        goal = list(task.goal)
        if thorough or state == ground.start or dice.between(0, 1):
            seen = [state]
            for _ in range(dice.between(1, _LONGEST_WALK)):
                _walk_on(ground, seen, dice)
            goal = _goal_within(ground, state, seen[-1], dice)
    # Objects that nothing names would be lost.
    if not _named(start, goal) >= _named(task.start, task.goal):
        start, goal = list(task.start), list(task.goal)
    return {"start": list(map(str, start)), "goal": _typed(goal)}


def _typed(goal: Iterable[SignedFact]) -> list[str]:
    return [f"{'' if positive else '~'}{fact}" for fact, positive in goal]


def _renamed(
    ground: GroundTask, near: list[int], dice: Dice
) -> tuple[list[Fact], list[SignedFact]]:
    """The same task, in which objects that play the same roles have changed places."""
    task = ground.task
    facts = ground.facts_of(reduce(or_, near))
    sorts: dict[frozenset[tuple[str, int]], list[str]] = {}
    for name in task.objects:
        roles = frozenset((p, names.index(name)) for p, names in facts if name in names)
        sorts.setdefault(roles, []).append(name)
    new = {a: b for sort in sorts.values() for a, b in zip(sort, dice.shuffled(sort), strict=True)}

    def renamed(fact: Fact) -> Fact:
        return Fact(fact.predicate, tuple(new[name] for name in fact.arguments))

    start = list(map(renamed, task.start))
    if not set(start).issuperset(ground.facts_of(ground.unchanging)):
        return list(task.start), list(task.goal)
    return start, [SignedFact(renamed(fact), positive) for fact, positive in task.goal]


def _named(start: Iterable[Fact], goal: Iterable[SignedFact]) -> set[str]:
    return {name for fact in (*start, *(each.fact for each in goal)) for name in fact.arguments}


def _walk_on(ground: GroundTask, seen: list[int], dice: Dice) -> GroundAction | None:
    """Add a state to a walk, and one that it has not had if there is any."""
    actions = ground.applicable(seen[-1])
    if not actions:
        return None
    action = dice.pick([each for each in actions if each.after(seen[-1]) not in seen] or actions)
    seen.append(action.after(seen[-1]))
    return action


def _goal_within(ground: GroundTask, start: int, end: int, dice: Dice) -> list[SignedFact]:
    """Literals of `end`, with the goal's predicates and signs. Or else the goal as it is.

    If it can, each holds at the `start` just if the original does at its own.
    """
    goal: list[SignedFact] = []
    for literal in ground.task.goal:
        facts = (fact for fact in ground.facts if fact.predicate == literal.fact.predicate)
        alike = (SignedFact(fact, literal.positive) for fact in facts)
        choices = [each for each in alike if ground.holds(each, end) and each not in goal]
        if not choices:
            return list(ground.task.goal)
        is_met = ground.holds(literal, ground.start)
        goal.append(dice.pick([e for e in choices if ground.holds(e, start) == is_met] or choices))
    return goal


def varied_plan(
    ground: GroundTask, plan: Sequence[GroundAction], drawn: Mapping[str, Any], dice: Dice
) -> list[str]:
    """One that fares as `plan` does, under the `drawn` start and goal.

    So it is a shortest plan, or it is as long as `plan` and fails at the same step, if at any.
    """
    start, goal = set(map(str, ground.task.start)), set(_typed(ground.task.goal))
    if (set(drawn["start"]), set(drawn["goal"])) == (start, goal):
        return [action.name for action in plan]  # another plan alone makes no variant
    bits = {str(fact): bit for fact, bit in ground.bits.items()}
    end, taken = ground.start, 0
    while taken < len(plan) and plan[taken].applies(end):
        end, taken = plan[taken].after(end), taken + 1
    state = sum(bits.get(atom, 0) for atom in drawn["start"])
    if taken == len(plan) and ground.is_goal(end):
        true = sum(bits.get(atom, 0) for atom in drawn["goal"])
        false = sum(bits.get(atom[1:], 0) for atom in drawn["goal"] if atom[0] == "~")
        return _shortest(ground, state, Masks(true, false))
    for _ in range(_WALKS_TRIED):
        names, seen = [], [state]
        for step, original in enumerate(plan):
            action = (_near_miss if step == taken else _walk_on)(ground, seen, dice)
            names.append((action or original).name)
        if len(set(seen[: taken + 1])) > taken:
            break
    return names


def _near_miss(ground: GroundTask, seen: list[int], dice: Dice) -> GroundAction | None:
    """Add a step that lacks as little as can be, and if possible has no object twice."""
    state = seen[-1]

    def oddness(action: GroundAction) -> tuple[bool, int]:
        lacking = sum(not ground.holds(each, state) for each in action.pre)
        return len(set(action.head.arguments)) < len(action.head.arguments), lacking

    blocked = dice.shuffled(each for each in ground.actions if not each.applies(state))
    if action := min(blocked, key=oddness, default=None):
        seen.append(action.after(state))
    return action


def _shortest(ground: GroundTask, start: int, goal: Masks) -> list[str]:
    """Empty if no state near the start is a goal."""
    plans: dict[int, list[str]] = {start: []}
    for state in ground.near(start):
        if goal.hold_in(state):
            return plans[state]
        for action in ground.applicable(state):
            plans.setdefault(action.after(state), [*plans[state], action.name])
    return []
