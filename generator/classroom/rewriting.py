"""A sheet's YAML with new instances in it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from generator.classroom.data import edited, to_node
from generator.core.dice import Dice
from generator.core.errors import Place
from generator.reading.source import Items, Node, Pairs
from generator.spec.sheet import Part
from generator.topic.instance import Instance, Varying

Givens = dict[tuple[int, ...], Pairs]  # the new `given` of parts, by position


def draw_givens(top: Part, dice: Dice, thorough: bool) -> Givens:
    """Random new instances for a part and those below it. A key that a part inherits stays inherited."""
    givens: Givens = {}

    def draw(part: Part, above: Instance | None, settled: Mapping[str, Any]) -> None:
        problem = part.case.problem if part.case else None
        if isinstance(problem, Varying) and problem is not above:
            given = part.keys.given or Pairs(Place(), [], [])
            inherited = (
                {}
                if given.get("kind")
                else {k: v for k, v in settled.items() if not _sets(given, problem, k)}
            )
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


def _sets(given: Pairs, problem: Instance, key: str) -> bool:
    return any(typed.text == problem.spelling(key) for typed, _ in given.entries())


def _rewritten(
    part: Part, givens: Givens, parts: list[Node], changes: dict[str, Node | None]
) -> Pairs:
    changes = {**changes, "vary": None, "every-variant": None}
    if part.position in givens:
        changes["given"] = givens[part.position]
    if parts:
        changes["parts"] = Items(Place(), parts)
    typed = Pairs(part.keys.place, list(part.keys.entries.values()), [])
    return edited(typed, {part.keys.spelling(key): value for key, value in changes.items()})


def with_givens(part: Part, givens: Givens) -> Pairs:
    """A part as a variant has it."""
    return _rewritten(part, givens, [with_givens(child, givens) for child in part.parts], {})


def only_branch(part: Part, givens: Givens, position: tuple[int, ...]) -> Pairs:
    """Just what it takes to solve the part at `position`: the parts above and below it, without their words."""
    on_branch = [
        child
        for child in part.parts
        if child.position[: len(position)] == position[: len(child.position)]
    ]
    unworded: dict[str, Node | None] = dict.fromkeys(("id", "text", "answer", "note"))
    unworded["label"] = to_node("any")  # so that a part that had only words is not left empty
    return _rewritten(
        part, givens, [only_branch(child, givens, position) for child in on_branch], unworded
    )
