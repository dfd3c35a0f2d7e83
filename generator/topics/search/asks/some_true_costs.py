"""`true-costs` with `of`."""

from __future__ import annotations

from collections.abc import Mapping

from generator.contract.marks import Placed
from generator.contract.pointing import PointedAsk
from generator.contract.working import Answer, Steps, Working
from generator.core.numbers import decimal
from generator.core.words import listing, series, strong
from generator.topics.search.asks.arguments import route_in_words
from generator.topics.search.case import SearchCase
from generator.topics.search.problem import State
from generator.topics.search.solvers.true_costs import TrueCost
from generator.topics.search.wording import kept_whole

_MOST_TERMS = 10


class SomeTrueCosts(PointedAsk[SearchCase]):
    """Those of the states that `of` names, each with a cheapest path."""

    def entries(self, case: SearchCase) -> list[TrueCost]:
        by_label = {case.problem.label(each.state): each for each in case.true_costs}
        return [by_label[name] for name in self.names]

    def question(self, case: SearchCase) -> str:
        states = listing(case.problem.shown(each.state) for each in self.entries(case))
        each = "each of " if len(self.names) > 1 else ""
        return f"What is the cost of a cheapest path to a goal from {each}{states}?"

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        entries, shown = self.entries(case), case.problem.shown
        costs = [kept_whole(f"{shown(each.state)} = {decimal(each.cost)}") for each in entries]
        if len(entries) == 1:
            state, cost = shown(entries[0].state), decimal(entries[0].cost)
            yield Answer(f"The true cost of {state} is {strong(cost)}.")
        else:
            yield Answer(f"The true costs are {strong(series(costs))}.")
        by_state = {each.state: each for each in case.true_costs}
        yield Working(*(_cheapest_path(case, each, by_state) for each in entries))


def _cheapest_path(case: SearchCase, first: TrueCost, by_state: Mapping[State, TrueCost]) -> str:
    state = case.problem.shown(first.state)
    if first.after is None:
        return f"No goal can be reached from {state}." if first.cost else f"{state} is a goal."
    path = [first]
    while path[-1].after is not None:
        path.append(by_state[path[-1].after])
    costs = [decimal(each.cost - each.rest) for each in path[:-1]]
    terms = f"{' + '.join(costs)} = " if 1 < len(costs) <= _MOST_TERMS else ""
    route = route_in_words(case.problem, [each.state for each in path])
    return f"A cheapest way from {state} is {route}, at {terms}{decimal(first.cost)}."
