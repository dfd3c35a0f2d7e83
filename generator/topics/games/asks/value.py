"""The value of a game and of its first moves. None of these needs the tree."""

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
from generator.contract.working import NO_BREAK, Answer, Fallback, Once, Step, Steps, Working, table
from generator.core.words import agree, listing, strong
from generator.topics.games import shapes
from generator.topics.games.asks.base import (
    ROOT_VALUE,
    GameAsk,
    backing_up,
    remark_on_window,
    root_value,
)
from generator.topics.games.case import GameCase
from generator.topics.games.marks import Marks, Shows
from generator.topics.games.names import move_names, numbered
from generator.topics.games.players import has_tuples, player_name, worth_json

_MOST_MOVES_NAMED = 12


def _values_if_drawn(case: GameCase, *more: Shows) -> Marked:
    """The values go on the tree, if it is drawn or small."""
    return case.marked(Shows.SEARCH if case.prunes else Shows.EXACT_VALUES, *more, show=False)


def _move_names(case: GameCase) -> list[str]:
    return move_names([move for move, _ in case.root_moves])


def _moves_table(case: GameCase) -> Once[Step]:
    """Each first move with its value, and where that comes from."""
    game = case.problem
    _, depth_left = case.evaluator.branches(game.initial(), case.method.depth)
    rows = []
    for name, (move, value) in zip(_move_names(case), case.root_moves, strict=True):
        leads_to = "" if game.tree_is_given else game.label(move.state)
        replies = case.options(move.state, depth_left)
        working = backing_up(game, move.state, replies)
        rows.append((name, leads_to, working, game.number(value)))
    header = "Move", "Leads to", "Backed up from", "Value"
    return Once("the table of moves", table(header, rows, "lllr"))


class RootValue(GameAsk):
    """The exact value of the game."""

    name = "value"

    def question(self, case: GameCase) -> str:
        return "What is the root’s value?"

    def value(self, case: GameCase) -> Json:
        return worth_json(case.root_value)

    def figure(self, case: GameCase) -> Marked:
        return _values_if_drawn(case)

    def explain(self, case: GameCase, figure: Placed) -> Steps:
        value = strong(case.problem.number(case.root_value))
        # The exact values of the moves would not match a figure that has alpha-beta's bounds.
        if figure.name and Marks(figure.marks).follow_search:
            yield Answer(Once(ROOT_VALUE, f"The root’s exact value is {value}."))
        else:
            yield from root_value(case, value)
        yield from remark_on_window(case)
        if not figure.name:
            yield _moves_table(case)
        elif case.root_moves and not case.problem.tree_is_given:
            yield Working(Fallback("what the figure shows", f"{figure.name} shows the search."))

    def shape(self, case: GameCase) -> Shape[Any]:
        return shapes.root_worth(case).called("root exact minimax expectimax expected utility game")


class MoveValues(GameAsk):
    """The exact value of each child of the root."""

    name = "move-values"

    def question(self, case: GameCase) -> str:
        which = "exact value" if case.prunes else "value"
        return f"What is the {which} of each move from the root?"

    def value(self, case: GameCase) -> Json:
        return [worth_json(value) for _, value in case.root_moves]

    def figure(self, case: GameCase) -> Marked | None:
        return _values_if_drawn(case) if case.root_moves else None

    def explain(self, case: GameCase, figure: Placed) -> Steps:
        game, moves = case.problem, case.root_moves
        if not moves:
            yield Answer("The root has no moves to search.")
            return
        noun = "outcome" if game.player(game.initial()) == "chance" else "move"
        lead = agree(len(moves), f"The only {noun} is", f"In order, the {noun}s are")
        worth = "worth exactly" if case.prunes else "worth"
        # Where a player moves first, the root's value is among these.
        covers = [ROOT_VALUE] if case.best_moves() else []
        yield Answer(f"{lead} {worth} {listing(self.values_in_words(case))}.", covers=covers)
        has_averages = any(game.player(move.state) == "chance" for move, _ in moves)
        if has_averages or not figure.name or Shows.EXACT_VALUES not in Marks(figure.marks):
            yield _moves_table(case)

    def values_in_words(self, case: GameCase) -> list[str]:
        """Each value, with its move's action if that has one."""
        is_short = len(case.root_moves) <= _MOST_MOVES_NAMED
        words = []
        for move, value in case.root_moves:
            action = f" ({move.words})" if move.words and is_short else ""
            words.append(strong(case.problem.number(value)) + action)
        return words

    def shape(self, case: GameCase) -> ByName[Any]:
        moves = shapes.first_move(case).naming
        labels = Labels(moves, symbols="v value ev eu e q u minimax")
        return ByName(labels, shapes.worth(case), keys_of(moves.names), ("move", "value"))

    def room(self, case: GameCase) -> RoomNeeded:
        return RoomNeeded("list", len(case.root_moves))


class BestMove(GameAsk):
    """The answer has every best move, and a student may give any of them."""

    name = "best-move"
    spellings = ("best-moves",)

    def question(self, case: GameCase) -> str:
        return "Which move is best?"

    def value(self, case: GameCase) -> Json:
        return case.best_moves()

    def figure(self, case: GameCase) -> Marked | None:
        return _values_if_drawn(case, Shows.BEST_MOVES) if case.best_moves() else None

    def explain(self, case: GameCase, figure: Placed) -> Steps:
        game, best = case.problem, case.best_moves()
        if not best:
            root = "a chance node" if case.root_moves else "a leaf"
            yield Answer(f"There is {strong('no move')} to choose: the root is {root}.")
            return
        names = _move_names(case)
        player = player_name(game, game.initial())
        sentence = f"Best for {player}: {listing((strong(names[n - 1]) for n in best), 'or')}"
        if any(names[number - 1] == numbered(number) for number in best):
            sentence += case.from_the_left
        if figure.name:
            sentence += f", marked{NO_BREAK}∗ in {figure.name}"
        gain = game.number(case.to_first_player(case.root_value))
        if has_tuples(game):
            gain += f" to {player}"
        worth = f"{agree(len(best), 'It is', 'Each is')} worth {gain}."
        yield Answer(f"{sentence}.", Once(ROOT_VALUE, worth))
        if has_tuples(game) and len(best) > 1:
            yield Answer(
                f"These tie for {player}, so each is best; "
                "the rule for ties only picks the tuple that is backed up."
            )
        yield from remark_on_window(case)
        if not figure.name:
            yield _moves_table(case)

    def shape(self, case: GameCase) -> WithNumber[frozenset[str]]:
        move = shapes.first_move(case)
        player = player_name(case.problem, case.problem.initial()).lower()
        has_choice = case.root_moves and case.problem.player(case.problem.initial()) != "chance"
        best = AnyOf(move, move.naming.names, none="" if has_choice else "nobody chooses a move")
        shape = WithNumber(best, "value worth utility score v", OneNumber())
        return shape.called(f"optimal action {player} chooses")

    def judge(self, case: GameCase, theirs: Any, right: Any) -> Judgement:
        judged = super().judge(case, theirs, right)
        if judged.is_right:
            self.shape(case).refuse_other_number(theirs, case.to_first_player(case.root_value))
        return judged
