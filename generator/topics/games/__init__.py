"""Questions on games."""

from generator.topic.base import Family
from generator.topics.games.asks import pruning, tree, value
from generator.topics.games.case import GameCase, GameMethod

FAMILY = Family(
    "games",
    GameMethod,
    GameCase,
    (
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
    ),
)
