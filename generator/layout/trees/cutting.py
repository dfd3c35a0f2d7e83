"""Cutting a piece of a given size from the top of a tree."""

from __future__ import annotations

from bisect import bisect_left
from heapq import heappop, heappush
from itertools import count

from generator.document.figures import TreeNode
from generator.layout.trees.faces import fits_triangle
from generator.layout.trees.tidy import Look, Slot

MOST_SIBLINGS = 80  # more than any page holds side by side


class Rest:
    """What is still to draw: a node, with its children from `first` on."""

    def __init__(self, node: TreeNode, first: int = 0) -> None:
        self.node = node
        self.first = first
        self.number = 0  # of its piece, once placed
        self.origin = 0  # the piece that points here


class Cutter:
    def __init__(self, root: TreeNode, sideways: bool, page: tuple[float, float]) -> None:
        self.sideways = sideways
        nodes = [node for node, _ in root.walk()]
        self.triangles = all(fits_triangle(node) for node in nodes if node.shape in ("max", "min"))
        self.tag = Look(
            TreeNode("to " + "0" * max(2, len(str(len(nodes) // 4))), shape="plain"),
            sideways,
            False,
        )
        self.looks = {node: Look(node, sideways, self.triangles) for node in nodes}
        self.sizes: dict[TreeNode, int] = {}
        self.wholes: dict[TreeNode, Slot] = {}  # the subtrees that fit a page uncut
        for node in reversed(nodes):
            self.sizes[node] = 1 + sum(self.sizes[child] for child in node.children)
            if (slot := self.uncut(node, 0)) and self.fits(slot, *page):
                self.wholes[node] = slot

    def fits(self, slot: Slot, wide: float, tall: float) -> bool:
        size = slot.size(self.sideways)
        return size[0] <= wide and size[1] <= tall

    def uncut(self, node: TreeNode, first: int) -> Slot | None:
        if len(node.children) - first > MOST_SIBLINGS or any(
            c not in self.wholes for c in node.children[first:]
        ):
            return None
        return Slot(self.looks[node], [self.wholes[child] for child in node.children[first:]])

    def whole(self, rest: Rest) -> Slot | None:
        return self.uncut(rest.node, rest.first) if rest.first else self.wholes.get(rest.node)

    def stub(self, node: TreeNode) -> Slot:
        """A node over a tag, in place of its children."""
        return Slot(
            self.looks[node], [Slot(self.tag, leads_to=Rest(node))] if node.children else []
        )

    def cut(self, rest: Rest, wide: float, tall: float, grow: bool = True) -> Slot | None:
        """As much of `rest` as fits. None if not even one child does."""
        children = rest.node.children[rest.first : rest.first + MOST_SIBLINGS]
        top = Slot(self.looks[rest.node], [self.stub(child) for child in children])
        if not self.fits(top, wide, tall):
            return self.some_children(rest, wide, tall)
        if grow:
            self.grow(top, wide, tall)
        return top

    def some_children(self, rest: Rest, wide: float, tall: float) -> Slot | None:
        """The first children of a node that has too many, then a tag for the others."""
        look, children = (
            self.looks[rest.node],
            rest.node.children[rest.first : rest.first + MOST_SIBLINGS],
        )
        share = (wide, tall / 2) if self.sideways else (wide / 2, tall)

        def form(child: TreeNode) -> Slot:
            whole = self.wholes.get(child)
            return whole if whole and self.fits(Slot(look, [whole]), *share) else self.stub(child)

        def piece(forms: list[Slot], taken: int) -> Slot:
            more = rest.first + taken < len(rest.node.children)
            return Slot(
                look,
                forms[:taken]
                + [Slot(self.tag, leads_to=Rest(rest.node, rest.first + taken))] * more,
            )

        for forms in ([*map(form, children)], [*map(self.stub, children)]):
            counts = range(1, len(forms) + 1)
            taken = bisect_left(
                counts, True, key=lambda n, forms=forms: not self.fits(piece(forms, n), wide, tall)
            )  # type: ignore[misc]
            if taken and self.fits(found := piece(forms, taken), wide, tall):
                return found
        return None

    def grow(self, top: Slot, wide: float, tall: float) -> None:
        """Replace stubs by their subtrees while there is room, smallest first."""
        order = count()
        waiting: list[tuple[int, int, list[Slot], int]] = []

        def offer(line: list[Slot]) -> None:
            for index, child in enumerate(line[-1].children):
                if child.children:
                    heappush(waiting, (self.sizes[child.look.node], next(order), line, index))

        def attempt(line: list[Slot], index: int, slot: Slot) -> bool:
            before = [(above.bands, above.offsets) for above in line]
            stub, line[-1].children[index] = line[-1].children[index], slot
            for above in reversed(line):
                above.arrange()
            if self.fits(top, wide, tall):
                return True
            line[-1].children[index] = stub
            for above, (bands, offsets) in zip(line, before, strict=True):
                above.bands, above.offsets = bands, offsets
            return False

        offer([top])
        while waiting:
            _, _, line, index = heappop(waiting)
            node = line[-1].children[index].look.node
            whole = self.wholes.get(node)
            if whole and attempt(line, index, whole):
                continue
            # A subtree that fits a piece of its own reads best uncut, unless its top is a bare chain.
            if len(node.children) == 1 or (not whole and len(node.children) <= MOST_SIBLINGS):
                opened = Slot(self.looks[node], [self.stub(child) for child in node.children])
                if (not whole or self.sizes[node] > 6) and attempt(line, index, opened):
                    offer([*line, opened])
