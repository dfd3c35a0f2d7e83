"""The exact limit of the sweeps.

With a discount, it is the one solution of the Bellman equations. Without, there may be *free
loops*, in which one can stay for ever at no gain or loss on average. Then there are many
solutions, which differ by a *level* for each free loop, and the start decides among them.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import chain, islice
from math import gcd

from generator.core.limits import Budget
from generator.core.numbers import Exact
from generator.core.records import NamedTuple
from generator.topics.decisions.solvers.linear import solution
from generator.topics.decisions.solvers.optimum import NoLimit, optimum
from generator.topics.decisions.solvers.reaching import Options, arcs_of, loops, reached
from generator.topics.decisions.solvers.sweeping import sweeps
from generator.topics.decisions.solvers.system import Option, System, Vector

# The levels are sought for so many sweeps, beyond two for each state.
_SPARE_SWEEPS = 256


class Limit(NamedTuple):
    """Unless it `is_only_solution` of the equations, it depends on where the sweeps start."""

    values: Vector
    is_only_solution: bool


class _FreeLoop(NamedTuple):
    """On it, every solution is its `shape` plus one level."""

    options: Options
    shape: dict[int, Exact]

    def floor(self, values: Vector) -> Exact:
        """The level that the values have reached all over it. No sweep lowers that."""
        return min(values.value(state) - height for state, height in self.shape.items())

    def at(self, level: Exact) -> dict[int, Exact]:
        return {state: height + level for state, height in self.shape.items()}


def limit(system: System, start: Vector, in_place: bool, budget: Budget) -> Limit:
    """Raises `NoLimit`."""
    settled: dict[int, Exact] = {}
    with_choices = []
    for loop in _free_loops(system, budget):
        if all(len(set(system.options[state])) == 1 for state in loop.options):
            settled.update(loop.at(_level_of_chain(loop, system.scale, start, in_place, budget)))
        else:
            with_choices.append(loop)
    if with_choices:
        values = _squeezed(system, with_choices, settled, start, in_place, budget)
    else:
        values = optimum(system.with_stops(settled), budget)
    return Limit(values, is_only_solution=not settled and not with_choices)


def _free_loops(system: System, budget: Budget) -> list[_FreeLoop]:
    """Raises `NoLimit` if some loop pays on average.

    If one may stop anywhere, the free loops are those of the options that lose nothing.
    """
    lasting = {
        state: [option for option in own if not system.may_end(option)]
        for state, own in enumerate(system.options)
    }
    looping = {state: own for loop in loops(lasting, budget) for state, own in loop.items()}
    if not looping:
        return []
    states = range(len(system.options))
    staying = System([looping.get(state, []) for state in states], system.scale)
    heights = optimum(staying.with_stops(dict.fromkeys(states, 0)), budget)
    return [
        _FreeLoop(loop, {state: heights.value(state) for state in loop})
        for loop in loops(_lossless(staying, heights), budget)
    ]


def _loss(system: System, state: int, option: Option, values: Vector) -> int:
    """How far an option falls short of its state's value, as a numerator like its worth."""
    return values.numerators[state] * system.scale - option.worth(*values)


def _lossless(system: System, values: Vector) -> Options:
    return {
        state: [option for option in own if not _loss(system, state, option, values)]
        for state, own in enumerate(system.options)
    }


def _level_of_chain(
    loop: _FreeLoop, scale: int, start: Vector, in_place: bool, budget: Budget
) -> Exact:
    """In a loop with no choice, it is the start's mean, weighted by how often a value is used.

    If the loop is periodic, its phases trade their means at each sweep, so these must agree.
    """
    chosen = {state: own[0] for state, own in loop.options.items()}
    visits = _visits(chosen, scale, budget)
    phases = _phases(chosen, in_place)
    totals: dict[int, Exact] = defaultdict(int)
    uses: dict[int, int] = defaultdict(int)
    for state, option in chosen.items():
        for other, weight in option.weights:
            use = visits[state] * weight * _delay(state, other, in_place)
            totals[phases[other]] += use * (start.value(other) - loop.shape[other])
            uses[phases[other]] += use
    means = {Fraction(totals[phase], uses[phase]) for phase in uses}
    if len(means) > 1:
        raise NoLimit("oscillates", min(chosen))
    return means.pop()


def _delay(state: int, other: int, in_place: bool) -> int:
    """How many sweeps old the other's value is when a state uses it."""
    return 0 if in_place and other < state else 1


def _visits(chosen: dict[int, Option], scale: int, budget: Budget) -> dict[int, int]:
    """In proportion to how often a chain is in each state in the long run."""
    numbers = {state: number for number, state in enumerate(chosen)}
    inflows: list[list[tuple[int, int]]] = [[] for _ in chosen]
    for state, option in chosen.items():
        for other, weight in option.weights:
            inflows[numbers[other]].append((numbers[state], weight))
    balance = [Option(scale), *(Option(0, tuple(inflow)) for inflow in inflows[1:])]
    return dict(zip(chosen, solution(balance, scale, budget).numerators, strict=True))


def _phases(chosen: dict[int, Option], in_place: bool) -> dict[int, int]:
    """Each state's delay from the first, modulo the period of the chain."""
    first = min(chosen)
    delays = {first: 0}
    period = 0
    for state in reached([first], {state: option.successors for state, option in chosen.items()}):
        for other in chosen[state].successors:
            delay = delays[state] + _delay(state, other, in_place)
            period = gcd(period, delay - delays.setdefault(other, delay))
    return {state: delay % period for state, delay in delays.items()}


def _squeezed(
    system: System,
    free: Sequence[_FreeLoop],
    settled: dict[int, Exact],
    start: Vector,
    in_place: bool,
    budget: Budget,
) -> Vector:
    """Sweep until the least solution above the loops' floors is also shown to be a ceiling."""

    def least_above(values: Vector) -> Vector:
        stops = dict(settled)
        for loop in free:
            stops.update(loop.at(loop.floor(values)))
        return optimum(system.with_stops(stops), budget)

    looping = [state for loop in free for state in loop.shape]
    least = least_above(start)
    run = chain([start], sweeps(system, start, in_place, budget))
    marked = start
    for number, values in enumerate(islice(run, 2 * len(system.options) + _SPARE_SWEEPS + 1)):
        is_tried = number.bit_count() <= 1  # so at 0, 1, 2, 4, 8 and so on
        if is_tried or values == marked:
            if any(loop.floor(values) > loop.floor(least) for loop in free):
                least = least_above(values)
            if _is_ceiling(system, least, values, looping):
                return least
            if number and values == marked:
                raise NoLimit("oscillates", _first_change(values, next(run)))
            marked = values
    raise NoLimit("unknown", min(looping))


def _is_ceiling(system: System, solved: Vector, values: Vector, looping: Iterable[int]) -> bool:
    """Whether no later sweep can lift the loops above a solution.

    Nothing that they reach without loss is above it, and no excess elsewhere makes up for a loss.
    """
    excess = [
        value * solved.denominator - bound * values.denominator
        for value, bound in zip(values.numerators, solved.numerators, strict=True)
    ]
    near = reached(looping, arcs_of(_lossless(system, solved)))
    if any(excess[state] > 0 for state in near):
        return False
    most = max(excess) * system.scale
    losses = (
        _loss(system, state, each, solved) for state in near for each in system.options[state]
    )
    return all(loss * values.denominator >= most for loss in losses if loss)


def _first_change(before: Vector, after: Vector) -> int:
    states = range(len(before.numerators))
    return next(state for state in states if before.value(state) != after.value(state))
