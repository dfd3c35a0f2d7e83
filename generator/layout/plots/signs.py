"""The signs of a plot's points and the fillings of its regions, all in black, gray and white."""

from __future__ import annotations

from cmath import rect
from collections.abc import Iterable
from math import pi, tau

from generator.core.records import NamedTuple
from generator.layout.drawing import BLACK, WHITE, Box, Drawing, Point, Polyline, Shape, Stroke
from generator.layout.graphs.geometry import Spot
from generator.layout.patterns import Hatching

_HATCHING = Stroke(0.4, gray=0.55)
_GRAYS = (0.88, WHITE, 0.74)
_DIRECTIONS = ("/", "\\", "/\\")
_SPACINGS = (5, 9, 2.5)


def point(spot: Spot) -> Point:
    return spot.real, spot.imag


def polyline(spots: Iterable[Spot], closed: bool = False) -> Polyline:
    return Polyline(tuple(map(point, spots)), closed)


class PlotSign(NamedTuple):
    """A polygon, by its corners round 0 within a distance of 1. With none, it is a circle."""

    corners: tuple[Spot, ...]
    radius: float
    fill: float | None
    outline: Stroke = Stroke(0.7)

    def paint(self, drawing: Drawing, at: Spot, scale: float = 1) -> None:
        radius = self.radius * scale
        shape: Shape = Box(at.real - radius, at.imag - radius, 2 * radius, 2 * radius, radius)
        if self.corners:
            shape = polyline((at + radius * corner for corner in self.corners), closed=True)
        stroke = self.outline if scale == 1 else Stroke(0.35)
        if self.fill is None:
            drawing.draw(shape, stroke=stroke)
        else:
            drawing.fill(shape, color=self.fill, stroke=stroke)

    def halo(self) -> PlotSign:
        """A white margin, which sets it off from a black sign under it."""
        return self._replace(fill=WHITE, outline=Stroke(2.8, gray=WHITE))


def _polygon(sides: int, turn: float = 0) -> tuple[Spot, ...]:
    """Unless it is turned, a corner points up."""
    return tuple(rect(1, turn - pi / 2 + tau * side / sides) for side in range(sides))


def _cross(thickness: float, turn: float = 0) -> tuple[Spot, ...]:
    arm = complex(1, -thickness), complex(1, thickness), complex(thickness, thickness)
    return tuple(corner * rect(1, turn + tau * side / 4) for side in range(4) for corner in arm)


_STAR = tuple(corner * (0.5 if index % 2 else 1) for index, corner in enumerate(_polygon(10)))
_OUTLINES = (
    ((), 2.5),
    (_polygon(4, pi / 4), 3.5),
    (_polygon(3), 3.5),
    (_polygon(4), 3.5),
    (_polygon(3, pi), 3.5),
    (_cross(0.3), 3.2),
)
# Neighbours differ in both shape and filling.
GROUP_SIGNS = tuple(
    PlotSign(corners, radius, fills[index % 2])
    for fills in ((BLACK, WHITE), (WHITE, BLACK))
    for index, (corners, radius) in enumerate(_OUTLINES)
)
DOT = PlotSign((), 1.3, 0.5, Stroke(0.4))
RING = PlotSign((), 6, None)
# These are large, so that they show from under a row at the same place.
ROLE_SIGNS = {
    "old center": PlotSign(_cross(0.17, pi / 4), 7, WHITE, Stroke(0.5)),
    "center": PlotSign(_cross(0.13, pi / 4), 7, BLACK, Stroke(0.3)),
    "query": PlotSign(_STAR, 7, WHITE),
}


def paint_filling(drawing: Drawing, box: Box, number: int) -> None:
    """The first groups have grays, and the later ones hatchings."""
    if number < len(_GRAYS):
        drawing.fill(box, color=_GRAYS[number])
        return
    spacing, direction = divmod(number - len(_GRAYS), len(_DIRECTIONS))
    if spacing >= len(_SPACINGS):
        drawing.fill(box, color=0.6)
    elif lines := Hatching(_DIRECTIONS[direction], _SPACINGS[spacing], _HATCHING.width).lines(box):
        drawing.draw(*lines, stroke=_HATCHING)
