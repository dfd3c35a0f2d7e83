"""Answers in an author's own words: a short text, or a choice among options."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Sequence
from contextlib import suppress
from fractions import Fraction

from generator.contract.forms import credit
from generator.contract.forms.base import Form
from generator.contract.forms.nothing import read_or_none
from generator.contract.notation import Unreadable, as_text, without_reason
from generator.core.numbers import MINUSES, parse_number
from generator.core.words import quote
from generator.reading.nodes import Items, Node

# The hyphen of `breadth-first`, but not the minus of `b-1`.
_HYPHEN = r"(?<=[^\W\d]{2})-(?=[^\W\d]{2})"
# The spaces of `b ^ d`.
_SPACE_BESIDE_A_SIGN = r" (?=[^\w ])|(?<=[^\w ]) "
_SIGNS_AS_TYPED = {"→": "->", "≤": "<=", "≥": ">=", "≠": "!=", "’": "'", "∗": "*", "$": ""}

# `B`, `(b)` or `option B.`, perhaps with the option's text or a reason after it.
_LETTERED = r"(?is)(?:option |choice )?\(?(?P<letter>[a-z])(?:[.):]+|$| -| (?=\()) *(?P<rest>.*)"
# `AC` or `a c`.
_RUN_OF_LETTERS = r"[A-Z]+|(?i:[a-z](?: [a-z])+)"
_SEPARATOR = r"(\s*(?:[,;\n&+]\s*(?:and )?| and )\s*)"
_MOST_PIECES = 300


def loosely(text: str) -> str:
    """Equal for texts that differ only in case, spacing, hyphens or a final full stop."""
    number = parse_number(text)
    if number is not None:
        return str(number)
    text = unicodedata.normalize("NFKC", text).casefold().translate(MINUSES)
    text = text.translate(str.maketrans(_SIGNS_AS_TYPED))
    text = " ".join(re.sub(_HYPHEN, " ", text).split())
    return re.sub(_SPACE_BESIDE_A_SIGN, "", text).removesuffix(".")


def positions_of(text: str, options: Sequence[Collection[str]]) -> list[int]:
    """The options that have this spelling, or else those that have it loosely."""
    exact = [index for index, spellings in enumerate(options) if text in spellings]
    loose = loosely(text)
    return exact or [
        index for index, spellings in enumerate(options) if loose in map(loosely, spellings)
    ]


class ShortText(Form[str]):
    """A few words, of which `spellings` are the right ones."""

    def __init__(self, spellings: Sequence[str]) -> None:
        self.spellings = [loosely(spelling) for spelling in spellings]

    def read(self, node: Node) -> str:
        text = loosely(as_text(node))
        if text in self.spellings or loosely(without_reason(as_text(node))) in self.spellings:
            return self.spellings[0]
        return text


class Chosen(Form[frozenset[int]]):
    """The positions of some options. Each is named by one of its spellings, or by its letter."""

    def __init__(self, options: Sequence[Collection[str]], letters: Sequence[str]) -> None:
        self.options = options
        self.letters = list(letters)

    def read(self, node: Node) -> frozenset[int]:
        if isinstance(node, Items):
            with suppress(Unreadable):
                return frozenset(self.one(as_text(item)) for item in node.items)
            return frozenset(self.several(", ".join(map(as_text, node.items))))
        with suppress(Unreadable):
            return frozenset(self.several(as_text(node)))
        return frozenset(read_or_none(node, self.before_a_reason) or ())

    def credit(self, theirs: frozenset[int], right: frozenset[int]) -> Fraction:
        return credit.of_set(theirs, right, candidates=len(self.options))

    def before_a_reason(self, node: Node) -> list[int]:
        return self.several(without_reason(as_text(node)))

    def several(self, text: str) -> list[int]:
        """An option may hold commas itself, so the longest run of pieces that is one is taken."""
        with suppress(Unreadable):
            return [self.one(text)]
        if re.fullmatch(_RUN_OF_LETTERS, text) and set(text.upper()) <= {" ", *self.letters}:
            return [self.letters.index(letter) for letter in text.upper() if letter != " "]
        pieces = re.split(_SEPARATOR, text, maxsplit=_MOST_PIECES)  # and separators, by turns
        most = max(len(re.split(_SEPARATOR, each)) for option in self.options for each in option)
        found = []
        while pieces:
            size, position = self.longest_option(pieces[:most])
            found.append(position)
            pieces = pieces[size + 1 :]
        return found

    def longest_option(self, pieces: list[str]) -> tuple[int, int]:
        """How many of the first pieces name an option, and its position."""
        for size in range(len(pieces), 1, -2):
            with suppress(Unreadable):
                return size, self.one("".join(pieces[:size]))
        return 1, self.one(pieces[0])

    def one(self, text: str) -> int:
        by_text = positions_of(text, self.options)
        if len(by_text) == 1:
            return by_text[0]
        lettered = re.fullmatch(_LETTERED, text)
        if not lettered or lettered["letter"].upper() not in self.letters:
            raise Unreadable(f"{quote(text)} is none of the options")
        position = self.letters.index(lettered["letter"].upper())
        rest = lettered["rest"]
        named = positions_of(rest, self.options) or positions_of(rest[1:-1], self.options)
        if rest and position not in named:
            raise Unreadable(f"{quote(rest)} is not option {self.letters[position]}")
        return position
