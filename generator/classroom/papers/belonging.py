"""Whether a paper answers the variant against which it is checked."""

from __future__ import annotations

from pathlib import Path

from generator.classroom.papers.paper import Paper
from generator.classroom.rosters.directory import Directory, name_words
from generator.classroom.variant_names import (
    file_name,
    is_other_code,
    stem_of_original,
    variant_number,
)
from generator.core.errors import Mistake, Place
from generator.core.records import NamedTuple
from generator.core.words import quote
from generator.spec.sheet import Sheet
from generator.spec.student import Student


class Doubt(NamedTuple):
    """Why a paper may be for another sheet. If it `forbids_score`, marks would mean nothing."""

    mistake: Mistake
    forbids_score: bool


def doubt_about(paper: Paper, sheet: Sheet) -> Doubt | None:
    """None if the paper is surely for this sheet, or if the sheet is the same for everyone."""
    doubt = _doubt_about_variant(paper, sheet) if paper.variant else None
    if not doubt and is_other_code(paper.code, sheet.keys.code):
        fault = f"this paper has the code {quote(paper.code)}, and this sheet `{sheet.keys.code}`"
        remedy = "check it against the variant that was handed out, or correct the code"
        return Doubt(Mistake(paper.variant_place, f"{fault}; {remedy}"), forbids_score=True)
    if not paper.variant:
        return _doubt_without_variant(paper, sheet)
    student = sheet.keys.student
    if doubt or not student:
        return doubt
    if _has_other_id(paper, student) or _has_other_name(paper, student):
        note = f"{_whose(paper, student)}; it is marked, since it names this variant"
        return Doubt(Mistake(paper.student_place, note), forbids_score=False)
    return None


def _doubt_about_variant(paper: Paper, sheet: Sheet) -> Doubt | None:
    named, own = variant_number(paper.variant), sheet.keys.variant
    path = Path(sheet.source.path)
    if own is None and not any(part.keys.vary for part in sheet.walk()):
        note = f"this paper names variant {quote(paper.variant)}, but {path} has no variants"
        return Doubt(Mistake(paper.variant_place, note), forbids_score=False)
    if named is None:
        fault = f"{quote(paper.variant)} is not a variant's number"
        remedy = "write the one that is on the worksheet, as in `variant: 7`"
    elif own is None:
        fault = f"this paper answers variant {named}, but {path} is the original sheet"
        remedy = f"check it against {file_name(path.stem, named)}, which `variants` writes"
    elif named != own:
        fault = f"this paper answers variant {named}, but {path} is variant {own}"
        stem = stem_of_original(path, own)
        right = path.with_name(file_name(stem, named)) if stem else f"the file of variant {named}"
        remedy = f"check it against {right}, or correct this line"
    else:
        return None
    return Doubt(Mistake(paper.variant_place, f"{fault}; {remedy}"), forbids_score=True)


def _doubt_without_variant(paper: Paper, sheet: Sheet) -> Doubt | None:
    """Only the id and the name can tell. One that fits outweighs a slip in the other."""
    student, variant = sheet.keys.student, sheet.keys.variant
    if variant is None:
        return None
    note = f"this paper names no variant, and is checked against variant {variant}"
    if not student or not (_has_other_id(paper, student) or _has_other_name(paper, student)):
        return Doubt(Mistake(Place(), note), forbids_score=False)
    whose = _whose(paper, student)
    if _has_id_of(paper, student) or _has_name_of(paper, student):
        return Doubt(Mistake(paper.student_place, f"{whose}; {note}"), forbids_score=False)
    remedy = f"check it against that student's variant, or add `variant: {variant}` to the paper"
    return Doubt(Mistake(paper.student_place, f"{whose}; {remedy}"), forbids_score=True)


def _whose(paper: Paper, student: Student) -> str:
    return f"this paper is by {Student(paper.name, paper.id)}, but the sheet is for {student}"


def _has_id_of(paper: Paper, student: Student) -> bool:
    return bool(Directory([student]).with_id(paper.id))


def _has_name_of(paper: Paper, student: Student) -> bool:
    return bool(Directory([student]).with_name(paper.name))


def _has_other_id(paper: Paper, student: Student) -> bool:
    return bool(paper.id and student.id) and not _has_id_of(paper, student)


def _has_other_name(paper: Paper, student: Student) -> bool:
    """`Ada` and `lovelace, ada` are both Ada Lovelace."""
    typed, listed = set(name_words(paper.name)), set(name_words(student.name))
    return not (typed <= listed or listed <= typed or _has_name_of(paper, student))
