"""The types of answers. Each reads the usual ways of writing one, and says whether two mean the same."""

from __future__ import annotations

import math
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Any, Generic, NamedTuple, TypeVar

from generator.core.errors import Place, SheetError
from generator.core.numbers import MINUSES, Number, fraction, parse_number
from generator.core.words import NUMBER_WORDS
from generator.reading.expression import Expression
from generator.reading.lists import split_outside_brackets, without_brackets
from generator.reading.source import Items, Node, Pairs, Scalar, is_blank
from generator.topic.notation import Unreadable, as_text, without_numbering

T = TypeVar("T")

_NOTHING = re.compile(
    r"(?i)(?:(?:there|it|alpha-beta|the search) )?(?:(?:is|are|has|makes|prunes|finds) )?"
    r"(?:none|null|nil|nothing(?: is)?(?: pruned| removed)?|no change|no pruning"
    r"|0 (?:legal )?(?:colou?ring|solution)s|empty|fail(?:s|ure)?|unsolvable|impossible|n/a|[~∅–—-]|\{ ?\}|\[ ?\]"
    r"|no(?: legal| best)? (?:path|solution|colou?ring|cost|cut-? ?off|lea(?:f|ve)|node|move|assignment|revision)s?"
    r"(?: is| are)?(?: found| exists?| pruned)?)"
    r"(?:[.!]|\. .*|[,:;]? (?:because|since|as|the|there|it|no|an?(?= )|every|all|alpha-beta)\b.*| \((?!or ).*)?",
    re.DOTALL,
)


class Form(ABC, Generic[T]):
    @abstractmethod
    def read(self, node: Node) -> T:
        """A hashable value. Raises `Unreadable`."""

    def same(self, theirs: T, right: T) -> bool:
        return theirs == right

    def first_wrong_step(self, theirs: T, right: T) -> int | None:
        """The index at which a wrong answer first goes astray, if it has steps."""
        return None


class Plain(Form[T]):
    def __init__(self, read: Callable[[Node], T]) -> None:
        self.reader = read

    def read(self, node: Node) -> T:
        return self.reader(node)


def _or_nothing(node: Node, read: Callable[[Node], Any]) -> Any:
    """None for `none` and the like. In quotes, such a word is a name if there is one."""
    if not isinstance(node, Scalar) and not (
        node.items if isinstance(node, Items) else node.entries()
    ):
        return None
    if not isinstance(node, Scalar) or (node.text and not _NOTHING.fullmatch(node.text.strip())):
        return read(node)
    if node.style and node.text:
        with suppress(Unreadable):
            return read(node)
    return None


class OrNone(Form[T | None]):
    def __init__(self, form: Form[T]) -> None:
        self.form = form

    def read(self, node: Node) -> T | None:
        found: T | None = _or_nothing(node, self.form.read)
        return found

    def same(self, theirs: T | None, right: T | None) -> bool:
        return theirs is right if theirs is None or right is None else self.form.same(theirs, right)

    def first_wrong_step(self, theirs: T | None, right: T | None) -> int | None:
        return (
            None if theirs is None or right is None else self.form.first_wrong_step(theirs, right)
        )


class InOrder(Form[tuple[T, ...]]):
    """`items` reads all the items of an answer, and `same_item` compares two."""

    def __init__(
        self,
        items: Callable[[Node], Iterable[T]],
        same_item: Callable[[T, T], bool] = lambda a, b: a == b,
    ) -> None:
        self.items = items
        self.same_item = same_item

    def read(self, node: Node) -> tuple[T, ...]:
        return tuple(_or_nothing(_unnumbered(node), self.items) or ())

    def same(self, theirs: tuple[T, ...], right: tuple[T, ...]) -> bool:
        return self.first_wrong_step(theirs, right) is None

    def first_wrong_step(self, theirs: tuple[T, ...], right: tuple[T, ...]) -> int | None:
        for step, (mine, true) in enumerate(zip(theirs, right, strict=False)):
            if not self.same_item(mine, true):
                return step
        return None if len(theirs) == len(right) else min(len(theirs), len(right))


def _unnumbered(node: Node) -> Node:
    """Steps typed as `step 1: ...`, `step 2: ...` as a list."""
    if not isinstance(node, Pairs):
        return node
    keys = [key.text.lower().replace(" ", "") for key, _ in node.entries()]
    if keys == [f"step{n}" for n in range(1, len(keys) + 1)]:
        return Items(node.place, [value for _, value in node.entries()])
    return node


class AnyOrder(Form[frozenset[T]]):
    def __init__(self, items: Callable[[Node], Iterable[T]]) -> None:
        self.items = items

    def read(self, node: Node) -> frozenset[T]:
        return frozenset(_or_nothing(node, self.items) or ())


def groups(node: Node) -> list[Node]:
    """The lists in a list of lists: its items, or else what lines, semicolons or brackets set apart."""
    if isinstance(node, Items):
        return node.items
    if isinstance(node, Pairs):
        is_numbered = [key.text for key, _ in node.entries()] == [
            str(n + 1) for n in range(len(node.entries()))
        ]
        return [value for _, value in node.entries()] if is_numbered else [node]
    text = without_numbering(node.text.strip()).rstrip(".")
    if re.match(r"\[\s*[\[{]", text):
        text = without_brackets(text)
    text = re.sub(r"(?<=[,→>])\n", " ", text)
    found = split_outside_brackets(text, ";|" if ";" in text else "\n|")
    if len(found) == 1:
        found = split_outside_brackets(re.sub(r"(?<=[\]}])[\s,→>-]*(?=[\[{])", "\n", text), "\n")
    return [Scalar(node.place, piece) for piece in found]


def list_of_names(node: Node, read: Callable[[str], Sequence[str]]) -> list[str]:
    """The names that `read` finds in an answer. An item of a YAML list that is no name is kept, and so is wrong."""
    if not isinstance(node, Items):
        return list(read(as_text(node)))
    texts = [as_text(item) for item in node.items]
    found: list[Sequence[str] | None] = []
    for text in texts:
        try:
            found.append(read(text))
        except Unreadable:
            found.append(None)
    if None in found:
        with suppress(Unreadable):
            return list(read(as_text(node)))
        if not any(found) and any(" " in text for text in texts):
            raise Unreadable
    return [name for names, text in zip(found, texts, strict=True) for name in names or [text]]


class Numeral(NamedTuple):
    """A number as it was typed. `places` is 0 unless it has enough digits to count as a rounding."""

    value: Number
    places: int = 0

    def __str__(self) -> str:
        return f"{float(self.value):.{self.places}f}" if self.places else fraction(self.value)

    def stands_for(self, true: Numeral) -> bool:
        if self.value == true.value:
            return True
        if not self.places or isinstance(self.value, float) or not isinstance(true.value, Fraction):
            return False
        return abs(Fraction(self.value) - true.value) <= Fraction(1, 2 * 10**self.places)


_UNITS = r"steps?|moves?|nodes?|instantiations?|assignments?|solutions?|colou?rings?|ways?|legal|complete"
_UNITS += r"|points?|in|km|miles?|units?"
_AFTER_A_NUMBER = re.compile(
    rf"(?i)(?<=[\d∞)⁰-⁹¹²³])(?:,? (?:{_UNITS}|because|since|as|for|with)\b|: |\. |\.+$|…$| \((?!.*=))"
)
_LOWERED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")


def numeral(text: str) -> Numeral:
    """One number, with nothing around it."""
    text = text.strip().translate(MINUSES)
    if re.fullmatch(
        r"[1-9]\d{0,2}(?:[, ]\d{3})+|\d{1,4000}", text, re.ASCII
    ):  # a count may be huge
        return Numeral(int(re.sub("[, ]", "", text)[:4000]))
    value = parse_number(text)
    if value is None:
        raise Unreadable
    decimals = re.fullmatch(r"[-+]? ?(\d*)\.(\d{2,})", text)
    significant = len((decimals[1] + decimals[2]).lstrip("0")) if decimals else 0
    return Numeral(value, len(decimals[2]) if decimals and significant >= 2 else 0)


def _result_of_working(text: str) -> Numeral:
    """The number at the end of `1 + 2 = 3 steps`, or the value of `3^5`."""
    if re.search(
        r"(?i)\d\)?,? \(?(?:or|not) [-−]?\d|[<>≤≥≠]",
        re.split(r"(?i)\b(?:because|since|as)\b", text)[0],
    ):
        raise Unreadable("it gives no single number")
    text = _AFTER_A_NUMBER.split(" ".join(text.split()), maxsplit=1)[0]
    text = re.split(r"(?i)[=≈~]|\b(?:is|are|costs|about)\b", text)[-1].strip()
    if mixed := re.fullmatch(r"(\d{1,9}) (\d{1,9})/([1-9]\d{0,8})", text):
        return Numeral(int(mixed[1]) + Fraction(int(mixed[2]), int(mixed[3])))
    if text.lower() in NUMBER_WORDS:
        return Numeral(NUMBER_WORDS.index(text.lower()))
    if factorial := re.fullmatch(r"(\d\d?)!", text):
        return Numeral(math.factorial(int(factorial[1])))
    with suppress(Unreadable):
        return numeral(
            re.sub(r"^([-−+]?0),(\d+)$|^([-−+]?\d+),(\d\d?)$", r"\1\3.\2\4", text)
        )  # a decimal comma
    arithmetic = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹]+", lambda raised: "**" + raised[0].translate(_LOWERED), text)
    arithmetic = re.sub(r"(?<=\d) ?x ?(?=\d)", "*", arithmetic.replace("^", "**"))
    if not re.fullmatch(r"(?:[\d\s.,+\-−*/×·()]|max|min)+", arithmetic):
        raise Unreadable
    try:
        return Numeral(Expression(arithmetic, Place()).bind_number([])(()))
    except SheetError:
        raise Unreadable from None


class OneNumber(Form[Numeral]):
    def read(self, node: Node) -> Numeral:
        return _result_of_working(without_brackets(as_text(node)))

    def same(self, theirs: Numeral, right: Numeral) -> bool:
        return theirs.stands_for(right)


class Count(OneNumber):
    """A number, where `none` is 0."""

    def read(self, node: Node) -> Numeral:
        return _or_nothing(node, super().read) or Numeral(0)


def _numerals(node: Node) -> list[Numeral]:
    if isinstance(node, Items) and len(node.items) > 1:
        with suppress(Unreadable):
            return [NUMBER.read(item) for item in node.items]
    text = as_text(node).translate(MINUSES).rstrip(".")
    if re.search("[≤≥<>]=? ?[-+\\d]", text.replace("->", "")):
        raise Unreadable("it gives a bound, where the exact value is asked for")
    text = without_brackets(re.sub(r"(?i)\b(?:move \d+|[^\W\d]\w*) ?[:=]", " ", text))
    pieces = re.split(
        r"(?:[\s,;→()\[\]]|->|\band\b|(?<=\d)-(?=\d)| - )+", re.sub(" ?/ ?", "/", text)
    )
    if not any(pieces):
        raise Unreadable
    return [numeral(piece) for piece in pieces if piece]


class YesOrNo(Form[bool]):
    """`quality` is what the question asks about, so that "not admissible" is an answer too."""

    def __init__(self, quality: str) -> None:
        quality = f"(?:{quality}|guaranteed)"
        self.yes = rf"yes|y|true|t|(?:(?:it|h|ℎ) is |it's )?{quality}"
        self.no = rf"no|n|false|f|(?:(?:it|h|ℎ) is |it's )?(?:not |in|non-?|sub-?){quality}"

    def read(self, node: Node) -> bool:
        text = " ".join(as_text(node).lower().split())
        then = r"(?:$| ?[,.;:!(–—-]| (?:because|since|as|it|it's|h|ℎ|the|for|a\*|by|at)(?!\w))"
        is_hedged = re.match(
            rf"(?:{self.yes}|{self.no})\W+(?:or |and )?(?:yes|no|true|false)\W*$", text
        )
        for verdict, pattern in ((True, self.yes), (False, self.no)):
            if re.match(f"(?:{pattern}){then}", text) and not is_hedged:
                return verdict
        raise Unreadable


class Tree(Form[tuple[Hashable, ...]]):
    """A tree as `solve --json` prints it. Only its shape and the fields that are `compared` count."""

    EXAMPLE = "a tree as `solve --json` prints it"

    def __init__(self, *compared: str) -> None:
        self.compared = compared

    def read(self, node: Node) -> tuple[Hashable, ...]:
        flat: list[Hashable] = []
        stack = [node]
        while stack:
            entry = stack.pop()
            if not isinstance(entry, Pairs):
                raise Unreadable
            children = children_of(entry)
            flat.append((len(children), *(_field(entry.get(name)) for name in self.compared)))
            stack += reversed(children)
        return tuple(flat)


def children_of(node: Pairs) -> list[Node]:
    below = node.get("children")
    if below is None or is_blank(below):
        return []
    return below.items if isinstance(below, Items) else [below]


def _field(node: Node | None) -> str:
    text = "" if node is None else " ".join(as_text(node).split())
    number = None if re.match(r"0\d", text) else parse_number(text)
    if number is not None:
        return str(number)
    return "" if text == "null" else text


NUMBER = OneNumber()
NUMBERS: InOrder[Numeral] = InOrder(_numerals, Numeral.stands_for)
