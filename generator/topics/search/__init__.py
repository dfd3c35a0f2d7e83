"""State-space search."""

from generator.topic.topic import Topic
from generator.topics.search.asks import frontier, heuristic, optimal, path, steps, tree
from generator.topics.search.case import SearchCase
from generator.topics.search.kinds.graph import WeightedGraph
from generator.topics.search.kinds.grid import Grid
from generator.topics.search.kinds.rules import Rules
from generator.topics.search.kinds.sliding_puzzle import SlidingPuzzle
from generator.topics.search.kinds.tile_row import TileRow
from generator.topics.search.method import SearchMethod

TOPIC = Topic(
    "search",
    SlidingPuzzle,
    TileRow,
    WeightedGraph,
    Grid,
    Rules,
    method=SearchMethod,
    case=SearchCase,
    asks=[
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
    ],
)
