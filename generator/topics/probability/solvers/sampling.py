"""Sampling a Bayes net with given numbers: forward, as three samplers do, or by Gibbs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import cycle
from math import prod
from typing import Literal

from generator.core.numbers import Exact
from generator.core.records import NamedTuple
from generator.topics.probability.net import Event, Net, Row
from generator.topics.probability.solvers.lots import Lot, drawn

Fate = Literal["kept", "rejected", "unfinished"]


class ValueDraw(NamedTuple):
    """One number's work: it picks a value of `name` by these `weights`, one for each value."""

    name: str
    weights: Row
    lot: Lot


class NetSample(NamedTuple):
    """One that is not kept may lack values. One that is handed out has no draws."""

    values: Event
    draws: tuple[ValueDraw, ...] = ()
    fate: Fate = "kept"


def forward_samples(
    net: Net, numbers: Sequence[Exact], takes_end: bool, fixed: Event, required: Event
) -> Iterator[NetSample]:
    """What is `fixed` takes no number. A value against what is `required` ends its sample."""
    order = drawing_order(net, fixed)
    values, draws = dict(fixed), list[ValueDraw]()
    for number in numbers:
        name = order[len(draws)]
        chances = net.row(name, values)
        lot = drawn(chances, number, takes_end)
        values[name] = net[name].values[lot.position]
        draws.append(ValueDraw(name, chances, lot))
        is_rejected = required.get(name, values[name]) != values[name]
        if is_rejected or len(draws) == len(order):
            yield NetSample(values, tuple(draws), "rejected" if is_rejected else "kept")
            values, draws = dict(fixed), []
    if draws:
        yield NetSample(values, tuple(draws), "unfinished")


def drawing_order(net: Net, fixed: Event) -> list[str]:
    return [name for name in net.parents_first if name not in fixed and not net[name].is_decision]


def gibbs_samples(
    net: Net, numbers: Sequence[Exact], takes_end: bool, start: Event, picks: Sequence[str]
) -> Iterator[NetSample]:
    """The chance of `start` must not be 0, and then that of no later state is."""
    state = start
    for number, name in zip(numbers, cycle(picks)):
        weights = tuple(map(prod, blanket_entries(net, name, state)))
        lot = drawn(weights, number, takes_end)
        state = {**state, name: net[name].values[lot.position]}
        yield NetSample(state, (ValueDraw(name, weights, lot),))


def blanket_entries(net: Net, name: str, state: Event) -> list[list[Exact]]:
    """For each value of a variable, the entries of its own table and of its children's."""
    tables = (name, *net.children[name])
    return [entries(net, tables, {**state, name: value}) for value in net[name].values]


def entries(net: Net, tables: Sequence[str], state: Event) -> list[Exact]:
    return [net.chance(name, state) for name in tables]
