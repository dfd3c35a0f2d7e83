"""A drawing's ink as SVG elements, for Typst and for HTML."""

from __future__ import annotations

from zlib import crc32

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

# For the element that holds the ink.
USUAL_SETTINGS = (
    f"fill='none' fill-rule='evenodd' stroke='#000' stroke-width='{THIN.width}'"
    " stroke-linejoin='round'"
)
_DASHES = " stroke-dasharray='2 1.5'"
_BRIGHTEST = 255


def ink_elements(drawing: Drawing, prefix: str = "clip") -> str:
    """They hold numbers only, and no double quote. Each id among them starts with `prefix`."""
    return "\n".join([_ink(ink, prefix) for ink in drawing.inks])


def _ink(ink: Ink, prefix: str) -> str:
    settings = _stroke_settings(ink.stroke)
    if ink.fill is not None:
        settings += f" fill='{_color(ink.fill)}'"
    path = f"<path d='{path_data(ink.shapes)}'{settings}/>"
    if not ink.clip:
        return path
    outline = path_data(ink.clip)
    name = f"{prefix}{crc32(outline.encode())}"  # several drawings may end up in one file
    clip = f"<clipPath id='{name}'><path d='{outline}' clip-rule='evenodd'/></clipPath>"
    return f"{clip}<g clip-path='url(#{name})'>{path}</g>"


def _stroke_settings(stroke: Stroke | None) -> str:
    """Those that are not the usual ones."""
    if stroke is None:
        return " stroke='none'"
    settings = ""
    if stroke.width != THIN.width:
        settings += f" stroke-width='{stroke.width}'"
    if stroke.dashed:
        settings += _DASHES
    if stroke.gray != BLACK:
        settings += f" stroke='{_color(stroke.gray)}'"
    return settings


def _color(color: Color) -> str:
    levels = color if isinstance(color, tuple) else (color, color, color)
    return "#" + "".join(f"{round(level * _BRIGHTEST):02x}" for level in levels)


def path_data(shapes: tuple[Shape, ...]) -> str:
    """The `d` of a path."""
    return "".join(map(_shape, shapes))


def _shape(shape: Shape) -> str:
    if isinstance(shape, Polyline):
        return f"M{_numbers(*shape.points)}{'Z' if shape.closed else ''}"
    if isinstance(shape, Spline):
        start, *others = shape.points
        return f"M{_numbers(start)}C{_numbers(*others)}"
    if shape.radius:
        return _rounded_box(shape)
    right, bottom = shape.x + shape.width, shape.y + shape.height
    return f"M{shape.x:.1f} {shape.y:.1f}H{right:.1f}V{bottom:.1f}H{shape.x:.1f}Z"


def _rounded_box(box: Box) -> str:
    """Clockwise, from the right end of its top side."""
    left, top, right, bottom = box.x, box.y, box.x + box.width, box.y + box.height
    radius = min(box.radius, box.width / 2, box.height / 2)
    arc = f"A{radius:.2f} {radius:.2f} 0 0 1 "
    return (
        f"M{_numbers((right - radius, top))}{arc}{_numbers((right, top + radius))}"
        f"V{bottom - radius:.1f}{arc}{_numbers((right - radius, bottom))}"
        f"H{left + radius:.1f}{arc}{_numbers((left, bottom - radius))}"
        f"V{top + radius:.1f}{arc}{_numbers((left + radius, top))}Z"
    )


def _numbers(*points: Point) -> str:
    return " ".join([f"{x:.1f} {y:.1f}" for x, y in points])
