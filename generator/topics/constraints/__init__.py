"""Constraint problems."""

from generator.contract.topic import Later, Topic
from generator.topics.constraints.case import ConstraintCase
from generator.topics.constraints.method import ConstraintMethod

TOPIC = Topic(
    "constraints",
    Later("map", "kinds.map.Map"),
    Later("queens", "kinds.queens.Queens"),
    Later("csp", "kinds.csp.Csp"),
    Later("sudoku", "kinds.sudoku.Sudoku"),
    package=__name__,
    method=ConstraintMethod,
    case=ConstraintCase,
    asks=[
        Later("tree", "asks.tree.Tree"),
        Later("solution", "asks.solution.Solution"),
        Later("steps", "asks.steps.Steps"),
        Later("assignments", "asks.steps.Assignments"),
        Later("space-size", "asks.spaces.SpaceSize"),
        Later("solution-count", "asks.spaces.SolutionCount"),
        Later("solutions", "asks.spaces.Solutions"),
        Later("domains", "asks.domains.FinalDomains"),
        Later("revisions", "asks.revisions.Revisions"),
        Later("constraint-graph", "asks.graph.ConstraintGraph"),
        Later("initial-domains", "asks.opening.InitialDomains"),
        Later("next-variables", "asks.opening.NextVariables"),
        Later("conflicts", "asks.conflicts.Conflicts"),
        Later("neighbors", "asks.neighbors.Neighbors"),
    ],
)
