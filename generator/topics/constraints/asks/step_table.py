"""The table of a search's steps. Under inference it is a grid, with a column for each variable."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from generator.contract.ask import RoomNeeded
from generator.contract.working import NO_BREAK, Once, Subject, once, table, unbroken
from generator.core.numbers import Value, decimal
from generator.core.records import NamedTuple
from generator.core.words import strong
from generator.document.blocks import Table
from generator.document.prose import Text
from generator.topics.constraints import shapes
from generator.topics.constraints.asks.grids import fits_a_grid, initials, rows_to_fill
from generator.topics.constraints.canvas import branch
from generator.topics.constraints.case import ConstraintCase
from generator.topics.constraints.problem import ConstraintProblem
from generator.topics.constraints.shapes import TypedDomains
from generator.topics.constraints.solvers.backtracking import Step
from generator.topics.constraints.solvers.propagation import Domains
from generator.topics.constraints.values import as_cell, as_set
from generator.topics.constraints.wording import step_in_words

# What the asks that print this table offer it under, so that a part has it once.
STEP_TABLE = Subject("the table of steps", best_told_by=("domains",))

_REASONS = ("Values left", "Degree", "Rules out")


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
    # A grid needs all its width, and shows by itself the values left, and a straight run's end.
    is_grid = case.infers and fits_a_grid(case.problem)
    is_straight = not case.dead_ends() and len(case.trace.solutions) == 1
    rows: list[tuple[object, ...]] = []
    if case.infers:
        lead = _lead_of_start(case)
        rows.append((*lead, *[""] * len(_REASONS), *columns.cells(case.trace.root), ""))
    for step, after in zip(steps, [*steps[1:], None], strict=True):
        lead = numbers.get(step, "–"), step_in_words(step)
        outcome = "" if is_grid and is_straight else _outcome(case, step, after)
        rows.append((*lead, *_reasons(step, is_grid), *columns.cells(step), outcome))
    header = "Step", "Assignment", *_REASONS, *columns.header, "Outcome"
    return table(header, rows, f"rlccc{columns.align}l", is_answer)


def shorthand(case: ConstraintCase) -> Once[Text]:
    """Says so if that table shortens the values."""
    is_short = case.infers and fits_a_grid(case.problem) and initials(case.problem)
    return once(f"Domains give each {case.problem.value_noun} by its initial." if is_short else "")


def table_of_domains(case: ConstraintCase, variables: Sequence[str]) -> Table:
    """The steps of a search that infers, with a column for each of a few variables."""
    case.refuse_if_too_large("table", "rows")
    problem, steps, numbers = case.problem, case.trace.steps, case.step_numbers()
    rows = [(*_lead_of_start(case), *_grid_cells(problem, case.trace.root, {}, variables), "")]
    for step, after in zip(steps, [*steps[1:], None], strict=True):
        cells = _grid_cells(problem, step, {}, variables)
        rows.append((numbers[step], step_in_words(step), *cells, _outcome(case, step, after)))
    header = "Step", "Assignment", *variables, "Outcome"
    return table(header, rows, f"rl{'l' * len(variables)}l", is_answer=True)


def blank_step_table(case: ConstraintCase, only: Sequence[str] = ()) -> RoomNeeded:
    """The same table for a worksheet."""
    columns = ["Outcome"]
    if case.infers:
        columns = list(case.problem.domains) if fits_a_grid(case.problem) else ["Domains left"]
    first = 2 if case.method.count_root else 1
    return rows_to_fill(["Step", "Assignment", *(only or columns)], len(case.counted), first)


def after_step(
    case: ConstraintCase, step: Step, typed: TypedDomains, only: Sequence[str] = ()
) -> TypedDomains:
    """An answer's domains as the trace has them, which is without the variables that are assigned.

    Where the key lists only the domains that a step shrinks, an answer may do the same.
    """
    before = (step.parent and step.parent.domains) or {}
    made = shapes.as_sets({each.variable: [each.value] for each in branch(step) if each.parent})
    found = dict(shapes.spelt_out(case.problem, typed, before) - set(made.items()))
    if not only and not fits_a_grid(case.problem):
        found = {
            key: values for key, values in shapes.as_sets(before).items() if key not in made
        } | found
    return frozenset(found.items())


def _lead_of_start(case: ConstraintCase) -> tuple[str, str]:
    return ("1", "start") if case.method.count_root else ("start", "")


def _reasons(step: Step, is_grid: bool) -> tuple[object, ...]:
    """What the orderings saw in this variable and value. One that is not in use has no column."""
    assert step.choice
    remaining, degree, ruled_out = step.choice
    left = "" if is_grid else remaining.get(step.variable, "")
    return left, degree.get(step.variable, ""), ruled_out.get(step.value, "")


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
    names, letters = list(problem.domains), initials(problem)
    return _Columns(
        names, "l" * len(names), lambda step: _grid_cells(problem, step, letters, names)
    )


def _domains_before(problem: ConstraintProblem, step: Step) -> Domains:
    return (step.parent.domains or {}) if step.parent else problem.domains


def _grid_cells(
    problem: ConstraintProblem, step: Step, letters: Mapping[Value, str], variables: Iterable[str]
) -> Iterator[str]:
    def shortened(values: Iterable[Value]) -> list[Value]:
        return [letters.get(value, value) for value in values]

    made = {above.variable: above.value for above in branch(step) if above.parent}
    assigned = problem.assigned | made
    before, after = _domains_before(problem, step), step.domains or {}
    for variable in variables:
        if variable in assigned:
            value = assigned[variable]
            yield strong(decimal(letters.get(value, value)))
        else:
            yield as_cell(shortened(before[variable]), shortened(after[variable]))


def _shrunken(problem: ConstraintProblem, step: Step) -> str:
    """For a problem too wide for a grid: what is left of each domain that lost a value."""
    before = _domains_before(problem, step)
    shrunken = (
        f"{variable}{NO_BREAK}{as_set(values)}"
        for variable, values in (step.domains or {}).items()
        if len(values) < len(before[variable])
    )
    return "  ".join(shrunken) or "none"
