"""Small drawings side by side, in as many rows as they need."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import ceil
from typing import TypeVar

from generator.core.records import NamedTuple
from generator.layout.drawing import Drawing, Point, Size
from generator.layout.graphs.frames import RIM

T = TypeVar("T")


class Tile(NamedTuple):
    """Something of a known size, which `paint` puts on a drawing by its top left corner."""

    size: Size
    paint: Callable[[Drawing, Point], None]


def shelved(tiles: Sequence[Tile], width: float, gap: float) -> list[Drawing]:
    """One drawing for each row. All are equally wide, so that the rows start in line."""
    rows: list[list[Tile]] = []
    for tile in tiles:
        if not rows or _width([*rows[-1], tile], gap) > width:
            rows.append([])
        rows[-1].append(tile)
    widest = max((_width(row, gap) for row in rows), default=0)
    return [_paint_row(row, widest, gap) for row in rows]


def stacked(tiles: Sequence[Tile], height: float, gap: float) -> list[Tile]:
    """Neighbours go one under another, as far as that height allows."""
    stacks: list[Tile] = []
    for tile in tiles:
        if stacks and stacks[-1].size.height + gap + tile.size.height <= height:
            stacks[-1] = _one_over(stacks[-1], tile, gap)
        else:
            stacks.append(tile)
    return stacks


def _one_over(upper: Tile, lower: Tile, gap: float) -> Tile:
    drop = upper.size.height + gap

    def paint(drawing: Drawing, corner: Point) -> None:
        upper.paint(drawing, corner)
        lower.paint(drawing, (corner[0], corner[1] + drop))

    return Tile(Size(max(upper.size.width, lower.size.width), drop + lower.size.height), paint)


def even_runs(items: Sequence[T], most: int) -> list[Sequence[T]]:
    """The fewest runs of at most so many items, as nearly equal as a common length allows."""
    if len(items) <= most:
        return [items]
    length = ceil(len(items) / ceil(len(items) / most))
    return [items[start : start + length] for start in range(0, len(items), length)]


def _width(row: Sequence[Tile], gap: float) -> float:
    return sum(tile.size.width + gap for tile in row) - gap


def _paint_row(row: Sequence[Tile], width: float, gap: float) -> Drawing:
    drawing = Drawing(width + 2 * RIM, max(tile.size.height for tile in row) + 2 * RIM)
    left: float = RIM
    for tile in row:
        tile.paint(drawing, (left, RIM))
        left += tile.size.width + gap
    return drawing
