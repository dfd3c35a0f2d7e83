"""State-space search."""

from generator.contract.topic import Topic
from generator.topics.search.asks.all_paths import AllPaths
from generator.topics.search.asks.dominance import Dominates
from generator.topics.search.asks.frontier import FrontierByStep
from generator.topics.search.asks.heuristic import Admissible, Consistent
from generator.topics.search.asks.levels import Levels
from generator.topics.search.asks.limits import CostLimits
from generator.topics.search.asks.lists import Closed, Generated, MaxFrontier
from generator.topics.search.asks.optimal import Optimal
from generator.topics.search.asks.path import Cost, Path
from generator.topics.search.asks.ranges import AdmissibleRange, ConsistentRange
from generator.topics.search.asks.state_count import StateCount
from generator.topics.search.asks.steps import Expanded, SearchOrder
from generator.topics.search.asks.tree import ExploredTree, Next
from generator.topics.search.asks.true_costs import TrueCosts
from generator.topics.search.case import SearchCase
from generator.topics.search.kinds.graph import WeightedGraph
from generator.topics.search.kinds.grid import GridMaze
from generator.topics.search.kinds.rules import Rules
from generator.topics.search.kinds.sliding_puzzle import SlidingPuzzle
from generator.topics.search.kinds.tile_row import TileRow
from generator.topics.search.method import SearchMethod

TOPIC = Topic(
    "search",
    SlidingPuzzle,
    TileRow,
    WeightedGraph,
    GridMaze,
    Rules,
    method=SearchMethod,
    case=SearchCase,
    asks=[
        ExploredTree(),
        SearchOrder(),
        Expanded(),
        Path(),
        Cost(),
        Next(),
        FrontierByStep(),
        Admissible(),
        Consistent(),
        Optimal(),
        Generated(),
        Closed(),
        MaxFrontier(),
        CostLimits(),
        Levels(),
        TrueCosts(),
        Dominates(),
        AdmissibleRange(),
        ConsistentRange(),
        AllPaths(),
        StateCount(),
    ],
)
