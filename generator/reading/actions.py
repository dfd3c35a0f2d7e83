"""Actions that change variables holding numbers: reading them, and applying them to a state."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

from generator.core.errors import Mistake
from generator.core.numbers import Exact
from generator.core.records import NamedTuple
from generator.core.words import quote, suggest
from generator.reading.expression import EXPRESSION, Expression, Function
from generator.reading.fields import EXACT, NAME, table_of
from generator.reading.model import Key, Model, optional

Values = tuple[Exact, ...]

MOST_VARIABLES = 50
MOST_ACTIONS = 200

START = table_of(EXACT, least=1, most=MOST_VARIABLES)


class CompiledAction(NamedTuple):
    """An action's expressions as functions of a state. Each change has its variable's index."""

    applies: Function
    changes: list[tuple[int, Function]]

    def after(self, state: Values) -> Values:
        """Every new value is worked out from the old ones."""
        values = list(state)
        for index, change in self.changes:
            values[index] = change(state)
        return tuple(values)


class TypedAction(Model):
    """One item of `actions`."""

    noun = "an action"

    name = Key(NAME, "What the action is called.")
    if_ = optional(EXPRESSION, "When the action applies. Always, if left out.", also=["when"])
    set = Key(
        table_of(EXPRESSION, least=1), "New values for variables, all worked out from the old ones."
    )

    def expressions(self) -> list[Expression]:
        """All that the action gives."""
        return [expression for expression in (self.if_, *self.set.values()) if expression]

    def unknown_variables(self, variables: Collection[str]) -> Iterator[Mistake]:
        """A mistake for each variable that the action sets and `start` lacks."""
        for variable in self.set:
            if variable not in variables:
                fault = f"`start` has no variable {quote(variable)}"
                yield Mistake(self.at("set", variable), f"{fault}; {suggest(variable, variables)}")

    def rule(self, variables: Sequence[str]) -> CompiledAction:
        """For states that hold these variables, in this order."""
        changes = [
            (variables.index(variable), value.bind_number(variables))
            for variable, value in self.set.items()
        ]
        return CompiledAction(bind_condition(self.if_, variables), changes)

    def as_row(self) -> tuple[str, ...]:
        """Its name, condition and effect, for a table."""
        effect = ", ".join(f"{variable} ← {value}" for variable, value in self.set.items())
        return self.name, str(self.if_ or "always"), effect


def bind_condition(condition: Expression | None, variables: Sequence[str]) -> Function:
    """A condition that is left out always holds."""
    if condition is None:
        return lambda state: True
    return condition.bind(variables)
