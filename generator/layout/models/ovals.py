"""A net's ovals, and the arrows between them."""

from __future__ import annotations

from collections.abc import Sequence
from math import hypot

from generator.document.figures import Oval
from generator.layout.drawing import SHADE, WHITE, Drawing, Spline, Stroke
from generator.layout.graphs.geometry import Curve, Rect, Spot
from generator.layout.metrics import LINE, Metrics
from generator.layout.placer import Body
from generator.layout.wrapping import wrap

# In points.
_WIDEST_LINE = 70
_WIDEST_WORD = 130  # only a longer one is broken
_CIRCLE = 21
_IN_A_CIRCLE = 14  # the widest name
_HEIGHT_FOR_EACH_LINE = 1.5 * LINE
_ROUND_LINES = 5
_BESIDE_TEXT = 5

_HANDLE = 0.5523  # of a radius, for a Bézier curve that follows a quarter of an ellipse
_OUTLINE = Stroke(0.6)
_HEAVY_OUTLINE = Stroke(1.5)


def oval_body(oval: Oval, metrics: Metrics) -> Body:
    """The ellipse goes round the corners of the name."""
    lines = _lines(oval, metrics)
    width = metrics.widest(lines)
    if len(lines) == 1 and width <= _IN_A_CIRCLE:
        return Body(_CIRCLE, _CIRCLE, round=True)
    height = _HEIGHT_FOR_EACH_LINE * len(lines) + _ROUND_LINES
    share_of_height = LINE * len(lines) / height
    return Body(width / (1 - share_of_height**2) ** 0.5 + _BESIDE_TEXT, height, round=True)


def _lines(oval: Oval, metrics: Metrics) -> list[str]:
    word = metrics.widest(oval.name.split(" "))
    return wrap(oval.name, max(_WIDEST_LINE, min(word, _WIDEST_WORD)), metrics)


def on_rim(oval: Rect, towards: Spot) -> Spot:
    """Where the line from the middle of an oval to a spot meets its outline."""
    way = towards - oval.center
    return oval.center + way / hypot(2 * way.real / oval.width, 2 * way.imag / oval.height)


def arrow_between(tail: Rect, head: Rect) -> Curve:
    return Curve.straight(on_rim(tail, head.center), on_rim(head, tail.center))


def arrow_along(route: Sequence[Curve], tail: Rect, head: Rect) -> list[Curve]:
    """The route, with its ends moved to the ovals."""
    curves = list(route)
    curves[0] = curves[0]._replace(start=on_rim(tail, curves[0].start))
    curves[-1] = curves[-1]._replace(end=on_rim(head, curves[-1].end))
    return curves


def paint_oval(drawing: Drawing, oval: Oval, outline: Rect, metrics: Metrics) -> None:
    stroke = _HEAVY_OUTLINE if oval.heavy else _OUTLINE
    drawing.fill(_ellipse(outline), color=SHADE if oval.shaded else WHITE, stroke=stroke)
    drawing.centered(outline.center.real, outline.center.imag, *_lines(oval, metrics))


def _ellipse(outline: Rect) -> Spline:
    """A circle's four quarters, stretched."""
    circle = [complex(1)]
    for turn in (1, 1j, -1, -1j):
        circle += [turn * complex(1, _HANDLE), turn * complex(_HANDLE, 1), turn * 1j]
    x, y = outline.center.real, outline.center.imag
    across, down = outline.width / 2, outline.height / 2
    return Spline(tuple((x + spot.real * across, y + spot.imag * down) for spot in circle))
