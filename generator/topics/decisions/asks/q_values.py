"""The value of each action in each state."""

from __future__ import annotations

from generator.contract.ask import Json, RoomNeeded
from generator.contract.case import Convention
from generator.contract.forms.number_tables import Entries, NestedTable
from generator.contract.marks import Drawn, Placed
from generator.contract.working import Answer, Steps
from generator.core.inexact import as_fraction, real_to_json
from generator.topics.decisions import learning
from generator.topics.decisions.asks import grids, tables
from generator.topics.decisions.asks.base import DecisionAsk, actions_of, grid_of, where
from generator.topics.decisions.asks.pieces import Q_VALUES
from generator.topics.decisions.asks.working import looking_ahead
from generator.topics.decisions.case import DecisionCase
from generator.topics.decisions.cells import MOVE_WORDS
from generator.topics.decisions.conventions import look_ahead, own_reward

Pair = tuple[str, str]  # a state and an action


class QValues(DecisionAsk):
    name = "q-values"
    spellings = ("q", "q-value", "q-table", "q-function", "action-values")
    example = "each state and action with its value, as in Q(STATE, ACTION) = NUMBER"
    what = "the Q-value of each state and action"
    value_says_all = True

    def example_for(self, case: DecisionCase) -> str:
        if grid_of(case):
            return "a line for each cell, with U, D, L and R in turn, as in (1,1): n, n, n, n"
        return self.example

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

    def form(self, case: DecisionCase) -> NestedTable:
        """A terminal may be listed, and what no step updates may be left out."""
        actions = actions_of(case)
        terminals = {s: as_fraction(value) for s, value in case.values.items() if s not in actions}
        optional: set[Pair] = set()
        if case.is_learning:
            optional = learning.untouched(case.run)
        spellings = MOVE_WORDS if grid_of(case) else None
        return NestedTable(case.printer, actions, spellings, optional, terminals)

    def fault(self, case: DecisionCase, theirs: Entries[Pair], right: Entries[Pair]) -> str:
        return self.form(case).fault(theirs, right)

    def room(self, case: DecisionCase) -> RoomNeeded:
        if grid_of(case):
            return self.filling_in(case, grids.blank_q_values(case.plan))
        return self.filling_in(case, tables.blank_q_table(actions_of(case)))
