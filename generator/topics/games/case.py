"""The settings of a game search, and its runs."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from functools import cached_property
from typing import ClassVar

from generator.core.errors import LimitError, Mistake
from generator.core.limits import Budget
from generator.core.numbers import INFINITY, Number
from generator.core.words import count
from generator.reading.fields import FLAG, NUMBER, choice, pair_of, whole
from generator.reading.model import Key, optional
from generator.topic.base import Ask, Case, Difficulty, Method
from generator.topic.page import SMALL, Page
from generator.topics.games.problem import Game, Move
from generator.topics.games.sketch import GameSketch
from generator.topics.games.solvers import alphabeta, minimax
from generator.topics.games.solvers.minimax import Evaluator, Position

ALGORITHMS = ("minimax", "alpha-beta", "expectiminimax", "expectimax")


class GameMethod(Method):
    noun = "`solve` for a game"

    algorithm = optional(
        choice(
            *ALGORITHMS,
            also=dict.fromkeys(("α-β", "ab", "alpha-beta pruning"), "alpha-beta"),
            what="a game algorithm",
        ),
        "How values are backed up.",
    )
    window: Key[tuple[Number, Number]] = Key(
        pair_of(NUMBER, "[alpha, beta]"), "Alpha and beta at the start.", (-INFINITY, INFINITY)
    )
    prune_on_equal = Key(FLAG, "Whether a value equal to the bound cuts off.", True)
    direction = Key(
        choice("left-to-right", "right-to-left"),
        "The order in which children are visited.",
        "left-to-right",
    )
    depth = optional(
        whole(0, 100), "The depth limit, in players' moves.", also=["depth-limit", "ply", "plies"]
    )

    only_for: ClassVar = dict.fromkeys(("window", "prune-on-equal", "direction"), ("alpha-beta",))

    def check(self) -> Iterator[Mistake]:
        yield from super().check()
        if self.window[0] >= self.window[1]:
            yield self.wrong(
                "window",
                "alpha must start below beta; write `[alpha, beta]` with the lower one first",
            )


class GameCase(Case):
    problem: Game
    method: GameMethod

    def check(self) -> Iterator[Mistake]:
        algorithm, game = self.method.algorithm, self.problem
        # Expectiminimax is right for a game without chance too, unless the sheet forgot to say where chance moves.
        forgot = algorithm == "expectiminimax" and game.tree_is_given and "layers" not in game.typed
        if (algorithm == "expectimax" or forgot) and not game.has_chance():
            add = "add `layers: [max, chance]` to `given`, or " if game.tree_is_given else ""
            if "layers" in game.typed:
                add = "put `chance` in `layers`, or "
            fault = f"`{algorithm}` averages over chance nodes, and this game has none"
            yield self.method.wrong("algorithm", f"{fault}; {add}use `minimax`")

    def new_evaluator(self) -> Evaluator:
        return Evaluator(
            self.problem, self.method.depth, Budget(self.limits, minimax.remedy(self.method.depth))
        )

    @cached_property
    def evaluator(self) -> Evaluator:
        return self.new_evaluator()

    @cached_property
    def tree(self) -> Position:
        return minimax.game_tree(self.evaluator, self.limits)

    @cached_property
    def small(self) -> bool:
        try:
            minimax.game_tree(
                self.evaluator, self.limits._replace(tree=min(SMALL, self.limits.tree))
            )
        except LimitError:
            return False
        return True

    def alpha_beta(self, until_cutoff: bool) -> alphabeta.Trace:
        strategy = alphabeta.Strategy(
            self.method.window, self.method.prune_on_equal, self.method.direction
        )
        return alphabeta.alpha_beta(self.new_evaluator(), strategy, until_cutoff)

    @cached_property
    def pruning(self) -> alphabeta.Trace:
        return self.alpha_beta(until_cutoff=False)

    @cached_property
    def first_cutoff(self) -> alphabeta.Cutoff | None:
        return next(iter(self.alpha_beta(until_cutoff=True).cutoffs), None)

    @property
    def prunes(self) -> bool:
        return self.method.algorithm == "alpha-beta"

    @cached_property
    def root_value(self) -> Number:
        return self.evaluator.value(self.problem.initial(), self.method.depth)

    @cached_property
    def root_moves(self) -> list[tuple[Move, Number]]:
        moves, left = self.evaluator.branches(self.problem.initial(), self.method.depth)
        return [(move, self.evaluator.value(move.state, left)) for move in moves]

    def best_moves(self) -> list[int]:
        if self.problem.player(self.problem.initial()) == "chance":
            return []
        return [i for i, (_, value) in enumerate(self.root_moves, 1) if value == self.root_value]

    def sketch(self, page: Page, *marks: str, show: bool = False) -> GameSketch:
        """The figure that these marks go on: one that the parts share, unless it shows another run of alpha-beta.

        Exact values and alpha-beta's marks can share a figure. Exact values and alpha-beta's bounds cannot.
        """
        drawn = page.will_draw((self.problem, self.method.depth, 0))
        trace = self.pruning if self.prunes and marks and (show or self.small or drawn) else None

        def make() -> GameSketch:
            return GameSketch(self.problem, self.evaluator, self.limits)

        for turn in range(len(page.shared) + 1):
            key = self.problem, self.method.depth, turn
            sketch = page.shared.get(key)
            if not isinstance(sketch, GameSketch):
                break
            if trace:
                fits = sketch.trace in (None, trace) and not (
                    "bounds" in marks and "values" in sketch.marks
                )
            else:
                fits = not ("values" in marks and sketch.traces)
            if fits:
                break
        if show:
            _ = self.tree  # refuse now, while the part is known
        sketch = page.sketch(key, make, show or (self.small and bool(marks)))
        sketch.trace = sketch.trace or trace
        sketch.marks.update(marks if trace or not self.prunes else ())
        return sketch

    def remark_on_window(self, page: Page) -> None:
        """Say so if the starting window keeps alpha-beta from finding the root's value."""
        (alpha, beta), number = self.method.window, self.problem.number
        if (alpha, beta) == (-INFINITY, INFINITY) or alpha <= self.root_value <= beta:
            return
        remark = (
            f"The root’s exact value, {number(self.root_value)}, lies outside the starting window from {number(alpha)} "
            f"to {number(beta)}, so this search need not find that value or a best move."
        )
        if page.once(remark):
            page.explain(remark)

    def introduce(self, page: Page) -> None:
        if self.problem.tree_is_given:
            GameCase(self.problem, GameMethod({}), self.limits).sketch(page, show=True)

    def conventions(self) -> list[str]:
        method, game = self.method, self.problem
        sentences = (
            []
            if method.depth is None
            else [f"The search looks {count(method.depth, 'move')} ahead."]
        )
        sentences += game.scoring(method.depth is not None)
        if method.algorithm:
            chance = ", and a chance node the average weighted by probability" * game.has_chance()
            sentences.append(
                f"MAX takes the greatest of its children’s values, MIN the least{chance}."
            )
        if self.prunes:
            alpha, beta = map(game.number, method.window)
            test = (
                "α ≥ β, so equality prunes"
                if method.prune_on_equal
                else "α > β, so equality does not prune"
            )
            sentences.append(
                f"Alpha-beta works {method.direction.replace('-', ' ')} from α = {alpha} and β = {beta}, "
                f"and cuts off when {test}."
            )
            sentences += [
                "Below a chance node, α and β start afresh from −∞ and ∞."
            ] * game.has_chance()
        return sentences

    def difficulty(self) -> Difficulty:
        one_best = len(self.best_moves()) == 1
        if self.prunes:
            return Difficulty(len(self.pruning.visits), kept=(one_best, bool(self.pruning.cutoffs)))
        return Difficulty(kept=(one_best,))


class GameAsk(Ask[GameCase]):
    algorithms: ClassVar[tuple[str, ...]] = ALGORITHMS  # empty if it needs none
    marks_tree: ClassVar[bool] = True

    def tree_marked(self, case: GameCase) -> Hashable:
        return (case.problem, case.method.depth) if self.marks_tree else None

    def needs(self, case: GameCase) -> str:
        if case.problem.endless() and case.method.depth is None:
            return "a depth limit, since a move may take no stick and the game never end; add `depth` to `solve`"
        if self.algorithms and case.problem.has_chance() and case.method.algorithm == "minimax":
            return "a method that handles chance nodes; write `algorithm: expectiminimax`"
        return case.need_algorithm(*self.algorithms) if self.algorithms else ""
