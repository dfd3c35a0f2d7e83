"""A drawing: PDF path operators under text in the document's font. Units are points, and y runs downward."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from generator.backends.latex.escape import Tex
from generator.layout.metrics import BASELINE, LINE, SIZE

Point = tuple[float, float]
Anchor = Literal["Left", "Center", "Right", "Star"]
Rgb = tuple[float, float, float]

THIN, HEAVY = 0.45, 1.5
TINT = 0.88
_ROUND = 0.5523  # puts a Bézier curve on a circle


class Label(NamedTuple):
    x: float
    y: float
    anchor: Anchor
    text: str


def _numbers(*points: Point) -> str:
    return " ".join(f"{x:.1f} {-y:.1f}" for x, y in points)


def polyline(points: Sequence[Point], closed: bool = False) -> str:
    return (
        f"{_numbers(points[0])} m "
        + " ".join(f"{_numbers(point)} l" for point in points[1:])
        + " h" * closed
    )


def spline(points: Sequence[Point]) -> str:
    return f"{_numbers(points[0])} m " + " ".join(
        f"{_numbers(*points[i : i + 3])} c" for i in range(1, len(points), 3)
    )


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    if not radius:
        return f"{_numbers((x, y), (width, height))} re"
    r = min(radius, width / 2, height / 2)
    k, right, bottom = r * (1 - _ROUND), x + width, y + height
    corners = (
        ((right - r, y), (right - k, y), (right, y + k), (right, y + r)),
        ((right, bottom - r), (right, bottom - k), (right - k, bottom), (right - r, bottom)),
        ((x + r, bottom), (x + k, bottom), (x, bottom - k), (x, bottom - r)),
        ((x, y + r), (x, y + k), (x + k, y), (x + r, y)),
    )
    return (
        " ".join(
            f"{_numbers(c[0])} {'l' if i else 'm'} {_numbers(*c[1:])} c"
            for i, c in enumerate(corners)
        )
        + " h"
    )


class Drawing:
    """`scale` enlarges ink and type together."""

    def __init__(self, width: float, height: float, scale: float = 1) -> None:
        self.width = width
        self.height = height
        self.scale = scale
        self.operators: list[str] = []
        self.labels: list[Label] = []

    def paint(
        self,
        path: str,
        fill: float | Rgb | None = None,
        line: float = THIN,
        dashed: bool = False,
        gray: float = 0,
    ) -> None:
        """Stroke a path with `line`, over a fill that is a gray level or a colour. Holes stay unfilled."""
        state = (
            [f"{line} w"] * (line not in (0, THIN))
            + ["[2 1.5] 0 d"] * dashed
            + [f"{gray} G"] * bool(gray)
        )
        if fill is not None:
            state.append(
                " ".join(f"{c:.2f}" for c in fill) + " rg"
                if isinstance(fill, tuple)
                else f"{fill} g"
            )
        operator = "S" if fill is None else "B*" if line else "f*"
        self.operators.append(
            f"q {' '.join(state)} {path} {operator} Q" if state else f"{path} {operator}"
        )

    def clipped(self, outline: str, path: str, line: float) -> None:
        self.operators.append(f"q {outline} W* n {line} w {path} S Q")

    def arrowhead(self, tail: Point, tip: Point, size: float = 5.5) -> None:
        dx, dy = tip[0] - tail[0], tip[1] - tail[1]
        factor = size / ((dx * dx + dy * dy) ** 0.5 or 1)
        dx, dy = dx * factor, dy * factor
        wings = [(tip[0] - dx + side * dy, tip[1] - dy - side * dx) for side in (0.4, -0.4)]
        self.paint(polyline([tip, *wings], closed=True), fill=0, line=0)

    def text(self, x: float, top: float, text: str, anchor: Anchor = "Center") -> None:
        """One line of text, whose line box starts at `top`."""
        if text:
            self.labels.append(Label(x, top + BASELINE, anchor, text))

    def star(self, x: float, y: float) -> None:
        """An asterisk that is large enough to see."""
        self.labels.append(Label(x, y + 3.5, "Star", "∗"))

    def centered(self, x: float, y: float, *lines: str) -> None:
        for i, line in enumerate(lines):
            self.text(x, y + (i - len(lines) / 2) * LINE + 0.2, line)

    # What the template prints.

    @property
    def size(self) -> Tex:
        return Tex(
            f"{{{self.width * self.scale:.1f}}}{{{self.height * self.scale:.1f}}}{{{SIZE * self.scale:g}}}"
        )

    @property
    def ink(self) -> Tex:
        lines = "\n".join(self.operators).replace(
            " m ", " m\n"
        )  # TeX reads lines of limited length
        return Tex(f"{self.scale:g} 0 0 {self.scale:g} 0 0 cm {THIN} w 1 j\n{lines}")

    def placed(self) -> list[tuple[Tex, str]]:
        scale = self.scale
        return [
            (Tex(f"\\{anchor}{{{x * scale:.1f}}}{{{y * scale:.1f}}}"), text)
            for x, y, anchor, text in self.labels
        ]
