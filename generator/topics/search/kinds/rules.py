"""A state space given by rules over numbers. A state is the variables' values, in order."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

from generator.core.errors import Mistake, Mistakes, Place, mistake
from generator.core.numbers import Exact, Number, decimal
from generator.core.words import quote, suggest
from generator.document.blocks import Block, Paragraph, Table
from generator.reading.expression import EXPRESSION, Expression, Function
from generator.reading.fields import EXACT, NAME, list_of, table_of
from generator.reading.model import Key, Model, nested, optional
from generator.topic.notation import Unreadable, in_groups, tuples_in, without_remark
from generator.topics.search.problem import SearchProblem, Successor

Values = tuple[Exact, ...]


class Action(Model):
    noun = "an action"

    name = Key(NAME, "What the action is called.")
    if_ = optional(EXPRESSION, "When the action applies. Always, if left out.", also=["when"])
    set = Key(
        table_of(EXPRESSION, least=1), "New values for variables, all worked out from the old ones."
    )
    cost = Key(EXPRESSION, "What the action costs.", Expression("1", Place()))


class _Compiled(NamedTuple):
    action: Action
    applies: Function | None
    changes: list[tuple[int, Function]]
    cost: Function


class Rules(SearchProblem):
    name = "rules"
    action_key = "an arc carries its action"

    start = Key(table_of(EXACT, least=1, most=50), "Each variable's first value.")
    goal = Key(EXPRESSION, "An expression that is true in a goal state.")
    legal = optional(EXPRESSION, "An expression that every state must make true.")
    actions = Key(
        list_of(nested(Action), most=200), "The actions, each with name, if, set and cost."
    )
    heuristic = optional(EXPRESSION, "An expression that estimates the cost to a goal.", also=["h"])

    def expressions(self) -> list[Expression]:
        found = [self.goal, self.legal, self.heuristic]
        for action in self.actions:
            found += [action.if_, action.cost, *action.set.values()]
        return [expression for expression in found if expression]

    def check(self) -> Iterator[Mistake]:
        mistakes = Mistakes()
        for expression in self.expressions():
            with mistakes.catching():
                expression.bind(list(self.start))
        for condition in (self.goal, self.legal, *(action.if_ for action in self.actions)):
            with mistakes.catching():
                if condition:
                    condition.refuse_unless_condition(lambda name: True)
        for action in self.actions:
            for variable in (v for v in action.set if v not in self.start):
                remedy = suggest(variable, self.start)
                mistakes.add(
                    action.at("set", variable),
                    f"`start` has no variable {quote(variable)}; {remedy}",
                )
            with mistakes.catching():
                if not action.cost.names():
                    _cost(action, action.cost.bind_number([])(()))
        with mistakes.catching():
            if not mistakes.found and not self.allows(self.initial()):
                mistakes.add(
                    self.at("legal"), "the start itself is not legal; change `start` or `legal`"
                )
        return iter(mistakes.found)

    @cached_property
    def compiled(self) -> list[_Compiled]:
        names = list(self.start)
        return [
            _Compiled(
                action,
                action.if_.bind(names) if action.if_ else None,
                [
                    (names.index(variable), value.bind_number(names))
                    for variable, value in action.set.items()
                ],
                action.cost.bind_number(names),
            )
            for action in self.actions
        ]

    @cached_property
    def allows(self) -> Function:
        return self.legal.bind(list(self.start)) if self.legal else lambda state: True

    @cached_property
    def reached(self) -> Function:
        return self.goal.bind(list(self.start))

    @cached_property
    def estimate(self) -> Callable[[Values], Number] | None:
        return self.heuristic.bind_number(list(self.start)) if self.heuristic else None

    def initial(self) -> Values:
        return tuple(self.start.values())

    def is_goal(self, state: Values) -> bool:
        return bool(self.reached(state))

    def successors(self, state: Values) -> list[Successor]:
        found = []
        for action, applies, changes, cost in self.compiled:
            if applies is None or applies(state):
                values = list(state)
                for index, change in changes:
                    values[index] = change(state)
                if self.allows(values):
                    found.append((action.name, tuple(values), _cost(action, cost(state))))
        return found

    def effort(self) -> int:
        per_successor = (
            sum(e.effort for e in (self.goal, self.legal, self.heuristic) if e)
            + len(self.start) // 4
        )
        own = sum(expression.effort for expression in self.expressions())
        slow = any(value.denominator > 1 for value in self.start.values()) or any(
            expression.effort > len(list(expression.term.walk()))
            for expression in self.expressions()
        )
        return (own + per_successor * (len(self.actions) - 1)) * (3 if slow else 1) // 3 + 1

    def step_costs(self) -> list[Exact] | None:
        if any(action.cost.names() for action in self.actions):
            return None
        return [compiled.cost(self.initial()) for compiled in self.compiled]

    def label(self, state: Values) -> str:
        return ",".join(map(str, state))

    def shown(self, state: Values) -> str:
        return decimal(state[0]) if len(state) == 1 else f"({','.join(map(decimal, state))})"

    def states_in(self, text: str) -> list[str]:
        states = tuples_in(text, len(self.start))
        names = re.findall(r"(\w+) ?=(?!>)", without_remark(text))
        if not names:
            return [",".join(values) for values in states]
        orders = in_groups(names, len(self.start))
        if len(orders) != len(states) or any(set(order) != set(self.start) for order in orders):
            raise Unreadable
        by_name = (
            dict(zip(order, values, strict=True))
            for order, values in zip(orders, states, strict=True)
        )
        return [",".join(values[name] for name in self.start) for values in by_name]

    def move_names(self) -> dict[str, str]:
        return {action.name: action.name for action in self.actions}

    def alphabetical(self, state: Values) -> Values:
        return state

    def describe(self) -> Iterator[Block]:
        state = (
            f"({','.join(self.start)})"
            if len(self.start) > 1
            else f"a value of {next(iter(self.start))}"
        )
        legal = f" Only states with {self.legal} are allowed." if self.legal else ""
        yield Paragraph(
            f"A state is {state}. The start is {self.shown(self.initial())}, and a goal is a state with {self.goal}."
            f"{legal} The actions are listed in order; each sets its variables all at once."
        )
        rows = tuple(
            (
                a.name,
                str(a.if_ or "always"),
                ", ".join(f"{v} ← {value}" for v, value in a.set.items()),
                str(a.cost),
            )
            for a in self.actions
        )
        yield Table(("Action", "Applies if", "Effect", "Cost"), rows, "lllr")
        if self.heuristic:
            yield Paragraph(f"The heuristic is ℎ = {self.heuristic}.")


def _cost(action: Action, cost: Exact) -> Exact:
    if cost < 0:
        raise mistake(
            action.cost.place,
            f"a cost cannot be negative, and this comes to {cost}; make it 0 or more",
        )
    return cost
