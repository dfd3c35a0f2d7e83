"""Plots and neural networks, as a topic would describe them."""

from fractions import Fraction
from random import Random

from generator.document.plots import (
    NetUnit,
    Plot,
    PlotArrow,
    PlotLine,
    PlotPoint,
    PlotRegion,
    UnitLayer,
    UnitNet,
)


def plot_of(pairs, classes=2, more=(), **marks):
    groups = tuple(f"c{number}" for number in range(classes))
    rows = [PlotPoint(x, y, str(n + 1), groups[n % classes]) for n, (x, y) in enumerate(pairs)]
    return Plot("width", "height", (*rows, *more), groups, **marks)


def scattered(size, seed=0, reach=10):
    dice = Random(seed)
    return [(dice.randint(-reach, reach), dice.randint(-reach, reach)) for _ in range(size)]


def net_of(*sizes, filled=True):
    dice = Random(1)

    def number():
        return str(dice.randint(-150, 150) / 100).replace("-", "−")

    layers = [UnitLayer("Input", tuple(NetUnit(f"x{n}", number()) for n in range(sizes[0])))]
    for depth, size in enumerate(sizes[1:], 1):
        units = []
        for n in range(size):
            weights = tuple(number() for _ in layers[-1].units)
            units.append(NetUnit(f"h{depth}.{n}", number() if filled else "", weights, number()))
        layers.append(UnitLayer(f"Layer {depth} (sigmoid)", tuple(units)))
    return UnitNet(tuple(layers))


SIX = [(1, 4), (3, 1), (2, 6), (6, 3), (4, 7), (7, 1)]
HALF = Fraction(1, 2)
PLOTS = {
    "lines": plot_of(SIX, lines=(PlotLine(-6, 1, 1, "before", True), PlotLine(0, -1, 1, "after"))),
    "no lines": plot_of(SIX, lines=(PlotLine(0, 0, 0, "before"), PlotLine(900, 1, 1, "after"))),
    "neighbours": plot_of(
        SIX,
        more=(PlotPoint(4, 3, role="query"), PlotPoint(5, 2, "7", "c0", ringed=True)),
        arrows=(PlotArrow((4, 3), (5, 2), has_head=False),),
    ),
    "centres": plot_of(
        SIX,
        more=(PlotPoint(1, 4, role="old center"), PlotPoint(3, 5 + HALF, "C1", role="center")),
        arrows=(PlotArrow((1, 4), (3, 5 + HALF)),),
    ),
    "regions": plot_of(
        SIX,
        classes=5,
        regions=(
            PlotRegion("c0", right=1 + HALF),
            PlotRegion("c1", left=1 + HALF, top=2),
            PlotRegion("c2", 1 + HALF, 3, bottom=2),
            PlotRegion("c3", left=3, bottom=2, top=5),
            PlotRegion("c4", left=3, bottom=5),
        ),
    ),
    "coincident": plot_of([(0, 0), (0, 0), (1, 1), (0, 1), (1, 1)]),
    "one point": plot_of([(-3, 5)], classes=1),
    "huge and tiny": plot_of([(x * 10**40, Fraction(y, 10**30)) for x, y in SIX]),
    "far from 0": plot_of([(x + 10**15, y * 1000 - 50_000) for x, y in SIX]),
    "many classes": plot_of(scattered(30), classes=15),
    "crowded": plot_of(scattered(5000, reach=500), more=(PlotPoint(0, 0, role="query"),)),
}
