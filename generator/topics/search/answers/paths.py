"""Reading a path, as its states or its moves, or as the words that there is none."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from generator.contract.forms import (
    InOrder,
    OrNone,
)
from generator.contract.notation import (
    FILLER,
    Unreadable,
    Vocabulary,
    as_text,
    in_groups,
)
from generator.reading.nodes import Node, Scalar
from generator.topics.search.answers.entries import read_entries
from generator.topics.search.problem import SearchProblem

# The words that say where a search fails, with the state that they may name.
_STUCK = (
    r"(?i)(?:\b(?:it|the climb|the search|and|then|gets|got|is|at|in|a) )*"
    r"\b(?:stuck|sticks|local m(?:in|ax)imum|plateau|dead end|no path|fails?)\b"
)
_STUCK_AT = r"(?i)\b(?:at|in|on) (?!an? [a-z]{2}|the |local )(\([^()]*\)|(?:[^,;()]|,(?=\d))+)"
_MOVE_FILLER = (*FILLER, "moves", "move", "blank")


class PathOrNone(OrNone[tuple[str, ...]]):
    """A path, as its states, its edges or its moves, or that the search gets stuck.

    `dead_end` has the states up to where it does. To get stuck anywhere else is the empty path.
    """

    def __init__(self, problem: SearchProblem, dead_end: Sequence[str]) -> None:
        super().__init__(InOrder(partial(_path, problem), given=1))
        self.problem = problem
        self.dead_end = list(dead_end)

    def read(self, node: Node) -> tuple[str, ...] | None:
        text = as_text(node)
        stuck = re.search(_STUCK, text)
        # After a path that is found, such words are only a remark.
        if not stuck or (stuck.start() and not self.dead_end):
            return super().read(node)
        if not self.dead_end:
            return None
        before = text[: stuck.start()].rstrip(" ,;:.(→>-")
        way = super().read(Scalar(node.place, before))
        if way is not None and list(way) != self.dead_end:
            return ()
        if place := re.search(_STUCK_AT, text[stuck.start() :]):
            with suppress(Unreadable):
                if self.problem.states_in(place[1].strip(". ")) != self.dead_end[-1:]:
                    return ()
        return None

    def first_wrong_step(
        self, theirs: tuple[str, ...] | None, right: tuple[str, ...] | None
    ) -> int | None:
        return super().first_wrong_step(theirs or None, right)


def _path(problem: SearchProblem, node: Node) -> list[str]:
    """The states along a path. An answer that does not open with the start may be moves."""
    with suppress(Unreadable):
        states = read_states(problem, node)
        if states[0] == problem.label(problem.initial()):
            return _with_edges_joined(states)
    with suppress(Unreadable):
        return states_after_moves(problem, node)
    return read_states(problem, node)


def read_states(problem: SearchProblem, node: Node) -> list[str]:
    """The states in an answer, without their numbers."""
    return [entry.state for entry in read_entries(problem, node)]


def _with_edges_joined(states: list[str]) -> list[str]:
    """`S-A, A-G` as `S, A, G`. States that are no chain of edges stay as they are."""
    if len(states) % 2:
        return states
    path = [states[0]]
    for tail, head in in_groups(states, 2):
        if tail != path[-1]:
            return states
        path.append(head)
    return path


def states_after_moves(problem: SearchProblem, node: Node) -> list[str]:
    """The states along a list of moves, as far as the first move that cannot be made."""
    moves = Vocabulary(problem.move_names().items(), _MOVE_FILLER).tokens(as_text(node))
    if not all(move.known for move in moves):
        raise Unreadable
    state = problem.initial()
    labels = [problem.label(state)]
    for move in moves:
        onward = [after for action, after, _ in problem.successors(state) if action == move.meaning]
        if not onward:
            return [*labels, f"wherever {move.meaning} would go"]
        state = onward[0]
        labels.append(problem.label(state))
    return labels
