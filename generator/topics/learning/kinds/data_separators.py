"""Cutting lines of text into cells, at the separator that they use."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from generator.reading.spreadsheets import Record, declared_separator, filled, records_of

SPACES = " "
LINES_LOOKED_AT = 50

# The rarer a sign is in a value, the sooner it is taken for the separator.
_SIGNS = "\t|;,"
_QUOTED = r'"[^"\n]*"'
_DECIMAL_COMMA = r"(?<=\d),(?=\d)"
_TABS_BESIDE_A_SIGN = r"(?<!\t)\t+(?=\|)|(?<=[,;|])\t+"
# A line that is drawn across a table, as Markdown's is below the header.
_RULE = r"(?=.*(?:---|===|:-|-:))[-=+:|\s]*"
_WIDE_GAP = r" {2,}"


def cut(text: str, width: int = 0) -> tuple[Iterator[Record], str]:
    """The rows that hold something, and the separator. `width` is a row's cells, if known."""
    lines = ["" if re.fullmatch(_RULE, line) else line for line in text.split("\n")]
    separator = declared_separator(text)
    if separator:
        lines[0] = ""
    shown = (line for line in lines if line.strip() and not line.startswith("```"))
    sample = [re.sub(_QUOTED, "text", line) for line in islice(shown, LINES_LOOKED_AT)]
    sample = [re.sub(_TABS_BESIDE_A_SIGN, " ", line).strip() for line in sample]
    separator = separator or _fitting(sample, width) or _separator_of(sample)
    if separator == SPACES and _only_gaps_divide(sample, _WIDE_GAP, r"\s+", width):
        lines, separator = [re.sub(_WIDE_GAP, "\t", line.strip()) for line in lines], "\t"
    elif separator == SPACES:
        lines = [" ".join(line.split()) for line in lines]
    elif separator == "\t" and _only_gaps_divide(sample, r"\t+", r"\t", width):
        lines = [re.sub(r"\t+", "\t", line.strip()) for line in lines]
    elif separator == "|":
        lines = [_between_bars(line) for line in lines]
    return filled(records_of("\n".join(lines), separator, strict=True)), separator


def _fitting(sample: Sequence[str], width: int) -> str:
    """The separator that cuts the first line into so many cells, if one does."""
    if width < 2 or not sample:
        return ""
    first = sample[0].strip("|")
    if not re.search(f"[{_SIGNS}]", re.sub(_DECIMAL_COMMA, "", first)) and " " in first:
        return SPACES if len(first.split()) == width else ""
    return next((sign for sign in _SIGNS if first.count(sign) == width - 1), "")


def _separator_of(sample: Sequence[str]) -> str:
    """That of the first line, unless it is a title, whose signs the other lines lack."""
    counts = {sign: [line.count(sign) for line in sample] for sign in _SIGNS}
    if all(" " in line and "," not in re.sub(_DECIMAL_COMMA, "", line) for line in sample):
        del counts[","]
    for sign, found in counts.items():
        if len(set(found)) == 1 and found[0]:
            return sign
    for sign, found in counts.items():
        having = [index for index, number in enumerate(found) if number]
        is_repeated = len(having) > 1 or (having and len(found) == 2)
        if is_repeated and 2 * len(having) >= len(found) - having[0]:
            return sign
    return SPACES


def _only_gaps_divide(sample: Sequence[str], gap: str, single: str, width: int) -> bool:
    """Whether the columns are lined up, so that the rows are even at wide gaps, and only there."""
    at_gaps, at_each = (
        {len(re.split(pattern, line)) for line in sample} | ({width} - {0})
        for pattern in (gap, single)
    )
    return len(at_gaps) == 1 and at_gaps != {1} and len(at_each) > 1


def _between_bars(line: str) -> str:
    inside = line.strip().removeprefix("|").removesuffix("|")
    return "|".join(cell.strip() for cell in inside.split("|"))
