"""Reading a joint table: its `variables`, and its `p` as a list, a grid or keyed cells."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from fractions import Fraction

from generator.core.errors import SheetError, each, mistake
from generator.core.numbers import Exact
from generator.core.records import NamedTuple
from generator.core.words import agree, count, listing, quote, some
from generator.reading.chances import CHANCE, sum_fault
from generator.reading.fields import NAME, TEXT, Field, pairs, refuse_repeats
from generator.reading.nodes import Items, Node, Pairs, Scalar, is_blank
from generator.topics.probability.kinds.net_checks import NOT_IN_NAMES, Declared, checked_structure
from generator.topics.probability.kinds.net_reading import declared_entries, is_nothing, read_values
from generator.topics.probability.kinds.net_tables import keyed_entries
from generator.topics.probability.kinds.row_keys import Entry, Setting, settings_of
from generator.topics.probability.kinds.typing_slips import refuse_mistyped_chances
from generator.topics.probability.net import Net, Variable
from generator.topics.probability.printing import value_cell
from generator.topics.probability.queries import sides_of

MOST_CELLS = 1024
_MOST_CELLS_NAMED = 4


def _read_variables(node: Node) -> Net:
    entries = list(declared_entries(node))
    if not entries:
        raise mistake(node.place, "a joint table needs variables; list them, as in `[A, B]`")
    variables = each(lambda entry: _variable(*entry), entries)
    keys = [key for key, _ in entries]
    refuse_repeats([variable.name for variable in variables], keys)
    net = Net(variables)
    if net.size(net.names) > MOST_CELLS:
        fault = f"this table is past the limit of {count(MOST_CELLS, 'cell')}"
        raise mistake(node.place, f"{fault}; use fewer variables or values, or `kind: bayes-net`")
    return checked_structure([Declared(net[NAME.read(key)], key.place) for key in keys])


def _variable(key: Node, values: Node) -> Variable:
    name = NAME.read(key)
    for sign in (sign for sign in NOT_IN_NAMES if sign in name):
        raise mistake(key.place, f"a variable's name cannot have `{sign}`; write one name here")
    if is_nothing(values):
        return Variable(name)
    if isinstance(values, Pairs):
        listed = values.get("values")
        if not listed or len(pairs(values).entries()) > 1:
            fault = "a variable of a joint table has only values"
            raise mistake(values.place, f"{fault}; list them, or use `kind: bayes-net`")
        values = listed
    return Variable(name, read_values(values))


JOINT_VARIABLES = Field(_read_variables, {"anyOf": [{"type": "object"}, {"type": "array"}, TEXT]})


class CellKind(NamedTuple):
    """What a table holds. Its variables are listed under the key `listed_in`."""

    noun: str
    field: Field[Exact]
    refuse_slips: Callable[[Node], None]
    listed_in: str


_CHANCES = CellKind("chance", CHANCE, refuse_mistyped_chances, "variables")


def read_cells(node: Node, net: Net) -> dict[Setting, Fraction]:
    """The chance of each setting of all the variables, the first slowest."""
    chances = list(map(Fraction, cells_in(node, net, net.names, _CHANCES)))
    if fault := sum_fault(chances, "the cells of this table"):
        raise mistake(node.place, fault)
    return dict(zip(net.settings(net.names), chances, strict=True))


def cells_in(node: Node, net: Net, names: Sequence[str], kind: CellKind) -> list[Exact]:
    """One for each setting of these variables.

    A list or a mapping goes through the first few of them, and its items through the rest.
    """
    if not names:
        kind.refuse_slips(node)
        return [kind.field.read(node)]
    entries = keyed_entries(node)
    items, used = _keyed(entries, net, names, node) if entries else _listed(node, net, names, kind)
    rows = each(lambda item: cells_in(item, net, names[used:], kind), items)
    return [cell for row in rows for cell in row]


def _items(node: Node) -> list[Node]:
    """A lone text may hold several chances."""
    if isinstance(node, Items):
        return node.items
    return [] if is_nothing(node) else [node] if isinstance(node, Pairs) else CHANCE.split(node)


def _is_cell(node: Node) -> bool:
    return isinstance(node, Scalar) and len(_items(node)) <= 1


def _listed(node: Node, net: Net, names: Sequence[str], kind: CellKind) -> tuple[list[Node], int]:
    """The items, and how many of the variables they go through."""
    kind.refuse_slips(node)
    items = _items(node)
    sizes = [net.size(names[:used]) for used in range(len(names) + 1)]
    if all(map(_is_cell, items)):
        if len(items) == sizes[-1]:
            return items, len(names)
        fault = f"this list needs {count(sizes[-1], kind.noun)} and has {len(items):,}"
        raise mistake(node.place, f"{fault}; give one for each {_setting_of(names)}")
    if len(items) not in sizes:
        fault = f"this grid has {count(len(items), 'row')}"
        remedy = f"write a row for each {_setting_of(names[:1])}, or reorder `{kind.listed_in}`"
        raise mistake(node.place, f"{fault}; {remedy}")
    return items, sizes.index(len(items))


def _setting_of(names: Sequence[str]) -> str:
    return f"{agree(len(names), 'value', 'setting')} of {listing(map(quote, names))}"


def _keyed(
    entries: Sequence[Entry], net: Net, names: Sequence[str], node: Node
) -> tuple[list[Node], int]:
    """The items in the table's order, and how many of the variables their keys set."""
    entries = [(_bare_key(key, item), item) for key, item in entries]
    keyed = names[: _keyed_count(entries, net, names)]
    noun = "cell" if keyed == names else "row"
    settings = settings_of(entries, [net[name] for name in keyed])
    items: dict[Setting, Node] = {}
    for (key, item), setting in zip(entries, settings, strict=True):
        if setting in items:
            raise mistake(key.place, f"the {noun} {quote(key.text)} appears twice; remove one")
        items[setting] = item
    missing = [
        quote(" ".join(value_cell(net, *pair) for pair in zip(keyed, setting, strict=True)))
        for setting in net.settings(keyed)
        if setting not in items
    ]
    if missing:
        lacked = f"{agree(len(missing), noun, f'{noun}s')} {some(missing, _MOST_CELLS_NAMED)}"
        remedy = f"add {agree(len(missing), 'it', 'them')}, with 0 for what cannot happen"
        raise mistake(node.place, f"this table lacks the {lacked}; {remedy}")
    return [items[setting] for setting in net.settings(keyed)], len(keyed)


def _bare_key(key: Scalar, item: Node) -> Scalar:
    """`a, ~b` for `P(a, ~b)`."""
    if is_blank(item):
        remedy = "write `T F: 0.2`, with spaces and no commas between the values"
        raise mistake(key.place, f"{quote(key.text)} has no number; {remedy}")
    inside, *given = sides_of(key.text)
    if given:
        fault = f"{quote(key.text)} has a bar, and no cell of a joint table does"
        raise mistake(key.place, f"{fault}; use `kind: bayes-net` for such chances")
    return key._replace(text=inside) if key.text.lower().startswith(("p(", "pr(")) else key


def _keyed_count(entries: Sequence[Entry], net: Net, names: Sequence[str]) -> int:
    if _is_cell(entries[0][1]):
        return len(names)
    for used in range(len(names), 1, -1):
        with suppress(SheetError):
            settings_of(entries[:1], [net[name] for name in names[:used]])
            return used
    return 1
