"""Answers that a spreadsheet has turned into dates, as it does with `3/4`."""

from __future__ import annotations

import re

# As spreadsheets shorten them in English, German, French, Spanish, Italian, Portuguese and Dutch.
_MONTH = (
    "(?:jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec|mrz|mär|mai|okt|dez|janv|févr|mars|avr"
    r"|juin|juil|août|déc|ene|abr|ago|dic|gen|mag|giu|lug|set|ott|fev|out|mrt|mei)\.?"
)
_DAY, _YEAR = r"(?:0?[1-9]|[12]\d|3[01])", r"(?:19|20)\d\d"
_DATES = (
    rf"{_DAY}(?:[-/]|\. ?){_MONTH}(?:[-/ ](?:\d\d|{_YEAR}))?",
    rf"{_MONTH}[-/ ](?:\d\d|{_YEAR})",
    rf"{_MONTH}-{_DAY}",
    rf"{_DAY}([-/.]){_DAY}\1{_YEAR}(?: 0?0:00(?::00)?)?",
    rf"{_YEAR}([-/]){_DAY}\1{_DAY}",
    r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d",  # as a workbook's is read
    r"\d\d?月\d\d?日",
)
DATE_DOUBT = "a spreadsheet turned this answer into a date"


def lost_to_a_date(cell: str) -> str:
    """What stands for a date, which no shape reads as a value. Empty for any other cell."""
    if not any(re.fullmatch(date, cell, re.IGNORECASE) for date in _DATES):
        return ""
    return f"DATE! a spreadsheet made {cell.removesuffix(' 00:00:00')}"
