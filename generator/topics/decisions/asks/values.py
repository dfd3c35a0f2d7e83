"""The value of each state."""

from __future__ import annotations

from generator.answers.arithmetic import Written
from generator.answers.series import LastStep
from generator.answers.shape import Json, Shape
from generator.answers.tables import Entries
from generator.contract.arithmetic import stated
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.marks import Drawn, Marked, Placed
from generator.contract.separating import separated
from generator.contract.working import Answer, Once, Steps
from generator.core.inexact import real_to_json
from generator.document.formula import row
from generator.document.prose import sentence
from generator.reading.nodes import Node
from generator.topics.decisions import shapes
from generator.topics.decisions.asks import grids, tables
from generator.topics.decisions.asks.base import DecisionAsk, acting_states, grid_of
from generator.topics.decisions.asks.equations import final_symbol, of
from generator.topics.decisions.asks.long_runs import rounds_to_show
from generator.topics.decisions.asks.pieces import (
    MOVES,
    POLICIES,
    ROUNDS,
    SWEEPS,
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
    what = "the value of each state"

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
        # A table of one sweep would only repeat the answer.
        covers = [VALUES, SWEEPS] if case.method.iterations == 1 else [VALUES]
        if figure.name:
            yield from _in_figure(case.plan, figure.name)
        elif len(values) > MOST_STATES_IN_A_SENTENCE:
            yield Answer("The values are below.", covers=covers)
            yield tables.values_table(case.printer, values)._replace(role="answer")
        else:
            symbol = row("V") if case.is_learning else final_symbol(case.plan)
            printer = case.printer.among(values.values())
            each = [stated(printer, of(symbol, state), v) for state, v in values.items()]
            yield Answer(sentence(separated(each, ", "), "."), covers=covers)
        yield from self.working(case)
        if figure.name:
            yield from sweeps_before_the_answer(case.plan)

    def shape(self, case: DecisionCase) -> Shape[Entries[Written]]:
        """After some sweeps, those before the last may come first."""
        acting, sweeps = acting_states(case), case.method.iterations
        states = list(case.values) if grid_of(case) else _terminals_last(case)
        table = shapes.values(case, states, acting, [sweeps] if sweeps else []).called("optimal")
        return LastStep(table, shapes.sweeps(case), sweeps) if sweeps else table

    def pointed(self, case: DecisionCase, of: Node) -> Ask[DecisionCase]:
        from generator.topics.decisions.asks.pointed import ValuesOfStates  # few sheets need it

        return ValuesOfStates(self, case, of)

    def room(self, case: DecisionCase) -> RoomNeeded:
        if grid_of(case):
            blank = grids.to_fill_in([grids.world(case.plan)], "Write the value of each cell.")
            return self.filling_in(case, blank)
        return self.filling_in(
            case, shapes.values(case, acting_states(case), case.values, ()).blank()
        )
