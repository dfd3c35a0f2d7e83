"""Lists as people type them: with or without brackets, with commas or spaces, as a range, or with an ellipsis."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice

from generator.core.errors import Place, mistake
from generator.core.numbers import parse_number
from generator.core.words import COLORS, fold, quote
from generator.reading.ranges import WEEKS, continued, is_ellipsis, spelt_out
from generator.reading.source import Items, Node, Scalar, is_blank

Knows = Callable[[str], bool]  # whether a text is one name that the sheet has elsewhere

LONGEST = 20_000
_LONGEST_NAME = 8  # in words
_JOINERS = ("and", "or", "&")
_CODE = re.compile(r"[^\W\d]\d*|[A-Z]{1,3}\d*")
_SETS_OF_WORDS = {
    "color": COLORS,
    "day": [day.lower() for week in WEEKS for day in week],
    "switch": ("yes", "no", "true", "false", "on", "off", "am", "pm"),
}


def knows_nothing(text: str) -> bool:
    return False


def split_outside_brackets(text: str, separators: str = ",;\n") -> list[str]:
    """The pieces between separators that are in no bracket or quotation."""
    pieces, start, depth = [], 0, 0
    for match in re.finditer(
        r"""(?<!\w)(?:'[^']*'|"[^"]*")(?!\w)|[][(){}""" + re.escape(separators) + "]", text
    ):
        if match[0] in "([{":
            depth += 1
        elif match[0] in ")]}":
            depth -= 1
        elif depth <= 0 and match[0] in separators:
            pieces.append(text[start : match.start()])
            start = match.end()
    pieces.append(text[start:])
    return [piece.strip() for piece in pieces if piece.strip()]


def without_brackets(text: str) -> str:
    """The inside of a text that one pair of brackets encloses. Any other text stays as it is."""
    if text[:1] + text[-1:] not in ("()", "[]", "{}"):
        return text
    depth = 0
    for bracket in re.findall(r"[][(){}]", text[:-1]):
        depth += 1 if bracket in "([{" else -1
        if depth == 0:
            return text
    return text[1:-1].strip()


def pieces(node: Scalar, separators: str = ",;\n") -> list[Scalar]:
    """A text split at its separators, with each piece at its own place."""
    found = []
    for index, line in enumerate(node.text.split("\n")):
        place, at = node.place_of_line(index), 0
        for piece in split_outside_brackets(line, separators):
            at = line.index(piece, at)
            column = place.column if node.style or node.folded else place.column + at
            found.append(_piece(Place(place.line, column), piece))
    return found


def _piece(place: Place, text: str) -> Scalar:
    if re.fullmatch(r"""'[^']*'|"[^"]*\"""", text):
        return Scalar(place, text[1:-1], text[0])
    return Scalar(place, text)


def phrases(node: Node) -> list[Node]:
    """A list of things that hold spaces, such as expressions or edges. Only commas and line ends divide them."""
    _refuse_missing(node)
    if isinstance(node, Items):
        return node.items
    return list(pieces(node)) if isinstance(node, Scalar) else [node]


def names(node: Node, knows: Knows = knows_nothing) -> list[Node]:
    """A list of names or numbers. A lone one counts as a list of one."""
    _refuse_missing(node)
    if isinstance(node, Scalar):
        found = _unbracketed(node, knows)
    elif not isinstance(node, Items):
        found = [node]
    elif len(node.items) == 1 and isinstance(node.items[0], Scalar):
        found = _alone_in_brackets(node.items[0], knows)
    else:
        found = node.items
        _refuse_lost_commas(found, knows)
    expanded = list(islice(_expanded(found, knows), LONGEST + 1))
    if len(expanded) > LONGEST:
        raise mistake(node.place, f"this list is past the limit of {LONGEST:,} items; shorten it")
    return expanded


def is_run_together(item: Scalar) -> bool:
    """Whether a lone item such as `RGB` is more likely several."""
    return (
        not item.style
        and not _shape(item.text.lower())
        and bool(re.fullmatch(r"[A-Z]{2,}|rgb\w?|\w+(-\w+)+", item.text))
    )


def _refuse_missing(node: Node) -> None:
    if is_blank(node):
        raise mistake(node.place, "the list is missing; write it as `[a, b]`")


def _is_one(text: str, knows: Knows) -> bool:
    return knows(text) or parse_number(text) is not None


def _shape(word: str) -> str:
    """What sort of list a word is typical of, if any."""
    if parse_number(word) is not None:
        return "number"
    for shape, words in _SETS_OF_WORDS.items():
        if fold(word) in words:
            return shape
    return "code" if _CODE.fullmatch(word) else ""


def _common_shape(text: str) -> str:
    """The shape that all the words of a text share, if they are several."""
    words = [word for word in text.split() if word not in _JOINERS and not is_ellipsis(word)]
    shapes = {_shape(word) for word in words}
    return shapes.pop() if len(words) > 1 and len(shapes) == 1 else ""


def _range(item: Scalar) -> list[Node] | None:
    """The items of a text that is one range, in any spelling."""
    texts = spelt_out(item.text, item.place)
    return (
        None if texts is None else [Scalar(item.place, text) for text in islice(texts, LONGEST + 1)]
    )


def _unbracketed(node: Scalar, knows: Knows) -> list[Node]:
    if _is_one(node.text, knows):
        return [node]
    node = node._replace(text=without_brackets(node.text.strip()))
    if (ranged := _range(node)) is not None:
        return ranged
    found = pieces(node)
    if len(found) > 1:
        found[-1:] = _last_two(found[-1], knows)
        _refuse_lost_commas(found, knows)
        return list(found)
    if (
        node.style in ("'", '"')
        and not _common_shape(node.text)
        and not knows(node.text.partition(" ")[0])
    ):
        return [node]
    return _words(node, knows)


def _last_two(last: Scalar, knows: Knows) -> list[Scalar]:
    """The end of `a, b and c`."""
    if last.style or knows(last.text):
        return [last]
    return [Scalar(last.place, text) for text in re.split(r"(?:^| )(?:and|or) ", last.text) if text]


def _alone_in_brackets(item: Scalar, knows: Knows) -> list[Node]:
    if _is_one(item.text, knows) or (item.style and ".." not in item.text):
        return [item]
    if (ranged := _range(item)) is not None:
        return ranged
    words = _words(item, knows)
    unknown = [word for word in words if isinstance(word, Scalar) and not knows(word.text)]
    if len(unknown) == len(item.text.split()) == 2 and not _common_shape(item.text):
        remedy = "put a comma between two, or quotes around one"
        raise mistake(item.place, f"{quote(item.text)} could be one name or two; {remedy}")
    return words


def _words(node: Scalar, knows: Knows) -> list[Node]:
    """Split at spaces, keeping the longest known names whole."""
    words = pieces(node._replace(text=re.sub(r" *(\.{2,}|…) *", r" \1 ", node.text)), " \t,;")
    found: list[Node] = []
    at = 0
    while at < len(words):
        run = [word.text for word in words[at : at + _LONGEST_NAME]]
        size = next((n for n in range(len(run), 1, -1) if knows(" ".join(run[:n]))), 1)
        text = " ".join(run[:size])
        if text in ("to", "through") and 0 < at < len(words) - 1:
            raise mistake(
                node.place,
                f"{quote(node.text)} is not a range that we can spell out; list every item",
            )
        if text not in _JOINERS or at in (0, len(words) - 1):
            found.append(words[at]._replace(text=text))
        at += size
    if len(words) == 1 and not node.style and re.search(r"\w[/|:+]\w|\d-\d", words[0].text):
        _refuse_as_several(words[0])
    return found


def _refuse_as_several(item: Scalar) -> None:
    remedy = "put commas between them, or quotes around it if it is one name"
    raise mistake(item.place, f"{quote(item.text)} looks like several items; {remedy}")


def _refuse_lost_commas(found: Sequence[Node], knows: Knows) -> None:
    """`[A, B C, D]` has lost a comma, but `[light blue, red]` has not."""
    plain = [item for item in found if isinstance(item, Scalar) and not item.style]
    shapes = {"number", *(_shape(item.text) for item in plain)} - {""}
    has_numbers = any(parse_number(item.text) is not None for item in plain)
    for item in plain:
        if _is_one(item.text, knows) or re.search(r"\.\.|…", item.text):
            continue
        if _common_shape(item.text) in shapes or (
            has_numbers and re.fullmatch(r"\d+ ?[-–] ?\d+", item.text)
        ):
            _refuse_as_several(item)


def _expanded(found: Sequence[Node], knows: Knows) -> Iterator[Node]:
    """The items, with those that an ellipsis stands for."""
    flat = list(chain.from_iterable(_around_dots(item, knows) for item in found))
    for index, item in enumerate(flat):
        if not _is_dots(item):
            yield item
            continue
        before = [_text(other) for other in flat[max(0, index - 2) : index]]
        after = _text(flat[index + 1]) if index + 1 < len(flat) else ""
        if (
            _text(item) == ".."
            or is_ellipsis("".join(before[:1]))
            or (index > 2 and _is_dots(flat[index - 3]))
        ):
            before = before[-1:]  # a range, whose step is 1 whatever came before it
        for text in continued(before, after, item.place):
            yield Scalar(item.place, text)


def _text(item: Node) -> str:
    return item.text if isinstance(item, Scalar) else ""


def _is_dots(item: Node) -> bool:
    return isinstance(item, Scalar) and not item.style and is_ellipsis(item.text)


def _around_dots(item: Node, knows: Knows) -> list[Node]:
    """`1..3` and `... 9` as their ends and their dots."""
    if not isinstance(item, Scalar) or item.style or knows(item.text):
        return [item]
    return [
        Scalar(item.place, text.strip())
        for text in re.split(r"(\.{2,}|…)", item.text)
        if text.strip()
    ] or [item]
