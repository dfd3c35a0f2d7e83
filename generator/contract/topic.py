"""A topic: kinds of instance that share their methods and their asks."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from generator.contract.ask import AnyAsk
from generator.contract.case import AnyCase, Case
from generator.contract.instance import Instance
from generator.contract.method import Method


class Topic:
    """The kinds are separate arguments, since only then does mypy refuse an unfinished one."""

    def __init__(
        self,
        name: str,
        *kinds: type[Instance],
        asks: Sequence[AnyAsk],
        method: type[Method] = Method,
        case: type[AnyCase] = Case,
        advice: Mapping[str, str] = {},
    ) -> None:
        self.name = name
        self.advice = advice  # the remedy for each word that people ask for, and that is no ask
        self.kinds = {kind.name: kind for kind in kinds}
        self.all_asks = tuple(asks)
        self.asks: dict[str, AnyAsk] = {}  # the first of each name
        for ask in asks:
            self.asks.setdefault(ask.name, ask)
        self.method = method
        self.case = case

    def ask_for(self, name: str, case: AnyCase | None) -> AnyAsk:
        """Of the asks with this name, the last that suits the case, or else the first."""
        for ask in reversed(self.all_asks):
            if ask.name == name and case and ask.suits(case):
                return ask
        return self.asks[name]
