"""A Bayes net. The placer ranks the bare ovals, which then spread until their tables have room."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product

from generator.core.records import NamedTuple
from generator.document.figures import NetPicture
from generator.layout.drawing import Drawing, Point, Size
from generator.layout.graphs.frames import Frame, links_of
from generator.layout.graphs.geometry import Curve, Rect, Spot, bounds_of
from generator.layout.graphs.painting import MOST_EDGES, MOST_VERTICES, paint_line
from generator.layout.graphs.ranking import ranked_by
from generator.layout.graphs.routing import CLEARANCE, Line
from generator.layout.graphs.sketches import Sketch, room_cost
from generator.layout.metrics import Metrics
from generator.layout.models.ovals import Rim, arrow_along, arrow_between, oval_body, paint_oval
from generator.layout.models.shelves import Tile
from generator.layout.models.small_tables import table_tile
from generator.layout.placer import Placer, Ranks

# In points.
_DOWNWARD_GAPS = ((20, 19), (6, 19))  # between ovals and between ranks: usual, and tight
_SIDEWAYS_GAPS = ((12, 24), (7, 14))
_FROM_OWN_OVAL = 5
_FROM_OTHER_OVALS = 12
_FROM_ARROWS = 5
_BETWEEN_TABLES = 8
_TALLEST_WITH_TABLES = 300
_LOW_ENOUGH = 150  # a net of this height is left to run downward

_MOST_TABLES_BESIDE = 12
_SPREADS_ACROSS = (1, 1.4, 1.8, 2.3, 2.9, 3.6, 4.5)
_SPREADS_DOWN = (1, 1.25, 1.5, 1.9, 2.4)
_WORTH_TURNING = 0.6  # of the height


class DrawnNet(NamedTuple):
    """Unless it `has_tables` beside its ovals, they are still to be printed."""

    tile: Tile
    has_tables: bool


class _Placed(NamedTuple):
    """The ovals, each edge's curves, and the tables by their ovals' positions."""

    ovals: list[Rect]
    arrows: list[list[Curve]]
    tables: dict[int, Rect]

    def lines(self) -> list[Line]:
        return [Line.along(curve) for arrow in self.arrows for curve in arrow]

    def bounds(self) -> Rect:
        lines = (line.bounds for line in self.lines())
        return bounds_of([*self.ovals, *self.tables.values(), *lines])


def draw_net(net: NetPicture, room: Size, metrics: Metrics, placer: Placer) -> DrawnNet | None:
    """None if not even the bare net fits a page."""
    if len(net.ovals) > MOST_VERTICES or len(net.edges) > MOST_EDGES:
        return None
    bodies = tuple(oval_body(oval, metrics) for oval in net.ovals)
    frame = Frame(bodies, links_of(net.edges, metrics), directed=True, room=room)
    tiles = {
        position: table_tile(oval.table, metrics)
        for position, oval in enumerate(net.ovals)
        if oval.table
    }
    ranked = [_ranked(frame, sideways, placer) for sideways in (False, True)]
    sketches = [sketch for sketch in ranked if sketch]
    if not sketches:
        return None
    ways = []
    if 0 < len(tiles) <= _MOST_TABLES_BESIDE:
        tried = [_with_tables(net, frame, sketch, tiles) for sketch in sketches]
        ways = [way for way in tried if way]
    if not ways:
        ways = [_spread(net, frame, sketch, 1, 1) for sketch in sketches]
    placed = _preferred(ways)
    bounds = placed.bounds()
    tile = Tile(Size(bounds.width, bounds.height), partial(_paint, net, placed, tiles, metrics))
    return DrawnNet(tile, has_tables=len(placed.tables) == len(tiles))


def _ranked(frame: Frame, sideways: bool, placer: Placer) -> Sketch | None:
    for gaps in _SIDEWAYS_GAPS if sideways else _DOWNWARD_GAPS:
        if sketch := ranked_by(Ranks(sideways, *gaps, frame.room), frame, placer):
            return sketch
    return None


def _preferred(ways: Sequence[_Placed]) -> _Placed:
    """The first, which runs downward, unless it is tall and the last is much lower."""
    first, last = ways[0].bounds().height, ways[-1].bounds().height
    if first > _LOW_ENOUGH and last < _WORTH_TURNING * first:
        return ways[-1]
    return ways[0]


def _with_tables(
    net: NetPicture, frame: Frame, sketch: Sketch, tiles: dict[int, Tile]
) -> _Placed | None:
    """The spread that takes the least room, or None if no spread has a place for every table."""
    best, least = None, float("inf")
    for down, across in product(_SPREADS_DOWN, _SPREADS_ACROSS):
        bare = _spread(net, frame, sketch, across, down)
        bounds = bounds_of(bare.ovals)
        if not _fits(bounds, frame.room) or room_cost(bounds) >= least:
            continue
        tables = _place_tables(bare, tiles)
        placed = bare._replace(tables=tables)
        bounds = placed.bounds()
        if tables and _fits(bounds, frame.room) and room_cost(bounds) < least:
            best, least = placed, room_cost(bounds)
    return best


def _fits(bounds: Rect, room: Size) -> bool:
    return bounds.width <= room.width and bounds.height <= min(room.height, _TALLEST_WITH_TABLES)


def _spread(net: NetPicture, frame: Frame, sketch: Sketch, across: float, down: float) -> _Placed:
    """An arrow is straight where that is clear of other ovals, and keeps its route where not."""

    def moved(spot: Spot) -> Spot:
        return complex(spot.real * across, spot.imag * down)

    ovals = frame.outlines([moved(outline.center) for outline in sketch.outlines])
    rims = list(map(Rim, net.ovals, ovals))
    arrows = []
    for (tail, head, _, _), route in zip(frame.links, sketch.curves, strict=True):
        straight = arrow_between(rims[tail], rims[head])
        line = Line.along(straight, count=1)
        others = (oval for position, oval in enumerate(ovals) if position not in (tail, head))
        if any(line.comes_within(oval, CLEARANCE) for oval in others):
            curves = [Curve(*map(moved, curve)) for curve in route]
            arrows.append(arrow_along(curves, rims[tail], rims[head]))
        else:
            arrows.append([straight])
    return _Placed(ovals, arrows, {})


def _place_tables(bare: _Placed, tiles: dict[int, Tile]) -> dict[int, Rect]:
    """The tallest choose first. There are none if one finds no place."""
    lines = bare.lines()
    middle = bounds_of(bare.ovals).center
    tables: dict[int, Rect] = {}

    def is_free(rect: Rect, own: Rect) -> bool:
        if any(rect.is_near(oval, _FROM_OTHER_OVALS) for oval in bare.ovals if oval is not own):
            return False
        if any(rect.is_near(table, _BETWEEN_TABLES) for table in tables.values()):
            return False
        return not any(line.comes_within(rect, _FROM_ARROWS) for line in lines)

    for position in sorted(tiles, key=lambda position: -tiles[position].size.height):
        oval = bare.ovals[position]
        places = _places_round(oval, tiles[position].size, middle)
        place = next((rect for rect in places if is_free(rect, oval)), None)
        if place is None:
            return {}
        tables[position] = place
    return tables


def _places_round(oval: Rect, size: Size, middle: Spot) -> Iterator[Rect]:
    """Beside the oval, and then under or over it. The side away from the middle comes first."""
    outward = -1 if oval.center.real < middle.real - 1 else 1
    beside = (oval.width + size.width) / 2 + _FROM_OWN_OVAL
    under = (oval.height + size.height) / 2 + _FROM_OWN_OVAL
    flush = (size.height - oval.height) / 2  # in line with the oval's top or bottom
    offsets = [
        complex(side * beside, drop) for side in (outward, -outward) for drop in (0, flush, -flush)
    ]
    for shift in (0, outward * size.width / 2, -outward * size.width / 2):
        offsets += [complex(shift, under), complex(shift, -under)]
    for offset in offsets:
        yield Rect.around(oval.center + offset, *size)


def _paint(
    net: NetPicture,
    placed: _Placed,
    tiles: dict[int, Tile],
    metrics: Metrics,
    drawing: Drawing,
    corner: Point,
) -> None:
    bounds = placed.bounds()
    origin = complex(bounds.left, bounds.top) - complex(*corner)
    for edge, arrow in zip(net.edges, placed.arrows, strict=True):
        paint_line(drawing, [curve.moved(-origin) for curve in arrow], edge.heavy, is_arrow=True)
    for oval, rect in zip(net.ovals, placed.ovals, strict=True):
        outline = Rect.around(rect.center - origin, rect.width, rect.height)
        paint_oval(drawing, oval, outline, metrics)
    for position, rect in placed.tables.items():
        tiles[position].paint(drawing, (rect.left - origin.real, rect.top - origin.imag))
