"""Edges that are typed as text, such as `A -- B 3` or `A -> B -> C`."""

import re

from generator.core.errors import Place, SheetError, mistake
from generator.core.numbers import Exact, parse_number
from generator.core.records import NamedTuple
from generator.core.words import quote
from generator.reading.fields import COST, NAME, described, scalar
from generator.reading.lists import split_outside_brackets, without_brackets
from generator.reading.nodes import Node, Scalar

_LONGEST_TEXT = 1000  # looking for a cost in a longer one could be slow

_TWO_HEADS = r"<-+>|<=+>|[↔⇔]"
_RIGHT_ARROW = r"-+>|=+>|[→⇒⟶]"
_LEFT_ARROW = r"<-+|←"
_LINE = r"-{2,}|[–—−]|(?<=\s)(?:-|to)(?=\s)"
_SIGN = re.compile(rf"\s*({_TWO_HEADS}|{_RIGHT_ARROW}|{_LEFT_ARROW}|{_LINE})\s*")
_BARE_HYPHEN = r"(?<=\w)(-)(?=\w)"

# `B 3`, `B: 3`, `B (3)` or `B, cost = 3`
_NAME = r".*?[^\s:=,(]"
_BEFORE_COST = r"(?:\s*[:=,]\s*|\s*\(\s*|\s+)(?:(?:cost|weight)\W*)?"
_NUMBER = r"[-−+]?[\d.][\d./]*"
_NAME_AND_COST = re.compile(rf"(?P<name>{_NAME}){_BEFORE_COST}(?P<cost>{_NUMBER})\)?")

_QUOTED = r"""'.*'|".*\""""
_STRAY_SIGN = r"[<>=:,()\[\]]|(?<!\w)-|-(?!\w)"


class Chain(NamedTuple):
    """Names with a sign between each two. Only a chain of two names may have a cost."""

    names: list[str]
    signs: list[str]
    cost: Exact | None


def not_an_edge(node: Node) -> SheetError:
    remedy = "write `[A, B]` or `A -- B`, with any cost after the names"
    return mistake(node.place, f"{described(node)} is not an edge; {remedy}")


def has_sign(text: str) -> bool:
    """Whether a text has an arrow or a line, and so cannot be a plain name."""
    return bool(_SIGN.search(text))


def could_be_edge(text: str) -> bool:
    """Whether a text could be read as joined names, if only by a hyphen or a space."""
    return len(_names_and_signs(without_brackets(text))) > 1


def around_arrows(text: str) -> list[str]:
    """Names and arrows in turn. Empty unless each sign in the text is an arrow with one head."""
    parts = _SIGN.split(text)
    are_arrows = all(re.fullmatch(f"{_RIGHT_ARROW}|{_LEFT_ARROW}", sign) for sign in parts[1::2])
    return parts if len(parts) > 1 and are_arrows else []


def ends_in_cost(text: str) -> bool:
    return len(text) <= _LONGEST_TEXT and bool(_NAME_AND_COST.fullmatch(without_brackets(text)))


def read_chain(node: Scalar, cost: Exact | None = None) -> Chain:
    """An edge or a chain of them. Unless a `cost` was typed elsewhere, the text may end in one."""
    parts = _names_and_signs(without_brackets(scalar(node, "an edge").text.strip()))
    texts, signs = parts[::2], parts[1::2]
    if not signs:
        raise not_an_edge(node)
    last_name, own_cost = split_cost(texts[-1], node.place)
    # In `Room 1 -- Room 2`, the 2 is no cost.
    numbered_alike = re.fullmatch(rf"{re.escape(last_name)} \d+", texts[0])
    if cost is None and not numbered_alike:
        texts[-1], cost = last_name, own_cost
    if cost is not None and len(signs) > 1:
        raise not_an_edge(node)
    names = [read_name(text, node.place) for text in texts]
    _refuse_cost_among_names(names, node)
    return Chain(names, signs, cost)


def _names_and_signs(text: str) -> list[str]:
    """Names and signs in turn. A bare hyphen, a comma or a space joins if nothing clearer does."""
    for sign in (_SIGN, _BARE_HYPHEN):
        parts = re.split(sign, text)
        if len(parts) > 1:
            return parts
    words = split_outside_brackets(text, "," if "," in text else " ")
    if len(words) in (2, 3):  # two names, and perhaps a cost
        return [words[0], "-", " ".join(words[1:])]
    return [text]


def split_cost(text: str, place: Place) -> tuple[str, Exact | None]:
    """`B 3` as the name and the cost. A text that ends in no cost is all name."""
    if len(text) > _LONGEST_TEXT:
        raise not_an_edge(Scalar(place, text))
    match = _NAME_AND_COST.fullmatch(text)
    if not match:
        return text, None
    return match["name"], COST.read(Scalar(place, match["cost"]))


def read_name(text: str, place: Place) -> str:
    """A name cut out of a line of text. A stray sign means that the line was not understood."""
    if re.fullmatch(_QUOTED, text):
        return NAME.read(Scalar(place, text[1:-1], style=text[0]))
    if re.search(_STRAY_SIGN, text):
        raise not_an_edge(Scalar(place, text))
    return NAME.read(Scalar(place, text))


def _refuse_cost_among_names(names: list[str], node: Scalar) -> None:
    """The 3 of `A --3--> B` is meant as a cost, but would make a chain of three nodes."""
    numbers = [name for name in names if parse_number(name) is not None]
    if len(names) > 2 and 0 < len(numbers) < len(names):
        fault = f"in {quote(node.text)}, the number {numbers[0]} would be a node"
        remedy = "write a cost after the names and a space, as in `A -- B 3`"
        raise mistake(node.place, f"{fault}; {remedy}")
