"""An estimate of the room that running text takes. The engine breaks its lines."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from generator.core.records import NamedTuple
from generator.core.words import code
from generator.document.elements import (
    CodeBlock,
    Display,
    Element,
    ItemList,
    ProseTable,
    Runs,
    Structure,
)
from generator.document.prose import Prose, Text
from generator.layout.formulas import formula_height, runs_width
from generator.layout.metrics import Metrics
from generator.layout.pager import SMALL_TEXT, TextStyle
from generator.layout.paper import Paper
from generator.layout.prose_tables import Lines, fit_table

# In points. These mirror prose.tex.j2.
_BETWEEN_ITEMS = 1.5
_BULLET = 14
_LABEL_CHARACTER = 5.5
_ROUND_LABEL = 7
_CODE_INDENT = 12
_TABLE_RULES = 12
_BETWEEN_ROWS = 2


class Stretch(NamedTuple):
    """One paragraph or other element: its lines, and the points it needs beyond their height."""

    lines: int
    extra: float


def stretches(
    lead: str, text: Text, style: TextStyle, paper: Paper, metrics: Metrics
) -> Iterator[Stretch]:
    """`lead` stands for what a template prints before the text."""
    if not text:
        return
    first, *others = text.elements if isinstance(text, Prose) else [(text,)]
    estimator = _Estimator(style, paper, metrics)
    if isinstance(first, Structure):
        if lead:
            yield Stretch(1, 0)
        yield estimator.element(first, 0)
    else:
        yield estimator.element((lead, *first), 0)
    for element in others:
        yield estimator.element(element, 0)


def list_indent(items: ItemList) -> float:
    """The points by which the text of a list's items stands in, which leaves room for labels."""
    longest = max(len(item.label) for item in items.items)
    return max(_BULLET, _ROUND_LABEL + _LABEL_CHARACTER * longest)


class _Estimator(NamedTuple):
    style: TextStyle
    paper: Paper
    metrics: Metrics

    def element(self, element: Element, indent: float) -> Stretch:
        if isinstance(element, Display):
            lines = self.paragraph((element.formula,), indent).lines
            return Stretch(lines, lines * formula_height(element.formula, displayed=True))
        if isinstance(element, CodeBlock):
            indent += _CODE_INDENT
            return _total(self.paragraph((code(line),), indent) for line in element.lines)
        if isinstance(element, ItemList):
            indent += list_indent(element)
            inner = [self.element(each, indent) for item in element.items for each in item.elements]
            lines, extra = _total(inner)
            return Stretch(lines, extra + _BETWEEN_ITEMS * (len(inner) - 1))
        if isinstance(element, ProseTable):
            return self.table(element, indent)
        return self.paragraph(element, indent)

    def paragraph(self, runs: Runs, indent: float) -> Stretch:
        narrowed = self.paper._replace(width=round(self.paper.width - indent))
        lines = self.style.count_lines(runs_width(runs, self.metrics), narrowed, self.metrics)
        return Stretch(lines, _extra_height(runs))

    def table(self, table: ProseTable, indent: float) -> Stretch:
        """Its type is small, so its height is given in lines of the text round it."""
        rows = fit_table(table, indent, self.metrics).rows
        height = _TABLE_RULES + sum(max(map(_cell_height, cells)) for cells in rows)
        if any(len(lines) > 1 for cells in rows for lines in cells):
            height += _BETWEEN_ROWS * (len(rows) - 2)
        lines, extra = divmod(height, self.style.line)
        return Stretch(int(lines), extra)


def _cell_height(lines: Lines) -> float:
    return sum(SMALL_TEXT.line + _extra_height(line) for line in lines)


def _extra_height(runs: Runs) -> float:
    return max((formula_height(run) for run in runs if not isinstance(run, str)), default=0)


def _total(parts: Iterable[Stretch]) -> Stretch:
    lines, extras = zip(*parts, strict=True)
    return Stretch(sum(lines), sum(extras))
