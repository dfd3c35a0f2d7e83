"""What is settled once for a whole tree, so that all its nodes are drawn alike."""

from __future__ import annotations

from collections import defaultdict
from enum import Enum, auto

from generator.core.records import NamedTuple
from generator.document.figures import TreeNode
from generator.layout.metrics import LINE, Metrics

PLAYERS = ("max", "min")  # these shapes are triangles, or trapezoids where the text needs it

# In points.
_WIDEST_IN_TRIANGLE = 13.5
_AFTER_LEVEL_NAMES = 3


class Arrangement(Enum):
    """How the lines of a node stand, from the narrowest way to the lowest."""

    NARROW = auto()  # broken between words, and under any board
    STACKED = auto()  # as they are given
    PAIRED = auto()  # in one line if that is short, or else the first over all the others
    FLAT = auto()  # in one line, and beside any board


class Style(NamedTuple):
    """`margin` is the room for the levels' names: on the left, or above a sideways tree."""

    sideways: bool
    arrangement: Arrangement
    triangles: bool
    margin: float


class Tier(NamedTuple):
    """One level of the whole tree. It has a name if its nodes agree on one."""

    name: str
    node_count: int


def style_of(
    nodes: list[TreeNode],
    tiers: list[Tier],
    sideways: bool,
    arrangement: Arrangement,
    metrics: Metrics,
) -> Style:
    """A tree has a margin only if some level has a name."""
    names = [tier.name for tier in tiers]
    margin = 0.0
    if any(names):
        margin = _AFTER_LEVEL_NAMES + (LINE if sideways else metrics.widest(names))
    return Style(sideways, arrangement, _suits_triangles(nodes, metrics), margin)


def tiers_of(depths: dict[TreeNode, int]) -> list[Tier]:
    """One for each depth. Nodes that give their level no name have no say in it."""
    levels: dict[int, list[str]] = defaultdict(list)
    for node, depth in depths.items():
        levels[depth].append(node.level)
    tiers = []
    for given in levels.values():
        names = set(given) - {""}
        tiers.append(Tier(names.pop() if len(names) == 1 else "", len(given)))
    return tiers


def _suits_triangles(nodes: list[TreeNode], metrics: Metrics) -> bool:
    """Whether each player's node has at most one short line, which a triangle can hold."""
    return all(
        not node.rows and len(node.lines) <= 1 and metrics.widest(node.lines) <= _WIDEST_IN_TRIANGLE
        for node in nodes
        if node.shape in PLAYERS
    )
