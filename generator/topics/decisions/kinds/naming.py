"""Slips in the states and actions of an MDP's transitions or of an episode's steps."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Protocol

from generator.core.errors import Mistake, Place
from generator.core.words import quote, suggest


class Arc(Protocol):
    """A transition or a step."""

    @property
    def state(self) -> str: ...
    @property
    def action(self) -> str: ...
    @property
    def next(self) -> str: ...
    @property
    def place(self) -> Place: ...


def state_places(arcs: Sequence[Arc]) -> dict[str, Place]:
    """Where each state first occurs."""
    places: dict[str, Place] = {}
    for arc in arcs:
        places.setdefault(arc.state, arc.place)
        places.setdefault(arc.next, arc.place)
    return places


def action_places(arcs: Sequence[Arc]) -> dict[str, Place]:
    """Where each action first occurs."""
    places: dict[str, Place] = {}
    for arc in arcs:
        places.setdefault(arc.action, arc.place)
    return places


def undeclared(
    places: Mapping[str, Place], key: str, declared: Collection[str]
) -> Iterator[Mistake]:
    """A mistake at each name that the list under `key` lacks."""
    known = set(declared)
    for name, place in places.items():
        if name not in known:
            remedy = f"add it there, or {suggest(name, declared)}"
            yield Mistake(place, f"{quote(name)} is not in `{key}`; {remedy}")


def _swapped(arcs: Sequence[Arc]) -> Iterator[Arc]:
    """Those with a state that is only an action elsewhere, and an action that no other has."""
    actions = Counter(arc.action for arc in arcs)
    states = Counter(state for arc in arcs for state in (arc.state, arc.next))
    for arc in arcs:
        strays = {arc.state, arc.next} - {arc.action}
        has_action = any(name in actions and states[name] == 1 for name in strays)
        if has_action and actions[arc.action] == 1:
            yield arc


def misplaced_actions(arcs: Sequence[Arc], shape: str) -> Iterator[Mistake]:
    """The action stands first or third, if only the other two columns have a name in common.

    Where the columns are right, single arcs may still be swapped.
    """
    firsts = {arc.state for arc in arcs}
    seconds = {arc.action for arc in arcs}
    thirds = {arc.next for arc in arcs}
    # In a single choice, as between `left` and `right`, each action may be named after its aim.
    are_aims = seconds == {arc.action for arc in arcs if arc.action == arc.next}
    if are_aims:
        return
    are_columns_right = bool(firsts & thirds)
    for arc in _swapped(arcs) if are_columns_right else arcs:
        if arc.action in firsts or arc.action in thirds:
            is_first = arc.next not in seconds if are_columns_right else arc.action not in firsts
            position = "first" if is_first else "third"
            fault = (
                f"{quote(arc.action)} is a state elsewhere, so the action seems to come {position}"
            )
            remedy = f"write each as {shape}, or list the `states` if they are right"
            yield Mistake(arc.place, f"{fault}; {remedy}")
            return
