"""Choosing a tree's plan: downward or sideways, upright or landscape, whole or in pieces."""

from __future__ import annotations

from generator.document.figures import TreeNode
from generator.layout.drawing import Size
from generator.layout.metrics import LINE, Metrics
from generator.layout.pager import FIGURE_GAP, Pager
from generator.layout.paper import TooLarge
from generator.layout.trees.census import Census
from generator.layout.trees.cutting import Cutter
from generator.layout.trees.packing import Packer
from generator.layout.trees.plans import DOWNWARD, LANDSCAPE, SIDEWAYS, Orientation, Plan
from generator.layout.trees.styles import Arrangement
from generator.layout.trees.subtrees import LEAST_GAP, TIGHT

_FORCED_ORIENTATIONS = {"portrait": DOWNWARD, "sideways": SIDEWAYS, "landscape": LANDSCAPE}
_MOST_UNCUT_LEVELS = 2  # a root over leaves is cut only if it must be: every piece needs both

# Lines read best as they are given, so another arrangement must save height: a tree's height is
# multiplied by these before they are compared.
_HANDICAPS = {Arrangement.STACKED: 1, Arrangement.PAIRED: 1.1, Arrangement.FLAT: 1.25}
_LOW_ENOUGH = 130  # points; such a tree keeps its lines as they are

# What each departure from a whole, upright, downward tree costs, in points of page height.
_SIDEWAYS_COST = 150
_LANDSCAPE_COST = 260
_SPLIT_COST = 170
_PIECE_COST = 10


def plan_tree(root: TreeNode, layout: str, pager: Pager, caption: float, metrics: Metrics) -> Plan:
    """The best plan that `layout` allows, from where `pager` stands.

    `caption` is the height that goes under the first row.
    """
    plans = [plan for plan in _Planner(root, pager, caption, metrics).candidates(layout) if plan]
    if not plans:
        raise TooLarge("a node of this tree")
    return min(plans, key=_cost)


def _cost(plan: Plan) -> float:
    """How far down the document a plan ends, in points, plus what makes it harder to read."""
    pager = plan.pager
    cost = pager.turns * pager.paper.height + pager.used
    if plan.split:
        cost += _SPLIT_COST + _PIECE_COST * len(plan.pieces)
    if plan.orientation.sideways:
        cost += _SIDEWAYS_COST
    if plan.orientation.landscape:
        cost += _LANDSCAPE_COST
    return cost


class _Planner:
    """Makes the plans that are worth comparing. Each is slow to make, so it makes few."""

    def __init__(self, root: TreeNode, pager: Pager, caption: float, metrics: Metrics) -> None:
        self.root = root
        self.pager = pager
        self.caption = caption
        self.metrics = metrics
        self.census = Census(root)
        self.tiers = self.census.tiers
        self.cutters: dict[tuple[Orientation, Arrangement], Cutter] = {}

    def candidates(self, layout: str) -> list[Plan | None]:
        """A layout that the sheet names still gives way to pieces, if the tree fits no page."""
        if layout in _FORCED_ORIENTATIONS:
            orientation = _FORCED_ORIENTATIONS[layout]
            return [self.whole(orientation) or self.split(orientation)]
        if layout == "split" and len(self.tiers) > _MOST_UNCUT_LEVELS:
            return [self.split(DOWNWARD, forced=True), self.split(SIDEWAYS, forced=True)]
        upright = self.whole(DOWNWARD) or self.whole(SIDEWAYS)
        if upright:
            return [upright]
        return [self.whole(LANDSCAPE), self.split(DOWNWARD), self.split(SIDEWAYS)]

    def whole(self, orientation: Orientation) -> Plan | None:
        """In the arrangement that takes least height. Lines are broken only as a last resort."""
        if not self.might_fit(orientation):
            return None
        best, least = None, 0.0
        for arrangement, handicap in _HANDICAPS.items():
            plan = self.packer(orientation, arrangement).whole(self.root)
            if plan is None and best:  # it has grown too wide, and the next is wider still
                break
            if plan is None:
                continue
            height = plan.pieces[0].height
            if best is None or height * handicap < least:
                best, least = plan, height * handicap
            if height <= _LOW_ENOUGH:
                break
        return best or self.packer(orientation, Arrangement.NARROW).whole(self.root)

    def might_fit(self, orientation: Orientation) -> bool:
        """Whether it would if its nodes were tiny. This spares measuring a large tree."""
        across, along = self.page(orientation)
        if orientation.sideways:
            across, along = along, across
        breadth, depth = max(tier.node_count for tier in self.tiers), len(self.tiers)
        return breadth * (LINE + TIGHT) <= across and depth * (LINE + LEAST_GAP) <= along

    def split(self, orientation: Orientation, forced: bool = False) -> Plan | None:
        """Pieces are short of room across, so sideways their nodes are low if that fits."""
        if orientation.sideways:
            plan = self.packer(orientation, Arrangement.PAIRED).split(self.root, forced)
            if plan:
                return plan
        return self.packer(orientation, Arrangement.STACKED).split(self.root, forced)

    def packer(self, orientation: Orientation, arrangement: Arrangement) -> Packer:
        """A cutter measures the whole tree, so plans share one where they can."""
        key = orientation, arrangement
        if key not in self.cutters:
            sideways, page = orientation.sideways, self.page(orientation)
            self.cutters[key] = Cutter(self.census, sideways, arrangement, page, self.metrics)
        return Packer(self.cutters[key], orientation, self.pager, self.caption, self.metrics)

    def page(self, orientation: Orientation) -> Size:
        """The most room that a drawing can have."""
        paper = self.pager.paper
        if orientation.landscape:
            paper = paper.turned()
        return Size(paper.width, Pager(paper).room - FIGURE_GAP)
