"""The caption and the key of a tree."""

from __future__ import annotations

from generator.document.blocks import Figure
from generator.layout.figures import FigureLayout, KeyItem
from generator.layout.metrics import Metrics
from generator.layout.trees.painting import sample_tag
from generator.layout.trees.plans import Plan
from generator.layout.trees.samples import sample_node

_SAMPLE_PIECE = 2


def tree_figure(figure: Figure, plan: Plan, metrics: Metrics) -> FigureLayout:
    """Its caption and key say how to read the plan. Its drawings wait for the placer."""
    caption = figure.caption
    key = []
    for text, node in figure.key:
        sample = sample_node(node, plan.triangles, metrics) if node else None
        key.append(KeyItem(sample, text))
    if plan.orientation.sideways:
        key.append(KeyItem(None, "the leftmost child is drawn at the top"))
    if plan.split:
        caption += f" It is drawn in {len(plan.pieces):,} pieces."
        meaning = f"continues in piece {_SAMPLE_PIECE}, which repeats the node"
        key.append(KeyItem(sample_tag(_SAMPLE_PIECE), meaning))
    return FigureLayout(figure.number, caption, key, landscape=plan.orientation.landscape)
