"""Reading a maze's true costs that are typed in its shape, as rows of numbers."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence

from generator.contract.forms import Numeral, numeral
from generator.contract.notation import Unreadable, as_text
from generator.core.words import count
from generator.reading.nodes import Node, Pairs
from generator.topics.search.problem import SearchProblem, State

_WALL = r"(?i)[#%x■█_.–—-]|wall"
_COST = r"(?i)\d+|∞|inf|g"
_BETWEEN_ROWS = r"[/;\n]|\],? ?\["
_CELL = r"[^\s,|\[\]]+"
# The `1,2 5` of a list of cells with their costs.
_CELL_THEN_COST = r"\d,\d+ +\w"
_ABOUT_WALLS = "write X for a wall"


def rows_of_costs(node: Node) -> list[list[str]]:
    """The cells of each row as typed, or nothing if the answer has another form."""
    if isinstance(node, Pairs) or re.search(_CELL_THEN_COST, as_text(node)):
        return []
    rows = [re.findall(_CELL, line) for line in re.split(_BETWEEN_ROWS, as_text(node))]
    cells = [cell for row in rows for cell in row]
    if all(re.fullmatch(_WALL, cell) or re.fullmatch(_COST, cell) for cell in cells):
        return [row for row in rows if row]
    return []


def costs_by_cell(
    problem: SearchProblem, rows: list[list[str]], asked: Collection[State]
) -> dict[str, Numeral]:
    """The costs of the cells that are `asked`, by their labels. Walls may be left out."""
    maze = problem.states_in_rows()
    if len(rows) != len(maze):
        maze = [cells for cells in maze if any(cells)]
    if len(rows) != len(maze):
        raise Unreadable(f"it has {count(len(rows), 'row')}, unlike the maze; {_ABOUT_WALLS}")
    costs = {}
    for number, (typed, cells) in enumerate(zip(rows, maze, strict=True), 1):
        for text, cell in _paired(typed, cells, number):
            if cell in asked and not re.fullmatch(_WALL, text):
                costs[problem.label(cell)] = Numeral(0) if text in "Gg" else numeral(text)
    return costs


def _paired(typed: list[str], cells: Sequence[State], row: int) -> list[tuple[str, State]]:
    """Each entry of a row with the cell that it stands for."""
    if len(typed) != len(cells):
        cells = [cell for cell in cells if cell is not None]
    if len(typed) != len(cells):
        raise Unreadable(f"row {row} has {count(len(typed), 'cell')}; {_ABOUT_WALLS}")
    return list(zip(typed, cells, strict=True))
