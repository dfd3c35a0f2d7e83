"""Constraint problems."""

from generator.contract.topic import Topic
from generator.topics.constraints.asks.broken import BrokenConstraints
from generator.topics.constraints.asks.conflicts import Conflicts
from generator.topics.constraints.asks.domains import FinalDomains
from generator.topics.constraints.asks.graph import ConstraintGraph
from generator.topics.constraints.asks.neighbors import Neighbors
from generator.topics.constraints.asks.next_values import NextValues
from generator.topics.constraints.asks.opening import InitialDomains, NextVariables
from generator.topics.constraints.asks.revisions import Revisions
from generator.topics.constraints.asks.solution import FirstOrAnySolution
from generator.topics.constraints.asks.spaces import SolutionCount, Solutions, SpaceSize
from generator.topics.constraints.asks.steps import BacktrackingAssignments, BacktrackingSteps
from generator.topics.constraints.asks.tree import TreeOfValuesTried
from generator.topics.constraints.case import ConstraintCase
from generator.topics.constraints.kinds.csp import Csp
from generator.topics.constraints.kinds.map import Map
from generator.topics.constraints.kinds.queens import Queens
from generator.topics.constraints.kinds.sudoku import Sudoku
from generator.topics.constraints.local.asks import LocalAssignments, LocalSolution, LocalSteps
from generator.topics.constraints.method import ConstraintMethod

TOPIC = Topic(
    "constraints",
    Map,
    Queens,
    Csp,
    Sudoku,
    method=ConstraintMethod,
    case=ConstraintCase,
    asks=[
        TreeOfValuesTried(),
        FirstOrAnySolution(),
        LocalSolution(),
        BacktrackingSteps(),
        LocalSteps(),
        BacktrackingAssignments(),
        LocalAssignments(),
        SpaceSize(),
        SolutionCount(),
        Solutions(),
        FinalDomains(),
        Revisions(),
        ConstraintGraph(),
        InitialDomains(),
        NextVariables(),
        NextValues(),
        Conflicts(),
        BrokenConstraints(),
        Neighbors(),
    ],
)
