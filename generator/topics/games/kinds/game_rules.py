"""A game given by rules over numbers. A state is a `RulesBranch`, since a repeat ends the game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from functools import cached_property
from itertools import count, product
from typing import Any

from generator.contract.case import Convention
from generator.contract.instance import Varying
from generator.core.dice import Dice
from generator.core.errors import Mistake, Mistakes, mistake
from generator.core.numbers import Exact, Number, decimal, fraction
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
from generator.reading.fields import NUMBER, list_of
from generator.reading.model import Key, nested, optional
from generator.topics.games.kinds.game_rules_states import Circles, RulesBranch
from generator.topics.games.problem import AT_THE_LIMIT, Game, GameMove, Player
from generator.topics.games.spelling import exact_decimal

MOST_MOVES = 400  # on one branch; the searches recurse that deep
TURN = "turn"
# What an answer may put after the first word of an action.
_VERBS = ("", "moves", "move", "goes", "steps", "plays", "should move", "should go")
# A variant may move a value this far, or a large one by one part in so many.
_LEAST_NUDGE, _PARTS_OF_A_VALUE = 3, 4


class GameRules(Game, Varying):
    """MAX and MIN take turns to apply actions to variables that hold numbers."""

    name = "game-rules"
    varies = ("start",)

    start = Key(START, "Each variable's first value. MAX moves first.")
    actions = Key(
        list_of(nested(TypedAction), most=MOST_ACTIONS),
        "The actions, each with name, if and set. `turn` is 1 when MAX is to move, and -1 for MIN.",
    )
    legal = optional(EXPRESSION, "An expression that every state must make true.")
    terminal = optional(
        EXPRESSION, "An expression that is true when the game is over, as it is with no action."
    )
    utility_ = Key(EXPRESSION, "What a finished game is worth to MAX.")
    evaluation = optional(EXPRESSION, "What a state at the depth limit is worth to MAX.")
    repeat: Key[Number] = Key(NUMBER, "What a state that is already on its branch is worth.", 0)

    @property
    def variables(self) -> list[str]:
        """Their names, in the order of a situation's values."""
        return [*self.start, TURN]

    def expressions(self) -> list[Expression]:
        """All that the sheet gives."""
        found = [self.legal, self.terminal, self.utility_, self.evaluation]
        for action in self.actions:
            found += action.expressions()
        return [expression for expression in found if expression]

    def check(self) -> Iterator[Mistake]:
        mistakes = Mistakes()
        if TURN in self.start:
            fault = (
                "`turn` is built in: it is 1 when MAX is to move, as at the start, and -1 for MIN"
            )
            mistakes.add(self.at("start", TURN), f"{fault}; remove it here, or rename it")
        for expression in self.expressions():
            with mistakes.catching():
                expression.bind(self.variables)
        for condition in (self.legal, self.terminal, *(action.if_ for action in self.actions)):
            with mistakes.catching():
                if condition:
                    condition.refuse_unless_condition(lambda name: name != TURN)
        for action in self.actions:
            if TURN in action.set and TURN not in self.start:
                fault = "`turn` changes by itself after every move"
                mistakes.add(action.at("set", TURN), f"{fault}; remove it from `set`")
            else:
                mistakes.extend(action.unknown_variables(self.start))
        with mistakes.catching():
            if not mistakes.found and not self.allows(self.root.situation):
                fault = "the start itself is not legal"
                mistakes.add(self.at("legal"), f"{fault}; change `start` or `legal`")
        return iter(mistakes.found)

    @cached_property
    def rules(self) -> list[tuple[str, CompiledAction]]:
        return [(action.name, action.rule(self.variables)) for action in self.actions]

    @cached_property
    def allows(self) -> Function:
        return bind_condition(self.legal, self.variables)

    @cached_property
    def is_terminal(self) -> Function:
        if self.terminal is None:
            return lambda situation: False
        return self.terminal.bind(self.variables)

    @cached_property
    def utility_function(self) -> Function:
        return self.utility_.bind_number(self.variables)

    @cached_property
    def evaluation_function(self) -> Function | None:
        return self.evaluation.bind_number(self.variables) if self.evaluation else None

    @cached_property
    def root(self) -> RulesBranch:
        return RulesBranch((*self.start.values(), 1))

    def initial(self) -> RulesBranch:
        return self.root

    def player(self, state: RulesBranch) -> Player:
        return "max" if state.situation[-1] == 1 else "min"

    def successors(self, situation: Values) -> list[tuple[str, Values]]:
        """Each action that may be taken, with the situation after it."""
        if self.is_terminal(situation):
            return []
        found = []
        for name, rule in self.rules:
            if rule.applies(situation):
                *values, turn = rule.after(situation)
                after = (*values, -turn)
                if self.allows(after):
                    found.append((name, after))
        return found

    def moves(self, state: RulesBranch) -> list[GameMove]:
        if state.moves is None:
            state.moves = [] if state.is_repeat else self._new_moves(state)
        return state.moves

    def _new_moves(self, state: RulesBranch) -> list[GameMove]:
        """A situation that had a move before is not terminal, so a repeat needs no such test."""
        successors = self.successors(state.situation)
        if not successors:
            return []
        if state.length == MOST_MOVES:
            fault = f"the game goes on past the limit of {MOST_MOVES} moves, and may never end"
            remedy = "end it sooner with `terminal` or `legal`, or give `depth` and an `evaluation`"
            raise mistake(self.at("terminal" if self.terminal else "actions"), f"{fault}; {remedy}")
        earlier = set(state.situations())
        return [
            GameMove(name, name, RulesBranch(after, state, after in earlier))
            for name, after in successors
        ]

    def move_phrases(self) -> Iterator[tuple[str, int]]:
        """`A right` is also `A moves right`, and `right` unless another first move ends so."""
        legal = [move.words for move in self.moves(self.root)]
        endings = Counter(name.partition(" ")[2] for name in legal)
        illegal = [(action.name, 0) for action in self.actions if action.name not in legal]
        yield from illegal
        for name, position in [*zip(legal, count(1)), *illegal]:
            subject, _, ending = name.partition(" ")
            if not ending:
                continue
            for verb, link in product(_VERBS, ("", "to the")):
                yield f"{subject} {verb} {link} {ending}", position
            if endings[ending] <= 1:
                yield ending, position

    def is_repeat(self, state: RulesBranch) -> bool:
        return state.is_repeat

    def utility(self, state: RulesBranch, limited: bool) -> Number:
        if state.is_repeat:
            return self.repeat
        value: Number = self.utility_function(state.situation)
        return value

    def evaluate(self, state: RulesBranch) -> Number | None:
        return self.evaluation_function(state.situation) if self.evaluation_function else None

    def situations_after(self, situation: Values) -> list[Values]:
        return [after for _, after in self.successors(situation)]

    @cached_property
    def circles(self) -> Circles:
        return Circles(self.root.situation, self.situations_after)

    def value_key(self, state: RulesBranch) -> Hashable:
        return self.circles.value_key(state)

    @cached_property
    def effort_of_rules(self) -> int:
        """Every expression once, and for each action a new situation and its test."""
        per_action = len(self.start) + (self.legal.effort if self.legal else 0)
        once = sum(expression.effort for expression in self.expressions())
        return once + per_action * len(self.actions)

    def effort(self, state: RulesBranch) -> int:
        return self.effort_of_rules + state.length

    def label(self, state: RulesBranch) -> str:
        """A lone number would be taken for a value, so it comes with its variable's name."""
        values = ",".join(map(decimal, state.situation[:-1]))
        label = f"{self.variables[0]}={values}" if len(self.start) == 1 else f"({values})"
        return f"{label}?" if state.is_repeat else label

    @cached_property
    def has_decimals(self) -> bool:
        """Whether the utility or the evaluation was typed with a decimal."""
        return any("." in each.text for each in (self.utility_, self.evaluation) if each)

    def number(self, value: Number) -> str:
        return exact_decimal(value) if self.has_decimals else fraction(value)

    def scoring(self, limited: bool) -> Iterator[Convention]:
        unfinished = "An unfinished game at the depth limit"
        if limited and self.evaluation:
            yield Convention(AT_THE_LIMIT, f"{unfinished} is worth {self.evaluation}.")
        elif limited:
            yield Convention(AT_THE_LIMIT, f"{unfinished} takes its minimax value.")
        elif self.evaluation:
            yield Convention(AT_THE_LIMIT, "With no depth limit, the evaluation is not used.")

    def describe(self) -> Iterator[Block]:
        names = ",".join(self.start)
        state = f"a value of {names}" if len(self.start) == 1 else f"({names})"
        yield Paragraph(f"A state is {state}.")
        yield Paragraph(f"MAX and MIN take turns, and MAX starts from {self.label(self.root)}.")
        if any(TURN in expression.names() for expression in self.expressions()):
            yield Paragraph("The value of turn is 1 when MAX is to move, and −1 when MIN is.")
        if self.legal:
            yield Paragraph(f"Only states with {self.legal} are allowed.")
        ending = f"when {self.terminal}, or " if self.terminal else ""
        yield Paragraph(f"The game ends {ending}when there is no move.")
        yield Paragraph(f"Its utility for MAX is then {self.utility_}.")
        yield Paragraph(
            "A state that is already on its branch, with the same player to move, is a leaf "
            f"marked “?” and worth {self.number(self.repeat)}."
        )
        if any(len(action.set) > 1 for action in self.actions):
            yield Paragraph("An action sets its variables all at once.")
        yield Paragraph("Moves are listed in the order of the actions.")
        rows = tuple(action.as_row() for action in self.actions)
        yield Table(("Action", "Applies if", "Effect"), rows, "lll")

    def why_fixed(self) -> str:
        if self.moves(self.root):
            return ""
        return "this game is over at its `start`; give one with a move, or remove `vary`"

    @cached_property
    def other_starts(self) -> list[Values]:
        """Situations that come up in the game, in which MAX has a move."""
        return starts.other_starts(
            self.root.situation,
            self.situations_after,
            suits=lambda situation: situation[-1] == 1 and bool(self.successors(situation)),
        )

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        """A state of the game itself surely makes sense, so only `thorough` goes beyond those."""
        if thorough:
            values = [_nudged(value, dice) for value in self.start.values()]
        else:
            *values, _ = dice.pick([self.root.situation, *self.other_starts])
        return {"start": dict(zip(self.start, map(str, values), strict=True))}

    def identity(self) -> Hashable:
        return self.root.situation

    def placeholders(self) -> dict[str, str]:
        return {"start": self.label(self.root)}

    def quoted_in(self, text: str) -> str | None:
        return "start" if starts.quotes_start(self.start, text) else None


def _nudged(value: Exact, dice: Dice) -> Exact:
    """A value a few whole steps away. It keeps its sign, and 0 never turns negative."""
    reach = max(_LEAST_NUDGE, abs(int(value)) // _PARTS_OF_A_VALUE)
    moved = value + dice.between(-reach, reach)
    keeps_sign = moved >= 0 if value == 0 else moved * value > 0
    return moved if keeps_sign else value
