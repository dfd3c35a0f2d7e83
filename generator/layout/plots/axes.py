"""The two axes of a plot: round ticks, and the place on the page of each pair of numbers.

Numbers stay exact until they are lengths on the page, so none is too large or too small.
"""

from __future__ import annotations

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from math import ceil, floor, isclose, log10

from generator.core.numbers import Exact
from generator.core.records import NamedTuple
from generator.core.words import superscript
from generator.layout.drawing import Size
from generator.layout.graphs.geometry import Rect, Spot

Pair = tuple[Exact, Exact]

_LARGEST = Size(300, 156)  # points
_UNEQUAL_WIDTH = 240
_LARGEST_CELL = 28
_MOST_STEPS = 11  # over the range of the numbers
_FEWEST_CELLS = 3
_MOST_UNEQUAL = 4  # the ratio of two ranges that can still share a scale
_MARGIN = Fraction(2, 5)  # of a step, between the outermost number and the frame
_LONGEST_TICK = 8  # characters


class Axis(NamedTuple):
    """It runs from `first` steps to `last` steps."""

    first: int
    last: int
    step: Fraction

    @property
    def cells(self) -> int:
        return self.last - self.first

    @property
    def low(self) -> Fraction:
        return self.first * self.step

    @property
    def high(self) -> Fraction:
        return self.last * self.step

    def share(self, value: Exact) -> float:
        """From 0 at its low end to 1 at its high end."""
        return float(value / self.step - self.first) / self.cells

    def ticks(self) -> tuple[dict[int, str], str]:
        """The number at each count of steps, and what must follow the axis's name to read them."""
        counts = range(self.first, self.last + 1)
        exponent = _exponent(self.step)
        digit = int(self.step / Fraction(10) ** exponent)
        unit = f", in units of 10{superscript(exponent)}" if exponent else ""
        for power, note in (exponent, ""), (0, unit):
            texts = {count: _written(count * digit, power) for count in counts}
            if max(map(len, texts.values())) <= _LONGEST_TICK:
                return texts, note
        base = self.first - self.first % 10
        offset = f" {'−' if base > 0 else '+'} {_written(abs(base) * digit, exponent)}"
        return {count: _written((count - base) * digit, 0) for count in counts}, offset + unit


class Plane(NamedTuple):
    """Two axes, and the frame that they span."""

    across: Axis
    up: Axis
    frame: Rect

    def spot(self, x: Exact, y: Exact) -> Spot:
        return complex(
            self.frame.left + self.frame.width * self.across.share(x),
            self.frame.bottom - self.frame.height * self.up.share(y),
        )

    @property
    def has_one_scale(self) -> bool:
        across, up = self.frame.width / self.across.cells, self.frame.height / self.up.cells
        return self.across.step == self.up.step and isclose(across, up)

    def corners(self) -> list[Pair]:
        """In order round the frame."""
        x, y = self.across, self.up
        return [(x.low, y.low), (x.high, y.low), (x.high, y.high), (x.low, y.high)]

    def moved(self, left: float, top: float) -> Plane:
        frame = Rect(left, top, left + self.frame.width, top + self.frame.height)
        return self._replace(frame=frame)


def plane_for(pairs: Sequence[Pair]) -> Plane:
    """Both axes have one scale, so that distances look as they are, unless one would be a strip."""
    xs, ys = zip(*(pairs or [(0, 0)]), strict=True)
    narrow, wide = sorted(max(values) - min(values) for values in (xs, ys))
    if narrow and wide > _MOST_UNEQUAL * narrow:
        frame = Rect(0, 0, _UNEQUAL_WIDTH, _LARGEST.height)
        return Plane(_axis(xs, _step(xs)), _axis(ys, _step(ys)), frame)
    varying = [values for values in (xs, ys) if max(values) > min(values)]
    step = max(map(_step, varying or [xs, ys]))
    across, up = _axis(xs, step), _axis(ys, step)
    cell = min(_LARGEST_CELL, _LARGEST.width / across.cells, _LARGEST.height / up.cells)
    return Plane(across, up, Rect(0, 0, cell * across.cells, cell * up.cells))


def _step(values: Sequence[Exact]) -> Fraction:
    """1, 2 or 5 times a power of ten. Whole numbers get a whole step."""
    reach = max(values) - min(values) or values[0] or 1
    least = abs(Fraction(reach, _MOST_STEPS))
    if all(value.denominator == 1 for value in values):
        least = max(least, Fraction(1))
    power = Fraction(10) ** _exponent(least)
    return next(digit * power for digit in (1, 2, 5, 10) if digit * power >= least)


def _axis(values: Sequence[Exact], step: Fraction) -> Axis:
    """It reaches to 0 if that is only one more step."""
    first, last = floor(min(values) / step - _MARGIN), ceil(max(values) / step + _MARGIN)
    first, last = (0 if first == 1 else first), (0 if last == -1 else last)
    lacking = max(0, _FEWEST_CELLS - (last - first))
    below = 0 if first == 0 else lacking // 2
    return Axis(first - below, last + lacking - below, step)


def _exponent(number: Fraction) -> int:
    """Of the greatest power of ten that is not above a positive number."""
    near = round(log10(number.numerator) - log10(number.denominator))
    return near if Fraction(10) ** near <= number else near - 1


def _written(digits: int, exponent: int) -> str:
    """digits × 10 to the exponent, in full."""
    return f"{Decimal(f'{digits}e{exponent}'):f}".replace("-", "−") if digits else "0"
