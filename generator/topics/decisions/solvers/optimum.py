"""The best values among the policies that are sure to end.

Floating point only guesses the first policy. Exact policy iteration then proves it or betters it.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from generator.core.limits import Budget
from generator.core.linear import effort
from generator.topics.decisions.solvers.linear import solution
from generator.topics.decisions.solvers.reaching import able_to_end
from generator.topics.decisions.solvers.system import Option, System, Vector

_MOST_GUESSING_SWEEPS = 100
_CLOSE_ENOUGH = 1e-9
_LARGEST_ROUGH_REWARD = 10**200  # so that sums of them fit a float

Fate = Literal["rises", "falls", "oscillates", "unknown"]


class NoLimit(Exception):
    """The sweeps have no limit at a state, or none that could be proved."""

    def __init__(self, fate: Fate, state: int) -> None:
        super().__init__(fate, state)
        self.fate = fate
        self.state = state


def optimum(system: System, budget: Budget) -> Vector:
    """Raises `NoLimit` if a state cannot end, or can gain for ever."""
    _refuse_endless(system, "falls")
    chosen = _ending(system, _guess(system))
    while True:
        values = solution(chosen, system.scale, budget)
        budget.spend(operations=effort(system.size, values.denominator, system.scale))
        better = improved(system, chosen, values)
        if better == chosen:
            return values
        # Every change is a gain, so a loop that the changes close pays on each round.
        _refuse_endless(_only(better, system), "rises")
        chosen = better


def improved(system: System, chosen: Sequence[Option], values: Vector) -> list[Option]:
    """An option that ties for best is kept."""
    return [
        max([current, *own], key=lambda option: option.worth(*values))
        for current, own in zip(chosen, system.options, strict=True)
    ]


def _only(chosen: Sequence[Option], system: System) -> System:
    return System([[option] for option in chosen], system.scale)


def _refuse_endless(system: System, fate: Fate) -> None:
    endless = set(range(len(system.options))).difference(able_to_end(system))
    if endless:
        raise NoLimit(fate, min(endless))


def _guess(system: System) -> list[Option]:
    """The best options after some sweeps in floating point."""
    if all(len(own) == 1 for own in system.options):
        return [own[0] for own in system.options]
    rough = [[_rough(option, system.scale) for option in own] for own in system.options]
    values = [0.0] * len(rough)
    best = [0] * len(rough)
    for _ in range(_MOST_GUESSING_SWEEPS):
        before = list(values)
        for state, own in enumerate(rough):
            worths = [_rough_worth(reward, weights, values) for reward, weights in own]
            values[state] = max(worths)
            best[state] = worths.index(values[state])
        if all(abs(new - old) < _CLOSE_ENOUGH for new, old in zip(values, before, strict=True)):
            break
    return [own[index] for own, index in zip(system.options, best, strict=True)]


def _rough(option: Option, scale: int) -> tuple[float, list[tuple[int, float]]]:
    largest = _LARGEST_ROUGH_REWARD * scale
    reward = max(-largest, min(option.reward, largest))
    return reward / scale, [(state, weight / scale) for state, weight in option.weights]


def _rough_worth(reward: float, weights: list[tuple[int, float]], values: list[float]) -> float:
    for state, weight in weights:
        reward += weight * values[state]
    return reward


def _ending(system: System, wanted: Sequence[Option]) -> list[Option]:
    """The options wanted, except that a state that would never end heads for an end."""
    chosen = list(wanted)
    ending = set(able_to_end(_only(wanted, system)))
    for state in able_to_end(system):
        if state not in ending:
            chosen[state] = next(
                option
                for option in system.options[state]
                if system.may_end(option) or ending.intersection(option.successors)
            )
            ending.add(state)
    return chosen
