"""The command solve."""

from __future__ import annotations

import shutil
import sys
import textwrap
from argparse import Namespace
from collections.abc import Iterator

from generator.cli.arguments import limits
from generator.cli.terminal import Progress, json_text
from generator.compose.key import KeyComposer
from generator.core.blocks import Block, Document, Figure, Heading, Paragraph, Table
from generator.core.figures import Boards, Graph, RegionMap, TreeNode
from generator.core.prose import Prose
from generator.core.source import Bounds, read_bytes
from generator.core.words import BOLD, END_BOLD, plain
from generator.spec.loader import load
from generator.spec.sheet import Sheet

MOST_TREE_LINES = 120


def read_sheet(arguments: Namespace) -> Sheet:
    return load(read_bytes(arguments.sheet, Bounds()), str(arguments.sheet), limits(arguments))


def solve(arguments: Namespace) -> int:
    with Progress("solving"):
        sheet = read_sheet(arguments)
        if arguments.json:
            parts = (f"  {json_text(name)}: {json_text(answers)}" for name, answers in sheet.answers().items())
            text = "{\n" + ",\n".join(parts) + "\n}"
        else:
            text = "\n".join(_lines(KeyComposer(sheet).document())).replace("\xa0", " ")
    if sys.stdout.isatty() and not arguments.json:
        text = text.replace(BOLD, "\x1b[1m").replace(END_BOLD, "\x1b[0m")
    print(text if arguments.json else plain(text))
    return 0


def _lines(document: Document) -> Iterator[str]:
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
            cells = (c.rjust(w) if a == "r" else c.ljust(w) for c, w, a in zip(row, widths, block.align, strict=True))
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
        yield from _grid([[f"{n}:{colors[n]}" if n in colors else n or "." for n in row] for row in picture.rows])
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
            yield from ("    ".join(lines) for lines in zip(*grids[start : start + each], strict=True))
    elif isinstance(picture, Graph):
        for i, vertex in enumerate(picture.vertices):
            ends = [(e.head, e) for e in picture.edges if e.tail == i]
            ends += [(e.tail, e) for e in picture.edges if e.head == i != e.tail and not picture.directed]
            others = (f"{picture.vertices[j].name or '■'} {e.label and f'({e.label})'}".strip() for j, e in ends)
            details = ", ".join(filter(None, (vertex.note, vertex.color)))
            yield f"{vertex.name or '■'}{details and f' [{details}]'}: {', '.join(others)}"


def _grid(rows: list[list[str]]) -> list[str]:
    width = max(len(cell) for row in rows for cell in row)
    return [" ".join(cell.ljust(width) for cell in row) for row in rows]


def _tree(root: TreeNode) -> Iterator[str]:
    stack = [(root, "", "")]
    for _ in range(MOST_TREE_LINES):
        node, lead, below = stack.pop()
        board = "/".join(" ".join(cell or "_" for cell in row) for row in node.board.rows) if node.board else ""
        marks = ["(circled)" * node.circled, "*" * (node.starred or node.chosen), node.bar and f"({node.bar} cut-off)"]
        shape = node.shape.upper() if node.shape in ("max", "min", "chance") else ""
        yield lead + "  ".join(
            filter(None, [node.arc and f"[{node.arc}]", shape, board, *node.lines, *node.rows, *marks])
        )
        for i, child in enumerate(reversed(node.children)):
            stack.append((child, below + ("├─ " if i else "└─ "), below + ("│  " if i else "   ")))
        if not stack:
            return
    yield f"... and {sum(1 for _ in root.walk()) - MOST_TREE_LINES:,} more nodes; `build` and `--json` give them all"
