"""Questions on constraint problems."""

from generator.topic.base import Family
from generator.topics.constraints.asks import arcs, graph, solution, spaces, steps, tree
from generator.topics.constraints.case import ConstraintCase, ConstraintMethod

FAMILY = Family(
    "constraints",
    ConstraintMethod,
    ConstraintCase,
    (
        tree.Tree(),
        solution.Solution(),
        steps.Steps(),
        steps.Assignments(),
        spaces.SpaceSize(),
        spaces.SolutionCount(),
        spaces.Solutions(),
        arcs.FinalDomains(),
        arcs.Revisions(),
        graph.ConstraintGraph(),
    ),
)
