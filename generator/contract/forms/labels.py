"""Finding the names that numbers are given under: `cool: 2`, `V(cool) = 2` or `P(B=true | j)`."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable
from functools import cached_property
from typing import Generic, TypeVar

from generator.contract.forms.abbreviations import abbreviates, whole_or_begun, written_out
from generator.contract.forms.base import one_of
from generator.contract.forms.written import plain_spelling
from generator.contract.notation import Unreadable
from generator.core.words import quote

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

_WORD = r"[^\W\d]\w*"
# Whatever stands where a label would: `hot`, `Q((1,2), up)` or `1,2`.
_ANY_LABEL = rf"(?:{_WORD}[*^]?\w?)?\((?:[^()\n]|\([^()\n]*\))*\)|{_WORD}|\d+,\d+"
# The `2 + 0.5 ` of `2 + 0.5 V(warm) = 3`, where the name is part of the working.
_COEFFICIENT = r"\d ?[+×*] ?[\d.]+ $"
_LONGEST_LEAD = 20
_NEGATION = r"(?i)(?:\bnot? |\bnon-?|[¬~!]|(?<![\w)])-)$"
# What is said besides the answer: its evidence, a reason, or which state is terminal.
_ASIDE = r"(?i)\|[^()|\n]*(?=\))|\b(?:because|since)\b.*|\([\w ]+ terminal\)"
_NAMES = rf"({_WORD}(?:(?: ?[,/] ?| and ){_WORD})+)"
# `(a, b)` or `a/b =`, before any number.
_NAMES_BEFORE = rf"(?:^|(?<![\w*])[(<\[{{]){_NAMES}(?:[)>\]}}]| ?[:=≈])"
# `(a, b)` or `for a and b`, after the last.
_NAMES_AFTER = rf"[\d>)\]] (?:\(|for ){_NAMES}\)?\.?$"
# Words and symbols that say what kind of numbers follow, and not whose they are.
_TITLE_WORD = one_of(
    "[PVUQXpvqxtkinase]|Pr",
    "(?i:states?|values?|utilit(?:y|ies)|steps?|sweeps?|iterations?|iter|time|day|after|results?)",
    "(?i:beliefs?|filtered|smoothed|predicted|observed|chances?|prob|probabilit(?:y|ies))",
    "(?i:posterior|distribution|answer|final|the|of|is|are|and|for|at|in|to|so|about)",
)


class Mention(Generic[K]):
    """A name anywhere in a text. Unless it `is_whole`, it is abbreviated."""

    def __init__(self, key: K, match: re.Match[str], is_whole: bool) -> None:
        self.key = key
        self.start, self.end = match.span()
        self.is_whole = is_whole


class Labels(Generic[K]):
    """Spellings with what they mean.

    Another case will do, and so will a name's first letters, unless that could mean two things.
    """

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
    def _name(self) -> str:
        """Names with the same last parts share a pattern, which keeps that of a big table short."""
        endings = defaultdict(set)
        for *head, last in {_parts(spelling.lower()) for spelling in self.exact} - {()}:
            endings[tuple(head)].add(last)
        heads = defaultdict(list)
        between = _BETWEEN_PARTS + _VARIABLE
        for start in sorted(endings, key=lambda parts: (-len(parts), parts)):
            lasts = sorted(endings[start], key=lambda last: (-len(last), last))
            pattern = "".join(whole_or_begun(part) + between for part in start)
            heads[len(start), one_of(*map(whole_or_begun, lasts))].append(pattern)
        name = one_of(*(one_of(*own) + ending for (_, ending), own in heads.items()))
        return f"(?P<name>{name})"

    @cached_property
    def _label(self) -> str:
        opening, closing = rf"{_FUNCTION}[(\[]\(?", rf"\)?{_EVIDENCE}[)\]]"
        return rf"(?P<open>{opening})?(?P<variable>{_VARIABLE}){self._name}(?(open){closing})"

    def meaning(self, label: str) -> K | None:
        """That of a text that is one label and no more."""
        if label in self.exact:
            return self.exact[label]
        match = re.fullmatch(self._label, plain_spelling(label), re.IGNORECASE)
        return self._meaning(match) if match else None

    def _meaning(self, match: re.Match[str]) -> K | None:
        whole = self._whole_meaning(match)
        return self._abbreviated_meaning(match) if whole is None else whole

    def _whole_meaning(self, match: re.Match[str]) -> K | None:
        name = _without_variables(match["name"])
        for spelling in (match["name"], name, name.lower()):
            meanings = self._meanings.get(_parts(spelling), set())
            if len(meanings) == 1:
                return next(iter(meanings))
        return None

    def _abbreviated_meaning(self, match: re.Match[str]) -> K | None:
        typed = _parts(_without_variables(match["name"]).lower())
        fitting = [parts for parts in self._meanings if len(parts) == len(typed)]
        for place, word in enumerate(typed):
            whole = [parts for parts in fitting if parts[place].lower() == word]
            fitting = whole or [parts for parts in fitting if abbreviates(word, parts[place])]
        meanings = {meaning for parts in fitting for meaning in self._meanings[parts]}
        return meanings.pop() if len(meanings) == 1 else None

    def mentions(self, text: str) -> list[Mention[K]]:
        """The names that are words, which may have a step's number. None may be negated."""
        if not re.search(_WORD, text):
            return []
        text = re.sub(_ASIDE, lambda aside: " " * len(aside[0]), text)
        pattern = rf"(?<![\w.]){self._name}(?:(?<!\d)_?\{{?\d+\}}?)?(?![\w(*^])"
        found = []
        for match in re.finditer(pattern, text, re.IGNORECASE):
            name, key = match["name"], self._meaning(match)
            is_title = name not in self.exact and re.fullmatch(_TITLE_WORD, name)
            if key is None or is_title or not re.search(_WORD, name):
                continue
            if negation := re.search(_NEGATION, _just_before(match)):
                raise Unreadable(f"{quote(negation[0] + name)} means nothing here")
            is_whole = self._whole_meaning(match) is not None and match[0] == name
            found.append(Mention(key, match, is_whole))
        return found

    def without_mentions(self, text: str) -> str:
        """Nor the `for` or the brackets that go with them."""
        pieces, start = [], 0
        for mention in self.mentions(text):
            pieces.append(text[start : mention.start].removesuffix("for "))
            start = mention.end
        return re.sub(r"(?:\b[PVUQ])?\([ ,]*\)", "", "".join([*pieces, text[start:]]))

    def refuse_unknown_entry(self, text: str) -> None:
        """Raises `Unreadable` at the first of several entries whose label is none of these."""
        labels = re.findall(f"{_START}({_ANY_LABEL}) ?[:=≈]", text)
        if len(labels) > 1:
            for label in labels:
                if self.meaning(label) is None:
                    written_out(label, self.exact)  # refuses one that fits several
            self._refuse_unknown(labels)

    def refuse_unknown_legend(self, text: str) -> None:
        """The same for a table's heading, or a list of names before or after the numbers."""
        lead = re.split(r"(?<![\w{^])\.?\d", text, maxsplit=1)[0]
        heading, line_end, _ = lead.partition("\n")
        words = re.findall(_ANY_LABEL, heading) if line_end and ":" not in heading else []
        if (len(words) > 1 or "".join(words).isalpha()) and not any(map(_is_title, words[1:])):
            self._refuse_unknown(words[1:] if self.heading(heading) else words)
        for listed in (re.search(_NAMES_BEFORE, lead), re.search(_NAMES_AFTER, text)):
            if listed:
                self._refuse_unknown(re.findall(_WORD, listed[1]))

    def refuse_unknown_subject(self, text: str) -> None:
        """The same for whatever a lone number is said to be of."""
        subject, *rest = re.split(r"[:=≈→]|\bis\b", re.sub(_ASIDE, "", text))
        if rest:
            self._refuse_unknown(re.findall(_WORD, self.without_mentions(subject)))

    def _refuse_unknown(self, labels: Iterable[str]) -> None:
        for label in labels:
            if self.meaning(label) is None and not _is_title(label):
                raise Unreadable(f"{quote(label)} names nothing that is asked for")

    def sections(self, text: str) -> list[tuple[K, str]]:
        """Each label, with the text up to the next. Empty if a number comes before the first."""
        ending = _SIGN if self._has_numbers else one_of(_SIGN, _GAP)
        matches = [
            match
            for match in re.finditer(f"{_START}{self._label}{ending}", text, re.IGNORECASE)
            if not re.search(_COEFFICIENT, _just_before(match))
        ]
        if not matches or re.search(r"(?<![\w^{])\d(?![^\n]*[:=])", text[: matches[0].start()]):
            return []
        ends = [match.start() for match in matches[1:]] + [len(text)]
        found = []
        for match, end in zip(matches, ends, strict=True):
            meaning = self._meaning(match)
            if meaning is None:
                return []
            found.append((meaning, text[match.end() : end]))
            equal = match["variable"].rstrip("= ")  # the `A` of `A = B = 0`
            if equal in self.exact and not match["open"]:
                found.append((self.exact[equal], text[match.end() : end]))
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
            if meanings and meanings[0] in (None, *meanings[1:]):
                del meanings[0]
            known = [meaning for meaning in meanings if meaning is not None]
            if len(set(known)) == len(meanings) > 1:
                return known
        return []

    @cached_property
    def _has_numbers(self) -> bool:
        """If so, only a sign tells a label from a value."""
        return any(re.fullmatch(r"[-\d.,]+", spelling) for spelling in self.exact)


def _just_before(match: re.Match[str]) -> str:
    return match.string[max(0, match.start() - _LONGEST_LEAD) : match.start()]


def _is_title(label: str) -> bool:
    return bool(re.fullmatch(rf"{_TITLE_WORD}[_\d]*", label))


def _without_variables(name: str) -> str:
    return re.sub(rf"{_WORD} ?= ?", "", name)


def _parts(spelling: str) -> tuple[str, ...]:
    """`(1, 2)` and `1,2` have the same."""
    return tuple(re.findall(r"(?:[^\s,()/→|-]|(?<!\w)-)+", plain_spelling(spelling)))
