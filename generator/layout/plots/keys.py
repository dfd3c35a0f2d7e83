"""The key to a plot's signs."""

from __future__ import annotations

from collections.abc import Iterator

from generator.core.words import count
from generator.document.plots import Plot
from generator.layout.drawing import Box, Drawing, Size, Stroke, line
from generator.layout.figures import KeyItem
from generator.layout.plots.signs import DOT, GROUP_SIGNS, ROLE_SIGNS, PlotSign, paint_filling

# In points.
_SAMPLE = Size(16, 10)
_LARGEST_RADIUS = 4.8

_ROLES = {"query": "the query", "old center": "a first centre", "center": "a centre"}


def sign_key(plot: Plot) -> Iterator[KeyItem]:
    """If the plot has regions, each group's sign stands on its filling."""
    for number, group in enumerate(plot.groups[: len(GROUP_SIGNS)]):
        sample = _sample(GROUP_SIGNS[number], number if plot.regions else None)
        yield KeyItem(sample, f"{plot.grouping} = {group}" if plot.grouping else group)
    if others := len(plot.groups[len(GROUP_SIGNS) :]):
        text = plot.groups[-1] if others == 1 else f"the {count(others, 'other')}"
        yield KeyItem(_sample(DOT, len(GROUP_SIGNS) if plot.regions else None), text)
    roles = {each.role for each in plot.points}
    for role, text in _ROLES.items():
        if role in roles:
            yield KeyItem(_sample(ROLE_SIGNS[role]), text)


def line_sample(stroke: Stroke) -> Drawing:
    drawing = Drawing(*_SAMPLE)
    drawing.draw(line((0, _SAMPLE.height / 2), (_SAMPLE.width, _SAMPLE.height / 2)), stroke=stroke)
    return drawing


def _sample(sign: PlotSign, filling: int | None = None) -> Drawing:
    drawing = Drawing(_SAMPLE.height if filling is None else _SAMPLE.width, _SAMPLE.height)
    if filling is not None:
        box = Box(0, 0, *_SAMPLE)
        paint_filling(drawing, box, filling)
        drawing.draw(box)
    small = sign._replace(radius=min(sign.radius, _LARGEST_RADIUS))
    small.paint(drawing, complex(drawing.width, drawing.height) / 2)
    return drawing
