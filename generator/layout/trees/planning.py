"""Choosing a tree's plan: downward or sideways, upright or landscape, whole or in pieces."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice

from generator.document.figures import TreeNode
from generator.layout.drawing import Size
from generator.layout.metrics import Metrics
from generator.layout.pager import FIGURE_GAP, Pager
from generator.layout.paper import TooLarge
from generator.layout.trees.cutting import Cutter
from generator.layout.trees.packing import Packer
from generator.layout.trees.plans import DOWNWARD, LANDSCAPE, SIDEWAYS, Orientation, Plan

_FORCED_ORIENTATIONS = {"portrait": DOWNWARD, "sideways": SIDEWAYS, "landscape": LANDSCAPE}
_TOO_MANY_FOR_A_PAGE = 2000  # nodes

# Gaps at the foot of the page before a tree, as shares of the page's height.
_HARMLESS_GAP = 0.25  # a downward tree that leaves no more has no rivals
_BREAK_EVEN_GAP = 0.45  # a smaller gap costs less than its height, and a larger one more
_TOLERABLE_GAP = 0.5  # an upright tree that leaves no more is not split

# What each departure from a whole, upright, downward tree costs, in points of page height.
_SIDEWAYS_COST = 150
_LANDSCAPE_COST = 260
_SPLIT_COST = 170
_PIECE_COST = 10


def plan_tree(root: TreeNode, layout: str, pager: Pager, caption: float, metrics: Metrics) -> Plan:
    """The best plan that `layout` allows, from where `pager` stands.

    `caption` is the height that goes under the first row.
    """
    plans = _Planner(root, pager, caption, metrics).candidates(layout)
    if not plans:
        raise TooLarge("a node of this tree")
    return min(plans, key=_cost)


def _cost(plan: Plan) -> float:
    """How far down the document a plan ends, in points, plus what makes it harder to read.

    Height that it took only because the page had it to spare is not counted.
    """
    pager = plan.pager
    cost = pager.turns * pager.paper.height + pager.used - plan.stretch
    if plan.split:
        cost += _SPLIT_COST + _PIECE_COST * len(plan.pieces)
    else:
        cost += _gap_cost(pager) - pager.wasted  # the turns have counted the gap at its height
    if plan.orientation.sideways:
        cost += _SIDEWAYS_COST
    if plan.orientation.landscape:
        cost += _LANDSCAPE_COST
    return cost


def _gap_cost(pager: Pager) -> float:
    """A small gap at the foot of a page is hardly a fault, and a large one is a bad fault."""
    return pager.wasted**2 / (_BREAK_EVEN_GAP * pager.paper.height)


def _is_upright_within(plan: Plan, gap: float) -> bool:
    """Whether a plan turns no page to landscape, and wastes at most this share of one."""
    pager = plan.pager
    return not plan.orientation.landscape and pager.wasted <= gap * pager.paper.height


class _Planner:
    """Makes the plans that are worth comparing. Each is slow to make, so it makes few."""

    def __init__(self, root: TreeNode, pager: Pager, caption: float, metrics: Metrics) -> None:
        self.root = root
        self.pager = pager
        self.caption = caption
        self.metrics = metrics
        self.cutters: dict[Orientation, Cutter] = {}

    def candidates(self, layout: str) -> list[Plan]:
        """A layout that the sheet names still gives way to pieces, if the tree fits no page."""
        if layout in _FORCED_ORIENTATIONS:
            orientation = _FORCED_ORIENTATIONS[layout]
            return self.whole_plans([orientation]) or self.split_plans([orientation])
        if layout == "split":
            return self.forced_split_plans()
        return self.automatic_plans()

    def forced_split_plans(self) -> list[Plan]:
        """Pieces, even if the tree would fit a page. A lone node cannot be split."""
        if not self.root.children:
            return self.whole_plans([DOWNWARD])
        return self.split_plans([DOWNWARD, SIDEWAYS], forced=True)

    def automatic_plans(self) -> list[Plan]:
        """Whole and downward if that goes well; then other orientations; then pieces."""
        plans = self.whole_plans([DOWNWARD])
        if any(_is_upright_within(plan, _HARMLESS_GAP) for plan in plans):
            return plans
        if self.might_fit_a_page():
            plans += self.whole_plans([SIDEWAYS, LANDSCAPE])
        if any(_is_upright_within(plan, _TOLERABLE_GAP) for plan in plans):
            return plans
        return plans + self.split_plans([DOWNWARD, SIDEWAYS])

    def might_fit_a_page(self) -> bool:
        """A quick test, which spares measuring a huge tree in each orientation."""
        counted = list(islice(self.root.walk(), _TOO_MANY_FOR_A_PAGE))
        return len(counted) < _TOO_MANY_FOR_A_PAGE

    def whole_plans(self, orientations: Sequence[Orientation]) -> list[Plan]:
        plans = (self.packer(orientation).whole(self.root) for orientation in orientations)
        return [plan for plan in plans if plan]

    def split_plans(self, orientations: Sequence[Orientation], forced: bool = False) -> list[Plan]:
        plans = (self.packer(orientation).split(self.root, forced) for orientation in orientations)
        return [plan for plan in plans if plan]

    def packer(self, orientation: Orientation) -> Packer:
        cutter = self.cutter(orientation)
        return Packer(cutter, orientation, self.pager, self.caption, self.metrics)

    def cutter(self, orientation: Orientation) -> Cutter:
        """A cutter measures the whole tree, so all plans of one orientation share one."""
        if orientation not in self.cutters:
            paper = self.pager.paper
            if orientation.landscape:
                paper = paper.turned()
            page = Size(paper.width, Pager(paper).room - FIGURE_GAP)
            self.cutters[orientation] = Cutter(self.root, orientation.sideways, page, self.metrics)
        return self.cutters[orientation]
