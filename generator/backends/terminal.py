"""A document as lines for a terminal."""

from __future__ import annotations

import shutil
import textwrap
from collections.abc import Iterator

from generator.backends.terminal_pictures import picture_lines
from generator.backends.terminal_tables import INDENT, table_lines
from generator.core.words import strong
from generator.document.blocks import (
    NAMED_ROLES,
    Block,
    Choices,
    Document,
    Figure,
    Heading,
    Image,
    Paragraph,
    Table,
)
from generator.document.elements import CodeBlock, Display, ProseTable
from generator.document.plain_lines import plain_lines
from generator.document.prose import Text, sentence

# In characters.
_WIDEST_TEXT = 100
_NARROWEST_TEXT = 30


def document_lines(document: Document) -> Iterator[str]:
    """Each block is indented under its heading. Bold is still written as `strong` writes it."""
    yield strong(document.title)
    width = min(_WIDEST_TEXT, shutil.get_terminal_size().columns)
    indent = ""
    for block in document.blocks:
        if isinstance(block, Heading):
            yield "\n" + INDENT * block.level + _heading(block)
            indent = INDENT * (block.level + 1)
        for line in _block(block, max(_NARROWEST_TEXT, width - len(indent))):
            yield indent + line


def _heading(heading: Heading) -> str:
    line = strong(f"{heading.label} {heading.title}".strip())
    if heading.points:
        line += f" [{heading.points}]"
    return line


def _block(block: Block, width: int) -> Iterator[str]:
    if isinstance(block, Heading):
        yield from _wrapped("", block.question, width)
    elif isinstance(block, Paragraph):
        yield from _wrapped(_lead(block), block.text, width)
    elif isinstance(block, Table):
        yield from table_lines(block)
    elif isinstance(block, Choices):
        yield from _choices(block, width)
    elif isinstance(block, Image):
        yield "[a picture]"
    elif isinstance(block, Figure):
        yield f"Figure {block.number}. {block.listed_caption}"
        for line in picture_lines(block.picture):
            yield INDENT + line.rstrip()


def _lead(paragraph: Paragraph) -> str:
    if paragraph.role in NAMED_ROLES:
        return f"{paragraph.role.title()}:"
    return paragraph.label


def _choices(choices: Choices, width: int) -> Iterator[str]:
    for position, (label, option) in enumerate(zip(choices.labels, choices.options, strict=True)):
        box = "[x]" if position in choices.ticked else "[ ]"
        yield from _wrapped(f"{box} {label}".strip(), option, width)


def _wrapped(lead: str, text: Text, width: int) -> Iterator[str]:
    """Tables, code and displayed maths keep their lines."""
    for element in sentence(f"{lead} " if lead else "", text).elements:
        for line in plain_lines([element]):
            if isinstance(element, ProseTable | CodeBlock | Display):
                yield line
            else:
                yield from textwrap.wrap(line, width, break_on_hyphens=False)
