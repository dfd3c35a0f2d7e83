"""The command match."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator

from generator.classroom.grading.conventions import in_words
from generator.classroom.grading.matching import Match, match_paper
from generator.classroom.papers.answers_file import read_paper
from generator.cli.loading import named_sheet
from generator.cli.terminal import FAILED, Progress
from generator.core.errors import SheetError


def match(arguments: Namespace) -> int:
    """Say which settings give the answers of a worked example."""
    sheet = named_sheet(arguments)
    paper = read_paper(arguments.answers, sheet)
    with Progress("searching"):
        matches, slips = match_paper(sheet, paper)
    if not matches and not slips:
        print(f"{arguments.answers} holds no answer to match")
        return FAILED
    for found in matches:
        print("\n".join(_lines(found)))
    if slips:
        raise SheetError(slips, paper.path)
    return 0 if all(found.is_found for found in matches) else FAILED


def _lines(found: Match) -> Iterator[str]:
    if found.as_it_stands:
        yield f"{found.part}: the sheet's settings already give these answers"
    elif found.changes:
        first, *others = map(in_words, found.changes)
        yield f"{found.part}: these answers come out with"
        yield f"    {first}"
        yield from (f"    or {other}" for other in others)
    else:
        remedy = "check the instance and the algorithm"
        yield f"{found.part}: found no settings that give these answers; {remedy}"
