"""The best actions in each state."""

from __future__ import annotations

from generator.answers.shape import Json, Judgement, wrong_because
from generator.answers.tables import ByName, by_name
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention
from generator.contract.marks import Marked, Placed
from generator.contract.working import Answer, Once, Steps, Working, blank_table, once, table
from generator.core.words import strong
from generator.reading.nodes import Node
from generator.topics.decisions import shapes
from generator.topics.decisions.asks import grids, tables
from generator.topics.decisions.asks.base import DecisionAsk, actions_of, grid_of
from generator.topics.decisions.asks.pieces import MOVES, Q_VALUES, VALUES, VALUES_WITH_MOVES
from generator.topics.decisions.asks.working import (
    MOST_STATES_IN_A_SENTENCE,
    endless_ties,
    looking_ahead,
    sweeps_before_the_answer,
)
from generator.topics.decisions.case import DecisionCase
from generator.topics.decisions.conventions import look_ahead
from generator.topics.decisions.earning import falling_short
from generator.topics.decisions.method import SWEEPING
from generator.topics.decisions.shapes import Actions

_WORKING_HAS_Q_VALUES = ("policy-iteration", "direct", "approximate-q")


class Policy(DecisionAsk):
    name = "policy"
    spellings = ("best-actions", "best-action", "greedy-policy", "optimal-policy", "actions")
    what = "the best action in each state"

    def value(self, case: DecisionCase) -> Json:
        return {state: list(best) for state, best in case.best_actions.items()}

    def conventions(self, case: DecisionCase) -> list[Convention]:
        has_tie = any(len(best) > 1 for best in case.best_actions.values())
        ties = Convention(
            "ties",
            "All actions that tie for best are given.",
            matters=has_tie,
            defines=True,  # any of them is right, and a worksheet must not tell of a tie
        )
        if case.is_learning:
            return [*case.conventions(), ties]
        return [*case.conventions(), *look_ahead(case.plan), ties]

    def figure(self, case: DecisionCase) -> Marked | None:
        return Marked(grids.ValuesCanvas(case.plan), (grids.ARROWS,)) if grid_of(case) else None

    def asks_for_figure(self, case: DecisionCase) -> bool:
        return True

    def explain(self, case: DecisionCase, figure: Placed) -> Steps:
        best = {state: " or ".join(own) for state, own in case.best_actions.items()}
        if figure.name:
            arrows = f"The best moves are the arrows in {figure.name}."
            yield Once(VALUES_WITH_MOVES, Answer(arrows, covers=[VALUES, MOVES]))
        elif len(best) > MOST_STATES_IN_A_SENTENCE:
            yield Answer("The best actions are below.")
            column = ("Best action", list(best.values()))
            yield tables.by_state(list(best), [column], table)._replace(role="answer")
        else:
            each = "; ".join(f"{state}: {actions}" for state, actions in best.items())
            yield Answer(f"The best actions are {strong(each)}.")
        yield from self.working(case)
        if figure.name:
            yield from sweeps_before_the_answer(case.plan)
        if not case.is_learning:
            yield Working(once(endless_ties(case.plan)))
        if case.method.algorithm in SWEEPING:
            yield from looking_ahead(case.plan, in_full=False)
        if not figure.name and case.method.algorithm not in _WORKING_HAS_Q_VALUES:
            yield Once(Q_VALUES, tables.q_table(case.printer, case.q_values, case.best_actions))

    def shape(self, case: DecisionCase) -> ByName[frozenset[str]]:
        return shapes.policy(case)

    def judge(self, case: DecisionCase, theirs: Actions, right: Actions) -> Judgement:
        """With a known model, the actions together must also earn its values."""
        shape, theirs = self.shape(case), shapes.spelt_out(case, theirs)
        faults = shape.faults(theirs, right)
        if not faults and not case.is_learning:
            for state in sorted(falling_short(case.plan, by_name(right) | by_name(theirs))):
                never = f"from {case.problem.label(state)} your actions never end"
                faults[state,] = wrong_because(f"{never}, and do not earn its value")
        return shape.with_faults(theirs, right, faults)

    def other_answers(self, case: DecisionCase) -> list[Actions] | None:
        """Tied actions that could go round for ever are right only in some company."""
        return None if not case.is_learning and endless_ties(case.plan) else []

    def pointed(self, case: DecisionCase, of: Node) -> Ask[DecisionCase]:
        from generator.topics.decisions.asks.pointed import PolicyOfStates  # few sheets need it

        return PolicyOfStates(self, case, of)

    def room(self, case: DecisionCase) -> RoomNeeded:
        if grid_of(case):
            blank = grids.to_fill_in([grids.world(case.plan)], "Draw each best move as an arrow.")
            return self.filling_in(case, blank)
        rows = [[state] for state in actions_of(case)]
        return self.filling_in(case, blank_table(["State", "Best action"], rows, "lc"))
