"""Checking marks by hand, and warning when the work that one was given for has changed."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction

from generator.classroom.gradebook.decimals import in_decimals, read_decimal
from generator.classroom.gradebook.notices import Trouble
from generator.classroom.gradebook.record import Cells, Layout, MarkedWork, RowWork
from generator.classroom.gradebook.scoring import Scheme, Score
from generator.classroom.gradebook.table import ADJUSTMENT, TOTAL, hand_headers, with_total
from generator.core.hashes import digest
from generator.core.words import quote


def work_of(score: Score | None, layout: Layout) -> RowWork:
    """The work that each mark by hand in a row would be given for.

    That is the text typed for the part, if there is one, and otherwise the whole paper.
    """
    if not score:
        now = dict.fromkeys(hand_headers(layout), MarkedWork("", "no paper counted"))
        return RowWork(now, {})
    words = f"{score.source} counted and earned {in_decimals(score.earned)}"
    facts = {ADJUSTMENT: f"{score.digest} {score.earned}"}
    for part, header in layout.by_hand.items():
        facts[header] = f"{score.writings.get(part, score.digest)} {score.by_hand.get(part)}"
    now = {
        header: MarkedWork(digest(f"{score.variant} {fact}".encode(errors="replace")), words)
        for header, fact in facts.items()
    }
    return RowWork(now, {})


def as_it_counts(row: Cells, score: Score | None, scheme: Scheme, layout: Layout) -> Cells:
    """A row with its total, where a mark by hand is cut if its points were already checked."""
    counted = dict(row)
    typed = {part for part, _ in score.checked - scheme.checked} if score else set()
    for part, header in layout.by_hand.items():
        points = read_decimal(row[header])
        if score and points and part in typed:
            counted[header] = in_decimals(min(points, score.by_hand.get(part, Fraction(0))))
    return with_total(counted, layout)


def is_outdated(work: RowWork, header: str) -> bool:
    """Whether the work has changed since the mark under this header was given."""
    return header in work.given and work.given[header].digest != work.now[header].digest


def doubts(
    row: Cells, work: RowWork, score: Score | None, scheme: Scheme, layout: Layout
) -> Iterator[tuple[Trouble, str]]:
    """What is amiss with a row's marks by hand, in words that follow the student's name."""
    counted = as_it_counts(row, score, scheme, layout)
    most = {header: scheme.by_hand[part] for part, header in layout.by_hand.items()}
    for header, given in work.given.items():
        mark = f"has {row[header]} under {quote(header)}"
        if is_outdated(work, header):
            mark += f", given while {given.words}"
        points = read_decimal(row[header]) or 0
        if counted[header] != row[header]:
            cause = f"{_now(score)}, with that answer typed and checked"
            yield Trouble.TWICE, f"{mark}; {cause}, so {counted[header]} of them count"
        elif is_outdated(work, header):
            yield Trouble.OUTDATED, f"{mark}; {_now(score)}, and the total is {row[TOTAL]}"
        elif given.is_confirmed:
            continue
        elif header in most and not 0 <= points <= most[header]:
            yield Trouble.HAND_MARK, f"{mark}, not 0 to {in_decimals(most[header])}"
        elif header == ADJUSTMENT and not 0 <= (read_decimal(row[TOTAL]) or 0) <= scheme.total:
            yield Trouble.HAND_MARK, f"has a total of {row[TOTAL]} of {in_decimals(scheme.total)}"


def _now(score: Score | None) -> str:
    if not score:
        return "now no paper counts"
    return f"{score.source} as it is now earns {in_decimals(score.earned)}"
