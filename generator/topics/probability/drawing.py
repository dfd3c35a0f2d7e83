"""A net as a figure, with or without its tables."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from itertools import pairwise

from generator.core.rounding import given_together
from generator.document import figures
from generator.document.figures import Edge, Oval, SmallTable
from generator.topics.probability.net import TRUE, Net, NoisyOr, Utility, Variable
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
            role="decision" if variable.is_decision else "chance",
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
    if net.utility:
        edges += tuple(Edge(positions[parent], len(ovals)) for parent in net.utility.parents)
        numbers = _utility_table(net, net.utility) if with_tables and net.utility.values else None
        ovals += (Oval("Utility" if "U" in net else "U", numbers, role="utility"),)
    return figures.NetPicture(ovals, edges)


def _utility_table(net: Net, utility: Utility) -> SmallTable:
    printed = given_together(utility.values)
    rows = tuple(
        (*_cells(net, utility.parents, setting), printed[number])
        for setting, number in zip(net.settings(utility.parents), utility.values, strict=True)
    )
    header = (*map(variable_label, utility.parents), "Utility" if "U" in net else "U")
    return SmallTable(header, rows, len(utility.parents))


def _causes_table(name: str, parents: tuple[str, ...], noisy: NoisyOr) -> SmallTable:
    printed = given_together(noisy.chances)
    causes = zip((*parents, "(leak)"), noisy.chances, strict=False)
    rows = tuple((cause, printed[chance]) for cause, chance in causes)
    return SmallTable(("Cause", "Chance"), rows, 1, f"Noisy-OR for {name}")


def _cells(net: Net, names: Sequence[str], setting: Sequence[str]) -> list[str]:
    return [value_cell(net, *pair) for pair in zip(names, setting, strict=True)]


def chance_table(net: Net, variable: Variable) -> SmallTable:
    """Of a Boolean variable, only the chance that it is true. Of a noisy-OR, only its causes."""
    parents = tuple(map(variable_label, variable.parents))
    name = variable_label(variable.name)
    if variable.noisy_or:
        return _causes_table(name, parents, variable.noisy_or)
    title = _chance_of(name, parents)
    headings = [TRUE] if variable.is_boolean else list(variable.values)
    if variable.is_boolean and len(", ".join(parents)) <= _LONGEST_CONDITION:
        is_true = variable_label(short_name(net, variable.name)) or f"{name}={TRUE}"
        title, headings = "", [_chance_of(is_true, parents)]
    printed = given_together(chance for row in variable.rows for chance in row)
    rows = []
    for setting, row in zip(net.settings(variable.parents), variable.rows, strict=True):
        cells = _cells(net, variable.parents, setting)
        rows.append((*cells, *(printed[chance] for chance in row[: len(headings)])))
    return SmallTable((*parents, *headings), tuple(rows), len(parents), title)


def _chance_of(subject: str, parents: tuple[str, ...]) -> str:
    return f"P({subject} | {', '.join(parents)})" if parents else f"P({subject})"
