"""Named colours as fills that stay apart in black and white: a plain gray, or a tint under its own hatching."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from generator.core.words import fold
from generator.layout.drawing import Drawing, Point, Rgb, box, polyline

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
_HATCHES = ("/", "-", "\\", "|", "/\\", "-|", "/-", "\\|", "/|", "\\-")
_DIRECTIONS = {"/": (1, -1), "\\": (1, 1), "-": (1, 0), "|": (0, 1)}


class Fill(NamedTuple):
    color: float | Rgb
    hatch: str = ""
    spacing: float = 0
    line: float = 0

    def paint(
        self, drawing: Drawing, outline: str, x: float, y: float, width: float, height: float
    ) -> None:
        """Fill an outline that lies within the given rectangle."""
        drawing.paint(outline, self.color, 0)
        lines = [
            polyline(ends)
            for mark in self.hatch
            for ends in _rules(mark, self.spacing, x, y, width, height)
        ]
        if lines:
            drawing.clipped(outline, " ".join(lines), self.line)

    def swatch(self) -> Drawing:
        drawing = Drawing(22, 11)
        self.paint(drawing, box(0, 0, 22, 11), 0, 0, 22, 11)
        drawing.paint(box(0, 0, 22, 11))
        return drawing


def _rules(
    mark: str, spacing: float, x: float, y: float, width: float, height: float
) -> list[tuple[Point, Point]]:
    dx, dy = _DIRECTIONS[mark]
    if not dx:
        return [((x + at, y), (x + at, y + height)) for at in _steps(width, spacing)]
    if not dy:
        return [((x, y + at), (x + width, y + at)) for at in _steps(height, spacing)]
    rules = []
    for at in _steps(width + height, spacing * 1.4):
        ends = (max(0, at - height), min(at, height)), (min(at, width), max(0, at - width))
        first, last = ((x + a, y + (b if dy < 0 else height - b)) for a, b in ends)
        rules.append((first, last))
    return rules


def _steps(length: float, spacing: float) -> list[float]:
    return [spacing * (i + 0.5) for i in range(int(length / spacing + 0.5))]


def fills(colors: Sequence[str]) -> dict[str, Fill]:
    found: dict[str, Fill] = {}
    grays, hatched = dict(_GRAYS), 0
    for color in colors:
        if fold(color) in grays:
            found[color] = Fill(grays.pop(fold(color)))
            continue
        series, hatch = divmod(hatched, len(_HATCHES))
        spacing, line = (4.5, 8, 2.6)[series % 3], (0.5, 1.4, 0.2, 0.9)[series // 3 % 4]
        found[color] = Fill(_TINTS.get(fold(color), 1.0), _HATCHES[hatch], spacing, line)
        hatched += 1
    return found
