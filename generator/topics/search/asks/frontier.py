"""The frontier after each step."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator

from generator.core.numbers import decimal
from generator.core.records import NamedTuple
from generator.core.words import series, some
from generator.topic.ask import Json, RoomNeeded
from generator.topic.forms import InOrder
from generator.topic.marks import Placed
from generator.topic.working import Answer, Once, Steps, blank_table, rows_to_offer, table
from generator.topics.search.answers import frontiers
from generator.topics.search.asks.run import ALGORITHM, RunAsk, ending, remark_on_loss
from generator.topics.search.case import MEASURES, SearchCase
from generator.topics.search.solvers.frontier import SearchNode
from generator.topics.search.solvers.search import Round
from generator.topics.search.wording import kept_whole

_HEADER = "Limit", "Step", "Taken", "Frontier afterwards"
# A worksheet gives plain room for more steps than this.
_MOST_BLANK_ROWS = 30


class Snapshot(NamedTuple):
    """One step. `gone` went without being taken, and `waiting` has the next node first."""

    round_: Round
    taken: SearchNode
    born: list[SearchNode]
    gone: list[SearchNode]
    waiting: list[SearchNode]


def _in_turn(case: SearchCase, oldest_first: list[SearchNode]) -> list[SearchNode]:
    nodes = oldest_first
    if case.strategy.ties == "alphabetical":
        nodes = sorted(nodes, key=lambda node: case.problem.alphabetical(node.state))
    elif case.strategy.ties == "newest":
        nodes = nodes[::-1]
    return sorted(nodes, key=case.algorithm.priority)


def _replay(case: SearchCase, round_: Round) -> Iterator[Snapshot]:
    """The steps of a round, from when each node joined the frontier and when it went."""
    born: dict[int, list[SearchNode]] = defaultdict(list)
    for node in round_.nodes:
        born[node.born].append(node)
    waiting = round_.nodes[:1]
    for step, taken in enumerate(round_.taken, 1):
        gone = [node for node in waiting if node.departed == step and node is not taken]
        waiting = [node for node in waiting if node.departed != step]
        # A goal that is found as it is generated never joins.
        waiting += [node for node in born[step] if node.fate != "goal" or node.departed]
        yield Snapshot(round_, taken, born[step], gone, _in_turn(case, waiting))


def _snapshots(case: SearchCase) -> list[Snapshot]:
    found, entries = [], 0
    for round_ in case.rounds:
        for snapshot in _replay(case, round_):
            entries += 1 + len(snapshot.waiting)
            if entries > case.limits.tree:
                remedy = f"{case.method.tighten('expansions')}, or ask only for `order`"
                raise case.limits.past_tree(remedy, "table", "entries")
            found.append(snapshot)
    return found


def _entry(case: SearchCase, node: SearchNode) -> str:
    """As in `B [5 via A]`. A search by depth has no number, and the start has no parent."""
    notes = []
    if case.algorithm.measure != "depth":
        notes.append(decimal(case.algorithm.priority(node)))
    if node.parent:
        notes.append(f"via {case.shown(node.parent)}")
    if not notes:
        return case.shown(node)
    bracket = kept_whole(f"[{' '.join(notes)}]")
    return kept_whole(f"{case.shown(node)} {bracket}")


def _notation(case: SearchCase) -> str:
    """How an entry reads."""
    measure = case.algorithm.measure
    number = "" if measure == "depth" else f"{MEASURES[measure]} "
    return kept_whole(f"{case.problem.state_noun} [{number}via parent]")


def _outcome(case: SearchCase, snapshot: Snapshot) -> str:
    """What came of the node that was taken, unless it simply got its children."""
    taken, goal = snapshot.taken, snapshot.round_.goal
    if taken is goal:
        return "goal"
    if taken.fate != "expanded":
        return "at the depth limit"
    if goal and goal in snapshot.born and not goal.departed:
        return f"generates the goal {case.shown(goal)}"
    generated = Counter(state for _, state, _ in case.problem.successors(taken.state))
    dropped = generated - Counter(node.state for node in snapshot.born)
    return f"drops {some([case.problem.shown(state) for state in dropped])}" if dropped else ""


def _remarks(case: SearchCase, snapshot: Snapshot) -> str:
    stale = [case.shown(node) for node in snapshot.gone if node.fate == "dropped"]
    replaced = [case.shown(node) for node in snapshot.gone if node.fate == "replaced"]
    remarks = [_outcome(case, snapshot)]
    if stale:
        remarks.insert(0, f"first skips {some(stale)}, already expanded")
    if replaced:
        remarks.append(f"cheaper route to {some(replaced)}")
    return "; ".join(filter(None, remarks))


class Frontier(RunAsk):
    """The waiting states after each step, next first."""

    name = "frontier"
    example = "[A, B], [B, C], ...: a list of states for each step"
    follow_up = "Show the frontier after each step."
    shows = "frontier"

    def question(self, case: SearchCase) -> str:
        return f"Show the frontier after each step of {case.title}."

    def value(self, case: SearchCase) -> Json:
        return [[case.label(node) for node in snapshot.waiting] for snapshot in _snapshots(case)]

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        snapshots = _snapshots(case)
        if not snapshots:
            yield Answer("The search takes no step, so there is no frontier to show.", ending(case))
            return
        yield Answer(
            Once(ALGORITHM, f"The table traces {case.title}.", otherwise=["See the table."]),
            f"Entries read “{_notation(case)}”, and the next to be taken is first.",
            ending(case),
        )
        rows = (
            (
                snapshot.round_.limit if case.algorithm.deepens else "",
                snapshot.taken.departed,
                _entry(case, snapshot.taken),
                series([_entry(case, node) for node in snapshot.waiting]) or "empty",
                _remarks(case, snapshot),
            )
            for snapshot in snapshots
        )
        yield table((*_HEADER, "Remarks"), rows, "rrlll", is_answer=True)
        yield remark_on_loss(case)

    def form(self, case: SearchCase) -> InOrder[tuple[str, ...]]:
        waiting = [snapshot.waiting for snapshot in _snapshots(case)]
        return frontiers(case.problem, waiting, ends=case.last.outcome != "stopped")

    def room(self, case: SearchCase) -> RoomNeeded:
        steps = len(_snapshots(case))
        offered = rows_to_offer(steps)
        if offered > _MOST_BLANK_ROWS:
            return RoomNeeded("table", steps)
        if case.algorithm.deepens:
            return RoomNeeded("table", blank=blank_table(_HEADER, [()] * offered, "rrll"))
        rows = ([step] for step in range(1, offered + 1))
        return RoomNeeded("table", blank=blank_table(_HEADER[1:], rows, "rll"))

    def step_fault(self, case: SearchCase, step: int, theirs: tuple[str, ...]) -> str:
        snapshot = _snapshots(case)[step]
        right = Counter(map(case.label, snapshot.waiting))
        extra, lacking = list(Counter(theirs) - right), list(right - Counter(theirs))
        after = f"after {case.label(snapshot.taken)} is taken"
        if extra:
            return f"{after}, you have {extra[0]} on the frontier, where it does not belong"
        return f"{after}, your frontier lacks {lacking[0]}"
