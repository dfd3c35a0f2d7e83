"""Why a step that someone wrote is not the next of a local search."""

from __future__ import annotations

from generator.core.words import count
from generator.topics.constraints.local.search import LocalSearch
from generator.topics.constraints.wording import as_on_the_page


def why_not(search: LocalSearch, step: int, variable: str, typed: str) -> str:
    """The reason, which does not name the right move. The steps before this index are right."""
    problem, landscape = search.problem, search.landscape()
    if variable not in problem.domains:
        return f"there is no {problem.variable_noun} {variable}"
    if variable in problem.assigned:
        return f"{variable} is fixed from the start"
    value = {str(value): value for value in problem.domains[variable]}.get(typed)
    if value is None:
        return f"{variable} cannot be {as_on_the_page(typed)}"
    right, held, before = search.run.moves[step], search.run.after(step), search.run.conflicts[step]
    if not search.climbs and variable != right.variable:
        if search.method.picks:
            return f"{variable} is not the pick for this step"
        if not landscape.is_in_conflict(held, variable):
            return f"{variable} is in no conflict at that point"
        return f"another {problem.variable_noun} in conflict has its turn before {variable}"
    after = landscape.totals(held, before, variable)[value]
    leaves = f"that leaves {count(after, 'conflict')}"
    rival = "change" if search.climbs else problem.value_noun
    if search.climbs and after >= before:
        return f"{leaves}, which is no fewer than before"
    if search.climbs and search.method.choose == "first":
        return "an earlier change also lowers the conflicts"
    if after > right.conflicts:
        return f"{leaves}, and another {rival} leaves fewer"
    return f"an earlier {rival} leaves as few conflicts, and wins the tie"
