"""The names that may occur in an answer, and the shape that is one of them."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TypeAlias, TypeVar

from generator.answers.shape import Json, Shape, just_one
from generator.answers.tokens import LINE_ENDS, Token, Tokens, token, tokens_of
from generator.answers.unreadable import Unreadable, first_fitting
from generator.core.words import listing, quote, vocabulary
from generator.document.inputs import ARROWS, MOST_OPTIONS, Input, Menu, Option, TextBox

T = TypeVar("T")
Spelling: TypeAlias = tuple[str, str]  # what may be typed, and the name that it means
# Reads what starts at an index, and gives it with the index after it.
Scanner: TypeAlias = Callable[[Tokens, int], tuple[T, int] | None]

# These are never taken for the first letters of a name, or for names that are run together.
_SMALL_WORDS = vocabulary("a i an as at in is it of on or to no so all and any for not the")
_MOST_LETTERS = 12  # of an abbreviation
_SHORT_NAME = r"[^\W\d_]\d*|\d"  # `S`, `Q1` or `7`
_BETWEEN_WORDS = r"(?<=[^\W\d]{2})[- ](?=[^\W\d]{2})"
_LONGEST_RANGE = 20_000

RANGE_SIGNS = ("-", "..", "to")


class Naming(ABC):
    """A way to find names among tokens. `names` has them in the page's order, if they are few."""

    names: Sequence[str] = ()
    # How one is typed, where a noun in capitals would not tell.
    form = ""
    # The opening brackets that may hold one name in a list.
    brackets: tuple[str, ...] = ("(",)

    @abstractmethod
    def at(self, tokens: Tokens, index: int) -> tuple[str, int] | None:
        """The name that starts at this index, as JSON spells it, and the index after it."""

    def is_own(self, text: str) -> bool:
        """Whether a text is known to be a name as JSON spells it."""
        return False

    def shown(self, name: str) -> str:
        """As the page has it."""
        return name

    def written(self, name: str) -> str:
        """As it is typed in a list."""
        return f"({name})" if "," in name and not self.is_own(name) else name

    def label(self, name: str) -> str:
        """As an input has it."""
        return self.shown(name)

    def options(self) -> list[Option]:
        """All the names, if the question shows them all."""
        return [Option(name, self.label(name)) for name in self.names]

    def box(self) -> TextBox:
        """Where a name is typed, since there is no menu of them."""
        return TextBox("its name")

    def is_lookalike(self, found: Token) -> bool:
        """Whether an unknown token is built like the names, and so is a wrong name."""
        return False

    def spelt_out(self, tokens: Tokens) -> Tokens:
        """With a token for each name where several are run together, as in `SAG`."""
        return tokens

    def tidied(self, tokens: Tokens) -> Tokens:
        """A whole list, without what its notation adds to the names, such as comments."""
        return tokens

    def refusal(self, tokens: Tokens) -> Unreadable:
        return tokens.meaningless()

    def mentions(self, tokens: Tokens) -> bool:
        """The article of `a tie` is no node."""
        tokens = self.spelt_out(tokens)
        return any(
            self.at(tokens, index)
            and not (each.text in ("a", "I") and _is_prose_at(tokens, index + 1))
            for index, each in enumerate(tokens)
        )


def _is_prose_at(tokens: Tokens, index: int) -> bool:
    return tokens.word(index).isalpha() and len(tokens.word(index)) > 1


def _loosely(found: Token) -> str:
    return (found.word.replace("_", "") or "_").replace("grey", "gray")


def _build(text: str) -> str:
    """The same for `Q1` and `S12`, and for `2` and `31`."""
    capitals = "".join("A" if sign.isupper() else "a" if sign.isalpha() else sign for sign in text)
    return re.sub(r"[1-9]\d*", "0", capitals)


class Names(Naming):
    """These `names`, and `others` that mean them.

    Another case will do, and with `abbreviations` so will the first letters. What could mean two
    names means neither. The spellings are indexed on first use, as a build needs none of them.
    A menu shows a name by its entry in `labels`, if it has one.
    """

    def __init__(
        self,
        names: Iterable[str],
        others: Iterable[Spelling] = (),
        abbreviations: bool = False,
        labels: Mapping[str, str] = {},
    ) -> None:
        self.labels = labels
        self.names = list(names)
        self._own = set(self.names)
        self._others = others
        self._abbreviates = abbreviations

    def label(self, name: str) -> str:
        return self.labels.get(name, name)

    def spellings(self) -> list[Spelling]:
        """The names themselves come first."""
        self._others = list(self._others)
        return [*zip(self.names, self.names, strict=True), *self._others]

    @cached_property
    def _meanings(self) -> tuple[dict[tuple[str, ...], set[str]], ...]:
        """By the tokens of each spelling as they are, and by them in lower case."""
        own: dict[tuple[str, ...], set[str]] = {}
        exact: dict[tuple[str, ...], set[str]] = {}
        loose: dict[tuple[str, ...], set[str]] = {}
        for index, (spelling, name) in enumerate(self.spellings()):
            for tokens in map(tokens_of, _with_and_without_hyphens(spelling)):
                holder = own if index < len(self.names) else exact
                holder.setdefault(tuple(each.text for each in tokens), set()).add(name)
                loose.setdefault(tuple(map(_loosely, tokens)), set()).add(name)
        return exact | own, loose

    @cached_property
    def _sizes(self) -> dict[str, list[int]]:
        """The lengths of the spellings that start with each token, the longest first."""
        sizes: dict[str, set[int]] = {}
        for spelling in filter(None, self._meanings[1]):
            sizes.setdefault(spelling[0], set()).add(len(spelling))
        return {first: sorted(own, reverse=True) for first, own in sizes.items()}

    @cached_property
    def _starts(self) -> dict[str, list[str]]:
        """The names that begin with each run of letters. So `s1` never stands for `s10`."""
        starts: dict[str, list[str]] = {}
        for name in self.names if self._abbreviates else ():
            for size in range(1, min(len(name), _MOST_LETTERS + 1)):
                if name[:size].isalpha():
                    starts.setdefault(name[:size].casefold(), []).append(name)
        return starts

    @cached_property
    def _builds(self) -> set[str]:
        return {_build(name) for name in self.names if re.fullmatch(r"[^\W\d]\d*|\d+", name)}

    def at(self, tokens: Tokens, index: int) -> tuple[str, int] | None:
        if index >= len(tokens):
            return None
        exact, loose = self._meanings
        for size in self._sizes.get(_loosely(tokens[index]), ()):
            span = tokens[index : index + size]
            as_typed, in_any_case = tuple(each.text for each in span), tuple(map(_loosely, span))
            names = exact.get(as_typed) or loose.get(in_any_case)
            if names and len(span) == size:
                return (min(names), index + size) if len(names) == 1 else None
        begun = self._begun(tokens[index])
        return (begun[0], index + 1) if len(begun) == 1 else None

    def _begun(self, found: Token) -> list[str]:
        is_small_word = found.word in _SMALL_WORDS and (found.text.islower() or len(found.text) > 1)
        return [] if is_small_word else self._starts.get(found.word, [])

    def is_own(self, text: str) -> bool:
        return text in self._own

    def _is_known(self, found: Token) -> bool:
        return _loosely(found) in self._sizes or bool(self._begun(found))

    def is_lookalike(self, found: Token) -> bool:
        return (
            not self._is_known(found) and found.text != "I" and _build(found.text) in self._builds
        )

    def spelt_out(self, tokens: Tokens) -> Tokens:
        """A word in lower case is cut up only if it stands alone, since it may be prose."""
        found: list[Token] = []
        for each in tokens:
            is_known = self._is_known(each) or each.text in _SMALL_WORDS
            may_be_run = not is_known and (len(tokens) == 1 or not each.text.islower())
            found += (self._run(each) if may_be_run else []) or [each]
        return Tokens(found)

    def _run(self, whole: Token) -> list[Token]:
        """`SAXG` is a run with a wrong name in it, but `NO` among S, A and O is a word."""
        parts = re.findall(_SHORT_NAME, whole.text)
        if len(parts) < 2 or "".join(parts) != whole.text:
            return []
        if self.is_lookalike(whole) and any(len(name) > 1 for name in self.names):
            return []
        run = [token(part, whole.is_spaced and not index) for index, part in enumerate(parts)]
        unknown = [each for each in run if not self.at(Tokens([each]), 0)]
        has_few_slips = 2 * len(unknown) < len(run) and all(map(self.is_lookalike, unknown))
        return run if not unknown or (has_few_slips and whole.text.isupper()) else []

    def in_place(self, tokens: Tokens) -> Tokens:
        """With one token for each name, in its own spelling."""
        found = []
        index = 0
        while index < len(tokens):
            name, end = self.at(tokens, index) or (tokens[index].typed, index + 1)
            found.append(token(name, tokens[index].is_spaced))
            index = end
        return Tokens(found)

    def refusal(self, tokens: Tokens) -> Unreadable:
        names = tokens and (self._meanings[1].get((_loosely(tokens[0]),)) or self._begun(tokens[0]))
        if names and len(names) > 1:
            meanings = listing(sorted(names)[:5], "or")
            return Unreadable(f"{quote(tokens[0].typed)} could be {meanings}")
        return tokens.meaningless()


class Unlisted(Names):
    """Names that a student must find, so that no menu has them. `how` says how one is typed."""

    def __init__(self, names: Iterable[str], how: str) -> None:
        super().__init__(names)
        self.how = how

    def options(self) -> list[Option]:
        return []

    def box(self) -> TextBox:
        return TextBox(self.how)


def _with_and_without_hyphens(spelling: str) -> set[str]:
    """`breadth-first` is also `breadth first`, but `b-1` is not `b 1`."""
    words = re.split(_BETWEEN_WORDS, spelling)
    first_joined = " ".join(["-".join(words[:2]), *words[2:]])
    return {spelling, " ".join(words), "-".join(words), first_joined}


def scan(
    tokens: Tokens,
    item_at: Scanner[T],
    joiners: Collection[str],
    filler: Collection[str] = (),
    refusal: Callable[[Tokens], Unreadable] = Tokens.meaningless,
) -> list[T]:
    """All the items of a list. Between them stand only spaces, `joiners` and `filler`.

    The dash of `1-2` or `1 - 2` is a joiner, and that of `1 -2` or `1, -2` is a sign.
    """
    found: list[T] = []
    index = 0
    follows_item = False
    while index < len(tokens):
        word = tokens[index].word
        starts_a_chunk = tokens[index].is_spaced and tokens.touches(index + 1)
        is_dash = word == "-" and follows_item and not starts_a_chunk
        item = None if is_dash else item_at(tokens, index)
        if item:
            found.append(item[0])
            index = item[1]
        elif word in filler or (found and word in joiners and (is_dash or word != "-")):
            index += 1
        else:
            raise refusal(tokens[index:])
        follows_item = bool(item)
    if not found or not (follows_item or tokens[-1].word in (",", ";", *LINE_ENDS, *filler)):
        raise tokens[-1:].meaningless()
    return found


class OneName(Shape[str]):
    """One name. `filler` may stand beside it, as `node` does. With `ranges`, a list reads `4-6`."""

    def __init__(
        self, naming: Naming, noun: str = "name", filler: str = "", ranges: bool = False
    ) -> None:
        self.naming = naming
        self.noun = noun
        self.form = naming.form or noun.upper()
        self.filler = {"the", noun, f"{noun}s", *filler.split()}
        self.ranges = ranges

    def name_at(self, tokens: Tokens, index: int) -> tuple[str, int] | None:
        """It may be said twice, as in `move 1 (go to B)`."""
        found = self.naming.at(tokens, index)
        if not found:
            is_wrong_name = index < len(tokens) and self.naming.is_lookalike(tokens[index])
            return (tokens[index].text, index + 1) if is_wrong_name else None
        name, end = found
        if tokens.word(end) == "(":
            again = self.naming.at(tokens, tokens.after(end + 1, self.filler))
            again = self.naming.at(tokens, end + 1) or again
            if again and again[0] == name and tokens.word(again[1]) == ")":
                end = again[1] + 1
        return name, end

    def parse(self, tokens: Tokens) -> str:
        def one(inner: Tokens) -> str:
            found = scan(inner, self.name_at, (), self.filler, self.naming.refusal)
            return just_one(found, self.noun)

        return first_fitting([one, lambda whole: one(whole.unbracketed())], tokens)

    def parse_several(self, tokens: Tokens, joiners: Collection[str]) -> list[str]:
        runs = scan(
            self.naming.spelt_out(tokens), self._run_at, joiners, self.filler, self.naming.refusal
        )
        return [name for run in runs for name in run]

    def _run_at(self, tokens: Tokens, index: int) -> tuple[list[str], int] | None:
        """A name, or the whole numbers of `4-6`, `4..6` or `4 to 6`."""
        first = self.name_at(tokens, index)
        if not first:
            return None
        name, end = first
        last = self.ranges and tokens.word(end) in RANGE_SIGNS and self.name_at(tokens, end + 1)
        if not last or not all(re.fullmatch(r"-?\d{1,9}", each) for each in (name, last[0])):
            return [name], end
        numbers = range(int(name), int(last[0]) + 1)
        if not 1 < len(numbers) <= _LONGEST_RANGE:
            raise tokens[index:].meaningless()
        return list(map(str, numbers)), last[1]

    def of(self, data: Json) -> str:
        if isinstance(data, str | int) and self.naming.is_own(str(data)):
            return str(data)
        return super().of(data)

    def mentions(self, tokens: Tokens) -> bool:
        return self.naming.mentions(tokens)

    def write(self, value: str) -> str:
        return value

    def others(self, value: str) -> Iterator[str]:
        yield from [name for name in self.naming.names if name != value][:2]

    def input(self) -> Input:
        options = self.naming.options()
        if not 0 < len(options) <= MOST_OPTIONS:
            return self.naming.box()
        return Menu(tuple(options), are_arrows=all(each.label in tuple(ARROWS) for each in options))


class ByPosition(OneName):
    """One of several things that JSON counts from 1, each named as in `move 2`."""

    @property
    def hint(self) -> str:
        return f"a {self.noun}, by its name or its position from 1"

    def of(self, data: Json) -> str:
        return f"{self.noun} {data}" if type(data) is int else super().of(data)
