"""What stands inside a tree's node: a board, lines of text, and a small table under them."""

from __future__ import annotations

from math import ceil

from generator.core.records import NamedTuple
from generator.core.words import BOLD, END_BOLD, strong
from generator.document.figures import Board, TreeNode
from generator.layout.boards import TIGHT_SQUARE, Grid, board_size, least_square_width, paint_board
from generator.layout.drawing import Drawing, Size
from generator.layout.metrics import LINE, Metrics
from generator.layout.trees.styles import Arrangement
from generator.layout.wrapping import wrap

# In points.
_WIDEST_LINE = 140
_WIDEST_SHORT_LINE = 70
_NARROWEST_LINE = 30
_WIDEST_TABLE = 420
_LOW_TABLE_WIDTHS = {Arrangement.PAIRED: 170, Arrangement.FLAT: _WIDEST_TABLE}
_BETWEEN_COLUMNS = 10
_BESIDE_BOARD = 3
_UNDER_BOARD = 2
_NARROWING_OF_SQUARES = 1.5  # so that twelve boards of tic-tac-toe fit across a page
_BOARD_RIM = 0.5  # the outer half of a board's outline, and a little air

# In lines or rows.
_TALLEST_COLUMN = 14
_MOST_LINES_UNDER_BOARD = 2
_TALLEST_LOW_BOARD = 2

_INDENT = "\xa0" * 3
_AFTER_FIRST_LINE = "\xa0" * 2  # when the others follow beside it


class Column(NamedTuple):
    """One of the columns in which a node's table stands."""

    lines: list[str]
    width: float


class NodeText:
    """A node's text: its lines, over its table."""

    __slots__ = ("columns", "height", "lines", "table_width", "width")

    def __init__(self, node: TreeNode, arrangement: Arrangement, metrics: Metrics) -> None:
        self.lines = _lines(node, arrangement, metrics)
        self.columns = _columns(node.rows, arrangement, metrics)
        spaced = sum(column.width + _BETWEEN_COLUMNS for column in self.columns)
        self.table_width = spaced - _BETWEEN_COLUMNS
        self.width = max(self.table_width, metrics.widest(self.lines))
        table_lines = max((len(column.lines) for column in self.columns), default=0)
        self.height = LINE * (len(self.lines) + table_lines)

    def paint_centered(self, drawing: Drawing, x: float, top: float) -> None:
        """Paint it with its middle at `x`, and each line centred."""
        drawing.text_block(x, top, *self.lines)
        self._paint_table(drawing, x, top)

    def paint_flush(self, drawing: Drawing, x: float, top: float) -> None:
        """Paint it with its middle at `x`, and each line flush left."""
        _paint_flush(drawing, x - self.width / 2, top, self.lines)
        self._paint_table(drawing, x, top)

    def _paint_table(self, drawing: Drawing, x: float, top: float) -> None:
        left = x - self.table_width / 2
        for column in self.columns:
            _paint_flush(drawing, left, top + LINE * len(self.lines), column.lines)
            left += column.width + _BETWEEN_COLUMNS


def _paint_flush(drawing: Drawing, left: float, top: float, lines: list[str]) -> None:
    for index, line in enumerate(lines):
        drawing.text(left, top + index * LINE, line, "left")


def _lines(node: TreeNode, arrangement: Arrangement, metrics: Metrics) -> list[str]:
    lines = node.lines
    if node.pruned:  # it recedes, so none of it is bold
        lines = [_unbolded(line) for line in lines]
    if arrangement is Arrangement.NARROW:
        return _narrowed(lines, metrics)
    lines = [piece for line in lines for piece in wrap(line, _WIDEST_LINE, metrics)]
    stays = node.keeps_lines or len(lines) < 2 or _has_tall_board(node)
    if arrangement is Arrangement.STACKED or stays:
        return lines
    if node.board:  # which stands in the place of a first line
        return _in_one_line(lines, metrics)
    first, *others = lines
    joined = first + _AFTER_FIRST_LINE + " ".join(others)
    widest = _WIDEST_LINE if arrangement is Arrangement.FLAT else _WIDEST_SHORT_LINE
    if metrics.width(joined) <= widest:
        return [joined]
    return [first, *_in_one_line(others, metrics)]


def _in_one_line(lines: list[str], metrics: Metrics) -> list[str]:
    """Unless that would be too wide."""
    joined = " ".join(lines)
    return [joined] if metrics.width(joined) <= _WIDEST_LINE else lines


def _unbolded(line: str) -> str:
    return line.replace(BOLD, "").replace(END_BOLD, "")


def _narrowed(lines: list[str], metrics: Metrics) -> list[str]:
    """Broken to about the width of the longest word."""
    longest = metrics.widest(strong(word) for line in lines for word in _unbolded(line).split(" "))
    room = min(max(longest, _NARROWEST_LINE), _WIDEST_LINE)
    return [piece for line in lines for piece in wrap(line, room, metrics)]


def _has_tall_board(node: TreeNode) -> bool:
    return node.board is not None and len(node.board.rows) > _TALLEST_LOW_BOARD


def _columns(rows: list[str], arrangement: Arrangement, metrics: Metrics) -> tuple[Column, ...]:
    """A long table stands in several columns, as does any table in a low arrangement.

    A row that wraps stays in one of them.
    """
    if not rows:
        return ()
    wrapped = [_hanging(row, metrics) for row in rows]
    all_lines = [line for row in wrapped for line in row]
    column_width = metrics.widest(all_lines) + _BETWEEN_COLUMNS
    wanted_columns = ceil(len(all_lines) / _TALLEST_COLUMN)
    if arrangement in _LOW_TABLE_WIDTHS:
        wanted_columns = max(wanted_columns, int(_LOW_TABLE_WIDTHS[arrangement] // column_width))
    rows_in_each = ceil(len(rows) / min(_WIDEST_TABLE // column_width, wanted_columns))
    columns = []
    for start in range(0, len(rows), rows_in_each):
        lines = [line for row in wrapped[start : start + rows_in_each] for line in row]
        columns.append(Column(lines, metrics.widest(lines)))
    return tuple(columns)


def _hanging(row: str, metrics: Metrics) -> list[str]:
    """A row's lines, with all but the first indented."""
    first, *others = wrap(row, _WIDEST_LINE, metrics)
    return [first, *(_INDENT + line for line in others)]


class TextAlone(NamedTuple):
    """The contents of a node that has no board."""

    text: NodeText

    def size(self) -> Size:
        return Size(self.text.width, self.text.height)

    def paint(self, drawing: Drawing, x: float, y: float) -> None:
        self.text.paint_centered(drawing, x, y - self.text.height / 2)


class TextUnderBoard(NamedTuple):
    """The contents of a node whose text is short, or whose board is low."""

    text: NodeText
    board: Board
    square: Size

    def size(self) -> Size:
        width, height = board_size(self.board, self.square)
        return Size(max(width, self.text.width), height + _UNDER_BOARD + self.text.height)

    def paint(self, drawing: Drawing, x: float, y: float) -> None:
        width, height = board_size(self.board, self.square)
        top = y - self.size().height / 2
        paint_board(drawing, self.board, Grid(x - width / 2, top + _BOARD_RIM, self.square))
        self.text.paint_centered(drawing, x, top + height + _UNDER_BOARD)


class TextBesideBoard(NamedTuple):
    """The contents of a node that would be too tall with its text under its board."""

    text: NodeText
    board: Board
    square: Size

    def size(self) -> Size:
        width, height = board_size(self.board, self.square)
        return Size(
            width + _BESIDE_BOARD + self.text.width, max(height + 2 * _BOARD_RIM, self.text.height)
        )

    def paint(self, drawing: Drawing, x: float, y: float) -> None:
        width, height = board_size(self.board, self.square)
        left = x - self.size().width / 2
        paint_board(drawing, self.board, Grid(left, y - height / 2, self.square))
        self.text.paint_flush(drawing, x + (width + _BESIDE_BOARD) / 2, y - self.text.height / 2)


# Each has a size, and paints itself with its middle at x, y.
Contents = TextAlone | TextUnderBoard | TextBesideBoard


def contents_of(node: TreeNode, arrangement: Arrangement, metrics: Metrics) -> Contents:
    """A node's text and board, in an arrangement."""
    text = NodeText(node, arrangement, metrics)
    if node.board is None:
        return TextAlone(text)
    square = Size(least_square_width(node.board, metrics), TIGHT_SQUARE)
    if arrangement is Arrangement.NARROW:
        square = Size(square.width - _NARROWING_OF_SQUARES, square.height)
    if text.lines and _stands_beside_board(node, text, arrangement):
        return TextBesideBoard(text, node.board, square)
    return TextUnderBoard(text, node.board, square)


def _stands_beside_board(node: TreeNode, text: NodeText, arrangement: Arrangement) -> bool:
    if arrangement is Arrangement.FLAT:
        return True
    if arrangement is Arrangement.NARROW or not _has_tall_board(node):
        return False
    is_long = bool(node.rows) or len(text.lines) > _MOST_LINES_UNDER_BOARD
    return is_long or arrangement is Arrangement.PAIRED
