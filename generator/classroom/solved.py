"""A question's right answer, worked out once however many papers are marked."""

from __future__ import annotations

from functools import cached_property
from typing import Any

from generator.classroom.data import to_node
from generator.reading.nodes import Node
from generator.topic.ask import AnyAsk, Json
from generator.topic.case import AnyCase
from generator.topic.forms import Form


class Solved:
    """One ask put to one case."""

    def __init__(self, ask: AnyAsk, case: AnyCase) -> None:
        self.ask = ask
        self.case = case

    @cached_property
    def needs(self) -> str:
        return self.ask.needs(self.case)

    @cached_property
    def value(self) -> Json:
        return self.ask.value(self.case)

    @cached_property
    def form(self) -> Form[Any]:
        return self.ask.form(self.case)

    @cached_property
    def right(self) -> Any:
        """The value as the form reads it."""
        return self.form.read(to_node(self.value))

    def accepts(self, typed: Node) -> bool:
        """Whether a typed answer is right. Raises `Unreadable`."""
        return self.ask.accepts(self.case, self.form.read(typed), self.right)


def solved(ask: AnyAsk, case: AnyCase) -> Solved:
    """The same one each time, until the case forgets."""
    return case.remember(ask, lambda: Solved(ask, case))
