"""The cost of a cheapest path to a goal, from each state."""

from __future__ import annotations

from collections.abc import Sequence

from generator.answers.arithmetic import Written
from generator.answers.grids import Grid
from generator.answers.labels import Labels
from generator.answers.numbers import PathCost
from generator.answers.shape import Json
from generator.answers.tables import ByName, Entries, by_key, by_name, keys_of
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.working import Answer, Fallback, Once, Step, Steps, Working, blank_table
from generator.core.numbers import INFINITY, decimal, to_json
from generator.core.words import capital, series, strong
from generator.document.blocks import Table
from generator.reading.nodes import Node
from generator.topics.search.asks.evidence import TRUE_COST_TABLE
from generator.topics.search.case import SearchCase
from generator.topics.search.conventions import state_notation
from generator.topics.search.problem import State
from generator.topics.search.solvers.true_costs import TrueCost
from generator.topics.search.wording import Row, kept_whole, short_table

_MOST_IN_A_SENTENCE = 12
_MOST_MAZE_ROWS, _MOST_MAZE_COLUMNS = 30, 12  # in a table to fill in


def _row(case: SearchCase, entry: TrueCost) -> Row:
    shown = case.problem.shown
    if entry.after is None:
        why = "no path" if entry.cost == INFINITY else "goal"
        return shown(entry.state), why, decimal(entry.cost)
    total = f"{decimal(entry.cost - entry.rest)} + {decimal(entry.rest)} = {decimal(entry.cost)}"
    return shown(entry.state), shown(entry.after), total


def _blank_maze(cells: Sequence[Sequence[State | None]]) -> Table:
    """A square to fill in for each free cell."""
    header = ["Row", *(str(column) for column in range(1, len(cells[0]) + 1))]
    rows = (
        [number, *("wall" if cell is None else "" for cell in row)]
        for number, row in enumerate(cells, 1)
    )
    return blank_table(header, rows, "c" * len(header))


class TrueCosts(Ask[SearchCase]):
    """What a perfect heuristic would say."""

    name = "true-costs"
    spellings = ("true-cost", "h*", "h-star", "perfect-heuristic")

    def question(self, case: SearchCase) -> str:
        which = case.problem.state_noun
        if not case.problem.reaches_every_state():
            which += " that the start can reach"
        return f"Give the true cost, that of a cheapest path to a goal, of each {which}."

    def conventions(self, case: SearchCase) -> list[Convention]:
        return state_notation(case)

    def pointed(self, case: SearchCase, of: Node) -> Ask[SearchCase]:
        # Few sheets need it.
        from generator.topics.search.asks.some_true_costs import SomeTrueCosts

        return SomeTrueCosts(self, case, of)

    def value(self, case: SearchCase) -> Json:
        return {case.problem.label(each.state): to_json(each.cost) for each in case.true_costs}

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        problem, entries = case.problem, case.true_costs
        header = capital(problem.state_noun), "Best next", "True cost"
        table = short_table(header, [_row(case, entry) for entry in entries], "llr")
        if len(entries) > _MOST_IN_A_SENTENCE:
            start = decimal(entries[0].cost)
            yield Answer(f"The table has the true costs; that of the start is {start}.")
            yield Once[Step](TRUE_COST_TABLE, table._replace(role="answer"))
            return
        costs = [kept_whole(f"{problem.shown(e.state)} = {decimal(e.cost)}") for e in entries]
        yield Answer(f"The true costs are {strong(series(costs))}.")
        rule = (
            "Working back from a goal, take the least sum of a move’s cost and the cost after it."
        )
        yield Fallback[Step](TRUE_COST_TABLE, Working(rule), table)

    def shape(self, case: SearchCase) -> ByName[Written]:
        """The goals may be left out. A cost that the heuristic gives away earns nothing."""
        problem = case.problem
        states = [entry.state for entry in case.true_costs]
        rows = [
            [None if cell is None else (problem.label(cell),) for cell in row]
            for row in problem.states_in_rows()
        ]
        goals = keys_of(problem.label(state) for state in states if problem.is_goal(state))
        estimates = {name: Written(each) for name, each in problem.printed_estimates().items()}
        return ByName(
            Labels(problem.naming(), symbols="h cost true"),
            PathCost(),
            keys_of(map(problem.label, states)),
            (problem.state_noun, "cost"),
            optional=goals,
            given=[by_key(estimates)],
            grid=Grid(rows, "2 1 0 / 3 X 1", dict.fromkeys(goals, "0")) if rows else None,
            is_ordered=False,
            offered=None if problem.is_listed or rows else (),
        )

    def fault(self, case: SearchCase, theirs: Entries[Written], right: Entries[Written]) -> str:
        """The wrong cost nearest to a goal, since others may follow from it."""
        typed, true = by_name(theirs), by_name(right)
        for state in typed:
            if state not in true:
                return f"{state} is no {case.problem.state_noun} that the start reaches"
        for state in sorted(typed, key=lambda state: true[state].value):
            if PathCost().compare(typed[state], true[state]).is_right:
                continue
            if typed[state].value > true[state].value:
                return f"there is a cheaper path from {state} to a goal"
            return f"no path from {state} to a goal is as cheap as that"
        return f"a {case.problem.state_noun} is missing"

    def room(self, case: SearchCase) -> RoomNeeded:
        """Only a kind that lists or draws its states can offer them, and give nothing away."""
        entries = case.true_costs
        cells = case.problem.states_in_rows()
        if cells and len(cells) <= _MOST_MAZE_ROWS and len(cells[0]) <= _MOST_MAZE_COLUMNS:
            return RoomNeeded("table", len(cells), _blank_maze(cells))
        if not case.problem.is_listed:
            return RoomNeeded("list", 2 * len(entries))
        rows: list[Row] = [(case.problem.shown(entry.state), "") for entry in entries]
        blank = short_table((capital(case.problem.state_noun), "True cost"), rows, "lr")
        return RoomNeeded("table", len(rows), blank._replace(role="blank"))

    def difficulty(self, case: SearchCase) -> Difficulty:
        costs = [entry.cost for entry in case.true_costs]
        return Difficulty(len(costs), same=(costs[0] == INFINITY,), kept=(INFINITY in costs,))
