"""Drawing a candidate for a variant: new instances, and new values for settings that vary."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from generator.classroom.data import edited, to_node
from generator.classroom.variants.rewriting import Redrawn
from generator.contract.case import VaryingSetting
from generator.contract.instance import Instance, Varying
from generator.core.dice import Dice
from generator.core.errors import Place, SheetError
from generator.core.words import fold
from generator.reading.nodes import Node, Pairs
from generator.spec.additions import ADD, added_keys, with_added
from generator.spec.sheet import Part


def redraw(top: Part, dice: Dice, thorough: bool) -> Redrawn:
    """Random new values for a part and those below it. An inherited key stays inherited."""
    return _RandomDraft(dice, thorough).of(top)


class Draft(ABC):
    """One variant of a part, filled in from the top down. A subclass supplies the values."""

    def __init__(self) -> None:
        self.redrawn: Redrawn = {}
        self.settings: dict[Hashable, Node] = {}  # by their instance, name and original value
        # For each instance, what parts have added to its keys since those were drawn, in order.
        self.additions: dict[Instance | None, list[tuple[str, Node]]] = {}

    @abstractmethod
    def given(self, part: Part, problem: Varying, inherited: Mapping[str, Any]) -> dict[str, Any]:
        """New values for the keys of a part's instance, as plain data or as nodes."""

    @abstractmethod
    def setting(self, part: Part, setting: VaryingSetting, settled: Mapping[str, Any]) -> Node:
        """A new value for a key of a part's `solve`."""

    def of(self, top: Part) -> Redrawn:
        self.draw(top, None, {}, {})
        return self.redrawn

    def draw(
        self,
        part: Part,
        above: Instance | None,
        settled: Mapping[str, Any],
        settings_above: Mapping[str, Node],
    ) -> None:
        """`above` is the parent's instance, and `settled` has the values drawn for that."""
        problem = part.case.problem if part.case else None
        if isinstance(problem, Varying) and problem is not above:
            inherited = _inherited(settled, part.keys.given, problem)
            own = added_keys(type(problem), part.keys.given)
            added = [*self.additions.get(above, ()), *((key, own[key][1]) for key in own)]
            self.additions[problem] = [(key, node) for key, node in added if key in inherited]
            settled = self.draw_given(part, problem, inherited)
        elif sharing := sharers(part):
            first, shared = sharing[0]
            settled = self.draw_given(part, shared, {}, drawn_for=first)
        settings = self.draw_solve(part, settled, settings_above)
        for child in part.parts:
            self.draw(child, problem, settled, settings)

    def draw_given(
        self,
        part: Part,
        problem: Varying,
        inherited: Mapping[str, Any],
        drawn_for: Part | None = None,
    ) -> dict[str, Any]:
        """All the new values of a part's instance, inherited ones too.

        What it adds to an inherited value stays as typed. A value that is drawn here includes it.
        """
        given = part.keys.given or Pairs(Place(), [], [])
        drawn = {} if problem.why_fixed() else self.given(drawn_for or part, problem, inherited)
        fresh = {key: value for key, value in drawn.items() if key not in inherited}
        if fresh:
            changes = {problem.spelling(key): to_node(value) for key, value in fresh.items()}
            rest = _without_additions_to(fresh, given, problem)
            self.redrawn.setdefault(part.position, {})["given"] = edited(rest, changes)
        return {**inherited, **fresh}

    def draw_solve(
        self, part: Part, settled: Mapping[str, Any], above: Mapping[str, Node]
    ) -> dict[str, Node]:
        """The new values of a part's settings. It types those that it cannot inherit."""
        if not part.case or not (part.asks or part.parts):
            return {}
        problem, solve = part.case.problem, part.keys.solve or Pairs(Place(), [], [])
        values, changes = {}, {}
        for setting in part.case.varying_settings():
            name, original = setting.name, (problem, setting.name, setting.identity())
            if original not in self.settings:
                self.settings[original] = self.setting(part, setting, settled)
            values[name] = self.settings[original]
            if solve.get(name) or above.get(name) is not values[name]:
                changes[part.case.method.spelling(name)] = values[name]
        if changes:
            self.redrawn.setdefault(part.position, {})["solve"] = edited(solve, changes)
        return values


class _RandomDraft(Draft):
    def __init__(self, dice: Dice, thorough: bool) -> None:
        super().__init__()
        self.dice = dice
        self.thorough = thorough

    def given(self, part: Part, problem: Varying, inherited: Mapping[str, Any]) -> dict[str, Any]:
        return problem.vary(self.dice, inherited, self.thorough)

    def setting(self, part: Part, setting: VaryingSetting, settled: Mapping[str, Any]) -> Node:
        assert part.case
        problem = part.case.problem
        drawn = _with_values(problem, settled, self.additions.get(problem, []))
        return to_node(setting.vary(self.dice, drawn))


def sharers(part: Part) -> list[tuple[Part, Varying]]:
    """If it is no whole instance, its parts that take all that varies from its `given`."""
    found, given = [], part.keys.given
    for child in part.parts:
        problem = child.case.problem if child.case and not part.case else None
        if given and isinstance(problem, Varying) and problem.varies_in_common:
            typed = {key: None for key in problem.varies if given.get(problem.spelling(key))}
            kept = _inherited(typed, child.keys.given, problem)
            if len(kept) == len(problem.varies) and not problem.why_fixed():
                found.append((child, problem))
    return found


def _inherited(
    settled: Mapping[str, Any], given: Pairs | None, problem: Instance
) -> dict[str, Any]:
    """The values drawn above that a part's own `given` keeps. One with a `kind` starts afresh."""
    if given and given.get("kind"):
        return {}
    overridden = {key.text for key, _ in given.entries()} if given else ()
    return {key: value for key, value in settled.items() if problem.spelling(key) not in overridden}


def _without_additions_to(keys: Collection[str], given: Pairs, problem: Instance) -> Pairs:
    added = added_keys(type(problem), given)
    if added.keys().isdisjoint(keys):
        return given
    left = [entry for key, entry in added.items() if key not in keys]
    typed = next(key.text for key, _ in given.entries() if fold(key.text) == ADD)
    return edited(given, {typed: Pairs(given.place, left, []) if left else None})


def _with_values(
    problem: Instance, drawn: Mapping[str, Any], added: Sequence[tuple[str, Node]]
) -> Instance:
    """The instance as a candidate has it. If that is faulty, any will do: it is to be rejected."""
    with suppress(SheetError):
        values = {key: problem.keys[key].field.read(to_node(data)) for key, data in drawn.items()}
        for key, node in added:
            values[key] = with_added(type(problem), problem.typed | values, key, node)
        changed = problem.replace(values)
        if not any(changed.check()):
            return changed
    return problem
