"""`of`: the values, Q-values, best actions or sweeps of only some states."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from generator.contract.arithmetic import stated
from generator.contract.ask import RoomNeeded
from generator.contract.case import Difficulty
from generator.contract.marks import Placed
from generator.contract.pointing import PointedAsk
from generator.contract.separating import separated
from generator.contract.working import Answer, Once, Steps
from generator.core.inexact import Real
from generator.core.rounding import Printer
from generator.core.words import agree, count, listing, strong
from generator.document.blocks import Table
from generator.document.formula import Formula, Row, row
from generator.document.prose import Text, sentence
from generator.topics.decisions.asks import pointed_working as working
from generator.topics.decisions.asks import tables
from generator.topics.decisions.asks.equations import after_sweep, final_symbol, of
from generator.topics.decisions.asks.learning_working import TITLES
from generator.topics.decisions.asks.long_runs import MOST_ROWS, elided, left_out
from generator.topics.decisions.asks.pieces import Q_VALUES
from generator.topics.decisions.asks.working import MOST_STATES_IN_A_SENTENCE
from generator.topics.decisions.case import DecisionCase
from generator.topics.decisions.learning_run import MAXIMISING
from generator.topics.decisions.shapes import actions_of


def _when(case: DecisionCase) -> str:
    """The run that a question is about, to open its sentence."""
    method = case.method
    if case.is_learning:
        return f"After {TITLES[case.run.algorithm]} from the steps"
    if method.algorithm == "policy-iteration":
        return "Once policy iteration is stable"
    algorithm = "value iteration" if case.plan.policy is None else "policy evaluation"
    if method.iterations is None:
        return f"In the limit of {algorithm}"
    return f"After {count(method.iterations, 'sweep')} of {algorithm}"


def _in_a_sentence(printer: Printer, values: Mapping[Row, Real]) -> Text:
    printer = printer.among(values.values())
    each = (stated(printer, name, value) for name, value in values.items())
    return sentence(separated(each, ", "), ".")


class _AboutStates(PointedAsk[DecisionCase]):
    @abstractmethod
    def asking(self, case: DecisionCase) -> Text:
        """Completes "What"."""

    @property
    def title(self) -> str:
        return self.whole.title

    def labels(self, case: DecisionCase) -> str:
        return listing(map(case.problem.label, self.names))

    def question(self, case: DecisionCase) -> Text:
        return sentence(f"{_when(case)}, what ", self.asking(case), "?")

    def question_after(self, case: DecisionCase, previous: object) -> Text:
        if isinstance(previous, _AboutStates):
            return sentence("What ", self.asking(case), "?")
        return self.question(case)

    def filling_in(self, case: DecisionCase, blank: Table) -> RoomNeeded:
        """After whatever the whole question starts from."""
        given = self.whole.room(case).given
        return RoomNeeded("argument", blank=blank, given=given, working="below")

    def difficulty(self, case: DecisionCase) -> Difficulty:
        """In a variant, none of its states becomes terminal, or stops being so or having worth."""
        whole = self.whole.difficulty(case)
        acting = tuple(state in case.q_values for state in self.names if not case.is_learning)
        has_worth = any(case.values[state] for state in self.names)
        return whole._replace(same=(*whole.same, acting), kept=(*whole.kept, has_worth))


class ValuesOfStates(_AboutStates):
    def _symbol(self, case: DecisionCase) -> Formula:
        return row("V") if case.is_learning else final_symbol(case.plan)

    def asking(self, case: DecisionCase) -> Text:
        if len(self.names) > MOST_STATES_IN_A_SENTENCE:
            return f"are the values of {self.labels(case)}"
        *first, last = (of(self._symbol(case), state) for state in self.names)
        if not first:
            return sentence("is ", last)
        return sentence("are ", separated(first, ", "), " and ", last)

    def explain(self, case: DecisionCase, figure: Placed) -> Steps:
        values = {state: case.values[state] for state in self.names}
        if len(values) > MOST_STATES_IN_A_SENTENCE:
            yield Answer("The values are below.")
            yield tables.values_table(case.printer, values)._replace(role="answer")
        else:
            named = {of(self._symbol(case), state): value for state, value in values.items()}
            yield Answer(_in_a_sentence(case.printer, named))
        if case.is_learning:
            yield from working.learned(case.run, self.names, with_action=False)
            if case.run.algorithm in MAXIMISING:
                yield from working.greatest_q_values(case.run, self.names)
        elif case.method.iterations is None:
            yield from working.in_the_limit(case.plan, self.names)
        else:
            yield from working.last_sweep(case.plan, self.names)


def _named_q_values(case: DecisionCase, states: Sequence[str]) -> dict[Row, Real]:
    return {
        of("Q", case.problem.label(state), action): value
        for state in states
        for action, value in case.q_values[state].items()
    }


class QValuesOfStates(_AboutStates):
    def asking(self, case: DecisionCase) -> Text:
        return f"is the Q-value of each action in {self.labels(case)}"

    def explain(self, case: DecisionCase, figure: Placed) -> Steps:
        named = _named_q_values(case, self.names)
        if len(named) > MOST_STATES_IN_A_SENTENCE:
            own = {state: case.q_values[state] for state in self.names}
            yield Answer("The Q-values are below.", covers=[Q_VALUES])
            yield tables.q_table(case.printer, own, case.best_actions)._replace(role="answer")
        else:
            yield Answer(_in_a_sentence(case.printer, named), covers=[Q_VALUES])
        if case.is_learning:
            yield from working.learned(case.run, self.names, with_action=True)
        else:
            yield from working.look_ahead(case.plan, self.names)

    def room(self, case: DecisionCase) -> RoomNeeded:
        actions = {state: list(actions_of(case)[state]) for state in self.names}
        return self.filling_in(case, tables.blank_q_table(actions))


class PolicyOfStates(_AboutStates):
    def asking(self, case: DecisionCase) -> Text:
        return f"is the best action in {agree(len(self.names), '', 'each of ')}{self.labels(case)}"

    def explain(self, case: DecisionCase, figure: Placed) -> Steps:
        best = {case.problem.label(s): " or ".join(case.best_actions[s]) for s in self.names}
        if len(best) == 1:
            yield Answer(f"The best action in {self.labels(case)} is {strong(*best.values())}.")
        else:
            each = "; ".join(f"{state}: {actions}" for state, actions in best.items())
            yield Answer(f"The best actions are {strong(each)}.")
        if case.is_learning:
            own = {state: case.q_values[state] for state in self.names}
            yield from working.learned(case.run, self.names, with_action=True)
            yield Once(Q_VALUES, tables.q_table(case.printer, own, case.best_actions))
        else:
            yield from working.look_ahead(case.plan, self.names)
            yield working.warning_of_ties(case.plan, self.names)

    def other_answers(self, case: DecisionCase) -> list[Any] | None:
        """Whether a tied action is right may depend on the action in another state."""
        return self.whole.other_answers(case) if len(self.names) > 1 else []


class SweepsOfStates(_AboutStates):
    def _numbers(self, case: DecisionCase) -> range:
        return range(1, (case.method.iterations or 0) + 1)

    def _printed(self, case: DecisionCase) -> list[int]:
        return elided(self._numbers(case), 2 * MOST_ROWS)

    def asking(self, case: DecisionCase) -> Text:
        values = agree(len(self.names), "is the value", "are the values")
        return f"{values} of {self.labels(case)} after each sweep"

    def question(self, case: DecisionCase) -> Text:
        run = _when(case).replace("After", "In", 1)
        return sentence(f"{run}, what ", self.asking(case), "?")

    def explain(self, case: DecisionCase, figure: Placed) -> Steps:
        plan, numbers = case.plan, self._printed(case)
        if len(self.names) == 1 and len(numbers) <= MOST_STATES_IN_A_SENTENCE:
            (state,) = self.names
            named = {of(after_sweep(n), state): plan.all_sweeps[n - 1][state] for n in numbers}
            yield Answer(_in_a_sentence(plan.printer, named))
        else:
            yield Answer("The sweeps are below.", left_out(self._numbers(case), numbers))
            yield tables.sweeps_table(plan, numbers, self.names)._replace(role="answer")
        yield from working.sweeps_on_the_way(plan, self.names, numbers)
        yield from working.last_sweep(plan, self.names)

    def room(self, case: DecisionCase) -> RoomNeeded:
        blank = tables.blank_sweeps(self.names, self._printed(case))
        return self.filling_in(case, blank)
