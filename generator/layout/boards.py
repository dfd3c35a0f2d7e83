"""Boards: alone, in a sequence, or inside a tree's node."""

from __future__ import annotations

from generator.core.records import NamedTuple
from generator.core.words import strong
from generator.document.figures import Board, Boards, Cell
from generator.layout.drawing import HEAVY, SHADE, Box, Drawing, Point, Polyline, Size, Target, line
from generator.layout.metrics import ENLARGED, LINE, Metrics
from generator.layout.paper import Paper, TooLarge

# The sides of a square, in points.
TIGHT_SQUARE = 10.5  # just holds a line of text
_SMALLEST_SQUARE = 9
_SQUARE_IN_SEQUENCE = 12
_SQUARE_TO_WRITE_IN = 17
_USUAL_SQUARE = 13.5
_SQUARE_FOR_EVERY_NAME = 12  # below this, only every other column is named

_LONGEST_SIDE = 270  # of a board, unless that would make its squares tighter than tight
_TEXT_PADDING = 3
_NOTE_PITCH = 7.5  # from one note in a square to the next, each a digit
_NOTE_PADDING = 4.5
_DARK = 0.25
_HAND_GAP = 0.17  # of a square, between a block and the hand that holds it
_PATH_INSET = 0.4  # of a step: a path stops short of its end squares' middles, which hold letters

_ROW_NAMES = 14  # the margin on the left that holds them
_ROW_NAME_GAP = 3
_HEADING = 12  # the margin above, for column names or a title
_USUAL_GAP = 36  # between boards
_ARROW_ROOM = 30  # kept beside the widest board of a sequence
_MOVE_PADDING = 12
_ARROW_INSET = 4
_ARROW_DROP = 3  # below the middle, so that the arrow and its label are centred together
_ARROWHEAD = 4
_MOVE_RISE = 1.5

_SMALL_FIGURE = Size(330, 100)  # one below this is enlarged


class Grid(NamedTuple):
    """Where a board's squares are: its top left corner, and the size of one square."""

    x: float
    y: float
    square: Size

    def corner(self, row: float, column: float) -> Point:
        """The top left corner of a square."""
        return self.x + column * self.square.width, self.y + row * self.square.height

    def middle(self, cell: Cell) -> Point:
        row, column = cell
        return self.corner(row + 0.5, column + 0.5)

    def rules(self, rows: int, columns: int) -> list[Polyline]:
        """The lines between the squares."""
        right, bottom = self.corner(rows, columns)
        xs = [self.x + column * self.square.width for column in range(1, columns)]
        ys = [self.y + row * self.square.height for row in range(1, rows)]
        upright = [line((x, self.y), (x, bottom)) for x in xs]
        level = [line((self.x, y), (right, y)) for y in ys]
        return upright + level


def least_square_width(board: Board, metrics: Metrics) -> float:
    """The width at which each square holds its word."""
    widest = metrics.widest(text for row in board.rows for text in row)
    return max(TIGHT_SQUARE, widest + _TEXT_PADDING)


def board_size(board: Board, square: Size) -> Size:
    """Blocks have a rim for the hand, on every side but the table's."""
    rim = 2 * _HAND_GAP if board.is_stacked else 0
    columns, rows = len(board.rows[0]) + 2 * rim, len(board.rows) + rim
    return Size(square.width * columns, square.height * rows)


def paint_board(drawing: Drawing, board: Board, grid: Grid, bold: bool = False) -> None:
    """The squares, the path and the words, without the title or the axes."""
    for cells, gray in ((board.shaded, SHADE), (board.dark, _DARK)):
        squares = [Box(*grid.corner(*cell), *grid.square) for cell in sorted(cells)]
        if squares:
            drawing.fill(*squares, color=gray)
    if board.is_stacked:
        grid = Grid(*grid.corner(2 * _HAND_GAP, 2 * _HAND_GAP), grid.square)
        _paint_blocks(drawing, board, grid)
    else:
        rules = grid.rules(len(board.rows), len(board.rows[0]))
        drawing.draw(*rules, Box(grid.x, grid.y, *board_size(board, grid.square)))
    if board.box:
        drawing.draw(*_boxes(board, grid), stroke=HEAVY)
        _paint_notes(drawing, board, grid)
    if len(board.path) > 1:
        drawing.draw(_path(board, grid), stroke=HEAVY)
    for r, row in enumerate(board.rows):
        for c, text in enumerate(row):
            is_bold = (r, c) in board.shaded if board.box else bold
            if text:
                drawing.centered(*grid.middle((r, c)), strong(text) if is_bold else text)


def _paint_blocks(drawing: Drawing, board: Board, grid: Grid) -> None:
    """The table is a heavy line under them, and the hand a claw round one."""
    height, width = len(board.rows), len(board.rows[0])
    blocks = [(r, c) for r in range(height) for c in range(width) if board.rows[r][c]]
    drawing.draw(*(Box(*grid.corner(*cell), *grid.square) for cell in blocks))
    for r, c in blocks:
        if r + 1 < height and not board.rows[r + 1][c]:
            top, left, right = r - _HAND_GAP, c - _HAND_GAP, c + 1 + _HAND_GAP
            claw = (r + 0.5, left), (top, left), (top, right), (r + 0.5, right)
            drawing.draw(line(*(grid.corner(*corner) for corner in claw)))
    drawing.draw(line(grid.corner(height, 0), grid.corner(height, width)), stroke=HEAVY)


def _boxes(board: Board, grid: Grid) -> list[Box]:
    width, height = board.box * grid.square.width, board.box * grid.square.height
    rows, columns = range(0, len(board.rows), board.box), range(0, len(board.rows[0]), board.box)
    return [Box(*grid.corner(row, column), width, height) for row in rows for column in columns]


def _paint_notes(drawing: Drawing, board: Board, grid: Grid) -> None:
    """Each note in its own place, counted from the middle of its square."""
    middle_place = (board.box - 1) / 2
    for cell, notes in board.notes:
        x, y = grid.middle(cell)
        for place, note in enumerate(notes):
            down, across = (_NOTE_PITCH * (i - middle_place) for i in divmod(place, board.box))
            drawing.centered(x + across, y + down, note)


def _path(board: Board, grid: Grid) -> Polyline:
    points = [grid.middle(cell) for cell in board.path]
    return line(_inset(points[0], points[1]), *points[1:-1], _inset(points[-1], points[-2]))


def _inset(end: Point, towards: Point) -> Point:
    kept = 1 - _PATH_INSET
    return kept * end[0] + _PATH_INSET * towards[0], kept * end[1] + _PATH_INSET * towards[1]


def draw_boards(picture: Boards, paper: Paper, metrics: Metrics) -> list[Drawing]:
    """One drawing for each row of boards."""
    sequence = _Sequence(picture, paper, metrics)
    starts = range(0, len(picture.boards), sequence.abreast)
    return [sequence.draw_row(start) for start in starts]


class _Sequence:
    """The measures that all the boards of a figure share, which are taken from the first."""

    def __init__(self, picture: Boards, paper: Paper, metrics: Metrics) -> None:
        first = picture.boards[0]
        self.picture = picture
        self.has_axes = bool(first.row_names)
        self.left = _ROW_NAMES if self.has_axes else 0
        self.top = _HEADING if self.has_axes or first.title else 0
        self.square = self.square_size(paper, metrics)
        self.board = board_size(first, self.square)
        self.width = self.left + self.board.width  # of one board, with its margins
        self.height = self.top + self.board.height + 1
        self.gap: float = _USUAL_GAP
        if picture.moves:
            self.gap = metrics.widest(picture.moves) + _MOVE_PADDING
        self.step = self.width + self.gap  # from one board to the next
        self.scale = ENLARGED if self.is_small() else 1
        self.abreast = max(1, int(paper.width / self.scale // self.step))

    def square_size(self, paper: Paper, metrics: Metrics) -> Size:
        """The usual size, or as near to it as the page and the words allow."""
        first = self.picture.boards[0]
        rows, columns = len(first.rows), len(first.rows[0])
        room = paper.width
        if self.picture.moves:
            room -= _ARROW_ROOM
        wanted = max(TIGHT_SQUARE, min(self.usual_square(), _LONGEST_SIDE / max(rows, columns)))
        height = min((room - self.left) / columns, paper.tallest_drawing / rows, wanted)
        width = height
        if not self.has_axes:
            width = max(height, least_square_width(first, metrics))
        if height < _SMALLEST_SQUARE or width * columns > room:
            raise TooLarge(f"a board of {rows} by {columns} cells")
        return Size(width, height)

    def usual_square(self) -> float:
        """The side of a square where the page sets no limit."""
        if self.picture.moves:
            return _SQUARE_IN_SEQUENCE
        first = self.picture.boards[0]
        if first.notes:
            return first.box * _NOTE_PITCH + _NOTE_PADDING
        if any(map(_is_blank, self.picture.boards)) or (
            first.box and len(self.picture.boards) == 1
        ):
            return _SQUARE_TO_WRITE_IN
        return _USUAL_SQUARE

    def is_small(self) -> bool:
        """Whether to enlarge the figure. Boards with moves between them never are."""
        if self.picture.moves:
            return False
        width = self.step * len(self.picture.boards)
        return width < _SMALL_FIGURE.width and self.height < _SMALL_FIGURE.height

    def row_width(self) -> float:
        """All rows are as wide as the first, so that their boards line up."""
        count = len(self.picture.boards)
        width = self.step * min(self.abreast, count)
        if self.picture.moves and count > self.abreast:  # an arrow leads on to the next row
            return width
        return width - self.gap

    def draw_row(self, start: int) -> Drawing:
        """The row that begins with the board numbered `start`."""
        drawing = Drawing(self.row_width(), self.height, self.scale)
        for index, board in enumerate(self.picture.boards[start : start + self.abreast]):
            grid = Grid(self.left + index * self.step, self.top, self.square)
            paint_board(drawing, board, grid, bold=self.has_axes)
            drawing.text(grid.x + self.board.width / 2, 0, board.title)
            _paint_axes(drawing, board, grid)
            if len(self.picture.boards) == 1:
                drawing.targets = _free_squares(board, grid)
            if start + index < len(self.picture.moves):
                self.paint_move(drawing, grid.x + self.width, self.picture.moves[start + index])
        return drawing

    def paint_move(self, drawing: Drawing, x: float, move: str) -> None:
        """A labelled arrow across the gap that starts at `x`."""
        y = self.height / 2 + _ARROW_DROP
        start, end = x + _ARROW_INSET, x + self.gap - _ARROW_INSET
        drawing.draw(line((start, y), (end - _ARROWHEAD / 2, y)))
        drawing.arrowhead((start, y), (end, y), _ARROWHEAD)
        drawing.text(x + self.gap / 2, y - LINE - _MOVE_RISE, move)


def _free_squares(board: Board, grid: Grid) -> list[Target]:
    """Each is named by its row and column, from 1."""
    return [
        Target("node", f"{r + 1},{c + 1}", (Box(*grid.corner(r, c), *grid.square),))
        for r, row in enumerate(board.rows)
        for c in range(len(row))
        if (r, c) not in board.dark
    ]


def _is_blank(board: Board) -> bool:
    return not board.path and not any(text for row in board.rows for text in row)


def _paint_axes(drawing: Drawing, board: Board, grid: Grid) -> None:
    """The names of the rows and the columns."""
    for row, name in enumerate(board.row_names):
        _, y = grid.middle((row, 0))
        drawing.text(grid.x - _ROW_NAME_GAP, y - LINE / 2, name, "right")
    for column, name in enumerate(board.column_names):
        if grid.square.width >= _SQUARE_FOR_EVERY_NAME or column % 2 == 0:
            x, _ = grid.middle((0, column))
            drawing.text(x, grid.y - LINE - 1, name)
