"""The order in which chaining takes symbols or tries goals."""

from __future__ import annotations

from typing import Any

from generator.answers.lists import InOrder
from generator.answers.names import OneName
from generator.answers.shape import Json
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Drawn, Placed
from generator.contract.working import Answer, Once, Steps, Working, rows_to_offer
from generator.core.words import strong
from generator.document.prose import sentence
from generator.topics.logic.asks import chaining_working, goal_tree
from generator.topics.logic.asks.blank_steps import blank_steps
from generator.topics.logic.asks.chaining_working import (
    backward_run,
    forward_run,
    is_forward,
    program,
)
from generator.topics.logic.asks.drawing import drawn_tree, room_for_tree
from generator.topics.logic.case import LogicCase
from generator.topics.logic.languages.formulas import symbol_names
from generator.topics.logic.method import CHAINING
from generator.topics.logic.sentences.printing import strong_series, symbol_maths

NEEDS_QUERY = "a goal to start from; add `query` to `given`"


def _order(case: LogicCase) -> list[str]:
    if is_forward(case):
        return [step.symbol for step in forward_run(case).steps]
    return [goal.symbol for goal in backward_run(case).goals]


def _listed_order(case: LogicCase) -> list[str]:
    order = _order(case)
    if len(order) > case.limits.tree:
        raise case.limits.past_tree("ask only for `entails`", "list", "steps")
    return order


def _has_small_tree(case: LogicCase) -> bool:
    return not is_forward(case) and goal_tree.is_small(backward_run(case))


class ChainingOrder(Ask[LogicCase]):
    """Forward, each symbol once. Backward, a goal whenever it is tried."""

    name = "order"
    spellings = ("goals", "inferred", "agenda")

    def needs(self, case: LogicCase) -> str:
        if case.method.algorithm == "backward-chaining" and not case.problem.query:
            return NEEDS_QUERY
        return case.method.need_algorithm(*CHAINING)

    def question(self, case: LogicCase) -> str:
        if is_forward(case):
            return "In what order does forward chaining take symbols from the agenda?"
        return "In what order does backward chaining try goals? List a goal each time it is tried."

    def conventions(self, case: LogicCase) -> list[Convention]:
        return chaining_working.chaining_conventions(case)

    def value(self, case: LogicCase) -> Json:
        return _order(case)

    def figure(self, case: LogicCase) -> Drawn | None:
        return drawn_tree(case) if _has_small_tree(case) and len(_order(case)) > 1 else None

    def explain(self, case: LogicCase, figure: Placed) -> Steps:
        if order := _listed_order(case):
            yield Answer(sentence("The order is ", strong_series(map(symbol_maths, order)), "."))
        else:
            yield Answer(f"It takes {strong('nothing')}, as there is no fact.")
        yield from chaining_working.explain_by_chaining(case)
        if figure.name:
            reading = f"{figure.name} has the goals, depth-first and from left to right."
            yield Once("backward steps", Working(reading))

    def shape(self, case: LogicCase) -> InOrder[str]:
        """Backward chaining starts from the query, which the question tells."""
        symbol = OneName(symbol_names(case.problem.symbols), "symbol")
        return InOrder(symbol, given=0 if is_forward(case) else 1)

    def room(self, case: LogicCase) -> RoomNeeded:
        steps = len(_listed_order(case))
        if steps > chaining_working.MOST_ROWS:
            return RoomNeeded("list", rows_to_offer(steps))
        if is_forward(case):
            header, align = chaining_working.forward_header(program(case).rules)
            bare = blank_steps(chaining_working.FORWARD_HEADER, "rlll", steps, first=0).bare_blank
            return blank_steps(header, align, steps, first=0)._replace(bare_blank=bare)
        if _has_small_tree(case):
            return room_for_tree(case)
        return blank_steps(chaining_working.BACKWARD_HEADER, "rlll", steps)

    def difficulty(self, case: LogicCase) -> Difficulty:
        return chaining_working.chaining_difficulty(case)

    def step_fault(self, case: LogicCase, step: int, theirs: Any) -> str:
        if theirs not in case.problem.symbols:
            return f"{theirs} is not one of the symbols"
        if is_forward(case):
            return _why_not_taken(case, _order(case)[:step], theirs)
        return _why_not_tried(case, step, theirs)


def _why_not_taken(case: LogicCase, taken: list[str], theirs: str) -> str:
    if theirs in taken:
        return f"{theirs} has been taken already, and is listed only once"
    fired = (rule for rule in program(case).rules if set(rule.premises).issubset(taken))
    if theirs in program(case).facts or any(rule.conclusion == theirs for rule in fired):
        return f"{theirs} is on the agenda, but is not next in the {case.method.agenda}"
    return f"{theirs} is not on the agenda: it is no fact, and no rule for it has fired"


def _why_not_tried(case: LogicCase, step: int, theirs: str) -> str:
    goals = backward_run(case).goals
    if not step:
        return "backward chaining starts from the query"
    last, right = goals[step - 1], goals[step]
    if right.depth > last.depth:
        return f"{theirs} is not the first premise of the first rule for {last.symbol}"
    if last.holds:
        return f"{last.symbol} is a fact, and {theirs} is not the next premise that is waiting"
    return f"{last.symbol} fails here, and {theirs} does not begin the next rule that is waiting"
