"""Writing JSON of any depth."""

from __future__ import annotations

import json
from typing import Any

_Piece = str | dict[str, Any] | list[Any]  # of JSON: finished text, or a value yet to be opened
_flat_json = json.JSONEncoder(ensure_ascii=False).encode


def json_text(value: Any) -> str:
    """As `json.dumps`, but with no recursion, since a tree can be thousands of levels deep."""
    finished = []
    stack = [_piece(value)]
    while stack:
        piece = stack.pop()
        if isinstance(piece, str):
            finished.append(piece)
        else:
            stack += reversed(_opened(piece))
    return "".join(finished)


def _piece(value: Any) -> _Piece:
    """The finished text of a value, unless it has lists or mappings inside it."""
    if isinstance(value, dict | list):
        members = value.values() if isinstance(value, dict) else value
        if any(isinstance(member, dict | list) for member in members):
            return value
    return _flat_json(value)


def _opened(nested: dict[str, Any] | list[Any]) -> list[_Piece]:
    """One level of a list or mapping: its members, with the punctuation around them."""
    if isinstance(nested, dict):
        opening, closing = "{", "}"
        members = [(f"{_flat_json(key)}: ", member) for key, member in nested.items()]
    else:
        opening, closing = "[", "]"
        members = [("", member) for member in nested]
    pieces: list[_Piece] = [opening]
    separator = ""
    for label, member in members:
        pieces += [separator + label, _piece(member)]
        separator = ", "
    pieces.append(closing)
    return pieces
