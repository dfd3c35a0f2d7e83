"""Independence by the numbers: whether P(x, y | z) = P(x | z) P(y | z) throughout."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction

from generator.core.records import NamedTuple

Cells = Mapping[tuple[str, ...], Fraction]  # a chance for each setting of some variables


class ProductCheck(NamedTuple):
    """For one setting of z, x and y: P(z), P(x, z), P(y, z) and P(x, y, z)."""

    setting: tuple[str, ...]
    given: Fraction
    first: Fraction
    second: Fraction
    both: Fraction

    @property
    def agrees(self) -> bool:
        return self.both * self.given == self.first * self.second


def product_checks(cells: Cells, observed: int, first: int) -> Iterator[ProductCheck]:
    """One for each cell whose z has a positive chance.

    A setting starts with this many values of z, then this many of x. The rest are of y.
    """
    of_z: dict[object, Fraction] = defaultdict(Fraction)
    of_x, of_y = of_z.copy(), of_z.copy()
    split = [(key[:observed], key[observed:][:first], key[observed + first :]) for key in cells]
    for (z, x, y), chance in zip(split, cells.values(), strict=True):
        of_z[z] += chance
        of_x[x, z] += chance
        of_y[y, z] += chance
    for (z, x, y), chance in zip(split, cells.values(), strict=True):
        if of_z[z]:
            yield ProductCheck((*z, *x, *y), of_z[z], of_x[x, z], of_y[y, z], chance)
