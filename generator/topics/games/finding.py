"""Finding the one node that a sheet names, under `of` or `so-that`."""

from __future__ import annotations

import re

from generator.answers.nodes import ROOT
from generator.core.errors import mistake
from generator.core.words import count, quote, some
from generator.reading.fields import items
from generator.reading.nodes import Node, Scalar
from generator.topics.games.names import ADDRESS
from generator.topics.games.runs import GameRuns
from generator.topics.games.solvers.minimax import Position

_LONGEST_ADDRESS = 1000
_BY_ADDRESS = "give its address, such as 1.2 for the second child of the first"


def node_named(runs: GameRuns, typed: Node) -> Position:
    """By its name, or else its address. It comes without its children. Raises `SheetError`."""
    from generator.contract.pointing import names_in  # few sheets need it

    game, labelled = runs.problem, _by_label(runs)
    first, *others = items(typed) or [typed]
    text = first.text if isinstance(first, Scalar) and not others else ""
    if text not in labelled and len(text) < _LONGEST_ADDRESS and re.fullmatch(ADDRESS, text):
        return _at_address(runs, text, typed)
    if not labelled and text != ROOT:
        why = "has no names" if game.tree_is_given else "is too large to search by name"
        raise mistake(typed.place, f"this should be one node, and the tree {why}; {_BY_ADDRESS}")
    addresses = [each.text for each in (first, *others) if isinstance(each, Scalar)]
    known = [*labelled, ROOT, *(each for each in addresses if re.fullmatch(ADDRESS, each))]
    name, *more = names_in(typed, known, "node")
    if more:
        raise mistake(typed.place, "this takes one node; ask about each in a part of its own")
    found = labelled.get(name) or [_at_address(runs, "" if name == ROOT else name, typed)]
    if len({(game.value_key(node.state), node.depth_left) for node in found}) > 1:
        choices = some([node.address or ROOT for node in found])
        fault = f"several nodes are called {quote(name)}"
        raise mistake(typed.place, f"{fault}; give the address of one: {choices}")
    return _at_address(runs, found[0].address, typed)


def _by_label(runs: GameRuns) -> dict[str, list[Position]]:
    """A given tree's names count even below the depth limit, so that a message can say so."""
    tree = (runs.unlimited() if runs.problem.tree_is_given else runs).tree_within(runs.limits.tree)
    labelled: dict[str, list[Position]] = {}
    for node in tree.walk() if tree else ():
        if label := runs.problem.label(node.state):
            labelled.setdefault(label, []).append(node)
    return labelled


def _at_address(runs: GameRuns, address: str, typed: Node) -> Position:
    node = runs.root
    for index in map(int, address.split(".") if address else ()):
        moves, below = runs.evaluator.branches(node.state, node.depth_left)
        if not moves and runs.problem.moves(node.state):
            fault = f"node {address} is below the depth limit"
            raise mistake(typed.place, f"{fault}; name another, or raise `depth`")
        if not 1 <= index <= len(moves):
            parent = f"node {node.address}" if node.parent else "the root"
            fault = (
                f"there is no node {address}: {parent} has {count(len(moves), 'child', 'children')}"
            )
            raise mistake(typed.place, f"{fault}; count each from 1, from the left")
        node = Position(moves[index - 1].state, below, node, index, moves[index - 1])
    return node
