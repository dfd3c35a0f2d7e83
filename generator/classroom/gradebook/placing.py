"""Deciding whose each paper is, which variant it answers, and whether it counts."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from generator.classroom.directory import Found, in_all
from generator.classroom.gradebook.claims import Claim
from generator.classroom.gradebook.enrolment import Enrolment
from generator.classroom.gradebook.notices import Notice, Trouble
from generator.classroom.gradebook.sheets import SheetFile
from generator.classroom.variant_names import variant_number
from generator.core.records import NamedTuple
from generator.core.words import listing, quote, some

_MOST_NAMED = 4


class Placement(NamedTuple):
    """A paper counts only for a `student`, by position. It is marked only if it has a `file`."""

    claim: Claim
    student: int | None
    file: SheetFile | None
    trouble: Trouble | None = None
    reason: str = ""


class _Clue(NamedTuple):
    """Something that a paper says, and the students whom it fits."""

    words: str
    fits: Found


def place_papers(
    claims: Sequence[Claim], enrolment: Enrolment, files: Sequence[SheetFile]
) -> list[Placement]:
    """Of a student's papers the first counts, but one with no doubt about it goes before others."""
    placer = _Placer(enrolment, files)
    placements = [placer.place(claim) for claim in claims]
    counted: dict[int, Placement] = {}
    for placement in sorted(placements, key=lambda placed: placed.trouble is not None):
        if placement.student is not None:
            counted.setdefault(placement.student, placement)
    return [_unless_second(placement, counted, enrolment) for placement in placements]


def _unless_second(
    placement: Placement, counted: dict[int, Placement], enrolment: Enrolment
) -> Placement:
    if placement.student is None or counted[placement.student] is placement:
        return placement
    student = enrolment.directory.students[placement.student]
    reason = f"{student} has two papers, and {counted[placement.student].claim.submission} counts"
    return placement._replace(student=None, trouble=Trouble.SECOND, reason=reason)


def absences(placements: Sequence[Placement], enrolment: Enrolment) -> Iterator[Notice]:
    present = {placement.student for placement in placements}
    for position, student in enumerate(enrolment.directory.students):
        if position not in present:
            yield Notice(Trouble.ABSENT, "", str(student))


class _Placer:
    def __init__(self, enrolment: Enrolment, files: Sequence[SheetFile]) -> None:
        self.directory = enrolment.directory
        self.given = enrolment.given
        self.files = files
        self.numbered = {file.variant: file for file in files if file.variant}
        self.owners = {file.path: position for position, file in self.given.items()}

    def place(self, claim: Claim) -> Placement:
        """The student first, and then the variant, which must be that student's."""
        named = self.named_variant(claim)
        placement = self.whose(claim, named or self.variant_in_file_name(claim))
        if claim.variant and not named:
            reason = f"{claim} names variant {quote(claim.variant)}, but {self.variants_in_words()}"
            return Placement(claim, None, None, Trouble.NO_VARIANT, reason)
        if placement.student is None:
            return placement
        own = self.given.get(placement.student)
        if own and named and own is not named:
            reason = f"{claim} names variant {named.variant}, but was given variant {own.variant}"
            return Placement(claim, None, named, Trouble.DISAGREEING, reason)
        file = own or placement.file
        if not file:
            reason = f"{claim} names no variant, and no sheet is for this student"
            return Placement(claim, None, None, Trouble.NO_VARIANT, reason)
        return self.with_last_doubts(placement._replace(file=file), file)

    def with_last_doubts(self, placement: Placement, file: SheetFile) -> Placement:
        claim = placement.claim
        if claim.is_blank:
            return placement._replace(trouble=Trouble.DOUBTFUL, reason=f"{claim} answers nothing")
        if self.owners.get(file.path, placement.student) != placement.student:
            reason = f"{claim} answers {file.path.name}, which was made for {file.student}"
            return Placement(claim, None, file, Trouble.DISAGREEING, reason)
        return placement

    def whose(self, claim: Claim, variant: SheetFile | None) -> Placement:
        """A variant only chooses among those who fit, or names the student of an unsigned paper."""
        file = variant or (self.files[0] if len(self.files) == 1 else None)
        clues = self.clues(claim)
        owner = _only(self.owners.get(file.path)) if file else frozenset()
        fitting = in_all(clue.fits for clue in clues) if clues else self.unsigned(claim) or owner
        if len(fitting) > 1:
            fitting = fitting & owner or fitting
        if len(fitting) == 1:
            return self.found(Placement(claim, min(fitting), file), clues)
        if fitting:
            reason = f"{claim} could be {self.in_words(fitting)}"
            return Placement(claim, None, file, Trouble.AMBIGUOUS, reason)
        telling = [f"{clue.words} fits {self.in_words(clue.fits)}" for clue in clues if clue.fits]
        if telling:
            return Placement(claim, None, file, Trouble.DISAGREEING, listing(telling, "but"))
        return Placement(claim, None, file, Trouble.UNKNOWN, f"{claim} is not in the class")

    def found(self, placement: Placement, clues: list[_Clue]) -> Placement:
        """A name or an id that fits nobody is most likely a slip, but the teacher is told."""
        unknown = [clue.words for clue in clues if not clue.fits]
        if not unknown:
            return placement
        student = self.in_words(_only(placement.student))
        reason = f"counted for {student}, though nobody has {listing(unknown, 'or')}"
        return placement._replace(trouble=Trouble.DOUBTFUL, reason=reason)

    def clues(self, claim: Claim) -> list[_Clue]:
        """An address or an uploader that fits nobody is no clue, as rosters need not have them."""
        clues = []
        if claim.id:
            clues.append(_Clue(f"the id {quote(claim.id)}", self.directory.with_id(claim.id)))
        if claim.name:
            fits = self.directory.with_name(claim.name) or self.directory.with_id(claim.name)
            clues.append(_Clue(f"the name {quote(claim.name)}", fits))
        if fits := self.directory.with_id(claim.email):
            clues.append(_Clue(f"the address {quote(claim.email)}", fits))
        if fits := self.directory.with_name_in_any_order(claim.uploader):
            clues.append(_Clue(f"the uploader {quote(claim.uploader)}", fits))
        return clues

    def unsigned(self, claim: Claim) -> Found:
        """Those whom the name of a paper's file or folder fits."""
        by_id, by_name = self.directory.with_id, self.directory.with_name
        return in_all(by_id(label) or by_name(label) for label in claim.labels())

    def named_variant(self, claim: Claim) -> SheetFile | None:
        return self.numbered.get(variant_number(claim.variant) or 0)

    def variant_in_file_name(self, claim: Claim) -> SheetFile | None:
        """That of `week3-07-answers.yaml`."""
        if claim.submission.cells:
            return None
        pattern = rf"{re.escape(self.files[0].original_name)}-(\d{{1,7}})"
        match = re.search(pattern, claim.submission.path.stem)
        return self.numbered.get(int(match[1])) if match else None

    def variants_in_words(self) -> str:
        file = self.files[0]
        if len(self.files) > 1:
            return f"there is no such variant in {file.path.parent}"
        return f"{file.path} is variant {file.variant}" if file.variant else f"{file.path} is none"

    def in_words(self, found: Found) -> str:
        students = [str(self.directory.students[position]) for position in sorted(found)]
        return listing(students, "or") if len(found) <= _MOST_NAMED else some(students, _MOST_NAMED)


def _only(position: int | None) -> Found:
    return frozenset() if position is None else frozenset([position])
