"""An answer as words, numbers and signs, and the ways to cut those into pieces."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import accumulate
from typing import TypeAlias

from generator.answers.dress import undressed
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

    @property
    def is_number(self) -> bool:
        return self.text[-1].isdigit() and self.text[0] in "0123456789."

    @property
    def is_word(self) -> bool:
        return self.text[0].isalpha() or self.text[0] == "_"


Tokens: TypeAlias = Sequence[Token]


def token(typed: str, is_spaced: bool = True) -> Token:
    text = _SIGNS.get(typed, typed)
    return Token(typed, text, text.casefold(), is_spaced)


def tokens_of(text: str) -> list[Token]:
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
    steps = ((each.text in BRACKETS) - (each.text in CLOSING) for each in found)
    depths = accumulate(steps, lambda depth, step: max(0, depth + step), initial=0)
    if max(depths) > _DEEPEST:
        raise Unreadable("its brackets are nested too deeply")
    return found


def source(tokens: Iterable[Token]) -> str:
    """The text again, for a message or for the parser of a language."""
    return "".join(" " * each.is_spaced + each.typed for each in tokens).strip()


def words_of(tokens: Iterable[Token]) -> list[str]:
    return [each.word for each in tokens]


def word_at(tokens: Tokens, index: int) -> str:
    """Empty past either end."""
    return tokens[index].word if 0 <= index < len(tokens) else ""


def after(tokens: Tokens, index: int, words: Collection[str]) -> int:
    """The index after any run of these words or signs."""
    while word_at(tokens, index) in words:
        index += 1
    return index


def meaningless(tokens: Tokens) -> Unreadable:
    """The refusal of what starts with these tokens."""
    if not tokens:
        return Unreadable("something is missing")
    line = source(tokens[:12]).partition("\n")[0]
    return Unreadable(f"{quote(line.strip())} means nothing here")


def outermost(tokens: Tokens) -> Iterator[int]:
    """The indices of the tokens that are inside no brackets, opening ones included."""
    depth = 0
    for index, each in enumerate(tokens):
        if not depth:
            yield index
        if each.text in BRACKETS:
            depth += 1
        elif each.text in CLOSING and depth:
            depth -= 1


def has(tokens: Tokens, words: Collection[str]) -> bool:
    """Whether one of these stands outside all brackets."""
    return any(tokens[index].word in words for index in outermost(tokens))


def cut(tokens: Tokens, words: Collection[str]) -> list[Tokens]:
    """What lies between these words or signs, where they stand outside all brackets."""
    cuts = [index for index in outermost(tokens) if tokens[index].word in words]
    starts = [0, *(index + 1 for index in cuts)]
    return [tokens[start:end] for start, end in zip(starts, [*cuts, len(tokens)], strict=True)]


def pieces(tokens: Tokens, words: Collection[str]) -> list[Tokens]:
    """As `cut`, but trimmed, and without those that are empty."""
    return [piece for piece in map(trimmed, cut(tokens, words)) if piece]


def trimmed(tokens: Tokens, words: Collection[str] = SEPARATORS) -> Tokens:
    """Without these at either end."""
    return without_last(tokens[after(tokens, 0, words) :], words)


def without_last(tokens: Tokens, words: Collection[str]) -> Tokens:
    """Without any run of these at the end."""
    end = len(tokens)
    while end and tokens[end - 1].word in words:
        end -= 1
    return tokens[:end]


def group_end(tokens: Tokens, start: int) -> int:
    """The index after the bracket that closes the one at `start`. 0 if there is no such pair."""
    if word_at(tokens, start) not in BRACKETS:
        return 0
    depth = 0
    for index in range(start, len(tokens)):
        depth += (tokens[index].text in BRACKETS) - (tokens[index].text in CLOSING)
        if not depth:
            return index + 1 if tokens[index].text == BRACKETS[tokens[start].text] else 0
    return 0


def is_group(tokens: Tokens) -> bool:
    """Whether one pair of brackets holds them all."""
    return bool(tokens) and group_end(tokens, 0) == len(tokens)


def unbracketed(tokens: Tokens) -> Tokens:
    return trimmed(tokens[1:-1], LINE_ENDS) if is_group(tokens) else tokens


def groups(tokens: Tokens, between: Collection[str]) -> list[Tokens]:
    """The bracketed groups, if there is nothing else but these words `between` them."""
    found = []
    index = 0
    while index < len(tokens):
        end = group_end(tokens, index)
        if not end:
            return []
        found.append(tokens[index:end])
        index = after(tokens, end, between)
    return found


def chunks(tokens: Tokens) -> list[Tokens]:
    """The runs of tokens that touch one another, or share brackets."""
    starts = [index for index in outermost(tokens) if not index or tokens[index].is_spaced]
    return [
        tokens[start:end] for start, end in zip(starts, [*starts[1:], len(tokens)], strict=False)
    ]


def characters(tokens: Tokens) -> list[Token]:
    """A token for each character, as on a board that is typed without spaces."""
    return [token(character) for each in tokens for character in each.typed]
