"""Reading answers that are made of states."""

from __future__ import annotations

import re
from contextlib import suppress
from functools import partial

from generator.core.notation import FILLER, NUMBER, Unreadable, Vocabulary, as_text
from generator.core.problems import SearchProblem
from generator.core.source import Items, Node, Pairs, Scalar
from generator.questions.forms import AnyOrder, InOrder, OrNone, groups, list_of_names

_PRIORITY = rf"(?:[fgh] ?= ?)?(?:{NUMBER}|∞|inf)"
_ANNOTATION = re.compile(rf"(?<=[\w)])\s?\[{_PRIORITY}\]|(?<=\w)\s?\({_PRIORITY}\)|(?<=[A-Z])(?:[:=] ?){_PRIORITY}")
_BETWEEN_ROUNDS = re.compile(r"(?i)[;\n]|\b(?:limit|depth|round|iteration|l|d) ?=? ?\d+ ?:|^none,")


def _states_in(problem: SearchProblem, text: str) -> list[str]:
    """A state may have its priority beside it, as in `A [4]` or `A(4)`."""
    with suppress(Unreadable):
        if len(found := problem.states_in(text)) == 1:
            return found
    return problem.states_in(_ANNOTATION.sub(" ", text))


def _states(problem: SearchProblem, node: Node) -> list[str]:
    return list_of_names(node, partial(_states_in, problem))


def _followed(problem: SearchProblem, node: Node) -> list[str]:
    """The states along a list of moves, as far as the first move that cannot be made."""
    moves = Vocabulary(problem.move_names().items(), (*FILLER, "moves", "move", "blank")).tokens(as_text(node))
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
        if states[0] == problem.label(problem.initial()):
            return states
    with suppress(Unreadable):
        return _followed(problem, node)
    return _states(problem, node)


def _frontiers(problem: SearchProblem, node: Node) -> list[tuple[str, ...]]:
    if isinstance(node, Scalar):
        node = node._replace(text=_ANNOTATION.sub(" ", node.text))
    return [tuple(sorted(states_in_order(problem).read(step))) for step in groups(node)]


def states_in_order(problem: SearchProblem) -> InOrder[str]:
    return InOrder(partial(_states, problem))


def states_in_rounds(problem: SearchProblem) -> InOrder[str]:
    """For iterative deepening, whose rounds may be set apart, named by their limits, or `none`."""

    def read(node: Node) -> list[str]:
        if isinstance(node, Pairs):
            rounds = [states for _, states in node.entries()]
        elif isinstance(node, Scalar):
            rounds = [Scalar(node.place, text.strip()) for text in _BETWEEN_ROUNDS.split(node.text)]
        elif any(isinstance(item, Items) and not item.items for item in node.items):
            rounds = node.items
        else:
            rounds = [node]
        return [state for states in rounds for state in states_in_order(problem).read(states)]

    return InOrder(read)


def set_of_states(problem: SearchProblem) -> AnyOrder[str]:
    def read(node: Node) -> list[str]:
        if isinstance(node, Scalar):
            node = node._replace(text=node.text.replace(" or ", ", "))
        return _states(problem, node)

    return AnyOrder(read)


def path_of_states(problem: SearchProblem) -> OrNone[tuple[str, ...]]:
    return OrNone(InOrder(partial(_path, problem)))


def frontiers(problem: SearchProblem) -> InOrder[tuple[str, ...]]:
    return InOrder(partial(_frontiers, problem))
