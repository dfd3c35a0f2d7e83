"""The forms of answers that are sequences, sets or lists of lists of states."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import takewhile

from generator.contract.forms import (
    AnyOrder,
    InOrder,
    groups,
    one_of,
)
from generator.contract.notation import (
    NUMBER,
    Unreadable,
    as_text,
    without_numbering,
)
from generator.reading.lists import split_outside_brackets, without_brackets
from generator.reading.nodes import Items, Node, Pairs, Scalar
from generator.topics.search.answers.entries import (
    VIA,
    Entry,
    checked_state,
    entries_in,
    entries_or_none,
    read_entries,
)
from generator.topics.search.answers.paths import read_states, states_after_moves
from generator.topics.search.problem import SearchProblem
from generator.topics.search.solvers.frontier import SearchNode

# The ` [4]` of `A [4]`.
_SQUARE_BRACKETED_NUMBER = rf"(?<=\w) ?\[({NUMBER})\]"
_BETWEEN_ROUNDS = "(?i)" + one_of(
    r"[;\n]",
    # `limit 2:`, `d = 2:`
    r"\b(?:(?:f[- ])?limit|bound|threshold|depth|round|iteration|l|d) ?=? ?\d[\d./]* ?:",
    # A first round that expands nothing.
    "^none,",
)
# `A 4` or `Arad366`.
_NAME_THEN_NUMBER = r"\b([A-Z][^\W\d]*) ?(\d+(?:[./]\d+)?)\b"
# `SAS` or `S → A → S`: it has no space but beside an arrow or a dash.
_ONE_PATH = r"\S+(?:(?:(?<=[→>-]) | (?=[→-]))\S+)*"


def nodes_in_order(
    problem: SearchProblem, nodes: Sequence[SearchNode], in_rounds: bool
) -> InOrder[str]:
    """A sequence of states. `nodes` are those of the right answer."""

    def read(node: Node) -> list[str]:
        rounds = _rounds(node) if in_rounds else [node]
        entries = [entry for round_ in rounds for entry in entries_or_none(problem, round_)]
        paired = zip(entries, nodes, strict=False)
        checked = [checked_state(problem, entry, [due]) for entry, due in paired]
        surplus = [entry.state for entry in entries[len(nodes) :]]
        return checked + surplus

    # The first rounds of a deepening search may all be the start alone.
    starts = takewhile(lambda node: node.parent is None, nodes)
    return InOrder(read, given=len(list(starts)))


def nodes_or_moves(problem: SearchProblem, nodes: Sequence[SearchNode]) -> InOrder[str]:
    """The states of a climb. An answer that does not open with the start may be its moves."""
    states = nodes_in_order(problem, nodes, in_rounds=False)

    def read(node: Node) -> Iterable[str]:
        with suppress(Unreadable):
            if read_states(problem, node)[0] == problem.label(problem.initial()):
                return states.items(node)
        with suppress(Unreadable):
            return states_after_moves(problem, node)
        return states.items(node)

    return InOrder(read, given=states.given)


def _rounds(node: Node) -> list[Node]:
    """The rounds of iterative deepening may be set apart, named by their limits, or `none`."""
    if isinstance(node, Pairs):
        return [states for _, states in node.entries()]
    if isinstance(node, Scalar):
        texts = re.split(_BETWEEN_ROUNDS, without_numbering(node.text))
        return [Scalar(node.place, text.strip()) for text in texts]
    has_empty_round = any(isinstance(item, Items) and not item.items for item in node.items)
    if has_empty_round:
        return node.items
    return [node]


def set_of_nodes(
    problem: SearchProblem, nodes: Sequence[SearchNode], candidates: int
) -> AnyOrder[str]:
    """States in any order, perhaps joined by `or`. `nodes` are those of the right answer."""

    def read(node: Node) -> list[str]:
        if isinstance(node, Scalar):
            node = node._replace(text=node.text.replace(" or ", ", "))
        return [checked_state(problem, entry, nodes) for entry in read_entries(problem, node)]

    return AnyOrder(read, candidates)


def frontiers(
    problem: SearchProblem, waiting: Sequence[Sequence[SearchNode]], ends: bool
) -> InOrder[tuple[str, ...]]:
    """The states on the frontier after each step. `waiting` has the right answer's nodes.

    An answer may begin with the start alone, and may omit the last frontier if the search
    `ends` with that step.
    """
    start = problem.label(problem.initial())

    def right_frontier(step: int) -> tuple[str, ...]:
        return tuple(sorted(problem.label(node.state) for node in waiting[step]))

    def their_frontier(step: int, entries: Sequence[Entry]) -> tuple[str, ...]:
        nodes = waiting[step] if step < len(waiting) else ()
        return tuple(sorted(checked_state(problem, entry, nodes) for entry in entries))

    def read(node: Node) -> list[tuple[str, ...]]:
        steps = _states_or_paths(problem, _steps(node))
        begins_with_start = bool(steps) and [entry.state for entry in steps[0]] == [start]
        if begins_with_start and waiting and right_frontier(0) != (start,):
            del steps[0]
        found = [their_frontier(step, entries) for step, entries in enumerate(steps)]
        if ends and found and len(found) == len(waiting) - 1:
            found.append(right_frontier(-1))
        return found

    # The first round of iterative deepening takes the start, and leaves nothing.
    return InOrder(read, given=1 if waiting and not waiting[0] else 0)


def closed_lists(
    problem: SearchProblem, closed: Sequence[Sequence[SearchNode]]
) -> InOrder[tuple[str, ...]]:
    """The closed states after each step. `closed` has the right answer's nodes.

    An answer may begin with the empty list, and may omit a last step that closes nothing.
    """
    ends_idle = len(closed) > 1 and len(closed[-1]) == len(closed[-2])

    def read(node: Node) -> list[tuple[str, ...]]:
        lists = [entries_or_none(problem, states) for states in _headed_lists(node, "step")]
        if lists and not lists[0] and closed and closed[0]:
            del lists[0]
        if ends_idle and len(lists) == len(closed) - 1:
            lists.append(lists[-1])
        return _each_checked(problem, lists, closed)

    return InOrder(read, given=1)


def beam_levels(
    problem: SearchProblem, kept: Sequence[Sequence[SearchNode]]
) -> InOrder[tuple[str, ...]]:
    """The states at each level. `kept` has the right answer's nodes. The start may be left out."""
    start = problem.label(problem.initial())

    def read(node: Node) -> list[tuple[str, ...]]:
        lists = _states_or_paths(problem, _headed_lists(node, "level"))
        if lists and start not in [entry.state for entry in lists[0]]:
            lists.insert(0, (Entry(start),))
        return _each_checked(problem, lists, kept)

    return InOrder(read, given=1)


def _headed_lists(node: Node, heading: str) -> list[Node]:
    """Lists of states, each perhaps after the `heading` and a number, as in `level 2:`."""
    if isinstance(node, Scalar):
        text = re.sub(rf"(?i)[\s,;]*\b{heading} ?\d+ ?:", ";", node.text)
        return _steps(node._replace(text=text.lstrip(";")))
    if isinstance(node, Pairs):
        return [states for _, states in node.entries()]
    return node.items


def _states_or_paths(problem: SearchProblem, lists: list[Node]) -> list[tuple[Entry, ...]]:
    """The entries of each list. They are paths if all, in every list, begin with the start."""
    if not problem.has_digits_in_labels():
        lists = [_with_numbers_bracketed(each) for each in lists]
    with suppress(Unreadable):
        paths = [InOrder(partial(_paths, problem)).read(each) for each in lists]
        if any(len(entry.path) > 1 for entries in paths for entry in entries):
            return paths
    return [entries_or_none(problem, each) for each in lists]


def _with_numbers_bracketed(node: Node) -> Node:
    """`A 4` and `A4` as `A(4)`."""
    if isinstance(node, Scalar):
        return node._replace(text=re.sub(_NAME_THEN_NUMBER, r"\1(\2)", node.text))
    if isinstance(node, Items):
        return node._replace(items=[_with_numbers_bracketed(item) for item in node.items])
    return node


def _paths(problem: SearchProblem, node: Node) -> list[Entry]:
    """The last state of each path in a list, as in `S-A, S-B` or `SA SB`."""
    start = problem.label(problem.initial())
    pieces = split_outside_brackets(without_brackets(as_text(node)))
    # With no commas to part them, each path is known by the start that it begins with.
    is_one_run = len(pieces) == 1 and not re.fullmatch(_ONE_PATH, pieces[0])
    paths: list[list[Entry]] = []
    for piece in pieces:
        entries = entries_in(problem, piece)
        if entries[0].state != start:
            raise Unreadable
        for index, entry in enumerate(entries):
            if not index or (is_one_run and entry.state == start):
                paths.append([])
            paths[-1].append(entry)
    return [path[-1]._replace(path=tuple(entry.state for entry in path)) for path in paths]


def _each_checked(
    problem: SearchProblem, lists: list[tuple[Entry, ...]], right: Sequence[Sequence[SearchNode]]
) -> list[tuple[str, ...]]:
    """Each list's states, sorted, with their notes checked against the right list's nodes."""
    found = []
    for index, entries in enumerate(lists):
        nodes = right[index] if index < len(right) else ()
        found.append(tuple(sorted(checked_state(problem, entry, nodes) for entry in entries)))
    return found


def _steps(node: Node) -> list[Node]:
    """Each frontier as it was typed. `A [4]` becomes `A(4)`, lest its bracket begin a step."""
    if isinstance(node, Scalar):
        text = re.sub(_SQUARE_BRACKETED_NUMBER, r"(\1)", node.text)
        node = node._replace(text=re.sub(rf"\[({VIA})\]", r"⟨\1⟩", text))
    return groups(node)
