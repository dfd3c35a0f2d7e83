"""Variants of episodes: other rewards, and other walks through the same world."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from generator.core.numbers import Exact, as_typed, simplest
from generator.topics.decisions.experience import Episode, Sample, jumps

if TYPE_CHECKING:
    from generator.core.dice import Dice

# A reward is redrawn in the largest of these units of which it has a few.
_UNITS = (1000, 100, 10, 2, 1)
_FEWEST_UNITS = 3


def _near(size: Exact, dice: Dice) -> Exact:
    """A round number from about half of a positive one to twice it."""
    units = (unit for unit in _UNITS if size % unit == 0 and size >= _FEWEST_UNITS * unit)
    unit = next(units, 1 if size % 1 == 0 else size)
    times = int(size // unit)
    return simplest(unit * dice.between((times + 1) // 2, max(_FEWEST_UNITS, 2 * times)))


def _new_rewards(episodes: Sequence[Episode], dice: Dice) -> dict[Exact, Exact]:
    """Each keeps its sign, and equal ones stay equal. A smaller one never becomes the larger."""
    rewards = {sample.reward for episode in episodes for sample in episode}
    sizes = sorted({max(reward, -reward) for reward in rewards if reward})
    drawn = sorted(_near(size, dice) for size in sizes)
    new_rewards: dict[Exact, Exact] = {0: 0}
    for old, new in zip(sizes, drawn, strict=True):
        new_rewards[old] = new
        new_rewards[-old] = -new
    return new_rewards


def _walk(like: Episode, leaving: dict[str, list[Sample]], dice: Dice) -> Episode:
    """From the same start, along steps that were seen. If `like` reaches an end, so does this."""
    reaches_an_end = like[-1].next not in leaving
    longest = 2 * len(like) if reaches_an_end else len(like)
    steps = [dice.pick(leaving[like[0].state])]
    while steps[-1].next in leaving and len(steps) < longest:
        steps.append(dice.pick(leaving[steps[-1].next]))
    return like if reaches_an_end and steps[-1].next in leaving else tuple(steps)


def _resampled(episodes: Sequence[Episode], dice: Dice) -> list[Episode]:
    leaving: dict[str, list[Sample]] = {}
    for episode in episodes:
        for sample in episode:
            leaving.setdefault(sample.state, []).append(sample)
    if not any(jumps(episodes)):
        return [_walk(episode, leaving, dice) for episode in episodes]
    return [
        tuple(dice.pick(leaving[sample.state]) for sample in dice.shuffled(episode))
        for episode in episodes
    ]


def redrawn(episodes: Sequence[Episode], dice: Dice, thorough: bool) -> list[list[list[str]]]:
    """Only the rewards change, unless it must be `thorough`."""
    rewards = _new_rewards(episodes, dice)
    if thorough:
        episodes = dice.shuffled(_resampled(episodes, dice))
    return [
        [[step.state, step.action, step.next, as_typed(rewards[step.reward])] for step in episode]
        for episode in episodes
    ]
