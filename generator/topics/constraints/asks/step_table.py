"""The table of a search's steps. Under inference it is a grid, with a column for each variable."""

from __future__ import annotations

from collections.abc import Iterator

from generator.core.numbers import decimal
from generator.core.words import strong
from generator.document.blocks import Table
from generator.topic.ask import RoomNeeded
from generator.topic.working import NO_BREAK, table, unbroken
from generator.topics.constraints.asks.grids import fits_a_grid, rows_to_fill
from generator.topics.constraints.canvas import branch
from generator.topics.constraints.case import ConstraintCase
from generator.topics.constraints.solvers.backtracking import Step
from generator.topics.constraints.solvers.propagation import Domains
from generator.topics.constraints.values import as_cell, as_set
from generator.topics.constraints.wording import step_in_words

# What the asks that print this table offer it under, so that a part has it once.
STEP_TABLE = "the table of steps"


def step_table(case: ConstraintCase, is_answer: bool) -> Table:
    """A row for each value tried, and under inference one for the start."""
    case.refuse_if_too_large("table", "rows")
    steps, numbers = case.trace.steps, case.step_numbers()
    domain_header = _domain_header(case)
    rows = []
    if case.infers:
        number = "1" if case.method.count_root else ""
        rows.append((number, "start", "", *_domain_cells(case, case.trace.root), ""))
    for step, after in zip(steps, [*steps[1:], None], strict=True):
        lead = numbers.get(step, "–"), step_in_words(step), _reason(step)
        rows.append((*lead, *_domain_cells(case, step), _outcome(case, step, after)))
    header = "Step", "Assignment", "Chosen for", *domain_header, "Outcome"
    side = "c" if fits_a_grid(case.problem) else "l"
    return table(header, rows, "rll" + side * len(domain_header) + "l", is_answer)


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


def _domain_header(case: ConstraintCase) -> list[str]:
    if not case.infers:
        return []
    return list(case.problem.domains) if fits_a_grid(case.problem) else ["Domains that shrink"]


def _domain_cells(case: ConstraintCase, step: Step) -> list[str]:
    if not case.infers:
        return []
    before = (step.parent.domains or {}) if step.parent else case.problem.domains
    if fits_a_grid(case.problem):
        return list(_grid_cells(case, step, before))
    return [_shrunken(step, before)]


def _grid_cells(case: ConstraintCase, step: Step, before: Domains) -> Iterator[str]:
    made = {above.variable: above.value for above in branch(step) if above.parent}
    assigned = case.problem.assigned | made
    after = step.domains or {}
    for variable in case.problem.domains:
        if variable in assigned:
            yield strong(decimal(assigned[variable]))
        else:
            yield as_cell(before[variable], after[variable])


def _shrunken(step: Step, before: Domains) -> str:
    """For a problem too wide for a grid: what is left of each domain that lost a value."""
    return "  ".join(
        f"{variable}{NO_BREAK}{as_set(values)}"
        for variable, values in (step.domains or {}).items()
        if len(values) < len(before[variable])
    )
