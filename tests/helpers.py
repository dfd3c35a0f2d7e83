"""Short ways to write a sheet and get at what comes of it."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

from generator.compose.key import KeyComposer
from generator.core.errors import SheetError
from generator.core.limits import Limits
from generator.core.words import plain
from generator.document.blocks import Figure, Heading, Paragraph, Table
from generator.spec.loader import load

ROOT = Path(__file__).parent.parent
HOMEWORKS = sorted((ROOT / "problems").glob("*.yaml"))
EXAMPLES = sorted((ROOT / "problems" / "examples").glob("*.yaml"))
SHIPPED = HOMEWORKS + EXAMPLES


def source(given, solve=None, ask=None, **keys):
    """A sheet of one part, called q. JSON is YAML too."""
    part = {"id": "q", "given": given, "solve": solve, "ask": ask, **keys}
    return json.dumps(
        {"problems": [{k: v for k, v in part.items() if v}]}, ensure_ascii=False, default=str
    )


def read(text, **limits):
    data = (
        text.read_bytes()
        if isinstance(text, Path)
        else text
        if isinstance(text, bytes)
        else text.encode()
    )
    return load(data, "sheet.yaml", Limits(**limits))


def answer(given, solve, ask, **limits):
    found = read(source(given, solve, ask), **limits).answers()["q"]
    return found[ask] if isinstance(ask, str) else found


def document(text, composer=KeyComposer):
    return composer(read(text)).document()


def figures(text):
    return [block for block in document(text).blocks if isinstance(block, Figure)]


def words(text, composer=KeyComposer):
    """All the sentences and table rows of a sheet's pages."""
    lines = []
    for block in document(text, composer).blocks:
        if isinstance(block, Table):
            lines += (" | ".join(map(str, row)) for row in (block.header, *block.rows))
        elif isinstance(block, Paragraph | Heading):
            prose = block.text if isinstance(block, Paragraph) else block.question
            lines.append(getattr(prose, "source", prose))
    return plain("\n".join(lines)).replace("\xa0", " ")


def mistakes(text, **limits):
    with pytest.raises(SheetError) as caught:
        read(text, **limits).answers()
    return caught.value.mistakes


def nodes(tree):
    yield tree
    for child in tree["children"]:
        yield from nodes(child)


def exact(value):
    return None if value is None else Fraction(value)


def typed(given, solve="{}", ask="tree"):
    """A sheet whose `given` is typed as YAML lines, from line 4."""
    lines = "".join(f"    {line}\n" for line in given.split("\n"))
    return f"problems:\n- id: q\n  given:\n{lines}  solve: {solve}\n  ask: {ask}\n"


def instance(given):
    """The instance that these YAML lines describe."""
    return read(typed(given).replace("  solve: {}\n  ask: tree\n", "")).problems[0].case.problem


def refusal(given, solve="{}", ask="tree"):
    """The line within `given`, from 1, and the message of its first mistake."""
    found = mistakes(typed(given, solve, ask))[0]
    return found.place.line - 3, found.message
