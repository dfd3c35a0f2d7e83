"""The conflicts after each single change to the start of a local search."""

from __future__ import annotations

from generator.answers.arithmetic import Written
from generator.answers.shape import Json
from generator.answers.tables import ByName
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Drawn, Marked, Placed
from generator.contract.working import Answer, Steps
from generator.core.numbers import to_json
from generator.core.words import count
from generator.reading.nodes import Node
from generator.topics.constraints import shapes
from generator.topics.constraints.case import ConstraintCase
from generator.topics.constraints.local import boards, conventions, tables
from generator.topics.constraints.local.search import LocalSearch
from generator.topics.constraints.local.worksheet import with_start
from generator.topics.constraints.method import LOCAL_SEARCHES


def _size(search: LocalSearch) -> int:
    """How many numbers the answer has. Refuses more than a table may hold."""
    size = sum(len(search.problem.domains[variable]) for variable in search.free_start)
    if size > search.limits.tree:
        raise search.limits.past_tree("give a smaller instance", "table", "cells")
    return size


class Neighbors(Ask[ConstraintCase]):
    """Each variable's own value is among the changes. What is fixed has none."""

    name = "neighbors"
    spellings = ("neighbours",)

    def needs(self, case: ConstraintCase) -> str:
        return case.method.need_algorithm(*LOCAL_SEARCHES)

    def question(self, case: ConstraintCase) -> str:
        noun, value = case.problem.variable_noun, case.problem.value_noun
        return (
            f"For each {noun} and {value}, count all conflicts after that one change to the start."
        )

    def pointed(self, case: ConstraintCase, of: Node) -> Ask[ConstraintCase]:
        from generator.topics.constraints.pointed.local import SomeNeighbors  # few sheets need it

        return SomeNeighbors(self, case, of)

    def conventions(self, case: ConstraintCase) -> list[Convention]:
        return conventions.of_neighbors(case.local)

    def value(self, case: ConstraintCase) -> Json:
        _size(case.local)
        return {
            variable: {str(to_json(value)): total for value, total in scores.items()}
            for variable, scores in case.local.neighbors.items()
        }

    def figure(self, case: ConstraintCase) -> Drawn | Marked | None:
        _size(case.local)
        return boards.to_place(case.local, "neighbors")

    def asks_for_figure(self, case: ConstraintCase) -> bool:
        return True

    def explain(self, case: ConstraintCase, figure: Placed) -> Steps:
        search = case.local
        has = f"The start has {count(search.conflicts_at_start, 'conflict')}"
        if not search.neighbors:
            yield Answer(f"{has}, and no {case.problem.variable_noun} can change.")
        elif figure.name:
            shown = f"{has}, and its board in {figure.name} has the number after each change."
            yield Answer(shown, tables.best_changes(search, search.neighbors))
        else:
            shown = f"{has} (in parentheses), and the table has the number after each change."
            yield Answer(shown, tables.best_changes(search, search.neighbors))
            yield tables.of_neighbors(search)

    def shape(self, case: ConstraintCase) -> ByName[Written]:
        return shapes.neighbors(case.problem, case.local.free_start).called("conflicts")

    def room(self, case: ConstraintCase) -> RoomNeeded:
        if not _size(case.local):
            return RoomNeeded("line")
        search = case.local
        blank = boards.blank_of_neighbors(search) or tables.blank_of_neighbors(search)
        return with_start(search, RoomNeeded("table", len(search.free_start), blank))

    def difficulty(self, case: ConstraintCase) -> Difficulty:
        return Difficulty(_size(case.local), same=(case.local.conflicts_at_start == 0,))
