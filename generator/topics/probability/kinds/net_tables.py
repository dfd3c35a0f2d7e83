"""Reading a variable's `p`: rows in order, or rows keyed by the parents' values."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from generator.core.errors import Mistakes, Place, each, mistake
from generator.core.numbers import Exact, simplest
from generator.core.words import agree, count, fold, listing, quote, some
from generator.reading.chances import CHANCE, parse_chance, sum_fault
from generator.reading.fields import pairs
from generator.reading.lists import without_brackets
from generator.reading.nodes import Items, Node, Pairs, Scalar, is_blank
from generator.topics.probability.kinds.near_names import negated
from generator.topics.probability.kinds.typing_slips import refuse_mistyped_chances
from generator.topics.probability.net import Net, Row, Variable
from generator.topics.probability.printing import value_cell
from generator.topics.probability.queries import Misread, meant_value, read_event

Setting = tuple[str, ...]  # a value for each parent

_MOST_ROWS_NAMED = 4
# Where one of these is the second of two values, a lone chance may well be meant for it.
_AFFIRMATIVE = ("true", "t", "yes", "y", "1", "+", "pos", "positive", "on", "present")


def read_table(node: Node, variable: Variable, net: Net) -> tuple[Row, ...]:
    if not variable.parents:
        is_wrapped = isinstance(node, Items) and len(node.items) == 1
        return (_row(_listed(node)[0] if is_wrapped else node, variable),)
    rows = _listed(node)
    keyed = [row.entries() for row in rows if isinstance(row, Pairs)]
    if isinstance(node, Pairs) or [len(entries) for entries in keyed] == [1] * len(rows):
        entries = [entry for entries in keyed for entry in entries]
        return _keyed_rows(Pairs(node.place, entries, []), variable, net)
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
    chances: dict[str, Exact] = {}
    for key, chance in pairs(node).entries():
        try:
            (value,) = _setting(key.text, [variable])
        except Misread as error:
            raise mistake(key.place, str(error)) from None
        if value in chances:
            raise mistake(key.place, f"{quote(value)} has two chances; remove one")
        chances[value] = CHANCE.read(chance)
    missing = [quote(value) for value in variable.values if value not in chances]
    if missing:
        raise mistake(node.place, f"this row has no chance for {some(missing)}; add it")
    return tuple(chances[value] for value in variable.values)


def _keyed_rows(node: Pairs, variable: Variable, net: Net) -> tuple[Row, ...]:
    parents = [net[name] for name in variable.parents]
    rows: dict[Setting, Row] = {}
    mistakes = Mistakes()
    for key, row in pairs(node).entries():
        if is_blank(row):
            remedy = "write `T F: 0.9`, with spaces and no commas between the parents' values"
            raise mistake(key.place, f"{quote(key.text)} has no chances; {remedy}")
        with mistakes.catching():
            setting = _row_key(key, parents)
            if setting in rows:
                raise mistake(key.place, f"the row {quote(key.text)} appears twice; remove one")
            rows[setting] = _row(row, variable)
    mistakes.raise_any()
    return rows_in_order(rows, variable, net, node.place)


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


def _row_key(key: Scalar, parents: Sequence[Variable]) -> Setting:
    try:
        return _setting(key.text, parents)
    except Misread as error:
        raise mistake(key.place, str(error)) from None


def _setting(text: str, variables: Sequence[Variable]) -> Setting:
    """Values in the variables' order, as in `T F`, or terms in any order, as in `-e +b`."""
    words = _words(text, len(variables))
    names = [variable.name for variable in variables]
    if len(words) != len(variables):
        fault = f"{quote(text)} has {count(len(words), 'value')}"
        raise Misread(f"{fault}; give one for each of {listing(map(quote, names))}")
    try:
        return tuple(map(meant_value, words, variables))
    except Misread as as_values:
        try:
            event = read_event(",".join(words), Net(variables))
        except Misread:
            raise as_values from None
        if len(event) != len(names):
            raise
    return tuple(event[name] for name in names)


def _words(text: str, wanted: int) -> list[str]:
    if wanted == 1:
        return [text.strip()]
    text = re.sub(" ?= ?", "=", without_brackets(" ".join(text.split())))
    if "," in text:
        return [word.strip() for word in text.split(",")]
    if re.fullmatch("[TF]+|[tf]+|[01]+", text):
        return list(text)
    return text.split()
