"""The constraints that the start of a local search breaks, by variable."""

from __future__ import annotations

from generator.answers.arithmetic import Written
from generator.answers.shape import Json
from generator.answers.tables import ByName
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.working import Steps
from generator.reading.nodes import Node
from generator.topics.constraints import shapes
from generator.topics.constraints.case import ConstraintCase
from generator.topics.constraints.local import conventions, tables
from generator.topics.constraints.local.worksheet import room_for_broken
from generator.topics.constraints.method import LOCAL_SEARCHES


class BrokenConstraints(Ask[ConstraintCase]):
    """A constraint counts for each of its variables, the fixed ones too."""

    name = "broken"

    def needs(self, case: ConstraintCase) -> str:
        return case.method.need_algorithm(*LOCAL_SEARCHES)

    def question(self, case: ConstraintCase) -> str:
        return f"How many constraints on each {case.problem.variable_noun} does the start break?"

    def pointed(self, case: ConstraintCase, of: Node) -> Ask[ConstraintCase]:
        from generator.topics.constraints.pointed.local import BrokenBySome  # few sheets need it

        return BrokenBySome(self, case, of)

    def conventions(self, case: ConstraintCase) -> list[Convention]:
        return conventions.of_start(case.local)

    def value(self, case: ConstraintCase) -> Json:
        return {variable: len(rules) for variable, rules in case.local.broken.items()}

    def explain(self, case: ConstraintCase, figure: Placed) -> Steps:
        return tables.of_broken(case.local, list(case.problem.domains))

    def shape(self, case: ConstraintCase) -> ByName[Written]:
        return shapes.number_for_each(case.problem).called("conflicts constraints violated")

    def room(self, case: ConstraintCase) -> RoomNeeded:
        return room_for_broken(case.local)

    def difficulty(self, case: ConstraintCase) -> Difficulty:
        conflicts = case.local.conflicts_at_start
        return Difficulty(conflicts, same=(conflicts == 0,))
