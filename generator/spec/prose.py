"""Reading an author's prose: paragraphs of text, with maths between dollars."""

from __future__ import annotations

import re

from generator.core.errors import Place, each, mistake
from generator.document.prose import MATHS, Prose, Run, Runs
from generator.reading.fields import SCALAR, Field, free_text
from generator.reading.nodes import Node
from generator.spec.maths import parse_formula

LONGEST = 20_000


def _read(node: Node) -> Prose:
    scalar = free_text(node, "text")
    source = scalar.text.strip()
    if len(source) > LONGEST:
        raise mistake(
            node.place,
            f"this text is past the limit of {LONGEST:,} characters; split it over several parts",
        )
    paragraphs = _split_paragraphs(source, scalar.style)
    return Prose(source, each(lambda text: _read_paragraph(text, node.place), paragraphs))


def _split_paragraphs(source: str, style: str) -> list[str]:
    """YAML turns a blank line into one line end, except in a | block, which keeps them all."""
    if style == "|" or (style == '"' and "\n\n" in source):
        return re.split(r"\n\s*\n", source)
    return re.split(r"\n+", source)


def _read_paragraph(text: str, place: Place) -> Runs:
    pieces = MATHS.split(" ".join(text.split()))  # text and maths by turns

    def read_run(index: int) -> Run:
        if index % 2:
            return parse_formula(pieces[index], place)
        return pieces[index].replace("\\$", "$")

    return each(read_run, range(len(pieces)))


def _read_line(node: Node) -> Prose:
    source = _read(node).source
    return Prose(source, (_read_paragraph(source, node.place),))


PROSE = Field(_read, SCALAR)
PROSE_LINE = Field(_read_line, SCALAR)
