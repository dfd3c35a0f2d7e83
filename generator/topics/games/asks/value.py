"""The value of the root or another node, and of its moves. None of these needs the tree."""

from __future__ import annotations

from typing import Any

from generator.answers.labels import Labels
from generator.answers.lists import AnyOf
from generator.answers.noted import WithNumber
from generator.answers.numbers import OneNumber
from generator.answers.shape import Json, Judgement, Shape
from generator.answers.tables import ByName, keys_of
from generator.contract.ask import RoomNeeded
from generator.contract.marks import Marked, Placed
from generator.contract.working import NO_BREAK, Answer, Fallback, Once, Steps, Working
from generator.core.words import agree, listing, strong
from generator.topics.games import shapes
from generator.topics.games.asks.base import ROOT_VALUE, node_value, remark_on_window, root_value
from generator.topics.games.asks.one_node import NodeAsk
from generator.topics.games.case import GameCase
from generator.topics.games.marks import Marks, Shows
from generator.topics.games.names import FROM_THE_LEFT, numbered
from generator.topics.games.players import Worth, has_tuples, player_name, worth_json

_MOST_MOVES_NAMED = 12


class NodeValue(NodeAsk):
    """The exact value of the game, or of one node."""

    name = "value"

    def wording(self, case: GameCase, node: str) -> str:
        if not self.inner:
            return "What is the root’s value?"
        return f"What is the {self.value_noun(case)} of {node}?"

    def value(self, case: GameCase) -> Json:
        return worth_json(case.exact(self.node(case)))

    def figure(self, case: GameCase) -> Marked | None:
        return self.values_if_drawn(case)

    def explain(self, case: GameCase, figure: Placed) -> Steps:
        value = strong(case.problem.number(case.exact(self.node(case))))
        if self.inner:
            subject = f"The {self.value_noun(case)} of {self.called(case)}"
            yield from node_value(case, self.inner, subject, value)
            yield from self.working(case, is_on_figure=False)
            return
        # The exact values of the moves would not match a figure that has alpha-beta's bounds.
        if figure.name and Marks(figure.marks).follow_search:
            yield Answer(Once(ROOT_VALUE, f"The root’s exact value is {value}."))
        else:
            yield from root_value(case, value)
        yield from remark_on_window(case)
        yield from self.working(case, is_on_figure=bool(figure.name))
        if figure.name and self.moves(case) and not case.problem.tree_is_given:
            yield Working(Fallback("what the figure shows", f"{figure.name} shows the search."))

    def shape(self, case: GameCase) -> Shape[Any]:
        words = "exact minimax expectimax expected utility"
        shape = shapes.node_worth(case, self.node(case))
        return shape.called(words if self.inner else f"root {words} game")


class MoveValues(NodeAsk):
    """The exact value of each child of the root, or of one node."""

    name = "move-values"

    def wording(self, case: GameCase, node: str) -> str:
        return f"What is the {self.value_noun(case)} of each move from {node}?"

    def value(self, case: GameCase) -> Json:
        return [worth_json(value) for _, value in self.moves(case)]

    def figure(self, case: GameCase) -> Marked | None:
        return self.values_if_drawn(case) if self.moves(case) else None

    def explain(self, case: GameCase, figure: Placed) -> Steps:
        game, node, moves = case.problem, self.node(case), self.moves(case)
        if not moves:
            yield Answer("The root has no moves to search.")
            return
        noun = "outcome" if game.player(node.state) == "chance" else "move"
        where = f" from {self.called(case)}" if self.inner else ""
        lead = agree(len(moves), f"The only {noun}{where} is", f"In order, the {noun}s{where} are")
        worth = "worth exactly" if case.prunes else "worth"
        # Where a player picks the best, the node's value is among these.
        covers = [ROOT_VALUE] if self.takes_best(case) else []
        yield Answer(f"{lead} {worth} {listing(self.values_in_words(case))}.", covers=covers)
        has_averages = any(game.player(move.state) == "chance" for move, _ in moves)
        has_values = bool(figure.name) and Shows.EXACT_VALUES in Marks(figure.marks)
        yield from self.working(case, is_on_figure=has_values and not has_averages)

    def values_in_words(self, case: GameCase) -> list[str]:
        """Each value, with its move's action if that has one."""
        is_short = len(self.moves(case)) <= _MOST_MOVES_NAMED
        words = []
        for move, value in self.moves(case):
            action = f" ({move.words})" if move.words and is_short else ""
            words.append(strong(case.problem.number(value)) + action)
        return words

    def shape(self, case: GameCase) -> ByName[Any]:
        moves = shapes.move_from(case, self.node(case)).naming
        labels = Labels(moves, symbols="v value ev eu e q u minimax")
        return ByName(labels, shapes.worth(case), keys_of(moves.names), ("move", "value"))

    def room(self, case: GameCase) -> RoomNeeded:
        return RoomNeeded("list", len(self.moves(case)))


class BestMove(NodeAsk):
    """The answer has every best move, and a student may give any of them."""

    name = "best-move"
    spellings = ("best-moves",)

    def wording(self, case: GameCase, node: str) -> str:
        return f"Which move is best at {node}?" if self.inner else "Which move is best?"

    def value(self, case: GameCase) -> Json:
        return case.best_moves(self.node(case))

    def figure(self, case: GameCase) -> Marked | None:
        return self.values_if_drawn(case, Shows.BEST_MOVES) if self.value(case) else None

    def gain(self, case: GameCase) -> Worth:
        """What a best move is worth to the player who makes it."""
        _, value = self.moves(case)[self.value(case)[0] - 1]
        return case.to_mover(self.node(case), value)

    def explain(self, case: GameCase, figure: Placed) -> Steps:
        game, best = case.problem, self.value(case)
        player = player_name(game, self.node(case).state)
        if not best:
            what = f"a {player} node" if self.moves(case) else "a leaf"
            yield Answer(f"There is {strong('no move')} to choose: {self.called(case)} is {what}.")
            return
        names = self.move_names(case)
        where = f" at {self.called(case)}" if self.inner else ""
        sentence = (
            f"Best for {player}{where}: {listing((strong(names[n - 1]) for n in best), 'or')}"
        )
        if any(names[number - 1] == numbered(number) for number in best):
            sentence += FROM_THE_LEFT if self.inner else case.from_the_left
        if figure.name:
            sentence += f", marked{NO_BREAK}∗ in {figure.name}"
        gain = game.number(self.gain(case))
        if has_tuples(game):
            gain += f" to {player}"
        worth = f"{agree(len(best), 'It is', 'Each is')} worth {gain}."
        yield Answer(f"{sentence}.", Once(ROOT_VALUE, worth) if self.takes_best(case) else worth)
        if has_tuples(game) and len(best) > 1:
            yield Answer(
                f"These tie for {player}, so each is best; "
                "the rule for ties only picks the tuple that is backed up."
            )
        if not self.inner:
            yield from remark_on_window(case)
        yield from self.working(case, is_on_figure=bool(figure.name))

    def shape(self, case: GameCase) -> WithNumber[frozenset[str]]:
        game, node = case.problem, self.node(case)
        move = shapes.move_from(case, node)
        has_choice = self.moves(case) and game.player(node.state) in ("max", "min")
        best = AnyOf(move, move.naming.names, none="" if has_choice else "nobody chooses a move")
        shape = WithNumber(best, "value worth utility score v", OneNumber())
        return shape.called(f"optimal action {player_name(game, node.state).lower()} chooses")

    def judge(self, case: GameCase, theirs: Any, right: Any) -> Judgement:
        judged = super().judge(case, theirs, right)
        if judged.is_right:
            gains = [self.gain(case)] if self.value(case) else []
            own = case.to_mover(self.node(case), case.exact(self.node(case)))
            self.shape(case).refuse_other_number(theirs, own, *gains)
        return judged
