"""Spotting words in a question that spell out what a map's variants change."""

from __future__ import annotations

import re
from collections.abc import Sequence

from generator.core.words import mentions_in_order
from generator.topics.constraints.kinds.map_outline import MapOutline

_END_OF_SENTENCE = r"[.;]\s"
# A sentence about an order: "Try red first."
_SPEAKS_OF_ORDER = r"(?i)\b(order|first|then|try|tries|tried)\b"
# "Take the regions in alphabetical order."
_REGIONS_IN_ORDER = (
    r"(?i)\b(regions?|variables?)\b.*\b(numbered|numeric(al)?|alphabetic(al)?) order"
)
# Before a region: "Start with ", "beginning at region ".
_START_WITH = r"(?i:start|begin)\w* (?:with|at|from) (?:region )?"
# Between two regions: "WA–NT", "1 borders region 2".
_BORDERS = r"(?:–| borders | touches | is adjacent to )(?:region )?"
# The start of a list is quoted once a text has so many of its items in order.
_OPENING = 3


def quoted_in(original: MapOutline, text: str) -> str | None:
    """The placeholder, if any, whose value a text spells out."""
    regions = original.regions
    has_rows = len(original.picture or ()) > 1
    if has_rows and mentions_in_order(text, list(original.owners.values())):
        return "picture"
    for sentence in re.split(_END_OF_SENTENCE, text):
        if _orders_colors(sentence, original.colors):
            return "colors"
        if _orders_regions(sentence, regions):
            return "regions"
    if re.search(rf"{_START_WITH}{re.escape(regions[0])}(?!\w)", text):
        return "regions"
    if any(_gives_border(text, a, b) for a, b in original.borders):
        return "borders"
    return None


def _orders_colors(sentence: str, colors: Sequence[str]) -> bool:
    if not re.search(_SPEAKS_OF_ORDER, sentence):
        return False
    # A single letter may be a word, or a label of something else.
    named = [color for color in colors if len(color) > 1 and mentions_in_order(sentence, [color])]
    return len(named) > 1 or mentions_in_order(sentence, colors[:_OPENING])


def _orders_regions(sentence: str, regions: Sequence[str]) -> bool:
    if re.search(_REGIONS_IN_ORDER, sentence):
        return True
    if len(regions) < 2 or not re.search(_SPEAKS_OF_ORDER, sentence):
        return False
    return mentions_in_order(sentence, regions[:_OPENING])


def _gives_border(text: str, a: str, b: str) -> bool:
    if a not in text or b not in text:
        return False
    either = f"(?:{re.escape(a)}|{re.escape(b)})"
    return bool(re.search(rf"(?<!\w){either}{_BORDERS}{either}(?!\w)", text))
