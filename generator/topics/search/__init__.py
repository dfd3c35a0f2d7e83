"""Questions on state-space search."""

from generator.topic.base import Family
from generator.topics.search.asks import frontier, heuristic, optimal, path, steps, tree
from generator.topics.search.case import SearchCase, SearchMethod

FAMILY = Family(
    "search",
    SearchMethod,
    SearchCase,
    (
        tree.Tree(),
        steps.Order(),
        steps.Expanded(),
        path.Path(),
        path.Cost(),
        tree.Next(),
        frontier.Frontier(),
        heuristic.Admissible(),
        heuristic.Consistent(),
        optimal.Optimal(),
    ),
)
