"""Reading `decision` and `utility`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar

from generator.core.errors import each, mistake
from generator.core.numbers import Exact
from generator.core.words import count, listing, quote, suggest
from generator.reading.edges import Edges
from generator.reading.fields import AS_TYPED, EXACT, NAME, known_names
from generator.reading.model import Key, Model
from generator.reading.names import are_twins
from generator.reading.nodes import Items, Node
from generator.topics.probability.kinds.net_checks import MOST_ENTRIES, MOST_PARENTS
from generator.topics.probability.kinds.net_reading import VALUES, TypedVariable
from generator.topics.probability.kinds.net_tables import keyed_entries, keyed_rows
from generator.topics.probability.net import Net, Utility, Variable

_KNOWN_FIRST = "put what is known before deciding under `evidence` or `observe`"


class TypedDecision(Model):
    noun = "a decision"
    advice: ClassVar[Mapping[str, str]] = {"parents": _KNOWN_FIRST}

    name = Key(NAME, "What tables and the figure call it.")
    values = Key(VALUES, "What can be chosen.", also=["options", "choices", "actions", "domain"])


class TypedUtility(Model):
    noun = "a utility"
    advice: ClassVar[Mapping[str, str]] = {"name": "remove it, since the page calls it U"}

    parents = Key(AS_TYPED, "What it depends on, which may include the decision.", also=["parent"])
    u = Key(
        AS_TYPED,
        "A number for each setting of the parents, in order or keyed by their values.",
        also=["table", "utilities", "values"],
    )


def with_decision(
    typed: dict[str, TypedVariable], decision: TypedDecision, edges: Edges | None, filed: Net | None
) -> dict[str, TypedVariable]:
    """It is listed last."""
    name, place = decision.name, decision.at("name")
    if name in typed or (filed and any(are_twins(name, other) for other in filed.names)):
        fault = f"{quote(name)} is both the decision and a variable"
        raise mistake(place, f"{fault}; rename it, or keep it under `decision` alone")
    for link in edges.links if edges else ():
        if link.head == name:
            fault = "a decision has no parents"
            raise mistake(link.place, f"{fault}; remove this edge, and {_KNOWN_FIRST}")
        if link.head.lower() in ("u", "utility") and link.head not in typed:
            fault = f"{quote(link.head)} could be a variable or the utility"
            remedy = "list it under `variables`, or leave its edges to the utility's `parents`"
            raise mistake(link.place, f"{fault}; {remedy}")
    entry = TypedVariable(name, place, decision.values, (), has_keys=True, is_decision=True)
    return {**typed, name: entry}


def read_utility(typed: TypedUtility, net: Net) -> Utility:
    parents = known_names(typed.parents, net.names, MOST_PARENTS)
    if not parents:
        raise mistake(typed.at("parents"), "the utility has no parents; list what it depends on")
    for parent in parents:
        if parent not in net:
            fault = f"the parent {quote(parent)} is neither a variable nor the decision"
            raise mistake(typed.at("parents"), f"{fault}; {suggest(parent, net.names)}")
    if net.size(parents) > MOST_ENTRIES:
        fault = f"the utility is past the limit of {count(MOST_ENTRIES, 'entry', 'entries')}"
        raise mistake(typed.at("parents"), f"{fault}; use fewer parents or values")
    return Utility(parents, _utilities(typed.u, parents, net))


def _utilities(node: Node, parents: tuple[str, ...], net: Net) -> tuple[Exact, ...]:
    if keyed_entries(node):
        utility = Variable("utility", parents=parents)
        rows = keyed_rows(node, utility, net, lambda row: (EXACT.read(row),))
        return tuple(number for (number,) in rows)
    items, needed = EXACT.split(node), net.size(parents)
    remedy = f"list one for each setting of {listing(map(quote, parents))}, the first slowest"
    if any(isinstance(item, Items) for item in items):
        raise mistake(node.place, f"`u` takes numbers and no inner lists; {remedy}")
    if len(items) != needed:
        fault = f"`u` needs {count(needed, 'number')} and has {len(items):,}"
        raise mistake(node.place, f"{fault}; {remedy}")
    return each(EXACT.read, items)
