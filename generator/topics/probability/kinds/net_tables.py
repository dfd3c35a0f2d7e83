"""Reading a variable's `p`: rows in order, or rows keyed by the parents' values."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from generator.core.errors import Mistakes, Place, each, mistake
from generator.core.numbers import Exact, simplest
from generator.core.words import agree, count, fold, listing, quote, some
from generator.reading.chances import CHANCE, parse_chance, sum_fault
from generator.reading.fields import pairs
from generator.reading.names import negated
from generator.reading.nodes import Items, Node, Pairs, Scalar, is_blank
from generator.topics.probability.kinds.row_keys import (
    Entry,
    Setting,
    cell_of,
    settings_of,
)
from generator.topics.probability.kinds.typing_slips import refuse_mistyped_chances
from generator.topics.probability.net import Net, Row, Variable
from generator.topics.probability.printing import value_cell
from generator.topics.probability.queries import names_a_chance

_MOST_ROWS_NAMED = 4
# Where one of these is the second of two values, a lone chance may well be meant for it.
_AFFIRMATIVE = ("true", "t", "yes", "y", "1", "+", "pos", "positive", "on", "present")


def read_table(node: Node, variable: Variable, net: Net) -> tuple[Row, ...]:
    entries = keyed_entries(node)
    if has_named_chances(node):
        return rows_in_order(_rows_of_cells(entries, variable, net), variable, net, node.place)
    rows = listed_rows(node, variable)
    if not variable.parents:
        return (_row(rows[0], variable),)
    if entries:
        return _keyed_rows(node, variable, net)
    needed = net.size(variable.parents)
    if len(rows) == len(variable.values) and _are_columns(rows, needed):
        fault = f"the table of {quote(variable.name)} looks transposed, with a list for each value"
        parents = listing(map(quote, variable.parents))
        raise mistake(node.place, f"{fault}; write a list for each setting of {parents}")
    if len(rows) != needed:
        parents = listing(map(quote, variable.parents))
        fault = f"{quote(variable.name)} needs {count(needed, 'row')} and has {len(rows):,}"
        each_row = "its chance of being true" if variable.is_boolean else "a list of chances"
        raise mistake(node.place, f"{fault}; give {each_row} for each setting of {parents}")
    return each(lambda row: _row(row, variable), rows)


def keyed_entries(node: Node) -> list[Entry]:
    """Those of a mapping, or of a list of mappings with one each. Else none."""
    if isinstance(node, Pairs):
        return pairs(node).entries()
    rows = node.items if isinstance(node, Items) else []
    keyed = [pairs(row).entries() for row in rows if isinstance(row, Pairs)]
    has_one_each = [len(entries) for entries in keyed] == [1] * len(rows)
    return [entries[0] for entries in keyed] if has_one_each else []


def has_named_chances(table: Node | None) -> bool:
    """Whether its keys are like `P(+a | -b)`, and so say which variables it is about."""
    return table is not None and any(names_a_chance(key.text) for key, _ in keyed_entries(table))


def listed_rows(node: Node, variable: Variable) -> list[Node]:
    """The rows of a table that has no keys for them. A root has just one."""
    is_wrapped = isinstance(node, Items) and len(node.items) == 1
    return _listed(node) if variable.parents or is_wrapped else [node]


def _are_columns(lists: Sequence[Node], length: int) -> bool:
    """Whether they have this length and add up to 1 across the lists, but are no rows."""
    chances = [
        [parse_chance(item.text) or 0 for item in each.items if isinstance(item, Scalar)]
        for each in lists
        if isinstance(each, Items)
    ]
    if [len(column) for column in chances] != [length] * len(lists):
        return False
    are_rows = len(lists) == length and all(sum(row) == 1 for row in chances)
    return not are_rows and all(sum(row) == 1 for row in zip(*chances, strict=True))


def _listed(node: Node) -> list[Node]:
    refuse_mistyped_chances(node)
    return node.items if isinstance(node, Items) and len(node.items) > 1 else _split(node)


def _split(node: Node) -> list[Node]:
    """A lone text may hold several chances."""
    return [node] if isinstance(node, Pairs) or is_blank(node) else CHANCE.split(node)


def _row(node: Node, variable: Variable) -> Row:
    if isinstance(node, Pairs):
        chances = _by_value(node, variable)
    else:
        chances = each(CHANCE.read, _listed(node))
    if len(chances) == 1 and len(variable.values) == 2:
        first, second = variable.values
        if fold(second) in _AFFIRMATIVE or negated(first) == second:
            fault = f"one chance could be that of {quote(first)} or of {quote(second)}"
            raise mistake(node.place, f"{fault}; give both, or list {quote(second)} first")
        return chances[0], simplest(1 - chances[0])
    check_length(chances, variable, node.place)
    check_sum(chances, variable, node.place)
    return chances


def check_length(row: Row, variable: Variable, place: Place) -> None:
    if len(row) != len(variable.values):
        fault = f"this row of {quote(variable.name)} has {count(len(row), 'chance')}"
        remedy = f"give one for each of {some([quote(value) for value in variable.values])}"
        if variable.is_boolean:
            remedy = "give its chance of being true, or list its `values` or `parents`"
        raise mistake(place, f"{fault}; {remedy}")


def check_sum(row: Row, variable: Variable, place: Place) -> None:
    if fault := sum_fault(row, f"the chances in this row of {quote(variable.name)}"):
        raise mistake(place, fault)


def _by_value(node: Pairs, variable: Variable) -> Row:
    """`{sun: 0.7, rain: 0.3}`."""
    entries = pairs(node).entries()
    chances: dict[str, Exact] = {}
    for (key, chance), (value,) in zip(entries, settings_of(entries, [variable]), strict=True):
        if value in chances:
            raise mistake(key.place, f"{quote(value)} has two chances; remove one")
        chances[value] = CHANCE.read(chance)
    return _in_order(chances, variable, node.place)


def _in_order(chances: Mapping[str, Exact], variable: Variable, place: Place) -> Row:
    missing = [quote(value) for value in variable.values if value not in chances]
    if missing:
        raise mistake(place, f"this row has no chance for {some(missing)}; add it")
    return tuple(chances[value] for value in variable.values)


def _keyed_rows(node: Node, variable: Variable, net: Net) -> tuple[Row, ...]:
    """In order, from keys such as `T F`."""
    entries = keyed_entries(node)
    for key, row in entries:
        if is_blank(row):
            remedy = "write `T F: 0.9`, with spaces and no commas between the parents' values"
            raise mistake(key.place, f"{quote(key.text)} has no chances; {remedy}")
    settings = settings_of(entries, [net[name] for name in variable.parents])
    rows: dict[Setting, Row] = {}
    mistakes = Mistakes()
    for (key, row), setting in zip(entries, settings, strict=True):
        with mistakes.catching():
            if setting in rows:
                raise mistake(key.place, f"the row {quote(key.text)} appears twice; remove one")
            rows[setting] = _row(row, variable)
    mistakes.raise_any()
    return rows_in_order(rows, variable, net, node.place)


def _rows_of_cells(entries: Sequence[Entry], variable: Variable, net: Net) -> dict[Setting, Row]:
    """From keys such as `P(+a | -b)`. One such as `P(A | -b)` may have a whole row."""
    cells = each(lambda entry: cell_of(entry[0], variable, net), entries)
    chances: dict[Setting, dict[str, Exact]] = {}
    places: dict[Setting, Place] = {}
    for (key, node), (setting, value) in zip(entries, cells, strict=True):
        known = chances.setdefault(setting, {})
        places.setdefault(setting, key.place)
        refuse_mistyped_chances(node)
        if value is None:
            new = dict(zip(variable.values, _row(node, variable), strict=True))
        else:
            new = {value: CHANCE.read(node)}
        if known.keys() & new.keys():
            raise mistake(key.place, f"{quote(key.text)} is given twice; remove one")
        known.update(new)
    return {key: _completed(known, variable, places[key]) for key, known in chances.items()}


def _completed(chances: Mapping[str, Exact], variable: Variable, place: Place) -> Row:
    """Of two values, one that is left out has the rest."""
    if len(variable.values) == 2:
        chances = {**dict.fromkeys(variable.values, simplest(1 - sum(chances.values()))), **chances}
    row = _in_order(chances, variable, place)
    check_sum(row, variable, place)
    return row


def rows_in_order(
    rows: Mapping[Setting, Row], variable: Variable, net: Net, place: Place
) -> tuple[Row, ...]:
    """Refuses a table that lacks a row."""
    settings = list(net.settings(variable.parents))
    missing = [
        quote(row_name(setting, variable, net)) for setting in settings if setting not in rows
    ]
    if missing:
        lacked = f"{agree(len(missing), 'row', 'rows')} {some(missing, _MOST_ROWS_NAMED)}"
        remedy = f"add {agree(len(missing), 'it', 'them')}"
        raise mistake(place, f"the table of {quote(variable.name)} lacks the {lacked}; {remedy}")
    return tuple(rows[setting] for setting in settings)


def row_name(setting: Setting, variable: Variable, net: Net) -> str:
    """The key of a row, such as `T rain`."""
    values = zip(variable.parents, setting, strict=True)
    return " ".join(value_cell(net, parent, value) for parent, value in values)
