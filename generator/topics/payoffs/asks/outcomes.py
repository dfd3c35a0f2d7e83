"""The asks whose answer is some cells: `equilibria`, `pareto` and `welfare`."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

from generator.answers.shape import Json
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Difficulty
from generator.contract.marks import Placed
from generator.contract.rule import GeneralRule
from generator.contract.working import NO_BREAK, Answer, Steps, Working, table
from generator.core.words import agree, listing, strong
from generator.document.formula import Accent, Formula, row
from generator.document.prose import Prose, sentence
from generator.topics.payoffs.asks.dominant import replies_in_words
from generator.topics.payoffs.case import PayoffCase
from generator.topics.payoffs.shapes import OutcomeSet
from generator.topics.payoffs.solvers.game import COLUMN, PLAYERS, ROW, Outcome
from generator.topics.payoffs.solvers.outcomes import greatest_welfare


def _named(outcome: Outcome) -> str:
    return f"({outcome[ROW]},{NO_BREAK}{outcome[COLUMN]})"


def _are(outcomes: Sequence[Outcome], one: str, many: str) -> str:
    """`cell is (Up, Left)`, or `cells are …`, with each in bold."""
    named = listing(strong(_named(outcome)) for outcome in outcomes)
    return f"{agree(len(outcomes), f'{one} is', f'{many} are')} {named}"


class OutcomesAsk(Ask[PayoffCase]):
    @abstractmethod
    def outcomes(self, case: PayoffCase) -> list[Outcome]:
        """Those of the answer, row by row."""

    def value(self, case: PayoffCase) -> Json:
        return [list(outcome) for outcome in self.outcomes(case)]

    def shape(self, case: PayoffCase) -> OutcomeSet:
        return OutcomeSet(case.problem).called("pure strategy nash optimal cell outcome")

    def room(self, case: PayoffCase) -> RoomNeeded:
        return RoomNeeded("line")

    def difficulty(self, case: PayoffCase) -> Difficulty:
        usual = case.difficulty()
        return usual._replace(same=(*usual.same, len(self.outcomes(case))))


class PureEquilibria(OutcomesAsk):
    name = "equilibria"
    title = "Pure equilibria"
    spellings = ("equilibrium", "nash", "nash-equilibria", "pure-equilibria")

    def question(self, case: PayoffCase) -> str:
        return "Find all the pure Nash equilibria."

    def outcomes(self, case: PayoffCase) -> list[Outcome]:
        return case.equilibria

    def explain(self, case: PayoffCase, figure: Placed) -> Steps:
        if found := case.equilibria:
            yield Answer(f"The pure Nash {_are(found, 'equilibrium', 'equilibria')}.")
        else:
            yield Answer(f"There is {strong('no pure Nash equilibrium')}.")
        # The words also serve where underlining is not seen, as by a screen reader.
        replies = (replies_in_words(case, player) for player in PLAYERS)
        rule = "Best replies are underlined; an equilibrium has two."
        yield Working(*replies, GeneralRule(rule))
        yield case.problem.grid(partial(_underlined, case))._replace(role="shared")


def _underlined(case: PayoffCase, outcome: Outcome) -> Prose:
    def payoff(player: int) -> Formula:
        number = row(case.problem.number(case.game.payoffs[outcome][player]))
        return Accent(number, "underline") if case.game.is_best_reply(player, outcome) else number

    return sentence(row("(", payoff(ROW), ",", payoff(COLUMN), ")"))


class ParetoOptimal(OutcomesAsk):
    name = "pareto"
    title = "Pareto-optimal"
    spellings = ("pareto-optimal", "pareto-efficient")

    def question(self, case: PayoffCase) -> str:
        return "Which outcomes are Pareto-optimal?"

    def outcomes(self, case: PayoffCase) -> list[Outcome]:
        return [outcome for outcome in case.game.outcomes if outcome not in case.improvements]

    def explain(self, case: PayoffCase, figure: Placed) -> Steps:
        optimal, pair = self.outcomes(case), case.problem.pair
        yield Answer(f"The Pareto-optimal {_are(optimal, 'outcome', 'outcomes')}.")
        yield Working(
            "From a Pareto-optimal outcome, no change pays one player more without paying the "
            "other less."
        )
        rows = (
            (_named(worse), pair(worse), _named(better), pair(better))
            for worse, better in case.improvements.items()
        )
        yield table(["Other outcome", "Pays", "Pareto-dominated by", "Which pays"], rows, "lclc")


class GreatestWelfare(OutcomesAsk):
    name = "welfare"
    spellings = ("social-welfare", "social-optimum")

    def question(self, case: PayoffCase) -> str:
        return "Which outcomes maximise welfare (total payoff)?"

    def outcomes(self, case: PayoffCase) -> list[Outcome]:
        return greatest_welfare(case.game)

    def explain(self, case: PayoffCase, figure: Placed) -> Steps:
        def welfare(outcome: Outcome) -> str:
            return case.problem.number(sum(case.game.payoffs[outcome]))

        best = self.outcomes(case)
        named = listing(strong(_named(outcome)) for outcome in best)
        yield Answer(f"Welfare is greatest, at {welfare(best[0])}, in {named}.")
        if len(best) == len(case.game.outcomes):
            yield Working("The two payoffs have that sum in every cell.")
        else:
            yield Working("A cell's welfare is the sum of its two payoffs:")
            yield case.problem.grid(welfare)
