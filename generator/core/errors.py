"""What can go wrong for a user, kept apart from bugs."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

A = TypeVar("A")
B = TypeVar("B")

MOST_MISTAKES = 100  # past these, looking for more and for their remedies would only take time


class Place(NamedTuple):
    """A position in a file, counted from 1."""

    line: int = 1
    column: int = 1


class Mistake(NamedTuple):
    """What is wrong at one place, and what to do."""

    place: Place
    message: str


class AnswersheetError(Exception):
    """Any failure whose message is meant for the user."""


class BuildError(AnswersheetError):
    """A program is missing or failed, or a file is in the way."""


class LimitError(AnswersheetError):
    """The work passed a limit. Whoever knows the part turns this into a located `SheetError`."""


class SheetError(AnswersheetError):
    """One or more mistakes in a file."""

    def __init__(self, mistakes: Iterable[Mistake], path: str = "", text: str = "") -> None:
        self.mistakes = sorted(set(mistakes))
        self.path = path
        self.text = text
        super().__init__(self.mistakes, path, text)

    def __str__(self) -> str:
        lines = self.text.split("\n")
        report = []
        for (line, column), message in self.mistakes[:MOST_MISTAKES]:
            report.append(f"{self.path}:{line}:{column}: {printable(message)}")
            if line <= len(lines) and lines[line - 1].strip():
                start = max(0, column - 70)
                report.append("    " + printable(lines[line - 1].rstrip()[start : start + 110]))
                report.append("    " + " " * (column - 1 - start) + "^")
        if len(self.mistakes) > MOST_MISTAKES:
            report.append(f"{self.path}: there are more mistakes; fix these {MOST_MISTAKES} first")
        return "\n".join(report)


class PastLimit(SheetError):
    """A passed limit, or too many mistakes. Going on would take long, so this ends the run at once."""


def printable(text: str) -> str:
    """Blank out what a terminal would obey rather than show."""
    return "".join(c if c.isprintable() else " " for c in text)


def mistake(place: Place, message: str) -> SheetError:
    return SheetError([Mistake(place, message)])


class Mistakes:
    """Collects mistakes, so that one run reports them all."""

    def __init__(self) -> None:
        self.found: list[Mistake] = []

    def add(self, place: Place, message: str) -> None:
        self.extend([Mistake(place, message)])

    def extend(self, mistakes: Iterable[Mistake]) -> None:
        for found in mistakes:
            self.found.append(found)
            if len(self.found) > MOST_MISTAKES and len(set(self.found)) > MOST_MISTAKES:
                raise PastLimit(self.found)

    @contextmanager
    def catching(self) -> Iterator[None]:
        try:
            yield
        except SheetError as error:
            if error.path:  # it is about another file, and is complete
                raise
            self.extend(error.mistakes)
            if isinstance(error, PastLimit):
                raise PastLimit(self.found) from None

    def raise_any(self) -> None:
        if self.found:
            raise SheetError(self.found)


def mistakes_in(attempt: Callable[[], object]) -> list[Mistake]:
    try:
        attempt()
    except SheetError as error:
        return error.mistakes
    return []


def each(function: Callable[[A], B], items: Iterable[A]) -> tuple[B, ...]:
    """Map over `items`, raising the mistakes of all of them together."""
    mistakes = Mistakes()
    results = []
    for item in items:
        with mistakes.catching():
            results.append(function(item))
    mistakes.raise_any()
    return tuple(results)


@contextmanager
def in_file(path: str, text: str) -> Iterator[None]:
    """Tell mistakes raised inside which file they are in."""
    try:
        yield
    except SheetError as error:
        if error.path:
            raise
        raise SheetError(error.mistakes, path, text) from None
