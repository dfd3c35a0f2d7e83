"""Telling what has changed in a sheet since its variants were written."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import TypeAlias

from generator.classroom.data import to_data
from generator.core.hashes import digest
from generator.core.words import listing, quote
from generator.reading.model import Model
from generator.spec.sheet import Sheet

Outline: TypeAlias = dict[str, dict[str, str]]  # by part id, a digest of each of its keys

_THE_SHEET = ""


def outline_of(sheet: Sheet) -> Outline:
    return {
        _THE_SHEET: _digests(sheet.keys),
        **{part.id: _digests(part.keys) for part in sheet.walk()},
    }


def _digests(keys: Model) -> dict[str, str]:
    return {
        name: digest(json.dumps(to_data(node)).encode())[:8]
        for name, (_, node) in keys.entries.items()
        if name not in ("problems", "parts")
    }


def changes(old: Outline, new: Outline) -> Iterator[str]:
    """A line for each part that is new, gone, moved or mended."""
    earlier = earlier_ids(old, new)
    for part, keys in new.items():
        if part not in earlier:
            yield f"part {part} is new"
            continue
        before = old[earlier[part]]
        if earlier[part] != part:
            yield f"part {earlier[part]} is now part {part}"
        mended = [key for key in keys | before if keys.get(key) != before.get(key)]
        if mended:
            where = f"part {part}" if part else "the sheet"
            yield f"{where}: {listing(map(quote, mended))} changed"
    yield from (f"what was part {part} is gone" for part in old if part not in earlier.values())


def earlier_ids(old: Outline, new: Outline) -> dict[str, str]:
    """Parts are paired by the keys that they have in common, the most alike first."""

    def likeness(pair: tuple[str, str]) -> tuple[int, bool, bool]:
        part, other = pair
        shared = dict(new[part].items() & old[other].items())
        weight = sum(2 if key in ("given", "text") else 1 for key in shared)
        return weight, new[part] == old[other], part == other

    earlier = {_THE_SHEET: _THE_SHEET}
    pairs = [(part, other) for part in new for other in old if part and other]
    for part, other in sorted(pairs, key=likeness, reverse=True):
        is_alike = likeness((part, other))[0] > 1 or part == other
        if is_alike and part not in earlier and other not in earlier.values():
            earlier[part] = other
    return earlier
