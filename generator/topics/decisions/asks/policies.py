"""The policies that policy iteration goes through."""

from __future__ import annotations

from itertools import groupby

from generator.answers.series import Series
from generator.answers.shape import Json, Judgement
from generator.contract.ask import RoomNeeded
from generator.contract.marks import Drawn, Placed
from generator.contract.working import Answer, Steps, rows_to_offer, table
from generator.topics.decisions import shapes
from generator.topics.decisions.asks import grids, tables
from generator.topics.decisions.asks.base import DecisionAsk, actions_of, grid_of, where
from generator.topics.decisions.asks.pieces import POLICIES, ROUNDS
from generator.topics.decisions.case import DecisionCase
from generator.topics.decisions.process import RANDOM
from generator.topics.decisions.shapes import Actions


class Policies(DecisionAsk):
    name = "policies"
    spellings = ("rounds", "improvements", "policy-sequence")
    what = "each policy in turn"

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

    def shape(self, case: DecisionCase) -> Series[Actions]:
        return shapes.policies(case)

    def judge(
        self, case: DecisionCase, theirs: tuple[Actions, ...], right: tuple[Actions, ...]
    ) -> Judgement:
        """The last policy may be repeated, and a random one be written with all the actions."""
        in_full = {
            key: frozenset(shapes.actions_of(case)[key[0]]) if actions == {RANDOM} else actions
            for key, actions in right[0]
        }
        policies = [shapes.spelt_out(case, typed) for typed, _ in groupby(theirs)]
        if policies and policies[0] == frozenset(in_full.items()):
            policies[0] = right[0]
        judged = super().judge(case, tuple(policies), right)
        if judged.step is None or judged.item is None:
            return judged
        return judged._replace(reason=f"in {grids.numbered('π', judged.step)}, {judged.reason}")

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
