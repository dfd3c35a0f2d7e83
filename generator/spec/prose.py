"""Reading an author's prose: text with maths, and with a part of Markdown."""

from __future__ import annotations

from generator.core.errors import mistake
from generator.document.prose import Prose
from generator.reading.fields import SCALAR, Field, free_text
from generator.reading.nodes import Node, Scalar
from generator.spec.markdown.reader import read_elements, read_line

LONGEST = 20_000


def _read(node: Node) -> Prose:
    scalar = _text(node)
    return Prose(scalar.text.strip(), read_elements(scalar, _joins_lines(scalar)) or ((),))


def _read_line(node: Node) -> Prose:
    scalar = _text(node)
    return Prose(scalar.text.strip(), (read_line(scalar),))


def _text(node: Node) -> Scalar:
    scalar = free_text(node, "text")
    if len(scalar.text.rstrip()) > LONGEST:
        raise mistake(
            node.place,
            f"this text is past the limit of {LONGEST:,} characters; split it over several parts",
        )
    return scalar._replace(text=scalar.text.rstrip())


def _joins_lines(scalar: Scalar) -> bool:
    """YAML turns a blank line into one line end, except in a | block, which keeps them all."""
    return scalar.style == "|" or (scalar.style == '"' and "\n\n" in scalar.text.strip())


PROSE = Field(_read, SCALAR)
# One line, with styles and maths only: `1.` and `- 3` start no list, and no maths is displayed.
PROSE_LINE = Field(_read_line, SCALAR)
