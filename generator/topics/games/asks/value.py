"""The value of a game and of its first moves. None of these needs the tree."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from generator.core.numbers import Number, to_json
from generator.core.words import agree, listing, strong
from generator.topic import forms
from generator.topic.base import Json
from generator.topic.forms import Form
from generator.topic.page import Page
from generator.topics.games.asks.forms import best_moves
from generator.topics.games.case import GameAsk, GameCase
from generator.topics.games.problem import Game, Move, Player

LONGEST_WORKING = 12


def working(game: Game, player: Player, options: Sequence[tuple[Move, Number]]) -> str:
    """As in "max(3, 5) = ", or nothing if that would be long or idle."""
    if not 1 < len(options) <= LONGEST_WORKING:
        return ""
    if player != "chance":
        return f"{player}({', '.join(game.number(value) for _, value in options)})\xa0=\xa0"
    terms = ((game.probability(move.chance or 0), game.number(value)) for move, value in options)
    return (
        " + ".join(
            f"{p}\xa0×\xa0{f'({value})' if value[0] in '+−' else value}" for p, value in terms
        )
        + "\xa0=\xa0"
    )


def root_working(case: GameCase) -> str:
    game = case.problem
    return working(game, game.player(game.initial()), case.root_moves) + strong(
        game.number(case.root_value)
    )


def _mark(case: GameCase, page: Page, *marks: str) -> str:
    """Put the values on the tree if it is drawn or small. Returns the figure's name, if there is one."""
    return case.sketch(page, "alpha-beta" if case.prunes else "values", *marks).name


def _moves_table(case: GameCase, page: Page) -> None:
    game, rows = case.problem, []
    _, left = case.evaluator.branches(game.initial(), case.method.depth)
    for i, (move, value) in enumerate(case.root_moves, 1):
        moves, below = case.evaluator.branches(move.state, left)
        options = [(reply, case.evaluator.value(reply.state, below)) for reply in moves]
        backed_up = working(game, game.player(move.state), options).removesuffix("\xa0=\xa0")
        leads_to = "" if game.tree_is_given else game.label(move.state)
        rows.append((str(i), move.words, leads_to, backed_up, strong(game.number(value))))
    header = "Move", "Action", "Leads to", "Backed up from", "Value"
    page.table(header, rows, "rlllr")


class RootValue(GameAsk):
    name = "value"
    example = "a number, such as -2 or 3/4"

    def question(self, case: GameCase) -> str:
        return "What is the value of the root?"

    def value(self, case: GameCase) -> Json:
        return to_json(case.root_value)

    def explain(self, case: GameCase, page: Page) -> None:
        name = _mark(case, page)
        # The exact values of the moves would not match a figure that shows alpha-beta's bounds on them.
        value = (
            strong(case.problem.number(case.root_value))
            if case.prunes and name
            else root_working(case)
        )
        seen = (
            f" {name} shows the search."
            if name and case.root_moves and "values" not in page.asked
            else ""
        )
        page.answer(f"The root’s {'exact ' * case.prunes}value is {value}.{seen}")
        case.remark_on_window(page)
        if not name and "move-values" not in page.asked:
            _moves_table(case, page)

    def form(self, case: GameCase) -> Form[Any]:
        return forms.NUMBER


class MoveValues(GameAsk):
    name = "move-values"
    marks_tree = False
    example = "number, number, ..."
    extent = "list"

    def question(self, case: GameCase) -> str:
        return f"What is the {'exact ' if case.prunes else ''}value of each move from the root?"

    def value(self, case: GameCase) -> Json:
        return [to_json(value) for _, value in case.root_moves]

    def explain(self, case: GameCase, page: Page) -> None:
        if not case.root_moves:
            page.answer("The root has no moves to search.")
            return
        _mark(case, page)
        values = listing(strong(case.problem.number(value)) for _, value in case.root_moves)
        exact = " These values are exact, even where alpha-beta finds only a bound." * case.prunes
        noun = "outcome" if case.problem.player(case.problem.initial()) == "chance" else "move"
        lead = agree(len(case.root_moves), f"The only {noun} is", f"In order, the {noun}s are")
        page.answer(f"{lead} worth {values}.{exact}")
        _moves_table(case, page)

    def form(self, case: GameCase) -> Form[Any]:
        return forms.NUMBERS

    def step_fault(self, case: GameCase, step: int, theirs: Any) -> str:
        return f"move {step + 1} is not worth {theirs}"


class BestMove(GameAsk):
    name = "best-move"
    example = "any best move, by its name or its position from 1"
    spellings = ("best-moves",)

    def question(self, case: GameCase) -> str:
        return "Which move is best at the root?"

    def value(self, case: GameCase) -> Json:
        return case.best_moves()

    def explain(self, case: GameCase, page: Page) -> None:
        game, best = case.problem, case.best_moves()
        player = game.player(game.initial())
        if not best:
            root = "a chance node" if case.root_moves else "a leaf"
            page.answer(f"There is {strong('no move')} to choose: the root is {root}.")
            return
        name, words = _mark(case, page, "best"), [case.root_moves[i - 1][0].words for i in best]
        moves = listing(
            (strong(f"move {i}") + f" ({w})" * bool(w) for i, w in zip(best, words, strict=True)),
            "or",
        )
        star = (
            f" {agree(len(best), 'Its arc has', 'Their arcs have')} an asterisk in {name}."
            if name
            else ""
        )
        extreme = "greatest" if player == "max" else "least"
        page.answer(
            f"{player.upper()} chooses {moves}: {agree(len(best), 'it has', 'they tie for')} the {extreme} value, "
            f"{game.number(case.root_value)}.{star}"
        )
        case.remark_on_window(page)
        if not name and not {"value", "move-values"} & set(page.asked):
            _moves_table(case, page)

    def conventions(self, case: GameCase) -> list[str]:
        return [*case.conventions(), "Moves are numbered from 1, in the order of the tree."]

    def form(self, case: GameCase) -> Form[Any]:
        return best_moves(case)

    def accepts(self, case: GameCase, theirs: Any, right: Any) -> bool:
        return bool(theirs == right or (theirs and theirs <= right))
