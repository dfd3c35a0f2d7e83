"""Reading an author's prose: text with maths, and with a part of Markdown."""

from __future__ import annotations

import re

from generator.core.errors import mistake
from generator.document.prose import MATHS, Prose
from generator.reading.fields import SCALAR, Field, free_text
from generator.reading.nodes import Node, Scalar
from generator.reading.yaml_errors import USE_SINGLE_QUOTES
from generator.spec.markdown.reader import read_elements, read_line

LONGEST = 20_000
_ESCAPED_LETTERS = {"\t": "t", "\n": "n", "\r": "r"}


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
    if scalar.style == '"':
        _check_backslashes(scalar)
    return scalar._replace(text=scalar.text.rstrip())


def _check_backslashes(scalar: Scalar) -> None:
    r"""Between double quotes, YAML reads a tab in `\to`, and a line end in `\neg`."""
    for formula in re.finditer(MATHS, scalar.text):
        from generator.spec.maths import ARGUMENTS, SYMBOLS, WORDS  # few texts have maths

        for escape, rest in re.findall(r"([\t\n\r])([A-Za-z]+)", formula[0]):
            command = "\\" + _ESCAPED_LETTERS[escape] + rest
            if command in (*SYMBOLS, *WORDS, *ARGUMENTS, r"\right"):
                raise mistake(scalar.place, f"`{command}` has lost its start; {USE_SINGLE_QUOTES}")


def _joins_lines(scalar: Scalar) -> bool:
    """YAML turns a blank line into one line end, except in a | block, which keeps them all."""
    return scalar.style == "|" or (scalar.style == '"' and "\n\n" in scalar.text.strip())


PROSE = Field(_read, SCALAR)
# One line, with styles and maths only: `1.` and `- 3` start no list, and no maths is displayed.
PROSE_LINE = Field(_read_line, SCALAR)
