"""The path that a search finds, and its cost."""

from __future__ import annotations

from itertools import pairwise

from generator.core.numbers import INFINITY, decimal, to_json
from generator.core.words import capital, count, strong
from generator.document.blocks import Figure
from generator.document.figures import Boards, KeyEntry
from generator.topic import forms
from generator.topic.ask import Json, RoomNeeded
from generator.topic.marks import Drawn, Placed
from generator.topic.working import Answer, Once, Step, Steps, once, table
from generator.topics.search.answers import path_of_states
from generator.topics.search.asks.run import RunAsk, remark_on_loss
from generator.topics.search.case import SearchCase
from generator.topics.search.solvers.frontier import SearchNode

# What still reads well in a sentence.
_MOST_STATES, _MOST_MOVES, _MOST_CHARACTERS = 30, 90, 200


def _no_path(case: SearchCase) -> Answer:
    reason = case.problem.impossible()
    if reason:
        return Answer(strong("There is no solution."), reason)
    expands = f"{capital(case.title)} expands {count(case.expansions, 'node')}."
    return Answer(strong("No path is found."), expands, once(case.ending()))


def _fits_a_sentence(case: SearchCase, path: list[SearchNode]) -> bool:
    characters = sum(len(case.shown(node)) for node in path)
    return len(path) <= _MOST_STATES and characters < _MOST_CHARACTERS


def _path_in_words(case: SearchCase, path: list[SearchNode]) -> str:
    """Its moves if its states are tall boards, or else its states. Empty if that is too long."""
    board = case.problem.board(path[0].state)
    if board and len(board.rows) > 1 and 1 < len(path) <= _MOST_MOVES:
        return ", ".join(node.action for node in path[1:])
    return " → ".join(map(case.shown, path)) if _fits_a_sentence(case, path) else ""


class Path(RunAsk):
    """The states from the start to the goal found."""

    name = "path"
    example = "start -> state -> ... -> goal, or the moves of a puzzle"

    def question(self, case: SearchCase) -> str:
        return f"Which path does {case.title} find?"

    def value(self, case: SearchCase) -> Json:
        return [case.label(node) for node in case.goal.path()] if case.goal else None

    def figure(self, case: SearchCase) -> Drawn | None:
        if not case.goal:
            return None
        path, problem = case.goal.path(), case.problem
        if len(path) > case.limits.tree:
            remedy = f"{case.method.tighten('depth')}, or ask only for `cost`"
            raise case.limits.past_tree(remedy, "path")
        boards = tuple(filter(None, (problem.board(node.state) for node in path)))
        if boards:
            moves = Boards(boards, tuple(node.action for node in path[1:]))
            return Drawn(Figure(moves, "The path, move by move.", (KeyEntry(problem.action_key),)))
        picture = problem.picture([node.state for node in path])
        return Drawn(picture) if picture else None

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        if not case.goal:
            yield Once[Step]("no path", _no_path(case), rank=1)
            return
        path = case.goal.path()
        words = _path_in_words(case, path)
        which = f"{strong(words)}," if words else "one"
        length = f"{count(len(path) - 1, 'move')} and cost {decimal(case.goal.g)}"
        shown = f"{figure.name} shows it." if figure.name else ""
        yield Answer(f"The path is {which} of {length}.", shown)
        yield remark_on_loss(case, rank=1)
        # On a drawn graph, a long path is hard to follow.
        is_clear = figure.name and (_fits_a_sentence(case, path) or case.problem.action_key)
        if not is_clear:
            header = "Step", "Action", capital(case.problem.state_noun), "Cost so far"
            rows = (
                (step, node.action or "start", case.shown(node), decimal(node.g))
                for step, node in enumerate(path)
            )
            yield table(header, rows, "rllr")

    def form(self, case: SearchCase) -> forms.OrNone[tuple[str, ...]]:
        return path_of_states(case.problem)

    def room(self, case: SearchCase) -> RoomNeeded:
        return RoomNeeded("list", len(self.value(case) or ()))

    def step_fault(self, case: SearchCase, step: int, theirs: str) -> str:
        assert case.goal
        if not step:
            return f"you began at {theirs}, but a path begins at the start"
        before = case.goal.path()[step - 1]
        onward = [case.problem.label(to) for _, to, _ in case.problem.successors(before.state)]
        if theirs not in onward:
            return f"no move leads from {case.label(before)} to {theirs}"
        elsewhere = "the path that this search finds goes another way"
        return f"{theirs} can follow {case.label(before)}, but {elsewhere}"


class Cost(RunAsk):
    """The cost of that path."""

    name = "cost"
    example = "a number, such as 7 or 19/2"

    def question(self, case: SearchCase) -> str:
        return f"What is the cost of the path that {case.title} finds?"

    def value(self, case: SearchCase) -> Json:
        return to_json(case.goal.g) if case.goal else None

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        if not case.goal:
            no_cost = Answer("With no path, there is no cost.")
            yield Once[Step]("no path", _no_path(case), otherwise=[no_cost])
            return
        costs = [decimal(after.g - before.g) for before, after in pairwise(case.goal.path())]
        total = strong(decimal(case.goal.g))
        if len(set(costs)) == 1:
            each = " each" if len(costs) > 1 else ""
            total += f": {count(len(costs), 'move')} at {costs[0]}{each}"
        elif 0 < len(costs) <= _MOST_STATES:
            total = f"{' + '.join(costs)} = {total}"
        yield Answer(f"The path costs {total}.")
        yield remark_on_loss(case, rank=1)

    def form(self, case: SearchCase) -> forms.OrNone[forms.Numeral]:
        return forms.OrNone(forms.NUMBER)

    def room(self, case: SearchCase) -> RoomNeeded:
        return RoomNeeded("line")

    def accepts(self, case: SearchCase, theirs: forms.Numeral | None, right: object) -> bool:
        """An infinite cost says that there is no path."""
        is_infinite = theirs is not None and theirs.value == INFINITY
        return super().accepts(case, None if is_infinite else theirs, right)
