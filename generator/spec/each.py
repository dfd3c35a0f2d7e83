"""`each`: the keys that a part hands to those directly below it."""

from __future__ import annotations

from generator.core.errors import Mistakes
from generator.core.records import NamedTuple
from generator.reading.model import Entries
from generator.reading.nodes import Items, Node
from generator.spec.keys import OWN_KEYS, PartKeys

_REMOVABLE = ("ask", "of")  # a part goes without these if it has `[]` for them


class HandedKeys(NamedTuple):
    """The entries of an `each` that read well. It is not `is_sound` if any was reported."""

    entries: Entries
    is_sound: bool = True

    def under(self, own: Entries) -> Entries:
        """A part's entries with these. Its own replaces one whole."""
        kept = {
            name: (key, node)
            for name, (key, node) in own.items()
            if not (name in self.entries and name in _REMOVABLE and _is_empty_list(node))
        }
        return kept | {name: entry for name, entry in self.entries.items() if name not in own}

    def gave(self, keys: PartKeys, name: str) -> bool:
        """Whether a part has a key from here."""
        return name in self.entries and keys.entries.get(name) is self.entries[name]


def _is_empty_list(node: Node) -> bool:
    return isinstance(node, Items) and not node.items


def handed_by(keys: PartKeys, mistakes: Mistakes) -> HandedKeys:
    """What a part's `each` has."""
    if not keys.each:
        return HandedKeys({}, is_sound="each" not in keys.entries)
    reported = len(mistakes.found)
    entries = PartKeys.sort_keys(keys.each, mistakes)
    for name in entries.keys() & OWN_KEYS:
        key, _ = entries.pop(name)
        mistakes.add(key.place, f"parts cannot share `{name}`; move it from `each` into each part")
    readable = {name: entries[name] for name in PartKeys.read_values(entries, mistakes)}
    return HandedKeys(readable, len(mistakes.found) == reported)


def in_part(part: PartKeys) -> str:
    """The opening of a message about a key of `each`, which stands on another line."""
    return f"for the part on line {part.place.line}, "
