"""What is settled once for a whole tree, so that all its nodes are drawn alike."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from generator.document.figures import TreeNode
from generator.layout.metrics import LINE, Metrics

PLAYERS = ("max", "min")  # these shapes are triangles, or trapezoids where the text needs it

# In points.
_WIDEST_IN_TRIANGLE = 13.5
_AFTER_LEVEL_NAMES = 3


class Style(NamedTuple):
    """`margin` is the room for the levels' names: on the left, or above a sideways tree."""

    sideways: bool = False
    triangles: bool = False
    margin: float = 0


def style_of(nodes: list[TreeNode], names: list[str], sideways: bool, metrics: Metrics) -> Style:
    """The style for these nodes, whose levels have these names."""
    margin = 0.0
    if any(names):
        margin = _AFTER_LEVEL_NAMES + (LINE if sideways else metrics.widest(names))
    return Style(sideways, _suits_triangles(nodes, metrics), margin)


def level_names(root: TreeNode) -> list[str]:
    """For each depth, the name on which its nodes agree, or "". Nodes with none have no say."""
    given: dict[int, set[str]] = defaultdict(set)
    for node, depth in root.walk():
        given[depth].add(node.level)
    named = [names - {""} for names in given.values()]
    return [names.pop() if len(names) == 1 else "" for names in named]


def _suits_triangles(nodes: list[TreeNode], metrics: Metrics) -> bool:
    """Whether each player's node has at most one short line, which a triangle can hold."""
    return all(
        not node.rows and len(node.lines) <= 1 and metrics.widest(node.lines) <= _WIDEST_IN_TRIANGLE
        for node in nodes
        if node.shape in PLAYERS
    )
