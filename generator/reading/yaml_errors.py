"""PyYAML's errors as mistakes, each at the likeliest place and with a remedy."""

import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from typing import Any

from yaml import MarkedYAMLError
from yaml.reader import ReaderError

from generator.core.errors import Place, SheetError, mistake

USE_SINGLE_QUOTES = "a backslash is special between double quotes, so use single quotes"

_UTF_16_BY_FIRST_BYTES = {BOM_UTF16_LE: "utf-16-le", BOM_UTF16_BE: "utf-16-be"}
_TAB_IN_INDENT = r"[ -]*\t"
_NO_BREAK_SPACE = "(?m)(^[ -]*|:)\xa0"  # in the indentation or after a colon
# PyYAML notices these only at some later place, and gives where they began as the context.
_NOTICED_LATE = ("flow", "quoted scalar", "simple key")


def place_of(position: Any) -> Place:
    """PyYAML counts from 0, and sometimes has no position to give."""
    if position is None:
        return Place()
    return Place(position.line + 1, position.column + 1)


def not_text(error: ReaderError, data: bytes) -> SheetError:
    """The mistake for a file that cannot be decoded."""
    place = Place(_lines_before(error, data) + 1)
    if error.encoding == "unicode" and error.character:
        cause = f"it holds the control character U+{error.character:04X}; remove that and"
    else:
        cause = "it is in another encoding;"
    return mistake(place, f"cannot read the file as text: {cause} save it as UTF-8")


def _lines_before(error: ReaderError, data: bytes) -> int:
    """The error's position counts characters if the bytes could be decoded, and else bytes."""
    if error.encoding != "unicode":
        return data.count(b"\n", 0, error.position)
    encoding = _UTF_16_BY_FIRST_BYTES.get(data[:2], "utf-8")
    return data.decode(encoding).count("\n", 0, error.position)


def not_yaml(error: MarkedYAMLError, text: str) -> SheetError:
    """The mistake for a text that cannot be parsed."""
    place = place_of(error.problem_mark)
    line = _line_at(place, text)
    problem = f"{error.problem} {error.context or ''}".strip()
    if "nesting" in problem:
        return mistake(place, "this is nested past the limit; flatten it")
    if re.match(_TAB_IN_INDENT, line) or "tab" in problem:
        return mistake(place, "this line is indented with a tab; use spaces")

    fault = f"this is not valid YAML ({problem})"
    no_break_space = re.search(_NO_BREAK_SPACE, text)
    if no_break_space:
        remedy = "this is a no-break space, so replace it and any others by ordinary spaces"
        return mistake(_place_at(no_break_space.end() - 1, text), f"{fault}; {remedy}")
    if any(words in problem for words in _NOTICED_LATE):
        place = place_of(error.context_mark)
    end_of_text = _place_at(len(text.rstrip()), text)
    return mistake(min(place, end_of_text), f"{fault}; {_remedy(problem, line)}")


def _remedy(problem: str, line: str) -> str:
    if line.startswith("```"):
        return "remove the lines of ``` that came with the pasted text"
    if "escape" in problem or "hexdecimal" in problem:  # as libyaml spells it
        return USE_SINGLE_QUOTES
    if "flow" in problem:
        return "close the bracket, and put quotes around text that holds , : [ ] { or }"
    if "quoted scalar" in problem:
        return "close the quotation"
    return (
        "check the indentation, and put quotes around text that holds `: ` or starts with a symbol"
    )


def _line_at(place: Place, text: str) -> str:
    lines = text.split("\n")
    if place.line > len(lines):
        return ""
    return lines[place.line - 1]


def _place_at(offset: int, text: str) -> Place:
    lines_before = text[:offset].split("\n")
    return Place(len(lines_before), len(lines_before[-1]) + 1)
