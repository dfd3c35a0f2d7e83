"""What must hold of a net, whether a sheet or a file declares it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from generator.core.errors import Mistakes, Place, mistake
from generator.core.records import NamedTuple
from generator.core.words import count, quote, suggest
from generator.topics.probability.net import Net, Variable
from generator.topics.probability.printing import variable_label

NOT_IN_NAMES = ",;|=&"  # a query could not name such a variable
MOST_VARIABLES = 200
MOST_VALUES = 100
MOST_PARENTS = 20
MOST_ENTRIES = 20_000  # in all tables together


class Declared(NamedTuple):
    """A variable, and where its parents are named."""

    variable: Variable
    place: Place


def checked_structure(declared: Sequence[Declared]) -> Net:
    """The net, if it is within the limits, has every parent and has no cycle."""
    if len(declared) > MOST_VARIABLES:
        fault = f"this net is past the limit of {MOST_VARIABLES} variables"
        raise mistake(declared[MOST_VARIABLES].place, f"{fault}; use fewer")
    net = Net(variable for variable, _ in declared)
    mistakes = Mistakes()
    by_label: dict[str, str] = {}
    for variable, place in declared:
        other = by_label.setdefault(variable_label(variable.name), variable.name)
        if other != variable.name:
            fault = f"{quote(other)} and {quote(variable.name)} would print alike"
            mistakes.add(place, f"{fault}; spell one variable in one way")
        with mistakes.catching():
            _check_parents(variable, place, net)
    mistakes.raise_any()
    places = {variable.name: place for variable, place in declared}
    _refuse_cycle(net, places)
    return net


def _check_parents(variable: Variable, place: Place, net: Net) -> None:
    if len(variable.parents) > MOST_PARENTS:
        fault = f"{quote(variable.name)} is past the limit of {MOST_PARENTS} parents"
        raise mistake(place, f"{fault}; give it fewer")
    for parent in variable.parents:
        if parent not in net:
            others = [name for name in net.names if name != variable.name]
            fault = f"the parent {quote(parent)} is not a variable of this net"
            raise mistake(place, f"{fault}; {suggest(parent, others)}")
        if variable.parents.count(parent) > 1:
            raise mistake(place, f"{quote(parent)} is a parent twice; remove one")


def _refuse_cycle(net: Net, places: Mapping[str, Place]) -> None:
    """Each variable that cannot be placed has such a parent, so following those comes round."""
    placed = set(net.parents_first)
    upward = [name for name in net.names if name not in placed][:1]
    if not upward:
        return
    while upward.count(upward[-1]) == 1:
        upward.append(next(name for name in net[upward[-1]].parents if name not in placed))
    cycle = upward[upward.index(upward[-1]) :][::-1]
    fault = f"{' → '.join(cycle)} is a cycle, which a Bayes net cannot have"
    raise mistake(places[cycle[0]], f"{fault}; remove or reverse one of these edges")


def refuse_large_tables(net: Net, places: Mapping[str, Place]) -> None:
    """`places` has the variables that are to have tables."""
    entries = 0
    for name, place in places.items():
        entries += net.size((name, *net[name].parents))
        if entries > MOST_ENTRIES:
            limit = count(MOST_ENTRIES, "entry", "entries")
            fault = f"with that of {quote(name)}, the tables pass the limit of {limit}"
            raise mistake(place, f"{fault}; use fewer parents or values")
