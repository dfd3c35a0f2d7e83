"""The working that sibling parts get from being compared."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress

from generator.contract.comparing import Sibling, SideBySide
from generator.contract.working import Step
from generator.core.errors import LimitError, SheetError
from generator.spec.sheet import Part


def compared(problem: Part) -> dict[tuple[int, ...], list[Step]]:
    """More steps for some of a problem's parts, by their positions."""
    found: dict[tuple[int, ...], list[Step]] = defaultdict(list)
    for family in _families(problem):
        for way, parts in _groups(family):
            siblings = [
                Sibling(part.label, part.case, tuple(ask.name for ask in part.asks))
                for part in parts
                if part.case
            ]
            # A part that cannot be answered says so itself, in its turn.
            with suppress(LimitError, SheetError):
                for part, steps in zip(parts, way.working(siblings), strict=True):
                    found[part.position] += steps
    return found


def _families(problem: Part) -> Iterator[list[Part]]:
    """Parts with one parent and one `working`, since a brief part cannot print for the others."""
    yield [problem]
    for parent in problem.walk():
        for working in dict.fromkeys(part.keys.working for part in parent.parts):
            yield [part for part in parent.parts if part.keys.working == working]


def _groups(family: Sequence[Part]) -> Iterator[tuple[SideBySide, list[Part]]]:
    """What they have in common need not be hashable."""
    ways = [[ask.side_by_side(case) for ask, case in part.questions()] for part in family]
    distinct: list[SideBySide] = []
    for way in (way for own in ways for way in own):
        if way and way not in distinct:
            distinct.append(way)
            yield way, [part for part, own in zip(family, ways, strict=True) if way in own]
