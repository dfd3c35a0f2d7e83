"""State-space search."""

from generator.contract.topic import Later, Topic
from generator.topics.search.case import SearchCase
from generator.topics.search.method import SearchMethod

TOPIC = Topic(
    "search",
    Later("sliding-puzzle", "kinds.sliding_puzzle.SlidingPuzzle"),
    Later("tile-row", "kinds.tile_row.TileRow"),
    Later("graph", "kinds.graph.WeightedGraph"),
    Later("grid", "kinds.grid.Grid"),
    Later("rules", "kinds.rules.Rules"),
    package=__name__,
    method=SearchMethod,
    case=SearchCase,
    asks=[
        Later("tree", "asks.tree.Tree"),
        Later("order", "asks.steps.Order"),
        Later("expanded", "asks.steps.Expanded"),
        Later("path", "asks.path.Path"),
        Later("cost", "asks.path.Cost"),
        Later("next", "asks.tree.Next"),
        Later("frontier", "asks.frontier.Frontier"),
        Later("admissible", "asks.heuristic.Admissible"),
        Later("consistent", "asks.heuristic.Consistent"),
        Later("optimal", "asks.optimal.Optimal"),
        Later("generated", "asks.lists.Generated"),
        Later("closed", "asks.lists.Closed"),
        Later("max-frontier", "asks.lists.MaxFrontier"),
        Later("limits", "asks.limits.CostLimits"),
        Later("levels", "asks.levels.Levels"),
        Later("true-costs", "asks.true_costs.TrueCosts"),
        Later("dominates", "asks.dominance.Dominates"),
        Later("admissible-range", "asks.ranges.AdmissibleRange"),
        Later("consistent-range", "asks.ranges.ConsistentRange"),
    ],
)
