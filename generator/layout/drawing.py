"""A drawing as data: shapes that are stroked or filled, under labels in the document's font.

Units are points. The origin is the top left corner, and y runs downward.
"""

from __future__ import annotations

from typing import Literal

from generator.core.records import NamedTuple
from generator.layout.metrics import BASELINE, LINE

Point = tuple[float, float]
Rgb = tuple[float, float, float]
Color = float | Rgb  # a single number is a gray, from 0 for black to 1 for white
Anchor = Literal["left", "center", "right"]

BLACK, WHITE = 0, 1
SHADE = 0.84  # a gray that stands out, and that text can still be read on

_ARROW_SPREAD = 0.4  # half an arrowhead's width, for its length
_STAR_DROP = 3.5  # from the middle of an asterisk to its baseline
_CENTERING_DROP = 0.2  # a line's letters sit a little above its middle


class Size(NamedTuple):
    """A width and a height."""

    width: float
    height: float


class Polyline(NamedTuple):
    """Straight lines from each point to the next, and if `closed` back to the first."""

    points: tuple[Point, ...]
    closed: bool = False


class Spline(NamedTuple):
    """Cubic Bézier curves: a start, then two control points and an end for each curve."""

    points: tuple[Point, ...]


class Box(NamedTuple):
    """A rectangle, by its top left corner. Its corners' radius stops at half its shorter side."""

    x: float
    y: float
    width: float
    height: float
    radius: float = 0


Shape = Polyline | Spline | Box


class Stroke(NamedTuple):
    """How a line is drawn."""

    width: float
    dashed: bool = False
    gray: float = BLACK


THIN = Stroke(0.45)
HEAVY = Stroke(1.5)


class Ink(NamedTuple):
    """Shapes that are filled, then stroked, and show only inside `clip` if there is one.

    In `shapes` and in `clip` alike, a shape inside another is a hole in it.
    """

    shapes: tuple[Shape, ...]
    fill: Color | None
    stroke: Stroke | None
    clip: tuple[Shape, ...] = ()


class Label(NamedTuple):
    """A line of text. `y` is its baseline, and `anchor` says which point of it is at `x`."""

    x: float
    y: float
    anchor: Anchor
    text: str
    large: bool = False  # only for a centred sign that would be lost at the usual size


class Target(NamedTuple):
    """What a click can choose on a screen: the inside of a node, or the line of an arc."""

    kind: Literal["node", "arc"]
    name: str
    shapes: tuple[Shape, ...]


def line(*points: Point) -> Polyline:
    """An open polyline."""
    return Polyline(points)


def centered_box(x: float, y: float, size: Size, radius: float = 0) -> Box:
    """A box by its middle."""
    return Box(x - size.width / 2, y - size.height / 2, size.width, size.height, radius)


class Drawing:
    """Ink in the order in which it is laid on, then labels. `scale` enlarges both together."""

    def __init__(self, width: float, height: float, scale: float = 1) -> None:
        self.width = width
        self.height = height
        self.scale = scale
        self.inks: list[Ink] = []
        self.labels: list[Label] = []
        self.targets: list[Target] = []  # never printed

    def draw(self, *shapes: Shape, stroke: Stroke = THIN, clip: tuple[Shape, ...] = ()) -> None:
        """Stroke shapes, and leave what is inside them as it is."""
        self.inks.append(Ink(shapes, None, stroke, clip))

    def fill(self, *shapes: Shape, color: Color, stroke: Stroke | None = None) -> None:
        """Fill shapes, and outline them if there is a stroke."""
        self.inks.append(Ink(shapes, color, stroke))

    def arrowhead(self, tail: Point, tip: Point, length: float) -> None:
        """A solid head at `tip`, for an arrow that comes from `tail`."""
        dx, dy = tip[0] - tail[0], tip[1] - tail[1]
        distance = (dx * dx + dy * dy) ** 0.5
        if distance:
            factor = length / distance
            dx, dy = dx * factor, dy * factor
        x, y = tip[0] - dx, tip[1] - dy
        wings = [(x + side * dy, y - side * dx) for side in (_ARROW_SPREAD, -_ARROW_SPREAD)]
        self.fill(Polyline((tip, *wings), closed=True), color=BLACK)

    def text(self, x: float, top: float, text: str, anchor: Anchor = "center") -> None:
        """One line of text, by the top of its line."""
        if text:
            self.labels.append(Label(x, top + BASELINE, anchor, text))

    def text_block(self, x: float, top: float, *lines: str) -> None:
        """Centred lines, from `top` down."""
        for index, text in enumerate(lines):
            self.text(x, top + index * LINE + _CENTERING_DROP, text)

    def centered(self, x: float, y: float, *lines: str) -> None:
        """Lines of text whose middle is at x, y."""
        for index, text in enumerate(lines):
            self.text(x, y + (index - len(lines) / 2) * LINE + _CENTERING_DROP, text)

    def star(self, x: float, y: float) -> None:
        """An asterisk that is large enough to see, by its middle."""
        self.labels.append(Label(x, y + _STAR_DROP, "center", "∗", large=True))
