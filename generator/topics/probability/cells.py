"""A query that is answered by adding up cells, of a joint table or of one made from a net."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from typing import cast

from generator.core.errors import SheetError
from generator.topics.probability import inference
from generator.topics.probability.case import NetCase, QueriedCase
from generator.topics.probability.kinds.joint import Joint
from generator.topics.probability.net import Event
from generator.topics.probability.tabulating import joint_over

MOST_CELLS_SHOWN = 32


class Cells:
    """The chance of `fixed` with each setting of `names`. Between them they have all that the
    query names. A short joint table stays whole, so that its cells are those that are given.
    """

    def __init__(self, case: QueriedCase) -> None:
        net = self.net = case.problem.net
        query = self.query = case.problem.query
        self.is_given = isinstance(case.problem, Joint) and net.size(net.names) <= MOST_CELLS_SHOWN
        self.fixed: Event = {} if self.is_given else query.evidence
        free = net.in_order(name for name in query.named if name not in self.fixed)
        self.names = net.names if self.is_given else free
        self.table = [
            ({**self.fixed, **dict(zip(self.names, setting, strict=True))}, chance)
            for setting, chance in joint_over(case, self.names, self.fixed).items()
        ]
        self.met = self.where(query.is_met)
        self.total = sum(self.met, Fraction(0))
        if not self.total:
            raise SheetError([case.problem.impossible_evidence()])

    def where(self, *tests: Callable[[Event], bool]) -> list[Fraction]:
        """The cells that pass them all."""
        return [chance for setting, chance in self.table if all(test(setting) for test in tests)]

    @property
    def wanted(self) -> list[Fraction]:
        """Those of the event that have the evidence too."""
        return self.where(self.query.is_wanted, self.query.is_met)

    @property
    def by_value(self) -> list[list[Fraction]]:
        """Those of the evidence, for each setting of the variables that are asked about."""
        asked = self.query.variables
        found: dict[tuple[str, ...], list[Fraction]] = {key: [] for key in self.net.settings(asked)}
        for setting, chance in self.table:
            if self.query.is_met(setting):
                found[tuple(setting[name] for name in asked)].append(chance)
        return list(found.values())


def plain_net(case: QueriedCase) -> NetCase | None:
    """The same case, if it is a net with a query of plain values, which needs no cells."""
    is_one = case.problem.query.is_plain and not isinstance(case.problem, Joint)
    return cast(NetCase, case) if is_one else None


def cells_of(case: QueriedCase) -> Cells:
    """Raises `SheetError` if the evidence cannot happen."""
    return case.remember("cells", lambda: Cells(case))


def probability_of(case: QueriedCase) -> Fraction:
    """Of any query, to a net or a joint table."""
    if net_case := plain_net(case):
        return inference.probability(net_case)
    cells = cells_of(case)
    return sum(cells.wanted) / cells.total


def distribution_of(case: QueriedCase) -> list[Fraction]:
    if net_case := plain_net(case):
        return inference.distribution(net_case)
    cells = cells_of(case)
    return [sum(each) / cells.total for each in cells.by_value]
