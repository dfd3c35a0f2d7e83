"""The parents that `edges` gives to a net's variables."""

from __future__ import annotations

from collections.abc import Collection

from generator.core.errors import Mistakes, Place, mistake
from generator.core.words import quote, suggest
from generator.reading.edges import Edges
from generator.reading.names import lost_commas, slips
from generator.reading.shapes import common_shape
from generator.topics.probability.kinds.net_reading import TypedVariable
from generator.topics.probability.kinds.net_tables import has_named_chances


def with_edges(typed: dict[str, TypedVariable], edges: Edges) -> dict[str, TypedVariable]:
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
        entry = typed.get(name, TypedVariable(name, places.get(name, Place())))
        _check_agreement(entry, tuple(drawn))
        if entry.parents is None:
            place = next(iter(drawn.values()), entry.place)
            entry = entry._replace(parents=tuple(drawn), place=place)
        found[name] = entry
    return found


def _check_edges(edges: Edges, typed: dict[str, TypedVariable]) -> None:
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


def _is_meant_whole(typed: dict[str, TypedVariable], joined: Collection[str]) -> bool:
    """Without tables, `variables` may only add values to some, or add one that has no edge."""
    only_named = [name for name in joined if name in typed and not typed[name].has_keys]
    has_tables = any(entry.table or entry.causes for entry in typed.values())
    return has_tables or 2 * len(only_named) > len(joined)


def _check_agreement(typed: TypedVariable, drawn: tuple[str, ...]) -> None:
    name = quote(typed.name)
    if typed.parents is not None and set(typed.parents) != set(drawn):
        fault = f"`edges` gives {name} other parents"
        raise mistake(typed.place, f"{fault}; make them agree, or remove `edges`")
    if (
        typed.parents is None
        and (typed.table or typed.causes)
        and len(drawn) > 1
        and not has_named_chances(typed.table)
    ):
        fault = f"the table of {name} does not say which parent comes first"
        raise mistake(typed.place, f"{fault}; add `parents: [{', '.join(drawn)}]`")
