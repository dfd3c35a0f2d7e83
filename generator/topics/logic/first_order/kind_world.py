"""The `world` of a sheet: reading it, holding it to the formulas, and redrawing it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from generator.core.errors import Mistakes, each, mistake
from generator.core.words import fold, quote, suggest
from generator.reading import lists
from generator.reading.fields import NAME, Field, list_of, named_entries, pairs, refuse_repeats
from generator.reading.nodes import Items, Node, Pairs, Scalar
from generator.reading.sentences.variables import Signature
from generator.topics.logic.first_order.kind_names import role_of
from generator.topics.logic.first_order.worlds import Objects, World

if TYPE_CHECKING:
    from generator.core.dice import Dice

MOST_ELEMENTS = 24
MOST_ENTRIES = 150  # of one symbol, all of which a page prints

_DOMAIN = list_of(NAME, most=MOST_ELEMENTS, distinct=True)
_TRUTH = {"true": frozenset({()}), "false": frozenset[Objects]()}


def _world(node: Node) -> World:
    """A list is a predicate's, a table a function's, and an element a constant's."""
    entries = pairs(node, "domain: [a, b], P: [a]").entries()
    names = each(NAME.read, [key for key, _ in entries])
    refuse_repeats(names, [key for key, _ in entries])
    given = dict(zip(names, entries, strict=True))
    if "domain" not in given:
        raise mistake(node.place, "this world has no `domain`; add one, as in `domain: [a, b]`")
    domain = _DOMAIN.read(given.pop("domain")[1])
    relations: dict[str, frozenset[Objects]] = {}
    functions: dict[str, dict[Objects, str]] = {}
    mistakes = Mistakes()
    for name, (key, value) in given.items():
        with mistakes.catching():
            text = value.text if isinstance(value, Scalar) else ""
            if name in domain and text != name:
                fault = f"{quote(name)} is an element of the domain, and so names itself"
                raise mistake(key.place, f"{fault}; remove this, or rename the element")
            if text not in domain and fold(text) in _TRUTH:
                relations[name] = _TRUTH[fold(text)]
            elif isinstance(value, Items) or "," in text or _is_empty(value):
                relations[name] = frozenset(_rows(value, domain))
            else:
                functions[name] = _table(value, domain)
            rows = list(relations[name] if name in relations else functions[name])
            if len({len(row) for row in rows}) > 1:
                fault = f"the entries of {quote(name)} have different numbers of arguments"
                raise mistake(key.place, f"{fault}; give each as many")
            if len(rows) > MOST_ENTRIES:
                fault = f"{quote(name)} is past the limit of {MOST_ENTRIES} entries"
                raise mistake(key.place, f"{fault}; use a smaller world")
    mistakes.raise_any()
    return World(domain, relations, functions)


def _is_empty(node: Node) -> bool:
    return isinstance(node, Pairs) and not node.entries()


def _element(node: Node, domain: Objects) -> str:
    name = NAME.read(node)
    if name not in domain:
        raise mistake(node.place, f"{quote(name)} is not in the domain; {suggest(name, domain)}")
    return name


def _rows(node: Node, domain: Objects) -> tuple[Objects, ...]:
    def row(item: Node) -> Objects:
        elements = lists.names(item, domain.__contains__)
        if not elements:
            raise mistake(item.place, "this entry is empty; remove it")
        return each(lambda element: _element(element, domain), elements)

    nodes = [] if isinstance(node, Pairs) else lists.phrases(node)
    rows = each(row, nodes)
    refuse_repeats(rows, nodes)
    return rows


def _table(node: Node, domain: Objects) -> dict[Objects, str]:
    """A function's value for each row of arguments. Tables nest, one for each argument."""
    if not isinstance(node, Pairs):
        return {(): _element(node, domain)}
    entries = named_entries(node)
    keys = [key for key, _ in entries]
    arguments = each(lambda key: _element(key, domain), keys)
    refuse_repeats(arguments, keys)
    if missing := [element for element in domain if element not in arguments]:
        fault = f"this function has no value for {quote(missing[0])}"
        raise mistake(node.place, f"{fault}; give one for every element of the domain")
    tables = each(lambda entry: _table(entry[1], domain), entries)
    return {
        (first, *rest): value
        for first, table in zip(arguments, tables, strict=True)
        for rest, value in table.items()
    }


WORLD = Field(_world, {"type": "object", "required": ["domain"]})


def with_own_names(world: World) -> World:
    """Each element is also a constant that names it."""
    own: dict[str, Mapping[Objects, str]] = {element: {(): element} for element in world.domain}
    return world._replace(functions={**own, **world.functions})


def misfits(world: World, signature: Signature) -> Iterator[tuple[str, str]]:
    """Each symbol that the world lacks or has in another form, with the message."""
    world = with_own_names(world)
    for heads, tables in zip(signature, (world.relations, world.functions), strict=True):
        is_predicate = tables is world.relations
        for name, count in heads:
            if name in tables and all(len(row) == count for row in tables[name]):
                continue
            example = quote(f"{name}: {_example(world.domain[0], count, is_predicate)}")
            if name in world.relations or name in world.functions:
                used = role_of(count, is_predicate)
                fault = f"the formulas have {quote(name)} as {used}, and the world does not"
                yield name, f"{fault}; write it like {example}"
            else:
                yield name, f"the world does not give {quote(name)}; add it, like {example}"


def _example(element: str, count: int, is_predicate: bool) -> str:
    if not is_predicate:
        return f"{{{element}: " * count + element + ", …}" * count
    if count > 1:
        return f"[[{', '.join([element] * count)}]]"
    return f"[{element}]" if count else "true"


def redrawn(world: World, dice: Dice) -> dict[str, Any]:
    """As plain data. Each table keeps its size, and the constants keep their elements."""
    data: dict[str, Any] = {"domain": list(world.domain)}
    for name, rows in world.relations.items():
        count = max(map(len, rows), default=1)
        drawn: set[tuple[str, ...]] = set()
        while len(drawn) < len(rows):
            drawn.add(tuple(dice.pick(world.domain) for _ in range(count)))
        moved = sorted(map(list, drawn))
        data[name] = [row if count > 1 else row[0] for row in moved] if count else "true"
    for name, values in world.functions.items():
        if () in values:
            data[name] = values[()]
            continue
        to = dict(zip(world.domain, dice.shuffled(world.domain), strict=True))
        for row in values:
            table = data.setdefault(name, {})
            for element in row[:-1]:
                table = table.setdefault(element, {})
            table[row[-1]] = to[values[row]]
    return data
