"""Prose as lines of plain Unicode, as a terminal shows it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from generator.core.words import plain
from generator.document.elements import (
    CodeBlock,
    Display,
    Element,
    ItemList,
    ListItem,
    ProseTable,
    Runs,
    bullet,
)
from generator.document.one_line import one_line

_SET_OFF = "    "
_WIDEST_COLUMN = 40  # a longer cell pushes the rest of its row along


def plain_lines(elements: Iterable[Element], depth: int = 0) -> Iterator[str]:
    """A line for each paragraph, row and line of code. `depth` counts the lists round them."""
    for element in elements:
        if isinstance(element, Display):
            yield _SET_OFF + one_line(element.formula)
        elif isinstance(element, CodeBlock):
            yield from (_SET_OFF + line for line in element.lines)
        elif isinstance(element, ItemList):
            for item in element.items:
                yield from _item(item, depth)
        elif isinstance(element, ProseTable):
            yield from _table(element)
        else:
            yield plain_runs(element)


def plain_runs(runs: Runs) -> str:
    """Their strings keep the marks of bold and the other styles."""
    return "".join(run if isinstance(run, str) else one_line(run) for run in runs)


def _item(item: ListItem, depth: int) -> Iterator[str]:
    lead = f"{item.label or bullet(depth)} "
    for line in plain_lines(item.elements, depth + 1):
        yield lead + line
        lead = " " * len(lead)


def _table(table: ProseTable) -> Iterator[str]:
    header, *rows = [[plain_runs(cell) for cell in cells] for cells in table.rows]
    columns = zip(header, *rows, strict=True)
    widths = [min(_WIDEST_COLUMN, max(len(plain(cell)) for cell in column)) for column in columns]
    rule = ["─" * width for width in widths]
    for cells in (header, rule, *rows):
        yield "  ".join(map(_padded, cells, widths, table.align)).rstrip()


def _padded(cell: str, width: int, side: str) -> str:
    padding = " " * (width - len(plain(cell)))
    if side == "r":
        return padding + cell
    return cell + padding
