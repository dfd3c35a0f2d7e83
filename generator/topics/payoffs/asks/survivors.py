"""The ask `survivors`."""

from __future__ import annotations

from generator.answers.records import FieldRecord
from generator.answers.shape import Json
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention
from generator.contract.marks import Placed
from generator.contract.working import Answer, Once, Step, Steps, Working, table
from generator.core.words import series, strong
from generator.topics.payoffs.asks.dominant import comparisons
from generator.topics.payoffs.case import PayoffCase
from generator.topics.payoffs.shapes import surviving_actions
from generator.topics.payoffs.solvers.game import PLAYERS, StrategicGame, opponent


def rounds_table(case: PayoffCase) -> Once[Step]:
    """What each round removes, and why. A problem prints it once."""
    rows = (
        (
            number,
            case.problem.title(player),
            action,
            better,
            series(game.actions[opponent(player)]),
            comparisons(case, game, player, better, action),
        )
        for number, (game, removed) in enumerate(case.elimination.rounds, 1)
        for player, action, better in removed
    )
    header = ["Round", "Player", "Removes", "Dominated by", "Against", "Payoffs"]
    return Once("elimination", table(header, rows, "rlllll")._replace(role="shared"))


def _are_all_needed(game: StrategicGame, player: int) -> bool:
    """Whether each action is the only best reply to something, so that no rule removes it."""
    replies = [game.best_replies(player, each) for each in game.actions[opponent(player)]]
    return all([action] in replies for action in game.actions[player])


class SurvivingActions(Ask[PayoffCase]):
    name = "survivors"
    spellings = ("iterated-dominance", "iterated-elimination", "iesds")

    def question(self, case: PayoffCase) -> str:
        return "Which actions survive the iterated removal of strictly dominated actions?"

    def value(self, case: PayoffCase) -> Json:
        rows, columns = case.survivors.actions
        return {"rows": list(rows), "columns": list(columns)}

    def shape(self, case: PayoffCase) -> FieldRecord:
        return surviving_actions(case.problem)

    def room(self, case: PayoffCase) -> RoomNeeded:
        return RoomNeeded("argument")

    def conventions(self, case: PayoffCase) -> list[Convention]:
        matters = not all(_are_all_needed(case.survivors, player) for player in PLAYERS)
        sentence = "Only strict dominance by a pure action removes an action."
        return [Convention("removal", sentence, matters)]

    def explain(self, case: PayoffCase, figure: Placed) -> Steps:
        first, second = (
            f"{strong('{' + ', '.join(actions) + '}')} for {case.problem.who(player)}"
            for player, actions in enumerate(case.survivors.actions)
        )
        yield Answer(f"What survives is {first} and {second}.")
        if not case.elimination.rounds:
            yield Working("No action strictly dominates another, so none is removed.")
            return
        yield rounds_table(case)
        if len(case.survivors.outcomes) > 1:
            last = len(case.elimination.rounds)
            yield Working(f"After round {last}, no action that is left strictly dominates another.")
