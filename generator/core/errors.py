"""What can go wrong for a user, kept apart from bugs."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from generator.core.records import NamedTuple

A = TypeVar("A")
B = TypeVar("B")

MOST_MISTAKES = 100  # past these, looking for more and for their remedies would only take time
_SHOWN_BEFORE = 70  # columns of a long line that are shown up to a mistake
_SHOWN_WIDTH = 110  # columns of it that are shown in all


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

    of_the_part = "is too large"  # what that says of it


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
        for place, message in self.mistakes[:MOST_MISTAKES]:
            report.append(f"{self.path}:{place.line}:{place.column}: {printable(message)}")
            report += _excerpt(lines, place)
        if len(self.mistakes) > MOST_MISTAKES:
            report.append(f"{self.path}: there are more mistakes; fix these {MOST_MISTAKES} first")
        return "\n".join(report)


class PastLimit(SheetError):
    """A passed limit, or too many mistakes. Going on would take long, so this ends the run."""


def _excerpt(lines: list[str], place: Place) -> list[str]:
    """The line that holds a place, with a caret under it. Nothing, if that line is blank."""
    if place.line > len(lines) or not lines[place.line - 1].strip():
        return []
    line = lines[place.line - 1].rstrip()
    start = max(0, place.column - _SHOWN_BEFORE)
    shown = printable(line[start : start + _SHOWN_WIDTH])
    caret = " " * (place.column - 1 - start) + "^"
    return [f"    {shown}", f"    {caret}"]


def printable(text: str) -> str:
    """Blank out what a terminal would obey rather than show."""
    return "".join(c if c.isprintable() else " " for c in text)


def mistake(place: Place, message: str) -> SheetError:
    """The error to raise for a single mistake."""
    return SheetError([Mistake(place, message)])


class Mistakes:
    """Collects mistakes, so that one run reports them all."""

    def __init__(self) -> None:
        self.found: list[Mistake] = []

    def add(self, place: Place, message: str) -> None:
        self.extend([Mistake(place, message)])

    def extend(self, mistakes: Iterable[Mistake]) -> None:
        """Raises `PastLimit` as soon as there are too many different ones."""
        for found in mistakes:
            self.found.append(found)
            if len(self.found) > MOST_MISTAKES and len(set(self.found)) > MOST_MISTAKES:
                raise PastLimit(self.found)

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Collect the mistakes that the block raises, and carry on after it."""
        try:
            yield
        except SheetError as error:
            if error.path:  # it is about another file, and is complete
                raise
            self.extend(error.mistakes)
            if isinstance(error, PastLimit):
                raise PastLimit(self.found) from None

    def raise_any(self) -> None:
        """Raise all that were collected as one error, if there are any."""
        if self.found:
            raise SheetError(self.found)


def mistakes_in(attempt: Callable[[], object]) -> list[Mistake]:
    """What a call raises, or nothing if it succeeds."""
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
