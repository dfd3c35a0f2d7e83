"""The room that one node takes in a tree, with the label of the arc that leads to it.

`across` is the direction in which siblings lie, and `along` the one in which the tree grows.
Each level has a gap that only slanting arcs cross, then a band for the arcs' labels, then a band
for the nodes. That alone keeps every arc clear of every label and node.
"""

from __future__ import annotations

from math import ceil
from typing import NamedTuple

from generator.document.figures import TreeNode
from generator.layout.metrics import LINE, Metrics
from generator.layout.trees.faces import Face
from generator.layout.trees.marks import STAR, marks_length
from generator.layout.trees.styles import Style

# In points.
LABEL_LINE = 10  # the height of a line of an arc's label
LABEL_PADDING = 4
HALF_BAR = 5  # a cut-off's bar reaches this far to each side of its arc
AFTER_BAR = 2  # between the end of a bar and its label
_SIDEWAYS_BAR_PADDING = 8
_PANEL_MARGIN = 1  # on each side of a box that holds a board or a table


class Band(NamedTuple):
    """What a node or a subtree takes up in one band.

    It runs across from `low` to `high`, measured from its root. `reach` is how far across the
    widest arc into that band slants.
    """

    low: float
    high: float
    along: float
    reach: float = 0


_NO_LABEL = Band(0, 0, 0)


def round_up_to_even(length: float) -> int:
    """Graphviz rounds half a rank's height to whole points, so even lengths come back whole."""
    return 2 * ceil(length / 2)


class Footprint:
    """A node's face, and what it takes up in the two bands of its level, which may have a name."""

    __slots__ = ("arc_width", "face", "label_band", "level", "node", "node_band", "style")

    def __init__(self, node: TreeNode, level: str, style: Style, metrics: Metrics) -> None:
        self.node = node
        self.level = level
        self.style = style
        self.face = Face(node, style, metrics)
        self.arc_width = metrics.width(node.arc)  # of the arc's label, with any asterisk
        if node.chosen:
            self.arc_width += STAR
        self.node_band = self._node_band(metrics.width(level))
        self.label_band = self._label_band(metrics.width(node.bar))

    @property
    def sideways(self) -> bool:
        return self.style.sideways

    @property
    def along(self) -> float:
        """The face's length in the direction of growth."""
        return self.face.size.width if self.sideways else self.face.size.height

    @property
    def across(self) -> float:
        """The face's length in the direction of its siblings."""
        return self.face.size.height if self.sideways else self.face.size.width

    def _node_band(self, level_width: float) -> Band:
        half = self.across / 2 + self._margin()
        along = self.along + marks_length(self.node)
        if self.sideways:  # the level's name stands over its column
            along = max(along, level_width)
        return Band(-half, half, round_up_to_even(along))

    def _margin(self) -> float:
        if self.node.shape != "plain" and (self.node.board or self.node.rows):
            return _PANEL_MARGIN
        return 0

    def _label_band(self, bar_width: float) -> Band:
        if not self.arc_width and not bar_width:
            return _NO_LABEL
        if self.sideways:
            return _sideways_label_band(self.arc_width, bar_width)
        return _downward_label_band(self.arc_width, bar_width)


def _sideways_label_band(arc_width: float, bar_width: float) -> Band:
    """The arc's label and then the bar's stand in one line, above the arc."""
    low, high, along = -LINE - 1, 0, arc_width + LABEL_PADDING
    if bar_width:
        high = HALF_BAR
        along += bar_width + _SIDEWAYS_BAR_PADDING
    return Band(low, high, round_up_to_even(along))


def _downward_label_band(arc_width: float, bar_width: float) -> Band:
    """The arc's label stands over the bar's, to the right of the arc."""
    low, high, along = 0, arc_width + LABEL_PADDING, 0
    if arc_width:
        along += LABEL_LINE
    if bar_width:
        low = -HALF_BAR
        high = max(high, HALF_BAR + AFTER_BAR + bar_width)
        along += LABEL_LINE
    return Band(low, high, along)
