"""A topic: kinds of instance that share their methods and their asks."""

from __future__ import annotations

from collections.abc import Sequence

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
    ) -> None:
        self.name = name
        self.kinds = {kind.name: kind for kind in kinds}
        self.asks = {ask.name: ask for ask in asks}
        self.method = method
        self.case = case
