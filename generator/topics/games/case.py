"""A game under one method: its conventions, and the canvas that its asks mark."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from functools import cached_property

from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Marked
from generator.core.errors import Mistake
from generator.document.blocks import Figure
from generator.topics.games import conventions
from generator.topics.games.canvas import GameTreeCanvas
from generator.topics.games.drawing import blank_copy
from generator.topics.games.marks import GameMark, Shows
from generator.topics.games.method import GameMethod
from generator.topics.games.names import BEFORE_REORDERING, FROM_THE_LEFT, NodeNames
from generator.topics.games.players import has_tuples
from generator.topics.games.runs import GameRuns

# Only the whole tree tells whether a name is unique. A larger game's nodes go by their addresses.
LARGEST_NAMED_TREE = 2000


class GameCase(GameRuns):
    """What the composer and the asks need, on top of the traces."""

    def check(self) -> Iterator[Mistake]:
        """An algorithm that averages needs a chance node, and one that prunes needs opponents."""
        algorithm, game = self.method.algorithm, self.problem
        if self.prunes and has_tuples(game):
            fault = "alpha-beta needs one value that MAX raises and MIN lowers"
            remedy = "use `expectiminimax`" if game.has_chance() else "use `minimax`"
            yield self.method.wrong("algorithm", f"{fault}; with numbered players, {remedy}")
        if game.unusual_player() and algorithm not in (None, "expectiminimax"):
            fault = f"`{algorithm}` cannot value {game.unusual_player()}"
            yield self.method.wrong("algorithm", f"{fault}; use `expectiminimax`")
            return
        names_layers = "layers" in game.typed
        # Expectiminimax is right without chance too, unless `layers` was forgotten.
        forgot_layers = algorithm == "expectiminimax" and game.tree_is_given and not names_layers
        if game.has_chance() or not (algorithm == "expectimax" or forgot_layers):
            return
        remedy = "use `minimax`"
        if names_layers:
            remedy = f"put `chance` in `layers`, or {remedy}"
        elif game.tree_is_given:
            remedy = f"add `layers: [max, chance]` to `given`, or {remedy}"
        fault = f"`{algorithm}` averages over chance nodes, and this game has none"
        yield self.method.wrong("algorithm", f"{fault}; {remedy}")

    def marked(self, *shown: Shows, show: bool) -> Marked:
        """The tree with these marks. If it is small, marks alone are reason to draw it."""
        if show:
            self.leaves()  # a tree past the limit is refused now, while the part is known
        # The bare tree and its utilities are read from the left, so they keep their order.
        is_reordered = self.reorders and any(each is not Shows.UTILITIES for each in shown)
        has_run = is_reordered if self.reorders else self.prunes
        marks = tuple(GameMark(each, self if has_run else None) for each in shown)
        return Marked(GameTreeCanvas(self, is_reordered), marks, show or self.is_small)

    @property
    def from_the_left(self) -> str:
        """How moves and leaves are counted, to follow their numbers."""
        return FROM_THE_LEFT + BEFORE_REORDERING if self.reorders else FROM_THE_LEFT

    def opening(self) -> Marked | None:
        if not self.problem.tree_is_given:
            return None
        return self.unlimited().marked(show=True)

    def unlimited(self) -> GameCase:
        return GameCase(self.problem, GameMethod({}), self.limits)

    @cached_property
    def blank(self) -> Figure | None:
        """A copy of the tree to mark, unless it is the student who must draw it."""
        if not self.problem.tree_is_given:
            return None
        return blank_copy(self.unlimited(), self.prunes, with_intervals=bool(self.method.bounds))

    def canvas_subject(self) -> Hashable:
        """The tree that a student's answer goes on. A given tree serves at any depth."""
        opening = self.opening()
        return (opening.canvas if opening else GameTreeCanvas(self)).subject

    @cached_property
    def names(self) -> NodeNames:
        """What the page calls the nodes of alpha-beta's run."""
        most = self.limits.tree if self.problem.tree_is_given else LARGEST_NAMED_TREE
        tree = self.tree_within(most)
        if not tree:
            return NodeNames(self.problem, None)
        if has_tuples(self.problem) or self.problem.unusual_player() or self.problem.letter:
            # Alpha-beta has no run on these.
            return NodeNames(self.problem, tree)
        # In an answer, a number that is the arc of a cut-off is an address and not a label.
        return NodeNames(self.problem, tree, {cutoff.arc for cutoff in self.pruning.cutoffs})

    def conventions(self) -> list[Convention]:
        found = conventions.of_values(self)
        if self.prunes:
            # Most asks need no whole run of a large game, and it may be past the limits.
            is_at_hand = (self.problem.tree_is_given or self.is_small) and not self.problem.letter
            found += conventions.of_pruning(self, self.pruning if is_at_hand else None)
        return found

    def difficulty(self) -> Difficulty:
        if self.problem.letter:
            return Difficulty()
        one_best = len(self.best_moves(self.root)) == 1
        if self.prunes:
            return Difficulty(len(self.pruning.visits), kept=(one_best, bool(self.pruning.cutoffs)))
        return Difficulty(kept=(one_best,))
