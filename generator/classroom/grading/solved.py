"""A question's right answer, worked out once however many papers are marked."""

from __future__ import annotations

from collections.abc import Hashable
from functools import cached_property
from typing import Any

from generator.classroom.data import to_node
from generator.contract.ask import AnyAsk, Json
from generator.contract.case import AnyCase
from generator.contract.forms import Form
from generator.reading.nodes import Items, Node, Scalar


class Solved:
    """One ask put to one case."""

    def __init__(self, ask: AnyAsk, case: AnyCase) -> None:
        self.ask = ask
        self.case = case
        self.readings: dict[Hashable, Any] = {}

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

    def read(self, typed: Node) -> Any:
        """As the form does, but only once for a short answer, which a class often repeats."""
        key = _as_key(typed)
        if key is None:
            return self.form.read(typed)
        if key not in self.readings:
            self.readings[key] = self.form.read(typed)
        return self.readings[key]

    def accepts(self, typed: Node) -> bool:
        """Whether a typed answer is right. Raises `Unreadable`."""
        return self.ask.accepts(self.case, self.read(typed), self.right)


def _as_key(typed: Node) -> Hashable:
    """Equal for answers that are typed alike. None unless it is a text or a list of texts."""
    members = typed.items if isinstance(typed, Items) else [typed]
    texts = [(member.text, member.style) for member in members if isinstance(member, Scalar)]
    if len(texts) < len(members):
        return None
    return isinstance(typed, Items), tuple(texts)


def solved(ask: AnyAsk, case: AnyCase) -> Solved:
    """The same one each time, until the case forgets."""
    return case.remember(ask, lambda: Solved(ask, case))
