"""What the asks about values and policies have in common."""

from __future__ import annotations

from abc import abstractmethod

from generator.contract.ask import Ask, RoomNeeded
from generator.contract.marks import Placed
from generator.contract.working import Steps
from generator.core.words import count
from generator.document.blocks import Figure, Table
from generator.document.prose import Text
from generator.topics.decisions import learning
from generator.topics.decisions.asks import grids
from generator.topics.decisions.asks.working import working
from generator.topics.decisions.case import DecisionCase
from generator.topics.decisions.conventions import given_policy_in_words, has_pictured_policy
from generator.topics.decisions.kinds.episodes import Episodes
from generator.topics.decisions.kinds.gridworld import Gridworld
from generator.topics.decisions.method import PLANNING


def grid_of(case: DecisionCase) -> Gridworld | None:
    return case.problem if isinstance(case.problem, Gridworld) else None


def where(figure: Placed) -> str:
    """Where an answer is: in its figure, or else in a table under the sentence."""
    return f"in {figure.name}" if figure.name else "below"


def acting_states(case: DecisionCase) -> list[str]:
    """Those that have actions."""
    if case.is_learning:
        assert isinstance(case.problem, Episodes)
        return [state for state in case.problem.states if state in case.problem.acting]
    return list(case.plan.process.actions)


def actions_of(case: DecisionCase) -> dict[str, list[str]]:
    return {state: list(own) for state, own in case.q_values.items()}


class DecisionAsk(Ask[DecisionCase]):
    @property
    @abstractmethod
    def what(self) -> str:
        """Completes "Give"."""

    def needs(self, case: DecisionCase) -> str:
        if case.is_learning:
            return learning.needs(case.run, self.name)
        return case.method.need_algorithm(*PLANNING)

    def question(self, case: DecisionCase) -> str:
        if case.is_learning:
            return learning.question(case.run, self.what)
        return f"{_task(case)}, and give {self.what}."

    def question_after(self, case: DecisionCase, previous: object) -> str:
        if isinstance(previous, DecisionAsk) or (case.is_learning and _has_run(previous)):
            return f"Give {self.what}."
        return self.question(case)

    def premises(self, case: DecisionCase, has_figures: bool) -> list[Text]:
        if case.is_learning:
            return learning.premises(case.run)
        return given_policy_in_words(case.plan, has_figures)

    def working(self, case: DecisionCase) -> Steps:
        """How the values come about. A part prints it once."""
        if case.is_learning:
            return learning.working(case.run, self.name)
        return working(case.plan)

    def filling_in(self, case: DecisionCase, blank: Figure | Table) -> RoomNeeded:
        """A blank for the answer, after the policy that the question gives, if that is drawn."""
        is_drawn = not case.is_learning and has_pictured_policy(case.plan)
        given = grids.given_policy(case.plan) if is_drawn else None
        return RoomNeeded("argument", blank=blank, given=given, working="below")


def _has_run(previous: object) -> bool:
    return isinstance(previous, Ask) and previous.name in ("updates", "weights")


def _task(case: DecisionCase) -> str:
    method = case.method
    if method.algorithm == "policy-iteration":
        return "Run policy iteration until the policy is stable"
    is_evaluation = method.algorithm == "policy-evaluation"
    if method.iterations is None:
        return "Evaluate the policy" if is_evaluation else "Take value iteration to its limit"
    algorithm = "policy evaluation" if is_evaluation else "value iteration"
    return f"Run {count(method.iterations, 'sweep')} of {algorithm}"
