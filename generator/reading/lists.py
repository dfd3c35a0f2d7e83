"""Lists as people type them: with or without brackets, with commas or spaces, or as a range.

Where an item could as well be several, we refuse it rather than guess.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from itertools import islice

from generator.core.errors import Place, SheetError, mistake
from generator.core.numbers import parse_number
from generator.core.words import quote
from generator.reading.nodes import Items, Node, Scalar, is_blank
from generator.reading.ranges import DOTS, spelt_out, with_dots_filled
from generator.reading.shapes import JOINERS, common_shape, shape

Knows = Callable[[str], bool]  # whether a text is one name that the sheet has elsewhere

MOST_ITEMS = 20_000
_MOST_WORDS_IN_NAME = 8

_SEPARATORS = ",;\n"
_OPENING, _CLOSING = "([{", ")]}"
_BRACKET = r"[][(){}]"
_QUOTED = r"""'[^']*'|"[^"]*\""""
_QUOTATION = rf"(?<!\w)(?:{_QUOTED})(?!\w)"  # an apostrophe starts none

_LAST_JOINER = r"(?:^| )(?:and|or) "
_RUN_TOGETHER = r"[A-Z]{2,}|rgb\w?|\w+(-\w+)+"  # RGB, rgby or red-green
_ODD_SEPARATOR = r"\w[/|:+]\w|\d-\d"  # red/green or 1-2-3
_NUMBER_RANGE = r"\d+ ?[-–] ?\d+"


def split_outside_brackets(text: str, separators: str = _SEPARATORS) -> list[str]:
    """The pieces between separators that are in no bracket or quotation. None is empty."""
    pieces = []
    start = depth = 0
    for match in re.finditer(f"{_QUOTATION}|{_BRACKET}|[{re.escape(separators)}]", text):
        if match[0] in _OPENING:
            depth += 1
        elif match[0] in _CLOSING:
            depth -= 1
        elif depth <= 0 and match[0] in separators:
            pieces.append(text[start : match.start()])
            start = match.end()
    pieces.append(text[start:])
    return [piece.strip() for piece in pieces if piece.strip()]


def without_brackets(text: str) -> str:
    """The inside of a text that one pair of brackets encloses. Any other text stays as it is."""
    if not text or text[0] + text[-1] not in ("()", "[]", "{}"):
        return text
    depth = 0
    for bracket in re.findall(_BRACKET, text[:-1]):
        depth += 1 if bracket in _OPENING else -1
        if depth == 0:  # the first bracket closes early, as in `(a) (b)`
            return text
    return text[1:-1].strip()


def refuse_missing(node: Node) -> None:
    """A blank is not taken for an empty list."""
    if is_blank(node):
        raise mistake(node.place, "the list is missing; write it as `[a, b]`")


def phrases(node: Node) -> list[Node]:
    """A list of things that hold spaces, such as expressions or edges, so spaces divide nothing."""
    refuse_missing(node)
    if isinstance(node, Items):
        return node.items
    if isinstance(node, Scalar):
        return list(split_in_place(node))
    return [node]


def names(node: Node, knows: Knows = lambda text: False) -> list[Node]:
    """A list of names or numbers. A lone one counts as a list of one."""
    refuse_missing(node)
    typed = [piece for item in _typed_names(node, knows) for piece in _around_dots(item, knows)]
    found = list(islice(with_dots_filled(typed), MOST_ITEMS + 1))
    if len(found) > MOST_ITEMS:
        fault = f"this list is past the limit of {MOST_ITEMS:,} items"
        raise mistake(node.place, f"{fault}; shorten it")
    return found


def is_run_together(item: Scalar) -> bool:
    """Whether a lone item such as `RGB` is more likely several."""
    if item.style or shape(item.text.lower()):
        return False
    return bool(re.fullmatch(_RUN_TOGETHER, item.text))


def _typed_names(node: Node, knows: Knows) -> Sequence[Node]:
    """The items of a list, which may still hold dots."""
    if isinstance(node, Scalar):
        return _unbracketed(node, knows)
    if not isinstance(node, Items):
        return [node]
    if len(node.items) == 1 and isinstance(node.items[0], Scalar):
        return _alone_in_brackets(node.items[0], knows)
    _refuse_lost_commas(node.items, knows)
    return node.items


def _unbracketed(node: Scalar, knows: Knows) -> list[Scalar]:
    """What YAML took for one text: `a, b and c`, `(a, b)`, `a b`, `1..9` or one name."""
    if _is_one_name(node.text, knows):
        return [node]
    node = node._replace(text=without_brackets(node.text.strip()))
    in_range = _range(node)
    if in_range is not None:
        return in_range
    found = split_in_place(node)
    if len(found) > 1:
        last = found.pop()
        found += _around_joiner(last, knows)
        _refuse_lost_commas(found, knows)
        return found
    first_word = node.text.partition(" ")[0]
    if node.style in ("'", '"') and not common_shape(node.text) and not knows(first_word):
        return [node]
    return _words(node, knows)


def _alone_in_brackets(item: Scalar, knows: Knows) -> list[Scalar]:
    """What YAML took for a list of one: `[a b c]`, `[1..9]` or one name."""
    if _is_one_name(item.text, knows) or (item.style and ".." not in item.text):
        return [item]
    in_range = _range(item)
    if in_range is not None:
        return in_range
    words = _words(item, knows)
    unknown = [word for word in words if not knows(word.text)]
    if len(unknown) == len(item.text.split()) == 2 and not common_shape(item.text):
        remedy = "put a comma between two, or quotes around one"
        raise mistake(item.place, f"{quote(item.text)} could be one name or two; {remedy}")
    return words


def _is_one_name(text: str, knows: Knows) -> bool:
    return knows(text) or parse_number(text) is not None


def _range(item: Scalar) -> list[Scalar] | None:
    """The items of a text that is one range, in any spelling."""
    texts = spelt_out(item.text, item.place)
    if texts is None:
        return None
    return [Scalar(item.place, text) for text in islice(texts, MOST_ITEMS + 1)]


def split_in_place(node: Scalar, separators: str = _SEPARATORS) -> list[Scalar]:
    """A text split at its separators, with each piece at its own place where that is known."""
    columns_are_known = not node.style and not node.folded
    found = []
    for index, line in enumerate(node.text.split("\n")):
        place = node.place_of_line(index)
        offset = 0
        for piece in split_outside_brackets(line, separators):
            offset = line.index(piece, offset)
            column = place.column + offset if columns_are_known else place.column
            found.append(_unquoted(piece, Place(place.line, column)))
            offset += len(piece)
    return found


def _unquoted(text: str, place: Place) -> Scalar:
    """Any quotes become the style, as if YAML had read the text."""
    if re.fullmatch(_QUOTED, text):
        return Scalar(place, text[1:-1], style=text[0])
    return Scalar(place, text)


def _around_joiner(last: Scalar, knows: Knows) -> list[Scalar]:
    """The `b` and the `c` of `a, b and c`."""
    if last.style or knows(last.text):
        return [last]
    return [Scalar(last.place, text) for text in re.split(_LAST_JOINER, last.text) if text]


def _around_dots(item: Node, knows: Knows) -> list[Node]:
    """`1..3` and `... 9` as their ends and their dots."""
    if not isinstance(item, Scalar) or item.style or knows(item.text) or not item.text.strip():
        return [item]
    texts = [text.strip() for text in re.split(f"({DOTS})", item.text)]
    return [Scalar(item.place, text) for text in texts if text]


def _words(node: Scalar, knows: Knows) -> list[Scalar]:
    """Split at spaces, keeping the longest known names whole and dropping an `and` between two."""
    dots_set_apart = re.sub(f" *({DOTS}) *", r" \1 ", node.text)
    words = split_in_place(node._replace(text=dots_set_apart), separators=" \t,;")
    if len(words) == 1 and not node.style and re.search(_ODD_SEPARATOR, words[0].text):
        raise _looks_like_several(words[0])
    found = []
    index = 0
    while index < len(words):
        name_words = _longest_name(words[index : index + _MOST_WORDS_IN_NAME], knows)
        name = " ".join(name_words)
        is_inside = 0 < index < len(words) - 1
        if is_inside and name in ("to", "through"):
            fault = f"{quote(node.text)} is not a range that we can spell out"
            raise mistake(node.place, f"{fault}; list every item")
        if not (is_inside and name in JOINERS):
            found.append(words[index]._replace(text=name))
        index += len(name_words)
    return found


def _longest_name(words: list[Scalar], knows: Knows) -> list[str]:
    """As many of the first words as make a known name, or else only the first."""
    texts = [word.text for word in words]
    while len(texts) > 1 and not knows(" ".join(texts)):
        texts.pop()
    return texts


def _refuse_lost_commas(items: Sequence[Node], knows: Knows) -> None:
    """`[A, B C, D]` has lost a comma, but `[light blue, red]` has not."""
    plain = [item for item in items if isinstance(item, Scalar) and not item.style]
    shapes = {shape(item.text) for item in plain} - {None}
    for item in plain:
        if _is_one_name(item.text, knows) or re.search(DOTS, item.text):
            continue
        words_shape = common_shape(item.text)
        if words_shape == "number" or words_shape in shapes:
            raise _looks_like_several(item)
        if "number" in shapes and re.fullmatch(_NUMBER_RANGE, item.text):
            raise _looks_like_several(item)


def _looks_like_several(item: Scalar) -> SheetError:
    remedy = "put commas between them, or quotes around it if it is one name"
    return mistake(item.place, f"{quote(item.text)} looks like several items; {remedy}")
