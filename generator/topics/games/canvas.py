"""The figure of a game tree, with whatever its parts have marked on it."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from generator.core.numbers import Number
from generator.core.words import listing, strong
from generator.document.blocks import Figure
from generator.document.figures import KeyEntry, Shape, TreeNode
from generator.topic.marks import Canvas
from generator.topic.working import NO_BREAK
from generator.topics.games.problem import Game
from generator.topics.games.runs import GameRuns
from generator.topics.games.solvers.alphabeta import Visit
from generator.topics.games.solvers.minimax import Position

_SHAPE_NAMES: dict[Shape, str] = {"max": "MAX", "min": "MIN", "chance": "chance", "box": "leaf"}


class Shows(Enum):
    """What a mark adds to the tree."""

    UTILITIES = auto()
    EXACT_VALUES = auto()
    BEST_MOVES = auto()
    SEARCH = auto()  # alpha-beta's run, as far as the other marks leave room for it
    BOUNDS = auto()  # that run in full, so exact values must go on another figure
    PRUNED = auto()
    CUTOFFS = auto()
    FIRST_CUTOFF = auto()


class GameMark(NamedTuple):
    """`run` is the run of alpha-beta that the mark comes from, if any."""

    shows: Shows
    run: GameRuns | None


class Marks:
    """What the marks on one figure come to."""

    def __init__(self, marks: Collection[GameMark]) -> None:
        self.shown = {mark.shows for mark in marks}
        self.run = next((mark.run for mark in marks if mark.run), None)

    def __contains__(self, shows: Shows) -> bool:
        return shows in self.shown

    @property
    def follow_search(self) -> bool:
        """Whether nodes show what alpha-beta knew, rather than their exact values."""
        return self.run is not None and Shows.EXACT_VALUES not in self


def bound_sign(visit: Visit) -> str:
    """Empty if alpha-beta knows the node's value exactly."""
    if visit.low == visit.high:
        return ""
    return "≥" if visit.value == visit.low else "≤"


def result(game: Game, visit: Visit) -> str:
    """What alpha-beta knows of a node's value: the value, or a bound."""
    return f"{bound_sign(visit)}{NO_BREAK}{game.number(visit.value)}".lstrip()


def history(game: Game, values: list[Number]) -> str:
    """The successive values of alpha or beta at a node."""
    return ", ".join(map(game.number, values))


class GameTreeCanvas(Canvas[GameMark]):
    """One figure for a game at one depth, whichever algorithms mark it."""

    def __init__(self, runs: GameRuns) -> None:
        self.runs = runs

    @property
    def subject(self) -> Hashable:
        return self.runs.problem, self.runs.method.depth

    def can_add(self, marks: Collection[GameMark], more: Collection[GameMark]) -> bool:
        """A figure shows one run of alpha-beta, and either its bounds or the exact values."""
        old, new = Marks(marks), Marks(more)
        if not new.run:
            return not (Shows.EXACT_VALUES in new and old.follow_search)
        is_same_run = old.run in (None, new.run)
        return is_same_run and not (Shows.BOUNDS in new and Shows.EXACT_VALUES in old)

    def figures(self, marks: Collection[GameMark]) -> Iterator[Figure]:
        yield _Drawing(self.runs, Marks(marks)).figure()


class _Drawing:
    """Draws a tree once its marks are all known."""

    def __init__(self, runs: GameRuns, marks: Marks) -> None:
        self.runs = runs
        self.marks = marks
        self.game = game = runs.problem
        self.tree = runs.tree
        self.visits = marks.run.visits_in(self.tree) if marks.run else {}
        self.has_shapes = game.has_chance() or marks.follow_search or not game.label_shows_player
        self.drawn: dict[Position, TreeNode] = {}

    def figure(self) -> Figure:
        for position in self.tree.walk():
            self.drawn[position] = self.node(position)
            if position.parent:
                self.drawn[position.parent].children.append(self.drawn[position])
        self.add_bars()
        if Shows.BEST_MOVES in self.marks:
            for number in self.runs.best_moves():
                best = self.drawn[self.tree].children[number - 1]
                best.chosen = best.heavy = True
        return Figure(self.drawn[self.tree], self.caption(), tuple(self.key()))

    def node(self, position: Position) -> TreeNode:
        game, marks = self.game, self.marks
        board, player = game.board(position.state), game.player(position.state)
        title = game.label(position.state)
        if board:
            title = player.upper() if position.children else ""
        visit = self.visits.get(position)
        is_pruned = marks.run is not None and visit is None
        node = TreeNode(
            title,
            self.value(position),
            shape="plain" if board else self.shape(position),
            board=board,
            arc=self.arc(position),
            circled=is_pruned and Shows.PRUNED in marks,
            faded=is_pruned and marks.follow_search and Shows.PRUNED not in marks,
        )
        if visit and marks.follow_search and position.children and player != "chance":
            node.rows = [f"α: {history(game, visit.alphas)}", f"β: {history(game, visit.betas)}"]
        return node

    def value(self, position: Position) -> str:
        """Bold if it is an answer, and plain if it is given."""
        is_leaf = not position.children
        if is_leaf and self.game.tree_is_given:
            return self.game.number(self.runs.exact(position))
        if Shows.EXACT_VALUES in self.marks or (is_leaf and Shows.UTILITIES in self.marks):
            return strong(self.game.number(self.runs.exact(position)))
        if position in self.visits:
            return strong(result(self.game, self.visits[position]))
        return ""

    def shape(self, position: Position) -> Shape:
        if not position.children:
            return "box"
        return self.game.player(position.state) if self.has_shapes else "plain"

    def arc(self, position: Position) -> str:
        """The label on the arc down to a node."""
        move = position.move
        if not move:
            return ""
        return move.label if move.chance is None else self.game.probability(move.chance)

    def add_bars(self) -> None:
        """A bar at each cut-off, or at the first alone if nothing else about them is shown."""
        marks = self.marks
        is_asked = Shows.CUTOFFS in marks or Shows.FIRST_CUTOFF in marks
        if not marks.run or not (is_asked or marks.follow_search):
            return
        shows_all = bool(marks.shown & {Shows.CUTOFFS, Shows.PRUNED, Shows.BOUNDS})
        cutoffs = marks.run.pruning.cutoffs
        if not shows_all and not marks.follow_search:
            cutoffs = cutoffs[:1]
        positions = {visit: position for position, visit in self.visits.items()}
        for cutoff in cutoffs:
            skipped = self.drawn[positions[cutoff.node]].children[cutoff.skipped[0] - 1]
            skipped.bar = cutoff.kind
            if cutoff is cutoffs[0] and shows_all and Shows.FIRST_CUTOFF in marks:
                skipped.bar += " (first)"

    def caption(self) -> str:
        marks, depth = self.marks, self.runs.method.depth
        tree = "The game tree"
        if self.game.has_chance() and marks.shown:
            tree = "The expectiminimax tree"
        if depth is not None:
            tree += f" to depth {depth}"
        if marks.follow_search:
            return f"{tree} under alpha-beta."
        shown = []
        if Shows.EXACT_VALUES in marks:
            shown.append("backed-up values")
        elif Shows.UTILITIES in marks:
            shown.append("utilities")
        if marks.run:
            shown.append("alpha-beta’s pruning")
        return f"{tree}, with {listing(shown)}." if shown else f"{tree}."

    def key(self) -> Iterator[KeyEntry]:
        """An entry for each thing that the tree shows."""
        nodes = self.drawn.values()
        shapes = {node.shape for node in nodes}
        for shape, name in _SHAPE_NAMES.items():
            if shape in shapes:
                yield KeyEntry(name, TreeNode(shape=shape))
        if self.tree.children and self.game.move_key():
            yield KeyEntry(self.game.move_key())
        if "chance" in shapes:
            yield KeyEntry("arcs below a chance node carry probabilities")
        yield from map(KeyEntry, self.numbers_in_words())
        if any(node.circled for node in nodes):
            yield KeyEntry("pruned by alpha-beta", TreeNode(circled=True, shape="plain"))
        if any(node.faded for node in nodes):
            yield KeyEntry("never visited", TreeNode(faded=True))
        bars = [node for node in nodes if node.bar]
        if bars and self.marks.run:
            which = "the first" if len(bars) < len(self.marks.run.pruning.cutoffs) else "a"
            yield KeyEntry(f"a bar through an arc marks {which} cut-off")
        if any(node.heavy for node in nodes):
            yield KeyEntry("∗ and a heavy arc mark a best move")

    def numbers_in_words(self) -> list[str]:
        """What the numbers in the nodes mean."""
        marks = self.marks
        if marks.follow_search:
            return [
                "α and β: their successive values at the node",
                f"bold: the value found, or a bound (≤,{NO_BREAK}≥) "
                "where that is all that is known",
            ]
        has_utilities = Shows.UTILITIES in marks and not self.game.tree_is_given
        return ["bold: the value for MAX"] if Shows.EXACT_VALUES in marks or has_utilities else []
