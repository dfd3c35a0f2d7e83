"""Boxes set out in lines and tables."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from generator.backends.html.text import to_html
from generator.document.inputs import Cells, Fields, Growing, Menu, NumberBox, TextBox

_TABLE = Markup('<div style="overflow-x: auto"><table border="1" cellpadding="4">{}</table></div>')
_WALL = Markup('<td bgcolor="#808080"></td>')
_TOGETHER = Markup('<span style="display: inline-block; margin: 0 1em 0.3em 0">{} {}</span>')


def listed(growing: Growing, titles: Sequence[str], items: list[list[Markup]]) -> Markup:
    """Short items run on, tables follow one another, and any others are the rows of one."""
    item = growing.item
    if isinstance(item, Menu | NumberBox | TextBox):
        labels = growing.steps or [f"{number}." for number in range(1, len(items) + 1)]
        return abreast(labels, [box for (box,) in items])
    if isinstance(item, Cells):
        tables = zip(titles, items, strict=True)
        titled = Markup("<p>{}</p>{}")
        return Markup("").join(titled.format(to_html(title), table) for title, (table,) in tables)
    header = ["", *(slot.label for slot in item.slots)] if isinstance(item, Fields) else []
    return table(header, [[title, *boxes] for title, boxes in zip(titles, items, strict=True)], 1)


def abreast(labels: Iterable[str], boxes: Iterable[Markup]) -> Markup:
    return Markup(" ").join(map(_TOGETHER.format, map(to_html, labels), boxes))


def table(header: Sequence[str], rows: Iterable[Sequence[str | None]], naming: int) -> Markup:
    """The first `naming` cells of a row head it."""
    lines = [[_cell(name, "col") for name in header]] if header else []
    for row in rows:
        lines.append([_cell(cell, "row" if at < naming else "") for at, cell in enumerate(row)])
    join = Markup("").join
    return _TABLE.format(join(Markup("<tr>{}</tr>").format(join(line)) for line in lines))


def _cell(content: str | None, scope: str) -> Markup:
    if content is None:
        return _WALL
    markup = content if isinstance(content, Markup) else to_html(content)
    if scope and content:
        return Markup('<th scope="{}">{}</th>').format(scope, markup)
    return Markup("<td>{}</td>").format(markup)
