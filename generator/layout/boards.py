"""Boards: alone, in a sequence, or inside a tree's node."""

from __future__ import annotations

from generator.core.words import strong
from generator.document.figures import Board, Boards, Cell
from generator.layout.drawing import HEAVY, TINT, Drawing, Point, box, polyline
from generator.layout.metrics import LINE, width
from generator.layout.pager import Paper

SMALLEST_CELL = 9


class TooLarge(Exception):
    """A figure cannot be drawn at a legible size. The message says which part of it."""


def least_cell(board: Board) -> float:
    return max(10.5, max(width(text) for row in board.rows for text in row) + 3)


def paint_board(
    drawing: Drawing,
    board: Board,
    x: float,
    y: float,
    across: float,
    down: float,
    bold: bool = False,
) -> None:
    rows, columns = len(board.rows), len(board.rows[0])

    def middle(cell: Cell) -> Point:
        return x + (cell[1] + 0.5) * across, y + (cell[0] + 0.5) * down

    for cells, gray in ((board.shaded, TINT - 0.04), (board.dark, 0.25)):
        if cells:
            drawing.paint(
                " ".join(box(x + c * across, y + r * down, across, down) for r, c in sorted(cells)),
                gray,
                0,
            )
    rules = [
        polyline([(x + c * across, y), (x + c * across, y + rows * down)])
        for c in range(1, columns)
    ]
    rules += [
        polyline([(x, y + r * down), (x + columns * across, y + r * down)]) for r in range(1, rows)
    ]
    drawing.paint(" ".join([*rules, box(x, y, columns * across, rows * down)]))
    if len(board.path) > 1:  # it stops at the edges of its end cells, which hold letters
        points = [middle(cell) for cell in board.path]
        first, last = (
            (0.6 * a[0] + 0.4 * b[0], 0.6 * a[1] + 0.4 * b[1])
            for a, b in (points[:2], points[:-3:-1])
        )
        drawing.paint(polyline([first, *points[1:-1], last]), line=HEAVY)
    for r, row in enumerate(board.rows):
        for c, text in enumerate(row):
            drawing.centered(*middle((r, c)), strong(text) if bold and text else text)


def draw_boards(picture: Boards, paper: Paper) -> list[Drawing]:
    """One drawing for each row of boards."""
    first = picture.boards[0]
    rows, columns, axes = len(first.rows), len(first.rows[0]), bool(first.row_names)
    left, top = 14 * axes, 12 * (axes or bool(first.title))
    usual = 12 if picture.moves else 17 if axes else 14
    fit = min(
        (paper.width - left - 30 * bool(picture.moves)) / columns, (paper.height - 110) / rows
    )
    down = min(fit, max(10.5, min(usual, 330 / max(rows, columns))))
    across = down if axes else max(down, least_cell(first))
    if down < SMALLEST_CELL or across * columns > paper.width - 30 * bool(picture.moves):
        raise TooLarge(f"a board of {rows} by {columns} cells")
    gap = max((width(move) + 12 for move in picture.moves), default=36)
    own, height = left + across * columns, top + down * rows + 1
    scale = (
        1.25
        if not picture.moves and (own + gap) * len(picture.boards) < 330 and height < 200
        else 1
    )
    each = max(1, int(paper.width / scale // (own + gap)))
    drawings = []
    for start in range(0, len(picture.boards), each):
        boards = picture.boards[start : start + each]
        span = (own + gap) * min(each, len(picture.boards)) - gap * (
            not picture.moves or each >= len(picture.boards)
        )
        drawings.append(drawing := Drawing(span, height, scale))
        for i, board in enumerate(boards):
            x = left + i * (own + gap)
            paint_board(drawing, board, x, top, across, down, bold=axes)
            drawing.text(x + across * columns / 2, 0, board.title)
            _axes(drawing, board, x, top, across)
            if start + i < len(picture.moves):
                tail, tip = (x + own + 4, height / 2 + 3), (x + own + gap - 4, height / 2 + 3)
                drawing.paint(polyline([tail, (tip[0] - 2, tip[1])]))
                drawing.arrowhead(tail, tip, 4)
                drawing.text(x + own + gap / 2, tail[1] - LINE - 1.5, picture.moves[start + i])
    return drawings


def _axes(drawing: Drawing, board: Board, x: float, y: float, cell: float) -> None:
    for r, name in enumerate(board.row_names):
        drawing.text(x - 3, y + (r + 0.5) * cell - LINE / 2, name, "Right")
    for c, name in enumerate(board.column_names):
        if cell >= 12 or c % 2 == 0:
            drawing.text(x + (c + 0.5) * cell, y - LINE - 1, name)
