"""Mistakes that show only when a net, its query and a method come together."""

from __future__ import annotations

from collections.abc import Iterator

from generator.core.errors import Mistake
from generator.core.words import quote, suggest
from generator.topics.probability.case import NetCase


def net_mistakes(case: NetCase) -> Iterator[Mistake]:
    net = case.problem.net
    for position, name in enumerate(case.method.order):
        if name not in net:
            fault = f"{quote(name)} is not a variable of this net"
            yield case.method.wrong("order", f"{fault}; {suggest(name, net.names)}", position)
