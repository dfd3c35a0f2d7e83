"""Whether a problem suits a table with a column for each variable, and blank tables to fill in.

Only the instance decides a table's columns, so a blank one tells nothing of the answer.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from generator.contract.ask import RoomNeeded
from generator.contract.working import blank_table, rows_to_offer
from generator.core.numbers import Value, decimal
from generator.core.words import capital
from generator.topics.constraints.problem import ConstraintProblem
from generator.topics.constraints.solvers.propagation import Domains

# In characters.
_GAP = 3
_PAGE_WIDTH = 90  # beside a column of labels
_WIDEST_GRID_OF_NAMES = 70  # beside the step, its assignment and its outcome
_WIDEST_GRID = 150  # one that passes the page's width goes on in a second table

_MOST_GRID_COLUMNS = 16
_MOST_BLANK_ROWS = 60


def _columns_fit(domains: Domains, width: int, cell: Callable[[list[str]], str]) -> bool:
    """`cell` makes the widest cell of a column from its variable's values."""
    if len(domains) > _MOST_GRID_COLUMNS:
        return False
    widths = (
        max(len(variable), len(cell([decimal(value) for value in values]))) + _GAP
        for variable, values in domains.items()
    )
    return sum(widths) <= width


def initials(problem: ConstraintProblem) -> dict[Value, str]:
    """A letter for each value, where a grid needs the room and each name has its own initial."""
    values = dict.fromkeys(value for domain in problem.domains.values() for value in domain)
    names = [value for value in values if isinstance(value, str) and value[0].isalpha()]
    is_clear = len({name[0].casefold() for name in names}) == len(values)
    if not is_clear or all(len(name) == 1 for name in names):
        return {}
    if _columns_fit(problem.domains, _WIDEST_GRID_OF_NAMES, " ".join):
        return {}
    if any(name[0].upper() in problem.domains for name in names):
        return {name: name[0].lower() for name in names}
    return {name: name[0].upper() for name in names}


def fits_a_grid(problem: ConstraintProblem) -> bool:
    """Whether each step can have a cell for each domain."""
    if initials(problem):
        return _columns_fit(
            problem.domains, _WIDEST_GRID, lambda names: " ".join(n[0] for n in names)
        )
    return _columns_fit(problem.domains, _WIDEST_GRID, " ".join)


def domains_fit_a_row(domains: Domains) -> bool:
    """Whether these domains go across a page."""
    return _columns_fit(domains, _PAGE_WIDTH, " ".join)


def values_fit_a_row(problem: ConstraintProblem) -> bool:
    """Whether a value for each variable goes across a page."""
    return _columns_fit(problem.domains, _PAGE_WIDTH, lambda values: max(values, key=len))


def rows_to_fill(header: Sequence[str], needed: int, first: int = 1) -> RoomNeeded:
    """Numbered rows, with some to spare. An answer that takes pages gets plain room."""
    offered = rows_to_offer(needed)
    if offered > _MOST_BLANK_ROWS:
        return RoomNeeded("table", needed)
    rows = ([number] for number in range(first, first + offered))
    return RoomNeeded("table", needed, blank_table(header, rows, "r" + "c" * (len(header) - 1)))


def cell_for_each_variable(
    problem: ConstraintProblem, title: str, in_a_row: bool, only: Sequence[str] = ()
) -> RoomNeeded:
    """`title` says what goes in the cells."""
    names, noun = list(only or problem.domains), capital(problem.variable_noun)
    if in_a_row:
        blank = blank_table([noun, *names], [[title]], "l" + "c" * len(names))
    else:
        blank = blank_table([noun, title], ([name] for name in names), "ll")
    return RoomNeeded("table", len(blank.rows), blank)
