"""The figure of a game tree, with whatever its parts have marked on it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from generator.core.limits import Limits
from generator.core.numbers import Number
from generator.core.words import listing, strong
from generator.document.blocks import Figure
from generator.document.figures import KeyEntry, Shape, TreeNode
from generator.topic.page import Sketch
from generator.topics.games.problem import Game
from generator.topics.games.solvers.alphabeta import Trace, Visit
from generator.topics.games.solvers.minimax import Evaluator, Position, game_tree


def visited(tree: Position, trace: Trace) -> dict[Position, Visit]:
    """The nodes of the whole tree that alpha-beta reached."""
    positions: dict[Position | None, Position] = {}
    for visit in trace.visits:
        positions[visit] = (
            positions[visit.parent].children[visit.index - 1] if visit.parent else tree
        )
    return {positions[visit]: visit for visit in trace.visits}


def bound_sign(visit: Visit) -> str:
    """Empty if alpha-beta knows the node's value exactly."""
    if visit.low == visit.high:
        return ""
    return "≥" if visit.value == visit.low else "≤"


def result(game: Game, visit: Visit) -> str:
    """What alpha-beta knows of a node's value: the value, or a bound."""
    return f"{bound_sign(visit)}\xa0{game.number(visit.value)}".lstrip()


def history(game: Game, values: list[Number]) -> str:
    return ", ".join(map(game.number, values))


class GameSketch(Sketch):
    """Its marks are utilities, values, best, and with a trace of alpha-beta: bounds, pruned, cutoffs, first."""

    def __init__(self, game: Game, evaluator: Evaluator, limits: Limits) -> None:
        super().__init__()
        self.game = game
        self.evaluator = evaluator
        self.limits = limits
        self.trace: Trace | None = None

    @cached_property
    def shapes(self) -> bool:
        return self.game.has_chance() or self.traces or not self.game.label_shows_player

    @property
    def traces(self) -> bool:
        """Whether nodes show what alpha-beta knew, rather than their exact values."""
        return self.trace is not None and "values" not in self.marks

    def figures(self) -> Iterator[Figure]:
        tree = game_tree(self.evaluator, self.limits)
        visits = visited(tree, self.trace) if self.trace else {}
        drawn: dict[Position, TreeNode] = {}
        for position in tree.walk():
            drawn[position] = node = self.node(position, visits.get(position))
            if position.parent:
                drawn[position.parent].children.append(node)
        if self.trace and (self.traces or self.marks & {"cutoffs", "first"}):
            places = {visit: position for position, visit in visits.items()}
            only_first = "first" in self.marks and not self.marks & {"cutoffs", "pruned", "bounds"}
            for cutoff in self.trace.cutoffs[: 1 if only_first and not self.traces else None]:
                bar = drawn[places[cutoff.node]].children[cutoff.skipped[0] - 1]
                bar.bar = cutoff.kind + " (first)" * (
                    "first" in self.marks and not only_first and cutoff is self.trace.cutoffs[0]
                )
        if "best" in self.marks and self.game.player(tree.state) != "chance":
            for child in (
                child for child in tree.children if self.exact(child) == self.exact(tree)
            ):
                drawn[child].chosen = drawn[child].heavy = True
        yield Figure(drawn[tree], self.caption(), tuple(self.key(list(drawn.values()), tree)))

    def exact(self, position: Position) -> Number:
        return self.evaluator.value(position.state, position.left)

    def node(self, position: Position, visit: Visit | None) -> TreeNode:
        game, leaf, player = self.game, not position.children, self.game.player(position.state)
        value = ""
        if "values" in self.marks or (leaf and (game.tree_is_given or "utilities" in self.marks)):
            value = game.number(self.exact(position))
        elif visit:
            value = result(game, visit)
        board, move = game.board(position.state), position.move
        shape: Shape = "plain" if board or not (leaf or self.shapes) else "box" if leaf else player
        chance = game.probability(move.chance) if move and move.chance is not None else ""
        skipped = self.trace is not None and visit is None
        node = TreeNode(
            ("" if leaf else player.upper()) if board else game.label(position.state),
            value and (value if leaf and game.tree_is_given else strong(value)),
            shape=shape,
            board=board,
            arc=chance or (move.label if move else ""),
            circled=skipped and "pruned" in self.marks,
            faded=skipped and self.traces and "pruned" not in self.marks,
        )
        if visit and self.traces and not leaf and player != "chance":
            node.rows = [f"α: {history(game, visit.alphas)}", f"β: {history(game, visit.betas)}"]
        return node

    def caption(self) -> str:
        depth = self.evaluator.depth
        tree = f"The {'expectiminimax' if self.game.has_chance() and self.marks else 'game'} tree"
        tree += "" if depth is None else f" to depth {depth}"
        if self.traces:
            return f"{tree} under alpha-beta."
        shown = (
            ["backed-up values"]
            if "values" in self.marks
            else ["utilities"] * ("utilities" in self.marks)
        )
        shown += ["alpha-beta’s pruning"] * bool(self.trace)
        return f"{tree}, with {listing(shown)}." if shown else f"{tree}."

    def key(self, nodes: list[TreeNode], tree: Position) -> Iterator[KeyEntry]:
        shapes = {node.shape for node in nodes}
        names: dict[Shape, str] = {"max": "MAX", "min": "MIN", "chance": "chance", "box": "leaf"}
        yield from (
            KeyEntry(name, TreeNode(shape=shape))
            for shape, name in names.items()
            if shape in shapes
        )
        if tree.children and self.game.move_key():
            yield KeyEntry(self.game.move_key())
        if "chance" in shapes:
            yield KeyEntry("arcs below a chance node carry probabilities")
        if self.traces:
            yield KeyEntry("α and β: their successive values at the node")
            yield KeyEntry(
                "bold: the value found, or a bound (≤,\xa0≥) where that is all that is known"
            )
        elif "values" in self.marks or ("utilities" in self.marks and not self.game.tree_is_given):
            yield KeyEntry("bold: the value for MAX")
        if any(node.circled for node in nodes):
            yield KeyEntry("pruned by alpha-beta", TreeNode(circled=True, shape="plain"))
        if any(node.faded for node in nodes):
            yield KeyEntry("never visited", TreeNode(faded=True))
        if bars := sum(bool(node.bar) for node in nodes):
            first = self.trace and bars < len(self.trace.cutoffs)
            yield KeyEntry(f"a bar through an arc marks {'the first' if first else 'a'} cut-off")
        if any(node.heavy for node in nodes):
            yield KeyEntry("∗ and a heavy arc mark a best move")
