"""A checked sheet, and its answers."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from generator.core.errors import LimitError, Mistake, Mistakes, PastLimit, in_file
from generator.core.numbers import Exact
from generator.document.prose import Prose, filled
from generator.reading.source import Source
from generator.spec.keys import PartKeys, SheetKeys
from generator.topic.base import Ask, Case, Json
from generator.topic.instance import Instance

_ROMAN = (
    ("c", 100),
    ("xc", 90),
    ("l", 50),
    ("xl", 40),
    ("x", 10),
    ("ix", 9),
    ("v", 5),
    ("iv", 4),
    ("i", 1),
)


def _roman(number: int) -> str:
    letters = ""
    for letter, worth in _ROMAN:
        times, number = divmod(number, worth)
        letters += letter * times
    return letters


class Part(NamedTuple):
    """`case` is what the part has or inherits, if that is complete. `id` is the sheet's, or else the position."""

    keys: PartKeys
    position: tuple[int, ...]
    case: Case | None
    asks: list[Ask[Any]]
    parts: list[Part]

    @property
    def id(self) -> str:
        return self.keys.id or ".".join(map(str, self.position))

    @property
    def label(self) -> str:
        """As the page prints it: 1, (a), (i), (A), and round again."""
        if self.keys.label:
            return self.keys.label
        number, level = self.position[-1], len(self.position) - 1
        if level == 0 and not self.keys.title:
            return f"Problem {number}"
        rounds, letter = divmod(number - 1, 26)
        letters = chr(ord("a") + letter) * (rounds + 1)
        return (str(number), f"({letters})", f"({_roman(number)})", f"({letters.upper()})")[
            level % 4
        ]

    @property
    def points(self) -> Exact | None:
        """Its own, or else the sum of its parts'."""
        below = [points for part in self.parts if (points := part.points) is not None]
        return sum(below) if self.keys.points is None and below else self.keys.points

    def walk(self) -> Iterator[Part]:
        yield self
        for part in self.parts:
            yield from part.walk()

    def subject(self) -> Instance | None:
        """The instance that its words are about: its own, or else the first below it."""
        return next((part.case.problem for part in self.walk() if part.case), None)

    @property
    def title(self) -> str:
        subject = self.subject() if "{" in self.keys.title else None
        return filled(self.keys.title, subject.placeholders()) if subject else self.keys.title

    def prose(self, key: str) -> Prose | None:
        """Its `text`, `answer` or `note`, with the placeholders filled in."""
        prose: Prose | None = self.keys.setting(key)
        subject = self.subject() if prose and "{" in prose.source else None
        return prose.filled(subject.placeholders()) if prose and subject else prose

    def questions(self) -> list[tuple[Ask[Any], Case]]:
        return [(ask, self.case) for ask in self.asks if self.case]

    @contextmanager
    def solving(self) -> Iterator[None]:
        """Turn a passed limit into a mistake that names this part."""
        try:
            yield
        except LimitError as error:
            raise PastLimit(
                [Mistake(self.keys.at("ask"), f"part {self.id} is too large: {error}")]
            ) from None


class Sheet(NamedTuple):
    source: Source
    keys: SheetKeys
    problems: list[Part]

    def walk(self) -> Iterator[Part]:
        for problem in self.problems:
            yield from problem.walk()

    @property
    def points(self) -> Exact | None:
        return Part(PartKeys({}), (), None, [], self.problems).points

    @contextmanager
    def collecting(self) -> Iterator[Mistakes]:
        """Raise what is collected inside as this file's mistakes."""
        mistakes = Mistakes()
        with in_file(self.source.path, self.source.text):
            with mistakes.catching():
                yield mistakes
            mistakes.raise_any()

    def finished(self, part: Part) -> None:
        """Let go of a part's traces, unless a later part shares them."""
        if part.case and not any(
            later.case is part.case for later in self.walk() if later.position > part.position
        ):
            part.case.forget()

    def answers(self) -> dict[str, dict[str, Json]]:
        found = {}
        with self.collecting() as mistakes:
            for part in (part for part in self.walk() if part.asks):
                with mistakes.catching(), part.solving():
                    found[part.id] = {ask.name: ask.value(case) for ask, case in part.questions()}
                self.finished(part)
        return found
