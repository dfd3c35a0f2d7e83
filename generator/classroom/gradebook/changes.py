"""Why each total differs from that of the last run."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from generator.classroom.gradebook.decimals import read_decimal
from generator.classroom.gradebook.mending import Mends
from generator.classroom.gradebook.record import Basis, Cells, Layout, Record
from generator.classroom.gradebook.review import REVIEW
from generator.classroom.gradebook.row_finder import RowFinder, student_of
from generator.classroom.gradebook.table import ADJUSTMENT, TOTAL, VARIANT, moved_hand_headers
from generator.core.words import agree, count, quote, some

_MOST_NAMED = 40  # students under one reason


def change_lines(before: Record, now: Record, mends: Mends) -> Iterator[str]:
    """Each reason, with the students whose totals it changed."""
    finder = RowFinder(now.rows)
    by_reason: dict[str, list[str]] = {}
    for earlier, old in enumerate(before.rows):
        position = finder.find(old)
        total = "" if position is None else now.rows[position][TOTAL]
        if total == old[TOTAL]:
            continue
        reasons = ["no longer in the class"]
        if position is not None:
            reasons = list(_reasons(before, earlier, now, position, mends))
        reason = "; ".join(dict.fromkeys(reasons)) or "a mark by hand no longer counts as it did"
        change = f"{student_of(old)} from {old[TOTAL] or 'none'} to {total or 'none'}"
        by_reason.setdefault(reason, []).append(change)
    if by_reason:
        number = sum(map(len, by_reason.values()))
        yield f"{count(number, 'total')} {agree(number, 'has', 'have')} changed since the last run:"
    for reason, changes in by_reason.items():
        yield f"  {reason}: {some(changes, _MOST_NAMED)}"


def mend_lines(now: Record, mends: Mends) -> Iterator[str]:
    """The parts that have moved, and those that have changed under points that a person gave."""
    moves = [f"{old} is now {new}" for old, new in mends.successors.items() if old != new]
    if moves:
        yield f"Parts have new numbers: {some(moves)}."
        yield "New papers are read by the new numbers, so check any that were written for the old."
    reviewed = {part for basis in now.bases for part in basis.reviewed}
    for part, change in mends.changes.items():
        header = now.layout.by_hand.get(part)
        is_marked = part in reviewed or (header and any(row[header] for row in now.rows))
        if is_marked and part in mends.successors.values():
            yield f"{change[0].upper()}{change[1:]}; check the marks that you gave there."


def _reasons(
    before: Record, earlier: int, now: Record, position: int, mends: Mends
) -> Iterator[str]:
    old, new = before.rows[earlier], now.rows[position]
    had_paper, has_paper = _has_paper(old, before.layout), _has_paper(new, now.layout)
    if had_paper != has_paper:
        yield "a paper now counts" if has_paper else "no paper counts now"
    elif old[VARIANT] != new[VARIANT]:
        yield "marked on another variant"
    elif has_paper:
        basis = now.bases[position]
        last = before.bases[earlier] if before.bases else Basis("", {})
        parts = _parts_that_differ(old, before.layout, new, now.layout, mends)
        yield from _why_points_differ(parts, last, basis, mends)
        for part, header in before.layout.parts.items():
            if part not in mends.successors and read_decimal(old[header]):
                yield f"what was part {part} is gone"
    moved = moved_hand_headers(before.layout, now.layout, mends.successors)
    were = {moved.get(header): old[header] for header in before.layout.by_hand.values()}
    were[ADJUSTMENT] = old[ADJUSTMENT]
    for header in [*now.layout.by_hand.values(), ADJUSTMENT]:
        if new[header] != were.get(header, ""):
            yield f"{quote(header)} was {'typed' if new[header] else 'emptied'}"
    for header in before.layout.by_hand.values():
        if old[header] and header not in moved:
            yield f"the earlier {quote(header)} is gone"


def _has_paper(row: Cells, layout: Layout) -> bool:
    return any(row[header] for header in layout.parts.values())


def _parts_that_differ(
    old: Cells, written: Layout, new: Cells, layout: Layout, mends: Mends
) -> list[str]:
    were = {mends.successors.get(part): old[header] for part, header in written.parts.items()}
    return [part for part, header in layout.parts.items() if new[header] != were.get(part, "0")]


def _why_points_differ(
    parts: Sequence[str], last: Basis, basis: Basis, mends: Mends
) -> Iterator[str]:
    reasons = [mends.changes[part] for part in parts if part in mends.changes]
    if parts and last.paper and last.paper != basis.paper:
        reasons.append("the paper changed, or another counts")
    reviewed = {mends.successors.get(part): points for part, points in last.reviewed.items()}
    for part in sorted(basis.reviewed.keys() | set(parts)):
        if reviewed.get(part) != basis.reviewed.get(part):
            verb = "now count" if part not in reviewed else "have changed"
            if part not in basis.reviewed:
                verb = "no longer count"
            reasons.append(f"points from {REVIEW} {verb} in part {part}")
    if parts and not reasons:
        cause = "the same paper is" if last.paper else "the paper changed, or is"
        reasons.append(f"{cause} read or credited differently in part {some(parts)}")
    yield from reasons
