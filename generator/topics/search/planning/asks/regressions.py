"""One step of a search backwards from the goal."""

from __future__ import annotations

from typing import Any

from generator.contract.ask import RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.working import Answer, Steps, Working, blank_table, rows_to_offer, table
from generator.core.words import agree, count, quote, strong
from generator.topics.search.case import SearchCase
from generator.topics.search.planning.asks.common import (
    PlanningAsk,
    action_called,
    are_false,
    ground_of,
    literal_set,
    on_effects,
    on_parameters,
    repeats_an_object,
    shown,
)
from generator.topics.search.planning.regression import Regression, negated, regressions
from generator.topics.search.planning.shapes import ByAction
from generator.topics.search.planning.trying import false_in
from generator.topics.search.wording import kept_whole

_MOST_LEFT_OUT = 6  # that the key names
_BEFORE = "What must hold before it"


def _all(case: SearchCase) -> list[Regression]:
    return case.remember(regressions, lambda: regressions(ground_of(case)))


def _relevant(case: SearchCase) -> list[Regression]:
    return [each for each in _all(case) if each.is_relevant]


def _why_left_out(each: Regression) -> str:
    name = kept_whole(each.action.name)
    if each.undoes:
        return f"{name} undoes {shown(each.undoes[0])}"
    if each.clashes:
        return f"{name} needs both {shown(each.clashes[0])} and {shown(negated(each.clashes[0]))}"
    return f"{name} needs {shown(each.never[0])}, which is never true"


class Regressions(PlanningAsk):
    """Each relevant action, with the literals that must hold before it."""

    name = "regressions"

    def question(self, case: SearchCase) -> str:
        return "Regress the goal: what must hold before each relevant action, with its objects?"

    def needs(self, case: SearchCase) -> str:
        for schema in ground_of(case).task.schemas:
            if schema.when:
                name = quote(schema.head.predicate)
                return f"actions with no conditional effect; split {name} into one for each case"
        return ""

    def value(self, case: SearchCase) -> dict[str, list[str]]:
        return {
            each.action.name: [f"{'' if e.positive else '~'}{e.fact}" for e in each.before]
            for each in _relevant(case)
        }

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        relevant = _relevant(case)
        if not relevant:
            yield Answer(f"{strong('None')}: no action is relevant.")
        else:
            size = len(relevant)
            yield Answer(f"{count(size, 'action')} {agree(size, 'is', 'are')} relevant.")
        rows = (
            (kept_whole(each.action.name), ", ".join(map(shown, each.before)) or "nothing")
            for each in relevant
        )
        yield table(("Action", _BEFORE), rows, "ll", is_answer=True)
        left_out = [each for each in _all(case) if not each.is_relevant]
        tempting = [each for each in left_out if not each.never]
        tempting.sort(key=lambda each: repeats_an_object(each.action))
        reasons = list(map(_why_left_out, tempting))
        if len(reasons) > _MOST_LEFT_OUT:
            reasons[_MOST_LEFT_OUT - 1 :] = [f"and {len(reasons) - _MOST_LEFT_OUT + 1:,} more"]
        yield Working(
            f"Left out of the regressions: {'; '.join(reasons)}." if reasons else "",
            f"{'The other actions' if reasons else 'The actions that are not relevant'} give no "
            "literal of the goal, or can never be taken.",
        )

    def shape(self, case: SearchCase) -> ByAction:
        """Its keys are for `of`. No blank or input shows them."""
        shape = ByAction(ground_of(case).task, literal_set(case, "literal"), self.value(case))
        return shape.called("relevant")

    def fault(self, case: SearchCase, theirs: Any, right: Any) -> str:
        """Why an action of theirs is not relevant."""
        ground = ground_of(case)
        for (name,) in sorted(dict(theirs).keys() - dict(right).keys()):
            action = action_called(case, name)
            if not action:
                return f"there is no action {name}"
            if name not in ground.by_name:
                static = (each for each in action.pre if ground.is_static(each.fact))
                lacking = false_in(ground, static, ground.start)
                return f"{name} can never be taken, since its {are_false(lacking, 'precondition')}"
            left_out = [_why_left_out(each) for each in _all(case) if each.action.name == name]
            return left_out[0] if left_out else f"{name} gives no literal of the goal"
        return ""

    def room(self, case: SearchCase) -> RoomNeeded:
        size = rows_to_offer(len(_relevant(case)))
        return RoomNeeded("table", size, blank_table(("Action", _BEFORE), [()] * size, "ll"))

    def conventions(self, case: SearchCase) -> list[Convention]:
        actions = [each.action for each in _all(case)]
        relevant = (
            "An action is relevant if it gives a literal of the goal and undoes none, unless the "
            "literals before it contradict each other or a precondition that nothing changes is "
            "false."
        )
        return [Convention("relevance", relevant), on_parameters(actions), *on_effects(actions)]

    def difficulty(self, case: SearchCase) -> Difficulty:
        return Difficulty(sum(1 + len(each.before) for each in _relevant(case)))
