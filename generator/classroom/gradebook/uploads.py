"""What the name of a file says: who uploaded it, and whether it came after another."""

from __future__ import annotations

import re

from generator.classroom.gradebook.submissions import Submission
from generator.core.records import NamedTuple

# `Ada Lovelace_4711_assignsubmission_file_`, a folder or the start of a file's name.
_MOODLE = r"(.+?)_(\d+)_assignsubmission_.*"
# `lovelaceada_LATE_4711_90210_answers`. Canvas drops what it cannot spell, even a whole name.
_CANVAS = r"(?:([^\W\d_]*)_)?(?:LATE_|late_)?(\d+)_(\d{1,20})_.*"
_NAMELESS_AND_LATE = r"^LATE_"
_LATE = r"(?i)(?<![^\W_])(?:late|resubmission|resubmitted)(?![^\W_])"
# The end of `answers-1`, `answers (2)` or `answers_v3`.
_COPY = r"(?i)(?:[ _-]+v?| ?\()([1-9])\)?$"


class Upload(NamedTuple):
    """`number` is Moodle's for a participant, or Canvas's for a user. Canvas numbers files too."""

    name: str = ""
    number: str = ""
    file_number: int | None = None


def upload_of(submission: Submission) -> Upload:
    """Empty unless Moodle or Canvas named the file."""
    if submission.cells:
        return Upload()
    stem = submission.path.stem
    if match := re.fullmatch(_MOODLE, submission.folder) or re.fullmatch(_MOODLE, stem):
        return Upload(match[1], match[2])
    if match := re.fullmatch(_CANVAS, re.sub(_NAMELESS_AND_LATE, "", stem)):
        return Upload(match[1] or "", match[2], int(match[3]))
    return Upload()


def is_plainly_later(one: Submission, other: Submission) -> bool:
    """Whether one of a student's two submissions is certainly the later.

    A form appends its rows, so their order tells. A file's time does not, as copying changes it.
    """
    if one.cells:
        return one.line > other.line
    if _is_late(one) != _is_late(other):
        return _is_late(one)
    (stem, copy), (other_stem, other_copy) = _as_a_copy(one), _as_a_copy(other)
    file, other_file = upload_of(one).file_number, upload_of(other).file_number
    if file is not None and other_file is not None:
        return (file, copy) > (other_file, other_copy)
    return copy > other_copy if stem == other_stem else stem == other.path.stem


def _is_late(submission: Submission) -> bool:
    return bool(re.search(_LATE, f"{submission.folder}/{submission.path.stem}"))


def _as_a_copy(submission: Submission) -> tuple[str, int]:
    """The name without the number of a copy, and that number, or 0."""
    stem = submission.path.stem
    match = re.search(_COPY, stem)
    return (stem[: match.start()], int(match[1])) if match else (stem, 0)
