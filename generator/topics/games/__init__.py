"""Games of two players, with or without chance."""

from generator.contract.topic import Later, Topic
from generator.topics.games.case import GameCase
from generator.topics.games.method import GameMethod

TOPIC = Topic(
    "games",
    Later("nim", "kinds.nim.Nim"),
    Later("game-tree", "kinds.game_tree.GameTree"),
    Later("tic-tac-toe", "kinds.tic_tac_toe.TicTacToe"),
    Later("game-rules", "kinds.game_rules.GameRules"),
    package=__name__,
    method=GameMethod,
    case=GameCase,
    asks=[
        Later("tree", "asks.tree.Tree"),
        Later("utilities", "asks.tree.Utilities"),
        Later("values", "asks.tree.Values"),
        Later("value", "asks.value.RootValue"),
        Later("move-values", "asks.value.MoveValues"),
        Later("best-move", "asks.value.BestMove"),
        Later("pruned", "asks.pruning.Pruned"),
        Later("pruned-leaves", "asks.pruning.PrunedLeaves"),
        Later("cutoffs", "asks.pruning.Cutoffs"),
        Later("first-cutoff", "asks.pruning.FirstCutoff"),
    ],
)
