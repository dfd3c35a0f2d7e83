"""The value of each state."""

from __future__ import annotations

from generator.contract.arithmetic import stated
from generator.contract.ask import Json, RoomNeeded
from generator.contract.forms.number_tables import Entries
from generator.contract.marks import Drawn, Marked, Placed
from generator.contract.separating import separated
from generator.contract.working import Answer, Once, Steps, blank_table
from generator.core.inexact import real_to_json
from generator.document.formula import row
from generator.document.prose import sentence
from generator.topics.decisions.answers.sweeps import FinalValues
from generator.topics.decisions.asks import grids, tables
from generator.topics.decisions.asks.base import DecisionAsk, acting_states, grid_of, values_form
from generator.topics.decisions.asks.equations import final_symbol, of
from generator.topics.decisions.asks.long_runs import rounds_to_show
from generator.topics.decisions.asks.pieces import (
    MOVES,
    POLICIES,
    ROUNDS,
    VALUES,
    VALUES_WITH_MOVES,
)
from generator.topics.decisions.asks.working import (
    MOST_STATES_IN_A_SENTENCE,
    sweeps_before_the_answer,
)
from generator.topics.decisions.case import DecisionCase
from generator.topics.decisions.plan import PlanningRun


def _in_figure(plan: PlanningRun, name: str) -> Steps:
    """The figure is named once, even if the part asks for the moves or the policies on it too."""
    if plan.is_policy_iteration:
        stable = grids.numbered("π", len(plan.rounds) - 1)
        covers = [VALUES, ROUNDS]
        alone = Answer(f"The values are those of {stable} in {name}.", covers=covers)
        short = Answer(f"The values are those of {stable}.", covers=covers)
        return [Once(POLICIES, alone, otherwise=[short])]
    covers = [VALUES, VALUES_WITH_MOVES]
    both = Answer(f"The values are in {name}, and its arrows are the best moves.", covers=covers)
    alone = Answer(f"The values are in {name}.", covers=covers)
    return [Once(MOVES, alone, otherwise=[both])]


def _terminals_last(case: DecisionCase) -> list[str]:
    acting = set(acting_states(case))
    return sorted(case.values, key=lambda state: state not in acting)


class StateValues(DecisionAsk):
    name = "values"
    spellings = ("value", "utilities", "state-values", "value-function", "v")
    example = "each state with its value, as in STATE: NUMBER, STATE: NUMBER"
    what = "the value of each state"
    value_says_all = True

    def example_for(self, case: DecisionCase) -> str:
        if grid_of(case):
            return "the rows of the grid, as in n n n / n X n, or (ROW,COLUMN): n for each cell"
        return self.example

    def value(self, case: DecisionCase) -> Json:
        return {state: real_to_json(value) for state, value in case.values.items()}

    def figure(self, case: DecisionCase) -> Drawn | Marked | None:
        if not grid_of(case):
            return None
        if case.plan.is_policy_iteration:
            return Drawn(grids.rounds(case.plan, *rounds_to_show(case.plan)), reuse=True)
        return Marked(grids.ValuesCanvas(case.plan))

    def asks_for_figure(self, case: DecisionCase) -> bool:
        return True

    def explain(self, case: DecisionCase, figure: Placed) -> Steps:
        values = {state: case.values[state] for state in _terminals_last(case)}
        if figure.name:
            yield from _in_figure(case.plan, figure.name)
        elif len(values) > MOST_STATES_IN_A_SENTENCE:
            yield Answer("The values are below.", covers=[VALUES])
            yield tables.values_table(case.printer, values)._replace(role="answer")
        else:
            symbol = row("V") if case.is_learning else final_symbol(case.plan)
            printer = case.printer.among(values.values())
            each = [stated(printer, of(symbol, state), v) for state, v in values.items()]
            yield Answer(sentence(separated(each, ", "), "."), covers=[VALUES])
        yield from self.working(case)
        if figure.name:
            yield from sweeps_before_the_answer(case.plan)

    def form(self, case: DecisionCase) -> FinalValues:
        return FinalValues(values_form(case, _terminals_last(case)), case.method.iterations)

    def fault(self, case: DecisionCase, theirs: Entries[str], right: Entries[str]) -> str:
        return self.form(case).values.fault(theirs, right)

    def room(self, case: DecisionCase) -> RoomNeeded:
        if grid_of(case):
            blank = grids.to_fill_in([grids.world(case.plan)], "Write the value of each cell.")
            return self.filling_in(case, blank)
        rows = [[state] for state in acting_states(case)]
        return self.filling_in(case, blank_table(["State", "Value"], rows, "lc"))
