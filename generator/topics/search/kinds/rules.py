"""A state space given by rules over numbers. A state is the variables' values, in order."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from functools import cached_property
from typing import Any

from generator.core.dice import Dice
from generator.core.errors import Mistake, Mistakes, Place, mistake
from generator.core.numbers import Exact, Number, decimal
from generator.core.records import NamedTuple
from generator.core.words import listing, mentions_in_order, quote, suggest
from generator.document.blocks import Block, Paragraph, Table
from generator.reading.expression import EXPRESSION, Expression, Function
from generator.reading.fields import EXACT, NAME, list_of, table_of
from generator.reading.model import Key, Model, nested, optional
from generator.topic.instance import Varying
from generator.topic.notation import Unreadable, in_groups, tuples_in, without_remark
from generator.topics.search.kinds import rules_variants
from generator.topics.search.kinds.formulas import FormulaProblem
from generator.topics.search.problem import Successor

Values = tuple[Exact, ...]

MOST_VARIABLES = 50
MOST_ACTIONS = 200
# What counts as one operation: copying so many values, or so many steps on whole numbers.
_COPIES_PER_OPERATION = 4
_WHOLE_STEPS_PER_OPERATION = 3
# The m of "m = 3", but not of "m => 3".
_NAME_BEFORE_EQUALS = r"(\w+) ?=(?!>)"


class Action(Model):
    """One item of `actions`."""

    noun = "an action"

    name = Key(NAME, "What the action is called.")
    if_ = optional(EXPRESSION, "When the action applies. Always, if left out.", also=["when"])
    set = Key(
        table_of(EXPRESSION, least=1), "New values for variables, all worked out from the old ones."
    )
    cost = Key(EXPRESSION, "What the action costs.", Expression("1", Place()))

    def checked_cost(self, cost: Exact) -> Exact:
        """A value of `cost`, unless it is negative."""
        if cost < 0:
            fault = f"a cost cannot be negative, and this comes to {cost}"
            raise mistake(self.cost.place, f"{fault}; make it 0 or more")
        return cost

    def as_data(self) -> dict[str, Any]:
        """As a sheet would give it."""
        data: dict[str, Any] = {"name": self.name}
        if self.if_:
            data["if"] = self.if_.text
        data["set"] = {variable: value.text for variable, value in self.set.items()}
        if "cost" in self.entries:
            data["cost"] = self.cost.text
        return data

    def as_row(self) -> tuple[str, ...]:
        """Its name, condition, effect and cost, for a table."""
        effect = ", ".join(f"{variable} ← {value}" for variable, value in self.set.items())
        return self.name, str(self.if_ or "always"), effect, str(self.cost)


class _Compiled(NamedTuple):
    """An action's expressions as functions of a state. Each change has its variable's index."""

    action: Action
    applies: Function | None
    changes: list[tuple[int, Function]]
    cost: Function


def _compile(action: Action, variables: list[str]) -> _Compiled:
    applies = action.if_.bind(variables) if action.if_ else None
    changes = [
        (variables.index(variable), value.bind_number(variables))
        for variable, value in action.set.items()
    ]
    return _Compiled(action, applies, changes, action.cost.bind_number(variables))


class Rules(FormulaProblem, Varying):
    """Variables that hold numbers, and actions that change them."""

    name = "rules"
    names_actions = True
    varies = ("start", "actions")

    start = Key(table_of(EXACT, least=1, most=MOST_VARIABLES), "Each variable's first value.")
    goal = Key(EXPRESSION, "An expression that is true in a goal state.")
    legal = optional(EXPRESSION, "An expression that every state must make true.")
    actions = Key(
        list_of(nested(Action), most=MOST_ACTIONS), "The actions, each with name, if, set and cost."
    )

    @property
    def variables(self) -> list[str]:
        """Their names, in the order of a state's values."""
        return list(self.start)

    def expressions(self) -> list[Expression]:
        """All that the sheet gives, but for heuristics."""
        found = [self.goal, self.legal]
        for action in self.actions:
            found += [action.if_, action.cost, *action.set.values()]
        return [expression for expression in found if expression]

    def conditions(self) -> list[Expression]:
        """The expressions that must be true or false."""
        found = [self.goal, self.legal, *(action.if_ for action in self.actions)]
        return [condition for condition in found if condition]

    def check(self) -> Iterator[Mistake]:
        mistakes = Mistakes()
        mistakes.extend(super().check())
        for expression in self.expressions():
            with mistakes.catching():
                expression.bind(self.variables)
        for condition in self.conditions():
            with mistakes.catching():
                condition.refuse_unless_condition(lambda name: True)
        for action in self.actions:
            self._check_action(action, mistakes)
        with mistakes.catching():
            if not mistakes.found and not self.allows(self.initial()):
                fault = "the start itself is not legal"
                mistakes.add(self.at("legal"), f"{fault}; change `start` or `legal`")
        return iter(mistakes.found)

    def _check_action(self, action: Action, mistakes: Mistakes) -> None:
        """It may set only known variables, and a fixed cost may not be negative."""
        for variable in action.set:
            if variable not in self.start:
                fault = f"`start` has no variable {quote(variable)}"
                remedy = suggest(variable, self.start)
                mistakes.add(action.at("set", variable), f"{fault}; {remedy}")
        if not action.cost.names():
            with mistakes.catching():
                fixed_cost = action.cost.bind_number([])
                action.checked_cost(fixed_cost(()))

    @cached_property
    def compiled(self) -> list[_Compiled]:
        return [_compile(action, self.variables) for action in self.actions]

    @cached_property
    def allows(self) -> Function:
        """Whether a state is legal."""
        if self.legal is None:
            return lambda state: True
        return self.legal.bind(self.variables)

    @cached_property
    def meets_goal(self) -> Function:
        return self.goal.bind(self.variables)

    def bound(self, formula: Expression) -> Callable[[Values], Number]:
        return formula.bind_number(self.variables)

    def initial(self) -> Values:
        return tuple(self.start.values())

    def is_goal(self, state: Values) -> bool:
        return bool(self.meets_goal(state))

    def successors(self, state: Values) -> list[Successor]:
        found = []
        for action, applies, changes, cost in self.compiled:
            if applies is None or applies(state):
                values = list(state)
                for index, change in changes:
                    values[index] = change(state)
                if self.allows(values):
                    found.append((action.name, tuple(values), action.checked_cost(cost(state))))
        return found

    def effort(self) -> int:
        """Every expression once, and for each further action, the tests on its successor again."""
        tests = sum(test.effort for test in (self.goal, self.legal, self.formula) if test)
        per_successor = tests + len(self.start) // _COPIES_PER_OPERATION
        steps = sum(expression.effort for expression in self._evaluated())
        steps += per_successor * (len(self.actions) - 1)
        if self._uses_fractions():
            return steps + 1
        return steps // _WHOLE_STEPS_PER_OPERATION + 1

    def _evaluated(self) -> list[Expression]:
        """The expressions that a search may work out."""
        return [*self.expressions(), self.formula] if self.formula else self.expressions()

    def _uses_fractions(self) -> bool:
        if any(value.denominator > 1 for value in self.start.values()):
            return True
        # Only fractions make an expression's effort exceed its number of terms.
        return any(e.effort > len(list(e.term.walk())) for e in self._evaluated())

    def step_costs(self) -> list[Exact] | None:
        if any(action.cost.names() for action in self.actions):
            return None
        return [compiled.cost(self.initial()) for compiled in self.compiled]

    def label(self, state: Values) -> str:
        return ",".join(map(str, state))

    def shown(self, state: Values) -> str:
        values = ",".join(map(decimal, state))
        return values if len(state) == 1 else f"({values})"

    def alphabetical(self, state: Values) -> Values:
        return state

    def states_in(self, text: str) -> list[str]:
        """Values that come with their variables' names may be in any order."""
        states = tuples_in(text, len(self.start))
        names = re.findall(_NAME_BEFORE_EQUALS, without_remark(text))
        if not names:
            return [",".join(values) for values in states]
        orders = in_groups(names, len(self.start))
        if len(orders) != len(states) or any(set(order) != set(self.start) for order in orders):
            raise Unreadable
        labels = []
        for order, values in zip(orders, states, strict=True):
            by_name = dict(zip(order, values, strict=True))
            labels.append(",".join(by_name[variable] for variable in self.variables))
        return labels

    def move_names(self) -> dict[str, str]:
        return {action.name: action.name for action in self.actions}

    def listed_order(self, backwards: bool, parents: Collection[Values] | None = None) -> str:
        return f"in the {'reverse ' if backwards else ''}order of the actions"

    def describe(self) -> Iterator[Block]:
        names = ",".join(self.variables)
        state = f"a value of {names}" if len(self.variables) == 1 else f"({names})"
        start = self.shown(self.initial())
        yield Paragraph(f"A state is {state}.")
        yield Paragraph(f"The start is {start}, and a goal is a state with {self.goal}.")
        if self.legal:
            yield Paragraph(f"Only states with {self.legal} are allowed.")
        if any(len(action.set) > 1 for action in self.actions):
            yield Paragraph("An action sets its variables all at once.")
        yield from self.describe_heuristics()
        rows = tuple(action.as_row() for action in self.actions)
        yield Table(("Action", "Applies if", "Effect", "Cost"), rows, "lllr")

    def placeholders(self) -> dict[str, str]:
        actions = listing(action.name for action in self.actions)
        return {"start": self.shown(self.initial()), "goal": str(self.goal), "actions": actions}

    @cached_property
    def other_starts(self) -> list[Values]:
        """Where a variant may start."""
        return rules_variants.other_starts(self)

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        """Near states are likelier, since they more often take as much work."""
        farthest = dice.between(1, len(self.other_starts))
        start = dice.pick([self.initial(), *self.other_starts[:farthest]])
        changes: dict[str, Any] = {"start": dict(zip(self.variables, map(str, start), strict=True))}
        if thorough:
            changes["actions"] = [action.as_data() for action in dice.shuffled(self.actions)]
        return changes

    def identity(self) -> Hashable:
        return self.initial(), tuple(action.as_row() for action in self.actions)

    def why_fixed(self) -> str:
        if self.other_starts:
            return ""
        fault = "a variant starts in another state that is no goal, and these rules reach none"
        return f"{fault}; change `start` or `actions`, or remove `vary`"

    def quoted_in(self, text: str) -> str | None:
        if rules_variants.quotes_start(self, text):
            return "start"
        names = [action.name for action in self.actions]
        if len(names) > 1 and "order" in text.lower() and mentions_in_order(text, names):
            return "actions"
        return None
