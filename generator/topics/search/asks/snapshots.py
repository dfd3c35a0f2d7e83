"""A search step by step, and the one table that shows its lists."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator

from generator.contract.ask import RoomNeeded
from generator.contract.working import blank_table, rows_to_offer, table
from generator.core.records import NamedTuple
from generator.core.words import count, series, some
from generator.document.blocks import Table
from generator.topics.search.case import MEASURES, SearchCase
from generator.topics.search.solvers.best_first import Round, in_turn
from generator.topics.search.solvers.frontier import SearchNode
from generator.topics.search.wording import kept_whole

# A worksheet gives plain room in place of a longer table.
MOST_BLANK_ROWS = 30
FRONTIER = "Frontier afterwards"
_GIVING_UP = {"cut off": "cuts off", "passed over": "passes over", "pruned": "prunes"}


class Snapshot(NamedTuple):
    """One step. `gone` went without being taken, and `waiting` has the next node first.

    `born` has the repeats too, if the round kept them.
    """

    round_: Round
    taken: SearchNode
    born: list[SearchNode]
    gone: list[SearchNode]
    waiting: list[SearchNode]


def joins(node: SearchNode) -> bool:
    """Whether a node gets on the frontier. A goal that is found as it is generated never does."""
    if node.fate == "goal":
        return node.departed > 0
    return node.fate != "repeat"


def _replay(case: SearchCase, round_: Round) -> Iterator[Snapshot]:
    """The steps of a round, from when each node joined the frontier and when it went."""
    born: dict[int, list[SearchNode]] = defaultdict(list)
    for node in round_.met or round_.nodes:
        born[node.born].append(node)
    waiting = round_.nodes[:1]
    for step, taken in enumerate(round_.taken, 1):
        waiting += filter(joins, born[step])
        gone = [node for node in waiting if node.departed == step and node is not taken]
        waiting = [node for node in waiting if node.departed != step]
        in_order = in_turn(case.problem, case.strategy, waiting)
        if round_.goal and round_.goal.departed == step + 1 and case.algorithm.selects:
            in_order.sort(key=lambda node: node.fate != "goal")  # a beam takes its goal at once
        yield Snapshot(round_, taken, born[step], gone, in_order)


def snapshots(case: SearchCase) -> list[Snapshot]:
    """The steps of all rounds. Raises `LimitError` if they are too much for a table."""
    found, entries = [], 0
    for round_ in case.rounds:
        for snapshot in _replay(case, round_):
            entries += 1 + len(snapshot.waiting)
            if entries > case.limits.tree:
                remedy = f"{case.method.tighten('expansions')}, or ask only for `order`"
                raise case.limits.past_tree(remedy, "table", "entries")
            found.append(snapshot)
    return found


def with_number(case: SearchCase, node: SearchNode) -> str:
    """As in `B [5]`."""
    return kept_whole(f"{case.shown(node)} [{case.number(node)}]")


def entry(case: SearchCase, node: SearchNode) -> str:
    """As in `B [5 via A]`. A search by depth has no number, and the start has no parent."""
    notes = []
    if case.algorithm.measure != "depth":
        notes.append(case.number(node))
    if node.parent and not case.problem.has_long_states:
        notes.append(f"via {case.shown(node.parent)}")
    if not notes:
        return case.shown(node)
    bracket = kept_whole(f"[{' '.join(notes)}]")
    return kept_whole(f"{case.shown(node)} {bracket}")


def notation(case: SearchCase) -> str:
    """The sentence that says how an entry reads."""
    measure = case.algorithm.measure
    notes = [] if measure == "depth" else [MEASURES[measure]]
    notes += [] if case.problem.has_long_states else ["via parent"]
    if not notes:
        return "The next to be taken is first."
    form = kept_whole(f"{case.problem.state_noun} [{' '.join(notes)}]")
    return f"Entries read “{form}”, and the next to be taken is first."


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
    if dropped and case.problem.has_long_states:
        return f"drops {count(dropped.total(), 'repeat')}"
    return f"drops {some([case.problem.shown(state) for state in dropped])}" if dropped else ""


def _turns(case: SearchCase, snapshot: Snapshot) -> list[str]:
    """What happens on the way to the next node, when children come one by one."""
    taken, goal = snapshot.taken, snapshot.round_.goal
    if taken is goal:
        return ["goal"]
    remarks = ["at the depth limit"] if taken.fate == "at limit" else []
    repeats = [case.shown(node) for node in snapshot.born if node.fate == "repeat"]
    if repeats:
        remarks.append(f"drops {some(list(dict.fromkeys(repeats)))}")
    for node in snapshot.born:
        if node.fate not in ("repeat", "cut off") and node.parent and node.parent is not taken:
            remarks.append(f"backs up to {case.shown(node.parent)}")
        if node is goal and not node.departed:
            remarks.append(f"generates the goal {case.shown(node)}")
    return remarks


def _remarks(case: SearchCase, snapshot: Snapshot) -> str:
    stale = [case.shown(node) for node in snapshot.gone if node.fate == "dropped"]
    replaced = [case.shown(node) for node in snapshot.gone if node.fate == "replaced"]
    remarks = _turns(case, snapshot) if snapshot.round_.met else [_outcome(case, snapshot)]
    for fate, verb in _GIVING_UP.items():
        nodes = [node for node in snapshot.gone if node.fate == fate]
        if nodes:
            remarks.append(f"{verb} {some([with_number(case, node) for node in nodes])}")
    if stale:
        remarks.insert(0, f"first skips {some(stale)}, already expanded")
    if replaced:
        remarks.append(f"cheaper route to {some(replaced)}")
    return "; ".join(filter(None, remarks))


def frontier_cells(case: SearchCase, steps: list[Snapshot]) -> list[str]:
    """The column of frontiers."""
    return [series([entry(case, node) for node in step.waiting]) or "empty" for step in steps]


def steps_table(
    case: SearchCase, steps: list[Snapshot], lists: dict[str, list[str]], is_answer: bool
) -> Table:
    """A row for each step, with a column for each of `lists`."""
    rows = (
        (
            case.limit_of(step.round_),
            step.taken.departed,
            entry(case, step.taken),
            *cells,
            _remarks(case, step),
        )
        for step, *cells in zip(steps, *lists.values(), strict=True)
    )
    header = "Limit", "Step", "Taken", *lists, "Remarks"
    return table(header, rows, "rrll" + "l" * len(lists), is_answer)


def room_for_steps(case: SearchCase, heading: str) -> RoomNeeded:
    """A blank row for each step, and some to spare."""
    steps = len(snapshots(case))
    offered = rows_to_offer(steps)
    if case.problem.has_long_states:  # which no row would hold
        return RoomNeeded("table", 2 * offered)
    if offered > MOST_BLANK_ROWS:
        return RoomNeeded("table", steps)
    header = "Step", "Taken", heading
    if case.algorithm.deepens:
        return RoomNeeded("table", blank=blank_table(("Limit", *header), [()] * offered, "rrll"))
    rows = ([step] for step in range(1, offered + 1))
    return RoomNeeded("table", blank=blank_table(header, rows, "rll"))
