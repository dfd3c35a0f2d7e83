"""Reading `decision` and `utility`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar

from generator.core.errors import mistake
from generator.core.words import count, quote, suggest
from generator.reading.edges import Edges
from generator.reading.fields import AS_TYPED, EXACT, NAME, known_names
from generator.reading.model import Key, Model
from generator.reading.names import are_twins
from generator.topics.probability.kinds.joint_reading import CellKind, cells_in
from generator.topics.probability.kinds.net_checks import MOST_ENTRIES, MOST_PARENTS
from generator.topics.probability.kinds.net_reading import VALUES, TypedVariable
from generator.topics.probability.kinds.typing_slips import refuse_thousands
from generator.topics.probability.net import Net, Utility

_UTILITIES = CellKind("number", EXACT, refuse_thousands, "parents")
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
    return Utility(parents, tuple(cells_in(typed.u, net, parents, _UTILITIES)))
