"""An answer that is a distribution over one variable or several."""

from __future__ import annotations

import re
from contextlib import suppress

from generator.contract.forms.number_rows import lines_of
from generator.contract.forms.vectors import Components, Vector
from generator.contract.forms.written import Written, one_number
from generator.contract.notation import Unreadable, as_text
from generator.core.rounding import Printer
from generator.reading.nodes import Node
from generator.topics.probability.answers.rows import read_rows
from generator.topics.probability.net import Net, Query
from generator.topics.probability.printing import term_plain, value_cell

# The `∝` of `∝ <1, 3>`, or the division of `<1, 3>/4`.
_STILL_TO_SCALE = r"∝[^=≈]*$|[>\]] ?/[^=≈]*$"


def row_names(net: Net, query: Query) -> list[str]:
    """The keys of a distribution's JSON, such as `true,rain`."""
    return [",".join(setting) for setting in net.settings(query.variables)]


def _spellings(net: Net, query: Query) -> dict[str, str]:
    """Those of a lone variable's values that the page has."""
    name, *others = query.variables
    if others:
        return {}
    return {
        spelling: value
        for value in net[name].values
        for spelling in (value_cell(net, name, value), term_plain(net, name, {name: value}))
    }


class Chances(Vector):
    """Its rows may be labelled in any notation that a query may have, and in any order."""

    def __init__(self, printer: Printer, net: Net, query: Query) -> None:
        super().__init__(printer, row_names(net, query), _spellings(net, query))
        self.net = net
        self.query = query

    def read(self, node: Node) -> Components:
        """Only the reader of rows knows what a label such as `~B` means, so it goes first."""
        if len(self.query.variables) == 1 and not re.search(r"[^\W\d]", as_text(node)):
            return super().read(node)
        with suppress(Unreadable):
            return self._by_rows(node)
        return super().read(node)

    def _by_rows(self, node: Node) -> Components:
        variables = self.query.variables
        listed = self.net.in_order(variables)
        text = "\n".join(lines_of(node))
        if re.search(_STILL_TO_SCALE, text):
            raise Unreadable
        found: dict[str, Written] = {}
        for setting, typed in read_rows(text, self.net, variables, self.query.evidence):
            name = ",".join(setting[listed.index(variable)] for variable in variables)
            number = one_number(typed)
            if found.setdefault(name, number) != number:
                raise Unreadable(f"it gives two numbers for {name}")
        if not found:
            raise Unreadable
        return tuple(found.get(name) for name in self.names)
