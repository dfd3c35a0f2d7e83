"""Finding the students of a fresh roster among those who hold a variant."""

from __future__ import annotations

from collections.abc import Sequence

from generator.classroom.rosters.directory import Directory, ids_in
from generator.classroom.rosters.renumbering import is_renumbered, without_number
from generator.classroom.variants.hands import REDEAL
from generator.core.errors import BuildError
from generator.spec.student import Student

_NOBODY = Student("", "")


def seats(holders: Sequence[Student | None], roster: Sequence[Student]) -> list[int | None]:
    """For each student of the roster, the position of the variant that is theirs, if any.

    Raises `BuildError` where it cannot tell.
    """
    directory = Directory(holder or _NOBODY for holder in holders)
    if is_renumbered(roster, directory):
        matches = [without_number(student, directory) for student in roster]
        found = [min(match) if len(match) == 1 else None for match in matches]
    else:
        found = [_by_id(student, directory) for student in roster]
    taken = set(found)
    for index, student in enumerate(roster):
        if found[index] is None:
            found[index] = _by_name(student, directory, taken)
    seated = [seat for seat in found if seat is not None]
    if len(set(seated)) < len(seated):
        holder = holders[next(seat for seat in seated if seated.count(seat) > 1)]
        raise _cannot_tell(f"two students of the roster could be {holder}", "correct their ids")
    if not seated:
        fault = "no student of this roster holds one of the variants in the folder"
        raise _cannot_tell(fault, "for another class, choose another -o")
    return found


def _by_id(student: Student, directory: Directory) -> int | None:
    """Another export may have another id first, but shares a login or an address."""
    found = directory.with_id(student.id)
    if not found:
        namesakes = directory.with_name(student.name)
        found = namesakes & frozenset().union(
            *map(directory.with_exact_id, ids_in(student.columns))
        )
    return min(found) if len(found) == 1 else None


def _by_name(student: Student, directory: Directory, taken: set[int | None]) -> int | None:
    found = directory.with_name(student.name) - taken
    if not found:
        return None
    holder = directory.students[min(found)]
    if len(found) > 1 or (student.id and holder.id):
        remedy = f"give the roster the earlier id, or if they are two, keep {holder} in it"
        raise _cannot_tell(f"{student} may or may not be {holder}", remedy)
    return min(found)


def _cannot_tell(fault: str, remedy: str) -> BuildError:
    return BuildError(f"{fault}, so nothing was written; {remedy}, {REDEAL}")
