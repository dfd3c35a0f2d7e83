"""The keys of a table's rows: `T F`, `+b -e`, `B=T E=F` or `P(+a | +b, -e)`."""

from __future__ import annotations

import re
from collections.abc import Sequence

from generator.core.errors import SheetError, each, mistake
from generator.core.words import count, listing, quote
from generator.reading.lists import split_outside_brackets, without_brackets
from generator.reading.nodes import Node, Scalar
from generator.topics.probability.net import Net, Variable
from generator.topics.probability.queries import (
    Misread,
    meant_value,
    read_event,
    read_terms,
    sides_of,
)

Setting = tuple[str, ...]  # a value for each parent
Entry = tuple[Scalar, Node]


def settings_of(entries: Sequence[Entry], variables: Sequence[Variable]) -> tuple[Setting, ...]:
    """What each key says of these variables.

    Where they are named T and F, `T F` could be their values or say that both are true. So all
    the keys are read in one way, if they can be.
    """
    for reading in (_as_values, _as_terms):
        try:
            return tuple(reading(key.text, variables) for key, _ in entries)
        except Misread:
            continue
    return each(lambda entry: _either_way(entry[0], variables), entries)


def _either_way(key: Scalar, variables: Sequence[Variable]) -> Setting:
    try:
        return _as_values(key.text, variables)
    except Misread as as_values:
        try:
            return _as_terms(key.text, variables)
        except Misread:
            raise mistake(key.place, str(as_values)) from None


def _as_values(text: str, variables: Sequence[Variable]) -> Setting:
    """In the variables' order, as in `T F`."""
    return tuple(map(meant_value, _words(text, variables), variables))


def _as_terms(text: str, variables: Sequence[Variable]) -> Setting:
    """In any order, as in `-e +b`."""
    event = read_event(",".join(_words(text, variables)), Net(variables))
    if len(event) != len(variables):
        raise _miscounted(text, len(event), variables)
    return tuple(event[variable.name] for variable in variables)


def _words(text: str, variables: Sequence[Variable]) -> list[str]:
    if len(variables) == 1:
        return [text.strip()]
    inside = re.sub(" ?= ?", "=", without_brackets(" ".join(text.split())))
    words = split_outside_brackets(inside, ",")
    if re.fullmatch("[TF]+|[tf]+|[01]+", inside):
        words = list(inside)
    elif len(words) == 1:
        words = split_outside_brackets(inside, " ")
        words = _rejoined(words, variables) if len(words) > len(variables) else words
    if len(words) != len(variables):
        raise _miscounted(text, len(words), variables)
    return words


def _rejoined(words: list[str], variables: Sequence[Variable]) -> list[str]:
    """With the words of a value such as `stay home` as one, if they can be in just one way."""
    ways: list[tuple[list[str], list[str]]] = [([], words)]
    for variable in variables:
        spaced = [value.split() for value in variable.values if " " in value]
        ways = [
            ([*taken, " ".join(first)], rest[len(first) :])
            for taken, rest in ways
            for first in [rest[:1], *(each for each in spaced if rest[: len(each)] == each)]
            if first
        ]
    whole = [taken for taken, rest in ways if not rest]
    return whole[0] if len(whole) == 1 else words


def _miscounted(text: str, found: int, variables: Sequence[Variable]) -> Misread:
    names = listing(quote(variable.name) for variable in variables)
    return Misread(f"{quote(text)} has {count(found, 'value')}; give one for each of {names}")


def cell_of(key: Scalar, variable: Variable, net: Net) -> tuple[Setting, str | None]:
    """The row and the value that `P(+a | -b)` names. `P(A | -b)` names no value."""
    left, *right = sides_of(key.text)
    parents = [net[name] for name in variable.parents]
    if right and not parents:
        fault = f"{quote(key.text)} has a bar, but {quote(variable.name)} has no `parents`"
        raise mistake(key.place, f"{fault}; add them")
    if len(right) != bool(parents):
        raise _unlike_the_table(key, variable, parents)
    try:
        value = read_terms(left, Net([variable])).get(variable.name)
        setting = _as_terms(right[0], parents) if parents else ()
    except Misread:
        raise _unlike_the_table(key, variable, parents) from None
    return setting, value


def _unlike_the_table(key: Scalar, variable: Variable, parents: Sequence[Variable]) -> SheetError:
    own, *given = (f"{one.name}={one.values[0]}" for one in (variable, *parents))
    example = f"{own} | {', '.join(given)}" if given else own
    fault = f"{quote(key.text)} is no entry of the table of {quote(variable.name)}"
    return mistake(key.place, f"{fault}; write it like `P({example})`")
