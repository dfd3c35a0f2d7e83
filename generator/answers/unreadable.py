"""Refusing an answer, and settling on one of several ways to read it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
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


def _readings(notations: Iterable[Callable[[S], T]], typed: S) -> Iterator[T]:
    """That of each notation that fits. If none does, the first reason is raised."""
    faults = []
    has_fitted = False
    for read in notations:
        try:
            yield read(typed)
            has_fitted = True
        except Doubtful:
            raise
        except Unreadable as fault:
            faults.append(str(fault))
    if not has_fitted:
        raise Unreadable(next(filter(None, faults), ""))


def first_fitting(notations: Iterable[Callable[[S], T]], typed: S) -> T:
    return next(_readings(notations, typed))


def agreed(
    notations: Iterable[Callable[[S], T]],
    typed: S,
    doubt: str = "",
    same: Callable[[T], object] = lambda reading: reading,
) -> T:
    """The reading of all the notations that fit, which `same` must find equal.

    `doubt` says how they can differ.
    """
    first, *others = _readings(notations, typed)
    if any(same(other) != same(first) for other in others):
        raise Doubtful(doubt or "it can be read in two ways")
    return first
