"""A plan to find: a cheapest one, or the one that an algorithm finds."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from generator.answers.arithmetic import Written
from generator.answers.noted import WithNumber
from generator.answers.numbers import OneNumber
from generator.answers.shape import RIGHT, Json, Judgement, wrong_because
from generator.answers.unreadable import Doubtful
from generator.contract.ask import RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Drawn, Placed
from generator.contract.working import Answer, Fallback, Once, Step, Steps, rows_to_offer, unbroken
from generator.core.errors import LimitError
from generator.core.limits import Budget
from generator.core.numbers import decimal, to_json
from generator.core.words import some, strong
from generator.document.prose import Text
from generator.topics.search.asks.path import Cost, PathAsk, finite_cost
from generator.topics.search.asks.run import ENDING, course, remark_on_loss
from generator.topics.search.case import SearchCase
from generator.topics.search.planning.asks.common import (
    PlanningAsk,
    action_called,
    failure,
    ground_of,
    in_a_row,
    on_effects,
    on_parameters,
    table_of_steps,
)
from generator.topics.search.planning.grounding import GroundAction
from generator.topics.search.planning.relaxation import out_of_reach
from generator.topics.search.planning.shapes import OrFailure, PlanSteps, action_shape
from generator.topics.search.planning.trying import TriedPlan, try_out
from generator.topics.search.shapes import words_for_run
from generator.topics.search.solvers.best_first import Strategy
from generator.topics.search.solvers.frontier import SearchNode
from generator.topics.search.solvers.search import ALGORITHMS, one_round

_FOR_A_DEARER_PLAN = Fraction(1, 2)
_NO_PLAN = "there is no plan"


def _plan_to(case: SearchCase, goal: SearchNode | None) -> TriedPlan | None:
    if not goal:
        return None
    ground = ground_of(case)
    return try_out(ground, (ground.by_name[node.action] for node in goal.path()[1:]))


def cheapest_plan(case: SearchCase) -> TriedPlan | None:
    """By uniform-cost search, unless even the relaxation has no plan."""

    def find() -> TriedPlan | None:
        if out_of_reach(ground_of(case)):
            return None
        budget = Budget(case.limits, "use fewer objects, or name an `algorithm` under `solve`")
        strategy = Strategy(ALGORITHMS["uniform-cost"], "cheaper")
        return _plan_to(case, one_round(case.problem, strategy, budget).goal)

    return case.remember(cheapest_plan, find)


def _actions(plan: TriedPlan | None) -> list[GroundAction]:
    return [step.action for step in plan.steps] if plan else []


def _names(plan: TriedPlan | None) -> list[str] | None:
    return [action.name for action in _actions(plan)] if plan else None


def _in_words(plan: TriedPlan) -> str:
    return strong(in_a_row(_names(plan) or ()) or "empty")


def _no_plan(case: SearchCase) -> Once[Step]:
    why = "None of the states that the start reaches meets the goal."
    if facts := [str(fact) for fact in out_of_reach(ground_of(case))]:
        why = f"Even if no action deleted anything, none would give {some(facts)}."
    return Once(_NO_PLAN, Answer(strong("There is no plan."), why))


def _working(plan: TriedPlan) -> Once[Step]:
    steps = table_of_steps(plan)
    return Once(steps, steps)


def _picture(case: SearchCase, plan: TriedPlan | None) -> Drawn | None:
    if not plan or not plan.steps:
        return None
    states = [ground_of(case).start, *(step.after for step in plan.steps)]
    picture = case.problem.path_figure(states, _names(plan) or ())
    return Drawn(picture, reuse=True) if picture else None


def _plan_shape(case: SearchCase, none: str) -> WithNumber[tuple[str, ...] | None]:
    actions = OrFailure(PlanSteps(action_shape(ground_of(case).task)), none)
    return WithNumber(actions, "cost costing costs", OneNumber()).called("solution actions")


def _try_answer(case: SearchCase, names: Sequence[str]) -> tuple[TriedPlan, str]:
    """With why it is not valid, if it is not."""
    actions = {name: action_called(case, name) for name in set(names)}
    known = next((at for at, name in enumerate(names) if not actions[name]), len(names))
    tried = try_out(ground_of(case), filter(None, map(actions.get, names[:known])))
    if known < len(names) and not tried.blocked:
        return tried, f"step {known + 1}, {names[known]}, is no action of this problem"
    return tried, "" if tried.is_valid else failure(tried)


def _refuse_mere_none(theirs: Sequence[str] | None, right: Sequence[str] | None) -> None:
    if not theirs and not right and theirs != right:
        raise Doubtful("it could mean that no action is needed, or that there is no plan")


class CheapestAsk(PlanningAsk):
    """An ask about a cheapest plan, in a part that names no algorithm."""

    def conventions(self, case: SearchCase) -> list[Convention]:
        actions = _actions(cheapest_plan(case))
        return [on_parameters(actions), *on_effects(actions)]

    def difficulty(self, case: SearchCase) -> Difficulty:
        plan = cheapest_plan(case)
        return Difficulty(len(_actions(plan)), (plan is None,), (bool(plan and plan.fires),))


class CheapestPlan(CheapestAsk):
    """Any valid plan that is as cheap is right too."""

    name = "plan"

    def question(self, case: SearchCase) -> str:
        return "Give a cheapest plan, or say that there is none."

    def value(self, case: SearchCase) -> Json:
        return _names(cheapest_plan(case))

    def figure(self, case: SearchCase) -> Drawn | None:
        return _picture(case, cheapest_plan(case))

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        plan = cheapest_plan(case)
        if not plan:
            yield _no_plan(case)
            return
        where = f" ({figure.name})" if figure.name else ""
        cost = f"It {unbroken(f'costs {decimal(plan.cost)}')}, and no plan is cheaper."
        yield Answer(f"A cheapest plan is {_in_words(plan)}{where}.", Fallback(ENDING, cost))
        yield _working(plan)

    def shape(self, case: SearchCase) -> WithNumber[tuple[str, ...] | None]:
        return _plan_shape(case, _NO_PLAN).called("a cheapest optimal shortest")

    def judge(self, case: SearchCase, theirs: Any, right: Any) -> Judgement:
        names, best = theirs[0], cheapest_plan(case)
        _refuse_mere_none(names, right[0])
        if names is None:
            return wrong_because("there is a plan" if best else "")
        tried, fault = _try_answer(case, names)
        if fault or not best:
            return wrong_because(fault)
        if tried.cost > best.cost:
            fault = f"your plan is valid, but it costs {decimal(tried.cost)}, and one is cheaper"
            return Judgement(_FOR_A_DEARER_PLAN, fault)
        self.shape(case).refuse_other_number(theirs, best.cost)
        return RIGHT

    def other_answers(self, case: SearchCase) -> None:
        return None

    def room(self, case: SearchCase) -> RoomNeeded:
        return RoomNeeded("list", rows_to_offer(len(self.value(case) or ())))


class CheapestCost(CheapestAsk):
    """The cost of a cheapest plan."""

    name = "cost"

    def suits(self, case: SearchCase) -> bool:
        return case.method.algorithm is None

    def question(self, case: SearchCase) -> str:
        return "What does a cheapest plan cost, if there is a plan?"

    def question_after(self, case: SearchCase, previous: object) -> Text:
        return "What does it cost?" if isinstance(previous, CheapestPlan) else self.question(case)

    def value(self, case: SearchCase) -> Json:
        plan = cheapest_plan(case)
        return to_json(plan.cost) if plan else None

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        plan = cheapest_plan(case)
        if not plan:
            yield _no_plan(case)
            return
        yield Answer(Once(ENDING, f"A cheapest plan costs {strong(decimal(plan.cost))}."))
        yield _working(plan)

    def shape(self, case: SearchCase) -> OrFailure[Written]:
        number = OneNumber(labels=("g", "C*", "cost", "total", "total cost"))
        steps = "actions steps moves" if set(case.problem.step_costs() or ()) == {1} else ""
        return OrFailure(number, _NO_PLAN).called(f"a total plan cheapest optimal {steps}")

    def judge(self, case: SearchCase, theirs: Written | None, right: object) -> Judgement:
        return super().judge(case, finite_cost(theirs), right)


class FoundPlan(PathAsk):
    """The actions of the path that the algorithm finds."""

    name = "plan"
    names_states = False
    asked_by = "plans?"

    def suits(self, case: SearchCase) -> bool:
        return case.method.algorithm is not None

    def seeks_cheapest(self, case: SearchCase) -> bool:
        """If so the question is for a plan, and otherwise for the search's own result."""
        by_depth = case.method.algorithm in ("bfs", "iterative-deepening")
        has_one_cost = len(set(case.problem.step_costs() or ())) <= 1
        return case.algorithm.weighs_costs or (by_depth and has_one_cost)

    def question(self, case: SearchCase) -> str:
        if self.seeks_cheapest(case):
            return f"Find a plan by {case.title}."
        return f"Which plan does {case.title} find?"

    def value(self, case: SearchCase) -> Json:
        return _names(_plan_to(case, case.goal))

    def figure(self, case: SearchCase) -> Drawn | None:
        return _picture(case, _plan_to(case, case.goal))

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        plan = _plan_to(case, case.goal)
        if not plan:
            yield from Cost().explain(case, figure)  # which says why there is none
            return
        where = f" ({figure.name})" if figure.name else ""
        cost = Fallback[Text](ENDING, f"Its cost {unbroken(f'is {decimal(plan.cost)}')}.")
        lead = f"The plan that {case.title} finds is"
        yield Answer(f"{lead} {_in_words(plan)}{where}.", cost)
        yield _working(plan)
        yield from course(case)
        yield remark_on_loss(case)

    def shape(self, case: SearchCase) -> WithNumber[tuple[str, ...] | None]:
        return _plan_shape(case, "the search finds no plan").called(words_for_run(case))

    def judge(self, case: SearchCase, theirs: Any, right: Any) -> Judgement:
        names, shape = theirs[0], self.shape(case)
        _refuse_mere_none(names, right[0])
        if names is None:
            return wrong_because("the search does not fail" if case.goal else "")
        tried, fault = _try_answer(case, names)
        judged = shape.compare(theirs, right)
        if judged.is_right or (not fault and self._is_as_good(case, tried)):
            shape.refuse_other_number(theirs, tried.cost)
            return RIGHT
        if fault:
            return Judgement(judged.credit, fault)
        return Judgement(judged.credit, f"your plan is valid, but {case.title} does not find it")

    def _is_as_good(self, case: SearchCase, tried: TriedPlan) -> bool:
        """Whether it and the plan found are both cheapest, where any cheapest one will do."""
        if not case.goal or tried.cost != case.goal.g or not self.seeks_cheapest(case):
            return False
        try:
            best = cheapest_plan(case)
        except LimitError:
            raise Doubtful("it is valid and as cheap as the plan found, but another") from None
        return best is not None and best.cost == tried.cost

    def other_answers(self, case: SearchCase) -> list[Any] | None:
        return None if self.seeks_cheapest(case) else []

    def room(self, case: SearchCase) -> RoomNeeded:
        return RoomNeeded("list", rows_to_offer(len(self.value(case) or ())))
