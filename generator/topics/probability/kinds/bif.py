"""Reading a net in the Bayesian Interchange Format, as bnlearn, pgmpy and JavaBayes write it."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

from generator.core.errors import Place, each, in_file, mistake
from generator.core.numbers import simplest
from generator.core.records import NamedTuple
from generator.core.words import count, quote, suggest
from generator.reading.chances import CHANCE
from generator.reading.fields import NAME, refuse_repeats
from generator.reading.nodes import Node, Scalar
from generator.reading.source import decode
from generator.topics.probability.kinds.bif_syntax import BifLine, BifParser, BifTable
from generator.topics.probability.kinds.net_checks import (
    Declared,
    checked_structure,
    refuse_large_tables,
)
from generator.topics.probability.kinds.net_tables import (
    check_length,
    check_sum,
    rows_in_order,
)
from generator.topics.probability.kinds.row_keys import Setting
from generator.topics.probability.net import BOOLEAN, Net, Row, Variable

# A row that is this close to 1 was rounded by whoever wrote the file, and is corrected.
_ROUNDING = Fraction(1, 1000)
_SHORT_DENOMINATOR = 100
_MOST_BYTES = 1_000_000
_GZIP = b"\x1f\x8b"
_FILES_KEPT = 4


class Filed(NamedTuple):
    """A file's net. `corrected` has the variables with a row that added up to only nearly 1."""

    net: Net
    corrected: tuple[Variable, ...]


@lru_cache(maxsize=_FILES_KEPT)
def read_bif(data: bytes, path: str) -> Filed:
    """Raises `SheetError` with places in the file, which `path` serves only to name."""
    with in_file(path, ""):
        if len(data) > _MOST_BYTES:
            fault = f"this file is past the limit of {_MOST_BYTES:,} bytes"
            raise mistake(Place(), f"{fault}; use a smaller net")
        if data.startswith(_GZIP):
            raise mistake(Place(), "this file is compressed; unpack it with `gunzip`")
        text = decode(data)
    with in_file(path, text):
        parser = BifParser(text)
        parser.read_blocks()
        return _net_of(parser.variables, parser.tables)


def _names(tokens: list[Scalar]) -> tuple[str, ...]:
    nodes: list[Node] = [*tokens]
    names = each(NAME.read, nodes)
    refuse_repeats(names, nodes)
    return names


def _net_of(variables: list[tuple[Scalar, list[Scalar]]], tables: list[BifTable]) -> Filed:
    names = _names([name for name, _ in variables])
    by_child = dict(zip(_names([table.child for table in tables]), tables, strict=True))
    for child, table in by_child.items():
        if child not in names:
            fault = f"{quote(child)} has no `variable` block"
            raise mistake(table.child.place, f"{fault}; {suggest(child, names)}")
    declared = []
    for name, (token, values) in zip(names, variables, strict=True):
        if name not in by_child:
            raise mistake(token.place, f"{quote(name)} has no `probability` block; add one")
        parents = _names(by_child[name].parents)
        declared.append(
            Declared(Variable(name, _names(values), parents), by_child[name].child.place)
        )
    net = checked_structure(declared)
    refuse_large_tables(net, {variable.name: place for variable, place in declared})
    as_typed = each(lambda variable: _rows(by_child[variable.name], variable, net), net.variables)
    net = Net(map(_finished, net.variables, as_typed))
    beside = zip(net.variables, as_typed, strict=True)
    return Filed(net, tuple(variable for variable, rows in beside if variable.rows != rows))


def _finished(variable: Variable, rows: tuple[Row, ...]) -> Variable:
    """With rows that add up to 1, and with `True` and `False` as a Boolean's values."""
    is_boolean = tuple(map(str.lower, variable.values)) == BOOLEAN
    values = BOOLEAN if is_boolean else variable.values
    return variable._replace(values=values, rows=tuple(map(_corrected, rows)))


def _corrected(row: Row) -> Row:
    """Three times 0.3333333 is thirds. Else the largest chance makes up the difference.

    Dividing every row by its sum would give fractions that are too long to print.
    """
    total = Fraction(sum(row))
    if total == 1:
        return row
    scaled = tuple(simplest(chance / total) for chance in row)
    if all(chance.denominator <= _SHORT_DENOMINATOR for chance in scaled):
        return scaled
    largest = row.index(max(row))
    return (*row[:largest], simplest(row[largest] + 1 - total), *row[largest + 1 :])


def _rows(table: BifTable, variable: Variable, net: Net) -> tuple[Row, ...]:
    """`default` is for the rows that no other line gives."""
    rows: dict[Setting | None, Row] = {}
    for line in table.lines:
        for setting, numbers in _rows_on(line, variable, net):
            if setting in rows:
                raise mistake(line.start.place, "this row appears twice; remove one")
            rows[setting] = _row(numbers, variable, line.start.place)
    default = rows.get(None, ())
    filled = {setting: rows.get(setting, default) for setting in net.settings(variable.parents)}
    given = {setting: row for setting, row in filled.items() if row}
    if not given:
        raise mistake(table.child.place, f"{quote(variable.name)} has no numbers; add its table")
    return rows_in_order(given, variable, net, table.child.place)


def _rows_on(
    line: BifLine, variable: Variable, net: Net
) -> Iterator[tuple[Setting | None, list[Scalar]]]:
    """In a `table`, the variable's own value changes slowest."""
    if line.start.text == "(":
        yield _setting(line, variable, net), line.numbers
    elif line.start.text.lower() == "default":
        yield None, line.numbers
    else:
        settings = list(net.settings(variable.parents))
        needed = len(settings) * len(variable.values)
        if len(line.numbers) != needed:
            fault = f"this table has {count(len(line.numbers), 'number')}"
            raise mistake(line.start.place, f"{fault}; give {needed:,}")
        for index, setting in enumerate(settings):
            yield setting, line.numbers[index :: len(settings)]


def _setting(line: BifLine, variable: Variable, net: Net) -> Setting:
    if len(line.setting) != len(variable.parents):
        fault = f"{quote(variable.name)} has {count(len(variable.parents), 'parent')}"
        raise mistake(line.start.place, f"{fault}; give one value for each")
    setting = tuple(map(NAME.read, line.setting))
    for token, value, parent in zip(line.setting, setting, variable.parents, strict=True):
        if value not in net[parent].values:
            fault = f"{quote(token.text)} is not a value of {quote(parent)}"
            raise mistake(token.place, f"{fault}; {suggest(token.text, net[parent].values)}")
    return setting


def _row(numbers: list[Scalar], variable: Variable, place: Place) -> Row:
    row = tuple(map(CHANCE.read, numbers))
    check_length(row, variable, place)
    if abs(Fraction(sum(row)) - 1) > _ROUNDING:
        check_sum(row, variable, place)
    return row
