"""What needs a teacher's attention after marking, and how each kind of trouble is settled."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from enum import Enum

from generator.core.errors import printable
from generator.core.records import NamedTuple


class Trouble(Enum):
    """A heading and a remedy, in the order in which they are listed."""

    UNREADABLE_FILE = (
        "Unreadable files",
        "mend the file, or remove it and give its points in `adjustment`",
    )
    UNKNOWN = "Unknown students, not counted", "correct the name or id, or add it to the roster"
    UNKNOWN_ACCOUNT = (
        "Papers from an account that is not in the roster, not counted",
        "export this assignment's roster again, or rename the file if it is the student's",
    )
    AMBIGUOUS = "Papers that fit several students, not counted", "add the right `id` to the paper"
    DISAGREEING = (
        "Papers whose name and id disagree, not counted",
        "correct the name or the id in the paper",
    )
    OTHER_VARIANT = (
        "Papers on another variant than the student's, not counted",
        "to count one as it was worked, type its variant under `variant` in the student's row of"
        " marks.csv; change the paper only if the number in it is a slip",
    )
    OTHER_CODE = (
        "Papers whose code does not fit their variant, not marked",
        "they answer other instances, so mark them against the variants that were handed out;"
        " or correct the code, if it is a slip",
    )
    NO_VARIANT = "Papers of no known variant, not marked", "put the right `variant` in the paper"
    SECOND = "Second papers, not counted", "remove the one that should not count"
    OTHER_ADDRESS = (
        "Papers sent from another's address, not counted",
        "remove whichever of the two is not the student's",
    )
    HELD = (
        "Grades in doubt, counted but left out of any upload",
        "remove or correct what is wrong, or confirm the grade with 0 in `adjustment`",
    )
    ABSENT = "Absent, with no paper that counts", "add the paper, or give points in `adjustment`"
    DOUBTFUL = "Counted, but worth a look", "correct the paper if it is another student's"
    LATE = "Late papers, counted", "give any penalty in `adjustment`"
    UNREADABLE_ANSWER = "Unreadable answers", "type their points in review.csv"
    STRAY = "Lines and columns that answer no question", "correct the heading, if it is an answer"
    OUTDATED = (
        "Marks by hand from before the paper changed, still counted",
        "change or empty the cell, or confirm it by adding ok, as in `2 ok`",
    )
    TWICE = (
        "Marks by hand for answers that are now checked, not counted twice",
        "lower or empty the cell, and put any extra points in `adjustment`",
    )
    HAND_MARK = (
        "Marks by hand, counted but unusual",
        "correct the cell, or confirm it by adding ok, as in `2 ok`",
    )
    REVIEWED_TWICE = (
        "Adjustments for answers that now have points in review.csv, not counted twice",
        "empty the cell, or if it is for something else, add ok, as in `2 ok`",
    )
    OTHER_QUESTION = (
        "Points in review.csv for a question that has changed or is not marked now, not counted",
        "empty the cell, and type them in the answer's new row if they still hold",
    )
    REVIEW_POINTS = (
        "Points in review.csv, counted but unusual",
        "correct the cell if it is wrong; any excess waits, so put a bonus in `adjustment`",
    )
    RETYPED = "Cells put back as the roster or the paper has them", "make the change there"
    PASSED_OVER = "Sheets passed over", "keep the original out of the variants' folder"
    MOVED = "Files of yours that were in the way", "keep or delete them"
    SETTLED = "Settled by points in `adjustment`", "nothing is left to do"


class Notice(NamedTuple):
    """`where` is a file, with its line if one is to blame.

    `student` is the position of the one whose `adjustment` would settle it.
    """

    trouble: Trouble
    where: str
    text: str
    student: int | None = None

    def __str__(self) -> str:
        return printable(f"{self.where}: {self.text}" if self.where else self.text)


def notice_lines(notices: Iterable[Notice], most: int | None = None) -> Iterator[str]:
    """Each kind under its heading and remedy. Past `most` of a kind, the rest are counted."""
    by_trouble: dict[Trouble, list[Notice]] = {trouble: [] for trouble in Trouble}
    for notice in notices:
        by_trouble[notice.trouble].append(notice)
    for trouble, found in by_trouble.items():
        if not found:
            continue
        heading, remedy = trouble.value
        yield f"{heading} ({len(found):,}); {remedy}:"
        shown = found[:most]
        yield from (f"  {notice}" for notice in shown)
        if len(found) > len(shown):
            yield f"  and {len(found) - len(shown):,} more"
