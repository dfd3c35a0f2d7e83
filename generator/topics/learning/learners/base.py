"""What each algorithm supplies."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from generator.contract.case import Convention, Difficulty, VaryingSetting
from generator.contract.marks import Drawn, Marked, Placed
from generator.contract.working import Steps
from generator.core.errors import Mistake
from generator.core.limits import Limits
from generator.core.records import NamedTuple
from generator.topics.learning.dataset import Dataset, Example
from generator.topics.learning.kinds.data import DataTable
from generator.topics.learning.method import LearningMethod


class Learner:
    """One algorithm on one table. As it stands, it is that of a sheet which names none.

    A subclass keeps its run in a `cached_property`.
    """

    def __init__(self, table: DataTable, method: LearningMethod, limits: Limits) -> None:
        self.table = table
        self.method = method
        self.limits = limits

    @cached_property
    def data(self) -> Dataset:
        return self.table.dataset()

    @property
    def has_plot(self) -> bool:
        """Whether the rows are points of a plane."""
        return len(self.data.attributes) == 2 and self.data.is_all_numbers

    def check(self) -> Iterator[Mistake]:
        """Where the table or the settings do not suit the algorithm."""
        return iter(())

    def conventions(self) -> list[Convention]:
        return []

    def difficulty(self) -> Difficulty:
        """What a fair variant keeps, which includes having no tie where this has none."""
        return Difficulty()

    def alternatives(self) -> dict[str, Sequence[Any]]:
        """The settings that `match` tries on this algorithm."""
        return {} if self.method.algorithm else {"measure": ("gain", "gini")}

    def varying_settings(self) -> list[VaryingSetting]:
        return []


class Guess(NamedTuple):
    """The class that a classifier gives a row, and a few words on why, for a table's cell."""

    example: Example
    label: str
    why: str = ""

    @property
    def is_right(self) -> bool:
        return self.label == self.example.label


class Classifier(Learner, ABC):
    """It answers `prediction` and `accuracy`."""

    @property
    @abstractmethod
    def title(self) -> str:
        """In the middle of a sentence, as `the tree` or `naive Bayes`."""

    @property
    def classes(self) -> tuple[str, ...]:
        """All that it could guess."""
        return self.data.classes

    @abstractmethod
    def guess(self, example: Example) -> Guess: ...

    def trial(self) -> list[Guess]:
        """Its guess for each row that `accuracy` counts."""
        return list(map(self.guess, self.data.test or self.data.examples))

    @property
    def tried_on(self) -> str:
        """Those rows, after "on"."""
        return "the test rows" if self.data.test else "the rows of the table"

    def why(self, guess: Guess) -> str:
        """For its row of the table. Words that are slow to find are found only here."""
        return guess.why

    def trial_needs(self) -> str:
        """For `Ask.needs`: what the sheet must add before there is an accuracy."""
        return ""

    def trial_working(self) -> Steps:
        """What the guesses rest on. What the algorithm's own asks tell too is in a `Once`."""
        return ()

    def trial_conventions(self) -> list[Convention]:
        """Those that bear on `accuracy`."""
        return self.conventions()

    def trial_difficulty(self) -> Difficulty:
        return self.difficulty()

    def query_needs(self) -> str:
        """For `Ask.needs`: what the sheet must add before the query has a class."""
        return "" if self.data.query else "an example to classify; add `query` under `given`"

    def query_conventions(self) -> list[Convention]:
        """Those that bear on `prediction`."""
        return self.conventions()

    def query_difficulty(self) -> Difficulty:
        return self.difficulty()

    def premises(self) -> list[str]:
        """The settings that pose a question, such as the first weights."""
        return []

    def query_figure(self) -> Drawn | Marked | None:
        """The figure that shows how the query is classified."""
        return None

    @abstractmethod
    def query_working(self, figure: Placed) -> Steps:
        """Why the query has its class. What the algorithm's own asks tell too is in a `Once`."""
