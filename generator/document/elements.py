"""What prose is made of: paragraphs, displayed formulas, lists, code and tables.

Bold, italics and code within a line are marked in its strings, as `core.words` does it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from generator.core.records import NamedTuple
from generator.core.words import code
from generator.document.formula import Formula

Run = str | Formula
Runs = tuple[Run, ...]  # as an element, a paragraph


class Display(NamedTuple):
    """A formula on a line of its own."""

    formula: Formula


class CodeBlock(NamedTuple):
    """Lines that keep their ends and their spaces."""

    lines: tuple[str, ...]


class ListItem(NamedTuple):
    """`label` is a number as typed, such as `2.`, or empty for a bullet."""

    label: str
    elements: tuple[Element, ...]


class ItemList(NamedTuple):
    """A bulleted or numbered list."""

    items: tuple[ListItem, ...]


class ProseTable(NamedTuple):
    """The first row is the header. `align` has an l, c or r for each column."""

    rows: tuple[tuple[Runs, ...], ...]
    align: str


Structure = Display | CodeBlock | ItemList | ProseTable
Element = Runs | Structure


def bullet(depth: int) -> str:
    """The sign before an item that lies within so many other lists."""
    return "–" if depth % 2 else "•"


def runs_in(elements: Iterable[Element]) -> Iterator[Runs]:
    """Each paragraph, displayed formula, line of code and cell, in reading order."""
    for element in elements:
        if isinstance(element, Display):
            yield (element.formula,)
        elif isinstance(element, CodeBlock):
            yield from ((code(line),) for line in element.lines)
        elif isinstance(element, ItemList):
            for item in element.items:
                yield from runs_in(item.elements)
        elif isinstance(element, ProseTable):
            for cells in element.rows:
                yield from cells
        else:
            yield element


def reworded(element: Element, change: Callable[[str], str]) -> Element:
    """With `change` applied to each string outside its formulas."""

    def runs(old: Runs) -> Runs:
        return tuple(change(run) if isinstance(run, str) else run for run in old)

    def item(old: ListItem) -> ListItem:
        return ListItem(old.label, tuple(reworded(inner, change) for inner in old.elements))

    if isinstance(element, Display):
        return element
    if isinstance(element, CodeBlock):
        return CodeBlock(tuple(map(change, element.lines)))
    if isinstance(element, ItemList):
        return ItemList(tuple(map(item, element.items)))
    if isinstance(element, ProseTable):
        return ProseTable(tuple(tuple(map(runs, cells)) for cells in element.rows), element.align)
    return runs(element)
