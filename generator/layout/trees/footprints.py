"""The room that one node takes in a tree, with the signs on the arc that leads to it.

`across` is the direction in which siblings lie, and `along` the one in which the tree grows.
Each level has a gap, then a band for the arcs' signs, then a band for the nodes. So an arc that
slants only in the gap is clear of every other arc's signs, and of every node.
"""

from __future__ import annotations

from math import ceil

from generator.core.records import NamedTuple
from generator.document.figures import TreeNode
from generator.layout.metrics import Metrics
from generator.layout.trees.faces import Face
from generator.layout.trees.marks import marks_length
from generator.layout.trees.signs import Sign, signs_of
from generator.layout.trees.styles import Arrangement, Style, Tier

# In points.
STEM = 4  # the least line that shows between a label and a node
_FOR_JOINT = 6  # beyond an AND node, so that its curve is clear of labels and children
_OPEN_MARGIN = 5  # on each side of a node that has no line round it, and parts side by side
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

    def with_reach(self, reach: float) -> Band:
        return Band(self.low, self.high, self.along, reach)


_NO_SIGNS = Band(0, 0, 0)


def round_up_to_even(length: float) -> int:
    """Graphviz rounds half a rank's height to whole points, so even lengths come back whole."""
    return 2 * ceil(length / 2)


class Footprint:
    """A node's face, and what it takes up in the two bands of its level, which may have a name.

    `across` and `along` are the face's lengths. `extent` is `along` with any marks beyond it.
    A ring starts `lead` ahead of its node, and arcs meet the outline `inset` inside the face.
    """

    __slots__ = (
        "across",
        "along",
        "extent",
        "face",
        "inset",
        "lead",
        "level_name",
        "margin",
        "node",
        "node_band",
        "sideways",
        "sign_band",
        "signs",
    )

    def __init__(self, node: TreeNode, tier: Tier, style: Style, metrics: Metrics) -> None:
        self.node = node
        self.level_name = tier.name
        self.margin = style.margin
        self.sideways = style.sideways
        self.face = Face(node, style, metrics)
        if style.sideways:
            self.along, self.across = self.face.size
            self.lead, self.inset = 0.0, self.face.side_inset
        else:
            self.across, self.along = self.face.size
            self.lead, self.inset = self.face.headroom, 0.0
        self.extent = self.along + marks_length(node)
        self.signs = signs_of(node, tier.node_count == 1, style.sideways, metrics)
        self.node_band = self._node_band(metrics.width(tier.name), style.arrangement)
        self.sign_band = _sign_band(self.signs)

    def _node_band(self, level_width: float, arrangement: Arrangement) -> Band:
        half = self.across / 2 + self._elbow_room(arrangement)
        along = self.extent
        if self.node.joined:
            along += _FOR_JOINT
        if self.sideways:  # the level's name stands over its column
            along = max(along, level_width)
        return Band(-half, half, round_up_to_even(along))

    def _elbow_room(self, arrangement: Arrangement) -> float:
        """Enough that no part of this node seems to belong to its neighbour."""
        face = self.face
        if face.has_outline or face.has_ring:
            return _PANEL_MARGIN if self.node.board or self.node.rows else 0
        is_low = arrangement in (Arrangement.PAIRED, Arrangement.FLAT)
        return _OPEN_MARGIN if is_low and not self.sideways else 0


def _sign_band(signs: list[Sign]) -> Band:
    if not signs:
        return _NO_SIGNS
    low, high = min([0, *(sign.low for sign in signs)]), max([sign.high for sign in signs])
    length = sum([sign.length for sign in signs])
    if signs[-1].kind != "beside":
        length += STEM
    return Band(low, high, round_up_to_even(length))
