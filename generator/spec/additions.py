"""`add` in a `given`: more entries for keys that a part inherits."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from generator.core.errors import Mistakes, mistake
from generator.core.words import fold, listing, quote
from generator.reading.fields import pairs
from generator.reading.model import Entries, Model
from generator.reading.nodes import Node, Pairs

ADD = "add"


def without_add(given: Pairs) -> Pairs:
    """The keys that a `given` sets outright."""
    if not given.get(ADD):
        return given
    entries = [entry for entry in given.entries(fold) if fold(entry[0].text) != ADD]
    return Pairs(given.place, entries, [])


def extensible(model: type[Model]) -> list[str]:
    """The keys to which a part can add."""
    return [name for name, key in model.keys.items() if key.field.add]


def added_keys(model: type[Model], given: Pairs | None) -> Entries:
    """The entries under the `add` of a `given` that has loaded, if it has one."""
    return additions(model, given, Mistakes()) if given and given.get(ADD) else {}


def additions(model: type[Model], given: Pairs, mistakes: Mistakes) -> Entries:
    """The entries under a `given`'s `add`. Those that cannot stand there are reported."""
    with mistakes.catching():
        return _sorted(model, given, mistakes)
    return {}


def _sorted(model: type[Model], given: Pairs, mistakes: Mistakes) -> Entries:
    (key, node), *others = (entry for entry in given.entries(fold) if fold(entry[0].text) == ADD)
    for repeat, _ in others:
        fault = f"`add` appears twice (first on line {key.place.line})"
        mistakes.add(repeat.place, f"{fault}; put all under one")
    if given.get("kind"):
        fault = "`kind` starts `given` afresh, so there is nothing to add to"
        raise mistake(key.place, f"{fault}; remove `kind` to extend the instance above")
    names = extensible(model)
    if not names:
        raise mistake(key.place, f"{model.noun} takes no `add`; give the key that changes in full")
    if not pairs(node, f"{names[0]}: ...").entries():
        raise mistake(node.place, f"`add` is empty; give it {listing(map(quote, names), 'or')}")
    beside = model.names_among(typed.text for typed, _ in given.entries())
    entries = {}
    for name, (typed, value) in model.sort_keys(pairs(node), mistakes).items():
        if name not in names:
            fault = f"`add` extends only {listing(map(quote, names))}"
            mistakes.add(typed.place, f"{fault}; write `{typed.text}` in full, beside `add`")
        elif name in beside:
            fault = f"this part both replaces `{name}` and adds to it"
            mistakes.add(typed.place, f"{fault}; keep one, or add in a part below")
        else:
            entries[name] = typed, value
    return entries


def with_added(model: type[Model], values: Mapping[str, Any], name: str, node: Node) -> Any:
    """A key's value, once `node` is added to it. `values` are those of all keys so far."""
    key = model.keys[name]
    assert key.field.add
    if name in model.absent({}) and name not in values:
        fault = f"no part above has `{name}` to add to"
        raise mistake(node.place, f"{fault}; write it outside `add`")
    return key.field.add(values.get(name, key.default), node, values)
