"""A net's ovals, and the arrows between them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import hypot

from generator.core.records import NamedTuple
from generator.document.figures import Oval
from generator.layout.drawing import SHADE, WHITE, Drawing, Point, Polyline, Spline, Stroke
from generator.layout.graphs.geometry import Curve, Rect, Spot
from generator.layout.metrics import LINE, Metrics
from generator.layout.placer import Body
from generator.layout.wrapping import wrap

# In points.
_WIDEST_LINE = 70
_WIDEST_WORD = 130  # only a longer one is broken
_CIRCLE = 21
_DIAMOND = 28
_IN_A_CIRCLE = 14  # the widest name
_HEIGHT_FOR_EACH_LINE = 1.5 * LINE
_ROUND_LINES = 5
_BESIDE_TEXT = 5

_HANDLE = 0.5523  # of a radius, for a Bézier curve that follows a quarter of an ellipse
_OUTLINE = Stroke(0.6)
_HEAVY_OUTLINE = Stroke(1.5)


def oval_body(oval: Oval, metrics: Metrics) -> Body:
    """The outline goes round the corners of the name."""
    lines = _lines(oval, metrics)
    width = metrics.widest(lines)
    if oval.role == "decision":
        return Body(
            max(width + 2 * _BESIDE_TEXT, _CIRCLE), max(LINE * len(lines) + _ROUND_LINES, _CIRCLE)
        )
    if oval.role == "utility":
        return Body(max(_DIAMOND, 2 * width), _DIAMOND)
    if len(lines) == 1 and width <= _IN_A_CIRCLE:
        return Body(_CIRCLE, _CIRCLE, round=True)
    height = _HEIGHT_FOR_EACH_LINE * len(lines) + _ROUND_LINES
    share_of_height = LINE * len(lines) / height
    return Body(width / (1 - share_of_height**2) ** 0.5 + _BESIDE_TEXT, height, round=True)


def _lines(oval: Oval, metrics: Metrics) -> list[str]:
    word = metrics.widest(oval.name.split(" "))
    return wrap(oval.name, max(_WIDEST_LINE, min(word, _WIDEST_WORD)), metrics)


class Rim(NamedTuple):
    """The outline of a node, and the box round it."""

    oval: Oval
    box: Rect

    def towards(self, spot: Spot) -> Spot:
        """Where the line from the middle to a spot meets it."""
        way = spot - self.box.center
        x, y = abs(2 * way.real / self.box.width), abs(2 * way.imag / self.box.height)
        reach = {"chance": hypot(x, y), "decision": max(x, y), "utility": x + y}
        return self.box.center + way / reach[self.oval.role]


def arrow_between(tail: Rim, head: Rim) -> Curve:
    return Curve.straight(tail.towards(head.box.center), head.towards(tail.box.center))


def arrow_along(route: Sequence[Curve], tail: Rim, head: Rim) -> list[Curve]:
    """The route, with its ends moved to the outlines."""
    curves = list(route)
    curves[0] = curves[0]._replace(start=tail.towards(curves[0].start))
    curves[-1] = curves[-1]._replace(end=head.towards(curves[-1].end))
    return curves


def paint_oval(drawing: Drawing, oval: Oval, outline: Rect, metrics: Metrics) -> None:
    stroke = _HEAVY_OUTLINE if oval.heavy else _OUTLINE
    shape = _ellipse(outline) if oval.role == "chance" else _polygon(oval, outline)
    drawing.fill(shape, color=SHADE if oval.shaded else WHITE, stroke=stroke)
    drawing.centered(outline.center.real, outline.center.imag, *_lines(oval, metrics))


def _polygon(oval: Oval, outline: Rect) -> Polyline:
    first = 1 + 1j if oval.role == "decision" else 1
    corners = (first * turn for turn in (1, 1j, -1, -1j))
    return Polyline(_stretched(corners, outline), closed=True)


def _ellipse(outline: Rect) -> Spline:
    """A circle's four quarters, stretched."""
    circle = [complex(1)]
    for turn in (1, 1j, -1, -1j):
        circle += [turn * complex(1, _HANDLE), turn * complex(_HANDLE, 1), turn * 1j]
    return Spline(_stretched(circle, outline))


def _stretched(spots: Iterable[Spot], outline: Rect) -> tuple[Point, ...]:
    """From the square whose sides are 1 from its middle."""
    x, y = outline.center.real, outline.center.imag
    across, down = outline.width / 2, outline.height / 2
    return tuple((x + spot.real * across, y + spot.imag * down) for spot in spots)
