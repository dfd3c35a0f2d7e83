"""A game under one method: its conventions, and the canvas that its asks mark."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from generator.core.errors import Mistake
from generator.core.words import count
from generator.topic.case import Difficulty
from generator.topic.marks import Marked
from generator.topics.games.canvas import GameMark, GameTreeCanvas, Shows
from generator.topics.games.method import GameMethod
from generator.topics.games.runs import GameRuns


class GameCase(GameRuns):
    """What the composer and the asks need, on top of the traces."""

    def check(self) -> Iterator[Mistake]:
        """An algorithm that averages needs a chance node."""
        algorithm, game = self.method.algorithm, self.problem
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
        marks = tuple(GameMark(each, self if self.prunes else None) for each in shown)
        return Marked(GameTreeCanvas(self), marks, show or self.is_small)

    def opening(self) -> Marked | None:
        if not self.problem.tree_is_given:
            return None
        return GameCase(self.problem, GameMethod({}), self.limits).marked(show=True)

    def canvas_subject(self) -> Hashable:
        """The tree that a student's answer goes on. A given tree serves at any depth."""
        opening = self.opening()
        return (opening.canvas if opening else GameTreeCanvas(self)).subject

    def depth_in_words(self) -> list[str]:
        """The convention on the depth limit, if there is one."""
        depth = self.method.depth
        return [] if depth is None else [f"The search looks {count(depth, 'move')} ahead."]

    def conventions(self) -> list[str]:
        game = self.problem
        sentences = [*self.depth_in_words(), *game.scoring(self.method.depth is not None)]
        if self.method.algorithm:
            backing_up = "MAX takes the greatest of its children’s values, MIN the least"
            if game.has_chance():
                backing_up += ", and a chance node the average weighted by probability"
            sentences.append(f"{backing_up}.")
        if self.prunes:
            sentences.append(self.pruning_in_words())
        if self.prunes and game.has_chance():
            sentences.append("Below a chance node, α and β start afresh from −∞ and ∞.")
        return sentences

    def pruning_in_words(self) -> str:
        """The conventions of alpha-beta."""
        alpha, beta = map(self.problem.number, self.method.window)
        direction = self.method.direction.replace("-", " ")
        test = "α > β, so equality does not prune"
        if self.method.prune_on_equal:
            test = "α ≥ β, so equality prunes"
        start = f"from α = {alpha} and β = {beta}"
        return f"Alpha-beta works {direction} {start}, and cuts off when {test}."

    def difficulty(self) -> Difficulty:
        one_best = len(self.best_moves()) == 1
        if self.prunes:
            return Difficulty(len(self.pruning.visits), kept=(one_best, bool(self.pruning.cutoffs)))
        return Difficulty(kept=(one_best,))
