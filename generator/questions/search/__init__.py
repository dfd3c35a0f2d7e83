"""Questions on state-space search."""

from generator.questions.base import Family
from generator.questions.search import frontier, heuristic, optimal, path, steps, tree
from generator.questions.search.case import SearchCase, SearchMethod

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
