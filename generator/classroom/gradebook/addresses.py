"""Which of the papers in a student's name came from somebody else's address."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from generator.classroom.gradebook.claims import AuthorClaim
from generator.classroom.gradebook.uploads import is_taken_as_later
from generator.classroom.rosters.directory import Directory


def from_other_addresses(
    papers: Mapping[int, Sequence[AuthorClaim]], directory: Directory
) -> set[AuthorClaim]:
    """Those that must not replace a student's own. `papers` goes by the student's position."""
    signers: dict[str, set[int]] = {}
    for student, claims in papers.items():
        for claim in claims:
            signers.setdefault(claim.email.casefold(), set()).add(student)
    shared = {address for address, students in signers.items() if len(students) > 1}
    others = set()
    for student, claims in papers.items():
        if len(claims) > 1:
            others |= set(claims) - set(_own(claims, student, directory, shared))
    return others


def _own(
    claims: Sequence[AuthorClaim], student: int, directory: Directory, shared: set[str]
) -> list[AuthorClaim]:
    """The papers with no address, and those from the student's.

    That is the roster's. If it has none, it is the first that was used for this student alone.
    """
    files = [claim for claim in claims if not claim.email]
    rows = [claim for claim in claims if claim.email]
    listed = [claim for claim in rows if student in directory.with_address(claim.email)]
    if listed or (files and directory.has_address(student)):
        return files + listed
    private = [claim for claim in rows if claim.email.casefold() not in shared]
    if files and not private:
        return files
    address = _earliest(private or rows).email.casefold()
    return files + [claim for claim in rows if claim.email.casefold() == address]


def _earliest(claims: Sequence[AuthorClaim]) -> AuthorClaim:
    """Of those that hold answers, if any do."""
    earliest, *rest = [claim for claim in claims if not claim.is_blank] or claims
    for claim in rest:
        if is_taken_as_later(earliest.submission, claim.submission):
            earliest = claim
    return earliest
