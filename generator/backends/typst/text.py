"""What a template prints for a value: prose with all its elements, or anything else escaped.

The functions are those of prose.typ.j2. Prose neither starts nor ends a paragraph of its own
accord, so a label can run in before it, and points can follow its last line.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from generator.backends.breaking import MOST_UNBROKEN_LINES, is_inner
from generator.backends.metrics import shared_metrics
from generator.backends.typst.escape import Typ, escape, in_styles, joined, markup, span_expressions
from generator.backends.typst.maths import formula_expressions
from generator.core.records import NamedTuple
from generator.core.words import Style, code, spans
from generator.document.direction import directed
from generator.document.elements import (
    CodeBlock,
    Display,
    Element,
    ItemList,
    ProseTable,
    Runs,
    Structure,
    bullet,
)
from generator.document.prose import Prose
from generator.layout.prose_tables import Lines, fit_table
from generator.layout.text import list_indent

_SIDES = {"l": "left", "c": "center", "r": "right"}
_DEEPEST_CODE = 36  # spaces before a line, beyond which it would have no room


class _Placed(NamedTuple):
    """A paragraph, display, table or block of code. One in a list has an indent."""

    element: Runs | Display | CodeBlock | ProseTable
    indent: float
    label: str


def to_typst(value: object) -> Typ:
    """Only a `Typ` passes as it is. A number is bare, so that a unit can follow it."""
    if isinstance(value, Typ):
        return value
    if isinstance(value, str):
        return escape(value)
    if isinstance(value, Prose):
        return markup(_prose(value.elements))
    if isinstance(value, bool):
        return Typ(_flag(value))
    if isinstance(value, int | float):
        return Typ(value)
    return escape(str(value))


def _flattened(elements: Sequence[Element], indent: float, depth: int) -> Iterator[_Placed]:
    """A label takes a line of its own if no paragraph comes first. `depth` counts the lists."""
    for element in elements:
        if not isinstance(element, ItemList):
            yield _Placed(element, indent, "")
            continue
        inner = indent + list_indent(element)
        for item in element.items:
            contents = item.elements
            if isinstance(contents[0], Structure):
                contents = ((), *contents)
            first, *others = _flattened(contents, inner, depth + 1)
            yield first._replace(label=item.label or bullet(depth))
            yield from others


def _prose(elements: Sequence[Element]) -> Iterator[str]:
    placed = list(_flattened(elements, indent=0, depth=0))
    for index, (element, indent, label) in enumerate(placed):
        following = placed[index + 1] if index + 1 < len(placed) else None
        leads_on = following is not None and (
            isinstance(following.element, Structure) or following.indent > indent
        )
        if isinstance(element, Structure):
            yield _structure(element, indent)
        elif indent:
            yield _list_line(element, indent, label, leads_on, is_last=following is None)
        elif index and leads_on:
            yield f"block(sticky: true, width: 100%, {joined(_paragraph(element))})"
        else:
            if index:
                yield "parbreak()"
            yield from _paragraph(element)


def _list_line(runs: Runs, indent: float, label: str, leads_on: bool, is_last: bool) -> str:
    marked, leftward = directed(runs)
    body = joined(_runs(marked))
    arguments = f"{indent:g}pt, [{escape(label)}], {body}, leftward: {_flag(leftward)}"
    if is_last:
        return f"show: last-list-line.with({arguments})"
    return f"list-line({arguments}, sticky: {_flag(leads_on)})"


def _paragraph(runs: Runs) -> list[str]:
    marked, leftward = directed(runs)
    if leftward:
        return [f"flush-right({joined(_runs(marked))})"]
    return _runs(marked)


def _runs(runs: Runs) -> list[str]:
    """A style may go on past a formula, whose parts read rightward whatever is round them."""
    expressions: list[str] = []
    styles: tuple[Style, ...] = ()
    for run in runs:
        if isinstance(run, str):
            pieces = spans(run, styles)
            styles = pieces[-1].styles
            expressions += span_expressions(pieces)
            continue
        parts = formula_expressions(run)
        formula = parts[0] if len(parts) == 1 else f"rightward({joined(parts)})"
        expressions.append(in_styles(formula, styles))
    return expressions


def _structure(element: Display | CodeBlock | ProseTable, indent: float) -> str:
    if isinstance(element, Display):
        formula = joined(formula_expressions(element.formula, displayed=True))
        return f"displayed({indent:g}pt, {formula})"
    if isinstance(element, CodeBlock):
        return _code(element, indent)
    return _table(element, indent)


def _code(block: CodeBlock, indent: float) -> str:
    count = len(block.lines)
    lines = []
    for number, line in enumerate(block.lines, 1):
        text = line.lstrip(" ")
        spaces = min(len(line) - len(text), _DEEPEST_CODE)
        may_end_page = number == count or (count > MOST_UNBROKEN_LINES and is_inner(number, count))
        sticky = _flag(not may_end_page)
        body = joined(span_expressions(spans(code(text))))
        lines.append(f"code-line({spaces}, {body}, sticky: {sticky})")
    return f"code-block({indent:g}pt, {joined(lines)})"


def _table(table: ProseTable, indent: float) -> str:
    fitted = fit_table(table, indent, shared_metrics())
    heights = [max(map(len, cells)) for cells in fitted.rows]
    widths = "".join(f"{width:.2f}pt, " for width in fitted.widths)
    sides = "".join(f"{_SIDES[side]}, " for side in table.align)
    cells = ", ".join(cell for cells in fitted.rows for cell in _row(cells))
    return (
        f"prose-table({indent:g}pt, ({widths}), ({sides}), {fitted.gap:.2f}pt, {cells}, "
        f"spaced: {_flag(max(heights) > 1)}, "
        f"breakable: {_flag(sum(heights) > MOST_UNBROKEN_LINES)}, "
        f"repeat: {_flag(heights[0] <= MOST_UNBROKEN_LINES)})"
    )


def _row(cells: list[Lines]) -> Iterator[str]:
    """A page may end within a row only if it is tall."""
    is_tall = max(map(len, cells)) > MOST_UNBROKEN_LINES
    for lines in cells:
        text = "#linebreak();".join(map(_cell_line, lines))
        yield f"table.cell(breakable: {_flag(is_tall)})[{text}]"


def _cell_line(runs: Runs) -> str:
    marked, leftward = directed(runs)
    if leftward:
        return markup([f"leftward({joined(_runs(marked))})"])
    return markup(_runs(marked))


def _flag(value: bool) -> str:
    return "true" if value else "false"
