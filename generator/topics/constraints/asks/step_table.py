"""The table of a search's steps. Under inference it is a grid, with a column for each variable."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from generator.core.numbers import decimal
from generator.core.words import strong
from generator.document.blocks import Table
from generator.topic.ask import RoomNeeded
from generator.topic.working import NO_BREAK, table, unbroken
from generator.topics.constraints.asks.grids import fits_a_grid, rows_to_fill
from generator.topics.constraints.canvas import branch
from generator.topics.constraints.case import ConstraintCase
from generator.topics.constraints.problem import ConstraintProblem
from generator.topics.constraints.solvers.backtracking import Step
from generator.topics.constraints.solvers.propagation import Domains
from generator.topics.constraints.values import as_cell, as_set
from generator.topics.constraints.wording import step_in_words

# What the asks that print this table offer it under, so that a part has it once.
STEP_TABLE = "the table of steps"


class _Columns(NamedTuple):
    """Those of the table that hold domains, and how to fill them for a step."""

    header: list[str]
    align: str
    cells: Callable[[Step], Iterable[str]]


def step_table(case: ConstraintCase, is_answer: bool) -> Table:
    """A row for each value tried, and under inference one for the start."""
    case.refuse_if_too_large("table", "rows")
    steps, numbers = case.trace.steps, case.step_numbers()
    columns = _domain_columns(case)
    rows = []
    if case.infers:
        number = "1" if case.method.count_root else ""
        rows.append((number, "start", "", *columns.cells(case.trace.root), ""))
    for step, after in zip(steps, [*steps[1:], None], strict=True):
        lead = numbers.get(step, "–"), step_in_words(step), _reason(step)
        rows.append((*lead, *columns.cells(step), _outcome(case, step, after)))
    header = "Step", "Assignment", "Chosen for", *columns.header, "Outcome"
    return table(header, rows, f"rll{columns.align}l", is_answer)


def blank_step_table(case: ConstraintCase) -> RoomNeeded:
    """The same table for a worksheet."""
    columns = ["Outcome"]
    if case.infers:
        columns = list(case.problem.domains) if fits_a_grid(case.problem) else ["Domains left"]
    first = 2 if case.method.count_root else 1
    return rows_to_fill(["Step", "Assignment", *columns], len(case.counted), first)


def _reason(step: Step) -> str:
    """What the orderings saw in this variable and value."""
    assert step.choice
    remaining, degree, ruled_out = step.choice
    reasons = []
    if remaining:
        reasons.append(f"{remaining[step.variable]} left")
    if degree:
        reasons.append(f"degree {degree[step.variable]}")
    if ruled_out:
        reasons.append(f"rules out {ruled_out[step.value]}")
    return ", ".join(map(unbroken, reasons))


def _outcome(case: ConstraintCase, step: Step, after: Step | None) -> str:
    """Empty where the search simply goes on down."""
    remarks = []
    if step.broken:
        remarks.append(" ".join(case.problem.clash(step.broken, step.variable)))
    elif step.emptied:
        remarks.append(unbroken("dead end"))
    elif step.solves:
        remarks.append("solution")
    if after and after.parent not in (step, step.parent):
        remarks.append(unbroken("back to ") + after.variable)
    return "; ".join(remarks)


def _domain_columns(case: ConstraintCase) -> _Columns:
    problem = case.problem
    if not case.infers:
        return _Columns([], "", lambda step: [])
    if not fits_a_grid(problem):
        return _Columns(["Domains that shrink"], "l", lambda step: [_shrunken(problem, step)])
    names = list(problem.domains)
    return _Columns(names, "c" * len(names), lambda step: _grid_cells(problem, step))


def _domains_before(problem: ConstraintProblem, step: Step) -> Domains:
    return (step.parent.domains or {}) if step.parent else problem.domains


def _grid_cells(problem: ConstraintProblem, step: Step) -> Iterator[str]:
    made = {above.variable: above.value for above in branch(step) if above.parent}
    assigned = problem.assigned | made
    before, after = _domains_before(problem, step), step.domains or {}
    for variable in problem.domains:
        if variable in assigned:
            yield strong(decimal(assigned[variable]))
        else:
            yield as_cell(before[variable], after[variable])


def _shrunken(problem: ConstraintProblem, step: Step) -> str:
    """For a problem too wide for a grid: what is left of each domain that lost a value."""
    before = _domains_before(problem, step)
    shrunken = (
        f"{variable}{NO_BREAK}{as_set(values)}"
        for variable, values in (step.domains or {}).items()
        if len(values) < len(before[variable])
    )
    return "  ".join(shrunken) or "none"
