"""Text that may hold formulas: an author's paragraphs, or a sentence that a topic computes."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from functools import partial
from itertools import groupby

from generator.core.records import NamedTuple
from generator.core.words import BOLD, END_BOLD
from generator.document.elements import Element, Structure, reworded, runs_in
from generator.document.elements import Run as Run
from generator.document.elements import Runs as Runs
from generator.document.formula import Alphabet, Formula, row
from generator.document.plain_lines import plain_lines

# A dollar with a space just inside it, or with a digit just after the pair, is a price.
MATHS = (
    r"(?<![\\$])\$(?![\s$])(?P<between_dollars>(?:[^$\\]|\\.)+?)(?<!\s)\$(?![\d$])"
    r"|(?<![\\$])\$\$(?P<between_double_dollars>(?:[^$\\]|\\.)+)\$\$(?![\d$])"
    r"|(?<!\\)\\\((?P<between_parentheses>(?:[^\\]|\\[^()])+)\\\)"
    r"|(?<!\\)\\\[(?P<between_brackets>(?:[^\\]|\\[^][])+)\\\]"
)
PLACEHOLDER = re.compile(r"(?P<doubled>\{)?\{(?P<name>[a-z]+)\}(?(doubled)\})")


class Prose(NamedTuple):
    """Paragraphs of strings and formulas, and other elements. `source` is how they were typed."""

    source: str
    elements: tuple[Element, ...]

    def __str__(self) -> str:
        """As plain Unicode, with a blank line between paragraphs, items, rows and lines of code."""
        return _plain(self.elements)

    @property
    def paragraphs(self) -> tuple[Runs, ...]:
        """All its words and formulas. An item, a cell or a line of code counts as a paragraph."""
        return tuple(runs_in(self.elements))

    def filled(self, values: Mapping[str, str]) -> Prose:
        """With the placeholders outside its maths filled in."""
        if not values:
            return self
        fill = partial(filled, values=values)
        elements = tuple(reworded(element, fill) for element in self.elements)
        return Prose(_filled_source(self.source, values), elements)


Text = Prose | str


def sentence(*parts: Text | Formula) -> Prose:
    """Strings, formulas and other sentences as one text, for a paragraph or a table's cell.

    For example, `sentence("So ", row("p =", quotient(3, 10)), ".")`. A part with several
    elements keeps them, and its first and last paragraphs run on with its neighbours.
    """
    elements: list[Element] = []
    runs: list[Run] = []
    for part in parts:
        for index, element in enumerate(_elements_of(part)):
            if runs and (index or isinstance(element, Structure)):
                elements.append(_merged(runs))
                runs = []
            if isinstance(element, Structure):
                elements.append(element)
            else:
                runs += (run for run in element if run != "")
    if runs or not elements:
        elements.append(_merged(runs))
    return Prose(_plain(elements), tuple(elements))


def strong_formula(formula: Formula) -> Prose:
    """A formula in bold, as `strong` sets words. It may still break over lines."""
    return sentence(BOLD, Alphabet(formula, "bold italic"), END_BOLD)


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
    pieces: list[str] = []
    start = 0
    for maths in re.finditer(MATHS, source, re.DOTALL):
        pieces += (filled(source[start : maths.start()], values), maths[0])
        start = maths.end()
    return "".join(pieces) + filled(source[start:], values)


def _elements_of(part: Text | Formula) -> tuple[Element, ...]:
    if isinstance(part, Prose):
        return part.elements
    return ((part,),)


def _merged(runs: list[Run]) -> Runs:
    """Neighbouring strings become one string, and neighbouring formulas one row."""
    merged: list[Run] = []
    for are_strings, neighbours in groupby(runs, lambda run: isinstance(run, str)):
        if are_strings:
            merged.append("".join(map(str, neighbours)))
        else:
            merged.append(row(*neighbours))
    return tuple(merged)


def _plain(elements: Iterable[Element]) -> str:
    return "\n\n".join(plain_lines(elements))
