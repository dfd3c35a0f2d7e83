"""The transition model that the episodes suggest."""

from __future__ import annotations

from fractions import Fraction

from generator.answers.arithmetic import Written
from generator.answers.events import Shares
from generator.answers.shape import Json
from generator.answers.tables import Entries
from generator.contract.arithmetic import cell, rounding
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.working import Answer, Steps, blank_table, table
from generator.core.numbers import to_json
from generator.core.rounding import Printer
from generator.document.prose import Text
from generator.topics.decisions import learning, shapes
from generator.topics.decisions.case import DecisionCase


def _shares(case: DecisionCase) -> list[Fraction]:
    outcomes = case.run.outcomes.values()
    return [Fraction(seen, counts.total()) for counts in outcomes for seen in counts.values()]


def _printer(case: DecisionCase) -> Printer | None:
    """A share is a fraction, however long, unless the sheet asks for decimals."""
    printer = case.method.printer(chances=True)
    return None if printer.fractions else printer.among(_shares(case))


def _share(printer: Printer | None, seen: int, total: int) -> Text:
    share = Fraction(seen, total)
    return cell(printer, share) if printer else str(share)


class LearnedModel(Ask[DecisionCase]):
    name = "model"
    spellings = ("transitions", "transition-model", "estimated-model")

    def needs(self, case: DecisionCase) -> str:
        return "" if case.is_learning else "`kind: episodes`, since this model is known already"

    def question(self, case: DecisionCase) -> str:
        return "Estimate the transition model from the steps, for each action that was tried."

    def value(self, case: DecisionCase) -> Json:
        model: dict[str, dict[str, Json]] = {}
        for (state, action), counts in case.run.outcomes.items():
            shares = {to: to_json(Fraction(seen, counts.total())) for to, seen in counts.items()}
            model.setdefault(state, {})[action] = shares
        return model

    def explain(self, case: DecisionCase, figure: Placed) -> Steps:
        printer = _printer(case)
        rows = [
            [*tried, to, f"{seen} of {counts.total()}", _share(printer, seen, counts.total())]
            for tried, counts in case.run.outcomes.items()
            for to, seen in counts.items()
        ]
        yield Answer("The table has the estimated chances; any other next state has 0.")
        header = ["State", "Action", "Next state", "Count", "Chance"]
        yield table(header, rows, "lllcc", is_answer=True)

    def shape(self, case: DecisionCase) -> Shares:
        return shapes.model(case)

    def fault(self, case: DecisionCase, theirs: Entries[Written], right: Entries[Written]) -> str:
        """It names no next state, since which ones occur is part of the answer."""
        pairs = {move[:2] for move in self.shape(case).faults(theirs, right)}
        for tried in case.run.outcomes:
            if tried in pairs:
                state, action = tried
                if any(move[:2] == tried for move, _ in theirs):
                    return f"your chances for {action} in {state} are wrong"
                return f"there is nothing for {action} in {state}"
        state, action = min(pairs)
        return f"no step takes {action} in {state}"

    def room(self, case: DecisionCase) -> RoomNeeded:
        tried = list(case.run.outcomes)
        header = ["State", "Action", "Each next state, with its estimated chance"]
        return RoomNeeded("table", len(tried), blank_table(header, tried, "lll"))

    def conventions(self, case: DecisionCase) -> list[Convention]:
        printer = _printer(case)
        return [rounding(printer, _shares(case))] if printer else []

    def difficulty(self, case: DecisionCase) -> Difficulty:
        return learning.difficulty(case.run)
