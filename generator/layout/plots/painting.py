"""A plot as a drawing, with the key to its signs."""

from __future__ import annotations

from collections import defaultdict

from generator.core.words import series
from generator.document.plots import Plot, PlotArrow, PlotLine, PlotPoint, PlotRegion
from generator.layout.drawing import WHITE, Box, Drawing, Size, Stroke
from generator.layout.figures import KeyItem
from generator.layout.graphs.geometry import Rect, Segment, Spot
from generator.layout.metrics import Metrics
from generator.layout.plots.axes import Pair, Plane, plane_for
from generator.layout.plots.grids import PlotGrid
from generator.layout.plots.keys import line_sample, sign_key
from generator.layout.plots.labels import LABEL_HEIGHT, LabelRoom
from generator.layout.plots.lines import detour_to, positive_way, stretch_of
from generator.layout.plots.signs import (
    DOT,
    GROUP_SIGNS,
    RING,
    ROLE_SIGNS,
    PlotSign,
    paint_filling,
    point,
    polyline,
)

_MOST_NAMED = 40  # points
_MOST_AT_FULL_SIZE = 150
_CROWDED_SCALE = 0.5

# In points.
_SIDE_BY_SIDE = 6
_ARROWHEAD = 4
_SIDE_ARROW = 10
_SHORT_OF_A_SIGN = 4

_SIDE_SHARES = (0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8)  # of a line, where its arrow may stand
_BORDER = Stroke(0.7)
_ARROW = Stroke(0.7)
_LINK = Stroke(0.5, dashed=True)


def draw_plot(plot: Plot, metrics: Metrics) -> tuple[Drawing, list[KeyItem]]:
    painter = _PlotPainter(plot, metrics)
    painter.paint()
    return painter.drawing, [*sign_key(plot), *painter.notes]


def _plane_of(plot: Plot) -> Plane:
    pairs: list[Pair] = [(each.x, each.y) for each in plot.points]
    pairs += (end for arrow in plot.arrows for end in (arrow.start, arrow.end))
    plane = plane_for(pairs)
    detours = [pair for each in plot.lines for pair in detour_to(each, plane)]
    return plane_for(pairs + detours) if detours else plane


class _PlotPainter:
    def __init__(self, plot: Plot, metrics: Metrics) -> None:
        self.plot = plot
        self.metrics = metrics
        self.grid = PlotGrid(plot, _plane_of(plot), metrics)
        self.plane = self.grid.plane
        self.drawing = Drawing(self.grid.width, self.grid.height)
        self.room = LabelRoom(self.plane.frame)
        self.numbers = {group: number for number, group in enumerate(plot.groups)}
        self.is_crowded = len(plot.points) > _MOST_AT_FULL_SIZE
        self.notes: list[KeyItem] = []

    def paint(self) -> None:
        boxes = [(region, box) for region in self.plot.regions if (box := self.box_of(region))]
        for region, box in boxes:
            paint_filling(self.drawing, box, self.numbers.get(region.group, len(GROUP_SIGNS)))
        self.grid.paint(self.drawing)
        for _, box in boxes:
            self.paint_border(box)
        places = self.places()
        outlines = {spot: self.outline(spot, points) for spot, points in places.items()}
        self.room.signs += outlines.values()
        stretches = [(each, self.paint_line(each)) for each in self.plot.lines]
        for arrow in self.plot.arrows:
            if arrow.has_head or not self.is_crowded:
                self.paint_arrow(arrow)
        for each, stretch in stretches:
            if stretch:
                self.paint_side(each, stretch)
        self.paint_points(places)
        for spot, points in places.items():
            self.paint_names(outlines[spot], points)
        for each, stretch in stretches:
            self.name_line(each, stretch)
        if any(stretch for _, stretch in stretches):
            self.notes.append(KeyItem(None, "a line's arrow points to its positive side"))
        if self.plot.arrows and not self.plane.has_one_scale:
            self.notes.append(KeyItem(None, "the axes differ in scale, which distorts distances"))

    def places(self) -> dict[Spot, list[PlotPoint]]:
        places: dict[Spot, list[PlotPoint]] = defaultdict(list)
        for each in self.plot.points:
            spot = self.plane.spot(each.x, each.y)
            if self.is_crowded:  # signs that would hide each other are painted once
                spot = complex(round(spot.real), round(spot.imag))
            places[spot].append(each)
        return places

    def box_of(self, region: PlotRegion) -> Box | None:
        """As much of it as is inside the frame."""
        across, up, _ = self.plane
        left = across.low if region.left is None else max(region.left, across.low)
        right = across.high if region.right is None else min(region.right, across.high)
        bottom = up.low if region.bottom is None else max(region.bottom, up.low)
        top = up.high if region.top is None else min(region.top, up.high)
        if left >= right or bottom >= top:
            return None
        corner = self.plane.spot(left, top)
        return Box(*point(corner), *point(self.plane.spot(right, bottom) - corner))

    def paint_border(self, box: Box) -> None:
        self.drawing.draw(box, stroke=_BORDER)
        corner = complex(box.x, box.y)
        self.room.segments += [(corner, corner + box.width), (corner, corner + 1j * box.height)]

    def paint_line(self, each: PlotLine) -> Segment | None:
        stretch = stretch_of(each, self.plane)
        if stretch:
            self.drawing.draw(polyline(stretch), stroke=_stroke(each))
            self.room.segments.append(stretch)
        return stretch

    def paint_side(self, each: PlotLine, stretch: Segment) -> None:
        start, end = stretch
        way = positive_way(each, self.plane, stretch) * _SIDE_ARROW
        feet = [start + share * (end - start) for share in _SIDE_SHARES]
        free = (foot for foot in feet if self.room.is_free(Rect.around(foot + 0.8 * way, 7, 7)))
        foot = next(free, feet[0])
        self.drawing.draw(polyline((foot, foot + 0.7 * way)), stroke=_ARROW)
        self.drawing.arrowhead(point(foot), point(foot + way), _ARROWHEAD)
        self.room.labels.append(Rect.holding((foot, foot + way)))

    def name_line(self, each: PlotLine, stretch: Segment | None) -> None:
        """Beside it if there is room, and else in the key."""
        name = each.label or "the line"
        if each.is_degenerate:
            self.notes.append(KeyItem(None, f"{name}: not drawn, as all points score the same"))
        elif not stretch:
            self.notes.append(KeyItem(None, f"{name}: not drawn, as it lies outside the plot"))
        elif each.label:
            place = self.room.beside_line(stretch, self.size_of(each.label))
            if place:
                self.write(place, each.label)
            else:
                self.notes.append(KeyItem(line_sample(_stroke(each)), each.label))

    def paint_arrow(self, arrow: PlotArrow) -> None:
        start, end = self.plane.spot(*arrow.start), self.plane.spot(*arrow.end)
        length = abs(end - start)
        if length < _SHORT_OF_A_SIGN + _ARROWHEAD:
            return
        self.room.segments.append((start, end))
        if not arrow.has_head:
            self.drawing.draw(polyline((start, end)), stroke=_LINK)
            return
        way = (end - start) / length
        tip = end - way * _SHORT_OF_A_SIGN
        self.drawing.draw(polyline((start, tip - way * _ARROWHEAD / 2)), stroke=_ARROW)
        self.drawing.arrowhead(point(start), point(tip), _ARROWHEAD)

    def sign_of(self, group: str) -> PlotSign:
        number = self.numbers.get(group, len(GROUP_SIGNS) if self.numbers else 0)
        return GROUP_SIGNS[number] if number < len(GROUP_SIGNS) else DOT

    def row_signs(self, points: list[PlotPoint]) -> list[PlotSign]:
        return list(dict.fromkeys(self.sign_of(p.group) for p in points if p.role == "row"))

    def outline(self, spot: Spot, points: list[PlotPoint]) -> Rect:
        """A circle round all that is painted at one place."""
        signs = self.row_signs(points)
        radii = [sign.radius + _SIDE_BY_SIDE * (len(signs) - 1) / 2 for sign in signs]
        radii += (ROLE_SIGNS[each.role].radius for each in points if each.role != "row")
        radii += (RING.radius for each in points if each.ringed)
        return Rect.around(spot, 2 * max(radii), 2 * max(radii), max(radii))

    def paint_points(self, places: dict[Spot, list[PlotPoint]]) -> None:
        """Rows go over the larger signs, unless they are so many that they would hide them."""
        if not self.is_crowded:
            self.paint_roles(places)
            self.paint_halos(places)
        scale, apart = (_CROWDED_SCALE, 0) if self.is_crowded else (1, _SIDE_BY_SIDE)
        is_shared = False
        for spot, points in places.items():
            signs = self.row_signs(points)
            is_shared |= len(signs) > 1
            for index, sign in enumerate(signs):
                sign.paint(self.drawing, spot + apart * (index - (len(signs) - 1) / 2), scale)
        for spot, points in places.items():
            if any(each.ringed for each in points):
                RING.paint(self.drawing, spot)
        if self.is_crowded:
            self.paint_roles(places)
        elif is_shared:
            self.notes.append(KeyItem(None, "rows at one place are drawn side by side"))

    def paint_roles(self, places: dict[Spot, list[PlotPoint]]) -> None:
        for role, sign in ROLE_SIGNS.items():
            for spot, points in places.items():
                if any(each.role == role for each in points):
                    sign.paint(self.drawing, spot)

    def paint_halos(self, places: dict[Spot, list[PlotPoint]]) -> None:
        """Round each row that lies on a centre's cross."""
        centers = [self.plane.spot(p.x, p.y) for p in self.plot.points if p.role == "center"]
        for spot, points in places.items():
            if any(abs(spot - center) < ROLE_SIGNS["center"].radius for center in centers):
                signs = self.row_signs(points)
                for index, sign in enumerate(signs):
                    shift = _SIDE_BY_SIDE * (index - (len(signs) - 1) / 2)
                    sign.halo().paint(self.drawing, spot + shift)

    def paint_names(self, outline: Rect, points: list[PlotPoint]) -> None:
        if self.is_crowded:
            return
        if len(self.plot.points) > _MOST_NAMED:
            points = [each for each in points if each.ringed or each.role != "row"]
        text = series(list(dict.fromkeys(each.name for each in points if each.name)))
        if text and (place := self.room.beside_sign(outline, self.size_of(text))):
            self.write(place, text)

    def size_of(self, text: str) -> Size:
        return Size(self.metrics.width(text) + 1, LABEL_HEIGHT)

    def write(self, place: Rect, text: str) -> None:
        """On a plate, which keeps the grid out of it."""
        self.drawing.fill(Box(place.left, place.top, place.width, place.height, 1), color=WHITE)
        self.drawing.centered(*point(place.center), text)


def _stroke(each: PlotLine) -> Stroke:
    return Stroke(0.8, dashed=True) if each.dashed else Stroke(1.1)
