"""A checked sheet, and its answers."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING

from generator.answers.shape import Json
from generator.contract.ask import AnyAsk, Question
from generator.contract.case import AnyCase, VaryingSetting
from generator.contract.correct import NO_CASE
from generator.contract.instance import Instance
from generator.core.errors import LimitError, Mistake, Mistakes, PastLimit, in_file
from generator.core.numbers import Exact
from generator.core.records import NamedTuple
from generator.document.prose import Prose, filled
from generator.reading.source import Source
from generator.spec.keys import PartKeys, SheetKeys

if TYPE_CHECKING:
    from generator.spec.images import Picture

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


def _total(parts: list[Part]) -> Exact | None:
    """The sum of these parts' points, unless none has any."""
    each = [part.points for part in parts]
    points = [found for found in each if found is not None]
    return sum(points) if points else None


class Part(NamedTuple):
    """`case` is what the part has or inherits, if that is complete."""

    keys: PartKeys
    position: tuple[int, ...]
    case: AnyCase | None
    asks: list[AnyAsk]
    parts: list[Part]
    picture: Picture | None = None

    @property
    def id(self) -> str:
        """The one that the sheet gives, or else its position."""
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
        styles = str(number), f"({letters})", f"({_roman(number)})", f"({letters.upper()})"
        return styles[level % len(styles)]

    @property
    def points(self) -> Exact | None:
        """Its own, or else the sum of its parts'."""
        return _total(self.parts) if self.keys.points is None else self.keys.points

    def walk(self) -> Iterator[Part]:
        """The part and all below it, in reading order."""
        yield self
        for part in self.parts:
            yield from part.walk()

    def subject(self) -> Instance | None:
        """The instance that its words are about: its own, or else the first below it."""
        return next((part.case.problem for part in self.walk() if part.case), None)

    def varying_settings(self) -> list[VaryingSetting]:
        """Its own, then those of the parts below it."""
        cases = (part.case for part in self.walk() if part.case)
        return [setting for case in cases for setting in case.varying_settings()]

    def placeholders(self, text: str) -> dict[str, str]:
        """What the placeholders in one of its texts stand for."""
        subject = self.subject() if "{" in text else None
        if not subject:
            return {}
        found = dict(subject.placeholders())
        for setting in self.varying_settings():
            found.setdefault(setting.name, setting.in_words())
        return found

    @property
    def title(self) -> str:
        """With the placeholders filled in."""
        return filled(self.keys.title, self.placeholders(self.keys.title))

    def prose(self, key: str) -> Prose | None:
        """Its `text`, `answer` or `note`, with the placeholders filled in."""
        prose: Prose | None = self.keys.setting(key)
        return prose.filled(self.placeholders(prose.source)) if prose else None

    def questions(self) -> list[Question]:
        """Each of its asks with its case."""
        return [(ask, self.case or NO_CASE) for ask in self.asks]

    @contextmanager
    def solving(self) -> Iterator[None]:
        """Turn a passed limit into a mistake that names this part."""
        try:
            yield
        except LimitError as error:
            fault = Mistake(self.keys.at("ask"), f"part {self.id} {error.of_the_part}: {error}")
            raise PastLimit([fault]) from None


class Sheet(NamedTuple):
    """A sheet in which loading found no mistake. Solving may still pass a limit."""

    source: Source
    keys: SheetKeys
    problems: list[Part]
    attachments: Mapping[str, bytes]  # the files that it names, by their paths from its folder

    def walk(self) -> Iterator[Part]:
        """Every part, in reading order."""
        for problem in self.problems:
            yield from problem.walk()

    @property
    def points(self) -> Exact | None:
        """The sum of its problems' points."""
        return _total(self.problems)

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
        later = (other for other in self.walk() if other.position > part.position)
        if part.case and not any(other.case is part.case for other in later):
            part.case.forget()

    def answers(self) -> dict[str, dict[str, Json]]:
        """What `solve --json` prints."""
        found = {}
        with self.collecting() as mistakes:
            for part in self.walk():
                if not part.asks:
                    continue
                with mistakes.catching(), part.solving():
                    found[part.id] = {ask.name: ask.value(case) for ask, case in part.questions()}
                self.finished(part)
        return found
