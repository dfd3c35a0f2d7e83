"""The geometry of a tree: parents centred over their children, and neighbours kept apart.

`across` is the direction in which siblings lie, and `along` the one in which the tree grows. Each level has a gap
that only slanting arcs cross, then a band for the arcs' labels, then a band for the nodes. That alone keeps every arc
clear of every label and node.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from generator.document.figures import TreeNode
from generator.layout.metrics import LINE, width
from generator.layout.trees.faces import Face

TIGHT = 1.6  # the least space between neighbours
LEAST_GAP = 8  # dot never sets ranks closer
STAR = 11
LABEL = 10
BAR = 5  # half the length of a cut-off's bar


class Band(NamedTuple):
    """What a subtree takes up in one band, measured from its root. `reach` is its widest arc into that band."""

    low: float
    high: float
    along: float
    reach: float = 0


def _even(length: float) -> int:
    """dot rounds half a rank's height to whole points, so even lengths come back unchanged."""
    return 2 * ceil(length / 2)


class Look:
    """A node's face and the label of its arc, as bands."""

    def __init__(self, node: TreeNode, sideways: bool, triangles: bool) -> None:
        self.node = node
        self.face = face = Face(node, sideways, triangles)
        across, self.along = (face.height, face.width) if sideways else (face.width, face.height)
        half = across / 2 + (
            2 if node.shape != "plain" and (node.board or node.rows) else 0 if sideways else 0.4
        )
        self.body = Band(-half, half, _even(self.along + STAR * node.starred))
        self.arc_width = arc = width(node.arc) + STAR * node.chosen
        bar = width(node.bar)
        if not arc and not bar:
            self.label = Band(0, 0, 0)
        elif sideways:
            self.label = Band(-LINE - 1, BAR * bool(bar), _even(arc + 4 + (bar + 8) * bool(bar)))
        else:
            self.label = Band(
                -BAR * bool(bar),
                max(arc + 4, (BAR + 2 + bar) * bool(bar)),
                LABEL * (bool(arc) + bool(bar)),
            )


class Slot:
    """A node at its place in one piece of a figure. `leads_to` is set on the tag that points at a continuation."""

    __slots__ = ("bands", "children", "leads_to", "look", "offsets")

    def __init__(self, look: Look, children: Sequence[Slot] = (), leads_to: object = None) -> None:
        self.look = look
        self.children = list(children)
        self.leads_to = leads_to
        self.arrange()

    def arrange(self, space: float = TIGHT, wanted: Sequence[float] = ()) -> None:
        """Set the children side by side, at least as far from the one before as `wanted` says, and centre on them."""
        merged: list[Band] = []
        offsets: list[float] = []
        for i, child in enumerate(self.children):
            at = (
                max(
                    (mine.high - its.low for mine, its in zip(merged, child.bands, strict=False)),
                    default=-space,
                )
                + space
            )
            if wanted and i:
                at = max(at, offsets[-1] + wanted[i])
            offsets.append(at)
            for level, (low, high, along, reach) in enumerate(child.bands):
                if level < len(merged):
                    old = merged[level]
                    merged[level] = Band(
                        old.low, high + at, max(old.along, along), max(old.reach, reach)
                    )
                else:
                    merged.append(Band(low + at, high + at, along, reach))
        middle = offsets[-1] / 2 if offsets else 0
        self.offsets = [offset - middle for offset in offsets]
        below = [
            Band(low - middle, high - middle, along, reach) for low, high, along, reach in merged
        ]
        if below:
            below[0] = below[0]._replace(reach=middle)
        self.bands: list[Band] = [self.look.label, self.look.body, *below]

    def walk(self) -> Iterator[tuple[Slot, Slot | None, float, int]]:
        """Each slot with its parent, its position across and its level, in reading order."""
        stack: list[tuple[Slot, Slot | None, float, int]] = [(self, None, 0, 0)]
        while stack:
            yield (entry := stack.pop())
            slot, _, at, level = entry
            for child, offset in zip(reversed(slot.children), reversed(slot.offsets), strict=True):
                stack.append((child, slot, at + offset, level + 1))

    @property
    def low(self) -> float:
        return min([band.low for band in self.bands[1:]])

    def gaps(self, sideways: bool) -> list[float]:
        """The gap before each level but the first. Wide fans get more, so that their arcs stay apart."""
        labels = self.bands[2::2]
        if sideways:
            return [_even(min(12 + band.reach * 0.14, 36)) for band in labels]
        return [
            _even(min((LEAST_GAP if band.along else 12) + band.reach * 0.09, 26)) for band in labels
        ]

    def size(self, sideways: bool) -> tuple[float, float]:
        """Width and height on the page."""
        across = max([band.high for band in self.bands[1:]]) - self.low + 1
        along = sum([band.along for band in self.bands[1:]]) + sum(self.gaps(sideways)) + 1
        return (along, across) if sideways else (across, along)
