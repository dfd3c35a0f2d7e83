"""Games of two players, with or without chance."""

from generator.contract.topic import Topic
from generator.topics.games.asks.pruning import Cutoffs, FirstCutoff, Pruned, PrunedLeaves
from generator.topics.games.asks.tree import BackedUpValues, BareTree, Utilities
from generator.topics.games.asks.unknown_range import UnknownRange
from generator.topics.games.asks.value import BestMove, MoveValues, NodeValue
from generator.topics.games.case import GameCase
from generator.topics.games.kinds.game_rules import GameRules
from generator.topics.games.kinds.game_tree import GameTree
from generator.topics.games.kinds.nim import Nim
from generator.topics.games.kinds.tic_tac_toe import TicTacToe
from generator.topics.games.method import GameMethod

TOPIC = Topic(
    "games",
    Nim,
    GameTree,
    TicTacToe,
    GameRules,
    method=GameMethod,
    case=GameCase,
    asks=[
        BareTree(),
        Utilities(),
        BackedUpValues(),
        NodeValue(),
        MoveValues(),
        BestMove(),
        Pruned(),
        PrunedLeaves(),
        Cutoffs(),
        FirstCutoff(),
        UnknownRange(),
    ],
)
