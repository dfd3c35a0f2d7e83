"""A small world, as tables for a key and in words for feedback."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from generator.contract.working import Steps, Working, table
from generator.core.words import listing
from generator.document.prose import Text, sentence
from generator.topics.logic.first_order.worlds import Objects, World
from generator.topics.logic.sentences.printing import symbol_maths

_MOST_FACTS = 24  # of one symbol in a key, or of all in a message


def _cut(items: Sequence[str]) -> list[str]:
    if len(items) <= _MOST_FACTS:
        return list(items)
    return [*items[: _MOST_FACTS - 1], f"{len(items) - _MOST_FACTS + 1:,} more"]


def _applied(name: str, objects: Objects) -> str:
    return f"{name}({', '.join(objects)})" if objects else name


def _in_order(world: World, rows: Iterable[Objects]) -> list[Objects]:
    return sorted(rows, key=lambda row: list(map(world.domain.index, row)))


def _objects(world: World) -> str:
    if len(world.domain) == 1:
        return f"one object, {world.domain[0]}"
    return f"the objects {listing(world.domain)}"


def _equations(world: World, name: str) -> list[str]:
    """None for a constant after which its object is named."""
    values = world.functions[name]
    return [
        f"{_applied(name, row)} = {values[row]}"
        for row in _in_order(world, values)
        if row or values[row] != name
    ]


def _extension(world: World, name: str) -> str:
    rows = _in_order(world, world.relations[name])
    if rows == [()]:
        return "true"
    tuples = [row[0] if len(row) == 1 else _applied("", row) for row in rows]
    return f"true of {listing(_cut(tuples))}" if rows else "never true"


def world_steps(world: World, lead: Text) -> Steps:
    """`lead` is a sentence, such as "Here is a smallest countermodel."."""
    rows = [(name, _extension(world, name)) for name in world.relations]
    rows += [(name, ", ".join(_cut(_equations(world, name)))) for name in world.functions]
    yield Working(lead, f"It has {_objects(world)}.")
    shown = [(sentence(symbol_maths(name)), meaning) for name, meaning in rows if meaning]
    yield table(["Symbol", "In this world"], shown, align="ll")


def world_in_words(world: World) -> str:
    """Such as `a world with one object, a, where only P(a) is true`."""
    facts = [
        _applied(name, row)
        for name, rows in world.relations.items()
        for row in _in_order(world, rows)
    ]
    said = _cut([each for name in world.functions for each in _equations(world, name)])
    if facts:
        said.append(f"only {listing(_cut(facts))} {'is' if len(facts) == 1 else 'are'} true")
    elif world.relations:
        said.append("no predicate is true")
    where = f", where {', '.join(said[:-1])}{', and ' * (len(said) > 1)}{said[-1]}" if said else ""
    return f"a world with {_objects(world)}{where}"
