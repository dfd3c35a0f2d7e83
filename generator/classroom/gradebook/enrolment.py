"""The class: its students in order, and the sheet that each was given."""

from __future__ import annotations

from collections.abc import Sequence

from generator.classroom.gradebook.claims import AuthorClaim
from generator.classroom.gradebook.sheets import SheetFile, refusal
from generator.classroom.rosters.directory import Directory, Found, addresses_of, name_key
from generator.classroom.rosters.renumbering import is_renumbered, without_number
from generator.core.records import NamedTuple
from generator.spec.student import Student


class Enrolment(NamedTuple):
    """The students, and the sheet that each was `given`.

    `given` goes by a student's position, and has no entry for one whom no sheet names.
    """

    directory: Directory
    given: dict[int, SheetFile]
    roster: Sequence[Student] = ()


def enrol(
    files: Sequence[SheetFile], roster: Sequence[Student], claims: Sequence[AuthorClaim]
) -> Enrolment:
    """The class is the roster, followed by any other students whom the sheets name.

    If there is no roster and the sheets name nobody, it is everyone who handed in a paper.
    """
    named = [(file.student, file) for file in files if file.student]
    if not roster and not named:
        return Enrolment(_signatories([claim for claim in claims if claim.is_readable]), {})
    directory = Directory(roster)
    listed = Directory(roster)  # two sheets' students are two people, however alike their names
    given: dict[int, SheetFile] = {}
    has_new_numbers = is_renumbered([student for student, _ in named], listed)
    for student, file in named:
        if has_new_numbers:
            found = without_number(student, listed)
            student = student._replace(id=next(iter(addresses_of(student)), ""), columns=())
            remedy = "mark with the worksheet that the variants were made from"
        else:
            found = _same_as(student, listed) or directory.with_exact_id(student.id)
            remedy = "give this sheet's `student` an `id`"
        if len(found) > 1:
            fault = f"{student} could be any of {len(found)} students in the roster"
            raise refusal(file.path, f"{fault}; {remedy}")
        position = min(found, default=len(directory.students))
        if not found:
            directory.add(student)
        if position in given:
            fault = f"{given[position].path.name} is for {student} too"
            raise refusal(file.path, f"{fault}; move one of them out of this folder")
        given[position] = file
    return Enrolment(directory, given, roster)


def _signatories(claims: Sequence[AuthorClaim]) -> Directory:
    """The students who handed in papers, in the papers' order.

    A paper with only a name may belong to a student who gave an id on another.
    """
    signed = _told_apart(claims)
    directory = Directory()
    ids: dict[str, set[str]] = {}
    for student in signed:
        ids.setdefault(name_key(student.name), set()).add(student.id)

    def doubt(student: Student) -> tuple[bool, bool]:
        """An address under two names belongs to the one that was signed from no other."""
        return not student.id, "@" in student.id and len(ids[name_key(student.name)]) > 1

    for student in sorted(signed, key=doubt):
        if str(student) and not _same_as(student, directory):
            directory.add(student)
    return Directory(sorted(directory.students, key=_first_positions(signed).__getitem__))


def _told_apart(claims: Sequence[AuthorClaim]) -> list[Student]:
    """Namesakes who give no id get the numbers that their platform has for them."""
    numbers: dict[str, set[str]] = {}
    for claim in claims:
        if claim.upload.number:
            numbers.setdefault(name_key(claim.student().name), set()).add(claim.upload.number)
    students = []
    for claim in claims:
        student = claim.student()
        if not student.id and len(numbers.get(name_key(student.name), ())) > 1:
            student = student._replace(id=claim.upload.number)
        students.append(student)
    return students


def _first_positions(students: list[Student]) -> dict[Student, int]:
    positions: dict[Student, int] = {}
    for position, student in enumerate(students):
        positions.setdefault(student, position)
    return positions


def _same_as(student: Student, directory: Directory) -> Found:
    """The students with the same id. Names are compared only if one of the two has no id."""
    namesakes = directory.with_exact_name(student.name)
    if not student.id:
        return namesakes
    with_id = directory.with_exact_id(student.id) or directory.with_id(student.id) & namesakes
    return with_id or frozenset(found for found in namesakes if not directory.students[found].id)
