"""Variants that an earlier run wrote for a roster, which students may already hold."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path

from generator.classroom.rosters.directory import Directory
from generator.classroom.variants.rewriting import variant_text
from generator.core.errors import BuildError, SheetError
from generator.core.limits import Limits
from generator.spec.loader import load
from generator.spec.student import Student


def with_older_rows(
    variants: Mapping[Path, bytes], students: Sequence[Student], limits: Limits
) -> list[Path]:
    """The files that exist, and differ from these only in their student's row of the roster.

    Raises `BuildError` if one of them would go to another student.
    """
    older = []
    for number, (path, student) in enumerate(zip(variants, students, strict=True), 1):
        data = variants[path]
        if not path.is_file() or (earlier := path.read_bytes()) == data:
            continue
        try:
            sheet = load(earlier, str(path), limits)
        except SheetError:
            continue  # it is in the way like any other file
        holder = sheet.keys.student
        if holder and not _is_same_person(holder, student):
            raise _reassigned(path, holder, student)
        if holder and variant_text(sheet, number, {}, student).encode() == data:
            older.append(path)
    return older


def _is_same_person(one: Student, other: Student) -> bool:
    directory = Directory([one])
    if one.id and other.id:
        return bool(directory.with_id(other.id))
    return bool(directory.with_name(other.name))


def _reassigned(path: Path, holder: Student, student: Student) -> BuildError:
    fault = f"{path} is for {holder}, but the roster now has {student} in that place"
    remedy = (
        "variants go by the roster's order, so keep the earlier students as they were, even any"
        " who have left, and put new students last; for another class, choose another -o"
    )
    return BuildError(f"{fault}, so nothing was written; {remedy}")
