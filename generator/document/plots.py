"""Pictures of data and of networks, described by what they mean."""

from __future__ import annotations

from typing import Literal

from generator.core.numbers import Exact
from generator.core.records import NamedTuple


class PlotPoint(NamedTuple):
    """A row has the shape of its `group`. Its `name` is printed beside it if there is room."""

    x: Exact
    y: Exact
    name: str = ""
    group: str = ""
    ringed: bool = False
    role: Literal["row", "query", "center", "old center"] = "row"


class PlotLine(NamedTuple):
    """Where `constant + across × x + up × y` is 0. A small arrow points to where it is above 0."""

    constant: Exact
    across: Exact
    up: Exact
    label: str = ""
    dashed: bool = False

    @property
    def is_degenerate(self) -> bool:
        """Whether all points score the same, so that there is no line."""
        return not self.across and not self.up

    def score(self, x: Exact, y: Exact) -> Exact:
        return self.constant + self.across * x + self.up * y


class PlotRegion(NamedTuple):
    """A rectangle that belongs to a group. A side that is None runs to the edge of the plot."""

    group: str
    left: Exact | None = None
    right: Exact | None = None
    bottom: Exact | None = None
    top: Exact | None = None


class PlotArrow(NamedTuple):
    """From one place to another. Without a head, it is a dotted link."""

    start: tuple[Exact, Exact]
    end: tuple[Exact, Exact]
    has_head: bool = True


class Plot(NamedTuple):
    """Points over two named axes, with a key to the shapes of the `groups`.

    `grouping` names what the groups are values of, if they do not say so themselves.
    """

    across: str
    up: str
    points: tuple[PlotPoint, ...]
    groups: tuple[str, ...] = ()
    lines: tuple[PlotLine, ...] = ()
    regions: tuple[PlotRegion, ...] = ()
    arrows: tuple[PlotArrow, ...] = ()
    grouping: str = ""


class NetUnit(NamedTuple):
    """`weights` label the arcs from each unit of the layer before. An empty `value` has room."""

    name: str
    value: str = ""
    weights: tuple[str, ...] = ()
    bias: str = ""


class UnitLayer(NamedTuple):
    title: str
    units: tuple[NetUnit, ...]


class UnitNet(NamedTuple):
    """A neural network, from its inputs on."""

    layers: tuple[UnitLayer, ...]

    def bare(self) -> UnitNet:
        """Without its weights and biases."""
        layers = []
        for title, units in self.layers:
            layers.append(UnitLayer(title, tuple(NetUnit(each.name, each.value) for each in units)))
        return UnitNet(tuple(layers))
