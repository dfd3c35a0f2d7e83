"""An answer as words, numbers and signs, and the ways to cut those into pieces."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from itertools import accumulate, pairwise
from typing import SupportsIndex, overload

from generator.answers.dress import has_tex_tilde, undressed
from generator.answers.unreadable import Unreadable
from generator.core.records import NamedTuple
from generator.core.words import quote

LINE_END, BLANK_LINE = "\n", "\n\n"
LINE_ENDS = (LINE_END, BLANK_LINE)
SEPARATORS = (",", ";", *LINE_ENDS)
BRACKETS = {"(": ")", "[": "]", "{": "}", "⟨": "⟩"}
CLOSING = tuple(BRACKETS.values())

_DEEPEST = 60

_TOKEN = r"""(?x)
    (?P<line_end> \n\s* )
  | [0-9]+ (?:\.[0-9]+)* (?:[eE][-+]?[0-9]+\b)?     # 12, 0.5, 2.1.3 or 1e-3
  | (?<![\w.)]) \.[0-9]+
  | (?<=[0-9]) x (?=[0-9])                          # 3x4
  | [^\W\d]\w*
  | <[-=]+> | \|?-+> | =+> | <-(?![0-9]) | [<>!:=|~]= | \*\* | \.{2,}
  | \S
"""
_SPELLINGS = {
    "→": "-> --> ---> => ==> |-> ⇒ ⟶ ⟹ ➔ ➜ ➝ ↦",
    "←": "<- ⟵",
    "↔": "<-> <=> <--> <==> ⇔ ⟷ ⟺",
    "=": "== :=",
    "≈": "~= ≃ ≅",
    "≤": "<= ⩽",
    "≥": ">= ⩾",
    "≠": "!=",
    "⊨": "|=",
    "~": "¬ ∼",
    "&": "∧",
    "*": "× · ⋅ ∗",
    "^": "**",
    "|": "∣",
    "⟨": "〈",
    "⟩": "〉",
    "..": "... ....",
}
_SIGNS = {typed: sign for sign, spellings in _SPELLINGS.items() for typed in spellings.split()}


class Token(NamedTuple):
    """`text` has one spelling for each sign, and `word` is that in lower case.

    It `is_spaced` unless it touches the token before it.
    """

    typed: str
    text: str
    word: str
    is_spaced: bool
    may_be_space: bool = False  # a `~` among commands of TeX

    @property
    def is_number(self) -> bool:
        return self.text[-1].isdigit() and self.text[0] in "0123456789."

    @property
    def is_word(self) -> bool:
        return self.text[0].isalpha() or self.text[0] == "_"


def token(typed: str, is_spaced: bool = True) -> Token:
    text = _SIGNS.get(typed, typed)
    return Token(typed, text, text.casefold(), is_spaced)


def tokens_of(text: str) -> Tokens:
    """Those of a text once its dress is off."""
    found = []
    end = -1
    for match in re.finditer(_TOKEN, undressed(text)):
        if match["line_end"]:
            found.append(token(BLANK_LINE if match[0].count("\n") > 1 else LINE_END))
            end = -1
        else:
            found.append(token(match[0], is_spaced=match.start() != end))
            end = match.end()
    if has_tex_tilde(text):
        found = [each._replace(may_be_space="~" in each.typed) for each in found]
    steps = ((each.text in BRACKETS) - (each.text in CLOSING) for each in found)
    depths = accumulate(steps, lambda depth, step: max(0, depth + step), initial=0)
    if max(depths) > _DEEPEST:
        raise Unreadable("its brackets are nested too deeply")
    return Tokens(found)


class Tokens(tuple[Token, ...]):
    """A stretch of an answer."""

    @overload
    def __getitem__(self, index: SupportsIndex) -> Token: ...
    @overload
    def __getitem__(self, index: slice) -> Tokens: ...
    def __getitem__(self, index: SupportsIndex | slice) -> Token | Tokens:
        if isinstance(index, slice):
            return Tokens(super().__getitem__(index))
        return super().__getitem__(index)

    @property
    def source(self) -> str:
        """The text again, for a message or for the parser of a language."""
        return "".join(" " * each.is_spaced + each.typed for each in self).strip()

    @property
    def words(self) -> list[str]:
        return [each.word for each in self]

    def word(self, index: int) -> str:
        """Empty past either end."""
        return self[index].word if 0 <= index < len(self) else ""

    def touches(self, index: int) -> bool:
        """Whether a token is there, with no space before it."""
        return index < len(self) and not self[index].is_spaced

    def after(self, index: int, words: Collection[str]) -> int:
        """The index after any run of these words or signs."""
        while self.word(index) in words:
            index += 1
        return index

    def meaningless(self) -> Unreadable:
        """The refusal of what starts with these."""
        if not self:
            return Unreadable("something is missing")
        line = self[:12].source.partition("\n")[0]
        return Unreadable(f"{quote(line.strip())} means nothing here")

    def outermost(self) -> Iterator[int]:
        """The indices of the tokens that are inside no brackets, opening ones included."""
        depth = 0
        for index, each in enumerate(self):
            if not depth:
                yield index
            if each.text in BRACKETS:
                depth += 1
            elif each.text in CLOSING and depth:
                depth -= 1

    def says(self, phrases: Collection[str]) -> bool:
        """Whether they are just one of these, which have a space between their tokens."""
        return " ".join(self.words) in phrases

    def has(self, words: Collection[str]) -> bool:
        """Whether one of these stands outside all brackets."""
        return any(self[index].word in words for index in self.outermost())

    def cut(self, words: Collection[str]) -> list[Tokens]:
        """What lies between these words or signs, where they stand outside all brackets."""
        cuts = [index for index in self.outermost() if self[index].word in words]
        starts = [0, *(index + 1 for index in cuts)]
        return [self[start:end] for start, end in zip(starts, [*cuts, len(self)], strict=True)]

    def pieces(self, words: Collection[str]) -> list[Tokens]:
        """As `cut`, but trimmed, and without those that are empty."""
        return [piece for piece in map(Tokens.trimmed, self.cut(words)) if piece]

    def trimmed(self, words: Collection[str] = SEPARATORS) -> Tokens:
        """Without these at either end."""
        return self[self.after(0, words) :].without_last(words)

    def without_last(self, words: Collection[str]) -> Tokens:
        """Without any run of these at the end."""
        end = len(self)
        while end and self[end - 1].word in words:
            end -= 1
        return self[:end]

    def group_end(self, start: int) -> int:
        """The index after the bracket that closes the one at `start`, or else 0."""
        if self.word(start) not in BRACKETS:
            return 0
        depth = 0
        for index in range(start, len(self)):
            depth += (self[index].text in BRACKETS) - (self[index].text in CLOSING)
            if not depth:
                return index + 1 if self[index].text == BRACKETS[self[start].text] else 0
        return 0

    @property
    def is_group(self) -> bool:
        """Whether one pair of brackets holds them all."""
        return bool(self) and self.group_end(0) == len(self)

    def unbracketed(self) -> Tokens:
        return self[1:-1].trimmed(LINE_ENDS) if self.is_group else self

    def groups(self, between: Collection[str]) -> list[Tokens]:
        """The bracketed groups, if there is nothing else but these words `between` them."""
        found = []
        index = 0
        while index < len(self):
            end = self.group_end(index)
            if not end:
                return []
            found.append(self[index:end])
            index = self.after(end, between)
        return found

    def chunks(self) -> list[Tokens]:
        """The runs of tokens that touch one another, or share brackets."""
        return self.starting_at([at for at in self.outermost() if not at or self[at].is_spaced])

    def starting_at(self, starts: list[int]) -> list[Tokens]:
        """The stretch from each of these indices to the next."""
        return [self[start:end] for start, end in pairwise([*starts, len(self)])]

    def characters(self) -> Tokens:
        """A token for each character, as on a board that is typed without spaces."""
        return Tokens(token(character) for each in self for character in each.typed)
