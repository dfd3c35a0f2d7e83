"""Finding the nodes that an answer names by their place under a parent."""

from __future__ import annotations

import re
from collections.abc import Mapping

from generator.core.words import ordinal

_MOST_IN_WORDS = 9
_PLACES = {ordinal(place): str(place) for place in range(1, _MOST_IN_WORDS + 1)}
_PLACE = rf"(?:\d{{1,4}}(?:st|nd|rd|th)|{'|'.join(_PLACES)})"
_CHILDREN = (
    rf"(?P<places>{_PLACE}(?:(?:,? and |, ?| & )(?:the )?{_PLACE}){{0,50}})"
    r" (?:child(?:ren)?|lea(?:f|ves)|branch(?:es)?)"
)
# `B's 2nd and 3rd children`, and `the second child of B`.
_BY_ORDINAL = (
    rf"\b(?P<parent>\w+)['’]s {_CHILDREN}",
    rf"\b{_CHILDREN} (?:of|under|below) (?P<parent>\w+)",
)
# `B2`.
_BY_NUMBER = r"\b([^\W\d]+)(\d{1,4})\b"


def with_ordinal_children(text: str, addresses: Mapping[str, str]) -> str:
    """Handles for `B's 2nd and 3rd children`. `addresses` has that of each name."""

    def replacement(match: re.Match[str]) -> str:
        if match["parent"] not in addresses:
            return match[0]
        places = (_PLACES.get(word, word[:-2]) for word in re.findall(_PLACE, match["places"]))
        return ", ".join(_handle(addresses[match["parent"]], place) for place in places)

    for pattern in _BY_ORDINAL:
        text = re.sub(pattern, replacement, text)
    return text


def with_numbered_children(text: str, addresses: Mapping[str, str]) -> str:
    """Handles for `B2` and `B3`, unless those are names themselves."""

    def replacement(match: re.Match[str]) -> str:
        is_child = match[1] in addresses and match[0] not in addresses
        return _handle(addresses[match[1]], match[2]) if is_child else match[0]

    return re.sub(_BY_NUMBER, replacement, text)


def _handle(parent: str, place: str) -> str:
    return f"leaf_{place}" if parent == "root" else f"leaf_{parent}.{place}"
