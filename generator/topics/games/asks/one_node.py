"""What the asks about one node share. It is the root, unless `of` names another."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING

from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Marked
from generator.contract.working import Once, Step, Steps, table
from generator.core.errors import mistake
from generator.reading.nodes import Node
from generator.topics.games import conventions
from generator.topics.games.asks.base import MOVES, GameAsk, arithmetic_table, unusual_arithmetic
from generator.topics.games.backing_up import backing_up
from generator.topics.games.case import GameCase
from generator.topics.games.finding import node_named
from generator.topics.games.marks import Shows
from generator.topics.games.names import move_names
from generator.topics.games.players import Worth
from generator.topics.games.problem import GameMove
from generator.topics.games.solvers.minimax import Position, game_tree

if TYPE_CHECKING:
    from typing_extensions import Self


class NodeAsk(GameAsk):
    """`inner` is the node that `of` names, unless that is the root."""

    of_meets_needs = True  # a node has a value unless it is above an unknown leaf

    def __init__(self, inner: Position | None = None) -> None:
        self.inner = inner

    def pointed(self, case: GameCase, of: Node) -> Self:
        if not case.problem.letter:
            self.refuse_if_lacking(case, of)  # before an endless game is searched for a name
        node = node_named(case, of)
        moves, _ = case.evaluator.branches(node.state, node.depth_left)
        if not moves and self.name != "value":
            fault = f"this node is a leaf, so `{self.name}` has no moves to tell of"
            raise mistake(of.place, f"{fault}; name a node above it")
        narrowed = type(self)(node if node.parent else None)
        narrowed.refuse_if_lacking(case, of)
        return narrowed

    def refuse_if_lacking(self, case: GameCase, of: Node) -> None:
        if need := self.needs(case):
            raise mistake(of.place, f"`{self.name}` needs {need}")

    def node(self, case: GameCase) -> Position:
        return self.inner or case.root

    def moves(self, case: GameCase) -> list[tuple[GameMove, Worth]]:
        return case.moves_from(self.node(case))

    def move_names(self, case: GameCase) -> list[str]:
        return move_names([move for move, _ in self.moves(case)])

    def takes_best(self, case: GameCase) -> bool:
        """Whether the node has the value of a best move."""
        node = self.node(case)
        return bool(case.best_moves(node)) and not case.problem.random_share(node.state)

    def value_noun(self, case: GameCase) -> str:
        return "exact value" if case.prunes else "value"

    def called(self, case: GameCase) -> str:
        """The node in a sentence. Where the tree is not given, the moves to it tell which it is."""
        game, node = case.problem, self.node(case)
        if not node.parent:
            return "the root"
        if game.tree_is_given:
            return case.names.in_sentence(node)
        label = "" if game.board(node.state) else game.label(node.state)
        if label and game.label_shows_player and node.depth_left is None:
            return label
        moves = [step.move.words or step.move.label for step in node.path() if step.move]
        return f"{label or 'the position'} after “{', then '.join(moves)}”"

    @abstractmethod
    def wording(self, case: GameCase, node: str) -> str:
        """The question about a node that is called so."""

    def question(self, case: GameCase) -> str:
        return self.wording(case, self.called(case))

    def question_after(self, case: GameCase, previous: object) -> str:
        is_named = self.inner and isinstance(previous, NodeAsk)
        return self.wording(case, "that node") if is_named else self.question(case)

    def uses_unknown(self, case: GameCase) -> bool:
        return case.problem.depends_on_unknown(self.node(case).state)

    def conventions(self, case: GameCase) -> list[Convention]:
        """An inner node's values are exact, however the search goes."""
        if not self.inner:
            return super().conventions(case)
        found = conventions.of_values(case)
        if case.problem.tree_is_given:
            named = [self.inner, *(node for node in self.below(case) if node.children)]
            if not all(map(case.names.has_name, named)):
                found.append(conventions.of_addresses(case.names.has_name(self.inner)))
        return found

    def difficulty(self, case: GameCase) -> Difficulty:
        if not self.inner:
            return super().difficulty(case)
        return Difficulty(kept=(len(case.best_moves(self.inner)) == 1, bool(self.moves(case))))

    def values_if_drawn(self, case: GameCase, *more: Shows) -> Marked | None:
        """The root's values go on the tree, if it is drawn or small."""
        if self.inner:
            return None
        return case.marked(Shows.SEARCH if case.prunes else Shows.EXACT_VALUES, *more, show=False)

    def below(self, case: GameCase) -> list[Position]:
        """All the nodes below this one."""
        return list(game_tree(case.evaluator, case.limits, self.node(case)).walk())[1:]

    def working(self, case: GameCase, is_on_figure: bool) -> Steps:
        """Where the moves' values come from, as far as a figure does not show it."""
        if self.inner and case.problem.tree_is_given:
            yield arithmetic_table(case, self.below(case))
        elif case.problem.unusual_player():
            yield from unusual_arithmetic(case)
        elif not is_on_figure:
            yield self.moves_table(case)

    def moves_table(self, case: GameCase) -> Once[Step]:
        """Each move with its value, and where that comes from."""
        game, node = case.problem, self.node(case)
        _, depth_left = case.evaluator.branches(node.state, node.depth_left)
        rows = []
        for name, (move, value) in zip(self.move_names(case), self.moves(case), strict=True):
            leads_to = "" if game.tree_is_given else game.label(move.state)
            working = backing_up(game, move.state, case.options(move.state, depth_left))
            rows.append((name, leads_to, working, game.number(value)))
        return Once(MOVES, table(("Move", "Leads to", "Backed up from", "Value"), rows, "lllr"))
