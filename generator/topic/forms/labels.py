"""Finding the names that numbers are given under: `cool: 2`, `V(cool) = 2` or `P(B=true | j)`."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable
from functools import cached_property
from typing import Generic, TypeVar

from generator.topic.forms.base import one_of
from generator.topic.forms.written import plain_spelling

K = TypeVar("K", bound=Hashable)

# Where a label may start: after a separator, or after the number before it.
_START = r"(?:^|(?<=[\n,;:{\[<|])|(?<=\band )|(?<=[\d%] ))[ \t]*(?:[-*•] +)?"
# The `V*` of `V*(cool)`, the `V_2` of `V_2(cool)`, or nothing.
_FUNCTION = r"(?:(?!max|min)[^\W\d][\w*^{}'′]{0,12} ?)?"
# The `B =` of `B = true`.
_VARIABLE = r"(?:[^\W\d]\w* ?= ?)?"
_BETWEEN_PARTS = r"(?:\)? ?[,/→] ?\(?|\)?[ \t|]+|-)"
_EVIDENCE = r"(?: ?\|[^()\n]*)?"
_SIGN = r"[ \t]*(?:[:=≈→]|\bis\b)"
_GAP = r"[ \t|]+(?=[-+~]?\.?\d)"


class Labels(Generic[K]):
    """Spellings with what they mean. Another case will do, unless that could mean two things."""

    def __init__(self, spellings: Iterable[tuple[str, K]]) -> None:
        self.exact: dict[str, K] = {}
        for spelling, meaning in spellings:
            self.exact.setdefault(spelling, meaning)

    @cached_property
    def _meanings(self) -> dict[tuple[str, ...], set[K]]:
        """By the parts of a spelling, and where those are not taken, by them in lower case."""
        found: dict[tuple[str, ...], set[K]] = {}
        for spelling, meaning in self.exact.items():
            found.setdefault(_parts(spelling.lower()), set()).add(meaning)
        return found | {_parts(spelling): {meaning} for spelling, meaning in self.exact.items()}

    @cached_property
    def _label(self) -> str:
        names = {_parts(spelling.lower()) for spelling in self.exact} - {()}
        longest_first = sorted(names, key=lambda parts: (-len("".join(parts)), parts))
        between = _BETWEEN_PARTS + _VARIABLE
        name = one_of(*(between.join(map(re.escape, parts)) for parts in longest_first))
        opening, closing = rf"{_FUNCTION}[(\[]\(?", rf"\)?{_EVIDENCE}[)\]]"
        return rf"(?P<open>{opening})?{_VARIABLE}(?P<name>{name})(?(open){closing})"

    def meaning(self, label: str) -> K | None:
        """That of a text that is one label and no more."""
        if label in self.exact:
            return self.exact[label]
        match = re.fullmatch(self._label, plain_spelling(label), re.IGNORECASE)
        return self._meaning(match) if match else None

    def _meaning(self, match: re.Match[str]) -> K | None:
        name = re.sub(r"[^\W\d]\w* ?= ?", "", match["name"])
        for spelling in (match["name"], name, name.lower()):
            meanings = self._meanings.get(_parts(spelling), set())
            if len(meanings) == 1:
                return next(iter(meanings))
        return None

    def sections(self, text: str) -> list[tuple[K, str]]:
        """Each label, with the text up to the next. Empty if a number comes before the first."""
        ending = _SIGN if self._has_numbers else one_of(_SIGN, _GAP)
        matches = list(re.finditer(f"{_START}{self._label}{ending}", text, re.IGNORECASE))
        if not matches or re.search(r"(?<![\w^{])\d(?![^\n]*[:=])", text[: matches[0].start()]):
            return []
        ends = [match.start() for match in matches[1:]] + [len(text)]
        found = []
        for match, end in zip(matches, ends, strict=True):
            meaning = self._meaning(match)
            if meaning is None:
                return []
            found.append((meaning, text[match.end() : end]))
        return found

    def leading(self, line: str) -> tuple[K, str] | None:
        """The label that starts a line, with the rest of it."""
        ending = one_of(_SIGN, r"[ \t|]+", "$")
        match = re.match(rf"[-*•|{{\s]*?{self._label}{ending}", line, re.IGNORECASE)
        meaning = self._meaning(match) if match else None
        return (meaning, line[match.end() :]) if match and meaning is not None else None

    def heading(self, line: str) -> list[K]:
        """The labels of a table's first line, which may start with a word for its first column."""
        for separator in (r"[|\t]|  +", r"[\s|]+", r"[\s|,;]+"):
            cells = [cell.strip() for cell in re.split(separator, line) if cell.strip()]
            meanings = [self.meaning(cell) for cell in cells]
            if meanings and meanings[0] is None:
                del meanings[0]
            known = [meaning for meaning in meanings if meaning is not None]
            if len(set(known)) == len(meanings) > 1:
                return known
        return []

    @cached_property
    def _has_numbers(self) -> bool:
        """If so, only a sign tells a label from a value."""
        return any(re.fullmatch(r"[-\d.,]+", spelling) for spelling in self.exact)


def _parts(spelling: str) -> tuple[str, ...]:
    """`(1, 2)` and `1,2` have the same."""
    return tuple(re.findall(r"(?:[^\s,()/→|-]|(?<!\w)-)+", plain_spelling(spelling)))
