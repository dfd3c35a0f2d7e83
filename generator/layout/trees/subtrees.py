"""The geometry of a tree: parents centred over their children, and neighbours kept apart."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import sqrt

from generator.core.records import NamedTuple
from generator.document.figures import TreeNode
from generator.layout.drawing import Size
from generator.layout.trees.footprints import STEM, Band, Footprint, round_up_to_even

# In points.
TIGHT = 1.3  # the least space between neighbours
LEAST_GAP = 8  # Graphviz never sets ranks closer
RIM = 0.5  # round a tree, for the outer halves of outlines


class _GapRule(NamedTuple):
    """A level's gap grows with the root of its widest arc's reach, so that a fan stays open."""

    least: float
    growth: float


_DOWNWARD_GAP = _GapRule(LEAST_GAP, 1.2)
_SIDEWAYS_GAP = _GapRule(10, 1.4)
_GAP_BEFORE_SIGNS = _GapRule(STEM, 1)  # the band of signs lengthens the arcs


class Continuation:
    """What a piece of a tree starts from: a node, with its children from `first_child` on."""

    __slots__ = ("first_child", "node", "number", "origin")

    def __init__(self, node: TreeNode, first_child: int = 0) -> None:
        self.node = node
        self.first_child = first_child
        self.number = 0  # of its piece, once that is packed
        self.origin = 0  # the number of the piece that points here


class Visit(NamedTuple):
    """A subtree met on a walk. `across` and `level` are counted from the walk's start."""

    subtree: Subtree
    parent: Subtree | None
    across: float
    level: int


class Subtree:
    """A node, with as much as one piece draws below it.

    A leaf that `leads_to` a continuation is a tag, which names the piece where the tree goes on.
    `offsets` says how far across each child lies. `bands` holds, for each level from this one
    down, the band of its signs and then the band of its nodes.
    """

    __slots__ = ("bands", "children", "footprint", "leads_to", "node", "offsets")

    def __init__(
        self,
        node: TreeNode,
        footprint: Footprint,
        children: Sequence[Subtree] = (),
        leads_to: Continuation | None = None,
        model: Subtree | None = None,
    ) -> None:
        """`model` is a subtree of the same look, if one is arranged already."""
        self.node = node
        self.footprint = footprint
        self.children = list(children)
        self.leads_to = leads_to
        self.offsets: Sequence[float] = ()
        self.bands: Sequence[Band] = (footprint.sign_band, footprint.node_band)
        if model:
            self.offsets, self.bands = model.offsets, model.bands
        else:
            self.arrange()

    def arrange(self, space: float = TIGHT, least_steps: Sequence[float] = ()) -> None:
        """Set the children side by side, `space` apart in every band, and centre on them.

        `least_steps`, if given, has a least distance from each child to the next.
        """
        if not self.children:
            return
        if len(self.children) == 1:
            self._stack()
            return
        outline = list(self.children[0].bands)
        offsets = [0.0]
        for index, child in enumerate(self.children[1:]):
            offset = _touching_offset(outline, child.bands) + space
            if least_steps:
                offset = max(offset, offsets[-1] + least_steps[index])
            offsets.append(offset)
            _extend(outline, child.bands, offset)
        middle = offsets[-1] / 2
        below = [
            Band(low - middle, high - middle, along, reach) for low, high, along, reach in outline
        ]
        below[0] = below[0].with_reach(middle)
        self.offsets = [offset - middle for offset in offsets]
        self.bands = (self.footprint.sign_band, self.footprint.node_band, *below)

    def _stack(self) -> None:
        """An only child lies straight ahead, so its bands serve unmoved."""
        signs, *others = self.children[0].bands
        self.offsets = (0.0,)
        footprint = self.footprint
        self.bands = (footprint.sign_band, footprint.node_band, signs.with_reach(0), *others)

    def walk(self) -> Iterator[Visit]:
        """This subtree and all below it, in reading order."""
        stack = [Visit(self, None, 0, 0)]
        while stack:
            visit = stack.pop()
            yield visit
            parent, _, across, level = visit
            if not parent.children:
                continue
            for child, offset in zip(parent.children[::-1], parent.offsets[::-1], strict=True):
                stack.append(Visit(child, parent, across + offset, level + 1))

    def band_lengths(self, level: int) -> tuple[float, float]:
        """How far along a level's signs reach, and its nodes. The top has no arc."""
        nodes = self.bands[2 * level + 1].along
        if level == 0:
            return 0, nodes
        return self.bands[2 * level].along, nodes

    def gaps(self) -> list[int]:
        """The gap before each level but the first."""
        sideways = self.footprint.sideways
        return [_gap_before(signs, sideways) for signs in self.bands[2::2]]

    def low(self) -> float:
        """Where it begins, across from its top node, with the margin for the levels' names.

        The top node's own arc is not drawn.
        """
        return min([band.low for band in self.bands[1:]]) - self.footprint.margin

    def across(self) -> float:
        """Its whole length in the direction of siblings."""
        return max([band.high for band in self.bands[1:]]) - self.low() + 2 * RIM

    def along(self) -> float:
        """Its whole length in the direction of growth."""
        return sum([band.along for band in self.bands[1:]]) + sum(self.gaps()) + 2 * RIM

    def size(self) -> Size:
        """Its width and height on the page."""
        if self.footprint.sideways:
            return Size(self.along(), self.across())
        return Size(self.across(), self.along())

    def fits(self, room: Size) -> bool:
        width, height = self.size()
        return width <= room.width and height <= room.height


def _touching_offset(outline: Sequence[Band], bands: Sequence[Band]) -> float:
    """The least offset at which `bands` overlap `outline` in no band."""
    return max([before.high - band.low for before, band in zip(outline, bands, strict=False)])


def _extend(outline: list[Band], bands: Sequence[Band], offset: float) -> None:
    """Widen the outline of some siblings by that of the next, which lies at `offset`."""
    shared = len(outline)
    for index, (low, high, along, reach) in enumerate(bands):
        if index >= shared:
            outline.append(Band(low + offset, high + offset, along, reach))
            continue
        old_low, _, old_along, old_reach = outline[index]
        if old_along > along:  # `max` would double the time of this loop
            along = old_along
        if old_reach > reach:
            reach = old_reach
        outline[index] = Band(old_low, high + offset, along, reach)


@lru_cache(maxsize=1024)
def _gap_before(signs: Band, sideways: bool) -> int:
    if signs.along:
        rule = _GAP_BEFORE_SIGNS
    elif sideways:
        rule = _SIDEWAYS_GAP
    else:
        rule = _DOWNWARD_GAP
    return round_up_to_even(rule.least + rule.growth * sqrt(signs.reach))
