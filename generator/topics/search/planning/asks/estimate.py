"""The heuristic at the start."""

from __future__ import annotations

from generator.answers.numbers import OneNumber
from generator.contract.ask import RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.working import Answer, Steps, Working, table, unbroken
from generator.core.numbers import INFINITY, Number, decimal, to_json
from generator.core.words import fold, some, strong
from generator.document.prose import Text
from generator.topics.search.case import SearchCase
from generator.topics.search.planning.asks.common import (
    PlanningAsk,
    ground_of,
    shown,
    strips,
    two_ends,
)
from generator.topics.search.planning.estimating import features_in, with_subscripts
from generator.topics.search.planning.relaxation import FactCost, Relaxation, relaxed
from generator.topics.search.planning.trying import false_in
from generator.topics.search.wording import kept_whole

_ROWS_TO_WORK_IN = 4
_ADDS_UP = {"h_max": False, "h_add": True}


def _uses(case: SearchCase, feature: str) -> bool:
    return feature in features_in(strips(case).formula)


def _relaxation(case: SearchCase) -> Relaxation:
    return case.remember(relaxed, lambda: relaxed(ground_of(case)))


def _combined(costs: list[Number], adds_up: bool) -> str:
    terms = list(map(decimal, costs))
    return " + ".join(terms) if adds_up or len(terms) < 2 else f"max({', '.join(terms)})"


def _row(each: FactCost, adds_up: bool) -> tuple[str, ...]:
    cost = decimal(each.cost)
    if each.needs:
        needs = _combined([cost for _, cost in each.needs], adds_up)
        cost = f"{decimal(each.action_cost)} + {needs} = {cost}"
    facts = ", ".join(kept_whole(str(fact)) for fact, _ in each.needs)
    return kept_whole(str(each.fact)), kept_whole(each.action) or "none", facts, kept_whole(cost)


def _table_of_costs(case: SearchCase, feature: str) -> Steps:
    ground, relaxation, adds_up = ground_of(case), _relaxation(case), _ADDS_UP[feature]
    working = relaxation.working(ground.start, adds_up)
    costs = {each.fact: each.cost for each in working}
    goal = [costs.get(e.fact, 0) for e in dict.fromkeys(ground.task.goal) if e.positive]
    total = decimal(relaxation.estimate(ground.start, adds_up))
    sum_ = f"{_combined(goal, adds_up)} = {total}" if len(goal) > 1 else total
    gives = with_subscripts(f"The goal’s atoms give {feature} = {sum_}.")
    yield Working("What is true at the start costs 0.", gives)
    header = "Atom", "Cheapest action", "Which still needs", with_subscripts(f"Cost for {feature}")
    yield table(header, two_ends([_row(each, adds_up) for each in working]), "lllr")


class StartEstimate(PlanningAsk):
    """With the working of each feature that the heuristic uses."""

    name = "estimate"

    def question(self, case: SearchCase) -> Text:
        formula = strips(case).formula
        name = case.problem.heuristic_name or (formula.text if formula else "")
        name = name if name.isidentifier() else "the heuristic’s value"
        return with_subscripts(f"What is {name} at the start?")

    def needs(self, case: SearchCase) -> str:
        return case.need_heuristic()

    def estimate(self, case: SearchCase) -> Number:
        assert case.problem.estimate
        return case.problem.estimate(case.problem.initial())

    def value(self, case: SearchCase) -> int | str:
        return to_json(self.estimate(case))

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        yield Answer(f"At the start, {unbroken('ℎ = ')}{strong(decimal(self.estimate(case)))}.")
        ground = ground_of(case)
        if _uses(case, "unmet"):
            unmet = list(map(shown, false_in(ground, ground.task.goal, ground.start)))
            which = f"The start lacks {some(unmet)}" if unmet else "The start meets the goal"
            yield Working(f"{which}, so {unbroken(f'unmet = {len(unmet)}')}.")
        for feature in _ADDS_UP:
            if _uses(case, feature):
                yield from _table_of_costs(case, feature)

    def shape(self, case: SearchCase) -> OneNumber:
        formula = strips(case).formula
        names = ["h", "H", *filter(None, [case.problem.heuristic_name])]
        for feature in ("unmet", *_ADDS_UP):
            if formula and fold(formula.text) == fold(feature):
                names += [feature, fold(feature), feature.replace("_", "^")]
                names += [f"h_({feature[2:]})"] if feature in _ADDS_UP else []  # as a form has it
        starts = ("", "(start)", "(s)", "(s0)", "(s_0)", "(init)", "(I)")
        labels = [name + start for name in names for start in starts]
        return OneNumber(labels, may_be_infinite=True).called("heuristic value")

    def room(self, case: SearchCase) -> RoomNeeded:
        has_table = any(_uses(case, feature) for feature in _ADDS_UP)
        return RoomNeeded("table", _ROWS_TO_WORK_IN) if has_table else RoomNeeded("line")

    def conventions(self, case: SearchCase) -> list[Convention]:
        ground = ground_of(case)
        conditions = [*ground.task.goal]
        for schema in ground.task.schemas:
            conditions += (*schema.pre, *(e for when in schema.when for e in when.condition))
        has_negation = any(not e.positive and e.fact.predicate != "=" for e in conditions)
        matters = has_negation and any(_uses(case, feature) for feature in _ADDS_UP)
        sentence = "Relaxed costs ignore negative literals, as well as deletions."
        return [Convention("relaxation", sentence, matters)]

    def difficulty(self, case: SearchCase) -> Difficulty:
        start = case.problem.initial()
        used = [adds_up for feature, adds_up in _ADDS_UP.items() if _uses(case, feature)]
        rows = sum(len(_relaxation(case).working(start, adds_up)) for adds_up in used)
        return Difficulty(rows, (self.estimate(case) == INFINITY,))
