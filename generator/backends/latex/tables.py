"""Tables, built by PyLaTeX. Column widths are settled here, so that one TeX pass is enough."""

from __future__ import annotations

from typing import NamedTuple

from pylatex import Command, LongTable, NoEscape, Tabular

from generator.backends.latex.escape import Tex, escape
from generator.core.words import strong
from generator.document.blocks import Table
from generator.layout.metrics import width, wrap

SCALE = 10 / 8  # tables are set at 10 pt
ROW = 12
_GUTTER = 12
_TALLEST = 8  # lines in one row; TeX cannot break a page inside a row
_LONGEST_KEPT_WHOLE = 10


class SetTable(NamedTuple):
    tex: Tex
    long: bool
    heights: list[float]  # of the stretches that stay together


def _widths(columns: list[tuple[str, ...]], room: float) -> list[float]:
    """Narrow columns get all they want. Wide ones share the rest, by how much text they hold."""
    wanted = [max(map(width, column)) + 1 for column in columns]
    means = (min(160, sum(map(width, column)) / len(column)) for column in columns)
    shares = [max(min(most, 60), mean) ** 0.7 for most, mean in zip(wanted, means, strict=True)]
    widths, left = list(wanted), sum(shares)
    for i in sorted(range(len(wanted)), key=lambda i: wanted[i] / shares[i]):
        widths[i] = min(wanted[i], room * shares[i] / left)
        room, left = room - widths[i], left - shares[i]
    return widths


def set_table(table: Table, room: float) -> SetTable:
    header = tuple(strong(title) if title else "" for title in table.header)
    widths = _widths(
        list(zip(header, *table.rows, strict=True)), (room - _GUTTER * len(header)) / SCALE
    )
    head, *body = [
        [wrap(str(cell), w) for cell, w in zip(row, widths, strict=True)]
        for row in (header, *table.rows)
    ]
    lines = [max(map(len, row)) for row in body]
    long, airy = sum(lines) > _LONGEST_KEPT_WHOLE, max(lines) > 1
    spec = "".join(
        f"{side.upper()}{{{w * SCALE:.1f}bp}}" for side, w in zip(table.align, widths, strict=True)
    )
    tabular = (LongTable if long else Tabular)(spec, width=len(widths))

    def add(cells: list[list[str]]) -> None:
        tabular.add_row([NoEscape(escape("\n".join(cell))) for cell in cells])

    tabular.append(Command("toprule"))
    add(head)
    tabular.append(Command("midrule"))
    if long:
        tabular.end_table_header()
        tabular.append(Command("bottomrule"))
        tabular.end_table_footer()
    heights: list[float] = []
    for number, (row, tall) in enumerate(zip(body, lines, strict=True)):
        if airy and number:
            tabular.append(Command("RowGap"))
        for first in range(0, tall, _TALLEST):
            add([cell[first : first + _TALLEST] for cell in row])
            heights.append(ROW * min(_TALLEST, tall - first) + 2 * airy)
    if not long:
        tabular.append(Command("bottomrule"))
    heights[0] += ROW * max(map(len, head)) + 26
    return SetTable(Tex(tabular.dumps()), long, heights if long else [sum(heights)])
