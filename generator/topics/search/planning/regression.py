"""Regressing the goal through an action: what must hold before, for the goal to hold after."""

from __future__ import annotations

from generator.core.records import NamedTuple
from generator.topics.search.planning.grounding import GroundAction, GroundTask
from generator.topics.search.planning.relaxation import is_equality
from generator.topics.search.planning.task import SignedFact


class Regression(NamedTuple):
    """An action that gives some of the goal, and the literals that must hold `before` it.

    It is of no use if it `undoes` a literal of the goal, or needs one that `clashes` with its
    negation, or one that is `never` true.
    """

    action: GroundAction
    before: list[SignedFact]
    undoes: list[SignedFact]
    clashes: list[SignedFact]
    never: list[SignedFact]

    @property
    def is_relevant(self) -> bool:
        return not (self.undoes or self.clashes or self.never)


def regressions(ground: GroundTask) -> list[Regression]:
    """In the order tried. No action may have a conditional effect."""
    goal = [each for each in dict.fromkeys(ground.task.goal) if not is_equality(each)]
    wanted = set(goal)
    changed = {each.fact for action in ground.actions for each in action.effect}
    found = []
    for action in ground.actions:
        made = net_effect(action)
        if wanted.isdisjoint(made):
            continue
        pre = [each for each in action.pre if not is_equality(each)]
        before = dict.fromkeys([*(each for each in goal if each not in made), *pre])
        undoes = [negated(each) for each in made if negated(each) in wanted]
        clashes = [each for each in before if each.positive and negated(each) in before]
        never = [e for e in pre if e.fact not in changed and not ground.holds(e, ground.start)]
        found.append(Regression(action, list(before), undoes, clashes, never))
    return found


def net_effect(action: GroundAction) -> list[SignedFact]:
    """What is both deleted and added is true afterwards."""
    return [each for each in action.effect if each.positive or negated(each) not in action.effect]


def negated(literal: SignedFact) -> SignedFact:
    return SignedFact(literal.fact, not literal.positive)
