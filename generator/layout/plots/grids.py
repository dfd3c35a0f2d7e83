"""What a plot has before any point: a frame, a grid, and the numbers and names of its axes."""

from __future__ import annotations

from generator.document.plots import Plot
from generator.layout.drawing import Box, Drawing, Stroke, line
from generator.layout.graphs.frames import RIM
from generator.layout.graphs.geometry import Segment
from generator.layout.metrics import LINE, Metrics
from generator.layout.plots.axes import Plane
from generator.layout.plots.signs import polyline
from generator.layout.wrapping import wrap

# In points.
_TICK = 2.5
_GAP = 2
_BETWEEN_NUMBERS = 5
_WIDEST_NAME = 240

_GRID = Stroke(0.3, gray=0.8)
_GRID_OVER_REGIONS = Stroke(0.2, gray=0.66)
_THROUGH_ZERO = Stroke(0.5, gray=0.5)
_FRAME = Stroke(0.6)


class PlotGrid:
    """Its `plane` has moved, to leave room for the numbers and names."""

    def __init__(self, plot: Plot, plane: Plane, metrics: Metrics) -> None:
        self.stroke = _GRID_OVER_REGIONS if plot.regions else _GRID
        across, across_note = plane.across.ticks()
        up, up_note = plane.up.ticks()
        widest = metrics.widest(across.values())
        self.across = _thinned(across, plane.frame.width, widest + _BETWEEN_NUMBERS)
        self.up = _thinned(up, plane.frame.height, LINE + _GAP)
        self.across_name = wrap(plot.across + across_note, _WIDEST_NAME, metrics)
        self.up_name = wrap(plot.up + up_note, _WIDEST_NAME, metrics)
        name_width = metrics.widest(self.across_name)
        overhang = max(widest, name_width - plane.frame.width) / 2
        left = RIM + max(overhang, metrics.widest(self.up.values()) + _TICK + _GAP)
        self.plane = plane.moved(left, LINE * (len(self.up_name) + 0.5) + _GAP)
        self.name_left = max(0, left - metrics.widest(self.up_name) / 2)
        right = self.plane.frame.right + overhang
        self.width = RIM + max(right, self.name_left + metrics.widest(self.up_name))
        self.height = self.plane.frame.bottom + _TICK + _GAP + LINE * (1 + len(self.across_name))

    def x(self, count: int) -> float:
        return self.plane.spot(count * self.plane.across.step, self.plane.up.low).real

    def y(self, count: int) -> float:
        return self.plane.spot(self.plane.across.low, count * self.plane.up.step).imag

    def rules(self) -> list[tuple[int, Segment]]:
        """The lines inside the frame, each after its count of steps."""
        across, up, (left, top, right, bottom, _) = self.plane
        xs = ((count, self.x(count)) for count in range(across.first + 1, across.last))
        ys = ((count, self.y(count)) for count in range(up.first + 1, up.last))
        return [
            *((count, (complex(x, top), complex(x, bottom))) for count, x in xs),
            *((count, (complex(left, y), complex(right, y))) for count, y in ys),
        ]

    def paint(self, drawing: Drawing) -> None:
        frame, rules = self.plane.frame, self.rules()
        drawing.draw(*(polyline(rule) for count, rule in rules if count), stroke=self.stroke)
        if zeros := [polyline(rule) for count, rule in rules if not count]:
            drawing.draw(*zeros, stroke=_THROUGH_ZERO)
        drawing.draw(Box(frame.left, frame.top, frame.width, frame.height), stroke=_FRAME)
        for count, text in self.across.items():
            x = self.x(count)
            drawing.draw(line((x, frame.bottom), (x, frame.bottom + _TICK)))
            drawing.text(x, frame.bottom + _TICK + 1, text)
        for count, text in self.up.items():
            y = self.y(count)
            drawing.draw(line((frame.left - _TICK, y), (frame.left, y)))
            drawing.text(frame.left - _TICK - _GAP, y - LINE / 2, text, "right")
        drawing.text_block(frame.center.real, frame.bottom + _TICK + 1 + LINE, *self.across_name)
        for index, text in enumerate(self.up_name):
            drawing.text(self.name_left, index * LINE, text, "left")


def _thinned(ticks: dict[int, str], length: float, needed: float) -> dict[int, str]:
    """Every tick, or every second or later one, so that their numbers stay apart."""
    cell = length / (len(ticks) - 1)
    every = next((every for every in (1, 2, 4) if every * cell >= needed), 5)
    return {count: text for count, text in ticks.items() if count % every == 0}
