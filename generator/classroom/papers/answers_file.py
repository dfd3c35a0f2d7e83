"""Reading an answers file: tidy its text, parse or salvage it, and sort what it holds."""

from __future__ import annotations

from collections.abc import Collection
from pathlib import Path

from generator.classroom.papers.hashes import masked, unmasked
from generator.classroom.papers.headings import Headings
from generator.classroom.papers.outline import outline
from generator.classroom.papers.paper import Paper
from generator.classroom.papers.salvage import parsed_or_salvaged
from generator.classroom.papers.sorting import sorted_paper
from generator.classroom.papers.tidying import tidied
from generator.core.errors import Place, SheetError, in_file, mistake
from generator.reading.nodes import Bounds, Node, Pairs
from generator.reading.source import decode, read_bytes
from generator.spec.sheet import Sheet

# Roomy enough for what `solve --json` prints.
BOUNDS = Bounds(size=20_000_000, nesting=850, values=3_000_000)


def read_paper(path: Path, sheet: Sheet) -> Paper:
    """The paper in a file. Raises `SheetError` if none of it can be used."""
    return parse_paper(read_bytes(path, BOUNDS), str(path), sheet)


def parse_paper(data: bytes, path: str, sheet: Sheet) -> Paper:
    """The paper in a file's bytes."""
    headings = Headings(sheet)
    with in_file(path, ""):
        typed = decode(data)
        text = tidied(typed, headings)
    with in_file(path, text):
        found = outline(typed, text, headings)
        root = _parsed(found.text, found.continuations)
        if not isinstance(root, Pairs) or not root.entries():
            remedy = "`check --blank` writes a form to fill in"
            raise mistake(Place(), f"this file holds no answers; {remedy}")
        paper = sorted_paper(path, root, headings, found.writings)
        is_for_another_sheet = paper.strays and not paper.answers and not paper.writings
        if is_for_another_sheet:
            raise SheetError(paper.strays)
    return paper


def _parsed(text: str, continuations: Collection[int]) -> Node:
    with_masks = masked(text)
    root = parsed_or_salvaged(with_masks, BOUNDS, continuations)
    return root if with_masks == text else unmasked(root)
