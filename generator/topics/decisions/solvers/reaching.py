"""Where options can lead, whatever their chances."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence

from generator.core.limits import Budget
from generator.topics.decisions.solvers.system import Option, System

Arcs = Mapping[int, Sequence[int]]
Options = Mapping[int, Sequence[Option]]  # some of those of some states

_OPERATIONS_PER_ARC = 4


def arcs_of(options: Options) -> Arcs:
    return {
        state: [other for option in own for other in option.successors]
        for state, own in options.items()
    }


def reached(starts: Iterable[int], arcs: Arcs, barred: Collection[int] = ()) -> list[int]:
    """The starts and all that they lead to, nearest first."""
    found = list(starts)
    seen = set(found)
    for state in found:
        for other in arcs.get(state, ()):
            if other not in seen and other not in barred:
                seen.add(other)
                found.append(other)
    return found


def _reversed(arcs: Arcs) -> Arcs:
    sources = defaultdict(list)
    for state, successors in arcs.items():
        for other in successors:
            sources[other].append(state)
    return sources


def able_to_end(system: System) -> list[int]:
    """The states from which some options may lead to an end, nearest to one first."""
    options = dict(enumerate(system.options))
    ends = (state for state, own in options.items() if any(map(system.may_end, own)))
    return reached(ends, _reversed(arcs_of(options)))


def loops(options: Options, budget: Budget) -> list[Options]:
    """The end components: the largest sets of states among which one can move freely for ever.

    Each state is given with the options that stay in its loop.
    """
    while True:
        arcs = arcs_of(options)
        budget.spend(operations=_OPERATIONS_PER_ARC * sum(map(len, arcs.values())))
        components = _strong_components(arcs)
        staying = [_staying_in(set(component), options) for component in components]
        kept = {state: own for loop in staying for state, own in loop.items()}
        if kept == options:
            return staying
        options = kept


def _staying_in(states: set[int], options: Options) -> Options:
    kept = {
        state: [each for each in options[state] if each.weights and states >= {*each.successors}]
        for state in sorted(states)
    }
    return {state: own for state, own in kept.items() if own}


def _strong_components(arcs: Arcs) -> list[list[int]]:
    """By Kosaraju's algorithm."""
    sources = _reversed(arcs)
    components = []
    placed: set[int] = set()
    for state in reversed(_as_finished(arcs)):
        if state not in placed:
            components.append(reached([state], sources, barred=placed))
            placed.update(components[-1])
    return components


def _as_finished(arcs: Arcs) -> list[int]:
    """The states in the order in which a depth-first search is done with them."""
    finished = []
    unseen = set(arcs)
    for root in arcs:
        path = [(root, iter(arcs[root]))] if root in unseen else []
        unseen.discard(root)
        while path:
            state, successors = path[-1]
            other = next((each for each in successors if each in unseen), None)
            if other is None:
                finished.append(state)
                path.pop()
            else:
                unseen.remove(other)
                path.append((other, iter(arcs[other])))
    return finished
