"""Constraints that are written as tables of the tuples that they allow."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from math import prod

from generator.core.errors import Mistake
from generator.core.numbers import Value, decimal
from generator.core.words import count, quote, suggest
from generator.document.blocks import Block, Paragraph, Table
from generator.reading.expression import EXPRESSION, Expression
from generator.reading.fields import NAME, VALUE, Field, list_of
from generator.reading.lists import phrases
from generator.reading.model import Key, Model
from generator.reading.nodes import Node, Pairs
from generator.topics.constraints.problem import Constraint
from generator.topics.constraints.solvers.propagation import Domains
from generator.topics.constraints.values import as_list

MOST_TUPLES = 5000
_MOST_ROWS_OF_NOTHING = 4  # more share one row
_NOTHING = "(no value)"

Row = tuple[Value, ...]


class Allowed(Model):
    """One table, as the sheet has it."""

    noun = "a constraint's table"

    variables = Key(list_of(NAME, distinct=True), "The variables of its columns.", also=("scope",))
    allowed = Key(
        list_of(list_of(VALUE), least=0, most=MOST_TUPLES),
        "The tuples of values that they may take together.",
        also=("tuples",),
    )

    def check(self) -> Iterator[Mistake]:
        for index, row in enumerate(self.allowed):
            if len(row) != len(self.variables):
                fault = f"this tuple has {count(len(row), 'value')}"
                remedy = f"give one for each of [{', '.join(self.variables)}], in brackets"
                yield self.wrong("allowed", f"{fault}; {remedy}", index)

    def check_against(self, domains: Domains) -> Iterator[Mistake]:
        """Its variables must exist and have its values. Only a column's first slip is told."""
        for column, variable in enumerate(self.variables):
            if variable not in domains:
                fault = f"there is no variable {quote(variable)}"
                yield self.wrong("variables", f"{fault}; {suggest(variable, domains)}", column)
                continue
            known = set(domains[variable])
            for index, row in enumerate(self.allowed):
                if row[column] not in known:
                    value = decimal(row[column])
                    fault = f"{quote(variable)} cannot be {quote(value)}"
                    remedy = suggest(value, map(decimal, domains[variable]))
                    yield self.wrong("allowed", f"{fault}; {remedy}", index)
                    break

    def in_words(self, number: int) -> str:
        """`(A, B) in table 1`."""
        names = ", ".join(self.variables)
        subject = f"({names})" if len(self.variables) > 1 else names
        return f"{subject} in table {number}"

    def constraint(self, number: int) -> Constraint:
        allowed = frozenset(self.allowed)
        text = self.in_words(number)
        return Constraint(self.variables, lambda values: tuple(values) in allowed, text)

    def printed(self, number: int, domains: Domains) -> Block:
        """Tuples that differ only in their last value share a row. What has none says so."""
        if not self.allowed:
            return Paragraph(f"Table {number} allows nothing.")
        columns = [domains[name] for name in self.variables]
        endings: dict[Row, list[Value]] = {}
        lacking = prod(map(len, columns[:-1])) - len({row[:-1] for row in self.allowed})
        if lacking <= _MOST_ROWS_OF_NOTHING:
            endings = {start: [] for start in product(*columns[:-1])}
        for row in in_listed_order(set(self.allowed), columns):
            endings.setdefault(row[:-1], []).append(row[-1])
        rows = [
            (*map(decimal, start), as_list(ends) if ends else _NOTHING)
            for start, ends in endings.items()
        ]
        *others, last = self.variables
        if lacking > _MOST_ROWS_OF_NOTHING:
            rows.append(("any other", *[""] * (len(others) - 1), _NOTHING))
        first, *rest = *others, f"{last} may be"
        header = f"Table {number}: {first}", *rest
        return Table(header, tuple(rows), "l" * len(header), "shared")


def in_listed_order(rows: Iterable[Row], columns: Sequence[Sequence[Value]]) -> list[Row]:
    """Tuples sorted by the order of each column's values."""
    ranks = [{value: i for i, value in enumerate(values)} for values in columns]
    return sorted(rows, key=lambda row: [rank[v] for v, rank in zip(row, ranks, strict=True)])


def _constraint(node: Node) -> Expression | Allowed:
    """Any other mapping is likely an expression that YAML has cut at a colon."""
    if isinstance(node, Pairs) and (len(node.entries()) > 1 or any(map(node.get, Allowed.keys))):
        return Allowed.read(node)
    return EXPRESSION.read(node)


CONSTRAINT = Field(_constraint, {"anyOf": [EXPRESSION.schema, Allowed.schema()]}, phrases)
