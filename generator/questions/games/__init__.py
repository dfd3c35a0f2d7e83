"""Questions on games."""

from generator.questions.base import Family
from generator.questions.games import pruning, tree, value
from generator.questions.games.case import GameCase, GameMethod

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
