"""All that a picture shows, as sentences, tables and lists, for one who cannot see it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, zip_longest

from generator.core.records import NamedTuple
from generator.core.words import count, series
from generator.document.blocks import Paragraph, Table
from generator.document.figures import (
    Board,
    Boards,
    Cell,
    Diagram,
    Graph,
    NetPicture,
    Picture,
    ProcessPicture,
    RegionMap,
    Square,
    TreeNode,
    Trellis,
    World,
)
from generator.document.listings import (
    net_table,
    node_parts,
    plain_table,
    process_table,
    trellis_table,
)
from generator.document.plot_listings import plot_tables, unit_tables
from generator.document.plots import Plot, UnitNet
from generator.layout.graphs.listing import as_table

MOST_LISTED_NODES = 20_000
_MOST_LISTED_POINTS = 200
_DEEPEST_OUTLINE = 24  # levels; a deeper tree is a table, since lists cannot nest without end
_DIRECTIONS = {"U": "up", "D": "down", "L": "left", "R": "right"}  # in the order of Q-values
_KINDS: dict[type, str] = {
    TreeNode: "a tree",
    Boards: "a board",
    RegionMap: "a map",
    Graph: "a graph",
    Diagram: "a diagram",
    Trellis: "a trellis",
    ProcessPicture: "a decision process",
    Plot: "a plot",
    UnitNet: "a neural network",
}


class Outline(NamedTuple):
    """Nested lists, as each item's depth and text in reading order."""

    items: list[tuple[int, str]]


Description = Paragraph | Table | Outline


def kind_of(picture: Picture) -> str:
    """Such as `a graph`."""
    if isinstance(picture, Boards) and len(picture.boards) > 1:
        return count(len(picture.boards), "board")
    if isinstance(picture, NetPicture):
        return f"a {picture.noun}"
    return _KINDS.get(type(picture), "a gridworld")


def described(picture: Picture) -> Iterator[Description]:
    if isinstance(picture, TreeNode):
        yield from _tree(picture)
    elif isinstance(picture, Boards):
        yield from _boards(picture)
    elif isinstance(picture, RegionMap):
        yield from _map(picture)
    elif isinstance(picture, Graph):
        yield from _graph(picture)
    elif isinstance(picture, Diagram):
        yield from _graph(_graph_of(picture))
    elif isinstance(picture, NetPicture):
        yield net_table(picture)
        yield from map(plain_table, picture.tables())
    elif isinstance(picture, Trellis):
        yield trellis_table(picture)
    elif isinstance(picture, Plot):
        yield from plot_tables(picture, _MOST_LISTED_POINTS)
    elif isinstance(picture, UnitNet):
        yield from unit_tables(picture)
    elif isinstance(picture, ProcessPicture):
        yield _states_table(picture)
        yield process_table(picture)
    else:
        for world in picture.worlds:
            yield from _world(world)


def node_text(node: TreeNode) -> str:
    """What a terminal says of a node, and what only a drawing shows besides."""
    parts = node_parts(node)
    if node.level and node.shape in ("plain", "box"):
        parts.append(f"({node.level})")
    if node.board:
        parts += _marked_squares(node.board)
    if node.faded:
        parts.append("(dashed)")
    if node.heavy:
        parts.append("(thick arc)")
    return "  ".join(parts) or "(empty)"


def _tree(root: TreeNode) -> Iterator[Description]:
    total = sum(1 for _ in root.walk())
    items = [(depth, node_text(node)) for node, depth in islice(root.walk(), MOST_LISTED_NODES)]
    introduction = f"The tree has {count(total, 'node')}."
    if any(node.arc for node, _ in root.walk()):
        introduction += " The label of the arc that leads to a node is in square brackets."
    if total > len(items):
        introduction += f" Only the first {len(items):,} are listed; `solve --json` gives them all."
    yield Paragraph(introduction)
    if max(depth for depth, _ in items) < _DEEPEST_OUTLINE:
        yield Outline(items)
    else:
        yield _table_of_parents(items)


def _table_of_parents(items: Sequence[tuple[int, str]]) -> Table:
    latest = {-1: "none"}  # the number of the last node at each depth
    rows = []
    for number, (depth, text) in enumerate(items, 1):
        latest[depth] = str(number)
        rows.append((str(number), latest[depth - 1], text))
    return Table(("Node", "Parent", "Shows"), tuple(rows), "rrl")


def _graph(graph: Graph) -> Iterator[Description]:
    introduction = "Each edge is an arrow." if graph.directed else "Each edge goes both ways."
    if any(edge.label for edge in graph.edges):
        introduction += " Its label is in brackets."
    yield Paragraph(introduction)
    table = as_table(graph)
    if any(row[1] for row in table.rows):
        yield table._replace(header=("Node", "Notes", "Edges to"))
    else:
        yield Table(table.header[::2], tuple(row[::2] for row in table.rows), "ll")
    names = [row[0] for row in table.rows]
    thick = [f"{names[edge.tail]} to {names[edge.head]}" for edge in graph.edges if edge.heavy]
    if thick:
        yield Paragraph(f"Thick edges: {series(thick)}.")


def _graph_of(diagram: Diagram) -> Graph:
    graph = diagram.as_graph()
    vertices = []
    for vertex, box in zip(graph.vertices, diagram.boxes, strict=True):
        looks = {"rounded": box.rounded, "heavy outline": box.heavy, "shaded": box.tinted}
        vertices.append(vertex._replace(note=", ".join(look for look in looks if looks[look])))
    return graph._replace(vertices=tuple(vertices))


def _grid(
    rows: Sequence[Sequence[str]], row_names: Sequence[str] = (), column_names: Sequence[str] = ()
) -> Table:
    """Rows and columns with no names are numbered from the top left."""
    row_names = row_names or [f"Row {number + 1}" for number in range(len(rows))]
    column_names = column_names or [str(number + 1) for number in range(len(rows[0]))]
    named = tuple((name, *row) for name, row in zip(row_names, rows, strict=True))
    return Table(("", *column_names), named, "l" + "c" * len(column_names))


def _boards(picture: Boards) -> Iterator[Description]:
    for number, (board, move) in enumerate(zip_longest(picture.boards, picture.moves), 1):
        if board.title or len(picture.boards) > 1:
            yield Paragraph(board.title or f"Board {number}")
        yield from _board(board)
        if move:
            yield Paragraph(f"Move: {move}")


def _board(board: Board) -> Iterator[Description]:
    notes = dict(board.notes)

    def square(cell: Cell, text: str) -> str:
        parts = [text, "dark" if cell in board.dark else ""]
        if any(notes.get(cell, ())):
            parts.append("{" + ", ".join(filter(None, notes[cell])) + "}")
        if cell in board.shaded:
            parts.append("(shaded)")
        return " ".join(filter(None, parts))

    rows = [
        [square((r, c), text) for c, text in enumerate(row)] for r, row in enumerate(board.rows)
    ]
    yield _grid(rows, board.row_names, board.column_names)
    if board.box:
        yield Paragraph(f"Heavy lines mark off boxes of {board.box} by {board.box} squares.")
    if board.path:
        yield Paragraph(f"A line goes through {_places(board, board.path)}.")


def _marked_squares(board: Board) -> list[str]:
    marks = {"dark": sorted(board.dark), "shaded": sorted(board.shaded), "line": list(board.path)}
    return [f"({mark}: {_places(board, cells)})" for mark, cells in marks.items() if cells]


def _places(board: Board, cells: Iterable[Cell]) -> str:
    return "; ".join(
        f"row {board.row_names[r] if board.row_names else r + 1}, "
        f"column {board.column_names[c] if board.column_names else c + 1}"
        for r, c in cells
    )


def _map(picture: RegionMap) -> Iterator[Description]:
    """It lists no borders, since a question may ask for them."""
    yield Paragraph("The regions lie on a grid. Each square has the name of its region.")
    yield _grid(picture.rows)
    if picture.coloring:
        yield Table(("Region", "Color"), picture.coloring, "ll")


def _states_table(process: ProcessPicture) -> Table:
    """The table of outcomes lacks a state that no action leaves or reaches."""
    rows = tuple(
        (state.name, ", ".join(filter(None, (state.note, "terminal" if state.double else ""))))
        for state in process.states
    )
    kept = 2 if any(notes for _, notes in rows) else 1
    return Table(("State", "Notes")[:kept], tuple(row[:kept] for row in rows), "l" * kept)


def _world(world: World) -> Iterator[Description]:
    if world.title:
        yield Paragraph(world.title)
    rows = [list(map(_square, row)) for row in world.rows]
    yield _grid(rows, world.row_names, world.column_names)


def _square(square: Square) -> str:
    parts = [square.value, " or ".join(_DIRECTIONS[letter] for letter in square.arrows)]
    pairs = zip(_DIRECTIONS.values(), square.q_values, strict=False)
    parts += (f"{direction} {value}" for direction, value in pairs if value)
    kinds = {"wall": square.wall, "terminal": square.terminal, "start": square.start}
    parts += (kind for kind in kinds if kinds[kind])
    return ", ".join(filter(None, parts))
