"""Every variable's domain at one moment: as a table, as room to write it, and as an answer."""

from __future__ import annotations

from generator.contract.ask import RoomNeeded
from generator.contract.working import table
from generator.core.words import capital, strong
from generator.document.blocks import Table
from generator.topics.constraints.asks.grids import cell_for_each_variable, domains_fit_a_row
from generator.topics.constraints.problem import ConstraintProblem
from generator.topics.constraints.solvers import propagation
from generator.topics.constraints.values import as_cell, as_struck


def domain_table(
    problem: ConstraintProblem, after: propagation.Domains, label: str, lists_losses: bool = True
) -> Table:
    """Each domain, with the values that it keeps in bold and the others struck out.

    Unless it `lists_losses`, another table does, and this one has them only where they fit a row.
    """
    before, noun = propagation.starting_domains(problem), capital(problem.variable_noun)
    if not lists_losses and not domains_fit_a_row(before):
        before = after
    if domains_fit_a_row(before):
        cells = [as_cell(before[variable], values, strong) for variable, values in after.items()]
        return table((noun, *after), [(label, *cells)], "l" + "c" * len(cells), is_answer=True)
    rows = [
        (name, as_cell(left, left, strong), as_struck(propagation.without(before[name], left)))
        for name, left in after.items()
    ]
    return table((noun, label, "Removed"), rows, "lll", is_answer=True)


def room_for_domains(problem: ConstraintProblem, label: str) -> RoomNeeded:
    """The problem's own grid if it has one, or else a table."""
    if picture := problem.domains_picture({}):
        return RoomNeeded("list", len(problem.domains), blank=picture)
    return cell_for_each_variable(problem, label, domains_fit_a_row(problem.domains))
