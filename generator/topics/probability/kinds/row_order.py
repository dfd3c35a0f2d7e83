"""Chances that are listed by position, in a sheet that elsewhere puts false before true."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping

from generator.core.errors import Mistakes
from generator.core.words import quote
from generator.reading.chances import CHANCE
from generator.reading.nodes import Node, Pairs
from generator.topics.probability.kinds.net_tables import (
    has_named_chances,
    keyed_entries,
    listed_rows,
)
from generator.topics.probability.kinds.row_keys import settings_of
from generator.topics.probability.net import FALSE, TRUE, Net, Variable


def refuse_doubtful_order(
    net: Net, tables: Mapping[str, Node], unordered: Collection[str], utilities: Node | None
) -> None:
    """`unordered` has the Booleans without `values`, for which a list puts true first."""
    plain = {name: table for name, table in tables.items() if not has_named_chances(table)}
    firsts: dict[str, str] = {}
    # A variable's own table says more about its order than its children's do.
    for find in (_own_firsts, _parents_firsts):
        for name, table in plain.items():
            for variable, value in find(table, net[name], net):
                firsts.setdefault(variable, value)
    doubted = {name for name in unordered if firsts.get(name) == FALSE}
    mistakes = Mistakes()
    lists = [(table, _listed_by(table, net[name], net)) for name, table in plain.items()]
    if net.utility and utilities and not keyed_entries(utilities):
        lists.append((utilities, iter(net.utility.parents)))
    for table, listed in lists if doubted else ():
        for other in doubted.intersection(listed):
            fault = f"{quote(other)} has false before true elsewhere, so this list could too"
            what = "numbers" if table is utilities else "chances"
            remedy = f"key its {what}, as in `{{T: …, F: …}}`, or give {quote(other)} its `values`"
            mistakes.add(table.place, f"{fault}; {remedy} in this list's order")
    mistakes.raise_any()


def _rows(table: Node, variable: Variable) -> list[Node]:
    keyed = keyed_entries(table) if variable.parents else []
    return [row for _, row in keyed] or listed_rows(table, variable)


def _own_firsts(table: Node, variable: Variable, net: Net) -> Iterator[tuple[str, str]]:
    """The variable, with the value that a keyed row starts with."""
    for row in _rows(table, variable)[:1]:
        if isinstance(row, Pairs):
            yield variable.name, settings_of(row.entries(), [variable])[0][0]


def _parents_firsts(table: Node, variable: Variable, net: Net) -> Iterator[tuple[str, str]]:
    """Each parent with its first value, in rows that count from 0. Other keys tell no order."""
    entries = keyed_entries(table)
    if variable.parents and entries and entries[0][0].text.startswith("0"):
        first, *_ = settings_of(entries, [net[name] for name in variable.parents])
        yield from zip(variable.parents, first, strict=True)


def _listed_by(table: Node, variable: Variable, net: Net) -> Iterator[str]:
    """The Booleans whose order of values gives this table its meaning."""
    lists = (row for row in _rows(table, variable) if not isinstance(row, Pairs))
    if any(len({*map(CHANCE.read, CHANCE.split(row))}) > 1 for row in lists):
        yield variable.name
    if not keyed_entries(table):
        yield from (name for name in variable.parents if _depends_on(name, variable, net))


def _depends_on(parent: str, variable: Variable, net: Net) -> bool:
    events = (
        dict(zip(variable.parents, setting, strict=True))
        for setting in net.settings(variable.parents)
    )
    return net[parent].is_boolean and any(
        net.row(variable.name, event) != net.row(variable.name, event | {parent: TRUE})
        for event in events
    )
