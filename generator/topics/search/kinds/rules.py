"""A state space given by rules over numbers. A state is the variables' values, in order."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from functools import cached_property
from typing import Any

from generator.answers.boards import Coordinates
from generator.contract.instance import Varying
from generator.core.dice import Dice
from generator.core.errors import Mistake, Mistakes, Place, mistake
from generator.core.numbers import Exact, Number, decimal
from generator.core.words import listing, mentions_in_order, series
from generator.document.blocks import Block, Paragraph, Table
from generator.reading import starts
from generator.reading.actions import (
    MOST_ACTIONS,
    START,
    CompiledAction,
    TypedAction,
    Values,
    bind_condition,
)
from generator.reading.expression import EXPRESSION, Expression, Function
from generator.reading.fields import list_of
from generator.reading.model import Key, nested, optional
from generator.topics.search.kinds.formulas import FormulaProblem
from generator.topics.search.problem import Successor

# What counts as one operation: copying so many values, or so many steps on whole numbers.
_COPIES_PER_OPERATION = 4
_WHOLE_STEPS_PER_OPERATION = 3


class CostedAction(TypedAction):
    """One item of `actions`."""

    cost = Key(EXPRESSION, "What the action costs.", Expression("1", Place()))

    def expressions(self) -> list[Expression]:
        return [*super().expressions(), self.cost]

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
        """With its cost last."""
        return *super().as_row(), str(self.cost)


class Rules(FormulaProblem, Varying):
    """Variables that hold numbers, and actions that change them."""

    name = "rules"
    names_actions = True
    varies = ("start", "actions")

    start = Key(START, "Each variable's first value.")
    goal = Key(EXPRESSION, "An expression that is true in a goal state.")
    legal = optional(EXPRESSION, "An expression that every state must make true.")
    actions = Key(
        list_of(nested(CostedAction), most=MOST_ACTIONS),
        "The actions, each with name, if, set and cost.",
    )

    @property
    def variables(self) -> list[str]:
        """Their names, in the order of a state's values."""
        return list(self.start)

    def expressions(self) -> list[Expression]:
        """All that the sheet gives, but for heuristics."""
        found = [self.goal, self.legal]
        for action in self.actions:
            found += action.expressions()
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

    def _check_action(self, action: CostedAction, mistakes: Mistakes) -> None:
        """It may set only known variables, and a fixed cost may not be negative."""
        mistakes.extend(action.unknown_variables(self.start))
        if not action.cost.names():
            with mistakes.catching():
                fixed_cost = action.cost.bind_number([])
                action.checked_cost(fixed_cost(()))

    @cached_property
    def compiled(self) -> list[tuple[CostedAction, CompiledAction, Function]]:
        """Each action with its rule and its cost, as functions of a state."""
        return [
            (action, action.rule(self.variables), action.cost.bind_number(self.variables))
            for action in self.actions
        ]

    @cached_property
    def allows(self) -> Function:
        """Whether a state is legal."""
        return bind_condition(self.legal, self.variables)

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
        for action, rule, cost in self.compiled:
            if rule.applies(state):
                after = rule.after(state)
                if self.allows(after):
                    found.append((action.name, after, action.checked_cost(cost(state))))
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
        return [cost(self.initial()) for _, _, cost in self.compiled]

    def label(self, state: Values) -> str:
        return ",".join(map(str, state))

    def shown(self, state: Values) -> str:
        values = ",".join(map(decimal, state))
        return values if len(state) == 1 else f"({values})"

    def alphabetical(self, state: Values) -> Values:
        return state

    def naming(self) -> Coordinates:
        return Coordinates(self.variables)

    def move_names(self) -> dict[str, str]:
        return {action.name: action.name for action in self.actions}

    def listed_order(self, backwards: bool, parents: Collection[Values] | None = None) -> str:
        return f"in the {'reverse ' if backwards else ''}order of the actions"

    def order_if_hidden(self, backwards: bool) -> str:
        names = [action.name for action in self.actions]
        return f"in the order {series(names[::-1] if backwards else names)}"

    def notation(self) -> str:
        names = ",".join(self.variables)
        state = f"a value of {names}" if len(self.variables) == 1 else f"({names})"
        return f"A state is {state}."

    def describe(self) -> Iterator[Block]:
        start = self.shown(self.initial())
        yield Paragraph(self.notation())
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
        """Where a variant may start: anywhere but at a goal."""
        return starts.other_starts(
            self.initial(),
            lambda state: [after for _, after, _ in self.successors(state)],
            suits=lambda state: not self.is_goal(state),
        )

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
        if starts.quotes_start(self.start, text):
            return "start"
        names = [action.name for action in self.actions]
        if len(names) > 1 and "order" in text.lower() and mentions_in_order(text, names):
            return "actions"
        return None
