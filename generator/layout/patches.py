"""The geometry of a map's regions, in cells: their patches, outlines and inner rectangles."""

from __future__ import annotations

from generator.core.records import NamedTuple
from generator.document.figures import Cell, RegionMap

Corner = tuple[int, int]  # a cell's top left corner has that cell's row and column


class Patch(NamedTuple):
    """A connected stretch of the region called `name`."""

    name: str
    cells: set[Cell]


class Rectangle(NamedTuple):
    """A block of cells, by its top left cell."""

    row: int
    column: int
    rows: int
    columns: int


def patches(picture: RegionMap) -> list[Patch]:
    """All the patches, in the reading order of their first cells."""
    unclaimed = {
        (r, c): name for r, row in enumerate(picture.rows) for c, name in enumerate(row) if name
    }
    found = []
    while unclaimed:
        found.append(_claim_patch(next(iter(unclaimed)), unclaimed))
    return found


def _claim_patch(start: Cell, unclaimed: dict[Cell, str]) -> Patch:
    """Take the patch that holds `start` out of `unclaimed`."""
    name = unclaimed.pop(start)
    cells = [start]
    for cell in cells:  # the list grows as it is read
        for neighbour in _neighbours(cell):
            if unclaimed.get(neighbour) == name:
                del unclaimed[neighbour]
                cells.append(neighbour)
    return Patch(name, set(cells))


def _neighbours(cell: Cell) -> list[Cell]:
    """Clockwise, from the one above."""
    r, c = cell
    return [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]


def outlines(cells: set[Cell]) -> list[list[Corner]]:
    """The corners of a patch's boundary: one loop round it, and one round each hole."""
    onward = _boundary(cells)
    loops = []
    for start, exits in onward.items():
        while exits:
            loop = [start]
            corner = exits.pop()
            while corner != start:
                loop.append(corner)
                corner = onward[corner].pop()
            loops.append(_bends(loop))
    return loops


def _boundary(cells: set[Cell]) -> dict[Corner, list[Corner]]:
    """For each corner on the boundary, those to which the boundary goes on from it, clockwise."""
    onward: dict[Corner, list[Corner]] = {}
    for r, c in sorted(cells):
        corners = [(r, c), (r, c + 1), (r + 1, c + 1), (r + 1, c), (r, c)]
        for side, neighbour in enumerate(_neighbours((r, c))):
            if neighbour not in cells:
                onward.setdefault(corners[side], []).append(corners[side + 1])
    return onward


def _bends(loop: list[Corner]) -> list[Corner]:
    """The corners at which a loop does not go straight on."""
    bends = []
    for index, corner in enumerate(loop):
        before, after = loop[index - 1], loop[(index + 1) % len(loop)]
        if before[0] != after[0] and before[1] != after[1]:
            bends.append(corner)
    return bends


def inner_rectangles(cells: set[Cell]) -> list[Rectangle]:
    """Rectangles inside a patch, one of each size, among which are all the largest."""
    run_ending_at: dict[Cell, int] = {}  # how many cells stand in a row, up to this one
    by_size: dict[tuple[int, int], Rectangle] = {}
    for bottom, right in sorted(cells):
        columns = run_ending_at.get((bottom, right - 1), 0) + 1
        run_ending_at[bottom, right] = columns
        top = bottom
        while (top, right) in cells:
            rows = bottom - top + 1
            columns = min(columns, run_ending_at[top, right])
            by_size.setdefault((rows, columns), Rectangle(top, right - columns + 1, rows, columns))
            top -= 1
    return list(by_size.values())
