"""Which constraint struck out each value before the search."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from generator.contract.working import Step, Working, table, unbroken
from generator.core.numbers import decimal
from generator.core.words import capital, listing, series
from generator.document.blocks import Table
from generator.topics.constraints.case import ConstraintCase
from generator.topics.constraints.solvers.opening import Strike
from generator.topics.constraints.values import as_list, as_set

# A grid with more cells that lose values than this gets only a few examples.
_MOST_CELLS, _EXAMPLES = 16, 3


def reasons(case: ConstraintCase) -> Iterator[Step]:
    """The working behind the domains before the first step."""
    strikes = case.outset.strikes
    if not strikes:
        return
    if case.problem.is_grid:
        yield from _by_cell(case)
        return
    if len(strikes) > case.limits.tree:
        raise case.limits.past_tree("give a smaller instance", "table", "rows")
    header = capital(case.problem.variable_noun), "Loses", "By the constraint", "Given"
    yield table(header, map(_row, strikes), "llll")


def _row(strike: Strike) -> tuple[str, ...]:
    given = [
        unbroken(f"{other} = {decimal(left[0])}") if len(left) == 1 else f"{other} ∈ {as_set(left)}"
        for other, left in strike.others.items()
    ]
    rules = "; ".join(rule.text for rule in strike.rules)
    return strike.variable, as_list(strike.values), rules, series(given)


def _by_cell(case: ConstraintCase) -> Iterator[Working | Table]:
    """In a grid, a cell loses a value only to another cell that has no other."""
    problem = case.problem
    struck: dict[str, list[Strike]] = {variable: [] for variable in problem.domains}
    for strike in case.outset.strikes:
        struck[strike.variable].append(strike)
    cells = [variable for variable, strikes in struck.items() if strikes]
    if len(cells) > _MOST_CELLS:
        cells = cells[:_EXAMPLES]
        yield Working(f"The first {problem.variable_noun}s show how it goes for all.")
    header = capital(problem.variable_noun), f"Loses (to which {problem.variable_noun})"
    yield table(header, ((cell, _losses(struck[cell])) for cell in cells), "ll")


def _losses(strikes: Sequence[Strike]) -> str:
    in_order = sorted(strikes, key=lambda strike: strike.values)
    return series([unbroken(f"{as_list(s.values)} ({listing(s.others)})") for s in in_order])
