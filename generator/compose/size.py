"""The limit on all that one document prints, which bounds the memory that building it takes."""

from __future__ import annotations

from generator.core.limits import Limits
from generator.document.blocks import Block, Figure, Table
from generator.document.figures import TreeNode
from generator.document.prose import Text

_TIMES_ONE_TREE = 50
_ENTRIES_PER_NODE = 10
_ENTRIES_PER_FORMULA = 10
_CHARACTERS_PER_ENTRY = 20


class Allowance:
    """The entries that a document's tables and trees may still have."""

    def __init__(self, limits: Limits) -> None:
        most = _TIMES_ONE_TREE * max(limits.tree, Limits().tree)
        self.limits = limits._replace(tree=most)
        self.left = most

    def spend(self, block: Block) -> None:
        """Raises `LimitError` once they run out."""
        if isinstance(block, Table):
            self.left -= sum(_entries(cell) for row in block.rows for cell in row)
        elif isinstance(block, Figure) and isinstance(block.picture, TreeNode):
            self.left -= _ENTRIES_PER_NODE * _node_count(block.picture)
        if self.left < 0:
            raise self.limits.past_tree("split the sheet", "sheet", "entries in tables and trees")


def _entries(cell: Text) -> int:
    if isinstance(cell, str):
        return 1 + len(cell) // _CHARACTERS_PER_ENTRY
    return _ENTRIES_PER_FORMULA * (1 + len(cell.source) // _CHARACTERS_PER_ENTRY)


def _node_count(root: TreeNode) -> int:
    nodes = [root]
    for node in nodes:
        nodes += node.children
    return len(nodes)
