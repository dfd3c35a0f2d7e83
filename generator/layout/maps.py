"""Maps as true regions: one outline each, with the label inside."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count

from generator.core.records import NamedTuple
from generator.core.words import natural, strong
from generator.document.figures import RegionMap
from generator.layout.drawing import WHITE, Box, Drawing, Point, Polyline, Size, Stroke, Target
from generator.layout.metrics import Metrics
from generator.layout.paper import Paper, TooLarge
from generator.layout.patches import Patch, Rectangle, inner_rectangles, outlines, patches
from generator.layout.patterns import patterns, plate, plate_size

_BORDER = Stroke(1.1)
_RIM = 1  # round the map, for the outer half of its border

# Cells shrink to keep a map within its usual size, while its labels fit.
_BLANK_CELL = 30  # large enough to write in
_BLANK_MAP = Size(260, 150)
_COLORED_CELL = 22
_COLORED_MAP = Size(200, 100)
_LARGEST_CELL_FOR_COLORS = 30  # cells grow no further just so that labels can name their colours
_MOST_OF_PAGE = 0.7  # of its height

# How much of a region must show on each side of a label, in points.
_WANTED_MARGIN = 5
_MARGIN_WITH_COLOR = 3.5  # with less, the label does not name the colour
_MARGIN_FOR_CODE = 1
_LEAST_MARGIN_FOR_NAME = 0.5  # with less, a code stands for the name
_LEAST_MARGIN = -1  # a plate's own padding may overlap the border

_TYPICAL_COLOR = "black"
_WIDEST_CODE = "000"


class MapDrawing(NamedTuple):
    """`codes` has the numbers that stand for any names too long for their regions."""

    drawing: Drawing
    codes: dict[str, str]


def draw_map(picture: RegionMap, paper: Paper, metrics: Metrics) -> MapDrawing:
    """Raises TooLarge if some region has no room even for a number."""
    painter = _MapPainter(picture, paper, metrics)
    return MapDrawing(painter.draw(), painter.codes)


class _Region:
    """A patch, with the rectangle inside it that best holds its label."""

    def __init__(self, patch: Patch, metrics: Metrics) -> None:
        self.name = patch.name
        self.cells = patch.cells
        self.metrics = metrics
        label = plate_size([strong(patch.name), _TYPICAL_COLOR], metrics)

        def badness(rectangle: Rectangle) -> tuple[float, int]:
            area = rectangle.rows * rectangle.columns
            return _cell_to_hold(label, rectangle, _WANTED_MARGIN), -area

        self.rectangle = min(inner_rectangles(patch.cells), key=badness)

    def cell_for(self, lines: Sequence[str], margin: float) -> float:
        """The least side of a cell at which these lines fit, with this margin."""
        return _cell_to_hold(plate_size(lines, self.metrics), self.rectangle, margin)


def _cell_to_hold(label: Size, rectangle: Rectangle, margin: float) -> float:
    across = (label.width + 2 * margin) / rectangle.columns
    down = (label.height + 2 * margin) / rectangle.rows
    return max(across, down)


class _MapPainter:
    """Chooses the side of a cell, and draws the map at that size."""

    def __init__(self, picture: RegionMap, paper: Paper, metrics: Metrics) -> None:
        self.metrics = metrics
        self.rows, self.columns = len(picture.rows), len(picture.rows[0])
        self.coloring = dict(picture.coloring)
        self.patterns = patterns(picture.colors)
        self.regions = [_Region(patch, metrics) for patch in patches(picture)]
        self.largest_cell = min(
            (paper.width - 2 * _RIM) / self.columns, paper.height * _MOST_OF_PAGE / self.rows
        )
        self.cell = self.choose_cell()
        self.codes = self.choose_codes()

    def choose_cell(self) -> float:
        """Large enough for a code in every region, and for each name that the page allows."""
        needs = [self.usual_cell()]
        for region in self.regions:
            needs.append(region.cell_for([_WIDEST_CODE], _MARGIN_FOR_CODE))
            for_name = region.cell_for([strong(region.name)], _WANTED_MARGIN)
            if for_name <= self.largest_cell:
                needs.append(for_name)
        return min(self.largest_cell, max(needs))

    def usual_cell(self) -> float:
        """A coloured map is smaller, but makes room for the colours' names if that takes little."""
        if not self.coloring:
            return self.within(_BLANK_MAP, _BLANK_CELL)
        cell = self.within(_COLORED_MAP, _COLORED_CELL)
        for_colors = max(
            region.cell_for([strong(region.name), self.color_of(region)], _MARGIN_WITH_COLOR)
            for region in self.regions
        )
        if for_colors <= self.within(_BLANK_MAP, _LARGEST_CELL_FOR_COLORS):
            return max(cell, for_colors)
        return cell

    def within(self, size: Size, cell: float) -> float:
        return min(cell, size.width / self.columns, size.height / self.rows)

    def color_of(self, region: _Region) -> str:
        return self.coloring.get(region.name, "")

    def choose_codes(self) -> dict[str, str]:
        """A number for each name that does not fit. No number is itself a region's name."""
        names = {region.name for region in self.regions}
        cramped = {
            region.name
            for region in self.regions
            if not self.fits(region, [strong(region.name)], _LEAST_MARGIN_FOR_NAME)
        }
        free = (number for number in map(str, count(1)) if number not in names)
        return dict(zip(sorted(cramped, key=natural), free, strict=False))

    def fits(self, region: _Region, lines: Sequence[str], margin: float) -> bool:
        return region.cell_for(lines, margin) <= self.cell

    def point(self, row: float, column: float) -> Point:
        """The top left corner of a cell."""
        return _RIM + column * self.cell, _RIM + row * self.cell

    def draw(self) -> Drawing:
        """The borders come last, so that no region's colour covers its neighbour's border."""
        bounds = Box(_RIM, _RIM, self.columns * self.cell, self.rows * self.cell)
        drawing = Drawing(bounds.width + 2 * _RIM, bounds.height + 2 * _RIM)
        borders = [self.border(region) for region in self.regions]
        for region, border in zip(self.regions, borders, strict=True):
            color = self.color_of(region)
            if color:
                self.patterns[color].paint(drawing, border, bounds)
            self.paint_label(drawing, region, color)
        for border in borders:
            drawing.draw(*border, stroke=_BORDER)
        drawing.targets = self.targets(borders)
        return drawing

    def targets(self, borders: Sequence[tuple[Polyline, ...]]) -> list[Target]:
        """One for each name, even if its region lies in several patches."""
        loops: dict[str, list[Polyline]] = {}
        for region, border in zip(self.regions, borders, strict=True):
            loops.setdefault(region.name, []).extend(border)
        return [Target("node", name, tuple(shapes)) for name, shapes in loops.items()]

    def border(self, region: _Region) -> tuple[Polyline, ...]:
        """One loop round the region, and one round each hole in it."""
        return tuple(
            Polyline(tuple(self.point(*corner) for corner in loop), closed=True)
            for loop in outlines(region.cells)
        )

    def paint_label(self, drawing: Drawing, region: _Region, color: str) -> None:
        """The region's name or code, over the name of its colour if there is room."""
        lines = [strong(self.codes.get(region.name, region.name))]
        if not self.fits(region, lines, _LEAST_MARGIN):
            raise TooLarge(
                f"a map of {self.rows} by {self.columns} cells, "
                f"with a region as small as {region.name},"
            )
        row, column, rows, columns = region.rectangle
        x, y = self.point(row + rows / 2, column + columns / 2)
        if color:
            if self.fits(region, [*lines, color], _MARGIN_WITH_COLOR):
                lines.append(color)
            drawing.fill(plate(x, y, lines, self.metrics), color=WHITE)
        drawing.centered(x, y, *lines)
