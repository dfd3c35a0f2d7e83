"""The entries of an answer that its question tells, and that so earn nothing from our judge."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from generator.answers.lists import InOrder
from generator.answers.routes import Route, VisitOrder
from generator.answers.shape import Shape, Wrapper
from generator.answers.table_inputs import slot_key
from generator.answers.tables import ByName
from generator.answers.vectors import NumberMatrix
from generator.classroom.moodle.probing import AnswerProbe, FillingPath
from generator.document.inputs import Filling, Menu


def printed_start(probe: AnswerProbe) -> Filling:
    """The first item of a list, if it can be shown in place of a box, and else None.

    A path has it even if there is no path, or it would tell that there is one.
    """
    *_, shape = _layers(probe.question.shape)
    if isinstance(shape, VisitOrder):
        start = shape.visit.start
        return start if probe.right is None or probe.right[:1] == [start] else None
    if isinstance(shape, InOrder) and shape.given and isinstance(shape.item.input(), Menu):
        return probe.at((0,))
    return None


def given_places(probe: AnswerProbe) -> set[FillingPath]:
    """Where the right filling has what the question has, or the goal that ends a path."""
    if not probe.right:
        return set()
    layers = list(_layers(probe.question.shape))
    places = set(_given_in(layers[-1], probe.right))
    if any(isinstance(each, Route) for each in layers) and len(probe.right) > 2:
        places.add((len(probe.right) - 1,))
    return places


def _given_in(shape: Shape[Any], filling: Filling) -> Iterator[FillingPath]:
    if isinstance(shape, NumberMatrix):
        yield from ((slot_key(key),) for key in shape.given_cells(shape.of_filling(filling)))
    elif isinstance(shape, ByName):
        entries = shape.of_filling(filling)
        yield from ((slot_key(key),) for key in dict(entries).keys() - shape.asked(entries))
    elif isinstance(shape, InOrder):
        items = shape.of_filling(filling)
        unlisted = len(items) - len(filling)  # a start that has no box
        given = max(shape.given, len(list(takewhile(shape.item.is_given, items))))
        yield from ((index,) for index in range(given - unlisted))
        for index, item in enumerate(filling):
            yield from ((index, *path) for path in _given_in(shape.item, item))


def _layers(shape: Shape[Any]) -> Iterator[Shape[Any]]:
    """It, and each shape that it wraps."""
    yield shape
    if isinstance(shape, Wrapper):
        yield from _layers(shape.shape)
