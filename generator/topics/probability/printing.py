"""Variables, values and events, as maths for the page and as plain text for the rest.

A Boolean `B` has the values `b` and `¬b`. Any other value is named with its variable: `W = rain`.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from string import ascii_letters

from generator.contract.separating import separated_maths
from generator.core.words import subscript
from generator.document.formula import Formula, MathSymbol, Row, Words, row, scripts
from generator.document.prose import Prose, sentence
from generator.topics.probability.net import FALSE, TRUE, Event, Net

_NUMBERED = re.compile(r"(?P<stem>[^\W\d_]+)_?(?P<index>[0-9]+)")
_CELLS = {TRUE: "T", FALSE: "F"}
_LETTERS = frozenset(ascii_letters)


def variable_maths(name: str) -> Formula:
    """A letter or a word, with a final number as its subscript."""
    numbered = _NUMBERED.fullmatch(name)
    if numbered:
        return scripts(variable_maths(numbered["stem"]), numbered["index"])
    return MathSymbol(name) if name in _LETTERS else Words(name, "italic")


def variable_label(name: str) -> str:
    """For a figure, which has no maths: `X₁`."""
    numbered = _NUMBERED.fullmatch(name)
    return numbered["stem"] + subscript(numbered["index"]) if numbered else name


def value_cell(net: Net, name: str, value: str) -> str:
    """A value under its variable's heading in a table: `T`, `F` or `rain`."""
    return _CELLS[value] if net[name].is_boolean else value


@lru_cache(maxsize=1024)
def short_name(net: Net, name: str) -> str:
    """What stands for a Boolean variable being true, unless that could be mistaken."""
    lowered = name.lower()
    namesakes = [other for other in net.names if other.lower() == lowered]
    if net[name].is_boolean and lowered != name and namesakes == [name]:
        return lowered
    return ""


def term_maths(net: Net, name: str, event: Event) -> Row:
    """`b`, `¬b` or `W = rain` if the event sets the variable, and else the variable itself."""
    if name not in event:
        return row(variable_maths(name))
    short = short_name(net, name)
    if not short:
        return row(variable_maths(name), MathSymbol("=", "ordinary"), Words(event[name]))
    return row("" if event[name] == TRUE else "¬", variable_maths(short))


def term_plain(net: Net, name: str, event: Event) -> str:
    if name not in event:
        return name
    short = short_name(net, name)
    if not short:
        return f"{name}={event[name]}"
    return short if event[name] == TRUE else f"¬{short}"


def terms_maths(net: Net, names: Iterable[str], event: Event) -> Row:
    """Several terms with commas. To print a whole event, pass it as the names too."""
    return separated_maths([term_maths(net, name, event) for name in names], ",")


def terms_plain(net: Net, names: Iterable[str], event: Event) -> str:
    return ", ".join(term_plain(net, name, event) for name in names)


def chance_maths(net: Net, asked: Sequence[str], given: Sequence[str], event: Event) -> Row:
    """Such as `P(B | j, ¬m)`, where the event sets J and M."""
    if not given:
        return row("P(", terms_maths(net, asked, event), ")")
    return row("P(", terms_maths(net, asked, event), "∣", terms_maths(net, given, event), ")")


def chance_plain(net: Net, asked: Sequence[str], given: Sequence[str], event: Event) -> str:
    if not given:
        return f"P({terms_plain(net, asked, event)})"
    return f"P({terms_plain(net, asked, event)} | {terms_plain(net, given, event)})"


def listed_variables(names: Sequence[str]) -> Prose:
    """`A, B and C`, for a sentence."""
    pieces: list[Formula | str] = []
    for name in names:
        pieces += (", ", variable_maths(name))
    if len(names) > 1:
        pieces[-2] = " and "
    return sentence(*pieces[1:])
