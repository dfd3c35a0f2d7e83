"""The value of a game and of its first moves. None of these needs the tree."""

from __future__ import annotations

from generator.core.numbers import to_json
from generator.core.words import agree, listing, strong
from generator.topic import forms
from generator.topic.ask import Json, RoomNeeded
from generator.topic.marks import Marked, Placed
from generator.topic.working import Answer, Once, Step, Steps, table
from generator.topics.games.answers import best_moves
from generator.topics.games.asks.base import (
    GameAsk,
    backing_up,
    remark_on_window,
    root_with_working,
)
from generator.topics.games.canvas import Shows
from generator.topics.games.case import GameCase


def _values_if_drawn(case: GameCase, *more: Shows) -> Marked:
    """The values go on the tree, if it is drawn or small."""
    return case.marked(Shows.SEARCH if case.prunes else Shows.EXACT_VALUES, *more, show=False)


def _moves_table(case: GameCase, rank: int) -> Once[Step]:
    """Each first move with its value, and where that comes from."""
    game = case.problem
    _, depth_left = case.evaluator.branches(game.initial(), case.method.depth)
    rows = []
    for number, (move, value) in enumerate(case.root_moves, 1):
        leads_to = "" if game.tree_is_given else game.label(move.state)
        replies = case.options(move.state, depth_left)
        working = backing_up(game, game.player(move.state), replies)
        rows.append((number, move.words, leads_to, working, strong(game.number(value))))
    header = "Move", "Action", "Leads to", "Backed up from", "Value"
    return Once("the table of moves", table(header, rows, "rlllr"), rank=rank)


class RootValue(GameAsk):
    """The exact value of the game."""

    name = "value"
    example = "a number, such as -2 or 3/4"

    def question(self, case: GameCase) -> str:
        return "What is the value of the root?"

    def value(self, case: GameCase) -> Json:
        return to_json(case.root_value)

    def figure(self, case: GameCase) -> Marked:
        return _values_if_drawn(case)

    def explain(self, case: GameCase, figure: Placed) -> Steps:
        which, value = "value", root_with_working(case)
        if case.prunes:
            which = "exact value"
        # The exact values of the moves would not match a figure that has alpha-beta's bounds.
        if case.prunes and figure.name:
            value = strong(case.problem.number(case.root_value))
        pointer = f"{figure.name} shows the search." if figure.name and case.root_moves else ""
        yield Answer(
            Once("the root's value", f"The root’s {which} is {value}.", rank=1),
            Once("what the figure shows", pointer),
        )
        yield remark_on_window(case)
        if not figure.name:
            yield _moves_table(case, rank=1)

    def form(self, case: GameCase) -> forms.OneNumber:
        return forms.NUMBER

    def room(self, case: GameCase) -> RoomNeeded:
        return RoomNeeded("line")


class MoveValues(GameAsk):
    """The exact value of each child of the root."""

    name = "move-values"
    example = "number, number, ..."

    def question(self, case: GameCase) -> str:
        which = "exact value" if case.prunes else "value"
        return f"What is the {which} of each move from the root?"

    def value(self, case: GameCase) -> Json:
        return [to_json(value) for _, value in case.root_moves]

    def figure(self, case: GameCase) -> Marked | None:
        return _values_if_drawn(case) if case.root_moves else None

    def explain(self, case: GameCase, figure: Placed) -> Steps:
        game, moves = case.problem, case.root_moves
        if not moves:
            yield Answer("The root has no moves to search.")
            return
        noun = "outcome" if game.player(game.initial()) == "chance" else "move"
        lead = agree(len(moves), f"The only {noun} is", f"In order, the {noun}s are")
        values = listing(strong(game.number(value)) for _, value in moves)
        exact = "These values are exact, even where alpha-beta finds only a bound."
        yield Answer(f"{lead} worth {values}.", exact if case.prunes else "")
        yield _moves_table(case, rank=2)

    def form(self, case: GameCase) -> forms.InOrder[forms.Numeral]:
        return forms.NUMBERS

    def room(self, case: GameCase) -> RoomNeeded:
        return RoomNeeded("list", len(case.root_moves))

    def step_fault(self, case: GameCase, step: int, theirs: forms.Numeral) -> str:
        return f"move {step + 1} is not worth {theirs}"


def _move_in_words(case: GameCase, number: int) -> str:
    move, _ = case.root_moves[number - 1]
    name = strong(f"move {number}")
    return f"{name} ({move.words})" if move.words else name


class BestMove(GameAsk):
    """The answer has every best move, and a student may give any of them."""

    name = "best-move"
    example = "any best move, by its name or its position from 1"
    spellings = ("best-moves",)

    def question(self, case: GameCase) -> str:
        return "Which move is best at the root?"

    def conventions(self, case: GameCase) -> list[str]:
        return [*case.conventions(), "Moves are numbered from 1, in the order of the tree."]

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
        player = game.player(game.initial())
        moves = listing((_move_in_words(case, number) for number in best), "or")
        extreme = "greatest" if player == "max" else "least"
        reason = f"{agree(len(best), 'it has', 'they tie for')} the {extreme} value"
        arcs = agree(len(best), "Its arc has", "Their arcs have")
        yield Answer(
            f"{player.upper()} chooses {moves}: {reason}, {game.number(case.root_value)}.",
            f"{arcs} an asterisk in {figure.name}." if figure.name else "",
        )
        yield remark_on_window(case)
        if not figure.name:
            yield _moves_table(case, rank=0)

    def form(self, case: GameCase) -> forms.AnyOrder[str]:
        return best_moves(case)

    def room(self, case: GameCase) -> RoomNeeded:
        return RoomNeeded("line")

    def accepts(self, case: GameCase, theirs: frozenset[str], right: frozenset[str]) -> bool:
        return theirs <= right if theirs else not right
