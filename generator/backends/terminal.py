"""A document as lines for a terminal."""

from __future__ import annotations

import shutil
import textwrap
from collections.abc import Iterator

from generator.core.words import BOLD, END_BOLD, plain
from generator.document.blocks import Block, Document, Figure, Heading, Paragraph, Table
from generator.document.figures import Boards, Graph, RegionMap, TreeNode
from generator.document.prose import Prose

MOST_TREE_LINES = 120


def document_lines(document: Document) -> Iterator[str]:
    yield BOLD + document.title + END_BOLD
    indent, width = "", min(100, shutil.get_terminal_size().columns)
    for block in document.blocks:
        if isinstance(block, Heading):
            points = f" [{block.points}]" * bool(block.points)
            yield f"\n{'  ' * block.level}{BOLD}{f'{block.label} {block.title}'.strip()}{END_BOLD}{points}"
            indent = "  " * (block.level + 1)
        yield from (indent + line for line in _block(block, max(30, width - len(indent))))


def _wrapped(lead: str, text: Prose | str, width: int) -> Iterator[str]:
    for paragraph in (lead + (text.source if isinstance(text, Prose) else text)).split("\n\n"):
        yield from textwrap.wrap(paragraph, width, break_on_hyphens=False)


def _block(block: Block, width: int) -> Iterator[str]:
    if isinstance(block, Heading):
        yield from _wrapped("", block.question, width)
    elif isinstance(block, Paragraph):
        lead = f"{block.role.title()}: " if block.role in ("answer", "conventions", "note") else ""
        yield from _wrapped(lead, block.text, width)
    elif isinstance(block, Table):
        rows = [[plain(cell) for cell in row] for row in (block.header, *block.rows)]
        widths = [min(40, max(map(len, column))) for column in zip(*rows, strict=True)]
        for row in [rows[0], ["─" * w for w in widths], *rows[1:]]:
            cells = (
                c.rjust(w) if a == "r" else c.ljust(w)
                for c, w, a in zip(row, widths, block.align, strict=True)
            )
            yield "  " + "  ".join(cells).rstrip()
    elif isinstance(block, Figure):
        yield f"Figure {block.number}. {block.caption}"
        yield from ("  " + line.rstrip() for line in _picture(block))


def _picture(figure: Figure) -> Iterator[str]:
    picture = figure.picture
    if isinstance(picture, TreeNode):
        yield from _tree(picture)
    elif isinstance(picture, RegionMap):
        colors = dict(picture.coloring)
        yield from _grid(
            [[f"{n}:{colors[n]}" if n in colors else n or "." for n in row] for row in picture.rows]
        )
    elif isinstance(picture, Boards):
        grids = [
            _grid(
                [
                    [
                        text or ("#" if (r, c) in b.dark else "*" if (r, c) in b.path else ".")
                        for c, text in enumerate(row)
                    ]
                    for r, row in enumerate(b.rows)
                ]
            )
            for b in picture.boards
        ]
        for start in range(0, len(grids), each := max(1, 72 // (len(grids[0][0]) + 4))):
            yield from [""] * bool(start)
            yield from (
                "    ".join(lines) for lines in zip(*grids[start : start + each], strict=True)
            )
    elif isinstance(picture, Graph):
        for i, vertex in enumerate(picture.vertices):
            ends = [(e.head, e) for e in picture.edges if e.tail == i]
            ends += [
                (e.tail, e) for e in picture.edges if e.head == i != e.tail and not picture.directed
            ]
            others = (
                f"{picture.vertices[j].name or '■'} {e.label and f'({e.label})'}".strip()
                for j, e in ends
            )
            details = ", ".join(filter(None, (vertex.note, vertex.color)))
            yield f"{vertex.name or '■'}{details and f' [{details}]'}: {', '.join(others)}"


def _grid(rows: list[list[str]]) -> list[str]:
    width = max(len(cell) for row in rows for cell in row)
    return [" ".join(cell.ljust(width) for cell in row) for row in rows]


def _tree(root: TreeNode) -> Iterator[str]:
    stack = [(root, "", "")]
    for _ in range(MOST_TREE_LINES):
        node, lead, below = stack.pop()
        board = (
            "/".join(" ".join(cell or "_" for cell in row) for row in node.board.rows)
            if node.board
            else ""
        )
        marks = [
            "(circled)" * node.circled,
            "*" * (node.starred or node.chosen),
            node.bar and f"({node.bar} cut-off)",
        ]
        shape = node.shape.upper() if node.shape in ("max", "min", "chance") else ""
        yield lead + "  ".join(
            filter(
                None, [node.arc and f"[{node.arc}]", shape, board, *node.lines, *node.rows, *marks]
            )
        )
        for i, child in enumerate(reversed(node.children)):
            stack.append((child, below + ("├─ " if i else "└─ "), below + ("│  " if i else "   ")))
        if not stack:
            return
    yield f"... and {sum(1 for _ in root.walk()) - MOST_TREE_LINES:,} more nodes; `build` and `--json` give them all"
