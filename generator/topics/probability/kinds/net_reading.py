"""Reading `variables`, as far as that can be done before the net is known."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from typing import Any, ClassVar

from generator.core.errors import Mistake, Place, each, mistake
from generator.core.numbers import Exact
from generator.core.records import NamedTuple
from generator.core.words import closest, fold
from generator.reading.chances import CHANCE
from generator.reading.fields import (
    AS_TYPED,
    NAME,
    TEXT,
    Field,
    known_names,
    list_of,
    pairs,
    refuse_past,
    refuse_repeats,
    whole,
    with_names_added,
)
from generator.reading.model import Model, optional
from generator.reading.nodes import Items, Node, Pairs, Scalar
from generator.topics.probability.kinds.net_checks import (
    MOST_VALUES,
    MOST_VARIABLES,
)
from generator.topics.probability.kinds.net_tables import has_named_chances
from generator.topics.probability.kinds.noisy_or import named_causes
from generator.topics.probability.net import BOOLEAN
from generator.topics.probability.queries import names_a_chance

_NOTHING = ("none", "null", "~", "-", "∅")


def is_nothing(node: Node) -> bool:
    """Whether this is a way to write an empty list."""
    if isinstance(node, Scalar):
        return not node.text or (not node.style and node.text.lower() in _NOTHING)
    return not (node.items if isinstance(node, Items) else node.entries())


def read_values(node: Node) -> tuple[str, ...]:
    """A number alone says how many there are."""
    if isinstance(node, Scalar) and node.text.isdecimal():
        return tuple(str(value + 1) for value in range(whole(2, MOST_VALUES).read(node)))
    values = list_of(NAME, least=2, most=MOST_VALUES, distinct=True).read(node)
    return BOOLEAN if tuple(map(str.lower, values)) == BOOLEAN else values


VALUES = Field(read_values, list_of(NAME).schema)


class _Keys(Model):
    noun = "a variable"
    advice: ClassVar[Mapping[str, str]] = dict.fromkeys(
        ("inhibition", "inhibitions", "inhibitors", "q"),
        "write `noisy-or`, with 1 less each chance of inhibition",
    )

    values = optional(
        VALUES,
        "Its values, unless they are true and false.",
        also=["domain", "states", "outcomes"],
    )
    parents = optional(AS_TYPED, "The variables that it depends on.", also=["parent", "given"])
    p = optional(
        AS_TYPED,
        "A row for each setting of the parents, in order or keyed by their values.",
        also=["cpt", "cpd", "table", "probability", "probabilities", "prob", "probs", "prior"],
    )
    noisy_or = optional(AS_TYPED, "In place of `p`: the chance that each parent alone causes it.")
    leak = optional(CHANCE, "The chance that a noisy-OR is true though no parent is.")

    def check(self) -> Iterator[Mistake]:
        if self.noisy_or is not None and self.p is not None:
            fault = f"`noisy-or` stands in place of `{self.spelling('p')}`"
            yield self.wrong("noisy-or", f"{fault}; remove one")
        if self.noisy_or is None and self.leak is not None:
            yield self.wrong("leak", "only a noisy-OR has a `leak`; add `noisy-or`, or remove it")


class TypedVariable(NamedTuple):
    """A variable as the sheet has it. `parents` is None if it does not say."""

    name: str
    place: Place
    values: tuple[str, ...] | None = None
    parents: tuple[str, ...] | None = None
    table: Node | None = None
    has_keys: bool = False  # as opposed to its chances alone
    is_decision: bool = False
    causes: Node | None = None  # of a noisy-OR, which has no `table`
    leak: Exact = 0


class Variables:
    """All that `variables` declares. Parts that inherit it have the very same object."""

    def __init__(self, typed: tuple[TypedVariable, ...]) -> None:
        self.typed = typed

    def lacking(self, other: Variables) -> tuple[TypedVariable, ...]:
        """Those that only the other declares."""
        names = {each.name for each in self.typed}
        return tuple(each for each in other.typed if each.name not in names)


def _read_variables(node: Node, above: Collection[str] = ()) -> Variables:
    entries = list(declared_entries(node))
    if not 0 < len(entries) <= MOST_VARIABLES:
        raise mistake(node.place, f"write from 1 to the limit of {MOST_VARIABLES} variables here")
    keys = [key for key, _ in entries]
    names = each(NAME.read, keys)
    refuse_repeats(names, keys)
    return Variables(each(lambda entry: _typed(*entry, (*above, *names)), entries))


def _add(above: Variables | None, node: Node, others: Mapping[str, Any]) -> Variables:
    """There are none above if the net has only `edges` or a `file`."""
    old = {each.name: each for each in above.typed} if above else {}
    new = {each.name: each for each in _read_variables(node, old).typed}
    places = {NAME.read(key): key.place for key, _ in declared_entries(node)}
    typed = with_names_added(old, new, places, "variables")
    refuse_past(MOST_VARIABLES, len(typed), node)
    return Variables(tuple(typed.values()))


def declared_entries(node: Node) -> Iterator[tuple[Node, Node]]:
    """Each name with what is said of it. A list may have bare names, or a `name` in each item."""
    for item in [node] if isinstance(node, Pairs) else NAME.split(node):
        if not isinstance(item, Pairs):
            yield item, Scalar(item.place, "")
        elif item is not node and (name := item.get("name")):
            others = [(key, value) for key, value in item.entries() if value is not name]
            yield name, Pairs(item.place, others, [])
        else:
            yield from pairs(item).entries()


VARIABLES = Field(
    _read_variables,
    {
        "anyOf": [
            {"type": "object", "additionalProperties": {"anyOf": [_Keys.schema(), {}]}},
            {"type": "array"},
            TEXT,
        ]
    },
    add=_add,
)


def _typed(key: Node, node: Node, names: tuple[str, ...]) -> TypedVariable:
    bare = TypedVariable(NAME.read(key), key.place)
    if is_nothing(node):
        return bare
    if isinstance(node, Items) and not _are_surely_chances(node):
        remedy = "write `{values: [...]}`, `{parents: [...]}` or `{p: [...]}`"
        raise mistake(node.place, f"this list could be values, parents or chances; {remedy}")
    if not isinstance(node, Pairs) or _is_row(node):
        return bare._replace(table=node)
    keys = _Keys.read(node)
    typed = bare._replace(values=keys.values, table=keys.p, has_keys=True)
    if keys.noisy_or is not None:
        named = named_causes(keys.noisy_or) or None
        typed = typed._replace(parents=named, causes=keys.noisy_or, leak=keys.leak or 0)
    if keys.parents is not None:
        parents = () if is_nothing(keys.parents) else known_names(keys.parents, names)
        typed = typed._replace(parents=parents, place=keys.at("parents"))
    return typed


def _looks_like_chance(node: Node) -> bool:
    return isinstance(node, Scalar) and node.text[:1] in tuple("0123456789.")


def _are_surely_chances(node: Items) -> bool:
    """`[0, 1]` may as well be values."""
    are_whole = all(isinstance(item, Scalar) and item.text.isdecimal() for item in node.items)
    return all(map(_looks_like_chance, node.items)) and not are_whole


def _is_row(node: Pairs) -> bool:
    """Whether it is like `{sun: 0.7, rain: 0.3}`, rather than our keys, however misspelt."""
    entries = node.entries()
    if all(names_a_chance(key.text) for key, _ in entries):
        return True
    if len(entries) < 2 or not all(_looks_like_chance(value) for _, value in entries):
        return False
    return not any(
        closest(key.text, ("values", "parents", "noisy-or", "inhibition")) for key, _ in entries
    )


def values_in(row: Node | None) -> tuple[str, ...] | None:
    """The values that a row names by its keys, unless those stand for true and false."""
    if not isinstance(row, Pairs) or has_named_chances(row):
        return None
    keys: list[Node] = [key for key, _ in row.entries()]
    values = read_values(Items(row.place, keys))
    return None if {fold(value) for value in values} in ({"t", "f"}, {*BOOLEAN}) else values
