"""What a part's `add` does to the instance above it. A fair variant's does the same."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import Any

from generator.contract.instance import Varying
from generator.spec.additions import added_keys
from generator.spec.sheet import Part

# By a part's position below the varied one and a key, how each entry that it touches changes.
Effects = dict[tuple[tuple[int, ...], str], dict[Hashable, str]]


def effects_of_adding(varied: Part) -> Effects:
    found: Effects = {}
    for above, part in _with_parents(varied):
        before, after = (each.case.problem if each.case else None for each in (above, part))
        if not isinstance(before, Varying) or not isinstance(after, Varying):
            continue
        for key in added_keys(type(after), part.keys.given):
            old, new = before.contents(key), after.contents(key)
            found[part.position[len(varied.position) :], key] = {
                name: _change(old[name], value) if name in old else "new"
                for name, value in new.items()
                if name not in old or old[name] != value
            }
    return found


def has_same_effects(original: Effects, candidate: Part) -> bool:
    """A key that was drawn anew with its additions in it has none left to compare."""
    return all(original[key] == effect for key, effect in effects_of_adding(candidate).items())


def _with_parents(top: Part) -> Iterator[tuple[Part, Part]]:
    return ((above, part) for above in top.walk() for part in above.parts)


def _change(old: Any, new: Any) -> str:
    """Numbers go by size, and sets by what they include."""
    if new < old:
        return "less"
    return "more" if new > old else "other"
