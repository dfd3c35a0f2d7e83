"""A trellis: a row for each state, and a column for each stage."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil

from generator.core.words import strong
from generator.document.figures import Trellis, TrellisStage
from generator.layout.drawing import SHADE, WHITE, Drawing, Size, Stroke, centered_box
from generator.layout.graphs.frames import RIM
from generator.layout.graphs.geometry import Curve, Spot
from generator.layout.graphs.painting import paint_line
from generator.layout.metrics import LINE, Metrics
from generator.layout.wrapping import wrap

# In points.
_NODE = Size(26, 15)
_NODE_TO_WRITE_IN = Size(48, 22)
_PADDING = 9
_CORNER_RADIUS = 5
_BETWEEN_STATES = 9
_BETWEEN_STAGES = 24
_FOR_EACH_STATE = 3  # more room between stages, for steeper arrows
_WIDEST_NAME = 80
_NAME_GAP = 7
_UNDER_HEADING = 3
_SPREAD = 3  # of the tips that meet a node from above, from level and from below

_OUTLINE = Stroke(0.6)
_HEAVY_OUTLINE = Stroke(1.5)


def draw_trellis(trellis: Trellis, room: Size, metrics: Metrics) -> list[Drawing]:
    """Each row starts with the stage that ended the last. There are none if it fits no page."""
    lattice = _Lattice(trellis, metrics)
    most_steps = int((room.width - lattice.left - lattice.column) // lattice.step)
    if most_steps < 1 or lattice.height > room.height:
        return []
    steps = max(1, len(trellis.stages) - 1)
    length = ceil(steps / ceil(steps / most_steps))
    width = lattice.left + lattice.column + lattice.step * min(length, len(trellis.stages) - 1)
    starts = range(0, steps, length)
    return [lattice.draw(trellis.stages[start : start + length + 1], width) for start in starts]


class _Lattice:
    """The measures that all rows share."""

    def __init__(self, trellis: Trellis, metrics: Metrics) -> None:
        self.metrics = metrics
        self.names = [wrap(state, _WIDEST_NAME, metrics) for state in trellis.states]
        values = [value for stage in trellis.stages for value in stage.values]
        least = _NODE if all(values) else _NODE_TO_WRITE_IN
        widest = metrics.widest(map(strong, values))
        self.node = Size(max(least.width, widest + _PADDING), least.height)
        headings = [self.heading(stage) for stage in trellis.stages]
        self.column = max(self.node.width, *map(metrics.widest, headings))
        gap = _BETWEEN_STAGES + _FOR_EACH_STATE * len(trellis.states)
        self.step = max(self.node.width + gap, self.column + _PADDING)
        self.left = max(map(metrics.widest, self.names)) + _NAME_GAP
        self.top = LINE * max(map(len, headings)) + _UNDER_HEADING
        self.row = max(self.node.height, LINE * max(map(len, self.names)))
        self.height = self.top + (self.row + _BETWEEN_STATES) * len(self.names) - _BETWEEN_STATES

    def heading(self, stage: TrellisStage) -> list[str]:
        return [line for text in stage.heading for line in wrap(text, _WIDEST_NAME, self.metrics)]

    def center(self, column: int, state: int) -> Spot:
        x = self.left + self.column / 2 + column * self.step
        y = self.top + self.row / 2 + state * (self.row + _BETWEEN_STATES)
        return complex(RIM + x, RIM + y)

    def draw(self, stages: Sequence[TrellisStage], width: float) -> Drawing:
        drawing = Drawing(width + 2 * RIM, self.height + 2 * RIM)
        for state, lines in enumerate(self.names):
            top = self.center(0, state).imag - LINE * len(lines) / 2
            for index, text in enumerate(lines):
                drawing.text(RIM + self.left - _NAME_GAP, top + index * LINE, text, "right")
        for column, stage in enumerate(stages):
            drawing.text_block(self.center(column, 0).real, 0, *self.heading(stage))
            self.paint_nodes(drawing, column, stage)
            if column:
                self.paint_pointers(drawing, column, stages[column - 1], stage)
        return drawing

    def paint_nodes(self, drawing: Drawing, column: int, stage: TrellisStage) -> None:
        for state, value in enumerate(stage.values):
            center = self.center(column, state)
            outline = centered_box(center.real, center.imag, self.node, _CORNER_RADIUS)
            if state == stage.best:
                drawing.fill(outline, color=SHADE, stroke=_HEAVY_OUTLINE)
            else:
                drawing.fill(outline, color=WHITE, stroke=_OUTLINE)
            drawing.centered(center.real, center.imag, value)

    def paint_pointers(
        self, drawing: Drawing, column: int, before: TrellisStage, stage: TrellisStage
    ) -> None:
        """They keep to the gap between two columns, and so cross no node."""
        for tail, head in stage.pointers:
            slant = 1j * _SPREAD * ((head > tail) - (head < tail))
            start = self.center(column - 1, tail) + self.node.width / 2 + slant
            end = self.center(column, head) - self.node.width / 2 - slant
            is_best = (tail, head) == (before.best, stage.best)
            paint_line(drawing, [Curve.straight(start, end)], is_best, is_arrow=True)
