"""Figures, described by what they mean. Nothing here knows DOT or LaTeX."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import Literal

from generator.core.records import NamedTuple
from generator.document.plots import Plot, UnitNet

Cell = tuple[int, int]  # row and column, from 0
Rows = tuple[tuple[str, ...], ...]
Shape = Literal["plain", "box", "max", "min", "chance", "median"]


class Board(NamedTuple):
    """Squares with a word in each.

    `dark` squares are filled, `shaded` ones are tinted, and a line is traced along `path`.
    With `box`, heavy lines mark off boxes of so many squares each way, and only the words on
    shaded squares are bold. A square's `notes` then fill as many places in it, row by row.
    One that `is_stacked` has only its words' squares, as blocks on a table. A hand holds any block
    that has nothing beneath it.
    """

    rows: Rows
    title: str = ""
    dark: frozenset[Cell] = frozenset()
    shaded: frozenset[Cell] = frozenset()
    path: tuple[Cell, ...] = ()
    row_names: tuple[str, ...] = ()
    column_names: tuple[str, ...] = ()
    box: int = 0
    notes: tuple[tuple[Cell, tuple[str, ...]], ...] = ()
    is_stacked: bool = False

    def lines(self) -> list[str]:
        """Each row as plain text, with _ for an empty square."""
        return [" ".join(square or "_" for square in row) for row in self.rows]


class Boards(NamedTuple):
    """Boards side by side. `moves` label the arrows from each to the next."""

    boards: tuple[Board, ...]
    moves: tuple[str, ...] = ()


class RegionMap(NamedTuple):
    """A picture of regions, with "" outside them. `coloring` pairs regions with `colors`."""

    rows: Rows
    colors: tuple[str, ...] = ()
    coloring: tuple[tuple[str, str], ...] = ()


class Vertex(NamedTuple):
    """A node of a graph. `note` goes under its name, and `double` gives it a second outline."""

    name: str
    note: str = ""
    double: bool = False
    heavy: bool = False  # in bold, where a diagram is listed
    junction: bool = False  # a constraint on three or more variables
    position: tuple[float, float] | None = None  # in any unit, y upward; for all vertices or none


class Edge(NamedTuple):
    """Its ends are positions in the graph's `vertices`."""

    tail: int
    head: int
    label: str = ""
    heavy: bool = False


class Graph(NamedTuple):
    """A weighted graph or a constraint graph."""

    vertices: tuple[Vertex, ...]
    edges: tuple[Edge, ...]
    directed: bool = False


class DiagramBox(NamedTuple):
    """A node of a diagram. A line that is too long for the page is broken at its spaces."""

    lines: tuple[str, ...]
    rounded: bool = False
    heavy: bool = False
    tinted: bool = False


class Diagram(NamedTuple):
    """Boxes in layers, with arrows that lead on to a later layer where they can.

    The ends of its `edges` are positions in `boxes`.
    """

    boxes: tuple[DiagramBox, ...]
    edges: tuple[Edge, ...]

    def as_graph(self) -> Graph:
        """For listing it, with each box on one line."""
        vertices = (Vertex("; ".join(box.lines), heavy=box.heavy) for box in self.boxes)
        return Graph(tuple(vertices), self.edges, directed=True)


class SmallTable(NamedTuple):
    """A ruled table inside a figure. Its first `naming` columns say which row is which.

    The other columns hold numbers. An empty cell has room to write in.
    """

    header: tuple[str, ...]
    rows: Rows
    naming: int = 0
    title: str = ""


class Oval(NamedTuple):
    """A node of a net. Its table must name it, since the two may be set apart.

    A decision is drawn as a box, and a utility as a diamond.
    """

    name: str
    table: SmallTable | None = None
    shaded: bool = False
    heavy: bool = False
    role: Literal["chance", "decision", "utility"] = "chance"


class NetPicture(NamedTuple):
    """A Bayes net. The ends of its `edges` are positions in `ovals`."""

    ovals: tuple[Oval, ...]
    edges: tuple[Edge, ...]
    shading: str = "observed"  # what a listing says of a shaded oval

    @property
    def noun(self) -> str:
        return "decision network" if any(o.role != "chance" for o in self.ovals) else "Bayes net"

    def tables(self) -> tuple[SmallTable, ...]:
        return tuple(oval.table for oval in self.ovals if oval.table)


class TrellisStage(NamedTuple):
    """A column of a trellis: the lines that head it, and a value for each state.

    Each of its `pointers` pairs a state of the stage before with one of this stage, by position.
    `best` is the state through which the best path goes. An empty value has room to write in.
    """

    heading: tuple[str, ...]
    values: tuple[str, ...]
    pointers: tuple[tuple[int, int], ...] = ()
    best: int | None = None


class Trellis(NamedTuple):
    """A row for each state, and a column for each stage."""

    states: tuple[str, ...]
    stages: tuple[TrellisStage, ...]


class Square(NamedTuple):
    """A square of a gridworld. `arrows` has any of the letters U, D, L and R.

    `q_values` are none, or four for its triangles: up, down, left and right.
    """

    value: str = ""
    arrows: str = ""
    q_values: tuple[str, ...] = ()
    wall: bool = False
    terminal: bool = False
    start: bool = False


class World(NamedTuple):
    """A gridworld's squares, from the top row down. The names of the columns go under them."""

    rows: tuple[tuple[Square, ...], ...]
    title: str = ""
    row_names: tuple[str, ...] = ()
    column_names: tuple[str, ...] = ()


class Worlds(NamedTuple):
    """Gridworlds of one shape, as many abreast as fit. If `blank`, they have room to write in."""

    worlds: tuple[World, ...]
    blank: bool = False


class ActionOutcome(NamedTuple):
    """Where an action may lead, by position in the states. Either text may be empty."""

    state: int
    chance: str = ""
    reward: str = ""


class ProcessAction(NamedTuple):
    """What can be done in a state, which is given by its position."""

    state: int
    name: str
    outcomes: tuple[ActionOutcome, ...]


class ProcessPicture(NamedTuple):
    """A Markov decision process. A terminal state is `double`."""

    states: tuple[Vertex, ...]
    actions: tuple[ProcessAction, ...]

    def as_graph(self) -> Graph:
        """After the states comes a junction for each action that has several outcomes."""
        vertices = list(self.states)
        edges = []
        for state, name, outcomes in self.actions:
            if len(outcomes) == 1:
                (only,) = outcomes
                edges.append(Edge(state, only.state, _joined(name, only.reward)))
                continue
            junction = len(vertices)
            vertices.append(Vertex("", junction=True))
            edges.append(Edge(state, junction, name))
            for end, chance, reward in outcomes:
                edges.append(Edge(junction, end, _joined(chance, reward)))
        return Graph(tuple(vertices), tuple(edges), directed=True)


def _joined(*texts: str) -> str:
    return ", ".join(filter(None, texts))


class TreeNode:
    """A node, and the arc that leads down to it."""

    __slots__ = (
        "arc",
        "bar",
        "board",
        "children",
        "chosen",
        "circled",
        "crossed",
        "dashed",
        "faded",
        "heavy",
        "joined",
        "keeps_lines",
        "level",
        "lines",
        "pruned",
        "rows",
        "shape",
        "starred",
        "struck",
    )

    def __init__(
        self,
        *lines: str,
        shape: Shape = "box",
        board: Board | None = None,
        arc: str = "",
        circled: bool = False,
        faded: bool = False,
        pruned: bool = False,
        crossed: bool = False,
        struck: bool = False,
        joined: bool = False,
    ) -> None:
        self.lines = [line for line in lines if line]
        self.keeps_lines = False  # so that none is set beside another
        self.rows: list[str] = []  # a small table under the lines
        self.shape = shape
        self.board = board
        self.level = ""  # printed in the margin, if all nodes at this depth agree on it
        self.circled = circled  # a goal or a solution: its outline is a bold ring
        self.pruned = pruned  # it recedes and keeps its shape, inside a light ring
        self.crossed = crossed  # a cross beyond the node
        self.struck = struck  # a stroke through the node
        self.faded = faded  # a dead end: dashed and tinted
        self.dashed = False  # a partly random player: dashed and tinted too
        self.joined = joined  # an AND node: a curve joins the arcs to its children
        self.starred = False  # an asterisk beyond the node
        self.arc = arc
        self.heavy = False  # a thick arc
        self.chosen = False  # an asterisk on the arc
        self.bar = ""  # the label of a bar through the arc
        self.children: list[TreeNode] = []

    def look(self) -> Hashable:
        """Equal for nodes that are drawn alike, whatever lies below them."""
        texts = tuple(self.lines), tuple(self.rows), self.board, self.level, self.arc, self.bar
        outline = self.shape, self.circled, self.pruned, self.faded, self.struck, self.joined
        marks = self.dashed, self.crossed, self.starred, self.heavy, self.chosen
        return texts, outline, marks, self.keeps_lines

    def walk(self) -> Iterator[tuple[TreeNode, int]]:
        """Each node with its depth, in reading order."""
        stack = [(self, 0)]
        while stack:
            node, depth = stack.pop()
            yield node, depth
            for child in reversed(node.children):
                stack.append((child, depth + 1))


class KeyEntry(NamedTuple):
    """One item of a figure's key, after a sample node if there is one."""

    text: str
    sample: TreeNode | None = None


ModelPicture = NetPicture | Trellis | Worlds | ProcessPicture | Plot | UnitNet
Picture = TreeNode | Boards | RegionMap | Graph | Diagram | ModelPicture
