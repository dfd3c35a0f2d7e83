"""What a template prints for a value: prose with all its elements, or anything else escaped.

The macros are those of prose.tex.j2. Prose neither starts nor ends a paragraph of its own accord,
so a label can run in before it, and points can follow its last line.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from generator.backends.breaking import MOST_UNBROKEN_LINES, is_inner
from generator.backends.latex.characters import escape_spans, in_styles
from generator.backends.latex.escape import escape
from generator.backends.latex.leftward import SetFormula, leftward_tex
from generator.backends.latex.markup import BREAK, Tex
from generator.backends.latex.maths import formula_tex
from generator.backends.metrics import shared_metrics
from generator.core.words import Style, code, spans
from generator.document.direction import Directed, directed, has_leftward
from generator.document.elements import (
    CodeBlock,
    Display,
    Element,
    ItemList,
    ListItem,
    ProseTable,
    Runs,
    Structure,
    bullet,
)
from generator.document.prose import Prose
from generator.layout.prose_tables import FittedTable, Lines, fit_table
from generator.layout.text import list_indent

_KEEP = r"\par\nobreak"  # no page ends here


def to_tex(value: object) -> Tex:
    """Only a `Tex` passes as it is."""
    if isinstance(value, Tex):
        return value
    if isinstance(value, Prose):
        return Tex(_prose(value.elements))
    return escape(str(value))


def _prose(elements: Sequence[Element]) -> str:
    pieces = []
    for element in elements:
        if isinstance(element, Structure):
            pieces.append(_structure(element, indent=0, depth=0))
        elif pieces:
            pieces.append(r"\par " + _paragraph(element))
        else:
            pieces.append(_paragraph(element))
    return "\n".join(pieces)


def _paragraph(runs: Runs) -> str:
    """A style may go on past a formula. A word that runs straight into one may break there."""
    if any(has_leftward(run) for run in runs if isinstance(run, str)):
        return _with_leftward(directed(runs))
    tex = ""
    styles: tuple[Style, ...] = ()
    for run in runs:
        if tex[-1:].isalnum():
            tex += BREAK
        if isinstance(run, str):
            pieces = spans(run, styles)
            styles = pieces[-1].styles
            tex += escape_spans(pieces)
        else:
            tex += in_styles(formula_tex(run), styles)
    return tex


def _with_leftward(paragraph: Directed, label: str = "") -> str:
    runs = [run if isinstance(run, str) else SetFormula(formula_tex(run)) for run in paragraph.runs]
    return leftward_tex(runs, paragraph.leftward, label)


def _structure(element: Structure, indent: float, depth: int) -> str:
    """It stays on the page of the words that lead to it. `depth` counts the lists round it."""
    if isinstance(element, Display):
        return rf"{_KEEP}\Display{{{indent:g}}}{{{formula_tex(element.formula, displayed=True)}}}"
    if isinstance(element, CodeBlock):
        return _code(element, indent)
    if isinstance(element, ItemList):
        inner = indent + list_indent(element)
        return _KEEP + "\n".join(_item(item, inner, depth) for item in element.items)
    return _table(element, indent)


def _item(item: ListItem, indent: float, depth: int) -> str:
    """The label takes a line of its own if no paragraph comes first."""
    elements = list(item.elements)
    if isinstance(elements[0], Structure):
        elements.insert(0, ())
    label = item.label or bullet(depth)
    pieces = []
    for element in elements:
        if isinstance(element, Structure):
            pieces.append(_structure(element, indent, depth + 1))
        else:
            pieces.append(_list_line(element, label, indent))
        label = ""
    return "\n".join(pieces)


def _list_line(runs: Runs, label: str, indent: float) -> str:
    """A leftward item hangs from a label at the right."""
    paragraph = directed(runs)
    if not paragraph.leftward:
        return rf"\ListLine{{{indent:g}}}{{{escape(label)}}}" + _paragraph(runs)
    number = label.rstrip(".)")
    turned = escape(label[len(number) :].replace(")", "(") + number)
    box = rf"\hbox to{indent:g}pt{{\beginL\hskip.45em {turned}\hss\endL}}"
    return rf"\ListLine{{0}}{{}}\hangindent-{indent:g}pt" + _with_leftward(paragraph, box)


def _code(block: CodeBlock, indent: float) -> str:
    pieces = [rf"{_KEEP}\begin{{CodeBlock}}{{{indent:g}}}"]
    may_break = len(block.lines) > MOST_UNBROKEN_LINES
    for index, line in enumerate(block.lines):
        if index and not (may_break and is_inner(index, len(block.lines))):
            pieces.append(_KEEP)
        text = line.lstrip(" ")
        pieces.append(rf"\CodeLine{{{len(line) - len(text)}}}{{{escape(code(text))}}}")
    return "\n".join([*pieces, r"\end{CodeBlock}"])


def _table(table: ProseTable, indent: float) -> str:
    fitted = fit_table(table, indent, shared_metrics())
    header, *body = [list(_strips(cells, fitted, table.align)) for cells in fitted.rows]
    heights = [max(map(len, cells)) for cells in fitted.rows]
    may_break = sum(heights) > MOST_UNBROKEN_LINES
    sizes = f"{{{indent:g}}}{{{fitted.width:.1f}}}{{{fitted.gap / 2:.1f}}}"
    pieces = [rf"{_KEEP}\begin{{ProseTable}}{sizes}", *header]
    if body:
        pieces.append(r"\MiddleRule")
    for index, strips in enumerate(body):
        is_tall = max(heights[index : index + 2]) > 2
        if index and not (may_break and (is_tall or is_inner(index, len(body)))):
            pieces.append(_KEEP)
        if index and max(heights) > 1:
            pieces.append(r"\BetweenRows")
        pieces += strips
    return "\n".join([*pieces, r"\end{ProseTable}"])


def _strips(cells: list[Lines], fitted: FittedTable, align: str) -> Iterator[str]:
    """A row. One that is tall comes in several strips, between which a page may end."""
    for start in range(0, max(map(len, cells)), MOST_UNBROKEN_LINES):
        strip = [lines[start : start + MOST_UNBROKEN_LINES] for lines in cells]
        yield r"\TableRow{" + "".join(map(_cell, strip, fitted.widths, align)) + "}"


def _cell(lines: Lines, width: float, side: str) -> str:
    boxes = (rf"\CellLine{{{width:.1f}}}{side}{{{_paragraph(line)}}}" for line in lines or [()])
    return r"\Cell{" + "".join(boxes) + "}"
