"""Which of the figures that a question has can serve as its input."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from copy import deepcopy

from generator.answers.nodes import ROOT
from generator.document.blocks import Block, Figure
from generator.document.figures import Boards, Graph, Picture, RegionMap, TreeNode
from generator.document.inputs import Cells, Growing, Input, Menu, OrNothing, Ticks


def figure_to_click(input: Input, blocks: Iterable[Block | None]) -> Figure | None:
    """A copy of the first figure that has a target for every name in the input."""
    if isinstance(input, OrNothing):
        return figure_to_click(input.input, blocks)
    for block in blocks:
        if isinstance(block, Figure):
            names = _names_to_click(input, block.picture)
            if names and names <= set(_targets(block.picture)):
                return block._replace(picture=_bare(block.picture), number=0, caption="")
    return None


def _bare(picture: Picture) -> Picture:
    """A tree without the rows that paper has for working, where a box could be taken for one."""
    if not isinstance(picture, TreeNode):
        return picture
    root = deepcopy(picture)
    for node, _ in root.walk():
        node.rows = []
    return root


def _names_to_click(input: Input, picture: Picture) -> set[str]:
    """A click adds a name to a list, or ticks it, or goes to the box that has that name."""
    is_tree = isinstance(picture, TreeNode)
    if isinstance(input, Growing) and isinstance(input.item, Menu) and not is_tree:
        return {option.value for option in input.item.options}
    if isinstance(input, Ticks):
        return {option.value for option in input.options}
    if isinstance(input, Cells) and not input.is_grid:
        are_menus = all(isinstance(slot.input, Menu) for slot in input.slots)
        if is_tree or (are_menus and isinstance(picture, RegionMap)):
            return {slot.key for slot in input.slots}
    return set()


def _targets(picture: Picture) -> Iterator[str]:
    if isinstance(picture, Graph):
        yield from (vertex.name for vertex in picture.vertices)
    elif isinstance(picture, RegionMap):
        yield from (region for row in picture.rows for region in row)
    elif isinstance(picture, Boards) and len(picture.boards) == 1:
        for row, squares in enumerate(picture.boards[0].rows, 1):
            yield from (f"{row},{column}" for column in range(1, len(squares) + 1))
    elif isinstance(picture, TreeNode):
        yield from _addresses(picture)


def _addresses(root: TreeNode) -> Iterator[str]:
    stack = [("", root)]
    while stack:
        address, node = stack.pop()
        yield address or ROOT
        for number, child in enumerate(node.children, 1):
            stack.append((f"{address}.{number}".lstrip("."), child))
