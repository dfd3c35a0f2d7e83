"""Deciding whose each paper is, which variant it answers, and whether it counts."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence

from generator.classroom.gradebook.accounts import Accounts
from generator.classroom.gradebook.addresses import from_other_addresses
from generator.classroom.gradebook.claims import AuthorClaim
from generator.classroom.gradebook.enrolment import Enrolment
from generator.classroom.gradebook.notices import Notice, Trouble
from generator.classroom.gradebook.sheets import SheetFile
from generator.classroom.gradebook.submissions import Submission
from generator.classroom.gradebook.uploads import is_late, is_plainly_later, is_taken_as_later
from generator.classroom.rosters.directory import Found, in_all
from generator.classroom.variant_names import is_other_code, variant_number
from generator.core.records import NamedTuple
from generator.core.words import listing, quote, some
from generator.spec.student import Student

_MOST_NAMED = 4


class PaperPlacement(NamedTuple):
    """Where a paper belongs in the class.

    It counts only if it has a `student`, which is a position in the class. It is marked only if it
    has a `file`, the sheet that it answers. `author` is the student who wrote it, if it does not
    count because of its variant. `doubts` say why another paper may be the one to count.
    """

    claim: AuthorClaim
    student: int | None
    file: SheetFile | None
    trouble: Trouble | None = None
    reason: str = ""
    author: int | None = None
    doubts: tuple[str, ...] = ()


class _Clue(NamedTuple):
    """Something that a paper says, and the students whom it fits."""

    words: str
    fits: Found


def place_papers(
    claims: Sequence[AuthorClaim],
    enrolment: Enrolment,
    files: Sequence[SheetFile],
    allowed: Mapping[int, int | None],
) -> list[PaperPlacement]:
    """`allowed` has, by position, the variant that marks.csv has in a student's row."""
    placer = _Placer(enrolment, files, allowed)
    placements = [placer.place(claim) for claim in claims if claim.is_readable]
    papers: dict[int, list[AuthorClaim]] = {}
    for placement in placements:
        if placement.student is not None:
            papers.setdefault(placement.student, []).append(placement.claim)
    others = from_other_addresses(papers, enrolment.directory)
    counted: dict[int, PaperPlacement] = {}
    for placement in placements:
        if placement.student is not None and placement.claim not in others:
            rival = counted.setdefault(placement.student, placement)
            if _goes_before(placement, rival):
                counted[placement.student] = placement
    for claim in claims:
        if not claim.is_readable and (student := placer.whose(claim, None).student) in papers:
            papers[student].append(claim)

    def decided(placement: PaperPlacement) -> PaperPlacement:
        student, claim = placement.student, placement.claim
        if student is None:
            return placement
        chosen = counted[student].claim.submission
        if claim in others:
            reason = f"{claim} has a paper that did not come from {quote(claim.email)}"
            reason += f", as this one did, and {chosen} counts"
            return placement._replace(student=None, trouble=Trouble.OTHER_ADDRESS, reason=reason)
        if counted[student] is not placement:
            return _as_second(placement, chosen, enrolment.directory.students[student])
        is_listed = not claim.email or student in enrolment.directory.with_address(claim.email)
        doubts = [
            _doubt_of_address(claim, rival, is_listed) if rival in others else _doubt(claim, rival)
            for rival in papers[student]
        ]
        return placement._replace(doubts=tuple(filter(None, doubts)))

    return [_noting_lateness(decided(placement)) for placement in placements]


def _differs(rival: AuthorClaim, chosen: AuthorClaim) -> bool:
    return not rival.is_blank and rival.answers != chosen.answers


def _doubt_of_address(chosen: AuthorClaim, rival: AuthorClaim, is_listed: bool) -> str:
    if is_listed or not _differs(rival, chosen):
        return ""
    addresses = f"{quote(chosen.email)} or {quote(rival.email)}"
    return f"no roster says whether {chosen} has {addresses}, which sent {rival.submission}"


def _doubt(chosen: AuthorClaim, rival: AuthorClaim) -> str:
    """Why a student's other paper may be the one to count, if it may."""
    one, other = chosen.submission, rival.submission
    if not rival.is_readable:
        is_later = is_plainly_later(other, one)
        return f"{chosen} later handed in {other}, which cannot be read" if is_later else ""
    is_by_row = is_taken_as_later(one, other) and not one.stamp.has_time_column
    if is_plainly_later(one, other) or is_by_row or not _differs(rival, chosen):
        return ""
    return f"{chosen} has other answers in {other}, which may be the later"


def _noting_lateness(placement: PaperPlacement) -> PaperPlacement:
    if placement.student is None or not is_late(placement.claim.submission, placement.claim.name):
        return placement
    if placement.trouble:
        return placement._replace(reason=f"{placement.reason}; it is also late")
    return placement._replace(trouble=Trouble.LATE, reason=f"{placement.claim} was late")


def _goes_before(one: PaperPlacement, other: PaperPlacement) -> bool:
    """Whether one of a student's two papers counts in place of the other.

    A paper with answers beats an empty one. Next, a paper that is surely the student's beats one
    in doubt, unless both came from one account. Otherwise the later paper counts.
    """
    if one.claim.is_blank != other.claim.is_blank:
        return other.claim.is_blank
    account = one.claim.upload.account or one.claim.email
    is_one_account = account and account in (other.claim.upload.account, other.claim.email)
    if bool(one.trouble) != bool(other.trouble) and not is_one_account:
        return not one.trouble
    return is_taken_as_later(one.claim.submission, other.claim.submission)


def _as_second(placement: PaperPlacement, chosen: Submission, student: Student) -> PaperPlacement:
    reason = f"{student} has two papers, and {chosen} counts"
    if is_plainly_later(chosen, placement.claim.submission):
        reason += " as the later"
    elif is_taken_as_later(chosen, placement.claim.submission):
        reason += " as the later row, though no time shows which came last"
    elif is_taken_as_later(placement.claim.submission, chosen):
        reason += f", as this later one is in doubt ({placement.reason})"
    return placement._replace(student=None, trouble=Trouble.SECOND, reason=reason)


def absences(placements: Sequence[PaperPlacement], enrolment: Enrolment) -> Iterator[Notice]:
    present = {placement.student for placement in placements}
    for position, student in enumerate(enrolment.directory.students):
        if position not in present:
            yield Notice(Trouble.ABSENT, "", str(student), position)


class _Placer:
    def __init__(
        self, enrolment: Enrolment, files: Sequence[SheetFile], allowed: Mapping[int, int | None]
    ) -> None:
        self.allowed = allowed
        self.directory = enrolment.directory
        self.accounts = Accounts(enrolment.roster)
        self.given = enrolment.given
        self.files = files
        self.numbered = {file.variant: file for file in files if file.variant}
        self.owners = {file.path: position for position, file in self.given.items()}

    def place(self, claim: AuthorClaim) -> PaperPlacement:
        """Find whose the paper is, and then its variant, which must be that student's."""
        named = self.named_variant(claim)
        placement = self.whose(claim, named or self.variant_in_file_name(claim))
        if claim.variant and not named:
            reason = f"{claim} names variant {quote(claim.variant)}, but {self.variants_in_words()}"
            return PaperPlacement(claim, None, None, Trouble.NO_VARIANT, reason, placement.student)
        student = placement.student
        if student is None:
            return placement
        own = self.given.get(student)
        file = named or own or placement.file
        if not file:
            reason = f"{claim} names no variant, and no sheet is for this student"
            return PaperPlacement(claim, None, None, Trouble.NO_VARIANT, reason, student)
        if is_other_code(claim.code, file.code):
            reason = (
                f"{claim} has the code {quote(claim.code)}, but {file.path.name} has `{file.code}`"
            )
            return PaperPlacement(claim, None, None, Trouble.OTHER_CODE, reason, student)
        is_allowed = file.variant and file.variant == self.allowed.get(student)
        if own and own is not file and not is_allowed:
            reason = f"{claim} names variant {file.variant}, but was given variant {own.variant}"
            return PaperPlacement(claim, None, file, Trouble.OTHER_VARIANT, reason, student)
        if self.owners.get(file.path, student) != student and not is_allowed:
            reason = f"{claim} answers {file.path.name}, which was made for {file.student}"
            return PaperPlacement(claim, None, file, Trouble.OTHER_VARIANT, reason, student)
        if claim.is_blank:
            reason = f"{claim} answers nothing"
            placement = placement._replace(trouble=Trouble.DOUBTFUL, reason=reason)
        return placement._replace(file=file)

    def whose(self, claim: AuthorClaim, variant: SheetFile | None) -> PaperPlacement:
        """The student whose paper this is.

        Its variant is used only to choose among students who fit its name and id, or if it has
        neither.
        """
        file = variant or (self.files[0] if len(self.files) == 1 else None)
        if self.accounts.is_missing(claim):
            account = claim.upload.number or claim.upload.logins[-1]
            reason = f"the account {quote(account)} handed in this paper for {claim}"
            return PaperPlacement(claim, None, file, Trouble.UNKNOWN_ACCOUNT, reason)
        clues = self.clues(claim)
        owner = _only(self.owners.get(file.path)) if file else frozenset()
        fitting = in_all(clue.fits for clue in clues)
        if not clues:
            fitting = self.unsigned(claim) or owner
        if len(fitting) > 1:
            fitting = (fitting & owner) or fitting
        if len(fitting) == 1:
            return self.found(PaperPlacement(claim, min(fitting), file), clues)
        if fitting:
            reason = f"{claim} could be {self.in_words(fitting)}"
            return PaperPlacement(claim, None, file, Trouble.AMBIGUOUS, reason)
        telling = [f"{clue.words} fits {self.in_words(clue.fits)}" for clue in clues if clue.fits]
        if telling:
            return PaperPlacement(claim, None, file, Trouble.DISAGREEING, listing(telling, "but"))
        return PaperPlacement(claim, None, file, Trouble.UNKNOWN, f"{claim} is not in the class")

    def found(self, placement: PaperPlacement, clues: list[_Clue]) -> PaperPlacement:
        """A name, id or address that fits nobody is most likely a slip, but the teacher is told."""
        unknown = [clue.words for clue in clues if not clue.fits]
        email = placement.claim.email
        has_address = placement.student is not None and self.directory.has_address(
            placement.student
        )
        if email and has_address and not self.directory.with_address(email):
            unknown.append(f"the address {quote(email)}")
        if not unknown:
            return placement
        student = self.in_words(_only(placement.student))
        reason = f"counted for {student}, though nobody has {listing(unknown, 'or')}"
        return placement._replace(trouble=Trouble.DOUBTFUL, reason=reason)

    def clues(self, claim: AuthorClaim) -> list[_Clue]:
        """What the paper says about its writer.

        An email address or an uploader that fits nobody is ignored, since a roster need not list
        them.
        """
        clues = []
        if claim.id and not (claim.name and claim.id == claim.email):
            clues.append(_Clue(f"the id {quote(claim.id)}", self.directory.with_id(claim.id)))
        if claim.name:
            fits = self.directory.with_name(claim.name) or self.directory.with_id(claim.name)
            clues.append(_Clue(f"the name {quote(claim.name)}", fits))
        if fits := self.directory.with_address(claim.email):
            clues.append(_Clue(f"the address {quote(claim.email)}", fits))
        if fits := self.uploaders(claim):
            uploader = claim.upload.name or claim.upload.account
            clues.append(_Clue(f"the uploader {quote(uploader)}", fits))
        return clues

    def uploaders(self, claim: AuthorClaim) -> Found:
        """The students who fit the uploader in the file's name, or the account of a row.

        The uploader's number may equal an unrelated id, so it never overrules the name.
        """
        upload = claim.upload
        if by_login := next(filter(None, map(self.directory.with_exact_id, upload.logins)), None):
            return by_login
        name = claim.name if claim.submission.stamp.account else upload.name
        by_name = self.directory.with_name_in_any_order(name)
        by_id = self.directory.with_exact_id(upload.number)
        participants = self.directory.with_participant_number(upload.number)
        if by_name:
            return (by_name & (participants or by_id)) or by_name
        return participants if upload.file_number is None else by_id

    def unsigned(self, claim: AuthorClaim) -> Found:
        """Those whom the name of a paper's file or folder fits."""
        by_id, by_name = self.directory.with_id, self.directory.with_name
        return in_all(by_id(label) or by_name(label) for label in claim.labels())

    def named_variant(self, claim: AuthorClaim) -> SheetFile | None:
        return self.numbered.get(variant_number(claim.variant) or 0)

    def variant_in_file_name(self, claim: AuthorClaim) -> SheetFile | None:
        """The variant in a file name such as `week3-07-answers.yaml`."""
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
