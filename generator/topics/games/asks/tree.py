"""The game tree: bare, with its leaves' utilities, or with every value."""

from __future__ import annotations

from typing import Any

from generator.core.numbers import to_json
from generator.core.words import agree, count, some, strong
from generator.topic import forms
from generator.topic.base import Json
from generator.topic.forms import Form
from generator.topic.page import Page
from generator.topics.games.asks.forms import ValueTree
from generator.topics.games.asks.value import root_working
from generator.topics.games.case import GameAsk, GameCase
from generator.topics.games.problem import Game, State
from generator.topics.games.sketch import result
from generator.topics.games.solvers.minimax import Position

LONGEST_LIST = 60


def leaves(case: GameCase) -> list[Position]:
    return [node for node in case.tree.walk() if not node.children]


def _json(case: GameCase, values: bool) -> Json:
    made: dict[Position, dict[str, Any]] = {}
    for node in case.tree.walk():
        entry: dict[str, Any] = {"label": case.problem.label(node.state)}
        made[node] = entry
        if node.children:
            entry["player"] = case.problem.player(node.state)
        if node.move and node.move.words:
            entry["move"] = node.move.words
        if node.move and node.move.chance is not None:
            entry["p"] = to_json(node.move.chance)
        if values or (case.problem.tree_is_given and not node.children):
            entry["value"] = to_json(case.evaluator.value(node.state, node.left))
        entry["children"] = []
        if node.parent:
            made[node.parent]["children"].append(entry)
    return made[case.tree]


def _outside(game: Game, states: list[State], most: int) -> list[State]:
    """Those of `states` that the game never reaches. Empty if finding out takes more than `most` states."""
    seen = {game.initial()}
    for state in (found := [game.initial()]):
        fresh = [move.state for move in game.moves(state) if move.state not in seen]
        seen.update(fresh)
        found += fresh
        if len(found) > most:
            return []
    return [state for state in states if state not in seen]


def remark_on_leaves(case: GameCase, page: Page) -> None:
    """Leaves that take their values from the ordinary game, yet are not in its tree, get their own working."""
    game, ordinary = case.problem, case.problem.ordinary()
    if ordinary is game:
        return
    unfinished = list(dict.fromkeys(leaf.state for leaf in leaves(case) if game.moves(leaf.state)))
    if not (outside := _outside(ordinary, unfinished, case.limits.tree)):
        return
    n, evaluator = len(outside), case.evaluator.ordinary
    page.explain(
        f"The {agree(n, 'leaf', 'leaves')} {some([game.label(state) for state in outside])} {agree(n, 'is', 'are')} "
        "not in the ordinary game tree, where every move takes at least one stick. "
        f"{agree(n, 'Its value is', 'Their values are')} computed by minimax in the same way:"
    )
    rows = []
    for state in outside:
        after = [
            (game.label(move.state), evaluator.value(move.state, None))
            for move in ordinary.moves(state)
        ]
        options = ", ".join(f"{label}\xa0({game.number(value)})" for label, value in after)
        rows.append(
            (
                game.label(state),
                game.player(state).upper(),
                options,
                game.number(evaluator.value(state, None)),
            )
        )
    page.table(("Leaf", "To move", "Successors in the ordinary game", "Value"), rows, "lllr")


class Tree(GameAsk):
    name = "tree"
    same_in_variants = True
    extent = "tree"
    algorithms = ()

    def question(self, case: GameCase) -> str:
        return (
            "Draw the complete game tree."
            if case.method.depth is None
            else "Draw the game tree to the depth limit."
        )

    def conventions(self, case: GameCase) -> list[str]:
        depth = [] if case.method.depth is None else case.conventions()[:1]
        return depth + ["A state that several branches reach is drawn in each."] * (
            not case.problem.tree_is_given
        )

    def value(self, case: GameCase) -> Json:
        return _json(case, values=False)

    def size(self, case: GameCase) -> int:
        return sum(1 for _ in case.tree.walk())

    def explain(self, case: GameCase, page: Page) -> None:
        name, size = case.sketch(page, show=True).name, sum(1 for _ in case.tree.walk())
        page.answer(
            f"{name} shows the tree: {count(size, 'node')}, with {count(len(leaves(case)), 'leaf', 'leaves')}."
        )

    def form(self, case: GameCase) -> Form[Any]:
        return forms.Tree("label")


class Utilities(GameAsk):
    name = "utilities"
    example = "number, number, ..."
    extent = "list"
    algorithms = ()

    def question(self, case: GameCase) -> str:
        return "Give the value of each leaf, from left to right."

    def value(self, case: GameCase) -> Json:
        return [to_json(case.evaluator.value(leaf.state, leaf.left)) for leaf in leaves(case)]

    def explain(self, case: GameCase, page: Page) -> None:
        values = [
            case.problem.number(case.evaluator.value(leaf.state, leaf.left))
            for leaf in leaves(case)
        ]
        name = case.sketch(page, "utilities", show=True).name
        listed = (
            f" From left to right they are {strong(', '.join(values))}."
            if len(values) <= LONGEST_LIST
            else ""
        )
        page.answer(f"Each leaf of {name} shows its value.{listed}")
        if "values" not in page.asked:
            remark_on_leaves(case, page)

    def form(self, case: GameCase) -> Form[Any]:
        return forms.NUMBERS

    def step_fault(self, case: GameCase, step: int, theirs: Any) -> str:
        leaf = leaves(case)[step]
        return f"the leaf {case.problem.label(leaf.state)} at {leaf.address} is not worth {theirs}".replace(
            "  ", " "
        )


class Values(GameAsk):
    name = "values"
    extent = "tree"

    def question(self, case: GameCase) -> str:
        verb = (
            "Mark each node of the tree"
            if case.problem.tree_is_given
            else "Draw the game tree, and mark each node"
        )
        return f"{verb} with {'what alpha-beta learns of its value' if case.prunes else 'its backed-up value'}."

    def value(self, case: GameCase) -> Json:
        return _json(case, values=True)

    def size(self, case: GameCase) -> int:
        return sum(1 for _ in case.tree.walk())

    def explain(self, case: GameCase, page: Page) -> None:
        game = case.problem
        if case.prunes:
            name, root = (
                case.sketch(page, "bounds", show=True).name,
                result(game, case.pruning.visits[0]),
            )
            page.answer(
                f"{name} shows what alpha-beta learns at each node. The root’s value is {strong(root)}."
            )
            case.remark_on_window(page)
        else:
            name = case.sketch(page, "values", show=True).name
            root = "" if "value" in page.asked else f" The root’s value is {root_working(case)}."
            page.answer(f"{name} shows the backed-up value of every node.{root}")
        remark_on_leaves(case, page)

    def form(self, case: GameCase) -> Form[Any]:
        return ValueTree(case)

    def fault(self, case: GameCase, theirs: Any, right: Any) -> str:
        return f"it is wrong at node {ValueTree(case).first_wrong_node(theirs)}"
