"""A full joint table, and what is asked about it."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Any

from generator.core.errors import Mistake, mistakes_in
from generator.core.numbers import decimal
from generator.core.words import listing
from generator.document.blocks import Block
from generator.reading.fields import AS_TYPED
from generator.reading.model import Key
from generator.topics.probability.kinds import net_wording
from generator.topics.probability.kinds.joint_describing import cells_in_words, described_table
from generator.topics.probability.kinds.joint_reading import JOINT_VARIABLES, read_cells
from generator.topics.probability.kinds.joint_variants import JointFactor, factored, new_cells
from generator.topics.probability.kinds.queried import Queried
from generator.topics.probability.kinds.row_keys import Setting
from generator.topics.probability.net import Net, Variable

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

    def given_chances(self) -> list[Fraction]:
        return list(self.cells.values())

    def summed(
        self, names: Sequence[str], fixed: Mapping[str, str] = {}
    ) -> dict[Setting, Fraction]:
        """The chance of `fixed` with each setting of these variables."""
        sums = dict.fromkeys(self.net.settings(names), Fraction(0))
        for setting, chance in self.cells.items():
            event = dict(zip(self.net.names, setting, strict=True))
            if fixed.items() <= event.items():
                sums[tuple(event[name] for name in names)] += chance
        return sums

    def check(self) -> Iterator[Mistake]:
        if found := [*mistakes_in(lambda: self.cells), *self.mistakes_of_questions()]:
            yield from found
        elif not self.summed((), self.query.evidence)[()]:
            yield self.impossible_evidence()

    def need_numbers(self) -> str:
        return ""

    # The page.

    def describe(self) -> Iterator[Block]:
        return described_table(self.net, self.cells)

    def placeholders(self) -> dict[str, str]:
        found = {
            "observed": listing(self.observed) or "nothing",
            "numbers": cells_in_words(self.net, self.cells),
        }
        if self.query.is_asked:
            found["query"] = net_wording.query_in_words(self.net, self.query)
        if self.separation.first:
            found["between"] = net_wording.pair_in_words(self.separation)
        return found

    # Variants. The questions stay, and the cells change.

    @property
    def varies(self) -> tuple[str, ...]:
        return ("p",)

    @cached_property
    def _factors(self) -> list[JointFactor]:
        return factored(self.net, self.summed)

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        if "p" in settled:
            return {}
        cells = new_cells(self.net, self._factors, dice, thorough)
        return {"p": list(map(decimal, cells))}

    def why_fixed(self) -> str:
        if 1 in self.cells.values():
            return "one cell has all the probability, and zeros stay; give another cell some"
        return ""

    def identity(self) -> Hashable:
        query, separation = self.query, self.separation
        values = tuple(query.event.items()), tuple(query.evidence.items())
        pair = separation.first, separation.second, self.observed
        statements = query.variables, query.wanted, query.condition
        return self.net.variables, tuple(self.cells.values()), statements, values, pair

    def quoted_in(self, text: str) -> str | None:
        as_one_row = Net([Variable("cell", rows=(tuple(self.cells.values()),))])
        return "numbers" if net_wording.quotes_a_chance(text, as_one_row) else None
