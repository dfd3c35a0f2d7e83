"""New constraint problems that are like a given one.

Variables trade roles, but only with peers: those whose values are all numbers, or the same names.
"""

from __future__ import annotations

import re
from collections.abc import Hashable, Mapping, Sequence
from typing import Any

from generator.core.dice import Dice
from generator.core.numbers import Value, to_json
from generator.core.records import NamedTuple
from generator.reading.expression import Expression
from generator.topics.constraints.kinds.csp_compiler import ConstraintCompiler
from generator.topics.constraints.kinds.csp_tables import Allowed, in_listed_order
from generator.topics.constraints.values import as_list

Roles = dict[str, str]  # each variable, and the one that takes its place
Lists = dict[str, list[int | str]]  # each variable's values, as plain data

# A name in an expression, or something in quotes, which is then no variable.
_WORD = r"""'[^']*'|"[^"]*"|[^\W\d]\w*"""
_CHANCE_OF_REWIRING = 0.5
_CHANCE_OF_NEW_TUPLE = 0.25
_TRIES_FOR_A_TUPLE = 10


class OriginalCsp(NamedTuple):
    """The problem that is varied. `assigned` has the variables that are fixed from the start."""

    variables: Mapping[str, tuple[Value, ...]]
    constraints: Sequence[Expression | Allowed]
    assigned: Mapping[str, Value]
    compiler: ConstraintCompiler

    @property
    def expressions(self) -> list[Expression]:
        return [rule for rule in self.constraints if isinstance(rule, Expression)]


def vary(
    original: OriginalCsp, dice: Dice, settled: Mapping[str, Any], thorough: bool
) -> dict[str, Any]:
    """New roles for the variables, other tuples in tables, and perhaps one constraint moved."""
    peers = _peers(original)
    roles: Roles = {}
    for group in peers:
        roles.update(zip(group, dice.shuffled(group), strict=True))
    domains = settled.get("variables") or _new_domains(original, roles, dice)
    # A part may have added to the settled ones.
    domains = {name: _plain(values) for name, values in original.variables.items()} | domains
    each_roles = [roles] * len(original.constraints)
    if thorough or dice.random() < _CHANCE_OF_REWIRING:
        index = dice.between(0, len(each_roles) - 1)
        each_roles[index] = _rewired(original, index, roles, peers, dice)
    constraints = [
        _new_table(rule, own, domains, dice) if isinstance(rule, Allowed) else _renamed(rule, own)
        for rule, own in zip(original.constraints, each_roles, strict=True)
    ]
    return {"variables": domains, "constraints": constraints}


def _plain(values: Sequence[Value]) -> list[int | str]:
    return [to_json(value) for value in values]


def _peers(original: OriginalCsp) -> list[list[str]]:
    """A variable that is fixed keeps its value, so it trades only with those of the same domain."""
    groups: dict[Hashable, list[str]] = {}
    for name, values in original.variables.items():
        trait: Hashable = None
        if not name.isidentifier():
            trait = name
        elif original.assigned or original.compiler.symbols[name]:
            trait = frozenset(values)
        groups.setdefault(trait, []).append(name)
    return list(groups.values())


def _new_domains(original: OriginalCsp, roles: Roles, dice: Dice) -> Lists:
    """Values go with their role. Names get a new order, unless a constraint compares them by it."""
    moved = {roles[name]: values for name, values in original.variables.items()}
    symbols = original.compiler.symbols
    keeps_order = any(map(original.compiler.ordered_symbols, original.expressions))
    every_symbol = dict.fromkeys(symbol for listed in symbols.values() for symbol in listed)
    rank: dict[Value, int] = {symbol: i for i, symbol in enumerate(dice.shuffled(every_symbol))}
    domains = {}
    for name in original.variables:
        values = list(moved[name])
        if not keeps_order and len(symbols[name]) == len(values):
            values.sort(key=rank.__getitem__)
        domains[name] = _plain(values)
    return domains


def _scope(original: OriginalCsp, rule: Expression | Allowed) -> list[str]:
    names = rule.variables if isinstance(rule, Allowed) else rule.names()
    return [name for name in names if name in original.variables]


def _rewired(
    original: OriginalCsp, index: int, roles: Roles, peers: list[list[str]], dice: Dice
) -> Roles:
    """Roles that move one end of a constraint, unless it would then lie on top of another."""
    scopes = [_scope(original, rule) for rule in original.constraints]
    old = dice.pick(scopes[index])
    new = dice.pick(next(group for group in peers if old in group))
    swap = {old: new, new: old}
    moved = {swap.get(name, name) for name in scopes[index]}
    if any(moved == set(scope) for i, scope in enumerate(scopes) if i != index):
        return roles
    return {name: roles[swap.get(name, name)] for name in roles}


def _renamed(expression: Expression, roles: Roles) -> str:
    return re.sub(_WORD, lambda word: roles.get(word[0], word[0]), expression.text)


def _new_table(table: Allowed, roles: Roles, domains: Lists, dice: Dice) -> dict[str, Any]:
    """As many tuples as before where the domains allow, most of them the same, in listed order."""
    variables = [roles[name] for name in table.variables]
    columns = [domains[name] for name in variables]
    rows = list(dict.fromkeys(tuple(_plain(row)) for row in table.allowed))
    kept = {
        row
        for row in rows
        if all(value in column for value, column in zip(row, columns, strict=True))
        and dice.random() >= _CHANCE_OF_NEW_TUPLE
    }
    for _ in range(_TRIES_FOR_A_TUPLE * len(rows)):
        if len(kept) == len(rows):
            break
        kept.add(tuple(map(dice.pick, columns)))
    return {
        "variables": variables,
        "allowed": [list(row) for row in in_listed_order(kept, columns)],
    }


def quoted_in(original: OriginalCsp, text: str) -> str | None:
    """The placeholder, if any, whose value a text spells out."""
    if any(_says(text, rule.text) or _says(text, str(rule)) for rule in original.expressions):
        return "constraints"
    domains = set(original.variables.values())
    changing = (d for d in domains if len(domains) > 1 or isinstance(d[0], str))
    if any(len(values) > 1 and _says(text, as_list(values)) for values in changing):
        return "domains"
    return None


def _says(text: str, phrase: str) -> bool:
    """Whether a text has a phrase, however either is spaced."""
    pattern = r"\s*".join(map(re.escape, re.findall(r"\w+|\S", phrase)))
    return re.search(rf"(?<!\w){pattern}(?!\w)", text) is not None
