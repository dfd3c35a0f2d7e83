"""Reading `variables` and `edges`, and making one net of them and of a file's."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from typing import Any

from generator.core.errors import Mistakes, Place, each, mistake
from generator.core.records import NamedTuple
from generator.core.words import closest, fold, quote, some, suggest
from generator.reading.edges import Edges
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
from generator.reading.names import are_twins, lost_commas, slips
from generator.reading.nodes import Items, Node, Pairs, Scalar
from generator.reading.shapes import common_shape
from generator.topics.probability.kinds.net_checks import (
    MOST_VALUES,
    MOST_VARIABLES,
    Declared,
    checked_structure,
    refuse_large_tables,
)
from generator.topics.probability.kinds.net_tables import has_named_chances, read_table
from generator.topics.probability.kinds.row_order import refuse_doubtful_order
from generator.topics.probability.net import BOOLEAN, Net, Variable
from generator.topics.probability.queries import names_a_chance

_NOTHING = ("none", "null", "~", "-", "∅")
_NOT_IN_NAMES = ",;|=&"  # a query could not name such a variable
_NETS_KEPT = 8


def is_nothing(node: Node) -> bool:
    """Whether this is a way to write an empty list."""
    if isinstance(node, Scalar):
        return not node.text or (not node.style and node.text.lower() in _NOTHING)
    return not (node.items if isinstance(node, Items) else node.entries())


def _values(node: Node) -> tuple[str, ...]:
    """A number alone says how many there are."""
    if isinstance(node, Scalar) and node.text.isdecimal():
        return tuple(str(value + 1) for value in range(whole(2, MOST_VALUES).read(node)))
    values = list_of(NAME, least=2, most=MOST_VALUES, distinct=True).read(node)
    return BOOLEAN if tuple(map(str.lower, values)) == BOOLEAN else values


class _Keys(Model):
    noun = "a variable"

    values = optional(
        Field(_values, list_of(NAME).schema),
        "Its values, unless they are true and false.",
        also=["domain", "states", "outcomes"],
    )
    parents = optional(AS_TYPED, "The variables that it depends on.", also=["parent", "given"])
    p = optional(
        AS_TYPED,
        "A row for each setting of the parents, in order or keyed by their values.",
        also=["cpt", "cpd", "table", "probability", "probabilities", "prob", "probs", "prior"],
    )


class _Typed(NamedTuple):
    """A variable as the sheet has it. `parents` is None if it does not say."""

    name: str
    place: Place
    values: tuple[str, ...] | None = None
    parents: tuple[str, ...] | None = None
    table: Node | None = None
    has_keys: bool = False  # as opposed to its chances alone


class Variables:
    """All that `variables` declares. Parts that inherit it have the very same object."""

    def __init__(self, typed: tuple[_Typed, ...]) -> None:
        self.typed = typed

    def lacking(self, other: Variables) -> tuple[_Typed, ...]:
        """Those that only the other declares."""
        names = {each.name for each in self.typed}
        return tuple(each for each in other.typed if each.name not in names)


def _read_variables(node: Node, above: Collection[str] = ()) -> Variables:
    entries = list(_entries(node))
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
    places = {NAME.read(key): key.place for key, _ in _entries(node)}
    typed = with_names_added(old, new, places, "variables")
    refuse_past(MOST_VARIABLES, len(typed), node)
    return Variables(tuple(typed.values()))


def _entries(node: Node) -> Iterator[tuple[Node, Node]]:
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


def _typed(key: Node, node: Node, names: tuple[str, ...]) -> _Typed:
    bare = _Typed(NAME.read(key), key.place)
    if is_nothing(node):
        return bare
    if isinstance(node, Items) and not _are_surely_chances(node):
        remedy = "write `{values: [...]}`, `{parents: [...]}` or `{p: [...]}`"
        raise mistake(node.place, f"this list could be values, parents or chances; {remedy}")
    if not isinstance(node, Pairs) or _is_row(node):
        return bare._replace(table=node)
    keys = _Keys.read(node)
    typed = bare._replace(values=keys.values, table=keys.p, has_keys=True)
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
    return not any(closest(key.text, ("values", "parents")) for key, _ in entries)


def _values_in(row: Node | None) -> tuple[str, ...] | None:
    """The values that a row names by its keys, unless those stand for true and false."""
    if not isinstance(row, Pairs) or has_named_chances(row):
        return None
    keys: list[Node] = [key for key, _ in row.entries()]
    values = _values(Items(row.place, keys))
    return None if {fold(value) for value in values} in ({"t", "f"}, {*BOOLEAN}) else values


@lru_cache(maxsize=_NETS_KEPT)
def net_of(variables: Variables | None, edges: Edges | None, filed: Net | None, at: Place) -> Net:
    """`variables` replace their namesakes in the `filed` net, which the sheet names `at`."""
    typed = {each.name: each for each in variables.typed} if variables else {}
    if edges:
        typed = _with_edges(typed, edges)
    declared = {each.name: Declared(each, at) for each in filed.variables} if filed else {}
    for name, entry in typed.items():
        _check_name(entry)
        if filed and name not in filed:
            _refuse_twin_in_file(entry, filed)
        declared[name] = Declared(_bare(entry, declared.get(name)), entry.place)
    net = checked_structure(list(declared.values()))
    each(lambda entry: _refuse_lost_parents(entry, net), () if filed else typed.values())
    tabled = {name: entry.table for name, entry in typed.items() if entry.table is not None}
    kept = {each.name: at for each in net.variables if each.rows}
    refuse_large_tables(net, kept | {name: table.place for name, table in tabled.items()})
    tables = each(lambda name: read_table(tabled[name], net[name], net), tabled)
    rows = dict(zip(tabled, tables, strict=True))
    net = Net(each._replace(rows=rows.get(each.name, each.rows)) for each in net.variables)
    unordered = [
        name for name, entry in typed.items() if not (entry.values or name in (filed or ()))
    ]
    refuse_doubtful_order(net, tabled, [name for name in unordered if net[name].is_boolean])
    return net


def _refuse_twin_in_file(typed: _Typed, filed: Net) -> None:
    """It would be added to the net, where it was meant to replace a table."""
    for name in filed.names:
        if are_twins(typed.name, name):
            fault = f"the file has {quote(name)}, and no {quote(typed.name)}"
            raise mistake(typed.place, f"{fault}; spell them alike, or rename a new variable")


def _refuse_lost_parents(typed: _Typed, net: Net) -> None:
    """`{p: [0.9, 0.1]}` would pass for one row, though it is far likelier to be two.

    So would `{p: {T: 0.9, F: 0.1}}`, which is doubted only if no edge meets the variable.
    """
    table = typed.table
    says_only_p = typed.has_keys and typed.values is None and typed.parents is None
    if (
        not says_only_p
        or has_named_chances(table)
        or not net[typed.name].is_boolean
        or len(net.names) == 1
    ):
        return
    is_list = isinstance(table, Items) and len(table.items) == 2
    if table and (is_list or (isinstance(table, Pairs) and not net.children[typed.name])):
        fault = f"{quote(typed.name)} has two chances and no `parents`"
        raise mistake(table.place, f"{fault}; add them, or give only its chance of being true")


def _check_name(typed: _Typed) -> None:
    for sign in _NOT_IN_NAMES:
        if sign in typed.name:
            remedy = "write one name here, and any `parents` under it"
            raise mistake(typed.place, f"a variable's name cannot have `{sign}`; {remedy}")


def _bare(typed: _Typed, filed: Declared | None) -> Variable:
    """Without its table. A variable of a file keeps its values, and by default its parents."""
    if not filed:
        values = typed.values or (None if typed.parents else _values_in(typed.table))
        return Variable(typed.name, values or BOOLEAN, typed.parents or ())
    variable = filed.variable
    if typed.values and typed.values != variable.values:
        fault = f"in the file, {quote(typed.name)} has {some([*map(quote, variable.values)])}"
        raise mistake(typed.place, f"{fault}; remove `values`, or list those")
    parents = variable.parents if typed.parents is None else typed.parents
    return Variable(typed.name, variable.values, parents)


def _with_edges(typed: dict[str, _Typed], edges: Edges) -> dict[str, _Typed]:
    """Parents that `variables` names must agree with the edges."""
    _check_edges(edges, typed)
    places = edges.nodes()
    parents: dict[str, dict[str, Place]] = {name: {} for name in (*typed, *edges.listed, *places)}
    for link in edges.links:
        if link.tail in parents[link.head]:
            fault = f"the edge from {quote(link.tail)} to {quote(link.head)} appears twice"
            raise mistake(link.place, f"{fault}; remove one")
        parents[link.head][link.tail] = link.place
    found = {}
    for name, drawn in parents.items():
        entry = typed.get(name, _Typed(name, places.get(name, Place())))
        _check_agreement(entry, tuple(drawn))
        if entry.parents is None:
            place = next(iter(drawn.values()), entry.place)
            entry = entry._replace(parents=tuple(drawn), place=place)
        found[name] = entry
    return found


def _check_edges(edges: Edges, typed: dict[str, _Typed]) -> None:
    mistakes = Mistakes()
    for link in edges.links:
        if link.cost is not None or link.joint == "both":
            fault = "an edge of a Bayes net has one arrowhead and no number"
            mistakes.add(link.place, f"{fault}; write `[parent, child]` or `parent -> child`")
    places = edges.nodes()
    strangers = places.keys() - typed.keys()
    for name in strangers:
        if " and " in name or common_shape(name):
            remedy = "put commas between them, or list this one under `variables`"
            mistakes.add(places[name], f"{quote(name)} looks like several variables; {remedy}")
    mistakes.raise_any()
    mistakes.extend(lost_commas(places, "variables", typed))
    if not _is_meant_whole(typed, places):
        mistakes.extend(slips(places, "variables", typed, doubted=strangers if typed else ()))
    else:
        for name in strangers:
            fault = f"{quote(name)} is not under `variables`"
            mistakes.add(places[name], f"{fault}; add it there, or {suggest(name, typed)}")
    mistakes.raise_any()


def _is_meant_whole(typed: dict[str, _Typed], joined: Collection[str]) -> bool:
    """Without tables, `variables` may only add values to some, or add one that has no edge."""
    only_named = [name for name in joined if name in typed and not typed[name].has_keys]
    return any(entry.table for entry in typed.values()) or 2 * len(only_named) > len(joined)


def _check_agreement(typed: _Typed, drawn: tuple[str, ...]) -> None:
    name = quote(typed.name)
    if typed.parents is not None and set(typed.parents) != set(drawn):
        fault = f"`edges` gives {name} other parents"
        raise mistake(typed.place, f"{fault}; make them agree, or remove `edges`")
    if (
        typed.parents is None
        and typed.table
        and len(drawn) > 1
        and not has_named_chances(typed.table)
    ):
        fault = f"the table of {name} does not say which parent comes first"
        raise mistake(typed.place, f"{fault}; add `parents: [{', '.join(drawn)}]`")
