"""The shapes of the answers about a payoff table."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

from generator.answers.arithmetic import Written
from generator.answers.labels import Labels
from generator.answers.lists import AnyOrder
from generator.answers.names import Names, OneName
from generator.answers.nothing import OrNone
from generator.answers.numbers import NumberRow, NumberTuple, OneNumber
from generator.answers.pairs import NamePair
from generator.answers.records import FieldRecord, FieldValues, RecordField
from generator.answers.shape import Judgement, Shape
from generator.answers.table_notations import Entry
from generator.answers.tables import ByName, Entries, keys_of
from generator.answers.tokens import Tokens, tokens_of
from generator.answers.unreadable import Doubtful, Unreadable, attempt
from generator.core.words import vocabulary
from generator.document.inputs import Fields, Filling, Input, Menu, Option, Slot, options_of
from generator.topics.payoffs.problem import PayoffTable
from generator.topics.payoffs.solvers.game import PLAYERS, Outcome

_SIDES = ("row", "column")
_NO_DOMINANT_ACTION = "no dominant action"
_DENIED = vocabulary("""
    pure mixed strategy strategies action actions dominant strictly weakly nash equilibrium
    equilibria ne such unique single one player has a there is are exists exist cell cells -
    """)
_DOES_NOT_EXIST = ("does not exist", "doesn't exist", "doesn’t exist")
_CHANCES_WEIGHT = 2  # of each player's, where the expected payoffs have 1


def _says_there_is_none(tokens: Tokens) -> bool:
    """`no pure Nash equilibrium`, `neither player has one`, or `it doesn't exist`."""
    if tokens[tokens.after(0, ("it", "one")) :].says(_DOES_NOT_EXIST):
        return True
    start = tokens.after(0, ("there", "is", "are"))
    if tokens.word(start) not in ("no", "neither", "none"):
        return False
    return tokens.after(start + 1, _DENIED) == len(tokens) and tokens.words != ["no"]


def _labels(problem: PayoffTable, usual: str, others: Iterable[str]) -> list[str]:
    """Without those that an action's name starts like."""
    taken = {tokens_of(action).word(0) for action in (*problem.rows, *problem.columns)}
    return [usual, *(label for label in others if tokens_of(label).word(0) not in taken)]


def _field(problem: PayoffTable, player: int, key: str, shape: Shape[Any]) -> RecordField:
    side = _SIDES[player]
    names = [f"player {player + 1}", f"P{player + 1}"]
    if problem.players:
        names = [problem.players[player], f"player {problem.players[player]}"]
    short = ["col", "cols"] if player else []
    labels = _labels(problem, f"{side} player", [side, f"{side}s", *short, *names])
    return RecordField(key, problem.title(player), problem.who(player), labels, shape)


def _actions(problem: PayoffTable, player: int) -> Names:
    return Names(problem.game.actions[player], abbreviations=True)


class OutcomeSet(AnyOrder[Outcome]):
    def __init__(self, problem: PayoffTable) -> None:
        rows, columns = (_actions(problem, player) for player in PLAYERS)
        payoffs = problem.game.payoffs
        super().__init__(NamePair(rows, columns, payoffs), candidates=len(payoffs))

    def parse(self, tokens: Tokens) -> frozenset[Outcome]:
        return frozenset() if _says_there_is_none(tokens) else super().parse(tokens)


class ActionOrNone(OrNone[str]):
    """One menu has the actions and the lack of one. An action may itself be called `none`."""

    def __init__(self, actions: Names) -> None:
        super().__init__(OneName(actions, "action", filler="strategy"))
        self.actions = actions
        self.form = "ACTION or none"

    def parse(self, tokens: Tokens) -> str | None:
        if _says_there_is_none(tokens) and not attempt(self.shape.parse, tokens):
            return None
        return super().parse(tokens)

    def write(self, value: str | None) -> str:
        if value is not None:
            return value
        return _NO_DOMINANT_ACTION if self.mentions(tokens_of("none")) else "none"

    def others(self, value: str | None) -> Iterator[str | None]:
        return super().others(value) if value else iter(self.actions.names[:1])

    def input(self) -> Input:
        return Menu((*options_of(self.actions.names), Option(self.write(None), self.write(None))))

    def of_filling(self, filling: Filling) -> str | None:
        return None if filling == self.write(None) else self.shape.of_filling(filling)

    def filling(self, value: str | None) -> Filling:
        return self.write(value)


class DominantActions(FieldRecord):
    """A lone `none` is for both players, and so is `Up for both`."""

    def __init__(self, problem: PayoffTable) -> None:
        fields = (
            _field(problem, player, _SIDES[player], ActionOrNone(_actions(problem, player)))
            for player in PLAYERS
        )
        super().__init__(*fields, blind=frozenset((side, None) for side in _SIDES))
        self.words = "strictly weakly action strategy strategies"

    def parse(self, tokens: Tokens) -> FieldValues:
        if tokens[-2:].says(("for both",)) or tokens[-3:].says(("for both players",)):
            tokens = tokens.without_last(("for", "both", "players"))
        elif tokens.word(0) == "both" and not self.mentions(tokens[:1]):
            tokens = tokens[tokens.after(1, ("players", "play", ":")) :]
        elif not _says_there_is_none(tokens) or self.mentions(tokens[:1]):
            return super().parse(tokens)
        return frozenset((key, field.shape.parse(tokens)) for key, field in self.fields.items())


def surviving_actions(problem: PayoffTable) -> FieldRecord:
    fields, everything = [], []
    for player, key in zip(PLAYERS, ("rows", "columns"), strict=True):
        actions = _actions(problem, player)
        shape = AnyOrder(OneName(actions, "action"), candidates=len(actions.names))
        fields.append(_field(problem, player, key, shape))
        everything.append((key, frozenset(actions.names)))
    return FieldRecord(*fields, blind=frozenset(everything)).called("surviving action strategies")


class MixedStrategy(ByName[Written]):
    """A chance for each action. Those left out have 0, or if it is only one, what remains of 1."""

    def __init__(self, actions: Sequence[str]) -> None:
        labels = Labels(Names(actions), symbols="p q pr prob")
        nouns = ("action", "chance")
        super().__init__(labels, OneNumber(), keys_of(actions), nouns, has_shares=False)

    def table_of(self, entries: Iterable[Entry[Written]]) -> Entries[Written]:
        chances = dict(super().table_of(entries))
        missing = [key for key in self.keys if key not in chances]
        if not chances or not missing:
            return frozenset(chances.items())
        roughest = max(chances.values(), key=lambda chance: chance.last_place % 1)
        total = roughest._replace(value=sum(chance.value for chance in chances.values()))
        if total.value == 1 or (len(chances) > 1 and total.is_near(Written(1))):
            chances |= dict.fromkeys(missing, Written(0))
        elif len(missing) == 1:
            chances[missing[0]] = total._replace(value=1 - total.value)
        return frozenset(chances.items())

    def compare(self, theirs: Entries[Written], right: Entries[Written]) -> Judgement:
        """A reason that named one action would tell whether it is played."""
        judged = super().compare(theirs, right)
        return judged._replace(reason="" if self.is_complete(theirs) else "a chance is missing")

    def input(self) -> Input:
        return self.input_in_a_list()


class ExpectedPayoffs(NumberTuple):
    """In a zero-sum game, one number is the game's value: the row player's payoff."""

    def __init__(self, problem: PayoffTable) -> None:
        super().__init__(len(PLAYERS))
        self.problem = problem

    def parse(self, tokens: Tokens) -> NumberRow:
        is_zero_sum = not any(map(sum, self.problem.game.payoffs.values()))
        if is_zero_sum and not tokens.unbracketed().has((",", "and")):
            for value in attempt(self.number.parse, tokens):
                return NumberRow((value, value._replace(value=-value.value)))
        if tokens.has(("and",)):
            return self.of_data([piece.source for piece in tokens.pieces(("and",))])
        return super().parse(tokens)

    def input(self) -> Input:
        titles = zip(self.places, map(self.problem.title, PLAYERS), strict=True)
        return Fields(tuple(Slot(place, title, self.number.box()) for place, title in titles))


class MixedOrNone(OrNone[FieldValues]):
    def __init__(self, problem: PayoffTable) -> None:
        fields = []
        for player in PLAYERS:
            strategy = MixedStrategy(problem.game.actions[player])
            field = _field(problem, player, _SIDES[player], strategy)
            fields.append(field._replace(title=f"{field.title}'s chances:", weight=_CHANCES_WEIGHT))
        words = ("payoffs", "payoff", "values", "value", "expected payoff", "utilities")
        labels = _labels(problem, "expected payoffs", words)
        noun, shape = "the expected payoffs", ExpectedPayoffs(problem)
        values = RecordField("values", "Expected payoffs:", noun, labels, shape)
        super().__init__(FieldRecord(*fields, values), "there is no such equilibrium")
        self.words = "nash equilibrium strategy"

    def parse(self, tokens: Tokens) -> FieldValues | None:
        if _says_there_is_none(tokens):
            return None
        try:
            return super().parse(tokens)
        except Unreadable:
            if any(pair in (("p", "="), ("q", "=")) for pair in pairwise(tokens.words)):
                fault = "a letter does not say which action its chance is for"
                raise Doubtful(f"{fault}; write the action's name in its place") from None
            raise
