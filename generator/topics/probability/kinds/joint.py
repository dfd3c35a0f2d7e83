"""A full joint table, and what is asked about it."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Any

from generator.core.errors import Mistake, mistakes_in
from generator.document.blocks import Block
from generator.reading.fields import AS_TYPED
from generator.reading.model import Key
from generator.topics.probability.kinds.joint_describing import described_table
from generator.topics.probability.kinds.joint_reading import JOINT_VARIABLES, read_cells
from generator.topics.probability.kinds.queried import Queried
from generator.topics.probability.kinds.row_keys import Setting
from generator.topics.probability.net import Event, Net

if TYPE_CHECKING:
    from generator.core.dice import Dice


class Joint(Queried):
    name = "joint"
    only_asks = ("probability", "distribution", "likeliest", "independent")

    variables = Key(JOINT_VARIABLES, "A list of Boolean names, or each name with its values.")
    p = Key(
        AS_TYPED,
        "The cells, keyed by their values or in order: the first variable slowest, true first.",
        also=["table", "cells", "probabilities"],
    )

    @property
    def net(self) -> Net:
        return self.variables

    @cached_property
    def cells(self) -> dict[Setting, Fraction]:
        """The chance of each setting of all the variables, the first slowest."""
        return read_cells(self.p, self.net)

    def summed(self, names: Sequence[str], fixed: Event = {}) -> dict[Setting, Fraction]:
        """The chance of `fixed` with each setting of these variables."""
        sums = dict.fromkeys(self.net.settings(names), Fraction(0))
        for setting, chance in self.cells.items():
            event = dict(zip(self.net.names, setting, strict=True))
            if fixed.items() <= event.items():
                sums[tuple(event[name] for name in names)] += chance
        return sums

    def check(self) -> Iterator[Mistake]:
        yield from mistakes_in(lambda: self.cells)
        yield from self.mistakes_of_questions()

    def need_numbers(self) -> str:
        return ""

    def describe(self) -> Iterator[Block]:
        return described_table(self.net, self.cells)

    @property
    def varies(self) -> tuple[str, ...]:
        return ("p",)

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        return {}

    def identity(self) -> Hashable:
        return self.net.variables, tuple(self.cells.values())
