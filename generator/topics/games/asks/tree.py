"""The game tree: bare, with its leaves' utilities, or with every value."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from generator.answers.lists import ByPlace
from generator.answers.node_values import NodeClaim, NodeValues
from generator.answers.nodes import ROOT
from generator.answers.shape import Json, Judgement
from generator.answers.tables import Entries
from generator.answers.trees import TreeShape
from generator.contract.ask import RoomNeeded
from generator.contract.case import Convention
from generator.contract.marks import Marked, Placed
from generator.contract.working import NO_BREAK, Answer, Fallback, Once, Step, Steps, Working, table
from generator.core.numbers import to_json
from generator.core.words import agree, count, some, strong
from generator.document.prose import Text
from generator.topics.games import conventions, shapes
from generator.topics.games.asks.base import (
    HISTORY,
    ROOT_VALUE,
    GameAsk,
    remark_on_window,
    room_to_mark,
    root_value,
    unusual_arithmetic,
)
from generator.topics.games.bounds import bound_sign, result
from generator.topics.games.case import GameCase
from generator.topics.games.marks import Shows
from generator.topics.games.players import mover, worth_json
from generator.topics.games.problem import Game, State
from generator.topics.games.solvers.alphabeta import Visit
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
            entry["player"] = mover(game, node.state) or game.player(node.state)
        if node.children and game.random_share(node.state):
            entry["chance"] = to_json(game.random_share(node.state))
        if node.move and node.move.words:
            entry["move"] = node.move.words
        if node.move and node.move.chance is not None:
            entry["p"] = to_json(node.move.chance)
        if with_values or (game.tree_is_given and not node.children):
            entry["value"] = worth_json(case.exact(node))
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


def _found_by_search(visit: Visit | None) -> tuple[NodeClaim, ...]:
    if not visit:
        return (NodeClaim(),)
    bound = shapes.as_claim(visit.value, bound_sign(visit))
    return (bound, shapes.as_claim((visit.low, visit.high))) if visit.intervals else (bound,)


class BareTree(GameAsk):
    """The bare tree."""

    name = "tree"
    drawn = "always"
    same_in_variants = True
    algorithms = ()

    def uses_unknown(self, case: GameCase) -> bool:
        """A node at the depth limit shows its value."""
        return super().uses_unknown(case) and case.method.depth is not None

    def question(self, case: GameCase) -> str:
        if case.method.depth is None:
            return "Draw the complete game tree."
        return "Draw the game tree to the depth limit."

    def conventions(self, case: GameCase) -> list[Convention]:
        found = conventions.of_depth(case)
        if not case.problem.tree_is_given:
            repeats = len({node.state for node in case.tree.walk()}) < _size(case)
            sentence = "A state that several branches reach is drawn in each."
            found.append(Convention("repeated game states", sentence, repeats))
        return found

    def value(self, case: GameCase) -> Json:
        return _tree_json(case, with_values=False)

    def figure(self, case: GameCase) -> Marked:
        return case.marked(show=True)

    def explain(self, case: GameCase, figure: Placed) -> Steps:
        nodes, leaves = count(_size(case), "node"), count(len(case.leaves()), "leaf", "leaves")
        yield Answer(f"{figure.name} shows the tree: {nodes}, with {leaves}.")

    def shape(self, case: GameCase) -> TreeShape:
        return shapes.whole_tree(case)

    def room(self, case: GameCase) -> RoomNeeded:
        return RoomNeeded("tree", _size(case), canvas=case.canvas_subject())


class Utilities(GameAsk):
    """The leaves' values, from left to right."""

    name = "utilities"
    algorithms = ()

    def question(self, case: GameCase) -> str:
        return "Give the value of each leaf, from left to right."

    def value(self, case: GameCase) -> Json:
        return [worth_json(case.exact(leaf)) for leaf in case.leaves()]

    def figure(self, case: GameCase) -> Marked:
        return case.marked(Shows.UTILITIES, show=True)

    def asks_for_figure(self, case: GameCase) -> bool:
        return True

    def explain(self, case: GameCase, figure: Placed) -> Steps:
        values = [case.problem.number(case.exact(leaf)) for leaf in case.leaves()]
        if len(values) > _MOST_IN_A_SENTENCE:
            yield Answer(f"Each leaf of {figure.name} shows its value.")
        else:
            leaves = agree(len(values), "The leaf", "From the left, the leaves")
            worth = f"{agree(len(values), 'is', 'are')} worth {strong(', '.join(values))}"
            yield Answer(f"{leaves} of {figure.name} {worth}.")
        yield Fallback("leaves from elsewhere", *_leaves_from_elsewhere(case))

    def shape(self, case: GameCase) -> ByPlace[Any]:
        return ByPlace(shapes.worth(case)).called("leaves leaf values")

    def room(self, case: GameCase) -> RoomNeeded:
        return RoomNeeded("list", len(case.leaves()), canvas=case.canvas_subject())

    def step_fault(self, case: GameCase, step: int, theirs: object) -> str:
        leaf = case.leaves()[step]
        name = f"the leaf {case.problem.label(leaf.state)}".rstrip()
        return f"{name} at {leaf.address} is not worth {theirs}"


class BackedUpValues(GameAsk):
    """JSON has the exact values. Under alpha-beta, the page has the bounds that it finds."""

    name = "values"
    drawn = "or typed"

    def question(self, case: GameCase) -> str:
        if case.problem.tree_is_given:
            return self.marking(case)
        drawing = "Draw the game tree, or use your drawing of it from an earlier part."
        return f"{drawing} {self.marking(case)}"

    def question_after(self, case: GameCase, previous: object) -> str:
        return self.marking(case) if isinstance(previous, BareTree) else self.question(case)

    def marking(self, case: GameCase) -> str:
        """The question, once there is a tree."""
        what = "what alpha-beta learns of its value" if case.prunes else "its backed-up value"
        return f"Mark each node with {what}."

    def value(self, case: GameCase) -> Json:
        return _tree_json(case, with_values=True)

    def figure(self, case: GameCase) -> Marked:
        return case.marked(Shows.BOUNDS if case.prunes else Shows.EXACT_VALUES, show=True)

    def explain(self, case: GameCase, figure: Placed) -> Steps:
        shows = "what alpha-beta learns at each node" if case.prunes else "each backed-up value"
        yield Answer(Once("what the figure shows", f"{figure.name} shows {shows}."))
        if case.prunes:
            yield Answer(self.found_at_root(case), covers=[HISTORY])  # the figure has it
        else:
            yield from root_value(case, case.problem.number(case.root_value))
        yield from remark_on_window(case)
        yield from unusual_arithmetic(case)
        yield Once("leaves from elsewhere", *_leaves_from_elsewhere(case))

    def found_at_root(self, case: GameCase) -> Text | Once[Text]:
        """A bound is news even to a part that gives the exact value."""
        root = case.pruning.visits[0]
        if bound_sign(root):
            return f"At the root it finds only the bound {result(case.problem, root)}."
        return Once(ROOT_VALUE, f"The root’s value is {result(case.problem, root)}.")

    def shape(self, case: GameCase) -> NodeValues:
        return shapes.node_values(case)

    def room(self, case: GameCase) -> RoomNeeded:
        return room_to_mark(case, RoomNeeded("tree", _size(case)))

    def judge(
        self, case: GameCase, theirs: Entries[NodeClaim], right: Entries[NodeClaim]
    ) -> Judgement:
        """Under alpha-beta a node may have the bound that is found, and a pruned one none."""
        if not case.prunes:
            return super().judge(case, theirs, right)
        visits, claims = case.visits_in(case.tree), dict(right)
        for node in case.tree.walk():
            key = (node.address or ROOT,)
            claims[key] = claims[key]._replace(others=_found_by_search(visits.get(node)))
        shape = shapes.node_values(case, [node.address for node in case.pruned])
        return shape.compare(theirs, frozenset(claims.items()))

    def other_answers(self, case: GameCase) -> list[Entries[NodeClaim]] | None:
        """What alpha-beta finds. Intervals have too many spellings."""
        if case.method.bounds:
            return None
        if not case.prunes:
            return []
        visits = case.visits_in(case.tree)
        found = (
            ((node.address or ROOT,), _found_by_search(visits.get(node))[0])
            for node in case.tree.walk()
        )
        return [frozenset(found)]
