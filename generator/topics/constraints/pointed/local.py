"""The start of a local search, as it bears on some variables."""

from __future__ import annotations

from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Difficulty
from generator.contract.marks import Placed
from generator.contract.pointing import PointedAsk
from generator.contract.working import Answer, Steps, Working, table
from generator.core.numbers import decimal
from generator.core.words import capital, count, listing, strong
from generator.document.blocks import Table
from generator.reading.nodes import Node
from generator.topics.constraints.case import ConstraintCase
from generator.topics.constraints.local import tables
from generator.topics.constraints.local.search import LocalSearch
from generator.topics.constraints.local.wording import rules_in_words
from generator.topics.constraints.local.worksheet import room_for_broken, with_start
from generator.topics.constraints.pointed.names import free_names_in

_MOST_ROWS_OF_WORKING = 24


class SomeNeighbors(PointedAsk[ConstraintCase]):
    """The conflicts after each change to one of a few variables."""

    def __init__(self, whole: Ask[ConstraintCase], case: ConstraintCase, of: Node) -> None:
        free_names_in(of, case.problem)
        super().__init__(whole, case, of)

    def question(self, case: ConstraintCase) -> str:
        each = f"For each {case.problem.value_noun} of {listing(self.names)}"
        return f"{each}, count all conflicts after that one change to the start."

    def explain(self, case: ConstraintCase, figure: Placed) -> Steps:
        search = case.local
        has = f"The start has {count(search.conflicts_at_start, 'conflict')} (in parentheses)"
        shown = f"{has}, and each change leaves the number shown."
        yield Answer(shown, tables.best_changes(search, self.names))
        if sum(len(search.neighbors[name]) for name in self.names) > _MOST_ROWS_OF_WORKING:
            yield tables.of_neighbors(search, self.names)
            return
        for name in self.names:
            yield _with_what_breaks(search, name)
        yield Working(*(_elsewhere(search, name) for name in self.names))

    def room(self, case: ConstraintCase) -> RoomNeeded:
        blank = tables.blank_of_neighbors(case.local, self.names)
        return with_start(case.local, RoomNeeded("table", len(blank.rows), blank))


def _elsewhere(search: LocalSearch, variable: str) -> str:
    others = search.conflicts_at_start - len(search.broken[variable])
    if not others:
        return (
            f"Every conflict of the start involves {variable}." if search.broken[variable] else ""
        )
    return f"Each number for {variable} includes {count(others, 'conflict')} that it is not in."


def _with_what_breaks(search: LocalSearch, variable: str) -> Table:
    landscape, rows = search.landscape(), []
    for value, total in search.neighbors[variable].items():
        broken = landscape.broken_on({**search.start, variable: value}, variable)
        number = f"({total})" if value == search.start[variable] else total
        rows.append(
            (decimal(value), strong(number), rules_in_words(search.problem, broken, variable))
        )
    header = (
        f"{capital(search.problem.value_noun)} of {variable}",
        "Conflicts",
        f"Those of {variable}",
    )
    return table(header, rows, "lcl", is_answer=True)


class BrokenBySome(PointedAsk[ConstraintCase]):
    """The constraints on a few variables that the start breaks."""

    def question(self, case: ConstraintCase) -> str:
        each = "each of " if len(self.names) > 1 else ""
        return f"How many constraints on {each}{listing(self.names)} does the start break?"

    def explain(self, case: ConstraintCase, figure: Placed) -> Steps:
        return tables.of_broken(case.local, self.names)

    def room(self, case: ConstraintCase) -> RoomNeeded:
        if len(self.names) == 1:
            return with_start(case.local, RoomNeeded("line"))
        return room_for_broken(case.local, self.names)

    def difficulty(self, case: ConstraintCase) -> Difficulty:
        """If one of them is in conflict, so is one in a variant."""
        in_conflict = any(case.local.broken[name] for name in self.names)
        return self.whole.difficulty(case)._replace(kept=(in_conflict,))
