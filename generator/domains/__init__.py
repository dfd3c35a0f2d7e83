"""The kinds of instance. A new kind is one module and one entry here."""

from generator.core.problems import Instance
from generator.domains.csp import Csp
from generator.domains.game_tree import GameTree
from generator.domains.graph import WeightedGraph
from generator.domains.grid import Grid
from generator.domains.map import Map
from generator.domains.nim import Nim
from generator.domains.queens import Queens
from generator.domains.rules import Rules
from generator.domains.sliding_puzzle import SlidingPuzzle
from generator.domains.tic_tac_toe import TicTacToe
from generator.domains.tile_row import TileRow

KINDS: dict[str, type[Instance]] = {
    kind.name: kind
    for kind in (SlidingPuzzle, TileRow, WeightedGraph, Grid, Rules, Map, Queens, Csp, Nim, GameTree, TicTacToe)
}
