"""Which of the papers in a student's name came from somebody else's address."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from generator.classroom.gradebook.claims import AuthorClaim
from generator.classroom.gradebook.uploads import is_taken_as_later
from generator.classroom.rosters.directory import Directory, ids_in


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
    listed = [claim for claim in rows if student in _holders(claim.email, directory)]
    if listed or (files and _has_address(student, directory)):
        return files + listed
    private = [claim for claim in rows if claim.email.casefold() not in shared]
    if files and not private:
        return files
    address = _earliest(private or rows).email.casefold()
    return files + [claim for claim in rows if claim.email.casefold() == address]


def _holders(address: str, directory: Directory) -> frozenset[int]:
    """Those with this address, or with the login that it starts with."""
    login, _, _ = address.partition("@")
    by_login = directory.with_exact_id(login)
    without_address = frozenset(each for each in by_login if not _has_address(each, directory))
    return directory.with_exact_id(address) or without_address


def _has_address(student: int, directory: Directory) -> bool:
    return any("@" in each for each in ids_in(directory.students[student].columns))


def _earliest(claims: Sequence[AuthorClaim]) -> AuthorClaim:
    """Of those that hold answers, if any do."""
    earliest, *rest = [claim for claim in claims if not claim.is_blank] or claims
    for claim in rest:
        if is_taken_as_later(earliest.submission, claim.submission):
            earliest = claim
    return earliest
