"""Trying a plan out, step by step."""

from __future__ import annotations

from collections.abc import Iterable

from generator.core.numbers import Exact
from generator.core.records import NamedTuple
from generator.topics.search.planning.grounding import GroundAction, GroundTask
from generator.topics.search.planning.task import Fact, SignedFact, When


class TakenStep(NamedTuple):
    """`fired` are the conditional effects whose conditions held before it."""

    action: GroundAction
    fired: tuple[When, ...]
    after: int

    def changes(self, positive: bool) -> list[Fact]:
        """What it adds, or else what it deletes."""
        effects = (*self.action.effect, *(each for when in self.fired for each in when.effect))
        return list(dict.fromkeys(each.fact for each in effects if each.positive == positive))


class TriedPlan(NamedTuple):
    """The `steps` lead to `state`.

    `lacking` are the false preconditions of the action that is `blocked` there, if one is, or else
    the false literals of the goal.
    """

    steps: list[TakenStep]
    state: int
    blocked: GroundAction | None
    lacking: list[SignedFact]

    @property
    def is_valid(self) -> bool:
        return not self.lacking

    @property
    def fires(self) -> bool:
        """Whether some conditional effect takes place."""
        return any(step.fired for step in self.steps)

    @property
    def cost(self) -> Exact:
        return sum(step.action.cost for step in self.steps)


def false_in(ground: GroundTask, literals: Iterable[SignedFact], state: int) -> list[SignedFact]:
    return [each for each in dict.fromkeys(literals) if not ground.holds(each, state)]


def try_out(ground: GroundTask, plan: Iterable[GroundAction]) -> TriedPlan:
    """From the start, as far as the first action that cannot be taken."""
    steps: list[TakenStep] = []
    state = ground.start
    for action in plan:
        if lacking := false_in(ground, action.pre, state):
            return TriedPlan(steps, state, action, lacking)
        fired = tuple(when for when in action.when if not false_in(ground, when.condition, state))
        state = action.after(state)
        steps.append(TakenStep(action, fired, state))
    return TriedPlan(steps, state, None, false_in(ground, ground.task.goal, state))
