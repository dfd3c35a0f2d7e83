"""Undoing the splits that YAML makes at every comma between brackets or braces.

`lines` are always the file's lines, since only they show whether a colon was typed.
"""

import re

from generator.reading.nodes import Node, Scalar, is_blank

# These keep a huge file quick to read.
_LONGEST_VALUE = 20_000
_LONGEST_CALL = 1000
_FARTHEST_COLON = 80  # columns before a blank value


def has_colon(value: Node, lines: list[str]) -> bool:
    """Whether a value in braces follows a colon. YAML makes `{a}` and `{a: }` alike."""
    if not is_blank(value):
        return True
    line, column = value.place
    own_line = lines[line - 1] if line <= len(lines) else ""
    before = own_line[max(0, column - _FARTHEST_COLON) : column - 1].strip()
    if not before:
        before = lines[line - 2].rstrip()
    return before.endswith(":")


def rejoin_values(entries: list[tuple[Node, Node]], lines: list[str]) -> list[tuple[Node, Node]]:
    """In `{ask: path, cost}` and `{k: max(a, b)}`, what follows the comma is no key."""
    joined: list[tuple[Node, Node]] = []
    for key, value in _with_keys_whole(entries, lines):
        if joined and not has_colon(value, lines):
            last_key, last_value = joined[-1]
            longer = _continued(last_value, key)
            if longer is not None:
                joined[-1] = (last_key, longer)
                continue
        joined.append((key, value))
    return joined


def _with_keys_whole(entries: list[tuple[Node, Node]], lines: list[str]) -> list[tuple[Node, Node]]:
    """`{P(a | b, e): 0.9}` has one key, and so has `{Loves(x, y): x loves y}`."""
    joined: list[tuple[Node, Node]] = []
    for key, value in entries:
        if joined and isinstance(key, Scalar):
            start, no_value = joined[-1]
            if isinstance(start, Scalar) and _is_open_key(start) and not has_colon(no_value, lines):
                joined.pop()
                key = start._replace(text=_with_piece(start.text, key))
        joined.append((key, value))
    return joined


def _is_open_key(key: Scalar) -> bool:
    is_open = key.text.count("(") > key.text.count(")")
    if not is_open or key.style or len(key.text) >= _LONGEST_CALL:
        return False
    return "|" in key.text or bool(re.fullmatch(r"[\w-]+\(\w+(?:, \w+)*", key.text))


def _continued(value: Node, piece: Node) -> Scalar | None:
    """A plain value with one more piece. None if the piece cannot belong to it."""
    if not isinstance(value, Scalar) or value.style or not value.text:
        return None
    if not isinstance(piece, Scalar) or ":" in piece.text:
        return None
    text = _with_piece(value.text, piece)
    if len(text) > _LONGEST_VALUE:
        return None
    return value._replace(text=text)


def rejoin_calls(items: list[Node]) -> list[Node]:
    """`[max(a, b)]` has one item, not two."""
    joined: list[Node] = []
    start = 0
    while start < len(items):
        item = items[start]
        if isinstance(item, Scalar) and not item.style and "(" in item.text:
            text, end = _to_closing_bracket(item.text, items, start + 1)
            if text.count("(") == text.count(")"):
                joined.append(item._replace(text=text))
            else:
                joined += items[start:end]  # trying each of them again would take quadratic time
            start = end
        else:
            joined.append(item)
            start += 1
    return joined


def _to_closing_bracket(text: str, items: list[Node], index: int) -> tuple[str, int]:
    """Add the items from `index` while a bracket is open. Also returns the first index not used."""
    while text.count("(") > text.count(")") and index < len(items) and len(text) < _LONGEST_CALL:
        piece = items[index]
        if not isinstance(piece, Scalar):
            break
        text = _with_piece(text, piece)
        index += 1
    return text, index


def _with_piece(text: str, piece: Scalar) -> str:
    """The comma goes back in, and so do the piece's quotes."""
    return f"{text}, {piece.style}{piece.text}{piece.style}"
