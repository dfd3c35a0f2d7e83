"""The figure of a game tree: with its marks for a key, or blank for a worksheet."""

from __future__ import annotations

from collections.abc import Iterator

from generator.contract.working import NO_BREAK
from generator.core.words import listing, strong
from generator.document.blocks import Figure
from generator.document.figures import KeyEntry, Shape, TreeNode
from generator.topics.games.backing_up import short_expression
from generator.topics.games.bounds import history, intervals, result
from generator.topics.games.marks import Marks, Shows
from generator.topics.games.players import has_tuples, numbers_in, player_name
from generator.topics.games.runs import GameRuns
from generator.topics.games.solvers.alphabeta import best_first
from generator.topics.games.solvers.minimax import Position

_LETTERS = {"alpha": "α", "beta": "β"}
# Room to write in: a line for a value, and what follows α or β.
_ROOM_FOR_VALUE = NO_BREAK * 4
_ROOM_FOR_HISTORY = NO_BREAK * 9
_ROOM_FOR_UTILITY = NO_BREAK * 7  # one of a tuple, with its comma
_ROOM_FOR_AVERAGE = NO_BREAK * 10
_ROOM_FOR_INTERVAL = f"[{NO_BREAK * 7},{NO_BREAK * 7}]"
# A chance node with more intervals than this shows the last ones.
_MOST_INTERVALS = 4


class TreeDrawing:
    """Draws a tree once its marks are all known."""

    def __init__(self, runs: GameRuns, marks: Marks, is_reordered: bool = False) -> None:
        self.runs = runs
        self.is_reordered = is_reordered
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
        self.name_levels()
        self.add_bars()
        if Shows.BEST_MOVES in self.marks:
            for number in self.runs.best_moves(self.tree):
                best = self.drawn[self.tree].children[number - 1]
                best.chosen = best.heavy = True
        if self.is_reordered:
            self.reorder()
        return Figure(self.drawn[self.tree], self.caption(), tuple(self.key()))

    def reorder(self) -> None:
        """Put each player's moves best first, and note on them where they were."""
        for position, node in self.drawn.items():
            if self.keeps_bounds(position):
                for index, child in enumerate(node.children, 1):
                    child.arc = f"#{index} {child.arc}".rstrip()
                order = best_first(self.runs.evaluator, position)
                node.children = [node.children[index - 1] for index in order]
        if Shows.LEAF_NUMBERS in self.marks:
            for number, leaf in enumerate(self.runs.leaves(), 1):
                self.drawn[leaf].rows = [f"no.{NO_BREAK}{number}"]

    def node(self, position: Position) -> TreeNode:
        game, marks = self.game, self.marks
        board = game.board(position.state)
        visit = self.visits.get(position)
        shows_pruning = Shows.PRUNED in marks or marks.follow_search
        node = TreeNode(
            "" if board else game.label(position.state),
            self.value(position),
            shape="plain" if board else self.shape(position),
            board=board,
            arc=self.arc(position),
            pruned=shows_pruning and visit is None,
        )
        node.dashed = bool(position.children and game.random_share(position.state))
        if marks.run and marks.follow_search and visit and self.keeps_bounds(position):
            alphas, betas = history(marks.run, visit.alphas), history(marks.run, visit.betas)
            node.rows = [f"α: {alphas}", f"β: {betas}"]
        elif marks.run and marks.follow_search and visit:
            node.rows = _interval_rows(intervals(marks.run, visit))
        return node

    def keeps_bounds(self, position: Position) -> bool:
        """Whether a player moves at this node, so that alpha or beta can change there."""
        return bool(position.children) and self.game.player(position.state) != "chance"

    def value(self, position: Position) -> str:
        """Bold if it is an answer, and plain if it is given."""
        is_leaf = not position.children
        if self.game.depends_on_unknown(position.state):
            is_shown = is_leaf or Shows.EXACT_VALUES in self.marks
            return short_expression(self.runs, position) if is_shown else ""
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

    def name_levels(self) -> None:
        """Each level belongs to whoever moves there. One of leaves alone has no name."""
        level = [self.tree]
        while inner := [position for position in level if position.children]:
            name = player_name(self.game, inner[0].state)
            if share := self.game.random_share(inner[0].state):
                name += f"{NO_BREAK}{self.game.probability(1 - share)}"
            for position in level:
                self.drawn[position].level = name
            level = [child for position in inner for child in position.children]

    def add_bars(self) -> None:
        """A bar at each cut-off, or at the first alone if nothing else about them is shown."""
        marks = self.marks
        is_asked = Shows.CUTOFFS in marks or Shows.FIRST_CUTOFF in marks
        if not marks.run or not (is_asked or marks.follow_search):
            return
        cutoffs = marks.run.pruning.cutoffs
        if not (marks.follow_search or Shows.CUTOFFS in marks or Shows.PRUNED in marks):
            cutoffs = cutoffs[:1]
        positions = {visit: position for position, visit in self.visits.items()}
        for cutoff in cutoffs:
            skipped = self.drawn[positions[cutoff.node]].children[cutoff.skipped[0] - 1]
            # Words would push the leaves of a tree with many bars apart.
            skipped.bar = cutoff.kind if is_asked and len(cutoffs) == 1 else _LETTERS[cutoff.kind]
            if cutoff is cutoffs[0] and len(cutoffs) > 1 and Shows.FIRST_CUTOFF in marks:
                skipped.bar += " (first)"

    def caption(self) -> str:
        marks, depth = self.marks, self.runs.method.depth
        tree = "The game tree"
        if self.game.has_chance() and marks.shown:
            tree = "The expectiminimax tree"
        if depth is not None:
            tree += f" to depth {depth}"
        if self.is_reordered:
            tree += " in the best order"
        if marks.follow_search:
            return f"{tree} under alpha-beta."
        shown = []
        if Shows.EXACT_VALUES in marks:
            shown.append("backed-up values")
        elif Shows.UTILITIES in marks:
            shown.append("utilities")
        if any(node.pruned for node in self.drawn.values()):
            shown.append("alpha-beta’s pruning")
        return f"{tree}, with {listing(shown)}." if shown else f"{tree}."

    def key(self) -> Iterator[KeyEntry]:
        """An entry for each thing that the tree shows and a reader could not guess."""
        nodes = self.drawn.values()
        if self.tree.children and self.game.move_key():
            yield KeyEntry(self.game.move_key())
        yield from self.key_to_players()
        if any(self.game.is_repeat(position.state) for position in self.drawn):
            yield KeyEntry(f"?{NO_BREAK}already on its branch")
        if self.is_reordered and any(map(self.keeps_bounds, self.drawn)):
            yield KeyEntry("#2: child 2 before reordering")
        if self.is_reordered and Shows.LEAF_NUMBERS in self.marks:
            yield KeyEntry(f"no.{NO_BREAK}2: leaf 2 before reordering")
        with_rows = [
            position for position, node in self.drawn.items() if node.children and node.rows
        ]
        if any(map(self.keeps_bounds, with_rows)):
            yield KeyEntry("α, β: successive values")
        if not all(map(self.keeps_bounds, with_rows)):
            yield KeyEntry("[low, high]: a chance node’s range after each outcome")
        if any(node.pruned for node in nodes):
            yield KeyEntry("pruned", TreeNode(pruned=True, shape="plain"))
        bars = [node for node in nodes if node.bar]
        if bars and self.marks.run:
            which = "the first" if len(bars) < len(self.marks.run.pruning.cutoffs) else "a"
            yield KeyEntry(f"a bar marks {which} cut-off")
        if any(node.chosen for node in nodes):
            yield KeyEntry(f"∗{NO_BREAK}best move")

    def key_to_players(self) -> Iterator[KeyEntry]:
        """What median nodes and partly random players do."""
        inner = {node.level: position for position, node in self.drawn.items() if node.children}
        for level, position in inner.items():
            sample = TreeNode(shape=self.shape(position))
            if share := self.game.random_share(position.state):
                sample.dashed = True
                best = f"plays best with chance {self.game.probability(1 - share)}"
                yield KeyEntry(f"{level}: {best}, else picks any child evenly", sample)
            elif sample.shape == "median":
                yield KeyEntry("the middle value, or the mean of the middle two", sample)


def _interval_rows(known: list[str]) -> list[str]:
    """A chance node's intervals. Several need a margin, to stay clear of its round corners."""
    if len(known) > _MOST_INTERVALS:
        known = ["…", *known[-_MOST_INTERVALS:]]
    margin = NO_BREAK * (len(known) - 1)
    return [f"{margin}{interval}{margin}" for interval in known]


def blank_copy(runs: GameRuns, for_alpha_beta: bool, with_intervals: bool) -> Figure:
    """The tree with no marks, and with room in its inner nodes to write."""
    drawing = TreeDrawing(runs, Marks(()))
    figure = drawing.figure()
    has_averages = runs.problem.has_chance() or runs.problem.unusual_player()
    room = [_ROOM_FOR_AVERAGE if has_averages else _ROOM_FOR_VALUE]
    if has_tuples(runs.problem):
        room = [_ROOM_FOR_UTILITY * len(numbers_in(runs.root_value)), NO_BREAK]
    for position, node in drawing.drawn.items():
        if position.children:
            node.lines += room
        if with_intervals and position.children and not drawing.keeps_bounds(position):
            node.rows = _interval_rows([_ROOM_FOR_INTERVAL] * len(position.children))
        if for_alpha_beta and drawing.keeps_bounds(position):
            node.rows = [f"{letter}:{_ROOM_FOR_HISTORY}" for letter in _LETTERS.values()]
    return figure
