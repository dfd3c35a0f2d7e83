"""Reading the conflicts after each change to an assignment."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence

from generator.contract.forms import groups
from generator.contract.notation import Unreadable, as_text
from generator.core.numbers import Value
from generator.core.words import count, quote
from generator.reading.nodes import Items, Node, Pairs, Scalar
from generator.topics.constraints.answers.terms import Terms
from generator.topics.constraints.problem import ConstraintProblem

Change = tuple[str, str]  # a variable, and a value as JSON spells it
Count = tuple[Change, int]  # with the conflicts after it
Counts = frozenset[Count]

_BETWEEN_CELLS = r"[\s,;|()\[\]{}]+"
_BETWEEN_ROWS = r"\n|;| / "
# What people put in the square of the value that a variable has.
_OWN_SQUARE = r"(?i)[q♛♕x×*_.\-–—]"
_NUMBER = r"[0-9]{1,9}"
# The `red: 2` of `red: 2, blue: (1)`. Its groups are the value and the number.
_LABELLED = r"([^,;:={}\[\]\n]+?)\s*(?::|=|→|->)\s*\(?([^\s,;(){}\[\]]+)"


def _cells(text: str) -> list[str]:
    return [cell for cell in re.split(_BETWEEN_CELLS, text) if cell]


class NeighborReader:
    """An answer may leave out, or only mark, the values of the `start`, which has `conflicts`."""

    def __init__(self, problem: ConstraintProblem, start: Mapping[str, Value], conflicts: int):
        self.terms = Terms(problem)
        self.start = {variable: str(value) for variable, value in start.items()}
        self.domains = {name: [str(value) for value in problem.domains[name]] for name in start}
        self.conflicts = conflicts

    def counts(self, node: Node) -> Counts:
        """`A: 5 2 4; B: ...`, `A: {1: 5, 2: 2}`, `A=1: 5, A=2: 2`, or a board of numbers."""
        if not self.start and not _cells(re.sub("(?i)none", "", as_text(node))):
            return frozenset()
        found = set(self.by_variable(node) if self.names_variables(node) else self.on_board(node))
        typed = dict(found)
        return frozenset(found | {entry for entry in self.own() if entry[0] not in typed})

    def own(self) -> list[Count]:
        """The entries for the values of the start, which change nothing."""
        return [(held, self.conflicts) for held in self.start.items()]

    def names_variables(self, node: Node) -> bool:
        """Whether it has an `A:`, or begins with a name and its numbers, as a table's row does."""
        if isinstance(node, Pairs):
            return True
        variable = f"(?:{self.terms.any_variable})"
        with_a_sign = rf"(?<!\w){variable}\s*[:=]"
        as_a_row = rf"^(?!\d){variable}\s+(?!{variable}\s)"
        return bool(re.search(f"(?i){with_a_sign}|{as_a_row}", as_text(node)))

    def by_variable(self, node: Node) -> Iterator[Count]:
        for name, numbers in self.terms.entries(node):
            if "=" in name:  # the key of `A=1: 5`
                variable, _, value = (side.strip() for side in name.partition("="))
                labelled = [(value, as_text(numbers))]
                yield from self.labelled(self.terms.variables.spelling(variable), labelled)
            elif isinstance(numbers, Pairs):
                labelled = [(key.text, as_text(number)) for key, number in numbers.entries()]
                yield from self.labelled(name, labelled)
            elif labelled := self.with_values(as_text(numbers)):
                yield from self.labelled(name, labelled)
            else:
                yield from self.in_order(name, _cells(as_text(numbers)))

    def with_values(self, text: str) -> list[tuple[str, str]]:
        """`1: 7, 2: 5`, or `green 7, blue 5` where no value could be taken for a count."""
        if labelled := re.findall(_LABELLED, text):
            return labelled
        cells = _cells(text)
        names, numbers = cells[0::2], cells[1::2]
        are_values = all(self.terms.values.spelling(n) in self.terms.known_values for n in names)
        could_be_counts = all(re.fullmatch(f"{_OWN_SQUARE}|{_NUMBER}", name) for name in names)
        if len(names) != len(numbers) or not are_values or could_be_counts:
            return []
        return list(zip(names, numbers, strict=True))

    def labelled(self, variable: str, cells: Sequence[tuple[str, str]]) -> Iterator[Count]:
        for value, cell in cells:
            yield self.counted(variable, self.terms.values.spelling(value.strip()), cell)

    def in_order(self, variable: str, cells: list[str]) -> Iterator[Count]:
        """A number for each value, or for each but the variable's own."""
        if variable not in self.domains:
            raise Unreadable(f"{quote(variable)} is not a variable that can change")
        values = self.domains[variable]
        if len(cells) == len(values) - 1:
            values = [value for value in values if value != self.start[variable]]
        if len(cells) != len(values):
            raise Unreadable(f"{quote(variable)} needs {count(len(values), 'number')}")
        for value, cell in zip(values, cells, strict=True):
            yield self.counted(variable, value, cell)

    def on_board(self, node: Node) -> Iterator[Count]:
        """A row for each value and a column for each variable, perhaps with their headings."""
        if isinstance(node, Scalar) and "[" not in node.text:
            lines = re.split(_BETWEEN_ROWS, node.text)
        else:
            lines = [
                as_text(row) for row in (node.items if isinstance(node, Items) else groups(node))
            ]
        values = list(dict.fromkeys(value for each in self.domains.values() for value in each))
        rows = [cells for cells in map(_cells, lines) if cells]
        if len(rows) == len(values) + 1:
            rows = rows[1:]
        if len(rows) != len(values):
            raise Unreadable
        for value, cells in zip(values, rows, strict=True):
            variables = [name for name, domain in self.domains.items() if value in domain]
            if len(cells) == len(variables) + 1 and self.terms.values.spelling(cells[0]) == value:
                cells.pop(0)
            if len(cells) != len(variables):
                raise Unreadable
            for variable, cell in zip(variables, cells, strict=True):
                yield self.counted(variable, value, cell)

    def counted(self, variable: str, value: str, cell: str) -> Count:
        cell = cell.strip("() ")
        if re.fullmatch(_NUMBER, cell):
            return (variable, value), int(cell)
        if re.fullmatch(_OWN_SQUARE, cell) and self.start.get(variable) == value:
            return (variable, value), self.conflicts
        raise Unreadable(f"{quote(cell)} is not a number of conflicts")
