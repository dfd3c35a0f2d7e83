"""Gridworlds, with values, arrows or Q-values in their squares."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from generator.document.figures import Square, World, Worlds
from generator.layout.boards import Grid
from generator.layout.drawing import Box, Drawing, Point, Size, Stroke, centered_box, line
from generator.layout.metrics import LINE, Metrics
from generator.layout.models.shelves import Tile, even_runs, shelved
from generator.layout.paper import TooLarge

# In points.
_HEIGHT_WITH_VALUE = 19
_HEIGHT_WITH_ARROWS = 24
_HEIGHT_WITH_START = 29
_HEIGHT_WITH_BOTH = 33
_TALLEST_FOR_LOOKS = 22  # a wide square is made no taller than this just to be square
_Q_HEIGHT = 42
_SQUARE_TO_WRITE_IN = Size(44, 34)
_SQUARE_TO_WRITE_IN_ABREAST = Size(36, 28)
_Q_SQUARE_TO_WRITE_IN = Size(78, 54)
_PADDING = 5
_DOUBLE_GAP = 2
_Q_INSET = 2.5  # from a side to its Q-value
_Q_TEXT_HEIGHT = 9
_ARROW_REACH = 8.5  # from the middle
_ARROWHEAD = 4
_START_INSET = 3.2
_NAME_GAP = 3
_TITLE = 13
_BETWEEN_WORLDS = 16

_WALL = 0.45
_ARROW = Stroke(0.8)
_DIAGONAL = Stroke(0.35, gray=0.45)
_DIRECTIONS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}


def draw_worlds(picture: Worlds, room: Size, metrics: Metrics) -> list[Drawing]:
    """One drawing for each row of worlds. A world that fits no page is cut into several."""
    first = picture.worlds[0]
    left = metrics.widest(first.row_names) + _NAME_GAP if first.row_names else 0
    top = _TITLE if any(world.title for world in picture.worlds) else 0
    bottom = LINE + _NAME_GAP / 2 if first.column_names else 0
    square = _square_size(picture, metrics)
    most_columns = int((room.width - left) // square.width)
    most_rows = int((room.height - top - bottom) // square.height)
    if not most_columns:
        raise TooLarge("a square of this grid", "print fewer digits")
    tiles = []
    for world in picture.worlds:
        for piece in _pieces(world, most_rows, most_columns):
            grid = Size(square.width * len(piece.rows[0]), square.height * len(piece.rows))
            width = max(grid.width, min(metrics.width(piece.title), room.width - left))
            within = Grid(left + (width - grid.width) / 2, top, square)
            size = Size(left + width, top + grid.height + bottom)
            tiles.append(Tile(size, partial(_paint_world, piece, within)))
    return shelved(tiles, room.width, _BETWEEN_WORLDS)


def _square_size(picture: Worlds, metrics: Metrics) -> Size:
    """The least that holds every square's contents."""
    squares = {square for world in picture.worlds for row in world.rows for square in row}
    sizes = [_least_size(square, picture, metrics) for square in squares]
    names = metrics.widest(picture.worlds[0].column_names) + _NAME_GAP
    width = max(names, *(size.width for size in sizes))
    height = max(min(width, _TALLEST_FOR_LOOKS), *(size.height for size in sizes))
    return Size(max(width, height), height)


def _least_size(square: Square, picture: Worlds, metrics: Metrics) -> Size:
    if square.q_values:
        if picture.blank:
            return _Q_SQUARE_TO_WRITE_IN
        # A triangle at the side is narrower at the top of its text than at the middle.
        half = (metrics.widest(square.q_values) + _Q_INSET) / (1 - _Q_TEXT_HEIGHT / _Q_HEIGHT)
        return Size(2 * half, _Q_HEIGHT)
    width = metrics.width(square.value) + _PADDING
    if square.terminal:
        width += 2 * _DOUBLE_GAP
    if picture.blank:
        least = _SQUARE_TO_WRITE_IN if len(picture.worlds) == 1 else _SQUARE_TO_WRITE_IN_ABREAST
        return Size(max(width, least.width), least.height)
    if square.value and square.arrows:
        return Size(width, _HEIGHT_WITH_BOTH)
    if square.start and (square.value or square.arrows):
        return Size(width, _HEIGHT_WITH_START)
    return Size(width, _HEIGHT_WITH_ARROWS if square.arrows else _HEIGHT_WITH_VALUE)


def _pieces(world: World, most_rows: int, most_columns: int) -> Iterator[World]:
    title = world.title
    for rows in even_runs(range(len(world.rows)), most_rows):
        for columns in even_runs(range(len(world.rows[0])), most_columns):
            down, across = _span(rows), _span(columns)
            squares = tuple(row[across] for row in world.rows[down])
            yield World(squares, title, world.row_names[down], world.column_names[across])
            if world.title:
                title = f"{world.title}, continued"


def _span(positions: Sequence[int]) -> slice:
    return slice(positions[0], positions[-1] + 1)


def _paint_world(world: World, within: Grid, drawing: Drawing, corner: Point) -> None:
    """`within` counts from the corner."""
    grid = Grid(corner[0] + within.x, corner[1] + within.y, within.square)
    rows, columns = len(world.rows), len(world.rows[0])
    right, bottom = grid.corner(rows, columns)
    for r, row in enumerate(world.rows):
        for c, square in enumerate(row):
            _paint_square(drawing, square, grid.middle((r, c)), grid.square)
    border = Box(grid.x, grid.y, right - grid.x, bottom - grid.y)
    drawing.draw(*grid.rules(rows, columns), border)
    drawing.text((grid.x + right) / 2, corner[1], world.title)
    for r, name in enumerate(world.row_names):
        drawing.text(grid.x - _NAME_GAP, grid.middle((r, 0))[1] - LINE / 2, name, "right")
    for c, name in enumerate(world.column_names):
        drawing.text(grid.middle((0, c))[0], bottom + _NAME_GAP / 2, name)


def _paint_square(drawing: Drawing, square: Square, middle: Point, size: Size) -> None:
    box = centered_box(*middle, size)
    if square.wall:
        drawing.fill(box, color=_WALL)
        return
    if square.terminal:
        inner = Size(size.width - 2 * _DOUBLE_GAP, size.height - 2 * _DOUBLE_GAP)
        drawing.draw(centered_box(*middle, inner))
    if square.q_values:
        _paint_q_values(drawing, square.q_values, box)
        return
    x, y = middle
    drawing.centered(x, y - _ARROW_REACH if square.arrows else y, square.value)
    _paint_arrows(drawing, square.arrows, (x, y + LINE / 2 if square.value else y))
    if square.start:
        drawing.text(
            box.x + _START_INSET, box.y + box.height - LINE - _START_INSET / 3, "S", "left"
        )


def _paint_q_values(drawing: Drawing, q_values: tuple[str, ...], box: Box) -> None:
    up, down, leftward, rightward = q_values
    left, top, right, bottom = box.x, box.y, box.x + box.width, box.y + box.height
    diagonals = line((left, top), (right, bottom)), line((left, bottom), (right, top))
    drawing.draw(*diagonals, stroke=_DIAGONAL)
    x, level = (left + right) / 2, (top + bottom - LINE) / 2
    drawing.text(x, top + _Q_INSET / 2, up)
    drawing.text(x, bottom - LINE - _Q_INSET / 2, down)
    drawing.text(left + _Q_INSET, level, leftward, "left")
    drawing.text(right - _Q_INSET, level, rightward, "right")


def _paint_arrows(drawing: Drawing, letters: str, middle: Point) -> None:
    """Tied arrows start in the middle, and a lone one goes through it."""
    x, y = middle
    for letter in letters:
        dx, dy = _DIRECTIONS[letter]
        tip = x + dx * _ARROW_REACH, y + dy * _ARROW_REACH
        neck = tip[0] - dx * _ARROWHEAD / 2, tip[1] - dy * _ARROWHEAD / 2
        tail = middle
        if len(letters) == 1:
            tail = x - dx * _ARROW_REACH, y - dy * _ARROW_REACH
        drawing.draw(line(tail, neck), stroke=_ARROW)
        drawing.arrowhead(tail, tip, _ARROWHEAD)
