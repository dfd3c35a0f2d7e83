"""Checking marks by hand, and warning when the work that one was given for has changed."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction

from generator.classroom.gradebook.decimals import in_decimals, read_decimal, rounded, unit_for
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
    words = f"{score.source} counted and earned {in_decimals(score.earned - score.from_review)}"
    facts = {ADJUSTMENT: f"{score.digest} {score.earned - score.from_review}"}
    for part, header in layout.by_hand.items():
        facts[header] = f"{score.writings.get(part, score.digest)} {score.by_hand.get(part)}"
    now = {
        header: MarkedWork(digest(f"{score.variant} {fact}".encode(errors="replace")), words)
        for header, fact in facts.items()
    }
    for part, header in layout.by_hand.items():
        checked = sorted(ask for own, ask in score.checked if own == part)
        text = f"{score.variant} {score.writings.get(part, score.digest)} {checked}"
        now[header] = now[header]._replace(text=digest(text.encode(errors="replace")))
    now[ADJUSTMENT] = now[ADJUSTMENT]._replace(reviewed=in_decimals(score.from_review))
    return RowWork(now, {})


def as_it_counts(
    row: Cells, work: RowWork, score: Score | None, scheme: Scheme, layout: Layout
) -> Cells:
    """A row with its total, where a mark by hand is cut if its points were already checked.

    An adjustment is cut by what review.csv has since given for the answers that it settled.
    """
    counted = dict(row)
    typed = {part for part, _ in score.checked - scheme.checked} if score else set()
    for part, header in layout.by_hand.items():
        points = read_decimal(row[header])
        if score and points and part in typed:
            counted[header] = in_decimals(min(points, score.by_hand.get(part, Fraction(0))))
    adjustment = read_decimal(row[ADJUSTMENT]) or Fraction(0)
    if adjustment > 0 and ADJUSTMENT in work.given:
        since = Fraction(work.now[ADJUSTMENT].reviewed) - Fraction(work.given[ADJUSTMENT].reviewed)
        if since > 0:
            counted[ADJUSTMENT] = in_decimals(max(Fraction(0), adjustment - since))
    return with_total(counted, layout)


def is_adjusted(row: Cells, work: RowWork) -> bool:
    """Whether the row has an adjustment of 0 or more, given for the current paper."""
    points = read_decimal(row[ADJUSTMENT])
    return points is not None and points >= 0 and not is_outdated(work, ADJUSTMENT)


def waiting(
    row: Cells, work: RowWork, score: Score | None, scheme: Scheme, layout: Layout
) -> Fraction:
    """The points of the marks by hand not yet given, and of the unreadable answers not settled.

    What review.csv gives past a question's points waits too. With no paper, nothing waits until
    one mark by hand shows that something was handed in.
    """
    if not score and not any(row[header] for header in layout.by_hand.values()):
        return Fraction(0)
    by_hand = (score or scheme).by_hand
    points = Fraction(sum(most for part, most in by_hand.items() if not row[layout.by_hand[part]]))
    for part, header in layout.by_hand.items():
        points += _excess(row, work, header, scheme.by_hand[part])
    for grade in score.grades if score else []:
        if grade.given is not None and grade.given > grade.worth:
            points += grade.given - grade.worth
    if score and not is_adjusted(row, work):
        unreadable = [grade for grade in score.grades if grade.verdict == "unreadable"]
        points += sum(grade.worth for grade in unreadable if grade.given is None)
    return rounded(points, unit_for(scheme.total))


def is_outdated(work: RowWork, header: str) -> bool:
    """Whether the work has changed since the mark under this header was given."""
    if header not in work.given:
        return False
    given, now = work.given[header], work.now[header]
    return given.text != now.text if given.text else given.digest != now.digest


def _is_confirmed(work: RowWork, header: str) -> bool:
    """An `ok` holds until the work or its points change."""
    given = work.given.get(header)
    return bool(given and given.is_confirmed and given.digest == work.now[header].digest)


def _excess(row: Cells, work: RowWork, header: str, most: Fraction) -> Fraction:
    """By how much a mark is over a maximum that has changed since it was given."""
    given = work.given.get(header)
    if not given or given.digest == work.now[header].digest or is_outdated(work, header):
        return Fraction(0)
    return max(Fraction(0), (read_decimal(row[header]) or 0) - most)


def doubts(
    row: Cells, work: RowWork, score: Score | None, scheme: Scheme, layout: Layout
) -> Iterator[tuple[Trouble, str]]:
    """What is amiss with a row's marks by hand, in words that follow the student's name."""
    counted = as_it_counts(row, work, score, scheme, layout)
    most = {header: scheme.by_hand[part] for part, header in layout.by_hand.items()}
    for header, given in work.given.items():
        mark = f"has {row[header]} under {quote(header)}"
        if is_outdated(work, header):
            mark += f", given while {given.words}"
        points = read_decimal(row[header]) or 0
        if header == ADJUSTMENT and counted[header] != row[header]:
            yield Trouble.REVIEWED_TWICE, f"{mark}, of which {counted[header]} count"
        elif counted[header] != row[header]:
            cause = f"{_now(score)}, with that answer typed and checked"
            yield Trouble.TWICE, f"{mark}; {cause}, so {counted[header]} of them count"
        elif is_outdated(work, header):
            yield Trouble.OUTDATED, f"{mark}; {_now(score)}, and the total is {row[TOTAL]}"
        elif _is_confirmed(work, header):
            continue
        elif header in most and _excess(row, work, header, most[header]):
            fault = f"{mark}, but the part now has only {in_decimals(most[header])} to give"
            yield Trouble.HAND_MARK, f"{fault}; the rest waits until you change it or add `ok`"
        elif header in most and not 0 <= points <= most[header]:
            yield Trouble.HAND_MARK, f"{mark}, not 0 to {in_decimals(most[header])}"
        elif header == ADJUSTMENT and not 0 <= (read_decimal(row[TOTAL]) or 0) <= scheme.total:
            yield Trouble.HAND_MARK, f"has a total of {row[TOTAL]} of {in_decimals(scheme.total)}"


def _now(score: Score | None) -> str:
    if not score:
        return "now no paper counts"
    return f"{score.source} as it is now earns {in_decimals(score.earned - score.from_review)}"
