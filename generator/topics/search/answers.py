"""Reading answers that are made of states."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain

from generator.reading.source import Items, Node, Pairs, Scalar
from generator.topic.forms import AnyOrder, InOrder, Numeral, OrNone, groups, list_of_names, numeral
from generator.topic.notation import (
    FILLER,
    NUMBER,
    Unreadable,
    Vocabulary,
    as_text,
    without_numbering,
    without_remark,
)
from generator.topics.search.problem import SearchProblem
from generator.topics.search.solvers.frontier import SearchNode

_PRIORITY = rf"(?:[fgh] ?= ?)?({NUMBER}|∞|inf)"
_ANNOTATION = re.compile(
    rf"(?<=[\w)]) ?\[{_PRIORITY}\]|(?<=\w) ?\({_PRIORITY}\)|(?<=[A-Z]) ?[:=] ?{_PRIORITY}"
)
_NAME_AND_NUMBER = re.compile(rf"\(([^\W\d][\w ]*), ?({NUMBER})\)")
_BETWEEN_ROUNDS = re.compile(r"(?i)[;\n]|\b(?:limit|depth|round|iteration|l|d) ?=? ?\d+ ?:|^none,")
_BESIDE = "\0"  # between a state and the number that was typed beside it


def _entries_in(problem: SearchProblem, text: str) -> list[str]:
    """The states in a text. A state may have a number beside it, as in `A [4]`, `A(4)` or `(A, 4)`."""
    with suppress(Unreadable):
        if len(found := problem.states_in(text)) == 1 and not _ANNOTATION.search(text):
            return found
    text = _NAME_AND_NUMBER.sub(r"\1 [\2]", without_numbering(text))
    entries, start = [], 0
    for match in _ANNOTATION.finditer(text):
        entries += problem.states_in(text[start : match.start()])
        entries[-1] += _BESIDE + next(filter(None, match.groups()))
        start = match.end()
    if not entries:
        return problem.states_in(text)
    rest = without_remark(text[start:])
    return entries + problem.states_in(rest) if re.search(r"\w", rest) else entries


def _entries(problem: SearchProblem, node: Node) -> list[str]:
    return list_of_names(node, partial(_entries_in, problem))


def _states(problem: SearchProblem, node: Node) -> list[str]:
    return [entry.partition(_BESIDE)[0] for entry in _entries(problem, node)]


def _checked(problem: SearchProblem, entry: str, nodes: Iterable[SearchNode]) -> str:
    """An entry's state. A number that is neither its node's g, h, f nor depth stays beside it, and so is wrong."""
    state, _, typed = entry.partition(_BESIDE)
    own = [node for node in nodes if problem.label(node.state) == state] if typed else []
    true = [Numeral(number) for node in own for number in (node.g, node.h, node.f, node.depth)]
    return state if not own or any(map(numeral(typed).stands_for, true)) else f"{state} [{typed}]"


def _followed(problem: SearchProblem, node: Node) -> list[str]:
    """The states along a list of moves, as far as the first move that cannot be made."""
    moves = Vocabulary(problem.move_names().items(), (*FILLER, "moves", "move", "blank")).tokens(
        as_text(node)
    )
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


def _path(problem: SearchProblem, node: Node) -> list[str]:
    with suppress(Unreadable):
        states = _states(problem, node)
        is_edges = (
            len(states) > 2 and not len(states) % 2 and states[1:-1:2] == states[2::2]
        )  # S-A, A-G
        if states[0] == problem.label(problem.initial()):
            return [states[0], *states[1::2]] if is_edges else states
    with suppress(Unreadable):
        return _followed(problem, node)
    return _states(problem, node)


def path_of_states(problem: SearchProblem) -> OrNone[tuple[str, ...]]:
    return OrNone(InOrder(partial(_path, problem)))


def _rounds(node: Node) -> list[Node]:
    """The rounds of iterative deepening may be set apart, named by their limits, or `none`."""
    if isinstance(node, Pairs):
        return [states for _, states in node.entries()]
    if isinstance(node, Scalar):
        return [
            Scalar(node.place, text.strip())
            for text in _BETWEEN_ROUNDS.split(without_numbering(node.text))
        ]
    return (
        node.items
        if any(isinstance(item, Items) and not item.items for item in node.items)
        else [node]
    )


def nodes_in_order(
    problem: SearchProblem, nodes: Sequence[SearchNode], in_rounds: bool
) -> InOrder[str]:
    """`nodes` are those of the right answer."""
    one_round = InOrder(partial(_entries, problem))

    def read(node: Node) -> list[str]:
        entries = [
            entry
            for part in (_rounds(node) if in_rounds else [node])
            for entry in one_round.read(part)
        ]
        return [_checked(problem, entry, nodes[i : i + 1]) for i, entry in enumerate(entries)]

    return InOrder(read)


def set_of_nodes(problem: SearchProblem, nodes: Sequence[SearchNode]) -> AnyOrder[str]:
    def read(node: Node) -> list[str]:
        if isinstance(node, Scalar):
            node = node._replace(text=node.text.replace(" or ", ", "))
        return [_checked(problem, entry, nodes) for entry in _entries(problem, node)]

    return AnyOrder(read)


def frontiers(
    problem: SearchProblem, waiting: Sequence[Sequence[SearchNode]], ends: bool
) -> InOrder[tuple[str, ...]]:
    """An answer may begin with the start alone, and leave out the last frontier if the search `ends` with that step."""
    one_step = InOrder(partial(_entries, problem))
    start = problem.label(problem.initial())

    def labels(step: int) -> tuple[str, ...]:
        return tuple(sorted(problem.label(node.state) for node in waiting[step]))

    def read(node: Node) -> list[tuple[str, ...]]:
        if isinstance(node, Scalar):  # so that `A [4]` does not begin a step
            node = node._replace(text=re.sub(rf"(?<=\w) ?\[({NUMBER})\]", r"(\1)", node.text))
        steps = [one_step.read(step) for step in groups(node)]
        first = [entry.partition(_BESIDE)[0] for entry in steps[0]] if steps else []
        if waiting and first == [start] and labels(0) != (start,):
            del steps[0]
        found = [
            tuple(sorted(_checked(problem, entry, chain(*waiting[i : i + 1])) for entry in entries))
            for i, entries in enumerate(steps)
        ]
        return [*found, labels(-1)] if ends and found and len(found) == len(waiting) - 1 else found

    return InOrder(read)
