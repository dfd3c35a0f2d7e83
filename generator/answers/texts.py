"""The shapes of answers in an author's own words: a short text, or a choice among options."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence

from generator.answers.leads import OwnWords
from generator.answers.lists import IN_ANY_ORDER, AnyOrder
from generator.answers.names import Names, OneName, Spelling, scan
from generator.answers.remarks import refuse_amendment, refuse_denial, refuse_hedges, remarks_in
from generator.answers.shape import RIGHT, WRONG, Judgement, Shape, as_list
from generator.answers.tokens import Tokens
from generator.answers.unreadable import Doubtful, Unreadable
from generator.core.numbers import decimal, parse_number
from generator.core.records import NamedTuple
from generator.core.words import quote
from generator.document.inputs import Filling, Input, Option, TextBox, Ticks
from generator.document.prose import Text, sentence
from generator.reading.names import are_twins

# The hyphen of `breadth-first`, but not the minus of `b-1`.
_HYPHEN = r"(?<=[^\W\d]{2}) - (?=[^\W\d]{2})"
SHORT_BOX = TextBox("a number, a word or a short phrase")


def loosely(tokens: Tokens) -> str:
    """Equal for texts that differ only in dress, case, spacing or hyphens."""
    number = parse_number(tokens.source)
    if number is None:
        return re.sub(_HYPHEN, " ", " ".join(each.word for each in tokens))
    return str(number)


class Worded(NamedTuple):
    """A short text, and its remarks apart, since those of the right text are part of it."""

    text: str
    remarks: frozenset[str] = frozenset()

    @property
    def stems(self) -> set[str]:
        return {word.removesuffix("s") for word in self.text.split()}


class ShortText(Shape[Worded]):
    """A few words, which must match."""

    form = "a word or a short phrase"

    def read(self, tokens: Tokens, words: OwnWords) -> Worded:
        tokens = words.without_title(tokens)
        _, asides, reasons = remarks_in(tokens, self.mentions)
        for aside in asides:
            refuse_amendment(aside)
        for reason in reasons:
            refuse_hedges(reason)
            refuse_denial(reason)
        return self.parse(tokens)

    def parse(self, tokens: Tokens) -> Worded:
        rest, asides, reasons = remarks_in(tokens, self.mentions, may_hedge=True)
        if rest.word(0) in ("a", "an", "the") and len(rest.word(1)) > 2:
            rest = rest[1:]
        return Worded(loosely(rest), frozenset(map(loosely, [*asides, *reasons])))

    def mentions(self, tokens: Tokens) -> bool:
        return False

    def compare(self, theirs: Worded, right: Worded) -> Judgement:
        """What only nearly matches, as `LIFO stack` does `stack`, is for a person to judge."""
        if theirs.text == right.text and theirs.remarks >= right.remarks:
            return RIGHT
        mine, due = theirs.stems, right.stems
        if mine <= due or due <= mine or are_twins(theirs.text, right.text):
            raise Doubtful("it may be the right answer in other words")
        return WRONG

    def write(self, value: Worded) -> str:
        return " ".join([value.text, *(f"({remark})" for remark in sorted(value.remarks))])

    def others(self, value: Worded) -> Iterator[Worded]:
        yield Worded("something quite different")

    def input(self) -> Input:
        return SHORT_BOX


class _Option(OneName):
    """Several need a comma or the like between them, so that `b) Stack` is never two."""

    def __init__(self, options: Sequence[Sequence[str]], letters: str) -> None:
        names = [spellings[0] for spellings in options]
        super().__init__(
            Names(names, _option_spellings(options, letters)), "option", "choice choices"
        )

    def parse_several(self, tokens: Tokens, joiners: Collection[str]) -> list[str]:
        def option_at(typed: Tokens, index: int) -> tuple[str, int] | None:
            found = self.naming.at(typed, index)
            if found and (found[1] == len(typed) or typed[found[1]].word in joiners):
                return found
            return None

        return scan(tokens, option_at, joiners, self.filler, self._refusal)

    def _refusal(self, tokens: Tokens) -> Unreadable:
        first = (tokens.pieces(IN_ANY_ORDER) or [tokens])[0]
        return Unreadable(f"{quote(first.source)} is none of the options")


def _option_spellings(options: Sequence[Sequence[str]], letters: str) -> Iterator[Spelling]:
    for name, *others in options:
        yield from ((spelling, name) for spelling in others)
        number = parse_number(name)
        if number is not None:
            yield from ((str(number), name), (decimal(number), name))
    for letter, (name, *others) in zip(letters, options, strict=False):
        for label in (letter, f"{letter})", f"({letter})", f"{letter}.", f"{letter}:"):
            yield label, name
            for text in (name, *others):
                yield f"{label} {text}", name
                yield f"{label} ({text})", name


class Options(AnyOrder[str]):
    """Some of the `options`, each by one of its spellings or its letter. The first is its name.

    `printed` has each as the page does.
    """

    def __init__(
        self, options: Sequence[Sequence[str]], letters: str, printed: Sequence[Text]
    ) -> None:
        super().__init__(_Option(options, letters), candidates=len(options))
        self.names = [name for name, *_ in options]
        self.printed = printed
        self.letters = letters
        self.own_words = {
            word for name, *_ in options for word in re.findall(r"\w{4,}", name.lower())
        }

    @property
    def hint(self) -> str:
        if self.letters:
            return f"each option that you choose, by its letter from A to {self.letters[-1]}"
        return "each option that you choose, as it is printed"

    def mentions(self, tokens: Tokens) -> bool:
        """A word of an option, or capitals such as `DFS`, may name one."""
        words = (each for each in tokens if len(each.text) > 1)
        may_name = any(each.text.isupper() or each.word in self.own_words for each in words)
        return may_name or super().mentions(tokens)

    def write(self, value: frozenset[str]) -> str:
        return ", ".join(sorted(value)) or "none"

    def input(self) -> Input:
        """Several may always be ticked, or the buttons would tell how many are right."""
        leads = [f"{letter}. " for letter in self.letters] or [""] * len(self.names)
        labels = map(sentence, leads, self.printed)
        return Ticks(tuple(map(Option, self.names, labels)), "none of these")

    def of_filling(self, filling: Filling) -> frozenset[str]:
        """An option that has been reworded since may or may not be the same."""
        for name in as_list(filling):
            if name not in self.names:
                raise Unreadable(f"{quote(str(name))} is none of the options")
        return frozenset(filling)
