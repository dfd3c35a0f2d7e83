"""Pictures as tables and phrases, for a terminal, a screen reader, and a page that is too small."""

from __future__ import annotations

from itertools import compress

from generator.core.words import series, strong
from generator.document.blocks import Table
from generator.document.figures import (
    NetPicture,
    ProcessPicture,
    SmallTable,
    TreeNode,
    Trellis,
    Vertex,
)


def plain_table(table: SmallTable) -> Table:
    """Its title leads its header."""
    first, *others = table.header
    if table.title:
        first = f"{table.title}: {first}"
    align = "l" * table.naming + "r" * (len(table.header) - table.naming)
    return _ruled_if_blank(Table((first, *others), table.rows, align, naming=table.naming))


def _ruled_if_blank(table: Table) -> Table:
    if all(map(all, table.rows)):
        return table
    return table._replace(role="blank")


def net_table(net: NetPicture) -> Table:
    """A row for each variable. What a drawing makes heavy is in bold."""
    parents: list[list[str]] = [[] for _ in net.ovals]
    for edge in net.edges:
        name = net.ovals[edge.tail].name
        parents[edge.head].append(strong(name) if edge.heavy else name)
    rows = []
    for oval, names in zip(net.ovals, parents, strict=True):
        name = strong(oval.name) if oval.heavy else oval.name
        if oval.shaded:
            name += f" ({net.shading})"
        if oval.role != "chance":
            name += f" ({oval.role})"
        rows.append((name, series(names) or "none"))
    return Table(("Variable", "Parents"), tuple(rows), "ll")


def trellis_table(trellis: Trellis) -> Table:
    """A row for each stage. The values on the best path are in bold."""
    rows = []
    for stage in trellis.stages:
        sources: list[list[str]] = [[] for _ in trellis.states]
        for tail, head in stage.pointers:
            sources[head].append(trellis.states[tail])
        cells = [", ".join(filter(None, stage.heading))]
        for state, value in enumerate(stage.values):
            cell = strong(value) if state == stage.best else value
            if sources[state]:
                cell += f" from {' or '.join(sources[state])}"
            cells.append(cell)
        rows.append(tuple(cells))
    header = ("Step", *trellis.states)
    return _ruled_if_blank(Table(header, tuple(rows), "l" * len(header)))


def process_table(process: ProcessPicture) -> Table:
    """A row for each outcome. It has no column for chances that are all 1, or for no rewards.

    The text beside it names the terminal states.
    """
    names = [_state_name(state) for state in process.states]
    rows = [
        (
            names[action.state],
            action.name,
            names[outcome.state],
            outcome.chance or "1",
            outcome.reward,
        )
        for action in process.actions
        for outcome in action.outcomes
    ]
    header: tuple[str, ...] = ("State", "Action", "Next", "Chance", "Reward")
    kept = (True, True, True, any(row[3] != "1" for row in rows), any(row[4] for row in rows))
    header, *cells = (tuple(compress(row, kept)) for row in (header, *rows))
    return Table(header, tuple(cells), "".join(compress("lllrr", kept)))


def _state_name(state: Vertex) -> str:
    return f"{state.name} ({state.note})" if state.note else state.name


def node_parts(node: TreeNode) -> list[str]:
    """What a node and its arc show, as phrases for one line."""
    parts = []
    if node.arc:
        parts.append(f"[{node.arc}]")
    if node.shape in ("max", "min", "chance", "median"):
        parts.append((node.level or node.shape).upper())
    if node.board:
        parts.append("/".join(node.board.lines()))
    parts += node.lines + node.rows
    if node.joined and len(node.children) > 1:
        parts.append("(all of)")
    if node.circled:
        parts.append("(circled)")
    if node.pruned:
        parts.append("(pruned)")
    if node.struck:
        parts.append("(struck out)")
    if node.crossed:
        parts.append("✗")
    if node.starred or node.chosen:
        parts.append("*")
    if node.bar:
        parts.append(f"({node.bar} cut-off)")
    return list(filter(None, parts))
