"""Constraint problems."""

from generator.topic.topic import Topic
from generator.topics.constraints.asks import (
    domains,
    graph,
    revisions,
    solution,
    spaces,
    steps,
    tree,
)
from generator.topics.constraints.case import ConstraintCase
from generator.topics.constraints.kinds.csp import Csp
from generator.topics.constraints.kinds.map import Map
from generator.topics.constraints.kinds.queens import Queens
from generator.topics.constraints.method import ConstraintMethod

TOPIC = Topic(
    "constraints",
    Map,
    Queens,
    Csp,
    method=ConstraintMethod,
    case=ConstraintCase,
    asks=[
        tree.Tree(),
        solution.Solution(),
        steps.Steps(),
        steps.Assignments(),
        spaces.SpaceSize(),
        spaces.SolutionCount(),
        spaces.Solutions(),
        domains.FinalDomains(),
        revisions.Revisions(),
        graph.ConstraintGraph(),
    ],
)
