"""Cutting a piece of a given size from the top of a tree.

A stub is a node with a tag in place of its children. A piece starts as a node over stubs, and
grows by opening them.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Hashable, Sequence
from heapq import heappop, heappush
from itertools import count

from generator.core.records import NamedTuple
from generator.document.figures import TreeNode
from generator.layout.drawing import Size
from generator.layout.metrics import Metrics
from generator.layout.trees.census import Census
from generator.layout.trees.footprints import Footprint
from generator.layout.trees.styles import Arrangement, Style, Tier, style_of
from generator.layout.trees.subtrees import Continuation, Subtree

MOST_SIBLINGS = 80  # more than any page holds side by side
_LEAST_NODES_IN_PIECE = 4  # on average; this bounds how many digits a tag needs
_LEAST_TAG_DIGITS = 2
_LARGEST_UNOPENED_CHAIN = 6  # nodes


class _Stub(NamedTuple):
    """A stub that waits to be opened. The one with the fewest nodes below it sorts first."""

    nodes: int
    arrival: int
    ancestors: list[Subtree]  # from the top of the piece down to its parent
    position: int  # among its parent's children


class Cutter:
    """Measures every node of a tree once, for one style and one size of page."""

    def __init__(
        self, census: Census, sideways: bool, arrangement: Arrangement, page: Size, metrics: Metrics
    ) -> None:
        self.style = style_of(census.distinct, census.tiers, sideways, arrangement, metrics)
        self._tag = Footprint(_widest_tag(len(census.nodes)), Tier("", 1), self.style, metrics)
        self._footprints = _measure(census, self.style, metrics)
        self._node_counts = census.node_counts
        self._wholes: dict[TreeNode, Subtree] = {}  # those that fit a page uncut
        self._find_wholes(census.nodes, page)

    def _find_wholes(self, nodes: list[TreeNode], page: Size) -> None:
        """Subtrees that look alike are arranged once. The first of them is the others' model."""
        by_look: dict[Hashable, Subtree | None] = {}
        models: dict[TreeNode, Subtree | None] = {}
        for node in reversed(nodes):
            look = self._footprints[node], *[models[child] for child in node.children]
            if look not in by_look:
                subtree = self._over_wholes(node, node.children)
                by_look[look] = subtree if subtree and subtree.fits(page) else None
            model = models[node] = by_look[look]
            if model:
                children = [self._wholes[child] for child in node.children]
                self._wholes[node] = Subtree(node, model.footprint, children, model=model)

    def whole(self, start: Continuation) -> Subtree | None:
        """All of a continuation, uncut. None if it is known to fit no page."""
        if start.first_child:
            return self._over_wholes(start.node, start.node.children[start.first_child :])
        return self._wholes.get(start.node)

    def cut(self, start: Continuation, room: Size, grow: bool) -> Subtree | None:
        """As much as fits, or just one level unless `grow`. None if not even one child fits."""
        children = start.node.children[start.first_child : start.first_child + MOST_SIBLINGS]
        top = self._over_stubs(start.node, children)
        if not top.fits(room):
            return self._over_some_children(start, children, room)
        if grow:
            self._grow(top, room)
        return top

    def _subtree(self, node: TreeNode, children: Sequence[Subtree] = ()) -> Subtree:
        return Subtree(node, self._footprints[node], children)

    def _tag_for(self, continuation: Continuation) -> Subtree:
        return Subtree(self._tag.node, self._tag, leads_to=continuation)

    def _over_wholes(self, node: TreeNode, children: list[TreeNode]) -> Subtree | None:
        if len(children) > MOST_SIBLINGS or any(child not in self._wholes for child in children):
            return None
        return self._subtree(node, [self._wholes[child] for child in children])

    def _over_stubs(self, node: TreeNode, children: list[TreeNode]) -> Subtree:
        return self._subtree(node, [self._stub(child) for child in children])

    def _stub(self, node: TreeNode) -> Subtree:
        if not node.children:
            return self._subtree(node)
        return self._subtree(node, [self._tag_for(Continuation(node))])

    def _over_some_children(
        self, start: Continuation, children: list[TreeNode], room: Size
    ) -> Subtree | None:
        """The first children of a node that has too many. Small ones are whole if they can be."""
        small_ones_whole = [self._whole_if_small(start.node, child, room) for child in children]
        top = self._most_that_fit(start, small_ones_whole, room)
        return top or self._most_that_fit(start, [self._stub(child) for child in children], room)

    def _whole_if_small(self, parent: TreeNode, child: TreeNode, room: Size) -> Subtree:
        """A child's subtree if that leaves half the room to its siblings, or else its stub."""
        if self.style.sideways:
            half = Size(room.width, room.height / 2)
        else:
            half = Size(room.width / 2, room.height)
        whole = self._wholes.get(child)
        if whole and self._subtree(parent, [whole]).fits(half):
            return whole
        return self._stub(child)

    def _most_that_fit(
        self, start: Continuation, children: list[Subtree], room: Size
    ) -> Subtree | None:
        """A node over as many of these children as fit, from the first."""

        def overflows(taken: int) -> bool:
            return not self._over(start, children[:taken]).fits(room)

        taken = bisect_left(range(1, len(children) + 1), True, key=overflows)
        if taken == 0 or overflows(taken):
            return None
        return self._over(start, children[:taken])

    def _over(self, start: Continuation, children: list[Subtree]) -> Subtree:
        """A node over these children, and a tag for any that come after them."""
        next_child = start.first_child + len(children)
        if next_child < len(start.node.children):
            tag = self._tag_for(Continuation(start.node, next_child))
            children = [*children, tag]
        return self._subtree(start.node, children)

    def _grow(self, top: Subtree, room: Size) -> None:
        """Replace stubs by their subtrees while there is room, smallest first."""
        arrivals = count()
        waiting: list[_Stub] = []

        def queue_stubs(ancestors: list[Subtree]) -> None:
            for position, child in enumerate(ancestors[-1].children):
                if child.children:
                    nodes = self._node_counts[child.node]
                    heappush(waiting, _Stub(nodes, next(arrivals), ancestors, position))

        queue_stubs([top])
        while waiting:
            stub = heappop(waiting)
            node = stub.ancestors[-1].children[stub.position].node
            if node in self._wholes and _replace_if_room(stub, self._wholes[node], room):
                continue
            if self._may_open(node):
                opened = self._over_stubs(node, node.children)
                if _replace_if_room(stub, opened, room):
                    queue_stubs([*stub.ancestors, opened])

    def _may_open(self, node: TreeNode) -> bool:
        """Whether to draw one more level under a node whose whole subtree has no room here.

        A subtree that fits a piece of its own reads best uncut, unless its top is a bare chain.
        """
        if node in self._wholes:
            return len(node.children) == 1 and self._node_counts[node] > _LARGEST_UNOPENED_CHAIN
        return len(node.children) <= MOST_SIBLINGS


def _measure(census: Census, style: Style, metrics: Metrics) -> dict[TreeNode, Footprint]:
    """Nodes of one level that look alike share a footprint."""
    shared = {
        node: Footprint(node, census.tiers[census.depths[node]], style, metrics)
        for node in census.distinct
    }
    return {node: shared[double] for node, double in census.doubles.items()}


def _widest_tag(node_count: int) -> TreeNode:
    """A stand-in for all of a tree's tags, whose numbers are not known until it is cut."""
    digits = max(_LEAST_TAG_DIGITS, len(str(node_count // _LEAST_NODES_IN_PIECE)))
    return TreeNode("to " + "0" * digits)


def _replace_if_room(stub: _Stub, subtree: Subtree, room: Size) -> bool:
    """Put a subtree in a stub's place, and undo that if the piece then outgrows the room."""
    siblings = stub.ancestors[-1].children
    replaced = siblings[stub.position]
    saved = [(ancestor, ancestor.bands, ancestor.offsets) for ancestor in stub.ancestors]
    siblings[stub.position] = subtree
    for ancestor in reversed(stub.ancestors):
        ancestor.arrange()
    if stub.ancestors[0].fits(room):
        return True
    siblings[stub.position] = replaced
    for ancestor, bands, offsets in saved:
        ancestor.bands, ancestor.offsets = bands, offsets
    return False
