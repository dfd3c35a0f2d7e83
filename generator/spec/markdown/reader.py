"""Making elements of a text. The parser is slow to import, so only a text with markup needs it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING

from generator.core.errors import each
from generator.core.words import Span, Style, code, marked
from generator.document.elements import (
    CodeBlock,
    Display,
    Element,
    ItemList,
    ListItem,
    ProseTable,
    Run,
    Runs,
)
from generator.document.formula import Alphabet, Formula
from generator.reading.nodes import Scalar
from generator.spec.markdown.lines import PLAIN_LINE, rewrite_lines
from generator.spec.markdown.stars import PLAIN_STAR, hide_plain_stars
from generator.spec.markdown.verbatim import STAND_IN, Verbatim, set_aside
from generator.spec.maths import parse_display, parse_formula

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

_STYLES: dict[str, Style] = {"strong": "bold", "em": "italic"}
_SIDES = {"text-align:center": "c", "text-align:right": "r"}
_EMPHASIS = re.compile(r"\*[^* ].*\*")
_PLAIN_UNDERSCORE = "\x16"  # none is markup: they make subscripts, names and blanks


def read_elements(scalar: Scalar, joins_lines: bool) -> tuple[Element, ...]:
    """`joins_lines` if only a blank line ends a paragraph, and not each end of a line."""
    reader = _Reader(scalar, joins_lines)
    markdown = rewrite_lines(reader.text, joins_lines, scalar.place)
    if markdown.has_structure:
        return reader.elements(_tree(markdown.text))
    return tuple(found for line in markdown.text.split("\n") for found in reader.paragraph(line))


def read_line(scalar: Scalar) -> Runs:
    """All of a text as one line, with styles and maths only."""
    reader = _Reader(Scalar(scalar.place, scalar.text.replace("\n", " ")), joins_lines=True)
    return reader.line(reader.text)


@cache
def _parser() -> MarkdownIt:
    from markdown_it import MarkdownIt

    return MarkdownIt("zero").enable(["list", "table", "emphasis"])


def _tree(markdown: str) -> SyntaxTreeNode:
    """Its lists, tables and paragraphs. The text within them is left as it is."""
    from markdown_it.token import Token
    from markdown_it.tree import SyntaxTreeNode

    tokens: list[Token] = []
    _parser().block.parse(markdown, _parser(), {}, tokens)
    return SyntaxTreeNode(tokens)


class _Reader:
    """Holds what was set aside from `text`, to put it back."""

    def __init__(self, scalar: Scalar, joins_lines: bool) -> None:
        self.text, self.pieces = set_aside(scalar.text.expandtabs(4), joins_lines)
        runs = each(lambda piece: _run(piece, scalar), self.pieces.values())
        self.runs = dict(zip(self.pieces, runs, strict=True))

    def elements(self, parent: SyntaxTreeNode) -> tuple[Element, ...]:
        found: list[Element] = []
        for node in parent.children:
            if node.type == "paragraph":
                found += self.paragraph(node.children[0].content)
            elif node.type == "table":
                found.append(self.table(node))
            else:
                contents = map(self.elements, node.children)
                found.append(ItemList(tuple(map(ListItem, _labels(node), contents))))
        return tuple(found)

    def table(self, node: SyntaxTreeNode) -> ProseTable:
        rows = [row.children for section in node.children for row in section.children]
        cells = (tuple(self.cell(cell.children[0].content) for cell in row) for row in rows)
        align = "".join(_SIDES.get(str(cell.attrs.get("style")), "l") for cell in rows[0])
        return ProseTable(tuple(cells), align)

    def cell(self, text: str) -> Runs:
        """A bar is escaped even in code here."""
        runs = self.line(text)
        return tuple(run.replace("\\|", "|") if isinstance(run, str) else run for run in runs)

    def paragraph(self, text: str) -> Iterator[Element]:
        """A displayed formula or a block of code parts it in two."""
        words: list[Span] = []
        for span in _spans(text):
            block = self.block(span.text)
            if block is None:
                words.append(span)
            else:
                yield from filter(None, [self.joined(words)])
                yield block
                words = []
        yield from filter(None, [self.joined(words)])

    def line(self, text: str) -> Runs:
        return self.joined(_spans(text))

    def block(self, text: str) -> Display | CodeBlock | None:
        """What a stand-in stands for, if that takes lines of its own."""
        if text not in self.pieces:
            return None
        piece, run = self.pieces[text], self.runs[text]
        if piece.kind == "code block":
            return CodeBlock(tuple(piece.text.split("\n")))
        if piece.kind == "display" and not isinstance(run, str):
            return Display(run)
        return None

    def joined(self, spans: list[Span]) -> Runs:
        """Strings and formulas, with no space at either end."""
        runs: list[Run] = []
        for text, styles in spans:
            run = self.runs.get(text, text)
            if not isinstance(run, str):
                runs.append(_in_style(run, styles))
            elif runs and isinstance(runs[-1], str):
                runs[-1] += marked(run, styles)
            else:
                runs.append(marked(run, styles))
        if runs and isinstance(runs[0], str):
            runs[0] = runs[0].lstrip(" ")
        if runs and isinstance(runs[-1], str):
            runs[-1] = runs[-1].rstrip(" ")
        return tuple(run for run in runs if run != "")


def _run(piece: Verbatim, scalar: Scalar) -> Run:
    place = scalar.place_of_line(piece.line)
    if piece.kind == "maths":
        return parse_formula(piece.text, place)
    if piece.kind == "display":
        return parse_display(piece.text, place)
    return code(piece.text)


def _in_style(formula: Formula, styles: tuple[Style, ...]) -> Formula:
    if "bold" in styles:
        return Alphabet(formula, "bold italic")
    return formula


def _labels(node: SyntaxTreeNode) -> list[str]:
    """Numbers stay as typed, except that a list whose items are all 1 counts up."""
    if node.type == "bullet_list":
        return [""] * len(node.children)
    numbers = [item.info for item in node.children]
    if set(numbers) == {"1"}:
        numbers = [str(number) for number in range(1, len(numbers) + 1)]
    return [number + node.markup for number in numbers]


def _spans(text: str) -> list[Span]:
    """A line's stretches of one style, with each stand-in as a stretch of its own."""
    text = hide_plain_stars(" ".join(text.replace(PLAIN_LINE, "").split()))
    found = []
    for styles, stretches in groupby(_emphasised(text), lambda span: span.styles):
        stretch = "".join(span.text for span in stretches)
        typed = stretch.replace(PLAIN_STAR, "*").replace("\\$", "$")
        found += [Span(piece, styles) for piece in STAND_IN.split(typed) if piece]
    return found


def _emphasised(text: str) -> Iterator[Span]:
    if not _EMPHASIS.search(text):
        yield Span(text, ())
        return
    (line,) = _parser().parseInline(text.replace("_", _PLAIN_UNDERSCORE))
    depths = dict.fromkeys(_STYLES, 0)
    previous = Span("", ())
    for token in line.children or ():
        if token.tag in depths:
            depths[token.tag] += token.nesting
        elif token.content:
            styles = tuple(style for tag, style in _STYLES.items() if depths[tag])
            stretch = token.content.replace(_PLAIN_UNDERSCORE, "_")
            if stretch.startswith("*") and previous.text[-1:].isalnum():  # as in **A***
                yield Span("*", previous.styles)
                stretch = stretch[1:]
            previous = Span(stretch, styles)
            yield previous
