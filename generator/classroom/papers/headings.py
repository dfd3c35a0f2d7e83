"""The names by which an answers file may call the parts of a sheet, and their asks."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from generator.classroom.papers.wordings import Asked, questions_by_wording, wording_key
from generator.contract.ask import AnyAsk
from generator.core.words import fold
from generator.spec.labels import page_labels
from generator.spec.points import shares
from generator.spec.sheet import Part, Sheet

_LABEL_WORDS = ("problem", "question", "exercise", "part", "q")
# The `Q`, the `2` and the `c` of `Q2c`.
_WORD_OR_NUMBER = r"[^\W\d_]+|\d+"
# The dot of `2.c`, but not that of `2.1`.
_NEEDLESS_DOT = r"(?<!\d)\.|\.(?!\d)"
# `[5 points]` or `(2.5 pts)`.
_POINTS = r"(?i)[\[(][\d. ]+(?:points?|pts?|marks?)[\])]"
# `(b)`, `b` or `iii`.
_LETTERS = r"\(?[A-Za-z]{1,4}\b"
# `1(a) BFS` or `2b. Greedy search`. Its one group is the label.
_LABEL_AND_WORDS = r"(.*\)|\d+[a-z]?\.?) [A-Z].+"
# What parts the heading from the ask in `2(c) order`, `2c: order` and `2c.order`.
_GAP = r"[\s,._:/–—-]+"
_LONGEST_HEADING = 100

_OF_AN_EXPLANATION = ("explanation", "explain", "justification", "reason", "reasoning")
_OF_AN_ESSAY = ("answer", "essay", "text", *_OF_AN_EXPLANATION)


def _normal_form(heading: str) -> str:
    """The same for `2(c)`, `2c`, `2.c` and `Problem 2, part c`."""
    words = re.findall(_WORD_OR_NUMBER, heading.casefold())
    if not words:
        return ""
    # The last word always counts, since a part may be called `q`.
    *leading, last = words
    kept = [word for word in leading if word not in _LABEL_WORDS]
    return re.sub(_NEEDLESS_DOT, "", ".".join([*kept, last]))


def _all_headings(sheet: Sheet) -> Iterator[tuple[str, Part]]:
    """Each way to name each part. Of two meanings for one heading, the first holds."""
    labelled = list(page_labels(sheet.problems))
    parts = list(sheet.walk())
    titles = Counter(part.title for part in parts)
    yield from labelled
    yield from ((part.id, part) for part in parts)
    yield from ((".".join(map(str, part.position)), part) for part in parts)
    yield from ((f"{label} {part.title}", part) for label, part in labelled)
    yield from ((part.title, part) for part in parts if titles[part.title] == 1)


class Headings:
    """A part goes by its id, by the labels or the title on the page, or by its position."""

    def __init__(self, sheet: Sheet) -> None:
        self.with_asks = {part.id: part for part in sheet.walk() if part.asks}
        self.essays = {share.part.id: share.part for share in shares(sheet) if share.is_essay}
        self.by_id = self.with_asks | self.essays
        # A sheet that has only one part with asks needs no heading.
        self.only_part = next(iter(self.with_asks.values())) if len(self.with_asks) == 1 else None
        self.problems = sheet.problems
        self.first_part = sheet.problems[0]
        self.labels = {part.position: label for label, part in page_labels(sheet.problems)}
        self.parts: dict[str, Part] = {}
        for heading, part in _all_headings(sheet):
            form = _normal_form(heading)
            if form:
                self.parts.setdefault(form, part)

    def find(self, heading: str, ids_first: bool = False) -> Part | None:
        """The part that a heading names.

        The page's label 2 need not be on the second problem, whose id is 2. The label wins,
        unless the sheet typed that id or `ids_first` is set.
        """
        part = self.by_id.get(heading)
        if part and (ids_first or part.keys.id):
            return part
        return self.parts.get(_normal_form(re.sub(_POINTS, "", heading)))

    def worded(self, heading: str) -> Asked | None:
        """The question that a heading repeats in the sheet's own words."""
        return self._by_wording.get(wording_key(re.sub(_POINTS, "", heading)))

    @cached_property
    def _by_wording(self) -> dict[str, Asked]:
        return questions_by_wording(list(page_labels(self.problems)))

    def with_key(self, heading: str, ids_first: bool = False) -> tuple[Part, str] | None:
        """The part and its own key that `2(c) order` or `1.2 explanation` names."""
        heading = re.sub(_POINTS, "", heading).strip(" :")
        for gap in re.finditer(_GAP, heading[:_LONGEST_HEADING]):
            part, key = self.find(heading[: gap.start()], ids_first), heading[gap.end() :]
            if part and part.id in self.by_id and is_key_of(key, part):
                return part, key
        return None

    def beside(self, heading: str, part: Part) -> Part | None:
        """The part that `(b)` names, after the heading of `1(a)`."""
        parent_label = self.labels.get(part.position[:-1])
        if parent_label and re.match(_LETTERS, heading):
            return self.find(f"{parent_label} {heading}")
        return None

    def with_more_words(self, heading: str) -> Part | None:
        """The part that `1(a) BFS` names."""
        match = re.fullmatch(_LABEL_AND_WORDS, heading)
        return self.find(match[1]) if match else None


def ask_named(key: str, part: Part) -> AnyAsk | None:
    for ask in part.asks:
        if fold(key) in map(fold, (ask.name, *ask.spellings)):
            return ask
    return None


def is_writing(key: str, part: Part) -> bool:
    """Whether a key is that of a part's explanation, or if it has no asks, of its essay."""
    known = _OF_AN_EXPLANATION if part.asks else _OF_AN_ESSAY
    return fold(key) in known and not ask_named(key, part)


def is_key_of(key: str, part: Part) -> bool:
    return is_writing(key, part) or ask_named(key, part) is not None
