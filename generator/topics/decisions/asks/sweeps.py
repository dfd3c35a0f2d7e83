"""The values after each sweep."""

from __future__ import annotations

from generator.answers.arithmetic import Written
from generator.answers.series import NumberSeries
from generator.answers.shape import Json
from generator.answers.tables import Entries
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.marks import Drawn, Placed
from generator.contract.working import Answer, Steps
from generator.core.inexact import real_to_json
from generator.reading.nodes import Node
from generator.topics.decisions import shapes
from generator.topics.decisions.asks import grids, tables
from generator.topics.decisions.asks.base import DecisionAsk, grid_of, where
from generator.topics.decisions.asks.long_runs import elided, left_out, most_to_show
from generator.topics.decisions.asks.pieces import SWEEPS, VALUES
from generator.topics.decisions.case import DecisionCase
from generator.topics.decisions.method import SWEEPING
from generator.topics.decisions.plan import FIRST_KEPT


def _all(case: DecisionCase) -> range:
    return range(1, (case.method.iterations or 0) + 1)


def _printed(case: DecisionCase) -> list[int]:
    return elided(_all(case), most_to_show(case.plan, FIRST_KEPT))


class Sweeps(DecisionAsk):
    name = "sweeps"
    spellings = ("iterations", "sweep", "steps", "trace")
    what = "the values after each sweep"

    def needs(self, case: DecisionCase) -> str:
        if need := case.method.need_algorithm(*SWEEPING):
            return need
        if not case.method.iterations:
            return "at least one sweep; set `iterations: 3` in `solve`"
        return ""

    def value(self, case: DecisionCase) -> Json:
        return [
            {state: real_to_json(value) for state, value in values.items()}
            for values in case.plan.all_sweeps
        ]

    def figure(self, case: DecisionCase) -> Drawn | None:
        if not grid_of(case):
            return None
        return Drawn(grids.sweeps(case.plan, _printed(case), "The values after each sweep."))

    def asks_for_figure(self, case: DecisionCase) -> bool:
        return True

    def explain(self, case: DecisionCase, figure: Placed) -> Steps:
        yield Answer(
            f"The sweeps are {where(figure)}.",
            left_out(_all(case), _printed(case)),
            covers=[SWEEPS, VALUES],
        )
        if not figure.name:
            states = case.plan.process.states
            yield tables.sweeps_table(case.plan, _printed(case), states)._replace(role="answer")
        yield from self.working(case)

    def shape(self, case: DecisionCase) -> NumberSeries[Entries[Written]]:
        return shapes.sweeps(case).called("values")

    def pointed(self, case: DecisionCase, of: Node) -> Ask[DecisionCase]:
        from generator.topics.decisions.asks.pointed import SweepsOfStates  # few sheets need it

        return SweepsOfStates(self, case, of)

    def room(self, case: DecisionCase) -> RoomNeeded:
        """A long run has room for the sweeps that the key shows."""
        plan, numbers = case.plan, _printed(case)
        if grid_of(case):
            worlds = (grids.world(plan, title=grids.numbered("V", each)) for each in numbers)
            blank = grids.to_fill_in(worlds, "Write the values after each sweep.")
            return self.filling_in(case, blank)
        return self.filling_in(case, tables.blank_sweeps(plan.process.states, numbers))
