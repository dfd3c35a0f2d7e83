"""What a page calls the nodes and the moves of a game tree.

A node's *tag* is what the figure shows of it: its label, or else the move that leads to it.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from generator.contract.working import unbroken
from generator.core.words import fold, listing
from generator.topics.games.problem import Game, GameMove
from generator.topics.games.solvers.minimax import Position

ADDRESS = r"\d+(?:\.\d+)*"  # `2` or `2.1.3`
FROM_THE_LEFT = " from the left"  # says how moves or leaves are numbered
BEFORE_REORDERING = " before reordering"  # follows that, where the figure is in the best order
ON_THE_ARC_TO = "on the arc to"  # comes before the first node that a cut-off skips

_ROOT = "the root"
_ARROW = " → "
# A name that needs more ancestors than this is harder to follow than an address.
_MOST_ANCESTORS = 4
_LONGEST_UNBROKEN = 30  # characters
# An answer has these words around its nodes, so it could not be read if a node went by one.
_ANSWER_WORDS = ("alpha", "beta", "α", "β", "and", "at", "none")


class NodeNames:
    """A name for each node that tells it from all the others. Its address is the last resort."""

    def __init__(self, game: Game, tree: Position | None, addresses: Collection[str] = ()) -> None:
        """Without a `tree`, no tag is known to be unique. A tag among `addresses` is not used."""
        self.game = game
        nodes = list(tree.walk()) if tree else []
        tags = {node: self.tag(node) for node in nodes}
        self.tags = {node: tag for node, tag in tags.items() if _can_name(tag, addresses)}
        self.times = Counter(self.tags.values())
        self.leaf_values: dict[Position, Counter[str]] = {}
        if tree and not self.is_unique(tree):
            self.tags[tree] = _ROOT
        self.lineages = Counter(lineage for node in nodes for lineage in self.lineages_of(node))
        found = ((node.address, self.own_name(node)) for node in nodes)
        self.by_address = {address: name for address, name in found if name}
        self.names_all = bool(nodes) and len(self.by_address) == len(nodes)

    def of(self, node: Position) -> str:
        """Its name in a sentence or a table. The node may be from any walk of the same tree."""
        if not node.parent:
            return self.by_address.get("", _ROOT)
        if self.has_name(node):
            return self.by_address[node.address]
        tag = "" if self.game.tree_is_given else self.tag(node)
        return f"{node.address} ({tag})" if tag else node.address

    def in_sentence(self, node: Position) -> str:
        """Its name where a bare number would be taken for a value."""
        name = self.of(node)
        return f"node {name}" if name.isdigit() or not self.has_name(node) else name

    def listed(self, nodes: Sequence[Position]) -> str:
        """Semicolons part names of several words, so that each plainly ends."""
        names = [self.of(node) for node in nodes]
        if len(names) < 2 or not any(" under " in name for name in names):
            return listing(names)
        return "; ".join(
            unbroken(name) if len(name) <= _LONGEST_UNBROKEN else name for name in names
        )

    def among_siblings(self, node: Position) -> str:
        """A shorter name, for where the parent has just been named."""
        if self.game.tree_is_given:
            return self.of(node)
        return self.tag(node) or self.of(node)

    def has_name(self, node: Position) -> bool:
        """Whether it can do without its address."""
        return not node.parent or node.address in self.by_address

    def tag(self, node: Position) -> str:
        """Empty if the figure shows neither a label nor a move."""
        label = "" if self.game.board(node.state) else self.game.label(node.state)
        if label or not node.move or self.game.tree_is_given:
            return label
        return node.move.label or node.move.words

    def is_unique(self, node: Position) -> bool:
        """Whether the node has a tag that no other has."""
        return node in self.tags and self.times[self.tags[node]] == 1

    def lineages_of(self, node: Position) -> Iterator[tuple[str, ...]]:
        """The node's tag, and then that after the tags of ever more of its ancestors."""
        lineage: tuple[str, ...] = ()
        above: Position | None = node
        while above and above in self.tags and len(lineage) <= _MOST_ANCESTORS:
            lineage = (self.tags[above], *lineage)
            yield lineage
            above = above.parent

    def own_name(self, node: Position) -> str:
        """`D`, `100B under 111B → 101A` or `the leaf 5 under D`. Empty if there is none."""
        for lineage in self.lineages_of(node):
            if self.lineages[lineage] == 1:
                *ancestors, tag = lineage
                return f"{tag} under {_ARROW.join(ancestors)}" if ancestors else tag
        if not node.parent or not self.is_unique(node.parent):
            return ""
        parent = self.tags[node.parent]
        value = self.given_value(node)
        if value and self.values_below(node.parent)[value] == 1:
            return f"the leaf {value} under {parent}"
        return f"child {node.index} of {parent}"

    def given_value(self, node: Position) -> str:
        """The value of a leaf whose value is part of the question."""
        game = self.game
        if not game.tree_is_given or node.children or game.moves(node.state):
            return ""
        return game.number(game.utility(node.state, limited=False))

    def values_below(self, parent: Position) -> Counter[str]:
        """How many of a node's children are leaves of each value."""
        if parent not in self.leaf_values:
            self.leaf_values[parent] = Counter(map(self.given_value, parent.children))
        return self.leaf_values[parent]


def _can_name(tag: str, addresses: Collection[str]) -> bool:
    is_address = tag in addresses or ("." in tag and re.fullmatch(ADDRESS, tag))
    return bool(tag) and not is_address and fold(tag) not in _ANSWER_WORDS


def move_names(moves: Sequence[GameMove]) -> list[str]:
    """Each move's action. A move that has none of its own goes by its position."""
    times = Counter(move.words for move in moves)
    return [
        move.words if move.words and times[move.words] == 1 else numbered(position)
        for position, move in enumerate(moves, 1)
    ]


def numbered(position: int) -> str:
    """A move by its position, from 1."""
    return f"move {position}"
