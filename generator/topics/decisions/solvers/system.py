"""The Bellman equations in whole numbers, which are far faster than fractions.

States are numbered in the order of a sweep.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from math import gcd, lcm

from generator.core.limits import check_exact
from generator.core.numbers import Exact, simplest
from generator.core.records import NamedTuple
from generator.topics.decisions.process import Policy, Process


class Vector(NamedTuple):
    """A value for each state, over one denominator and in lowest terms."""

    numerators: tuple[int, ...]
    denominator: int

    def value(self, state: int) -> Exact:
        return simplest(Fraction(self.numerators[state], self.denominator))


def reduced(numerators: Sequence[int], denominator: int, factors: int) -> Vector:
    """`factors` has every prime of the denominator. The shorter it is, the quicker this is."""
    while (common := gcd(factors, denominator, *numerators)) > 1:
        numerators = [numerator // common for numerator in numerators]
        denominator //= common
    return Vector(tuple(numerators), denominator)


def vector_of(values: Sequence[Exact]) -> Vector:
    denominator = lcm(*(value.denominator for value in values))
    return Vector(tuple(int(value * denominator) for value in values), denominator)


class Option(NamedTuple):
    """One thing to do in a state: its expected reward, and each next state's discounted chance.

    Both are multiplied by the system's scale. A terminal has one option, with no next state.
    """

    reward: int
    weights: tuple[tuple[int, int], ...] = ()

    @property
    def successors(self) -> list[int]:
        return [state for state, _ in self.weights]

    def worth(self, numerators: Sequence[int], denominator: int) -> int:
        """One look ahead, as a numerator over the scale times this denominator."""
        total = self.reward * denominator
        for state, weight in self.weights:
            total += weight * numerators[state]
        return total


class System(NamedTuple):
    """Each state's value is the greatest worth among its options."""

    options: Sequence[Sequence[Option]]
    scale: int

    @property
    def size(self) -> int:
        """The terms in all its equations."""
        return sum(1 + len(option.weights) for own in self.options for option in own)

    def worths(self, state: int, values: Vector) -> list[int]:
        return [option.worth(*values) for option in self.options[state]]

    def may_end(self, option: Option) -> bool:
        """A discount counts as a chance that all ends."""
        return sum(weight for _, weight in option.weights) < self.scale

    def with_stops(self, payoffs: Mapping[int, Exact]) -> System:
        """In which these states have a new first option: to end all, for this payoff."""
        scale = lcm(self.scale, *(payoff.denominator for payoff in payoffs.values()))
        factor = scale // self.scale
        options = [[_times(option, factor) for option in own] for own in self.options]
        for state, payoff in payoffs.items():
            options[state].insert(0, Option(int(payoff * scale)))
        return System(options, scale)


def _times(option: Option, factor: int) -> Option:
    weights = tuple((state, weight * factor) for state, weight in option.weights)
    return Option(option.reward * factor, weights)


def _common_denominator(numbers: Iterable[Exact]) -> int:
    """Raises `LimitError` if it is very long."""
    common = 1
    for denominator in {number.denominator for number in numbers}:
        common = lcm(common, denominator)
        check_exact(Fraction(1, common))
    return common


def system_of(process: Process) -> System:
    """With an option for each action, in their order."""
    numbers = {state: number for number, state in enumerate(process.states)}
    outcomes = process.outcomes
    chances = _common_denominator(outcome.chance for outcome in outcomes)
    rewards = [*process.rewards.values(), *(outcome.reward for outcome in outcomes)]
    units = _common_denominator([process.discount, *rewards])
    discount = int(process.discount * units)
    options = []
    for state in process.states:
        own_reward = int(process.rewards[state] * units * chances)
        own = []
        for results in process.actions.get(state, {}).values():
            reward, weights = own_reward, []
            for result in results:
                chance = result.chance.numerator * chances // result.chance.denominator
                reward += chance * int(result.reward * units)
                weights.append((numbers[result.state], chance * discount))
            own.append(Option(reward, _merged(weights)))
        options.append(own or [Option(own_reward)])
    return System(options, units * chances)


def following(process: Process, system: System, policy: Policy) -> System:
    """The process's system with one option in each state: the mean of what the policy takes."""
    taken = []
    for state, options in zip(process.states, system.options, strict=True):
        if state in process.actions:
            by_name = dict(zip(process.actions[state], options, strict=True))
            options = [by_name[action] for action in process.taken(state, policy)]
        taken.append(options)
    factor = lcm(*map(len, taken))
    means = [[_times(_sum(options), factor // len(options))] for options in taken]
    return System(means, system.scale * factor)


def _sum(options: Sequence[Option]) -> Option:
    weights = (weight for option in options for weight in option.weights)
    return Option(sum(option.reward for option in options), _merged(weights))


def _merged(weights: Iterable[tuple[int, int]]) -> tuple[tuple[int, int], ...]:
    """Each state once, and none that has no weight."""
    totals: dict[int, int] = defaultdict(int)
    for state, weight in weights:
        totals[state] += weight
    return tuple(sorted((state, total) for state, total in totals.items() if total))
