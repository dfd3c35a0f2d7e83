"""The ask `dominant`."""

from __future__ import annotations

from collections.abc import Iterator

from generator.answers.shape import Json
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention
from generator.contract.marks import Placed
from generator.contract.working import Answer, Once, Steps, Working, once, unbroken
from generator.core.words import capital, listing, strong
from generator.document.prose import Text
from generator.topics.payoffs.case import PayoffCase
from generator.topics.payoffs.shapes import DominantActions
from generator.topics.payoffs.solvers.dominance import dominant_action
from generator.topics.payoffs.solvers.game import (
    COLUMN,
    PLAYERS,
    ROW,
    StrategicGame,
    always_more,
    never_less,
    opponent,
)

_MEANINGS = {"strict": "always better", "weak": "never worse, and at least once better"}


def comparisons(case: PayoffCase, game: StrategicGame, player: int, better: str, worse: str) -> str:
    """`3 > 1, 2 = 2`: what two actions pay against each of the opponent's in this game."""
    number = case.problem.number
    pairs = zip(game.earnings(player, better), game.earnings(player, worse), strict=True)
    return ", ".join(unbroken(f"{number(a)} {'>' if a > b else '='} {number(b)}") for a, b in pairs)


class DominantAction(Ask[PayoffCase]):
    name = "dominant"
    spellings = ("dominant-strategy", "dominant-strategies", "dominant-action")

    def question(self, case: PayoffCase) -> str:
        return "Which action, if any, is dominant for each player?"

    def value(self, case: PayoffCase) -> Json:
        return {"row": case.dominant[ROW], "column": case.dominant[COLUMN]}

    def shape(self, case: PayoffCase) -> DominantActions:
        return DominantActions(case.problem)

    def room(self, case: PayoffCase) -> RoomNeeded:
        return RoomNeeded("line")

    def conventions(self, case: PayoffCase) -> list[Convention]:
        """Some courses call an action weakly dominant if it is just never worse."""
        loose, strict = (
            [dominant_action(case.game, player, beats) for player in PLAYERS]
            for beats in (never_less, always_more)
        )
        dominance = case.method.dominance
        rule = f"Dominance is {dominance}"
        in_full = f"{rule}."
        if dominance == "weak" and loose != case.dominant:
            in_full = f"{rule}, but equal actions do not dominate each other."
        sentence = f"{rule}: {_MEANINGS[dominance]}."
        return [Convention("dominance", sentence, loose != strict, in_full)]

    def explain(self, case: PayoffCase, figure: Placed) -> Steps:
        fields = zip(self.shape(case).fields.values(), case.dominant, strict=True)
        first, second = (f"{strong(each.shape.write(own))} for {each.noun}" for each, own in fields)
        yield Answer(f"{capital(case.method.dominance)}ly dominant: {first}, and {second}.")
        yield Working(*(each for player in PLAYERS for each in _reasons(case, player)))


def _reasons(case: PayoffCase, player: int) -> Iterator[str | Once[Text]]:
    game, who, action = case.game, case.problem.who(player), case.dominant[player]
    replies = {each: game.best_replies(player, each) for each in game.actions[opponent(player)]}
    always = [own for own in game.actions[player] if all(own in best for best in replies.values())]
    if len(game.actions[player]) == 1:
        yield f"{case.problem.subject(player)} has no other action."
    elif action is not None:
        beaten = (
            f"{other} ({comparisons(case, game, player, action, other)})"
            for other in game.actions[player]
            if other != action
        )
        yield f"For {who}, {action} dominates {listing(beaten)}."
    elif len(always) > 1:
        yield f"For {who}, {listing(always)} always pay the same."
    elif always:
        against, best = next(each for each in replies.items() if len(each[1]) > 1)
        rival = next(own for own in best if own not in always)
        yield f"For {who}, {always[0]} is never worse, but ties with {rival} against {against}."
    else:
        yield replies_in_words(case, player)
        yield f"So no action is always best for {who}."


def replies_in_words(case: PayoffCase, player: int) -> Once[Text]:
    """`For Ann, Up is best against Left; Down against Right.`"""
    met: dict[str, list[str]] = {}
    for against in case.game.actions[opponent(player)]:
        met.setdefault(listing(case.game.best_replies(player, against), "or"), []).append(against)
    (best, first), *others = ((best, listing(against)) for best, against in met.items())
    clauses = [f"{best} is best against {first}", *(" against ".join(each) for each in others)]
    return once(f"For {case.problem.who(player)}, {'; '.join(clauses)}.")
