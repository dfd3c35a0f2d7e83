"""Questions on constraint problems."""

from generator.questions.base import Family
from generator.questions.constraints import arcs, graph, solution, spaces, steps, tree
from generator.questions.constraints.case import ConstraintCase, ConstraintMethod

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
