"""The shapes of answers that name nodes, moves and values of a game tree."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from generator.answers.arithmetic import Written
from generator.answers.names import ByPosition, Names, OneName, Unlisted
from generator.answers.node_values import ClaimShape, NodeClaim, NodeValues
from generator.answers.nodes import ROOT, Spot, TreeOutline, TypedCut
from generator.answers.numbers import NumberTuple, OneNumber
from generator.answers.shape import Shape
from generator.answers.trees import TreeShape
from generator.core.words import ordinal
from generator.topics.games.case import LARGEST_NAMED_TREE, GameCase
from generator.topics.games.names import NodeNames, numbered
from generator.topics.games.players import Worth, has_tuples, numbers_in, player_name
from generator.topics.games.problem import Game, GameMove
from generator.topics.games.solvers.alphabeta import Cutoff
from generator.topics.games.solvers.minimax import Position

_OF_A_MOVE = "go goes to child branch one square corner choose chooses pick picks select"
# Where the tree is not given, these may be part of a move that is not legal.
_VERBS = "take takes play plays"


def outline_of(case: GameCase) -> TreeOutline:
    return case.remember(TreeOutline, lambda: TreeOutline(_spots(case), case.problem.tree_is_given))


def _spots(case: GameCase) -> Iterator[Spot]:
    """None at all, if the tree is past the limit."""
    game, tree = case.problem, case.tree_within(case.limits.tree)
    nodes = list(tree.walk()) if tree else []
    is_named = game.tree_is_given or len(nodes) <= LARGEST_NAMED_TREE
    names = NodeNames(game, tree if is_named else None)
    for node in nodes:
        name = names.by_address.get(node.address, "")
        has_value = names.given_value(node) and not has_tuples(game)
        yield Spot(
            node.address or ROOT,
            game.label(node.state),
            (name, name.removeprefix("the "), names.tag(node)),
            is_leaf=not node.children,
            value=game.utility(node.state, limited=False) if has_value else None,
        )


def _players(case: GameCase) -> int:
    """How many utilities a value has, or 0 if it is one number."""
    return len(case.root_value) if has_tuples(case.problem) else 0


def _may_be_infinite(case: GameCase) -> bool:
    return case.problem.has_infinite_wins and case.method.depth is not None


def worth(case: GameCase) -> Shape[Any]:
    if _players(case):
        return NumberTuple(_players(case))
    return OneNumber(may_be_infinite=_may_be_infinite(case))


def node_worth(case: GameCase, node: Position) -> Shape[Any]:
    """It may be labelled with the node's name, or come with who wins."""
    game = case.problem
    own = f"node {node.address}" if node.parent else ROOT
    names = [own, player_name(game, node.state), *filter(None, [game.label(node.state)])]
    calls = [f"{symbol}({name})" for symbol in ("v", "value", "minimax") for name in names]
    calls += [f"v({node.address})"] if node.parent else []
    labels = ["v", "V", *names, *calls]
    if _players(case):
        return NumberTuple(_players(case), labels)
    outcomes = dict.fromkeys(("a draw", "draw", "a tie", "tie"), 0)
    for name, sign in _sides(case).items():
        outcomes |= {f"{name} wins": sign, f"a win for {name}": sign, f"{name} loses": -sign}
    return OneNumber(labels, outcomes, _may_be_infinite(case))


def _sides(case: GameCase) -> dict[str, int]:
    """The sign of a win for each player. Actions such as `A right` name the one who starts."""
    game = case.problem
    signs = {"MAX": 1, "MIN": -1, game.sides[0]: 1, game.sides[1]: -1}
    movers = {move.words.partition(" ")[0] for move in game.moves(game.initial())}
    if len(movers) == 1 and min(movers).isupper():
        signs.setdefault(min(movers), -1 if game.player(game.initial()) == "min" else 1)
    return signs


def node_values(case: GameCase, pruned: Collection[str] = ()) -> NodeValues:
    """Nodes that are `pruned` may be left out, as the leaves may."""
    game, outline = case.problem, outline_of(case)
    number = OneNumber(may_be_infinite=_may_be_infinite(case))
    claim = ClaimShape(
        number, _players(case), has_intervals=bool(case.method.bounds), prunes=case.prunes
    )
    optional = {*outline.leaves, *pruned} - {ROOT}
    return NodeValues(outline, claim, player_name(game, game.initial()), optional)


def move_from(case: GameCase, node: Position) -> ByPosition:
    """A move from a node, by its position, its words, or the node that it leads to."""
    game = case.problem
    moves = [move for move, _ in case.moves_from(node)]
    names = [numbered(position) for position in range(1, len(moves) + 1)]
    spellings = ((phrase, numbered(position)) for phrase, position in _phrases(game, node, moves))
    filler = f"{_OF_A_MOVE} {_VERBS}" if game.tree_is_given else _OF_A_MOVE
    labels = {name: _label(game, name, move) for name, move in zip(names, moves, strict=True)}
    return ByPosition(Names(names, spellings, labels=labels), "move", filler)


def _label(game: Game, name: str, move: GameMove) -> str:
    """`move 2 (to B)`, or with the move's own words."""
    child = game.label(move.state) if game.tree_is_given else ""
    words = move.words or (child and f"to {child}")
    return f"{name} ({words})" if words else name


def whole_tree(case: GameCase) -> TreeShape:
    root = case.problem.label(case.problem.initial())
    labels = filter(None, outline_of(case).by_label)
    return TreeShape(root, OneName(Unlisted(labels, "its state, written as the root’s is")))


def _phrases(game: Game, node: Position, moves: Sequence[GameMove]) -> Iterator[tuple[str, int]]:
    parent = game.label(node.state)
    for position, move in enumerate(moves, 1):
        word, child = ordinal(position), game.label(move.state)
        phrases = [str(position), word, f"{position}{word[-2:]}", move.label, move.words]
        if child:
            phrases += (child, f"node {child}", f"{parent} → {child}", f"{parent}-{child}")
        if node.parent:
            phrases += (f"{node.address}.{position}", f"node {node.address}.{position}")
        yield from ((phrase, position) for phrase in phrases if phrase)
    if not node.parent:
        yield from game.move_phrases()


def as_claim(worth: Worth, sign: str = "") -> NodeClaim:
    return NodeClaim(sign, tuple(map(Written, numbers_in(worth))))


def as_meant(case: GameCase, typed: TypedCut, true: Cutoff | None) -> TypedCut:
    """By its arc, if it names the `true` cut-off by the node that makes it.

    `alpha at B` means that, unless an alpha cut-off could skip B itself.
    """
    if true and typed.node == (true.node.address or ROOT):
        is_maker = typed.place == "at" and not _could_skip(case, true.node, typed.kind)
        if is_maker or typed.place == "below":
            return TypedCut(typed.kind, true.arc, "arc")
    return typed._replace(place="arc") if typed.place == "at" else typed


def _could_skip(case: GameCase, node: Position, kind: str) -> bool:
    # A run that stops at the first cut-off has only the earlier children.
    parent = node.parent
    if not parent or not parent.children or parent.children[0] is node:
        return False
    player = case.problem.player(parent.state)
    if player == "chance":
        return bool(case.method.bounds)
    return kind == ("alpha" if player == "min" else "beta")
