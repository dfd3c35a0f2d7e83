"""The ask `mixed`."""

from __future__ import annotations

from generator.answers.shape import Json
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.working import Answer, Argument, Steps, Working
from generator.core.numbers import Exact, fraction, to_json
from generator.core.words import listing, strong
from generator.document.formula import Formula, quotient, row
from generator.document.prose import Prose, sentence
from generator.topics.payoffs.asks.survivors import rounds_table
from generator.topics.payoffs.case import PayoffCase
from generator.topics.payoffs.shapes import MixedOrNone
from generator.topics.payoffs.solvers.game import COLUMN, PLAYERS, ROW, opponent
from generator.topics.payoffs.solvers.mixing import indifference

_LETTERS = "pq"  # for the chance of each player's first action
_FRIENDLY_DENOMINATOR = 12


class MixedStrategies(Ask[PayoffCase]):
    name = "mixed"
    title = "Mixed equilibrium"
    spellings = ("mixed-equilibrium", "mixed-strategy", "mixed-nash")

    def question(self, case: PayoffCase) -> str:
        return "Find the Nash equilibrium, if any, in which both players mix, and its payoffs."

    def needs(self, case: PayoffCase) -> str:
        rows, columns = map(len, case.survivors.actions)
        if max(rows, columns) <= 2:
            return ""
        return (
            "a game of at most 2 by 2 once strictly dominated actions are removed, and this one "
            f"is then {rows} by {columns}; drop actions, or write the answer under `answer`"
        )

    def value(self, case: PayoffCase) -> Json:
        if not case.mixed:
            return None
        first, second = (
            {action: to_json(chances.get(action, 0)) for action in actions}
            for actions, chances in zip(case.game.actions, case.mixed.chances, strict=True)
        )
        return {"row": first, "column": second, "values": list(map(to_json, case.mixed.values))}

    def shape(self, case: PayoffCase) -> MixedOrNone:
        return MixedOrNone(case.problem)

    def room(self, case: PayoffCase) -> RoomNeeded:
        return RoomNeeded("table", 4)

    def conventions(self, case: PayoffCase) -> list[Convention]:
        """Only a tie allows an equilibrium in which one player mixes, or many in which both do."""
        game = case.survivors
        has_tie = any(
            len(game.best_replies(player, against)) > 1
            for player in PLAYERS
            for against in game.actions[opponent(player)]
        )
        rule = "The answer is none unless exactly one equilibrium has both players mixing."
        return [Convention("mixing", rule, matters=has_tie, is_telling=True)]

    def difficulty(self, case: PayoffCase) -> Difficulty:
        """Chances stay as simple as they were, but do not become a guess of one half."""
        mixes = case.mixed.chances if case.mixed else []
        denominators = [chance.denominator for mix in mixes for chance in mix.values()]
        are_friendly = all(each <= _FRIENDLY_DENOMINATOR for each in denominators)
        return case.difficulty()._replace(kept=(are_friendly, 2 not in denominators))

    def explain(self, case: PayoffCase, figure: Placed) -> Steps:
        yield _answer(case)
        who, actions = case.problem.who, case.survivors.actions
        if case.elimination.rounds:
            first, second = (f"{listing(actions[player])} for {who(player)}" for player in PLAYERS)
            yield Working(
                "No equilibrium uses an action that iterated strict dominance removes.",
                f"That leaves {first}, and {second}.",
            )
            yield rounds_table(case)
        if not case.leaves_two_by_two:
            if not case.elimination.rounds:
                yield Working("A player with only one action cannot mix.")
            return
        yield Working(
            sentence(
                f"Let {who(ROW)} play {actions[ROW][0]} with chance ",
                row(_LETTERS[ROW]),
                f", and {who(COLUMN)} play {actions[COLUMN][0]} with chance ",
                row(_LETTERS[COLUMN]),
                ".",
            )
        )
        yield Argument(*(_equation(case, player) for player in PLAYERS))


def _answer(case: PayoffCase) -> Answer:
    if case.mixed:
        first, second = (
            strong(f"({', '.join(f'{action}: {fraction(p)}' for action, p in mix.items())})")
            for mix in case.mixed.chances
        )
        values = strong(f"({', '.join(map(fraction, case.mixed.values))})")
        problem = case.problem
        plays = f"{problem.subject(ROW)} plays {first}, and {problem.who(COLUMN)} plays {second}."
        return Answer(plays, f"The expected payoffs are {values}.")
    if case.leaves_two_by_two:
        equations = (indifference(case.survivors, player) for player in PLAYERS)
        if all(each.always_holds or each.has_one_mix for each in equations):
            why = "Infinitely many equilibria have both players mixing"
            return Answer(f"{why}, so the answer is {strong('none')}.")
    return Answer(f"There is {strong('no equilibrium')} in which both players mix.")


def _equation(case: PayoffCase, player: int) -> Prose:
    """That under which a player's two actions pay the same, and what follows from it."""
    game, letter = case.survivors, _LETTERS[opponent(player)]
    first, second = (_expected(case, player, action) for action in game.actions[player])
    start = sentence(
        f"{case.problem.subject(player)} mixes only if "
        f"{listing(game.actions[player])} pay the same: ",
        row(first, "=", second),
    )
    solved = indifference(game, player)
    if solved.always_holds:
        return sentence(start, ", which holds for every ", row(letter), ".")
    result = sentence(row(letter, "=", fraction(solved.chance)))
    if solved.slope != 1:
        gathered = row(
            _times(case, solved.slope, letter), "=", case.problem.number(solved.constant)
        )
        result = sentence(gathered, " and ", result)
    end = "."
    if not solved.has_one_mix:
        end = f", but then {case.problem.who(opponent(player))} does not mix."
    elif case.mixed:
        end = f". Each then pays {fraction(case.mixed.values[player])}."
    return sentence(start, ". So ", result, end)


def _expected(case: PayoffCase, player: int, action: str) -> Formula:
    """`3q − 2(1 − q)`."""
    letter = _LETTERS[opponent(player)]
    first, second = case.survivors.earnings(player, action)
    rest = _times(case, max(second, -second), f"(1 - {letter})")
    return row(_times(case, first, letter), "-" if second < 0 else "+", rest)


def _times(case: PayoffCase, factor: Exact, term: str) -> Formula:
    """A factor of 1 is written too, so that each payoff can be found in the table."""
    text = case.problem.number(max(factor, -factor))
    number = quotient(*text.split("/")) if "/" in text else text
    return row("-" if factor < 0 else "", number, term)
