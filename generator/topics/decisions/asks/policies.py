"""The policies that policy iteration goes through."""

from __future__ import annotations

from generator.contract.ask import Json, RoomNeeded
from generator.contract.marks import Drawn, Placed
from generator.contract.working import Answer, Steps, rows_to_offer, table
from generator.topics.decisions.answers.actions import ActionReader, Actions
from generator.topics.decisions.answers.policies import PolicySequence, as_actions
from generator.topics.decisions.asks import grids, tables
from generator.topics.decisions.asks.base import DecisionAsk, actions_of, grid_of, where
from generator.topics.decisions.asks.pieces import POLICIES, ROUNDS
from generator.topics.decisions.case import DecisionCase


class Policies(DecisionAsk):
    name = "policies"
    spellings = ("rounds", "improvements", "policy-sequence")
    example = "a line for each policy, as in pi1: STATE = ACTION, STATE = ACTION"
    what = "each policy in turn"
    value_says_all = True

    def example_for(self, case: DecisionCase) -> str:
        if grid_of(case):
            return "a grid for each policy, as in pi1: m m . / m X m, where each m is U, D, L or R"
        return self.example

    def needs(self, case: DecisionCase) -> str:
        return case.method.need_algorithm("policy-iteration")

    def value(self, case: DecisionCase) -> Json:
        return [dict(each.policy) for each in case.plan.rounds]

    def figure(self, case: DecisionCase) -> Drawn | None:
        if not grid_of(case):
            return None
        numbers = range(len(case.plan.rounds))
        return Drawn(grids.rounds(case.plan, numbers), reuse=True)

    def asks_for_figure(self, case: DecisionCase) -> bool:
        return True

    def explain(self, case: DecisionCase, figure: Placed) -> Steps:
        rounds = case.plan.rounds
        stable = grids.numbered("π", len(rounds) - 1)
        yield Answer(
            f"The policies are {where(figure)}, and {stable} is stable.", covers=[POLICIES, ROUNDS]
        )
        if not figure.name:
            columns = [
                (grids.numbered("π", number), list(each.policy.values()))
                for number, each in enumerate(rounds)
            ]
            found = tables.by_state(list(actions_of(case)), columns, table, "Policy")
            yield found._replace(role="answer")
        yield from self.working(case)

    def form(self, case: DecisionCase) -> PolicySequence:
        reader = ActionReader(case.plan.process.states, actions_of(case), grid_of(case))
        return PolicySequence(reader, case.plan.first_policy)

    def step_fault(self, case: DecisionCase, step: int, theirs: Actions) -> str:
        right = as_actions(case.plan.rounds[step].policy)
        return f"in {grids.numbered('π', step)}, {self.form(case).policy.fault(theirs, right)}"

    def room(self, case: DecisionCase) -> RoomNeeded:
        plan = case.plan
        titles = [grids.numbered("π", each) for each in range(rows_to_offer(len(plan.rounds)))]
        if grid_of(case):
            first = grids.world(
                plan, moves=grids.moves_of(plan, plan.first_policy), title=titles[0]
            )
            blank = grids.to_fill_in(
                [first, *(grids.world(plan, title=each) for each in titles[1:])],
                "Draw each policy as arrows, until one is stable. Some grids may be left over.",
            )
            return self.filling_in(case, blank)._replace(given=None)
        states = list(plan.first_policy)
        columns = [(title, [""] * len(states)) for title in titles]
        columns[0] = titles[0], list(plan.first_policy.values())
        return self.filling_in(case, tables.by_state(states, columns, tables.to_fill_in, "Policy"))
