"""The game tree: bare, with its leaves' utilities, or with every value."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from generator.core.numbers import to_json
from generator.core.words import agree, count, some, strong
from generator.document.prose import Text
from generator.topic import forms
from generator.topic.ask import Json, RoomNeeded
from generator.topic.marks import Marked, Placed
from generator.topic.working import NO_BREAK, Answer, Once, Step, Steps, Working, table
from generator.topics.games.answers import Claim, ValueTree
from generator.topics.games.asks.base import GameAsk, remark_on_window, root_with_working
from generator.topics.games.canvas import Shows, result
from generator.topics.games.case import GameCase
from generator.topics.games.problem import Game, State
from generator.topics.games.solvers.minimax import Position

_MOST_IN_A_SENTENCE = 60


def _size(case: GameCase) -> int:
    return len(list(case.tree.walk()))


def _tree_json(case: GameCase, with_values: bool) -> Json:
    game = case.problem
    made: dict[Position, dict[str, Any]] = {}
    for node in case.tree.walk():
        entry: dict[str, Any] = {"label": game.label(node.state)}
        if node.children:
            entry["player"] = game.player(node.state)
        if node.move and node.move.words:
            entry["move"] = node.move.words
        if node.move and node.move.chance is not None:
            entry["p"] = to_json(node.move.chance)
        if with_values or (game.tree_is_given and not node.children):
            entry["value"] = to_json(case.exact(node))
        entry["children"] = []
        made[node] = entry
        if node.parent:
            made[node.parent]["children"].append(entry)
    return made[case.tree]


def _never_reached(game: Game, states: list[State], most: int) -> list[State]:
    """Those of `states` that the game never reaches. Empty if it has more than `most` states."""
    seen, waiting = {game.initial()}, [game.initial()]
    while waiting:
        fresh = {move.state for move in game.moves(waiting.pop())} - seen
        seen |= fresh
        waiting += fresh
        if len(seen) > most:
            return []
    return [state for state in states if state not in seen]


def _leaves_from_elsewhere(case: GameCase) -> Iterator[Step]:
    """Leaves that are valued by the game without chance, yet are not in its tree, get working."""
    game, plain_game = case.problem, case.problem.without_chance()
    if plain_game is game:
        return
    unfinished = dict.fromkeys(leaf.state for leaf in case.leaves() if game.moves(leaf.state))
    states = _never_reached(plain_game, list(unfinished), case.limits.tree)
    if not states:
        return
    labels = some([game.label(state) for state in states])
    subject = agree(len(states), f"The leaf {labels} is", f"The leaves {labels} are")
    values = agree(len(states), "Its value is", "Their values are")
    yield Working(
        f"{subject} not in the ordinary game tree, where {game.without_chance_in_words()}.",
        f"{values} computed by minimax in the same way:",
    )

    def worth(state: State) -> str:
        return game.number(case.evaluator.without_chance.value(state, None))

    rows = []
    for state in states:
        after = [move.state for move in plain_game.moves(state)]
        options = ", ".join(f"{game.label(each)}{NO_BREAK}({worth(each)})" for each in after)
        rows.append((game.label(state), game.player(state).upper(), options, worth(state)))
    yield table(("Leaf", "To move", "Successors in the ordinary game", "Value"), rows, "lllr")


class Tree(GameAsk):
    """The bare tree."""

    name = "tree"
    example = forms.Tree.EXAMPLE
    is_drawn = True
    same_in_variants = True
    algorithms = ()

    def question(self, case: GameCase) -> str:
        if case.method.depth is None:
            return "Draw the complete game tree."
        return "Draw the game tree to the depth limit."

    def conventions(self, case: GameCase) -> list[str]:
        sentences = case.depth_in_words()
        if not case.problem.tree_is_given:
            sentences.append("A state that several branches reach is drawn in each.")
        return sentences

    def value(self, case: GameCase) -> Json:
        return _tree_json(case, with_values=False)

    def figure(self, case: GameCase) -> Marked:
        return case.marked(show=True)

    def explain(self, case: GameCase, figure: Placed) -> Steps:
        nodes, leaves = count(_size(case), "node"), count(len(case.leaves()), "leaf", "leaves")
        yield Answer(f"{figure.name} shows the tree: {nodes}, with {leaves}.")

    def form(self, case: GameCase) -> forms.Tree:
        return forms.Tree("label")

    def room(self, case: GameCase) -> RoomNeeded:
        return RoomNeeded("tree", _size(case), canvas=case.canvas_subject())


class Utilities(GameAsk):
    """The leaves' values, from left to right."""

    name = "utilities"
    example = "number, number, ..."
    algorithms = ()

    def question(self, case: GameCase) -> str:
        return "Give the value of each leaf, from left to right."

    def value(self, case: GameCase) -> Json:
        return [to_json(case.exact(leaf)) for leaf in case.leaves()]

    def figure(self, case: GameCase) -> Marked:
        return case.marked(Shows.UTILITIES, show=True)

    def explain(self, case: GameCase, figure: Placed) -> Steps:
        values = [case.problem.number(case.exact(leaf)) for leaf in case.leaves()]
        listed = f"From left to right they are {strong(', '.join(values))}."
        yield Answer(
            f"Each leaf of {figure.name} shows its value.",
            listed if len(values) <= _MOST_IN_A_SENTENCE else "",
        )
        yield Once("leaves from elsewhere", *_leaves_from_elsewhere(case))

    def form(self, case: GameCase) -> forms.InOrder[forms.Numeral]:
        return forms.NUMBERS

    def room(self, case: GameCase) -> RoomNeeded:
        return RoomNeeded("list", len(case.leaves()), canvas=case.canvas_subject())

    def step_fault(self, case: GameCase, step: int, theirs: forms.Numeral) -> str:
        leaf = case.leaves()[step]
        name = f"the leaf {case.problem.label(leaf.state)}".rstrip()
        return f"{name} at {leaf.address} is not worth {theirs}"


class Values(GameAsk):
    """JSON has the exact values. Under alpha-beta, the page has the bounds that it finds."""

    name = "values"
    example = forms.Tree.EXAMPLE
    is_drawn = True

    def question(self, case: GameCase) -> str:
        task = "Draw the game tree, and mark each node"
        if case.problem.tree_is_given:
            task = "Mark each node of the tree"
        what = "what alpha-beta learns of its value" if case.prunes else "its backed-up value"
        return f"{task} with {what}."

    def value(self, case: GameCase) -> Json:
        return _tree_json(case, with_values=True)

    def figure(self, case: GameCase) -> Marked:
        return case.marked(Shows.BOUNDS if case.prunes else Shows.EXACT_VALUES, show=True)

    def explain(self, case: GameCase, figure: Placed) -> Steps:
        root: Text | Once[Text]
        if case.prunes:
            shows = "what alpha-beta learns at each node"
            root = f"The root’s value is {strong(result(case.problem, case.pruning.visits[0]))}."
        else:
            shows = "the backed-up value of every node"
            root = Once("the root's value", f"The root’s value is {root_with_working(case)}.")
        yield Answer(Once("what the figure shows", f"{figure.name} shows {shows}.", rank=1), root)
        yield remark_on_window(case)
        yield Once("leaves from elsewhere", *_leaves_from_elsewhere(case), rank=1)

    def form(self, case: GameCase) -> ValueTree:
        return ValueTree(case)

    def room(self, case: GameCase) -> RoomNeeded:
        return RoomNeeded("tree", _size(case), canvas=case.canvas_subject())

    def fault(self, case: GameCase, theirs: tuple[Claim, ...], right: object) -> str:
        return f"it is wrong at node {ValueTree(case).first_wrong_node(theirs)}"
