"""A neural network: a column of units for each layer.

Each arc ends in a level stretch of its own, under its weight. Arcs cross only before those.
"""

from __future__ import annotations

from itertools import pairwise

from generator.document.plots import NetUnit, UnitLayer, UnitNet
from generator.layout.drawing import THIN, WHITE, Drawing, Size, Stroke, centered_box, line
from generator.layout.graphs.frames import RIM
from generator.layout.metrics import LINE, Metrics
from generator.layout.wrapping import wrap

# In points.
_UNIT = Size(28, 18)
_TO_WRITE_IN = Size(46, 18)
_PADDING = 7
_CORNER_RADIUS = 7
_BETWEEN_UNITS = 10
_BETWEEN_WEIGHTS = 12
_BESIDE_WEIGHT = 3
_ARROWHEAD = 4
_LEAST_CROSSING = 22  # the width in which the arcs to one layer cross
_MOST_CROSSING = 70
_WIDEST_TITLE = 70
_UNDER_TITLE = 4
_TALLEST = 440

_MOST_ARCS = 150  # between two layers
_OUTLINE = Stroke(0.6)
_BARE_ARC = Stroke(0.35, gray=0.3)


def draw_units(net: UnitNet, room: Size, metrics: Metrics) -> Drawing | None:
    """None if it fits no page."""
    if any(len(one.units) * len(other.units) > _MOST_ARCS for one, other in pairwise(net.layers)):
        return None
    columns = [_UnitColumn(layer, metrics) for layer in net.layers]
    gaps = max(1, len(columns) - 1)
    spare = room.width - sum(column.lead + column.width for column in columns)
    crossing = min(_MOST_CROSSING, spare / gaps)
    top = RIM + LINE * max(len(column.title) for column in columns) + _UNDER_TITLE
    height = max(column.height for column in columns)
    if crossing < _LEAST_CROSSING or top + height > min(room.height, _TALLEST):
        return None
    x: float = RIM
    for column in columns:
        column.place(x, top, height)
        x += column.lead + column.width + crossing
    drawing = Drawing(x - crossing + RIM, top + height + RIM)
    for before, column in pairwise(columns):
        column.paint_arcs(drawing, before)
    for column in columns:
        column.paint_units(drawing)
    return drawing


class _UnitColumn:
    """Its `lead` is the width of its weights, which stand before the `width` of its units."""

    def __init__(self, layer: UnitLayer, metrics: Metrics) -> None:
        self.units = layer.units
        self.title = wrap(layer.title, _WIDEST_TITLE, metrics)
        weights = [weight for unit in layer.units for weight in unit.weights if weight]
        texts = [text for unit in layer.units for text in _lines(unit)]
        self.is_blank = not all(unit.value for unit in layer.units)
        width = max(
            (_TO_WRITE_IN if self.is_blank else _UNIT).width, metrics.widest(texts) + _PADDING
        )
        height = LINE * max(len(_lines(unit)) for unit in layer.units) + _PADDING
        if self.is_blank:
            height += _TO_WRITE_IN.height - LINE
        self.lead = 0.0
        if weights:
            self.lead = metrics.widest(weights) + 2 * _BESIDE_WEIGHT + _ARROWHEAD
            height = max(height, _BETWEEN_WEIGHTS * max(len(u.weights) for u in layer.units) + 2)
        self.size = Size(width, height)
        self.height = (height + _BETWEEN_UNITS) * len(layer.units) - _BETWEEN_UNITS
        self.width = max(width, metrics.widest(self.title))
        self.start = self.x = 0.0
        self.ys: list[float] = []

    def place(self, start: float, top: float, height: float) -> None:
        """A short column is spread a little, round the middle of the tallest."""
        self.start, self.x = start, start + self.lead + self.width / 2
        count = len(self.units)
        pitch = max(self.size.height + _BETWEEN_UNITS, min(height / count, 2 * self.size.height))
        self.ys = [top + height / 2 + pitch * (index - (count - 1) / 2) for index in range(count)]

    def paint_arcs(self, drawing: Drawing, before: _UnitColumn) -> None:
        tail_x, head_x = before.x + before.size.width / 2, self.x - self.size.width / 2
        for unit, head_y in zip(self.units, self.ys, strict=True):
            for index, tail_y in enumerate(before.ys):
                if not any(unit.weights):
                    drawing.draw(line((tail_x, tail_y), (head_x, head_y)), stroke=_BARE_ARC)
                    continue
                y = head_y + _BETWEEN_WEIGHTS * (index - (len(before.ys) - 1) / 2)
                bend, neck = (head_x - self.lead, y), (head_x - _ARROWHEAD, y)
                drawing.draw(line((tail_x, tail_y), bend, neck), stroke=THIN)
                drawing.arrowhead(bend, (head_x, y), _ARROWHEAD)
                drawing.text(neck[0] - _BESIDE_WEIGHT, y - LINE, unit.weights[index], "right")

    def paint_units(self, drawing: Drawing) -> None:
        drawing.text_block(self.x, 0, *self.title)
        for unit, y in zip(self.units, self.ys, strict=True):
            outline = centered_box(self.x, y, self.size, _CORNER_RADIUS)
            drawing.fill(outline, color=WHITE, stroke=_OUTLINE)
            name, value, *bias = _lines(unit)
            if value:
                drawing.centered(self.x, y, name, value, *bias)
                continue
            drawing.text(self.x, outline.y + 2, name)
            drawing.text_block(self.x, outline.y + outline.height - LINE - 2, *bias)


def _lines(unit: NetUnit) -> list[str]:
    return [unit.name, unit.value, *([f"bias {unit.bias}"] if unit.bias else [])]
