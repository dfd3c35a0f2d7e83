"""One net from `variables`, `edges`, a file and a decision."""

from __future__ import annotations

from functools import lru_cache

from generator.core.errors import Place, each, mistake
from generator.core.words import quote, some
from generator.reading.edges import Edges
from generator.reading.names import are_twins
from generator.reading.nodes import Items, Pairs
from generator.topics.probability.kinds.decision_reading import (
    TypedDecision,
    TypedUtility,
    read_utility,
    with_decision,
)
from generator.topics.probability.kinds.net_checks import (
    NOT_IN_NAMES,
    Declared,
    checked_structure,
    refuse_large_tables,
)
from generator.topics.probability.kinds.net_edges import with_edges
from generator.topics.probability.kinds.net_reading import TypedVariable, Variables, values_in
from generator.topics.probability.kinds.net_tables import has_named_chances, read_table
from generator.topics.probability.kinds.noisy_or import with_noisy_or
from generator.topics.probability.kinds.row_order import refuse_doubtful_order
from generator.topics.probability.net import BOOLEAN, Net, Variable

_NETS_KEPT = 8


@lru_cache(maxsize=_NETS_KEPT)
def net_of(
    variables: Variables | None,
    edges: Edges | None,
    filed: Net | None,
    at: Place,
    decision: TypedDecision | None,
    utility: TypedUtility | None,
) -> Net:
    """`variables` replace their namesakes in the `filed` net, which the sheet names `at`."""
    typed = {each.name: each for each in variables.typed} if variables else {}
    if decision:
        typed = with_decision(typed, decision, edges, filed)
    if edges:
        typed = with_edges(typed, edges)
    declared = {each.name: Declared(each, at) for each in filed.variables} if filed else {}
    for name, entry in typed.items():
        _check_name(entry)
        if filed and name not in filed:
            _refuse_twin_in_file(entry, filed)
        declared[name] = Declared(_bare(entry, declared.get(name)), entry.place)
    net = checked_structure(list(declared.values()))
    each(lambda entry: _refuse_lost_parents(entry, net), () if filed else typed.values())
    net = Net(_with_tables(net, typed, at), read_utility(utility, net) if utility else None)
    tabled = {name: entry.table for name, entry in typed.items() if entry.table is not None}
    unordered = [
        name for name, entry in typed.items() if not (entry.values or name in (filed or ()))
    ]
    booleans = [name for name in unordered if net[name].is_boolean]
    refuse_doubtful_order(net, tabled, booleans, utility.u if utility else None)
    return net


def _with_tables(net: Net, typed: dict[str, TypedVariable], at: Place) -> tuple[Variable, ...]:
    def with_table(variable: Variable) -> Variable:
        entry = typed.get(variable.name)
        if entry and entry.causes is not None:
            return with_noisy_or(variable, entry.causes, entry.leak, net)
        if entry and entry.table is not None:
            return variable._replace(rows=read_table(entry.table, variable, net))
        return variable

    places = {variable.name: at for variable in net.variables if variable.rows}
    for name, entry in typed.items():
        if node := entry.table or entry.causes:
            places[name] = node.place
    refuse_large_tables(net, places)
    return each(with_table, net.variables)


def _refuse_twin_in_file(typed: TypedVariable, filed: Net) -> None:
    """It would be added to the net, where it was meant to replace a table."""
    for name in filed.names:
        if are_twins(typed.name, name):
            fault = f"the file has {quote(name)}, and no {quote(typed.name)}"
            raise mistake(typed.place, f"{fault}; spell them alike, or rename a new variable")


def _refuse_lost_parents(typed: TypedVariable, net: Net) -> None:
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


def _check_name(typed: TypedVariable) -> None:
    for sign in NOT_IN_NAMES:
        if sign in typed.name:
            remedy = "write one name here, and any `parents` under it"
            raise mistake(typed.place, f"a variable's name cannot have `{sign}`; {remedy}")


def _bare(typed: TypedVariable, filed: Declared | None) -> Variable:
    """Without its table. A variable of a file keeps its values, and by default its parents."""
    if not filed:
        values = typed.values or (None if typed.parents else values_in(typed.table))
        return Variable(typed.name, values or BOOLEAN, typed.parents or (), (), typed.is_decision)
    variable = filed.variable
    if typed.values and typed.values != variable.values:
        fault = f"in the file, {quote(typed.name)} has {some([*map(quote, variable.values)])}"
        raise mistake(typed.place, f"{fault}; remove `values`, or list those")
    parents = variable.parents if typed.parents is None else typed.parents
    return Variable(typed.name, variable.values, parents)
