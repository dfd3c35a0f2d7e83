"""A sheet's YAML with new instances in it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from generator.classroom.data import edited, to_node, to_yaml
from generator.core.dice import Dice
from generator.core.errors import Place
from generator.reading.model import Model
from generator.reading.nodes import Items, Node, Pairs
from generator.spec.sheet import Part, Sheet
from generator.topic.instance import Instance, Varying

Position = tuple[int, ...]
Givens = dict[Position, Pairs]  # the new `given` of parts
Changes = dict[str, Node | None]  # new values for keys; None removes one

# These take time to read for each candidate, and have no bearing on its answers.
_FOR_THE_PAGE = (
    "id", "label", "title", "text", "answer", "note", "points", "room", "image", "image-width",
)  # fmt: skip


def draw_givens(top: Part, dice: Dice, thorough: bool) -> Givens:
    """Random new instances for a part and those below it. An inherited key stays inherited."""
    givens: Givens = {}

    def draw(part: Part, above: Instance | None, settled: Mapping[str, Any]) -> None:
        """`above` is the parent's instance, and `settled` has the values drawn for that."""
        problem = part.case.problem if part.case else None
        if isinstance(problem, Varying) and problem is not above:
            given = part.keys.given or Pairs(Place(), [], [])
            inherited = _inherited(settled, given, problem)
            drawn = problem.vary(dice, inherited, thorough)
            fresh = {key: value for key, value in drawn.items() if key not in inherited}
            if fresh:
                changes = {problem.spelling(key): to_node(value) for key, value in fresh.items()}
                givens[part.position] = edited(given, changes)
            settled = {**inherited, **fresh}
        for child in part.parts:
            draw(child, problem, settled)

    draw(top, None, {})
    return givens


def _inherited(settled: Mapping[str, Any], given: Pairs, problem: Instance) -> dict[str, Any]:
    """The values drawn above that a part's own `given` keeps. One with a `kind` starts afresh."""
    if given.get("kind"):
        return {}
    overridden = {key.text for key, _ in given.entries()}
    return {key: value for key, value in settled.items() if problem.spelling(key) not in overridden}


def variant_text(sheet: Sheet, number: int, givens: Givens) -> str:
    """A variant's whole file."""
    problems = Items(Place(), [_whole_part(problem, givens) for problem in sheet.problems])
    return to_yaml(_retyped(sheet.keys, {"variant": to_node(number), "problems": problems}))


def _whole_part(part: Part, givens: Givens) -> Pairs:
    children: list[Node] = [_whole_part(child, givens) for child in part.parts]
    return _retyped(part.keys, _variant_changes(part, givens, children))


def only_branch(part: Part, givens: Givens, position: Position) -> Pairs:
    """Just what it takes to solve the part at `position`: itself, and those above and below it."""
    children: list[Node] = [
        only_branch(child, givens, position)
        for child in part.parts
        if _are_on_one_branch(child.position, position)
    ]
    changes = _variant_changes(part, givens, children)
    changes.update(dict.fromkeys(_FOR_THE_PAGE))
    if not part.asks:
        changes["label"] = to_node("any")  # lest a part that had only words become empty
    return _retyped(part.keys, changes)


def _are_on_one_branch(one: Position, other: Position) -> bool:
    """Whether one position begins with the other."""
    return all(a == b for a, b in zip(one, other, strict=False))


def _variant_changes(part: Part, givens: Givens, children: list[Node]) -> Changes:
    """How a variant's part differs from the original's. It is ordinary, so it does not `vary`."""
    changes: Changes = {"vary": None, "every-variant": None}
    if part.position in givens:
        changes["given"] = givens[part.position]
    if children:
        changes["parts"] = Items(Place(), children)
    return changes


def _retyped(keys: Model, changes: Changes) -> Pairs:
    """A mapping as the sheet typed it, but for these changes."""
    typed = Pairs(keys.place, list(keys.entries.values()), [])
    return edited(typed, {keys.spelling(key): value for key, value in changes.items()})
