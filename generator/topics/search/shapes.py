"""What the shapes of a search's answers are made from."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial

from generator.answers.arithmetic import Written
from generator.answers.routes import Walk
from generator.answers.visits import MEASURES, Visited, VisitShape
from generator.topics.search.case import SearchCase
from generator.topics.search.problem import SearchProblem
from generator.topics.search.solvers.frontier import SearchNode

# What an answer may call each algorithm, besides its name.
_SHORT_NAMES = {
    "bfs": "breadth-first",
    "dfs": "depth-first",
    "uniform-cost": "ucs",
    "iterative-deepening": "ids iddfs",
    "depth-limited": "dls",
    "greedy": "gbfs",
    "ida-star": "ida",
}


def visit_shape(problem: SearchProblem) -> VisitShape:
    start = problem.label(problem.initial())
    return VisitShape(problem.naming(), start, problem.state_noun, problem.has_digits_in_labels())


def words_for_run(case: SearchCase) -> str:
    """Those by which an answer may say which search it is about."""
    algorithm = case.method.algorithm_in_force
    return f"{algorithm} {_SHORT_NAMES.get(algorithm, '')}"


def walk_in(problem: SearchProblem) -> Walk | None:
    """None unless a path may be given by its moves."""
    moves = problem.move_naming()
    return Walk(moves, partial(_states_after, problem)) if moves else None


def _states_after(problem: SearchProblem, moves: Sequence[str]) -> list[str]:
    """As far as the first move that cannot be made."""
    state = problem.initial()
    labels = [problem.label(state)]
    for move in moves:
        onward = [after for action, after, _ in problem.successors(state) if action == move]
        if not onward:
            return [*labels, f"wherever {move} would go"]
        state = onward[0]
        labels.append(problem.label(state))
    return labels


def with_notes(
    case: SearchCase, nodes: Iterable[SearchNode], with_paths: bool = False
) -> tuple[Visited, ...]:
    """These nodes, with all that an answer may note beside them."""
    visits = []
    for node in nodes:
        numbers = tuple((measure, Written(getattr(node, measure))) for measure in MEASURES)
        parent = case.label(node.parent) if node.parent else ""
        path = tuple(map(case.label, node.path())) if with_paths else ()
        visits.append(Visited(case.label(node), numbers, parent, path))
    return tuple(visits)


def lists_with_notes(
    case: SearchCase, lists: Iterable[Iterable[SearchNode]], theirs: Iterable[Iterable[Visited]]
) -> tuple[tuple[Visited, ...], ...]:
    """Paths are long, so they are worked out only if the answer has any."""
    with_paths = any(visit.path for visits in theirs for visit in visits)
    return tuple(with_notes(case, nodes, with_paths) for nodes in lists)


def surplus(theirs: Iterable[Visited], right: Iterable[str]) -> list[str]:
    """The states that a list has too often."""
    return list(Counter(visit.state for visit in theirs) - Counter(right))
