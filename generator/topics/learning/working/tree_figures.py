"""A decision tree as a figure, and as regions of a plot."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from generator.contract.marks import SMALL_TREE
from generator.core.words import count
from generator.document.blocks import Figure
from generator.document.figures import KeyEntry, TreeNode
from generator.document.plots import PlotRegion
from generator.topics.learning.dataset import Dataset
from generator.topics.learning.solvers.id3 import DecisionNode
from generator.topics.learning.working.tree_words import branch_text, counts_text, counts_title

_MOST_BRANCHES = 30


def tree_figure(
    data: Dataset, nodes: Sequence[DecisionNode], path: Collection[DecisionNode]
) -> Figure:
    """The arcs into the nodes of the `path` are heavy. A large tree keeps its top."""
    drawn = {nodes[0]: _drawn(data, nodes[0])}
    is_full = False
    for node in nodes:
        if node not in drawn or not node.split:
            continue
        children = node.children if len(nodes) <= SMALL_TREE else node.children[:_MOST_BRANCHES]
        is_full = is_full or len(drawn) + len(children) > SMALL_TREE
        for child in () if is_full else children:
            drawn[child] = _drawn(data, child)
            drawn[child].arc = branch_text(data, node.split, child.branch)
            drawn[child].heavy = child in path
            drawn[node].children.append(drawn[child])
        drawn[node].starred = len(drawn[node].children) < len(node.children)
    key = [KeyEntry(f"a node counts its rows as {counts_title(data.classes)}")]
    if any(each.heavy for each in drawn.values()):
        key.append(KeyEntry("the query's path is heavy"))
    caption = f"The decision tree for {data.target}."
    if len(drawn) < len(nodes):
        caption = f"The top of the decision tree: {len(drawn)} of its {count(len(nodes), 'node')}."
        key.append(KeyEntry("an asterisk marks a node with branches that are not drawn"))
    return Figure(drawn[nodes[0]], caption, tuple(key))


def _drawn(data: Dataset, node: DecisionNode) -> TreeNode:
    counts = counts_text(data.classes, node.counts)
    if node.split:
        return TreeNode(f"{data.attributes[node.split.column]}?", counts)
    return TreeNode(data.classes[node.label], counts, shape="plain")


def regions(data: Dataset, nodes: Sequence[DecisionNode]) -> tuple[PlotRegion, ...]:
    """A rectangle for each leaf, where there are two attributes and both are numeric."""
    boxes = {nodes[0]: PlotRegion("")}
    for node in nodes:
        if split := node.split:
            box, (low, high), at = boxes.pop(node), node.children, split.threshold
            if split.column == 0:
                boxes[low], boxes[high] = box._replace(right=at), box._replace(left=at)
            else:
                boxes[low], boxes[high] = box._replace(top=at), box._replace(bottom=at)
    return tuple(box._replace(group=data.classes[leaf.label]) for leaf, box in boxes.items())
