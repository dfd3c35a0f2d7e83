"""Text as HTML: a string, or prose with all its elements."""

from __future__ import annotations

from collections.abc import Iterable

from markupsafe import Markup

from generator.backends.html.maths import math_element, named_math_element
from generator.backends.html.spans import in_styles, spans_html, unmarked
from generator.backends.metrics import shared_metrics
from generator.core.words import Style, spans
from generator.document.direction import directed, names_isolated
from generator.document.elements import (
    CodeBlock,
    Display,
    Element,
    ItemList,
    ListItem,
    ProseTable,
    Runs,
    Structure,
)
from generator.document.formula import NOTHING, Alphabet, Formula, Row, unwrapped
from generator.document.prose import Prose, Text, formulas_in, paragraphs_of
from generator.layout.formula_breaks import unbroken_stretches
from generator.layout.formulas import breakable_items, formula_width

_FITS_A_PHONE = 85  # a width from the metrics that even an indented line holds, in a wide font
_LONGEST_UNBROKEN_CELL = 24  # characters
_NO_LEAD = Markup("")


def to_html(value: Text) -> Markup:
    """A string or a lone paragraph can stand within a line. Other prose is a run of blocks."""
    if isinstance(value, str):
        return spans_html(spans(names_isolated(value)))
    match value.elements:
        case [only] if not isinstance(only, Structure):
            return _within_line(only)
    return paragraphs(value)


def paragraphs(value: Text, lead: Markup = _NO_LEAD) -> Markup:
    """Always a run of blocks. The `lead` runs in with the first, if that is a paragraph."""
    if isinstance(value, str):
        return Markup("<p>{}{}</p>").format(lead, to_html(value)) if lead or value else _NO_LEAD
    elements = list(value.elements)
    opening = _NO_LEAD
    if elements and not isinstance(elements[0], Structure):
        opening = _paragraph(elements[0], lead)
        del elements[0]
    elif lead:
        opening = _paragraph((), lead)
    return opening + _elements(elements)


def header_html(value: Text) -> Markup:
    """What is in a `<th>`, by which a screen reader names the cells that it heads."""
    strings = [run for runs in paragraphs_of(value) for run in runs if isinstance(run, str)]
    if unmarked("".join(strings)).strip():
        return to_html(value)
    return Markup(" ".join(map(named_math_element, formulas_in(value))))


def cell_class(side: str, text: Text) -> str:
    """Only a long cell may break over lines. `side` is l, c or r."""
    return f"{side} long" if len(str(text)) > _LONGEST_UNBROKEN_CELL else side


def _scrolling(tag: str, kind: str, content: Markup) -> Markup:
    """What may be wider than the page scrolls by itself, by the keyboard too."""
    frame = '<{0} class="scrolls {1}" tabindex="0" role="group" aria-label="{2}">{3}</{0}>'
    return Markup(frame).format(tag, kind, kind.title(), content)


def _elements(elements: Iterable[Element]) -> Markup:
    return Markup("\n").join(map(_element, elements))


def _element(element: Element) -> Markup:
    if isinstance(element, Display):
        formula = _formula(element.formula, is_displayed=True)
        return Markup('<p class="display">{}</p>').format(formula)
    if isinstance(element, CodeBlock):
        lines = "\n".join(map(unmarked, element.lines))
        return _scrolling("div", "code", Markup("<pre><code>{}</code></pre>").format(lines))
    if isinstance(element, ItemList):
        return _list(element)
    if isinstance(element, ProseTable):
        return _table(element)
    return _paragraph(element)


def _paragraph(runs: Runs, lead: Markup = _NO_LEAD) -> Markup:
    marked, leftward = directed(runs)
    if not leftward:
        return Markup("<p>{}{}</p>").format(lead, _runs(marked))
    if lead:
        lead = Markup("<bdi>{}</bdi> ").format(lead)
    return Markup('<p dir="rtl">{}{}</p>').format(lead, _runs(marked))


def _within_line(runs: Runs) -> Markup:
    marked, leftward = directed(runs)
    if leftward:
        return Markup('<span dir="rtl">{}</span>').format(_runs(marked))
    return _runs(marked)


def _runs(runs: Runs) -> Markup:
    """A style may go on past a formula."""
    parts = []
    styles: tuple[Style, ...] = ()
    for run in runs:
        if isinstance(run, str):
            pieces = spans(run, styles)
            styles = pieces[-1].styles
            parts.append(spans_html(pieces))
        else:
            parts.append(in_styles(_formula(run), styles))
    return Markup("").join(parts)


def _formula(formula: Formula, is_displayed: bool = False) -> Markup:
    """A browser breaks no formula over lines, so a long one is set as several."""
    if formula_width(formula, shared_metrics()) <= _FITS_A_PHONE:
        return Markup(math_element(formula, is_displayed))
    alphabet = ""
    whole = unwrapped(formula)
    if isinstance(whole, Alphabet) and whole.name == "bold italic":
        formula, alphabet = whole
    *others, last = unbroken_stretches(breakable_items(formula), shared_metrics())
    # An empty row at a cut keeps the sign before it spaced.
    stretches = [*((*stretch, NOTHING) for stretch in others), tuple(last)]
    parts = []
    for stretch in map(Row, stretches):
        part = Markup(math_element(stretch, is_displayed, alphabet))
        if formula_width(stretch, shared_metrics()) > _FITS_A_PHONE:
            part = _scrolling("span", "formula", part)
        parts.append(part)
    return Markup('<span dir="ltr">{}</span>').format(Markup("<wbr>").join(parts))


def _list(items: ItemList) -> Markup:
    tag = "ol" if items.items[0].label else "ul"
    first = items.items[0].elements[0]
    is_leftward = not isinstance(first, Structure) and directed(first).leftward
    return Markup('<{0} dir="{1}">{2}</{0}>').format(
        tag, "rtl" if is_leftward else "ltr", Markup("").join(map(_list_item, items.items))
    )


def _list_item(item: ListItem) -> Markup:
    """It keeps the number that was typed, and the style sheet keeps any bracket after it."""
    if not item.label:
        return Markup("<li>{}</li>").format(_elements(item.elements))
    number = item.label.rstrip(".)")
    kind = Markup(' class="bracketed"') if item.label.endswith(")") else ""
    return Markup('<li value="{}"{}>{}</li>').format(number, kind, _elements(item.elements))


def _table(table: ProseTable) -> Markup:
    header, *rows = table.rows
    head = _table_row(header, table.align, is_header=True)
    body = Markup("").join(_table_row(cells, table.align, is_header=False) for cells in rows)
    whole = Markup("<table><thead>{}</thead><tbody>{}</tbody></table>").format(head, body)
    return _scrolling("div", "table", whole)


def _table_row(cells: tuple[Runs, ...], align: str, is_header: bool) -> Markup:
    parts = []
    for runs, side in zip(cells, align, strict=True):
        text = Prose("", (runs,))
        kind = cell_class(side, text)
        if is_header and (header := header_html(text)):
            parts.append(Markup('<th scope="col" class="{}">{}</th>').format(kind, header))
        else:
            parts.append(Markup('<td class="{}">{}</td>').format(kind, _within_line(runs)))
    return Markup("<tr>{}</tr>").format(Markup("").join(parts))
