"""The successors that a search dropped as they were generated, which its trace does not keep."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Iterator

from generator.topics.search.problem import SearchProblem
from generator.topics.search.solvers.best_first import Round, Strategy, successors_in_order
from generator.topics.search.solvers.frontier import SearchNode


def with_repeats(problem: SearchProblem, strategy: Strategy, round_: Round) -> Iterator[SearchNode]:
    """A round's nodes, oldest first, with one whose fate is "repeat" for each dropped successor."""
    if round_.met:
        yield from round_.met
        return
    successors = successors_in_order(problem, strategy.successors)
    estimate = problem.estimate if strategy.algorithm.informed else None
    children: dict[SearchNode | None, deque[SearchNode]] = defaultdict(deque)
    for node in round_.nodes:
        children[node.parent].append(node)
    yield round_.nodes[0]
    for parent in round_.expanded():
        kept = children[parent]
        for action, state, cost in successors(parent.state):
            g = parent.g + cost
            if kept and (kept[0].action, kept[0].state, kept[0].g) == (action, state, g):
                child = kept.popleft()
            else:
                child = SearchNode(state, parent, action, g)
                child.fate = "repeat"
                child.h = estimate(state) if estimate else 0
            yield child
            if child is round_.goal and strategy.goal_test == "generation":
                return
