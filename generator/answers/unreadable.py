"""Refusing an answer, and settling on one of several ways to read it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TypeVar

from generator.core.errors import AnswersheetError

S = TypeVar("S")
T = TypeVar("T")


class Unreadable(AnswersheetError):
    """An answer that is neither right nor wrong, and so goes to a person. A message says why."""


class Doubtful(Unreadable):
    """An answer that hedges, or could mean two things. No other notation is tried on it."""


def attempt(read: Callable[[S], T], typed: S) -> list[T]:
    """The one reading, or none if the notation does not fit."""
    try:
        return [read(typed)]
    except Doubtful:
        raise
    except Unreadable:
        return []


def first_fitting(notations: Iterable[Callable[[S], T]], typed: S) -> T:
    """The reading of the first notation that fits. If none does, the first reason is raised."""
    reason = ""
    for read in notations:
        try:
            return read(typed)
        except Doubtful:
            raise
        except Unreadable as fault:
            reason = reason or str(fault)
    raise Unreadable(reason)


def agreed(
    notations: Iterable[Callable[[S], T]],
    typed: S,
    doubt: str = "",
    same: Callable[[T], object] = lambda reading: reading,
) -> T:
    """The reading of all the notations that fit, which `same` must find equal.

    `doubt` says how they can differ.
    """
    readings: list[T] = []
    reason = ""
    for read in notations:
        try:
            readings.append(read(typed))
        except Doubtful:
            raise
        except Unreadable as fault:
            reason = reason or str(fault)
    if not readings:
        raise Unreadable(reason)
    if any(same(reading) != same(readings[0]) for reading in readings[1:]):
        raise Doubtful(doubt or "it can be read in two ways")
    return readings[0]
