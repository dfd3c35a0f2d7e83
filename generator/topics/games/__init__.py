"""Games of two players, with or without chance."""

from generator.topic.topic import Topic
from generator.topics.games.asks import pruning, tree, value
from generator.topics.games.case import GameCase
from generator.topics.games.kinds.game_tree import GameTree
from generator.topics.games.kinds.nim import Nim
from generator.topics.games.kinds.tic_tac_toe import TicTacToe
from generator.topics.games.method import GameMethod

TOPIC = Topic(
    "games",
    Nim,
    GameTree,
    TicTacToe,
    method=GameMethod,
    case=GameCase,
    asks=[
        tree.Tree(),
        tree.Utilities(),
        tree.Values(),
        value.RootValue(),
        value.MoveValues(),
        value.BestMove(),
        pruning.Pruned(),
        pruning.PrunedLeaves(),
        pruning.Cutoffs(),
        pruning.FirstCutoff(),
    ],
)
