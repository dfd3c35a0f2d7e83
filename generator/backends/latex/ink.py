"""A drawing's ink as PDF operators, which TeX copies into the page.

TikZ would take an order of magnitude longer. In a PDF y runs upward, so each y changes its sign.
"""

from __future__ import annotations

from generator.backends.latex.markup import Tex
from generator.layout.drawing import (
    BLACK,
    THIN,
    Box,
    Color,
    Drawing,
    Ink,
    Point,
    Polyline,
    Shape,
    Spline,
    Stroke,
)

_DASHES = "[2 1.5] 0 d"
_ROUND_JOINS = "1 j"
_QUARTER_CIRCLE = 0.5523  # a Bézier curve with handles of so many radii lies on a circle


def operators(drawing: Drawing) -> Tex:
    """All of a drawing's ink. The usual stroke is set once, so most ink needs no settings."""
    scale = f"{drawing.scale:g} 0 0 {drawing.scale:g} 0 0 cm"
    inks = "\n".join(map(_ink, drawing.inks))
    return Tex(f"{scale} {THIN.width} w {_ROUND_JOINS}\n{inks}")


def _ink(ink: Ink) -> str:
    """Any settings hold only between q and Q."""
    settings = []
    if ink.clip:
        settings.append(f"{_path(ink.clip)} W* n")
    if ink.stroke:
        settings += _stroke_settings(ink.stroke)
    if ink.fill is not None:
        settings.append(_fill_setting(ink.fill))
    painted = f"{_path(ink.shapes)} {_painter(ink)}"
    if settings:
        return f"q {' '.join(settings)} {painted} Q"
    return painted


def _stroke_settings(stroke: Stroke) -> list[str]:
    settings = []
    if stroke.width != THIN.width:
        settings.append(f"{stroke.width} w")
    if stroke.dashed:
        settings.append(_DASHES)
    if stroke.gray != BLACK:
        settings.append(f"{stroke.gray} G")
    return settings


def _fill_setting(color: Color) -> str:
    if isinstance(color, tuple):
        red, green, blue = color
        return f"{red:.2f} {green:.2f} {blue:.2f} rg"
    return f"{color} g"


def _painter(ink: Ink) -> str:
    """The operator that strokes, fills or does both. A star leaves holes unfilled."""
    if ink.fill is None:
        return "S"
    if ink.stroke is None:
        return "f*"
    return "B*"


def _path(shapes: tuple[Shape, ...]) -> str:
    return " ".join(map(_shape, shapes))


def _shape(shape: Shape) -> str:
    if isinstance(shape, Polyline):
        return _polyline(shape)
    if isinstance(shape, Spline):
        return _spline(shape)
    if shape.radius:
        return _rounded_box(shape)
    return f"{_numbers((shape.x, shape.y), (shape.width, shape.height))} re"


def _polyline(polyline: Polyline) -> str:
    start, *others = polyline.points
    steps = [f"{_numbers(point)} l" for point in others]
    if polyline.closed:
        steps.append("h")
    return _subpath(start, steps)


def _spline(spline: Spline) -> str:
    start, *others = spline.points
    return _subpath(start, [_curve(*others[i : i + 3]) for i in range(0, len(others), 3)])


def _rounded_box(box: Box) -> str:
    """Clockwise, from the right end of its top side."""
    left, top, right, bottom = box.x, box.y, box.x + box.width, box.y + box.height
    radius = min(box.radius, box.width / 2, box.height / 2)
    handle = radius * (1 - _QUARTER_CIRCLE)  # how far each control point is from its corner
    steps = [
        _curve((right - handle, top), (right, top + handle), (right, top + radius)),
        f"{_numbers((right, bottom - radius))} l",
        _curve((right, bottom - handle), (right - handle, bottom), (right - radius, bottom)),
        f"{_numbers((left + radius, bottom))} l",
        _curve((left + handle, bottom), (left, bottom - handle), (left, bottom - radius)),
        f"{_numbers((left, top + radius))} l",
        _curve((left, top + handle), (left + handle, top), (left + radius, top)),
        "h",
    ]
    return _subpath((right - radius, top), steps)


def _subpath(start: Point, steps: list[str]) -> str:
    """Each has a line break in it, since TeX reads lines of limited length."""
    return f"{_numbers(start)} m\n{' '.join(steps)}"


def _curve(*points: Point) -> str:
    return f"{_numbers(*points)} c"


def _numbers(*points: Point) -> str:
    return " ".join([f"{x:.1f} {-y:.1f}" for x, y in points])
