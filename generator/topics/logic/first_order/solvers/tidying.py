"""Making a model plain to read: few facts, and objects named after their constants."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress

from generator.core.errors import LimitError
from generator.core.limits import Budget
from generator.reading.sentences.tree import Sentence
from generator.reading.sentences.variables import unused_name
from generator.topics.logic.first_order.worlds import Objects, World, is_true

_LETTERS = "abcdefghijklmn"
Fact = tuple[str, Objects]


def with_few_facts(world: World, sentences: Sequence[Sentence], budget: Budget) -> World:
    """Still a model. Unless the budget runs out, it would not be with one fact fewer."""
    with suppress(LimitError):
        before = None
        while before != world:
            before = world
            for facts in _groups(_facts(world)):
                budget.spend(operations=len(facts))
                if any(row in world.relations[name] for name, row in facts):
                    fewer = _without(world, facts)
                    if all(is_true(each, fewer, {}, budget) for each in sentences):
                        world = fewer
    return world


def _facts(world: World) -> list[Fact]:
    return [(name, row) for name, rows in world.relations.items() for row in sorted(rows)]


def _groups(facts: list[Fact]) -> Iterator[list[Fact]]:
    """All, then each half, and so on down to each alone. Some facts can only go together."""
    size = 2 * len(facts)
    while size > 1:
        size = (size + 1) // 2
        yield from (facts[start : start + size] for start in range(0, len(facts), size))


def _without(world: World, facts: list[Fact]) -> World:
    relations = dict(world.relations)
    for name in {name for name, _ in facts}:
        relations[name] -= {row for other, row in facts if other == name}
    return world._replace(relations=relations)


def with_names(world: World) -> World:
    """An object that just one constant denotes has its name, and any other has a letter."""
    constants = {name: values[()] for name, values in world.functions.items() if () in values}
    taken = {*world.relations, *world.functions}
    names = {}
    for each in dict.fromkeys([*constants.values(), *world.domain]):
        own = [name for name, value in constants.items() if value == each]
        names[each] = own[0] if len(own) == 1 else unused_name(_LETTERS, taken)
        taken.add(names[each])

    def renamed(row: Objects) -> Objects:
        return tuple(names[each] for each in row)

    return World(
        tuple(names.values()),
        {name: frozenset(map(renamed, rows)) for name, rows in world.relations.items()},
        {
            name: {renamed(row): names[value] for row, value in values.items()}
            for name, values in world.functions.items()
        },
    )
