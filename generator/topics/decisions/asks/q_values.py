"""The value of each action in each state."""

from __future__ import annotations

from generator.answers.arithmetic import Written
from generator.answers.shape import Json, Judgement
from generator.answers.tables import ByName, Entries
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention
from generator.contract.marks import Drawn, Placed
from generator.contract.working import Answer, Steps
from generator.core.inexact import as_fraction, real_to_json
from generator.reading.nodes import Node
from generator.topics.decisions import learning, shapes
from generator.topics.decisions.asks import grids, tables
from generator.topics.decisions.asks.base import DecisionAsk, actions_of, grid_of, where
from generator.topics.decisions.asks.pieces import Q_VALUES
from generator.topics.decisions.asks.working import looking_ahead
from generator.topics.decisions.case import DecisionCase
from generator.topics.decisions.conventions import look_ahead, own_reward


class QValues(DecisionAsk):
    name = "q-values"
    title = "Q-values"
    spellings = ("q", "q-value", "q-table", "q-function", "action-values")
    what = "the Q-value of each state and action"

    def value(self, case: DecisionCase) -> Json:
        return {
            state: {action: real_to_json(value) for action, value in own.items()}
            for state, own in case.q_values.items()
        }

    def conventions(self, case: DecisionCase) -> list[Convention]:
        if case.is_learning:
            return case.conventions()
        return [*case.conventions(), *look_ahead(case.plan), *own_reward(case.plan)]

    def figure(self, case: DecisionCase) -> Drawn | None:
        return Drawn(grids.q_values(case.plan)) if grid_of(case) else None

    def asks_for_figure(self, case: DecisionCase) -> bool:
        return True

    def explain(self, case: DecisionCase, figure: Placed) -> Steps:
        yield Answer(f"The Q-values are {where(figure)}.", covers=[Q_VALUES])
        if not figure.name:
            table = tables.q_table(case.printer, case.q_values, case.best_actions)
            yield table._replace(role="answer")
        yield from self.working(case)
        if not case.is_learning:
            yield from looking_ahead(case.plan, in_full=True)

    def shape(self, case: DecisionCase) -> ByName[Written]:
        """What no step updates may be left out."""
        terminals = [state for state in case.values if state not in shapes.actions_of(case)]
        return shapes.q_values(
            case, terminals, learning.untouched(case.run) if case.is_learning else ()
        )

    def judge(
        self, case: DecisionCase, theirs: Entries[Written], right: Entries[Written]
    ) -> Judgement:
        """A terminal may be listed, with 0 or with its value."""
        shape = self.shape(case)
        terminals = {
            s: Written(as_fraction(v)) for s, v in case.values.items() if s not in case.q_values
        }
        idle = {
            (key, number)
            for key, number in theirs
            if key[0] in terminals
            and (not number.value or shape.value.compare(number, terminals[key[0]]).is_right)
        }
        return shape.compare(theirs - idle, right)

    def pointed(self, case: DecisionCase, of: Node) -> Ask[DecisionCase]:
        from generator.topics.decisions.asks.pointed import QValuesOfStates  # few sheets need it

        return QValuesOfStates(self, case, of)

    def room(self, case: DecisionCase) -> RoomNeeded:
        if grid_of(case):
            return self.filling_in(case, grids.blank_q_values(case.plan))
        return self.filling_in(case, tables.blank_q_table(actions_of(case)))
