"""The times that exports give, which may not say whether the day or the month comes first."""

from __future__ import annotations

import re
from collections.abc import Sequence
from datetime import datetime, timedelta

from generator.core.records import NamedTuple

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_DATES = (
    r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
    r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4}|\d\d)",
    r"(?P<one>\d\d?)[-/](?P<other>\d\d?)[-/](?P<year>\d{4}|\d\d)",
    r"(?:[a-z]+, )?(?P<month>[a-z]{3,9})\.? (?P<day>\d\d?),? (?P<year>\d{4})",
    r"(?:[a-z]+, )?(?P<day>\d\d?)[ -](?P<month>[a-z]{3,9})\.?,?[ -](?P<year>\d{4})",
)
# `9:05`, `09-05-00` or `905 am`, then perhaps a zone.
_CLOCK = (
    r"(?:[ ,t-]+(?P<hour>\d\d?)[:._-]?(?P<minute>\d\d)(?:[:.-](?P<second>\d\d)(?:\.\d+)?)?"
    r" ?(?:(?P<half>[ap])\.? ?m\.?)? ?(?P<zone>[a-z]{0,5})"
    r" ?(?:(?P<sign>[+-])(?P<hours>\d\d?):?(?P<minutes>\d\d)?)?)?"
)
_HOURS_AHEAD = {
    "z": 0, "utc": 0, "gmt": 0, "cet": 1, "cest": 2, "eet": 2, "eest": 3,
    "est": -5, "edt": -4, "cst": -6, "cdt": -5, "mst": -7, "mdt": -6, "pst": -8, "pdt": -7,
}  # fmt: skip
# A spreadsheet's count of days, such as `46027.6`. These are the years 2009 to 2091.
_SERIAL = r"[4-6]\d{4}(?:[.,]\d+)?"
_DAY_ZERO = datetime(1899, 12, 30)
_FURTHEST_ZONE = timedelta(hours=14)


class Moment(NamedTuple):
    """A time, read in both ways. The two are equal if only one way is possible.

    One that `has_zone` is in UTC.
    """

    month_first: datetime
    day_first: datetime
    has_zone: bool

    def is_after(self, other: Moment) -> bool:
        """Whether it is so however the dates are read, and whatever zone was left unsaid."""
        margin = timedelta() if self.has_zone == other.has_zone else _FURTHEST_ZONE
        gaps = self.month_first - other.month_first, self.day_first - other.day_first
        return min(gaps) > margin


def read_moments(texts: Sequence[str]) -> list[Moment | None]:
    """The times of one export. One `13/1/26` shows that all of them have the day first."""
    matches = [_match(text) for text in texts]
    readings = [(_time(match, "one", "other"), _time(match, "other", "one")) for match in matches]
    needs_month_first = any(by_month and not by_day for by_month, by_day in readings)
    needs_day_first = any(by_day and not by_month for by_month, by_day in readings)
    moments: list[Moment | None] = []
    for match, (by_month, by_day) in zip(matches, readings, strict=True):
        if needs_month_first and not needs_day_first:
            by_day = by_month
        elif needs_day_first and not needs_month_first:
            by_month = by_day
        if match and (either := by_month or by_day):
            has_zone = _offset(match) is not None
            moments.append(Moment(by_month or either, by_day or either, has_zone))
        else:
            moments.append(None)
    return moments


def _match(text: str) -> re.Match[str] | None:
    text = " ".join(text.lower().split())
    if re.fullmatch(_SERIAL, text):
        text = str(_DAY_ZERO + timedelta(days=float(text.replace(",", "."))))
    return next(filter(None, (re.fullmatch(date + _CLOCK, text) for date in _DATES)), None)


def _time(match: re.Match[str] | None, month_group: str, day_group: str) -> datetime | None:
    """The groups say which is which, if the date does not."""
    if not match:
        return None
    found = match.groupdict("0")
    month, day = found.get("month") or found[month_group], found.get("day") or found[day_group]
    year, hour = int(found["year"]), int(found["hour"])
    if year < 100:
        year += 2000
    if match["half"]:
        hour = hour % 12 + (12 if match["half"] == "p" else 0)
    try:
        number = int(month) if month.isdigit() else _MONTHS.index(month[:3]) + 1
        time = datetime(year, number, int(day), hour, int(found["minute"]), int(found["second"]))
        return time - (_offset(match) or timedelta())
    except (ValueError, OverflowError):
        return None


def _offset(match: re.Match[str]) -> timedelta | None:
    if match["sign"]:
        offset = timedelta(hours=int(match["hours"]), minutes=int(match["minutes"] or 0))
        return offset if match["sign"] == "+" else -offset
    hours = _HOURS_AHEAD.get(match["zone"])
    return None if hours is None else timedelta(hours=hours)
