"""Reading all that a class handed in."""

from __future__ import annotations

from argparse import Namespace
from functools import partial
from pathlib import Path

from generator.classroom.gradebook.claims import AuthorClaim, read_claims, unreadable_claim
from generator.classroom.gradebook.notices import Notice
from generator.classroom.gradebook.sheets import (
    SheetFile,
    refusal,
)
from generator.classroom.gradebook.submissions import collect
from generator.pipeline.sharing import in_batches
from generator.spec.sheet import Sheet


def read_handed_in(
    arguments: Namespace, sheets: list[Path], file: SheetFile, sheet: Sheet, notices: list[Notice]
) -> list[AuthorClaim]:
    """A claim for each paper. Why one cannot be read is added to `notices`."""
    if arguments.output.resolve() in [path.resolve() for path in arguments.answers]:
        raise refusal(arguments.output, "the marks would lie among the answers; choose another -o")
    not_answers = [arguments.output, arguments.sheets, arguments.roster, *sheets]
    collected = collect(arguments.answers, sheet, list(filter(None, not_answers)))
    found = in_batches(partial(read_claims, file), collected.submissions)
    notices += collected.notices
    notices += [notice for notice in found if isinstance(notice, Notice)]
    claims = [
        claim if isinstance(claim, AuthorClaim) else unreadable_claim(submission)
        for submission, claim in zip(collected.submissions, found, strict=True)
    ]
    return claims + [unreadable_claim(other) for other in collected.other_files]
