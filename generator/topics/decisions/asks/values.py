"""The value of each state."""

from __future__ import annotations

from generator.core.inexact import real_to_json
from generator.document.formula import row
from generator.document.prose import sentence
from generator.topic.arithmetic import stated
from generator.topic.ask import Json, RoomNeeded
from generator.topic.forms.number_tables import Entries, NumberTable
from generator.topic.marks import Marked, Placed
from generator.topic.working import Answer, Steps, blank_table
from generator.topics.decisions.asks import grids, tables
from generator.topics.decisions.asks.base import DecisionAsk, acting_states, grid_of, values_form
from generator.topics.decisions.asks.equations import final_symbol, of
from generator.topics.decisions.asks.working import (
    MOST_STATES_IN_A_SENTENCE,
    VALUES,
    in_a_row,
    shown,
)
from generator.topics.decisions.case import DecisionCase


class Values(DecisionAsk):
    name = "values"
    spellings = ("value", "utilities", "state-values", "value-function", "v")
    example = "each state with its value, such as A: 2.75, B: -1"
    what = "the value of each state"
    value_says_all = True

    def example_for(self, case: DecisionCase) -> str:
        if grid_of(case):
            return "the rows of the grid, such as 0.81 0.87 1 / 0.76 X -1, or (1,1): 0.81 and so on"
        return self.example

    def value(self, case: DecisionCase) -> Json:
        return {state: real_to_json(value) for state, value in case.values.items()}

    def figure(self, case: DecisionCase) -> Marked | None:
        return Marked(grids.Solution(case.plan)) if grid_of(case) else None

    def asks_for_figure(self, case: DecisionCase) -> bool:
        return True

    def explain(self, case: DecisionCase, figure: Placed) -> Steps:
        if figure.name:
            yield Answer(f"The values are in {figure.name}.")
        elif len(case.values) > MOST_STATES_IN_A_SENTENCE:
            yield Answer("The values are below.")
            yield tables.values_table(case.printer, case.values)._replace(role="answer")
        else:
            symbol = row("V") if case.is_learning else final_symbol(case.plan)
            printer = case.printer.among(case.values.values())
            each = [stated(printer, of(symbol, state), v) for state, v in case.values.items()]
            yield Answer(sentence(in_a_row(each, ", "), "."))
        if not case.is_learning:
            yield from shown(VALUES)
        yield from self.working(case)

    def form(self, case: DecisionCase) -> NumberTable:
        return values_form(case)

    def fault(self, case: DecisionCase, theirs: Entries[str], right: Entries[str]) -> str:
        return self.form(case).fault(theirs, right)

    def room(self, case: DecisionCase) -> RoomNeeded:
        if grid_of(case):
            return self.filling_in(case, grids.to_fill_in([grids.world(case.plan)]))
        rows = [[state] for state in acting_states(case)]
        return self.filling_in(case, blank_table(["State", "Value"], rows, "lc"))
