"""What a platform says of a paper: who handed it in, and whether it came after another."""

from __future__ import annotations

import re

from generator.classroom.gradebook.submissions import Submission
from generator.classroom.platforms.facts import CANVAS_FILE, FILE_NAMES
from generator.classroom.platforms.times import Moment, read_moments
from generator.core.records import NamedTuple

_LATE = r"(?i)(?<![^\W_])late(?![^\W_])"
_AGAIN = r"(?i)(?<![^\W_])(?:resubmissions?|resubmitted)(?![^\W_])"
# The end of `answers-1`, `answers (2)` or `answers_v3`.
_COPY = r"(?i)(?:[ _-]+v?| ?\()([1-9])\)?$"


class Upload(NamedTuple):
    """`number` is the platform's for a participant or a user. Canvas numbers files too.

    `logins` are what the uploader's login may be, longest first.
    """

    name: str = ""
    number: str = ""
    file_number: int | None = None
    logins: tuple[str, ...] = ()
    time: Moment | None = None

    @property
    def account(self) -> str:
        """The same for all that one person uploads to an assignment."""
        return self.number or next(iter(self.logins), "")


def upload_of(submission: Submission) -> Upload:
    """Empty unless a platform named the file or a folder above it, or exported the row."""
    if submission.cells:
        return Upload(number=submission.stamp.account, time=submission.stamp.time)
    stem = submission.path.stem
    names = [*submission.folders, stem]
    matches = (re.fullmatch(pattern, name) for name in names for pattern in FILE_NAMES)
    match = next(filter(None, matches), None) or re.fullmatch(CANVAS_FILE, stem)
    if not match:
        return Upload()
    found = match.groupdict("")
    return Upload(
        found.get("name", ""),
        found.get("number", ""),
        int(found["file"]) if "file" in found else None,
        _logins(found),
        read_moments([found.get("time", "")])[0],
    )


def _logins(found: dict[str, str]) -> tuple[str, ...]:
    """An underscore parts the title from the login, and either may hold more."""
    if login := found.get("login"):
        return (login,)
    pieces = found.get("title_and_login", "").split("_")
    return tuple("_".join(pieces[start:]) for start in range(1, len(pieces)))


def is_late(submission: Submission, signature: str = "") -> bool:
    """Whether Canvas or the teacher put `late` in the name of the file, or of a folder above.

    It is no such word in the uploader's name, or in the `signature` on the paper.
    """
    names = _names(submission)
    for person in (upload_of(submission).name, signature):
        words = re.findall(r"[^\W_]+", person)
        if len(words) > 1:
            names = re.sub(r"[\W_]+".join(words), " ", names, flags=re.IGNORECASE)
    return bool(re.search(_LATE, names))


def is_plainly_later(one: Submission, other: Submission) -> bool:
    """Whether one of a student's two submissions is certainly the later.

    The platform's time tells, or else its numbering, or else the files' names. A file's own time
    does not, as copying changes it.
    """
    upload, other_upload = upload_of(one), upload_of(other)
    time, other_time = upload.time, other_upload.time
    if time and other_time and (time.is_after(other_time) or other_time.is_after(time)):
        return time.is_after(other_time)
    if one.path == other.path:
        serial, other_serial = one.stamp.serial, other.stamp.serial
        return serial is not None and other_serial is not None and serial > other_serial
    if _came_after(one) != _came_after(other):
        return _came_after(one)
    (stem, copy), (other_stem, other_copy) = _as_a_copy(one), _as_a_copy(other)
    file, other_file = upload.file_number, other_upload.file_number
    if file is not None and other_file is not None:
        return (file, copy) > (other_file, other_copy)
    return copy > other_copy if stem == other_stem else stem == other.path.stem


def is_taken_as_later(one: Submission, other: Submission) -> bool:
    """Where nothing else tells, the order of two rows does, since a form appends them."""
    is_below = one.path == other.path and one.line > other.line
    return is_plainly_later(one, other) or (is_below and not is_plainly_later(other, one))


def _names(submission: Submission) -> str:
    return "/".join([*submission.folders, submission.path.stem])


def _came_after(submission: Submission) -> bool:
    return is_late(submission) or bool(re.search(_AGAIN, _names(submission)))


def _as_a_copy(submission: Submission) -> tuple[str, int]:
    """The name without the number of a copy, and that number, or 0."""
    stem = submission.path.stem
    match = re.search(_COPY, stem)
    return (stem[: match.start()], int(match[1])) if match else (stem, 0)
