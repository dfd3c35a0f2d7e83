"""A net as a figure, with or without its tables."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from itertools import pairwise

from generator.core.rounding import given_together
from generator.document import figures
from generator.document.figures import Edge, Oval, SmallTable
from generator.topics.probability.net import TRUE, Net, Variable
from generator.topics.probability.printing import short_name, value_cell, variable_label

_LONGEST_CONDITION = 12  # characters in a column's heading; a longer one goes above the table


def net_picture(
    net: Net, observed: Collection[str], with_tables: bool, path: Sequence[str] = ()
) -> figures.NetPicture:
    """The `path` is heavy."""
    ovals = tuple(
        Oval(
            variable_label(variable.name),
            chance_table(net, variable) if with_tables and variable.rows else None,
            shaded=variable.name in observed,
            heavy=variable.name in path,
        )
        for variable in net.variables
    )
    positions = {name: position for position, name in enumerate(net.names)}
    steps = [set(step) for step in pairwise(path)]
    edges = tuple(
        Edge(positions[parent], positions[variable.name], heavy={parent, variable.name} in steps)
        for variable in net.variables
        for parent in variable.parents
    )
    return figures.NetPicture(ovals, edges)


def chance_table(net: Net, variable: Variable) -> SmallTable:
    """Of a Boolean variable, only the chance that it is true."""
    parents = tuple(map(variable_label, variable.parents))
    name = variable_label(variable.name)
    title = _chance_of(name, parents)
    headings = [TRUE] if variable.is_boolean else list(variable.values)
    if variable.is_boolean and len(", ".join(parents)) <= _LONGEST_CONDITION:
        is_true = variable_label(short_name(net, variable.name)) or f"{name}={TRUE}"
        title, headings = "", [_chance_of(is_true, parents)]
    printed = given_together(chance for row in variable.rows for chance in row)
    rows = []
    for setting, row in zip(net.settings(variable.parents), variable.rows, strict=True):
        cells = [value_cell(net, *pair) for pair in zip(variable.parents, setting, strict=True)]
        rows.append((*cells, *(printed[chance] for chance in row[: len(headings)])))
    return SmallTable((*parents, *headings), tuple(rows), len(parents), title)


def _chance_of(subject: str, parents: tuple[str, ...]) -> str:
    return f"P({subject} | {', '.join(parents)})" if parents else f"P({subject})"
