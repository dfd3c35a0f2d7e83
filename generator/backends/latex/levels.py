"""The Unicode bidirectional algorithm (UAX #9) as far as levels, from which TeX orders each line.

Text at an even level runs rightward, and at an odd one leftward. Embeddings count as isolates.
"""

from __future__ import annotations

import unicodedata
from itertools import groupby

_OPENERS = {"LRI": "L", "LRE": "L", "LRO": "L", "RLI": "R", "RLE": "R", "RLO": "R", "FSI": ""}
_OVERRIDES = ("LRO", "RLO")
_CLOSERS = ("PDI", "PDF")
_STRONG = {"L": "L", "R": "R", "AL": "R"}
_SIDES = {"L": "L", "R": "R", "EN": "R", "AN": "R"}  # to a neutral, a number counts as leftward
_BRACKETS = dict(zip("([{⟨⌈⌊（", ")]}⟩⌉⌋）", strict=True))
_DEEPEST_LEVEL = 60
_MOST_OPEN_BRACKETS = 63


def levels(text: str, leftward: bool) -> list[int]:
    """The level of each character, in a paragraph that runs the given way."""
    classes = [unicodedata.bidirectional(character) or "L" for character in text]
    found = [0] * len(text)
    for level, places in _isolates(classes, int(leftward)):
        around = "R" if level % 2 else "L"
        resolved = _numbers_resolved([classes[place] for place in places], around)
        _resolve_brackets("".join(text[place] for place in places), resolved, around)
        for place, kind in zip(places, _neutrals_resolved(resolved, around), strict=True):
            found[place] = level + _rise(kind, around)
    return found


def mirrored(character: str) -> str:
    """The character that looks as this one must in leftward text, such as ) for (."""
    if not unicodedata.mirrored(character):
        return character
    name = unicodedata.name(character)
    for pair in (("LEFT", "RIGHT"), ("LESS", "GREATER"), ("SUBSET", "SUPERSET")):
        for old, new in (pair, pair[::-1]):
            if old in name:
                try:
                    return unicodedata.lookup(name.replace(old, new))
                except KeyError:
                    return character
    return {"∈": "∋", "∋": "∈"}.get(character, character)


def _isolates(classes: list[str], level: int) -> list[tuple[int, list[int]]]:
    """The paragraph and each isolate, with its level and its own places. Overrides set classes."""
    found: list[tuple[int, list[int]]] = [(level, [])]
    opened = [(found[0], "")]
    for place, kind in enumerate(classes):
        if kind in _CLOSERS and len(opened) > 1:
            opened.pop()
        (level, places), override = opened[-1]
        if kind in _OPENERS and level < _DEEPEST_LEVEL:
            side = _OPENERS[kind] or _first_side(classes, place + 1)
            is_turn = (side == "R") != bool(level % 2)
            found.append((level + (1 if is_turn else 2), []))
            opened.append((found[-1], side if kind in _OVERRIDES else ""))
        places.append(place)
        classes[place] = override or kind
    return found


def _first_side(classes: list[str], start: int) -> str:
    for place in range(start, len(classes)):
        if classes[place] in (*_STRONG, "PDI", "FSI"):
            return _STRONG.get(classes[place], "L")
    return "L"


def _numbers_resolved(classes: list[str], around: str) -> list[str]:
    """Rules W1 to W7: marks join their letters, and separators and signs their numbers."""
    kinds: list[str] = []
    letters: list[str] = []  # the class of the last letter so far
    letter = around
    for kind in classes:
        if kind in ("NSM", "BN"):
            kind = kinds[-1] if kinds else around
        elif kind in _STRONG:
            letter = kind
        elif kind == "EN" and letter == "AL":
            kind = "AN"
        kinds.append(_STRONG.get(kind, kind))
        letters.append(letter)
    for place in range(1, len(kinds) - 1):
        before, kind, after = kinds[place - 1 : place + 2]
        if before == after and (before, kind) in (("EN", "ES"), ("EN", "CS"), ("AN", "CS")):
            kinds[place] = before
    for start, end, is_sign in _stretches([kind == "ET" for kind in kinds]):
        if is_sign and "EN" in kinds[max(start - 1, 0) : end + 1]:
            kinds[start:end] = ["EN"] * (end - start)
    return ["L" if pair == ("EN", "L") else pair[0] for pair in zip(kinds, letters, strict=True)]


def _resolve_brackets(text: str, kinds: list[str], around: str) -> None:
    """Rule N0: a pair turns against the text round it only with all that is in and before it."""
    for start, end in _bracket_pairs(text):
        inside = {_SIDES[kind] for kind in kinds[start:end] if kind in _SIDES}
        if around in inside:
            kinds[start] = kinds[end] = around
        elif inside:
            earlier = (kinds[place] for place in reversed(range(start)))
            side = next((_SIDES[kind] for kind in earlier if kind in _SIDES), around)
            kinds[start] = kinds[end] = side


def _bracket_pairs(text: str) -> list[tuple[int, int]]:
    pairs = []
    opened: list[int] = []
    for place, character in enumerate(text):
        if character in _BRACKETS:
            if len(opened) == _MOST_OPEN_BRACKETS:
                break
            opened.append(place)
        elif any(_BRACKETS[text[start]] == character for start in opened):
            while _BRACKETS[text[opened[-1]]] != character:
                opened.pop()
            pairs.append((opened.pop(), place))
    return sorted(pairs)


def _neutrals_resolved(kinds: list[str], around: str) -> list[str]:
    """Rules N1 and N2: neutrals go with their neighbours, if those agree."""
    sides = [around, *(_SIDES.get(kind, "") for kind in kinds), around]
    resolved = list(kinds)
    for start, end, is_neutral in _stretches([kind not in _SIDES for kind in kinds]):
        if is_neutral:
            before, after = sides[start], sides[end + 1]
            resolved[start:end] = [before if before == after else around] * (end - start)
    return resolved


def _stretches(flags: list[bool]) -> list[tuple[int, int, bool]]:
    """The start and end of each run of equal flags, and its flag."""
    found = []
    start = 0
    for flag, run in groupby(flags):
        end = start + len(list(run))
        found.append((start, end, flag))
        start = end
    return found


def _rise(kind: str, around: str) -> int:
    """Rules I1 and I2."""
    if kind == around:
        return 0
    if around == "L" and kind != "R":
        return 2
    return 1
