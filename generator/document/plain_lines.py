"""Prose as lines of plain Unicode, as a terminal shows it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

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
from generator.document.formula import Array, Formula
from generator.document.one_line import one_line

_SET_OFF = "    "
_WIDEST_COLUMN = 40


def plain_lines(elements: Iterable[Element], depth: int = 0) -> Iterator[str]:
    """A line for each paragraph, row and line of code. `depth` counts the lists round them."""
    for element in elements:
        if isinstance(element, Display):
            yield from (_SET_OFF + line for line in _displayed(element.formula))
        elif isinstance(element, CodeBlock):
            yield from (_SET_OFF + line for line in element.lines)
        elif isinstance(element, ItemList):
            for item in element.items:
                yield from _item(item, depth)
        elif isinstance(element, ProseTable):
            yield from _table(element)
        else:
            yield plain_runs(element)


def _displayed(formula: Formula) -> list[str]:
    """Aligned equations keep their lines, and their signs stay one under another."""
    if not isinstance(formula, Array) or formula.kind != "aligned":
        return [one_line(formula)]
    if any(len(cells) != 2 for cells in formula.rows):
        return [one_line(formula)]
    halves = [(one_line(left), one_line(right).strip()) for left, right in formula.rows]
    width = max(len(left) for left, _ in halves)
    return [f"{left:>{width}} {right}" for left, right in halves]


def plain_runs(runs: Runs) -> str:
    """Their strings keep the marks of bold and the other styles."""
    return "".join(run if isinstance(run, str) else one_line(run) for run in runs)


def _item(item: ListItem, depth: int) -> Iterator[str]:
    lead = f"{item.label or bullet(depth)} "
    for line in plain_lines(item.elements, depth + 1):
        yield lead + line
        lead = " " * len(lead)


def _table(table: ProseTable) -> Iterator[str]:
    rows = [[plain_runs(cell) for cell in cells] for cells in table.rows]
    sides = ["r" if side == "r" else "l" for side in table.align]
    return in_columns(rows, sides, _WIDEST_COLUMN)


def in_columns(rows: Sequence[Sequence[str]], sides: Sequence[str], widest: int) -> Iterator[str]:
    """The first row, a rule, and the others. A cell past `widest` pushes its row along."""
    columns = zip(*rows, strict=True)
    widths = [min(widest, max(len(plain(cell)) for cell in column)) for column in columns]
    rule = ["─" * width for width in widths]
    header, *body = rows
    for cells in (header, rule, *body):
        yield "  ".join(map(padded, cells, widths, sides)).rstrip()


def padded(cell: str, width: int, side: str) -> str:
    """Aligned to `side`, which is l, c or r. The marks of styles take no room."""
    length = width + len(cell) - len(plain(cell))
    if side == "r":
        return cell.rjust(length)
    if side == "c":
        return cell.center(length)
    return cell.ljust(length)
