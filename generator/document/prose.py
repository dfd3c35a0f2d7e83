"""Text that may hold formulas: an author's paragraphs, or a sentence that a topic computes."""

from __future__ import annotations

import re
from collections.abc import Mapping
from itertools import groupby
from typing import NamedTuple

from generator.document.formula import Formula, row
from generator.document.one_line import one_line

# A dollar with a space just inside it, or with a digit just after the pair, is a price.
MATHS = re.compile(r"(?<![\\$])\$(?![\s$])((?:[^$\\]|\\.)+?)(?<!\s)\$(?![\d$])")
PLACEHOLDER = re.compile(r"(?P<doubled>\{)?\{(?P<name>[a-z]+)\}(?(doubled)\})")

Run = str | Formula
Runs = tuple[Run, ...]


class Prose(NamedTuple):
    """Paragraphs, each a series of strings and formulas. `source` is how they were typed."""

    source: str
    paragraphs: tuple[Runs, ...]

    def __str__(self) -> str:
        """As plain Unicode, with a blank line between paragraphs."""
        return "\n\n".join(_plain(runs) for runs in self.paragraphs)

    def filled(self, values: Mapping[str, str]) -> Prose:
        """With the placeholders outside its maths filled in."""
        paragraphs = tuple(_filled_runs(runs, values) for runs in self.paragraphs)
        return Prose(_filled_source(self.source, values), paragraphs)


Text = Prose | str


def sentence(*parts: Text | Formula) -> Prose:
    """Strings, formulas and other sentences as one text, for a paragraph or a table's cell.

    For example, `sentence("So ", row("p =", quotient(3, 10)), ".")`.
    """
    runs: list[Run] = []
    for part in parts:
        if isinstance(part, Prose):
            runs += (run for paragraph in part.paragraphs for run in paragraph)
        elif part != "":
            runs.append(part)
    merged = _merged(runs)
    return Prose(_plain(merged), (merged,))


def paragraphs_of(text: Text) -> tuple[Runs, ...]:
    """A string is one paragraph of one run."""
    if isinstance(text, Prose):
        return text.paragraphs
    return ((text,),)


def formulas_in(text: Text) -> list[Formula]:
    """All of a text's formulas, in order."""
    if isinstance(text, str):
        return []
    return [run for runs in text.paragraphs for run in runs if not isinstance(run, str)]


def filled(text: str, values: Mapping[str, str]) -> str:
    """`{start}` becomes its value, and `{{start}}` becomes `{start}`. Other braces stay."""

    def replacement(match: re.Match[str]) -> str:
        name = match["name"]
        if name not in values:
            return match[0]
        if match["doubled"]:
            return "{" + name + "}"
        return values[name]

    return PLACEHOLDER.sub(replacement, text)


def _filled_source(source: str, values: Mapping[str, str]) -> str:
    pieces = MATHS.split(source)  # text and maths by turns
    pieces[::2] = [filled(text, values) for text in pieces[::2]]
    return "$".join(pieces)


def _filled_runs(runs: Runs, values: Mapping[str, str]) -> Runs:
    return tuple(filled(run, values) if isinstance(run, str) else run for run in runs)


def _merged(runs: list[Run]) -> Runs:
    """Neighbouring strings become one string, and neighbouring formulas one row."""
    merged: list[Run] = []
    for are_strings, neighbours in groupby(runs, lambda run: isinstance(run, str)):
        if are_strings:
            merged.append("".join(map(str, neighbours)))
        else:
            merged.append(row(*neighbours))
    return tuple(merged)


def _plain(runs: Runs) -> str:
    return "".join(run if isinstance(run, str) else one_line(run) for run in runs)
