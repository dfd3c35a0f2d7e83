"""What an arc carries: a label, which mostly breaks its line, and a bar through it."""

from __future__ import annotations

from typing import Literal

from generator.core.records import NamedTuple
from generator.document.figures import TreeNode
from generator.layout.metrics import LINE, Metrics
from generator.layout.trees.marks import STAR

# In points.
HALF_BAR = 5  # a cut-off's bar reaches this far to each side of its arc
BESIDE_BAR = 7  # from the arc to the bar's label
_ROUND_LABEL = 2  # both ends together
_OFF_ARC = 1.5  # the extra space before a label that stands beside its arc
_SIDEWAYS_BAR = 7  # the stretch of its arc that a bar has to itself


class Sign(NamedTuple):
    """A label `on` its arc or `beside` it, which may end in an asterisk, or a `bar` with its text.

    It runs across from `low` to `high`, measured from its arc, and takes `length` along.
    """

    kind: Literal["on", "beside", "bar"]
    text: str
    low: float
    high: float
    length: float
    starred: bool = False


def signs_of(node: TreeNode, is_alone: bool, sideways: bool, metrics: Metrics) -> list[Sign]:
    """Those on the arc to a node, in order. In a sideways tree a bar's text follows it.

    If the node is alone on its level, its label can be no other arc's, and takes less height
    beside the line.
    """
    signs = []
    if node.arc or node.chosen:
        label = _label(node.arc, node.chosen, sideways, metrics)
        if is_alone and not sideways:
            width = label.high - label.low
            label = label._replace(kind="beside", low=_OFF_ARC, high=_OFF_ARC + width)
        signs.append(label)
    if node.bar and sideways:
        signs.append(Sign("bar", "", -HALF_BAR, HALF_BAR, _SIDEWAYS_BAR))
        signs.append(_label(node.bar, False, sideways, metrics))
    elif node.bar:
        signs.append(Sign("bar", node.bar, -HALF_BAR, BESIDE_BAR + metrics.width(node.bar), LINE))
    return signs


def _label(text: str, starred: bool, sideways: bool, metrics: Metrics) -> Sign:
    width = metrics.width(text) + _ROUND_LABEL
    if starred:
        width += STAR
    if sideways:
        return Sign("on", text, -LINE / 2, LINE / 2, width, starred)
    return Sign("on", text, -width / 2, width / 2, LINE, starred)
