"""Counting a tree's nodes, levels and looks, once for all the styles that are tried."""

from __future__ import annotations

from collections.abc import Hashable

from generator.document.figures import TreeNode
from generator.layout.trees.styles import tiers_of


class Census:
    """What is known of a tree whatever its style, which all its cutters share."""

    def __init__(self, root: TreeNode) -> None:
        self.depths = dict(root.walk())
        self.nodes = list(self.depths)
        self.tiers = tiers_of(self.depths)
        # For each node, the first of its level that looks the same. A large tree has few looks.
        self.doubles: dict[TreeNode, TreeNode] = {}
        by_look: dict[Hashable, TreeNode] = {}
        for node, depth in self.depths.items():
            self.doubles[node] = by_look.setdefault((depth, node.look()), node)
        self.distinct = list(by_look.values())
        self.node_counts: dict[TreeNode, int] = {}  # of each subtree
        for node in reversed(self.nodes):
            self.node_counts[node] = 1 + sum([self.node_counts[child] for child in node.children])


def addresses_in(root: TreeNode) -> dict[TreeNode, str]:
    """`root`, and for any other node its path from there: `2.1` is the second child's first."""
    addresses = {root: "root"}
    for node, depth in root.walk():
        above = f"{addresses[node]}." if depth else ""
        for position, child in enumerate(node.children, 1):
            addresses[child] = f"{above}{position}"
    return addresses
