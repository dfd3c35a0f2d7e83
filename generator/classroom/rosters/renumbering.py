"""Finding students across two Moodle worksheets, whose numbers differ by assignment."""

from __future__ import annotations

from collections.abc import Iterable

from generator.classroom.rosters.directory import Directory, Found, addresses_of, participant_number
from generator.spec.student import Student


def is_renumbered(students: Iterable[Student], directory: Directory) -> bool:
    """Whether any address or name contradicts a participant's number."""
    if not any(map(participant_number, directory.students)):
        return False
    for student in students:
        if number := participant_number(student):
            numbered = directory.with_participant_number(number)
            found = by_address(student, directory) or directory.with_name(student.name)
            if (found or numbered) and not found & numbered:
                return True
    return False


def by_address(student: Student, directory: Directory) -> Found:
    """The name chooses among those who share an address."""
    found = frozenset().union(*map(directory.with_exact_id, addresses_of(student)))
    return (found & directory.with_name(student.name)) or found


def without_number(student: Student, directory: Directory) -> Found:
    """By the address, or else by the name, unless the two have different addresses."""
    namesakes = directory.with_name(student.name)
    if addresses_of(student):
        namesakes = frozenset(each for each in namesakes if not directory.has_address(each))
    return by_address(student, directory) or namesakes
