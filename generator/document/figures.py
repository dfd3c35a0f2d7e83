"""Figures, described by what they mean. Nothing here knows DOT or LaTeX."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

Cell = tuple[int, int]  # row and column, from 0
Rows = tuple[tuple[str, ...], ...]
Shape = Literal["plain", "box", "max", "min", "chance"]


class Board(NamedTuple):
    """Squares with a word in each. `dark` squares are filled, `shaded` ones tinted, and `path` is traced through."""

    rows: Rows
    title: str = ""
    dark: frozenset[Cell] = frozenset()
    shaded: frozenset[Cell] = frozenset()
    path: tuple[Cell, ...] = ()
    row_names: tuple[str, ...] = ()
    column_names: tuple[str, ...] = ()


class Boards(NamedTuple):
    """Boards side by side. `moves` label the arrows from each to the next."""

    boards: tuple[Board, ...]
    moves: tuple[str, ...] = ()


class RegionMap(NamedTuple):
    """A picture of regions, with "" outside them."""

    rows: Rows
    colors: tuple[str, ...] = ()
    coloring: tuple[tuple[str, str], ...] = ()


class Vertex(NamedTuple):
    name: str
    note: str = ""
    double: bool = False
    heavy: bool = False
    junction: bool = False  # a constraint on three or more variables
    color: str = ""


class Edge(NamedTuple):
    tail: int
    head: int
    label: str = ""
    heavy: bool = False


class Graph(NamedTuple):
    vertices: tuple[Vertex, ...]
    edges: tuple[Edge, ...]
    directed: bool = False
    colors: tuple[str, ...] = ()


class TreeNode:
    """A node, and the arc that leads down to it."""

    __slots__ = (
        "arc",
        "bar",
        "board",
        "children",
        "chosen",
        "circled",
        "faded",
        "heavy",
        "lines",
        "rows",
        "shape",
        "starred",
    )

    def __init__(
        self,
        *lines: str,
        shape: Shape = "box",
        board: Board | None = None,
        arc: str = "",
        circled: bool = False,
        faded: bool = False,
    ) -> None:
        self.lines = [line for line in lines if line]
        self.rows: list[str] = []  # a small table under the lines
        self.shape = shape
        self.board = board
        self.circled = circled
        self.faded = faded  # a dead end: dashed and tinted
        self.starred = False
        self.arc = arc
        self.heavy = False
        self.chosen = False  # an asterisk on the arc
        self.bar = ""  # the label of a bar through the arc
        self.children: list[TreeNode] = []

    def walk(self) -> Iterator[tuple[TreeNode, int]]:
        """Each node with its depth, in reading order."""
        stack = [(self, 0)]
        while stack:
            yield (entry := stack.pop())
            stack += ((child, entry[1] + 1) for child in reversed(entry[0].children))


class KeyEntry(NamedTuple):
    """One item of a figure's key, after a sample node if there is one."""

    text: str
    sample: TreeNode | None = None


Picture = TreeNode | Boards | RegionMap | Graph
