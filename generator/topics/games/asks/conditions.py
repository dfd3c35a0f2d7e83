"""The conditions of `so-that`: how each is worded, and tested on one run."""

from __future__ import annotations

from abc import ABC, abstractmethod

from generator.contract.working import unbroken
from generator.core.errors import SheetError
from generator.core.numbers import Exact, Number
from generator.core.words import count, listing
from generator.topics.games.bounds import bound, comparison, interval
from generator.topics.games.case import GameCase
from generator.topics.games.finding import node_named
from generator.topics.games.kinds.game_tree_aims import SoThat
from generator.topics.games.names import FROM_THE_LEFT, numbered
from generator.topics.games.players import player_name
from generator.topics.games.runs import GameRuns
from generator.topics.games.solvers.alphabeta import Cutoff, Visit
from generator.topics.games.solvers.minimax import Position
from generator.topics.games.unknown_cases import UnknownOutcome


class LeafCondition(ABC):
    """`asked` follows "For which values of x", and `stated` comes before "for x > 7".

    `columns` head the cells of its outcomes, and then whether it holds.
    """

    asked: str
    stated: str
    columns: tuple[str, ...]
    node: Position | None = None  # one that its wording names

    @abstractmethod
    def observe(self, run: GameRuns) -> UnknownOutcome:
        """What happens in a run where something stands in for the unknown."""


def condition_of(case: GameCase, so_that: SoThat) -> LeafCondition:
    """Raises `SheetError` if the tree has no such move or node."""
    if so_that.move:
        return _MoveIsBest(case, so_that, so_that.move)
    if so_that.value is not None:
        return _RootIsWorth(case, so_that.value)
    if so_that.node is None:
        return _NothingIsPruned(case)
    return _NodeIsReached(case, node_named(case, so_that.node), bool(so_that.visited))


class _MoveIsBest(LeafCondition):
    def __init__(self, case: GameCase, so_that: SoThat, move: int) -> None:
        game, root = case.problem, case.root
        moves, _ = case.evaluator.branches(root.state, root.depth_left)
        fault = ""
        if not moves or game.player(root.state) not in ("max", "min"):
            fault = "nobody chooses a move at the root; write `so-that: {value: ...}`"
        elif move > len(moves):
            fault = f"the root has only {count(len(moves), 'move')}; count them from 1"
        if fault:
            raise SheetError([so_that.wrong(next(iter(so_that.typed)), fault)])
        self.move, self.is_alone = move, bool(so_that.only_move)
        child = game.label(moves[move - 1].state)
        name = f"{numbered(move)} (to {child})" if child else numbered(move) + FROM_THE_LEFT
        player = player_name(game, root.state)
        best = f"{player}’s only best move" if self.is_alone else f"among {player}’s best moves"
        self.asked, self.stated = f"is {name} {best}", f"{name} is {best}"
        verdict = f"Only move {move}?" if self.is_alone else f"Move {move}?"
        self.columns = "The moves are worth", "Best", verdict

    def observe(self, run: GameRuns) -> UnknownOutcome:
        best = run.best_moves(run.root)
        values = tuple(value for _, value in run.moves_from(run.root))
        holds = best == [self.move] if self.is_alone else self.move in best
        which = f"{'move' if len(best) == 1 else 'moves'} {listing(best)}"
        cells = ", ".join(map(run.problem.number, values)), which
        return UnknownOutcome(holds, cells, tuple(best), values)


class _RootIsWorth(LeafCondition):
    def __init__(self, case: GameCase, value: Exact) -> None:
        self.value, number = value, case.problem.number(value)
        noun = "exact value" if case.prunes else "value"
        self.asked, self.stated = f"is the root’s {noun} {number}", f"the root’s {noun} is {number}"
        self.columns = "The root is worth", f"Is it {number}?"

    def observe(self, run: GameRuns) -> UnknownOutcome:
        value = run.root_value
        return UnknownOutcome(value == self.value, (run.problem.number(value),), numbers=(value,))


def _cut_off(case: GameCase, run: GameRuns, cutoff: Cutoff, holds: bool) -> UnknownOutcome:
    """A cut-off with its reason."""
    words = f"cut-off below {case.names.in_sentence(cutoff.node)}: {comparison(run, cutoff)}"
    threshold = cutoff.bound.threshold
    numbers = [cutoff.node.value, cutoff.bound.value, *(term.value for term in cutoff.terms)]
    numbers += [threshold.target, threshold.seen] if threshold else []
    return UnknownOutcome(holds, (words,), (cutoff.node.address, cutoff.kind), tuple(numbers))


class _NothingIsPruned(LeafCondition):
    asked = "does alpha-beta prune nothing"
    stated = "alpha-beta prunes nothing"
    columns = ("First cut-off", "Nothing pruned?")

    def __init__(self, case: GameCase) -> None:
        self.case = case

    def observe(self, run: GameRuns) -> UnknownOutcome:
        if run.first_cutoff:
            return _cut_off(self.case, run, run.first_cutoff, holds=False)
        return UnknownOutcome(True, ("none",))


class _NodeIsReached(LeafCondition):
    """Or, unless `is_visited`, that it is pruned."""

    def __init__(self, case: GameCase, node: Position, is_visited: bool) -> None:
        self.case, self.node, self.is_visited = case, node, is_visited
        self.address, self.name = node.address, case.names.in_sentence(node)
        verb = "visit" if is_visited else "prune"
        self.asked = f"does alpha-beta {verb} {self.name}"
        self.stated = f"alpha-beta {verb}s {self.name}"
        self.columns = "What happens", "Visited?" if is_visited else "Pruned?"

    def observe(self, run: GameRuns) -> UnknownOutcome:
        trace = run.pruning
        on_the_way = (v for v in trace.visits[1:] if f"{self.address}.".startswith(f"{v.address}."))
        *_, last = trace.visits[0], *on_the_way
        if last.address == self.address:
            return self.arrival(run, last)
        cutoff = next(cutoff for cutoff in trace.cutoffs if cutoff.node is last)
        return _cut_off(self.case, run, cutoff, holds=not self.is_visited)

    def arrival(self, run: GameRuns, visit: Visit) -> UnknownOutcome:
        """The window that is still open when the search gets there."""
        parent, words = visit.parent, "reached with"
        known: tuple[Number, ...] = ()
        if isinstance(parent, Visit) and parent.intervals and parent.children[0] is not visit:
            # It is the chance node's range that would have cut off.
            ends = parent.intervals[parent.children.index(visit) - 1]
            words = f"{self.case.names.in_sentence(parent)} lies in {interval(run, ends)}, with"
            visit, known = parent, ends
        alpha, beta = visit.alphas[0], visit.betas[0]
        window = unbroken(f"α = {bound(run, alpha)}"), unbroken(f"β = {bound(run, beta)}")
        cell = f"{words} {listing(window)}"
        return UnknownOutcome(self.is_visited, (cell,), numbers=(alpha, beta, *known))
