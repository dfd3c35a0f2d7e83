"""The kinds of instance. A new kind is one module and one entry here."""

from generator.topic.instance import Instance
from generator.topics.constraints.kinds.csp import Csp
from generator.topics.constraints.kinds.map import Map
from generator.topics.constraints.kinds.queens import Queens
from generator.topics.games.kinds.game_tree import GameTree
from generator.topics.games.kinds.nim import Nim
from generator.topics.games.kinds.tic_tac_toe import TicTacToe
from generator.topics.search.kinds.graph import WeightedGraph
from generator.topics.search.kinds.grid import Grid
from generator.topics.search.kinds.rules import Rules
from generator.topics.search.kinds.sliding_puzzle import SlidingPuzzle
from generator.topics.search.kinds.tile_row import TileRow

KINDS: dict[str, type[Instance]] = {
    kind.name: kind
    for kind in (
        SlidingPuzzle,
        TileRow,
        WeightedGraph,
        Grid,
        Rules,
        Map,
        Queens,
        Csp,
        Nim,
        GameTree,
        TicTacToe,
    )
}
