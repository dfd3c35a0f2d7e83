"""The variables and values of a net, as an answer may abbreviate them."""

from __future__ import annotations

import re

from generator.contract.forms.abbreviations import written_out
from generator.topics.probability.net import Net, Variable
from generator.topics.probability.queries import Misread, meant_value, read_term

_TERM = r"(?P<sign>[-+~¬!]|not )?(?P<name>[^=]*?)(?: ?= ?(?P<value>.+))?"


def value_named(typed: str, variable: Variable) -> str:
    """Raises `Misread`, or `Unreadable` if it could be several."""
    try:
        return meant_value(typed, variable)
    except Misread:
        return meant_value(written_out(typed, variable.values), variable)


def term_named(typed: str, net: Net) -> tuple[str, str | None]:
    """As `read_term`, and also such as `W=r` or `~S`."""
    try:
        return read_term(typed, net)
    except Misread:
        term = re.fullmatch(_TERM, typed)
        if not term:
            raise
    name = written_out(term["name"], net.names)
    if term["value"] and not term["sign"]:
        variable, _ = read_term(name, net)
        return variable, value_named(term["value"], net[variable])
    if term["value"]:
        raise Misread
    return read_term((term["sign"] or "") + name, net)
