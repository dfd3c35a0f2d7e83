"""Each student's feedback file: its name and its text."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator

from generator.classroom.gradebook.decimals import in_decimals, read_decimal
from generator.classroom.gradebook.notices import Trouble
from generator.classroom.gradebook.placing import PaperPlacement
from generator.classroom.gradebook.record import Cells, Layout
from generator.classroom.gradebook.scoring import Scheme, Score
from generator.classroom.gradebook.table import ADJUSTMENT, TOTAL, VARIANT
from generator.classroom.grading.feedback import marked_report
from generator.core.errors import printable
from generator.spec.student import Student

FEEDBACK = "feedback"
_LONGEST_NAME, _LONGEST_ID = 40, 15  # characters, each of up to four bytes
_WINDOWS_DEVICES = r"(?i)con|prn|aux|nul|com\d|lpt\d"


class FileNames:
    """Names that are safe on any system, and differ even where case does not count."""

    def __init__(self) -> None:
        self.uses: dict[str, int] = {}

    def new(self, folder: str, student: Student) -> str:
        """Such as `feedback/Ada-Lovelace-007.txt`."""
        pieces = _safe(student.name)[:_LONGEST_NAME], _safe(student.id)[:_LONGEST_ID]
        stem = "-".join(filter(None, pieces)) or "student"
        if re.fullmatch(_WINDOWS_DEVICES, stem):
            stem += "-feedback"
        key = f"{folder}/{stem}".casefold()
        self.uses[key] = self.uses.get(key, 0) + 1
        copy = f"_{self.uses[key]}" if self.uses[key] > 1 else ""
        return f"{folder}/{stem}{copy}.txt"


def _safe(text: str) -> str:
    """Only letters and digits, with dashes between words."""
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text)))


def letter(
    title: str,
    student: Student,
    score: Score | None,
    row: Cells,
    scheme: Scheme,
    layout: Layout,
    uncounted: PaperPlacement | None = None,
) -> bytes:
    """The verdicts, the marks by hand, and the total of the student's row.

    `uncounted` is a paper of the student's that does not count.
    """
    variant = f", variant {row[VARIANT]}" if row[VARIANT] else ""
    lines = [printable(f"{title}{variant}"), printable(str(student)), ""]
    lines += [_report(score, row, layout) if score else _why_no_paper(uncounted), ""]
    lines += map(printable, _other_marks(score, row, scheme, layout))
    lines.append(f"Total: {row[TOTAL]} of {in_decimals(scheme.total)}")
    return ("\n".join(lines) + "\n").encode()


def _why_no_paper(uncounted: PaperPlacement | None) -> str:
    """Why no paper counts for this student, in words that name no other student."""
    if not uncounted:
        return "No paper was marked, as none that could be read was found under your name or id."
    if uncounted.trouble is Trouble.OTHER_CODE:
        return "Your paper was not marked, as its code is not that of your variant."
    if not uncounted.file:
        return "Your paper was not marked, as it does not name a variant of this sheet."
    variant = f"variant {uncounted.file.variant}" if uncounted.file.variant else "a sheet"
    return f"Your paper does not count, as it answers {variant}, which was not given to you."


def _report(score: Score, row: Cells, layout: Layout) -> str:
    marks = {part: read_decimal(row[layout.by_hand[part]]) for part in score.by_hand}
    given = {part: points for part, points in marks.items() if points is not None}
    return marked_report(score.graded._replace(by_hand=score.by_hand), score.reveal, given)


def _other_marks(score: Score | None, row: Cells, scheme: Scheme, layout: Layout) -> Iterator[str]:
    """The marks that the report on the paper does not show."""
    for part, header in layout.by_hand.items():
        if read_decimal(row[header]) and not (score and part in score.by_hand):
            yield f"{scheme.labels[part]}, by hand: {row[header]}"
    if row[ADJUSTMENT]:
        yield f"Adjustment: {row[ADJUSTMENT]}"
