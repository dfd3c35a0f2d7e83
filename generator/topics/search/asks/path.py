"""The path that a search finds, and its cost."""

from __future__ import annotations

from itertools import pairwise
from typing import Any

from generator.answers.arithmetic import Written
from generator.answers.noted import WithNumber
from generator.answers.nothing import OrNone
from generator.answers.numbers import OneNumber
from generator.answers.routes import Route, Stuck, Visits
from generator.answers.shape import Json, Judgement, wrong_because
from generator.answers.visits import Visited
from generator.contract.ask import RoomNeeded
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
from generator.topics.search.shapes import visit_shape, walk_in, with_notes, words_for_run
from generator.topics.search.solvers.choices import InPlay
from generator.topics.search.solvers.frontier import SearchNode
from generator.topics.search.wording import kept_whole

# What still reads well in a sentence.
_MOST_STATES, _MOST_MOVES, _MOST_CHARACTERS = 30, 90, 200

_NO_PATH = "the search finds no path"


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
    """Its moves if its states are bulky, or else its states. Empty if that is too long."""
    board = case.problem.board(path[0].state)
    is_bulky = case.problem.has_long_states or (board and len(board.rows) > 1)
    if is_bulky and 1 < len(path) <= _MOST_MOVES:
        return ", ".join(kept_whole(node.action) for node in path[1:])
    return " → ".join(map(case.shown, path)) if _fits_a_sentence(case, path) else ""


def _picture(case: SearchCase, path: list[SearchNode]) -> Figure | None:
    states = [node.state for node in path]
    return case.problem.path_figure(states, [node.action for node in path[1:]])


def _why_not_stuck(case: SearchCase, claim: Stuck) -> str:
    """Only a climb or a beam has a place where it fails."""
    if case.goal:
        return "the search does not fail"
    taken = case.last.taken if case.is_local and not case.problem.impossible() else []
    way = tuple(case.label(node) for node in taken[-1].path()) if taken else ()
    fits = claim.way in ((), way) and (not claim.at or way[-1:] == (claim.at,))
    return "" if fits else "that is not where the search gets stuck"


class PathAsk(RunAsk):
    """An ask that an unsolvable puzzle answers without a search."""

    def conventions(self, case: SearchCase) -> list[Convention]:
        if not case.problem.impossible():
            return super().conventions(case)
        # A worksheet without them would tell that there is no solution.
        stated = conventions_of(case, case.strategy, InPlay(duplicates=False))
        return [
            each._replace(sentence="", in_full=each.in_full or each.sentence) for each in stated
        ]


class Path(PathAsk):
    """The states from the start to the goal found."""

    name = "path"
    follow_up = "Which path does it find?"
    asked_by = "paths?(?! costs?)|routes?"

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
        elif not figure.name and case.problem.names_actions and not case.problem.has_long_states:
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

    def shape(self, case: SearchCase) -> WithNumber[Visits | Stuck | None]:
        route = OrNone(Route(visit_shape(case.problem), walk_in(case.problem)), _NO_PATH)
        shape = WithNumber(route, "cost costing costs", OneNumber())
        if case.problem.has_long_states:  # its path is given by actions, and step 1 is the first
            shape = shape.numbered_from(0)
        return shape.called(f"solution route {words_for_run(case)}")

    def judge(self, case: SearchCase, theirs: Any, right: Any) -> Judgement:
        shape, (route, _) = self.shape(case), theirs
        if isinstance(route, Stuck):
            return wrong_because(_why_not_stuck(case, route))
        if not case.goal:
            fault = "the search finds no goal along your path; if it fails at {}, say so"
            return wrong_because(fault.format(case.told(route[-1].state)) if route else "")
        if not route:
            return wrong_because("the search does not fail")
        judged = shape.compare(theirs, (with_notes(case, case.goal.path()), None))
        if judged.is_right:
            shape.refuse_other_number(theirs, case.goal.g)
        return judged

    def room(self, case: SearchCase) -> RoomNeeded:
        return RoomNeeded("list", len(self.value(case) or ()))

    def step_fault(self, case: SearchCase, step: int, theirs: Visited) -> str:
        assert case.goal
        path, state = case.goal.path(), theirs.state
        if state == case.label(path[step]):
            return ""
        if not step:
            return f"you began at {case.told(state)}, but a path begins at the start"
        before = path[step - 1]
        onward = [case.problem.label(to) for _, to, _ in case.problem.successors(before.state)]
        if state not in onward:
            return f"no move leads from {case.told(before)} to {case.told(state)}"
        elsewhere = "the path that this search finds goes another way"
        return f"{case.told(state)} can follow {case.told(before)}, but {elsewhere}"


def finite_cost(theirs: Written | None) -> Written | None:
    """An infinite cost says that there is no path."""
    return None if theirs is not None and theirs.value == INFINITY else theirs


class Cost(PathAsk):
    """The cost of that path."""

    name = "cost"
    names_states = False
    follow_up = "What does the path cost?"
    asked_by = "(?<!uniform.)costs?"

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

    def shape(self, case: SearchCase) -> OrNone[Written]:
        number = OneNumber(labels=("g", "f", "g(goal)", "C*", "cost", "total", "total cost"))
        moves = "moves steps" if set(case.problem.step_costs() or ()) == {1} else ""
        return OrNone(number, _NO_PATH).called(f"total path solution {moves} {words_for_run(case)}")

    def judge(self, case: SearchCase, theirs: Written | None, right: object) -> Judgement:
        return super().judge(case, finite_cost(theirs), right)
