"""Taking actions: those that the start allows, and those of a given plan."""

from __future__ import annotations

from typing import Any

from generator.answers.lists import AnyOrder
from generator.answers.shape import RIGHT, Judgement
from generator.answers.unreadable import Doubtful
from generator.contract.ask import RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.working import Answer, Once, Step, Steps, once, table
from generator.core.words import capital, strong
from generator.document.prose import Text
from generator.topics.search.case import SearchCase
from generator.topics.search.planning.asks.common import (
    PlanningAsk,
    action_called,
    are_false,
    failure,
    ground_of,
    in_a_row,
    literal_set,
    on_effects,
    on_parameters,
    shown,
    strips,
    table_of_steps,
    two_ends,
)
from generator.topics.search.planning.grounding import GroundAction
from generator.topics.search.planning.shapes import PlanVerdict, StateOrStep, action_shape
from generator.topics.search.planning.trying import TriedPlan, false_in, try_out
from generator.topics.search.wording import kept_whole


def _at_the_start(case: SearchCase) -> list[GroundAction]:
    ground = ground_of(case)
    return ground.applicable(ground.start)


class Applicable(PlanningAsk):
    """The actions that can be taken at the start."""

    name = "applicable"

    def question(self, case: SearchCase) -> str:
        return "Which actions can be taken at the start?"

    def value(self, case: SearchCase) -> list[str]:
        return [action.name for action in _at_the_start(case)]

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        actions = _at_the_start(case)
        if not actions:
            yield Answer(f"{strong('None')}: every action has a precondition that is false.")
            return
        yield Answer(f"The start allows {strong(in_a_row(self.value(case)))}.")
        if any(action.pre for action in actions):
            rows = [(kept_whole(a.name), ", ".join(map(shown, a.pre)) or "none") for a in actions]
            yield table(
                ("Action allowed at the start", "Its preconditions, all true"), two_ends(rows), "ll"
            )

    def shape(self, case: SearchCase) -> AnyOrder[str]:
        ground = ground_of(case)
        return AnyOrder(action_shape(ground.task), len(ground.actions)).called("actions")

    def fault(self, case: SearchCase, theirs: frozenset[str], right: frozenset[str]) -> str:
        if not theirs - right:
            return ""
        name, ground = min(theirs - right), ground_of(case)
        action = action_called(case, name)
        if not action:
            return f"there is no action {name}"
        lacking = false_in(ground, action.pre, ground.start)
        return f"{name} cannot be taken, since its {are_false(lacking, 'precondition')}"

    def conventions(self, case: SearchCase) -> list[Convention]:
        return [on_parameters(_at_the_start(case))]

    def difficulty(self, case: SearchCase) -> Difficulty:
        return Difficulty(len(_at_the_start(case)))


class TryingAsk(PlanningAsk):
    """An ask about the `plan` that the sheet gives."""

    def plan(self, case: SearchCase) -> tuple[GroundAction, ...]:
        return strips(case).plan or ()

    def tried(self, case: SearchCase) -> TriedPlan:
        return case.remember(TryingAsk, lambda: try_out(ground_of(case), self.plan(case)))

    def needs(self, case: SearchCase) -> str:
        return "actions to try out; add `plan` to `given`" if strips(case).plan is None else ""

    def premises(self, case: SearchCase, has_figures: bool) -> list[Text]:
        actions = in_a_row(action.name for action in self.plan(case))
        return [f"The plan is {actions}." if actions else "The plan has no actions."]

    def working(self, case: SearchCase) -> Once[Step]:
        steps = table_of_steps(self.tried(case))
        return Once(steps, steps)

    def judge_step(self, case: SearchCase, step: int) -> Judgement:
        """An answer that the plan fails at this step."""
        tried = self.tried(case)
        if not tried.blocked or step != len(tried.steps) + 1:
            raise Doubtful(f"step {step} is not the first that cannot be taken")
        return RIGHT

    def why_not(self, case: SearchCase) -> Once[Text]:
        return once(f"{capital(failure(self.tried(case)))}.")

    def conventions(self, case: SearchCase) -> list[Convention]:
        return on_effects(self.plan(case))

    def difficulty(self, case: SearchCase) -> Difficulty:
        tried = self.tried(case)
        return Difficulty(len(tried.steps), (tried.is_valid, tried.blocked is None), (tried.fires,))


class PlanResult(TryingAsk):
    """The atoms that are true after the plan."""

    name = "result"

    def question(self, case: SearchCase) -> str:
        spared = " You may leave out those that never change." if ground_of(case).unchanging else ""
        return f"Which atoms are true after the plan, if all its steps can be taken?{spared}"

    def value(self, case: SearchCase) -> list[str] | None:
        tried = self.tried(case)
        return None if tried.blocked else list(map(str, ground_of(case).facts_of(tried.state)))

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        tried, ground = self.tried(case), ground_of(case)
        if tried.blocked:
            yield Answer(f"The plan {strong('fails')}, so no state results.", self.why_not(case))
        else:
            atoms = in_a_row(ground.facts_of(tried.state & ~ground.unchanging))
            lead = "Apart from the atoms that never change, the" if ground.unchanging else "The"
            yield Answer(f"{lead} state after the plan is {strong(atoms or 'empty')}.")
        yield self.working(case)

    def shape(self, case: SearchCase) -> StateOrStep:
        atoms = literal_set(case, "atom")
        return StateOrStep(atoms, "a step cannot be taken").called("state atoms facts")

    def judge(self, case: SearchCase, theirs: Any, right: Any) -> Judgement:
        """An answer may also say of some atoms that they are false."""
        if isinstance(theirs, int):
            return self.judge_step(case, theirs)
        shape = self.shape(case)
        if right is not None and theirs is not None:
            theirs = frozenset(e for e in theirs if not e.startswith("~") or e[1:] in right)
        elif right is not None and shape.compare(frozenset(), right).is_right:
            raise Doubtful("it could mean that no atom is true, or that the plan fails")
        return shape.compare(theirs, right)

    def fault(self, case: SearchCase, theirs: Any, right: Any) -> str:
        if right is None:
            return failure(self.tried(case))
        return "every step can be taken" if theirs is None else ""

    def room(self, case: SearchCase) -> RoomNeeded:
        """Its size does not tell whether the plan fails."""
        return RoomNeeded("list", 4 * len(self.plan(case)))


class ValidPlan(TryingAsk):
    """Whether the plan can be taken, and reaches the goal."""

    name = "valid-plan"
    same_in_variants = True

    def question(self, case: SearchCase) -> str:
        return "Is the plan valid: can each step be taken, and does it reach the goal?"

    def value(self, case: SearchCase) -> bool:
        return self.tried(case).is_valid

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        if self.value(case):
            yield Answer(strong("Yes."), "Each step can be taken, and the goal holds at the end.")
        else:
            yield Answer(strong("No."), self.why_not(case))
        yield self.working(case)

    def shape(self, case: SearchCase) -> PlanVerdict:
        return PlanVerdict()

    def judge(self, case: SearchCase, theirs: Any, right: Any) -> Judgement:
        judged = super().judge(case, theirs, right)
        steps = [int(claim) for claim, _ in theirs if claim.isdigit()]
        return self.judge_step(case, steps[0]) if steps and judged.is_right else judged

    def fault(self, case: SearchCase, theirs: Any, right: Any) -> str:
        return "" if self.value(case) else failure(self.tried(case))

    def room(self, case: SearchCase) -> RoomNeeded:
        return RoomNeeded("argument")
