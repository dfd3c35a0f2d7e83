"""A figure's picture as lines for a terminal."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from generator.backends.terminal_tables import INDENT, table_lines
from generator.core.words import plain
from generator.document.blocks import Table
from generator.document.figures import (
    Board,
    Boards,
    Cell,
    Diagram,
    Graph,
    ModelPicture,
    NetPicture,
    Picture,
    RegionMap,
    SmallTable,
    Square,
    TreeNode,
    Trellis,
    Vertex,
    World,
    Worlds,
)
from generator.document.listings import (
    net_table,
    node_parts,
    plain_table,
    process_table,
    trellis_table,
)
from generator.document.plain_lines import padded
from generator.document.plot_listings import plot_tables, unit_tables
from generator.document.plots import Plot, UnitNet

_MOST_TREE_LINES = 120
_MOST_POINTS = 40
_WIDEST_BOARDS = 72  # characters

_BETWEEN_BOARDS = "    "
_ARROWS = {"U": "↑", "D": "↓", "L": "←", "R": "→"}  # in the order of a square's Q-values


def picture_lines(picture: Picture) -> Iterator[str]:
    if isinstance(picture, TreeNode):
        return _tree(picture)
    if isinstance(picture, RegionMap):
        return _map(picture)
    if isinstance(picture, Boards):
        return _boards(picture)
    if isinstance(picture, Diagram):
        return _diagram(picture)
    if isinstance(picture, Graph):
        return _graph(picture)
    return _model(picture)


def _model(picture: ModelPicture) -> Iterator[str]:
    if isinstance(picture, NetPicture):
        yield from table_lines(net_table(picture))
        yield from _small_tables(picture.tables())
    elif isinstance(picture, Trellis):
        yield from table_lines(trellis_table(picture))
    elif isinstance(picture, Plot):
        yield from _tables(plot_tables(picture, _MOST_POINTS))
    elif isinstance(picture, UnitNet):
        yield from _tables(unit_tables(picture))
    elif isinstance(picture, Worlds):
        for world in picture.worlds:
            yield from _world(world)
    else:
        yield from table_lines(process_table(picture))


def _tables(tables: Iterable[Table]) -> Iterator[str]:
    for number, table in enumerate(tables):
        if number:
            yield ""
        yield from table_lines(table)


def _small_tables(tables: Sequence[SmallTable]) -> Iterator[str]:
    for table in tables:
        yield ""
        if table.title:
            yield INDENT + table.title
        yield from table_lines(plain_table(table._replace(title="")))


def _world(world: World) -> Iterator[str]:
    if world.title:
        yield world.title
    rows = [list(map(_square, row)) for row in world.rows]
    if world.column_names:
        rows.append(list(world.column_names))
    margin = max(map(len, world.row_names), default=0)
    spaced = [[f" {cell}" for cell in row] for row in rows]
    for name, line in zip_longest(world.row_names, _grid(spaced), fillvalue=""):
        yield f"{name:>{margin}} {line}"


def _square(square: Square) -> str:
    """A terminal square is in brackets."""
    if square.wall:
        return "#"
    parts = [square.value, "".join(_ARROWS[letter] for letter in square.arrows)]
    if square.q_values:
        pairs = zip(_ARROWS.values(), square.q_values, strict=True)
        parts = [arrow + value for arrow, value in pairs if value]
    if square.start:
        parts.append("S")
    text = " ".join(filter(None, parts)) or "."
    return f"[{text}]" if square.terminal else text


def _grid(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """Rows of cells, all as wide as the widest."""
    width = max(len(plain(cell)) for row in rows for cell in row)
    for row in rows:
        yield " ".join(padded(cell, width, "l") for cell in row)


def _map(picture: RegionMap) -> Iterator[str]:
    texts = {name: f"{name}:{color}" for name, color in picture.coloring}
    texts[""] = "."
    return _grid([[texts.get(name, name) for name in row] for row in picture.rows])


def _boards(picture: Boards) -> Iterator[str]:
    """As many boards side by side as fit, then a blank line and the next."""
    grids = [_board(board) for board in picture.boards]
    board_width = max(len(plain(grid[0])) for grid in grids) + len(_BETWEEN_BOARDS)
    abreast = max(1, _WIDEST_BOARDS // board_width)
    for start in range(0, len(grids), abreast):
        if start:
            yield ""
        for lines in zip(*grids[start : start + abreast], strict=True):
            yield _BETWEEN_BOARDS.join(lines)


def _board(board: Board) -> list[str]:
    rows = [
        [text or _empty_square(board, (r, c)) for c, text in enumerate(row)]
        for r, row in enumerate(board.rows)
    ]
    for (r, c), notes in board.notes:
        rows[r][c] = "{" + "".join(notes) + "}"
    if board.box:
        return _boxed(rows, board.box)
    return list(_grid(rows))


def _boxed(rows: list[list[str]], box: int) -> list[str]:
    """Rows of cells, with rules between the boxes."""
    starts = range(0, len(rows), box)
    stacks = [_grid([row[start : start + box] for row in rows]) for start in starts]
    lines: list[str] = []
    for number, pieces in enumerate(zip(*stacks, strict=True)):
        if number and number % box == 0:
            lines.append("-+-".join("-" * len(plain(piece)) for piece in pieces))
        lines.append(" | ".join(pieces))
    return lines


def _empty_square(board: Board, cell: Cell) -> str:
    if cell in board.dark:
        return "#"
    if cell in board.path:
        return "*"
    return "."


def _diagram(diagram: Diagram) -> Iterator[str]:
    """A line for each box that arrows lead to, after those they come from, and for a lone box."""
    names = [f"[{vertex.name}]" for vertex in diagram.as_graph().vertices]
    arriving: list[list[str]] = [[] for _ in names]
    for tail, head, label, _ in diagram.edges:
        arriving[head].append(f"{names[tail]} ({label})" if label else names[tail])
    tails = {edge.tail for edge in diagram.edges}
    for position, name in enumerate(names):
        if arriving[position]:
            yield f"{', '.join(arriving[position])} ──> {name}"
        elif position not in tails:
            yield name


def _graph(graph: Graph) -> Iterator[str]:
    """A line for each vertex, with the vertices that its edges lead to."""
    for number, vertex in enumerate(graph.vertices):
        line = _vertex_name(vertex)
        if vertex.note:
            line += f" [{vertex.note}]"
        yield f"{line}: {', '.join(_neighbours(graph, number))}"


def _neighbours(graph: Graph, number: int) -> Iterator[str]:
    ends = [(edge.head, edge.label) for edge in graph.edges if edge.tail == number]
    if not graph.directed:
        arriving = (edge for edge in graph.edges if edge.head == number and edge.tail != number)
        ends += ((edge.tail, edge.label) for edge in arriving)
    for end, label in ends:
        text = _vertex_name(graph.vertices[end])
        if label:
            text += f" ({label})"
        yield text.strip()


def _vertex_name(vertex: Vertex) -> str:
    """A junction has no name, and is shown as it is drawn."""
    return vertex.name or "■"


def _tree(root: TreeNode) -> Iterator[str]:
    """An outline, cut short if it is long."""
    stack = [(root, "", "")]  # a node, what precedes it, and what precedes its children
    for _ in range(_MOST_TREE_LINES):
        node, prefix, below = stack.pop()
        yield prefix + "  ".join(node_parts(node))
        for child in reversed(node.children):
            if child is node.children[-1]:
                stack.append((child, below + "└─ ", below + "   "))
            else:
                stack.append((child, below + "├─ ", below + "│  "))
        if not stack:
            return
    unshown = sum(1 for _ in root.walk()) - _MOST_TREE_LINES
    yield f"... and {unshown:,} more nodes; `build` and `--json` give them all"
