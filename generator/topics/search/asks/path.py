"""The path that a search finds, and its cost."""

from __future__ import annotations

from itertools import pairwise

from generator.contract import forms
from generator.contract.ask import Json, RoomNeeded
from generator.contract.case import Convention
from generator.contract.marks import Drawn, Marked, Placed
from generator.contract.working import (
    Answer,
    Argument,
    Fallback,
    Once,
    Step,
    Steps,
    Working,
    table,
    unbroken,
)
from generator.core.numbers import INFINITY, decimal, to_json
from generator.core.words import capital, count, series, strong
from generator.document.blocks import Figure
from generator.document.prose import Text
from generator.topics.search.answers.paths import PathOrNone
from generator.topics.search.asks.run import (
    ALGORITHM,
    ENDING,
    EXPANSIONS,
    RunAsk,
    course,
    ending,
    remark_on_loss,
)
from generator.topics.search.canvas import SearchTree
from generator.topics.search.case import SearchCase
from generator.topics.search.conventions import conventions_of
from generator.topics.search.solvers.choices import NONE_IN_PLAY
from generator.topics.search.solvers.frontier import SearchNode
from generator.topics.search.wording import kept_whole

# What still reads well in a sentence.
_MOST_STATES, _MOST_MOVES, _MOST_CHARACTERS = 30, 90, 200


def _no_path(case: SearchCase) -> Steps:
    """What `path` and `cost` both say if there is none."""
    if reasons := case.problem.impossible():
        yield Once[Step]("no path", Answer(strong("There is no solution.")), Argument(*reasons))
        return
    expands = f"{capital(case.title)} expands {count(case.expansions, 'node')}."
    # A climb or a beam has its own reason to end, and a count adds nothing to that.
    effort = "" if case.algorithm.selects else Fallback[Text](EXPANSIONS, expands)
    yield Answer(Once("no path", strong("No path is found.")), effort, ending(case))
    yield from course(case)


def _fits_a_sentence(case: SearchCase, path: list[SearchNode]) -> bool:
    characters = sum(len(case.shown(node)) for node in path)
    return len(path) <= _MOST_STATES and characters < _MOST_CHARACTERS


def _path_in_words(case: SearchCase, path: list[SearchNode]) -> str:
    """Its moves if its states are tall boards, or else its states. Empty if that is too long."""
    board = case.problem.board(path[0].state)
    if board and len(board.rows) > 1 and 1 < len(path) <= _MOST_MOVES:
        return ", ".join(node.action for node in path[1:])
    return " → ".join(map(case.shown, path)) if _fits_a_sentence(case, path) else ""


def _picture(case: SearchCase, path: list[SearchNode]) -> Figure | None:
    states = [node.state for node in path]
    return case.problem.path_figure(states, [node.action for node in path[1:]])


class PathAsk(RunAsk):
    """An ask that an unsolvable puzzle answers without a search."""

    def conventions(self, case: SearchCase) -> list[Convention]:
        if not case.problem.impossible():
            return super().conventions(case)
        stated = conventions_of(case, case.strategy, NONE_IN_PLAY)
        return [convention._replace(matters=False) for convention in stated]


class Path(PathAsk):
    """The states from the start to the goal found."""

    name = "path"
    example = "start -> state -> ... -> goal, or the moves of a puzzle"
    follow_up = "Which path does it find?"

    def question(self, case: SearchCase) -> str:
        return f"Which path does {case.title} find?"

    def value(self, case: SearchCase) -> Json:
        return [case.label(node) for node in case.goal.path()] if case.goal else None

    def figure(self, case: SearchCase) -> Drawn | Marked | None:
        """A kind with no picture of a path has it only on the tree, if that is drawn."""
        if not case.goal:
            return None
        path = case.goal.path()
        if len(path) > case.limits.tree:
            remedy = f"{case.method.tighten('depth')}, or ask only for `cost`"
            raise case.limits.past_tree(remedy, "path")
        picture = _picture(case, path)
        return Drawn(picture, reuse=True) if picture else Marked(SearchTree(case), show=False)

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        if not case.goal:
            yield from _no_path(case)
            return
        path = case.goal.path()
        words = kept_whole(_path_in_words(case, path))
        is_pictured = bool(figure.name and _picture(case, path))
        if words:
            which = f"{strong(words)} ({figure.name})" if is_pictured else strong(words)
        else:
            where = figure.name if is_pictured else "the table"
            which = f"shown in {where}, of {count(len(path) - 1, 'move')}"
        cost = Once[Text](ENDING, f"Its cost {unbroken(f'is {decimal(case.goal.g)}')}.")
        lead = Once[Text](
            ALGORITHM, f"{capital(case.title)} finds the path", otherwise=["The path is"]
        )
        yield Answer(lead, f"{which}.", cost)
        if not words and not is_pictured:
            yield self.tabulated(case, path)
        elif not figure.name and case.problem.names_actions:
            yield self.moves(path, unless=words)
        yield from course(case)
        yield remark_on_loss(case)

    def asks_for_figure(self, case: SearchCase) -> bool:
        """A picture is the answer if the path is too long for a sentence."""
        return case.goal is not None and not _path_in_words(case, case.goal.path())

    def tabulated(self, case: SearchCase, path: list[SearchNode]) -> Step:
        """A row for each step. A graph's actions are only the names of its nodes."""
        header = "Step", "Action", capital(case.problem.state_noun), "Cost so far"
        has_actions = case.problem.names_actions
        rows = (
            (step, node.action if has_actions else "", case.shown(node), decimal(node.g))
            for step, node in enumerate(path)
        )
        return table(header, rows, "rllr", is_answer=True)

    def moves(self, path: list[SearchNode], unless: str) -> Working:
        """The actions along a path, unless there are none or the answer has just these words."""
        actions = series([kept_whole(node.action) for node in path[1:]])
        return Working(
            f"The moves are: {actions}." if actions and kept_whole(actions) != unless else ""
        )

    def form(self, case: SearchCase) -> forms.OrNone[tuple[str, ...]]:
        is_stuck = case.is_local and not case.goal and not case.problem.impossible()
        taken = case.last.taken if is_stuck else []
        dead_end = [case.label(node) for node in taken[-1].path()] if taken else []
        return PathOrNone(case.problem, dead_end)

    def fault(
        self, case: SearchCase, theirs: tuple[str, ...] | None, right: tuple[str, ...] | None
    ) -> str:
        if theirs is None:
            return "the search does not fail"
        if not theirs:
            return "that is not where the search gets stuck"
        return f"the search finds no goal along your path; if it fails at {theirs[-1]}, say so"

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


class Cost(PathAsk):
    """The cost of that path."""

    name = "cost"
    example = "a number, such as 7 or 19/2"
    follow_up = "What does the path cost?"

    def question(self, case: SearchCase) -> str:
        return f"What is the cost of the path that {case.title} finds?"

    def value(self, case: SearchCase) -> Json:
        return to_json(case.goal.g) if case.goal else None

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        if not case.goal:
            yield from _no_path(case)
            return
        costs = [decimal(after.g - before.g) for before, after in pairwise(case.goal.path())]
        total = strong(decimal(case.goal.g))
        are_alike = len(set(costs)) <= 1
        if are_alike and len(costs) > 1 and costs[0] != "1":
            total += f": {count(len(costs), 'move')} at {costs[0]} each"
        elif not are_alike and len(costs) <= _MOST_STATES:
            total = f"{' + '.join(costs)} = {total}"
        subject = Once[Text](ALGORITHM, f"The path of {case.title}", otherwise=["The path"])
        yield Answer(subject, Once(ENDING, f"costs {total}."))
        yield from course(case)
        yield remark_on_loss(case)

    def form(self, case: SearchCase) -> forms.OrNone[forms.Numeral]:
        return forms.OrNone(forms.NUMBER)

    def room(self, case: SearchCase) -> RoomNeeded:
        return RoomNeeded("line")

    def accepts(self, case: SearchCase, theirs: forms.Numeral | None, right: object) -> bool:
        """An infinite cost says that there is no path."""
        is_infinite = theirs is not None and theirs.value == INFINITY
        return super().accepts(case, None if is_infinite else theirs, right)
