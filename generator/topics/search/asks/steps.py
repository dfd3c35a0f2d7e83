"""The order in which a search takes and expands its nodes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from generator.answers.arithmetic import Written
from generator.answers.routes import VisitOrder
from generator.answers.shape import Json, Judgement
from generator.answers.visits import Visited
from generator.contract.ask import RoomNeeded
from generator.contract.marks import Placed
from generator.contract.working import (
    Answer,
    Once,
    Step,
    Steps,
    blank_table,
    rows_to_offer,
    table,
    unbroken,
)
from generator.core.words import capital, count, series, strong
from generator.document.prose import Text
from generator.topics.search.asks.course import COURSE, rounds_table
from generator.topics.search.asks.run import (
    ALGORITHM,
    ENDING,
    EXPANSIONS,
    RunAsk,
    course,
    remark_on_loss,
)
from generator.topics.search.asks.snapshots import MOST_BLANK_ROWS
from generator.topics.search.case import SearchCase
from generator.topics.search.method import TIES
from generator.topics.search.shapes import visit_shape, walk_in, with_notes, words_for_run
from generator.topics.search.solvers.best_first import Round
from generator.topics.search.solvers.frontier import SearchNode
from generator.topics.search.wording import kept_whole

_MOST_IN_A_SENTENCE = 40
# A table has this many states in a row, or fewer if their names are long.
_SHORT_NAMES_IN_A_ROW, _LONG_NAMES_IN_A_ROW = 10, 4
_LONGEST_SHORT_NAME = 7
_BY_ROUND = "Limit", "In order"
# An empty cell would get as much of the table's width as the states do.
_LIMIT_TO_FILL = unbroken("𝑓 ≤ ______")


def _waiting_before(round_: Round, step: int) -> list[SearchNode]:
    """The frontier as the search chooses its node for `step`, counted from 1."""
    joined = (node for node in round_.nodes if node.born < step)
    return [node for node in joined if not node.departed or node.departed >= step]


def _in_a_row(case: SearchCase, nodes: list[SearchNode]) -> str:
    return series([case.shown(node) for node in nodes]) or "none"


def _rows(case: SearchCase, nodes: list[SearchNode]) -> Iterator[tuple[int, str]]:
    """A long sequence as rows, each with the number of its first step."""
    is_short = len(case.shown(nodes[0])) <= _LONGEST_SHORT_NAME
    width = _SHORT_NAMES_IN_A_ROW if is_short else _LONG_NAMES_IN_A_ROW
    for start in range(0, len(nodes), width):
        yield start + 1, _in_a_row(case, nodes[start : start + width])


def refuse_if_too_long(case: SearchCase, nodes: list[SearchNode]) -> None:
    """Raises `LimitError` for a list that is too long to print."""
    if len(nodes) > case.limits.tree:
        smaller = case.method.tighten("expansions", "depth")
        remedy = f"{smaller}, or ask only for `path` or `cost`"
        raise case.limits.past_tree(remedy, "list", "entries")


def listed(
    case: SearchCase, nodes: list[SearchNode], place: str = "From step"
) -> tuple[str, Steps]:
    """The end of a sentence that gives some states in order, and the table that it may point to."""
    if len(nodes) > _MOST_IN_A_SENTENCE:
        rows = table((place, "In order"), _rows(case, nodes), "rl", is_answer=True)
        return ", in the order of the table", [rows]
    return f": {strong(kept_whole(_in_a_row(case, nodes)))}" if nodes else "", []


def _room_for_rounds(case: SearchCase, header: tuple[str, str]) -> RoomNeeded:
    """A blank row for each of IDA*'s limits, and some to spare."""
    offered = rows_to_offer(len(case.rounds))
    if offered > MOST_BLANK_ROWS:
        return RoomNeeded("table", offered)
    return RoomNeeded("table", blank=blank_table(header, [[_LIMIT_TO_FILL]] * offered, "rl"))


def _why_left_out(case: SearchCase, round_: Round, theirs: str, step: int) -> str:
    """Why the search gave up the latest node for a state before `step`, if it did."""
    own = [node for node in round_.nodes if node.born < step and case.label(node) == theirs]
    if not own or own[-1].departed >= step:
        return ""
    node = own[-1]
    if node.fate == "cut off":
        return f"it is cut off: 𝑓 = {case.number(node)} is above the limit {case.limit_of(round_)}"
    if node.fate == "pruned":
        return f"with ℎ = {case.number(node)} it is pruned from the beam"
    if node.fate != "passed over":
        return ""
    if node.born < step - 1:
        return "hill climbing never goes back to a neighbor that it passed over"
    if node.h == round_.taken[step - 1].h:
        return f"a tie goes to {TIES[case.strategy.ties]}"
    return f"with ℎ = {case.number(node)} it is not the best neighbor"


class SearchOrder(RunAsk):
    """The states as they are taken from the frontier, a goal included."""

    name = "order"
    follow_up = "Which states does it take from the frontier, in order?"
    asked_by = "expand(?:s|ed)?|expansions?|visit(?:s|ed)?"
    heading = "Taken"

    def nodes(self, round_: Round) -> list[SearchNode]:
        """Those of one round that the answer lists."""
        return round_.taken

    def does(self, case: SearchCase, nodes: str, which: str) -> Once[Text]:
        """The rest of the answer's sentence: what the search does, and to `which` nodes."""
        if case.is_local:
            return Once(self.name, f"visits {nodes}{which}.")
        return Once(self.name, f"takes {nodes} from the frontier{which}.")

    def all_nodes(self, case: SearchCase) -> list[SearchNode]:
        """Those of every round."""
        return [node for round_ in case.rounds for node in self.nodes(round_)]

    def question(self, case: SearchCase) -> str:
        if case.is_local:
            return f"Which states does {case.title} visit, in order?"
        return f"Which states does {case.title} take from the frontier, in order?"

    def question_after(self, case: SearchCase, previous: object) -> Text:
        if case.is_local and self.name == "order" and isinstance(previous, RunAsk):
            return "Which states does it visit, in order?"
        return super().question_after(case, previous)

    def question_in_short(self, case: SearchCase, request: str) -> list[str]:
        """An author's words may leave open whether the goal is listed."""
        short = super().question_in_short(case, request)
        if not short or case.strategy.goal_test != "removal":
            return short
        return [*short, "List the goal too." if self.name == "order" else "Do not list the goal."]

    def value(self, case: SearchCase) -> Json:
        return [case.label(node) for node in self.all_nodes(case)]

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        nodes = self.all_nodes(case)
        refuse_if_too_long(case, nodes)
        if case.algorithm.deepens:
            which = ", round by round as in the table"
            yield self.by_round(case)
        else:
            which, tables = listed(case, nodes)
            yield from tables
        does = self.does(case, count(len(nodes), "node"), which)
        subject = Once[Text](ALGORITHM, capital(case.title), otherwise=["The search"])
        # Under IDA*, the table by round shows the whole run.
        covers = [COURSE] if case.algorithm.deepens and case.algorithm.informed else []
        yield Answer(subject, does, Once(ENDING, case.ending()), covers=covers)
        yield from course(case)
        yield remark_on_loss(case)

    def by_round(self, case: SearchCase) -> Step | Once[Step]:
        """A row for each limit. Under IDA*, the part's first such table has the cut-offs too."""
        rows = (
            (case.limit_of(round_), _in_a_row(case, self.nodes(round_))) for round_ in case.rounds
        )
        bare = table(_BY_ROUND, rows, "rl", is_answer=True)
        if not case.algorithm.informed:
            return bare
        full = rounds_table(case, self.heading, self.nodes, is_answer=True)
        named = bare._replace(header=("Limit", self.heading))
        return Once("the rounds with their cut-offs", full, otherwise=[named])

    def shape(self, case: SearchCase) -> VisitOrder:
        walk = walk_in(case.problem) if case.algorithm.selects == "neighbor" else None
        run = VisitOrder(visit_shape(case.problem), walk, in_rounds=case.algorithm.deepens)
        return run.called(f"order nodes states expansion expanded visited {words_for_run(case)}")

    def judge(self, case: SearchCase, theirs: Any, right: Any) -> Judgement:
        has_notes = any(visit.has_note for visit in theirs)
        return super().judge(case, theirs, tuple(self.noted(case)) if has_notes else right)

    def noted(self, case: SearchCase) -> Iterator[Visited]:
        """The right answer, with all that may be said of each node."""
        for round_ in case.rounds:
            limit = round_.limit if round_.f_limit is None else round_.f_limit
            for visit in with_notes(case, self.nodes(round_)):
                yield visit._replace(limit=None if limit is None else Written(limit))

    def room(self, case: SearchCase) -> RoomNeeded:
        header = "Limit", f"States {self.heading.lower()}, in order"
        if case.method.algorithm == "ida-star":
            return _room_for_rounds(case, header)
        if case.algorithm.deepens:
            rows = ([limit] for limit in range(self.limits_to_offer(case)))
            return RoomNeeded("table", blank=blank_table(header, rows, "rl"))
        return RoomNeeded("list", len(self.all_nodes(case)))

    def limits_to_offer(self, case: SearchCase) -> int:
        """The rows of a blank table for iterative deepening."""
        offered, deepest = rows_to_offer(len(case.rounds)), case.strategy.depth
        return offered if deepest is None else min(offered, deepest + 1)

    def step_fault(self, case: SearchCase, step: int, theirs: Visited) -> str:
        return self.why_not_next(case, step, theirs.state)

    def why_not_next(self, case: SearchCase, step: int, theirs: str) -> str:
        """Empty if that state is next, and only the note beside it is wrong."""
        steps = [(round_, node) for round_ in case.rounds for node in self.nodes(round_)]
        round_, right = steps[step]
        if theirs == case.label(right):
            return ""
        took, due = case.told(theirs), case.told(right)
        if right.departed == 1:
            beginning = "each round" if case.algorithm.deepens else "a search"
            return f"you took {took}, but {beginning} begins with {due}"
        frontier = _waiting_before(round_, right.departed)
        waiting = [node for node in frontier if case.label(node) == theirs]
        was_taken = theirs in map(case.label, round_.taken[: right.departed - 1])
        if not waiting and (reason := _why_left_out(case, round_, theirs, right.departed)):
            return f"you took {took}, but {reason}"
        if right is round_.goal and case.algorithm.selects == "level":
            return f"you took {took}, but the search ends as soon as the beam holds a goal"
        if was_taken and (not waiting or case.strategy.duplicates == "expanded"):
            return f"you took {took}, but it was taken before; {due} is next"
        if not waiting:
            return f"you took {took}, but it is not on the frontier; {due} is next"
        return self.why_not_first(case, round_, min(waiting, key=case.algorithm.priority), right)

    def why_not_first(
        self, case: SearchCase, round_: Round, theirs: SearchNode, right: SearchNode
    ) -> str:
        """Why one waiting node goes before another."""
        took, due = case.told(theirs), case.told(right)
        if case.algorithm.priority(theirs) == case.algorithm.priority(right):
            tie = f"a tie goes to {TIES[case.strategy.ties]}"
            return f"you took {took}, but {due} also has {case.priority(right)}, and {tie}"
        return f"you took {took} ({case.priority(theirs)}), but {due} has {case.priority(right)}"


class Expanded(SearchOrder):
    """The states whose successors were generated."""

    name = "expanded"
    follow_up = "Which states does it expand, in order?"
    heading = "Expanded"

    def nodes(self, round_: Round) -> list[SearchNode]:
        return round_.expanded()

    def does(self, case: SearchCase, nodes: str, which: str) -> Once[Text]:
        return Once(EXPANSIONS, f"expands {nodes}{which}.")

    def question(self, case: SearchCase) -> str:
        return f"Which states does {case.title} expand, in order?"

    def why_not_first(
        self, case: SearchCase, round_: Round, theirs: SearchNode, right: SearchNode
    ) -> str:
        if theirs.depth != round_.limit:
            return super().why_not_first(case, round_, theirs, right)
        fault = f"you expanded {case.told(theirs)}, but it is at the depth limit"
        return f"{fault}; {case.told(right)} is next"
