"""Reading answers that name nodes, moves and values of a game tree."""

from generator.topics.games.answers.moves import best_moves
from generator.topics.games.answers.nodes import cutoffs_in, leaf_numbers, one_cutoff, pruned_nodes
from generator.topics.games.answers.values import Claims, NodeValues

__all__ = [
    "Claims",
    "NodeValues",
    "best_moves",
    "cutoffs_in",
    "leaf_numbers",
    "one_cutoff",
    "pruned_nodes",
]
