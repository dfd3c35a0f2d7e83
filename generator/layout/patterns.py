"""Named colours as patterns that stay apart in black and white.

Each is a plain gray, or a tint under a hatching of its own.
"""

from __future__ import annotations

from collections.abc import Sequence

from generator.core.records import NamedTuple
from generator.core.words import fold
from generator.layout.drawing import (
    Box,
    Color,
    Drawing,
    Polyline,
    Rgb,
    Shape,
    Size,
    Stroke,
    centered_box,
    line,
)
from generator.layout.metrics import LINE, Metrics

_GRAYS = {"black": 0.1, "gray": 0.62, "white": 1.0}
_TINTS: dict[str, Rgb] = {
    "red": (1, 0.55, 0.52),
    "green": (0.6, 0.88, 0.6),
    "blue": (0.6, 0.75, 1),
    "yellow": (1, 0.96, 0.5),
    "orange": (1, 0.76, 0.45),
    "purple": (0.8, 0.65, 0.92),
    "violet": (0.85, 0.7, 1),
    "pink": (1, 0.8, 0.87),
    "brown": (0.8, 0.66, 0.52),
    "cyan": (0.6, 0.95, 1),
    "magenta": (1, 0.6, 1),
    "teal": (0.5, 0.82, 0.8),
    "gold": (0.95, 0.83, 0.4),
}
_INITIALS = {"r": "red", "g": "green", "b": "blue", "y": "yellow", "o": "orange", "p": "purple"}

# Hatchings run through all the directions, then again with each spacing, then with each width.
_DIRECTIONS = ("/", "-", "\\", "|", "/\\", "-|", "/-", "\\|", "/|", "\\-")
_SPACINGS = (4.5, 8, 2.6)
_WIDTHS = (0.5, 1.4, 0.2, 0.9)
_DIAGONAL = 1.4  # about √2, so that slanting lines lie as far apart as upright ones

_SWATCH = Box(0, 0, 22, 11)
_PLATE_PADDING = Size(3, 1)
_PLATE_RADIUS = 2


class Hatching(NamedTuple):
    """Parallel lines. Each character of `directions` pictures one set of them."""

    directions: str
    spacing: float
    width: float

    def lines(self, bounds: Box) -> list[Polyline]:
        """The lines that cover a rectangle."""
        return [
            ruled
            for direction in self.directions
            for ruled in _parallel_lines(direction, self.spacing, bounds)
        ]


class Pattern(NamedTuple):
    """What an area of one named colour is filled with."""

    color: Color
    hatching: Hatching | None = None

    def paint(self, drawing: Drawing, outline: tuple[Shape, ...], bounds: Box) -> None:
        """Fill an outline that lies within `bounds`."""
        drawing.fill(*outline, color=self.color)
        if self.hatching is None:
            return
        lines = self.hatching.lines(bounds)
        if lines:
            drawing.draw(*lines, stroke=Stroke(self.hatching.width), clip=outline)

    def swatch(self) -> Drawing:
        """A sample for a figure's key."""
        drawing = Drawing(_SWATCH.width, _SWATCH.height)
        self.paint(drawing, (_SWATCH,), _SWATCH)
        drawing.draw(_SWATCH)
        return drawing


def patterns(colors: Sequence[str]) -> dict[str, Pattern]:
    """A different pattern for each colour."""
    found: dict[str, Pattern] = {}
    unused_grays = dict(_GRAYS)
    hatched = 0
    for color, name in zip(colors, _full_names(colors), strict=True):
        if name in unused_grays:
            found[color] = Pattern(unused_grays.pop(name))
        else:
            found[color] = Pattern(_TINTS.get(name, _GRAYS["white"]), _hatching(hatched))
            hatched += 1
    return found


def _full_names(colors: Sequence[str]) -> list[str]:
    """R, G and B stand for red, green and blue, but the B of A, B and C stands for nothing."""
    names = [fold(color) for color in colors]
    if set(names) <= set(_INITIALS) or {"r", "g", "b"} <= set(names):
        return [_INITIALS.get(name, name) for name in names]
    return names


def plate_size(lines: Sequence[str], metrics: Metrics) -> Size:
    """The size of the white plate that keeps these lines legible on a pattern."""
    width = metrics.widest(lines) + _PLATE_PADDING.width
    return Size(width, LINE * len(lines) + _PLATE_PADDING.height)


def plate(x: float, y: float, lines: Sequence[str], metrics: Metrics) -> Box:
    """The plate for lines whose middle is at x, y."""
    return centered_box(x, y, plate_size(lines, metrics), _PLATE_RADIUS)


def _hatching(number: int) -> Hatching:
    number, direction = divmod(number, len(_DIRECTIONS))
    number, spacing = divmod(number, len(_SPACINGS))
    return Hatching(_DIRECTIONS[direction], _SPACINGS[spacing], _WIDTHS[number % len(_WIDTHS)])


def _parallel_lines(direction: str, spacing: float, bounds: Box) -> list[Polyline]:
    x, y, width, height, _ = bounds
    if direction == "|":
        return [line((x + at, y), (x + at, y + height)) for at in _steps(width, spacing)]
    if direction == "-":
        return [line((x, y + at), (x + width, y + at)) for at in _steps(height, spacing)]
    steps = _steps(width + height, spacing * _DIAGONAL)
    return [_diagonal(direction, at, bounds) for at in steps]


def _diagonal(direction: str, at: float, bounds: Box) -> Polyline:
    """The slanting line that meets the sides at `at` from a corner, going either way round."""
    x, y, width, height, _ = bounds
    ends = [(max(0, at - height), min(at, height)), (min(at, width), max(0, at - width))]
    if direction == "\\":
        ends = [(across, height - down) for across, down in ends]
    return line(*((x + across, y + down) for across, down in ends))


def _steps(length: float, spacing: float) -> list[float]:
    """Evenly spaced positions, starting half a space in."""
    return [spacing * (i + 0.5) for i in range(int(length / spacing + 0.5))]
