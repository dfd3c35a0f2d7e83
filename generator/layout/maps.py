"""Maps as true regions: one outline each, with the label inside."""

from __future__ import annotations

from typing import NamedTuple

from generator.core.words import natural, strong
from generator.document.figures import Cell, RegionMap
from generator.layout.boards import TooLarge
from generator.layout.drawing import Drawing, box, polyline
from generator.layout.fills import fills
from generator.layout.metrics import LINE, width
from generator.layout.pager import Paper

_MARGIN = 5  # of fill that shows around a label


class Rectangle(NamedTuple):
    """In cells."""

    row: int
    column: int
    rows: int
    columns: int

    def cell_for(self, *lines: str, margin: float = _MARGIN) -> float:
        """The cell size at which these lines fit."""
        wide, tall = max(map(width, lines)) + 3, LINE * len(lines) + 1
        return max((wide + 2 * margin) / self.columns, (tall + 2 * margin) / self.rows)


def patches(picture: RegionMap) -> list[tuple[str, set[Cell]]]:
    """The connected stretches of each region."""
    left = {
        (r, c): name for r, row in enumerate(picture.rows) for c, name in enumerate(row) if name
    }
    found = []
    while left:
        cells = [next(iter(left))]
        name = left.pop(cells[0])
        for r, c in cells:
            for cell in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if left.get(cell) == name:
                    del left[cell]
                    cells.append(cell)
        found.append((name, set(cells)))
    return found


def outlines(cells: set[Cell]) -> list[list[Cell]]:
    """The corners of a patch's boundary: one loop around it, and one around each hole."""
    onward: dict[Cell, list[Cell]] = {}
    for r, c in sorted(cells):
        corners = (r, c), (r, c + 1), (r + 1, c + 1), (r + 1, c), (r, c)
        for side, neighbour in enumerate(((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1))):
            if neighbour not in cells:
                onward.setdefault(corners[side], []).append(corners[side + 1])
    loops = []
    for start, exits in onward.items():
        while exits:
            loop = [start, exits.pop()]
            while loop[-1] != start:
                loop.append(onward[loop[-1]].pop())
            around = zip([loop[-2], *loop], loop, loop[1:], strict=False)
            loops.append(
                [
                    at
                    for before, at, after in around
                    if before[0] != after[0] and before[1] != after[1]
                ]
            )
    return loops


def best_rectangle(cells: set[Cell], *lines: str) -> Rectangle:
    run: dict[Cell, int] = {}
    candidates: dict[Cell, Rectangle] = {}
    for r, c in sorted(cells):
        columns = run[r, c] = run.get((r, c - 1), 0) + 1
        top = r
        while (top, c) in cells:
            columns = min(columns, run[top, c])
            candidates.setdefault(
                (r - top + 1, columns), Rectangle(top, c - columns + 1, r - top + 1, columns)
            )
            top -= 1
    return min(
        candidates.values(), key=lambda found: (found.cell_for(*lines), -found.rows * found.columns)
    )


def draw_map(picture: RegionMap, paper: Paper) -> tuple[Drawing, dict[str, str]]:
    """The drawing, and the numbers that stand for any names too long for their regions."""
    rows, columns = len(picture.rows), len(picture.rows[0])
    coloring, styles = dict(picture.coloring), fills(picture.colors)
    spots = [
        (name, cells, best_rectangle(cells, strong(name), "black"))
        for name, cells in patches(picture)
    ]
    largest = min((paper.width - 2) / columns, paper.height * 0.7 / rows)
    wanted = [size for name, _, spot in spots if (size := spot.cell_for(strong(name))) <= largest]
    least = max(spot.cell_for("000", margin=1) for _, _, spot in spots)
    cell = min(largest, max(min(35, 260 / columns, 170 / rows), least, *wanted))
    cramped = sorted(
        {name for name, _, spot in spots if spot.cell_for(strong(name), margin=0.5) > cell},
        key=natural,
    )
    free = (
        str(n) for n in range(1, 2 * len(spots) + 1) if all(str(n) != name for name, _, _ in spots)
    )
    codes = dict(zip(cramped, free, strict=False))
    drawing = Drawing(
        columns * cell + 2, rows * cell + 2, 1.125 if cell * 1.125 <= min(largest, 45) else 1
    )
    borders = []
    for name, cells, spot in spots:
        loops = [[(1 + c * cell, 1 + r * cell) for r, c in loop] for loop in outlines(cells)]
        borders.append(outline := " ".join(polyline(loop, closed=True) for loop in loops))
        lines = [strong(codes.get(name, name))]
        if spot.cell_for(*lines, margin=-1) > cell:
            raise TooLarge(f"a map of {rows} by {columns} cells, with a region as small as {name},")
        x, y = 1 + (spot.column + spot.columns / 2) * cell, 1 + (spot.row + spot.rows / 2) * cell
        if color := coloring.get(name):
            styles[color].paint(drawing, outline, 1, 1, columns * cell, rows * cell)
            lines += [color] * (spot.cell_for(*lines, color, margin=4) <= cell)
            wide, tall = max(map(width, lines)) + 3, LINE * len(lines) + 1
            drawing.paint(box(x - wide / 2, y - tall / 2, wide, tall, 2), 1, 0)
        drawing.centered(x, y, *lines)
    for outline in borders:
        drawing.paint(outline, line=1.1)
    return drawing, codes
