"""The names by which an answers file may call the parts of a sheet."""

from __future__ import annotations

import re

from generator.spec.sheet import Part, Sheet

_LABEL_WORDS = ("problem", "question", "exercise", "part", "q")
_POINTS = re.compile(r"(?i)[\[(][\d. ]+(?:points?|pts?|marks?)[\])]")


def _label_key(label: str) -> str:
    """The same for `2(c)`, `2c`, `2.c` and `Problem 2, part c`."""
    words = re.findall(r"[^\W\d_]+|\d+", label.casefold())
    kept = [word for i, word in enumerate(words) if word not in _LABEL_WORDS or i == len(words) - 1]
    return re.sub(r"(?<!\d)\.|\.(?!\d)", "", ".".join(kept))


def page_labels(parts: list[Part], above: str = "") -> list[tuple[str, Part]]:
    found = []
    for part in parts:
        found.append((f"{above} {part.label}", part))
        found += page_labels(part.parts, f"{above} {part.label}")
    return found


class Headings:
    """A part goes by its id, by the labels or the title on the page, or by its position."""

    def __init__(self, sheet: Sheet) -> None:
        self.ids = {part.id: part for part in sheet.walk() if part.asks}
        self.paths = {part.position: label for label, part in page_labels(sheet.problems)}
        spellings = [*page_labels(sheet.problems), *((part.id, part) for part in sheet.walk())]
        spellings += [(".".join(map(str, part.position)), part) for part in sheet.walk()]
        spellings += [
            (f"{label} {part.title}", part) for label, part in page_labels(sheet.problems)
        ]
        titles = [part.title for part in sheet.walk()]
        spellings += [(part.title, part) for part in sheet.walk() if titles.count(part.title) == 1]
        self.parts: dict[str, Part] = {}
        for spelling, part in spellings:
            if key := _label_key(spelling):
                self.parts.setdefault(key, part)

    def find(self, heading: str, ids_first: bool = False) -> Part | None:
        """The page's label 2 need not be on the second problem, whose id is 2. `ids_first` says which is meant."""
        if heading in self.ids and (ids_first or self.ids[heading].keys.id):
            return self.ids[heading]
        return self.parts.get(_label_key(_POINTS.sub("", heading)))

    def beside(self, heading: str, part: Part) -> Part | None:
        """`(b)`, after the heading of `1(a)`."""
        above = self.paths.get(part.position[:-1])
        return (
            self.find(f"{above} {heading}")
            if above and re.match(r"\(?[A-Za-z]{1,4}\b", heading)
            else None
        )

    def with_more_words(self, heading: str) -> Part | None:
        """`1(a) BFS`."""
        match = re.fullmatch(r"(.*\)|\d+[a-z]?\.?) [A-Z].+", heading)
        return self.find(match[1]) if match else None
