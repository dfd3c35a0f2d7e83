"""The plot of a table that has two numeric attributes, and what an answer adds to it."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterator

from generator.contract.marks import Canvas, Marked
from generator.core.records import NamedTuple
from generator.core.words import listing, natural
from generator.document.blocks import Figure
from generator.document.plots import Plot, PlotArrow, PlotLine, PlotPoint, PlotRegion
from generator.topics.learning.dataset import Dataset
from generator.topics.learning.kinds.data_wording import shown


class Overlay(NamedTuple):
    """What one run adds. Its `caption` follows "The rows, with".

    `ringed` has the numbers of rows. `groups` names a group for each row, in place of its class.
    """

    caption: str
    lines: tuple[PlotLine, ...] = ()
    regions: tuple[PlotRegion, ...] = ()
    points: tuple[PlotPoint, ...] = ()
    arrows: tuple[PlotArrow, ...] = ()
    ringed: frozenset[int] = frozenset()
    groups: tuple[str, ...] = ()


class DataCanvas(Canvas[Overlay]):
    """It holds one overlay. Another gets a copy."""

    def __init__(self, data: Dataset) -> None:
        self.data = data

    @property
    def subject(self) -> Hashable:
        return self.data.attributes, self.data.examples, self.data.query

    def can_add(self, marks: Collection[Overlay], more: Collection[Overlay]) -> bool:
        return len({*marks, *more}) <= 1

    def figures(self, marks: Collection[Overlay]) -> Iterator[Figure]:
        overlay = next(iter(marks), Overlay(""))
        rows = "The rows"
        if self.data.where:
            rows += " where " + listing(f"{name} = {value}" for name, value in self.data.where)
        caption = f"{rows}, with {overlay.caption}." if overlay.caption else f"{rows}."
        yield Figure(self._plot(overlay), caption)

    def _plot(self, overlay: Overlay) -> Plot:
        data = self.data
        groups = overlay.groups or tuple(example.label for example in data.examples)
        points = []
        for example, group in zip(data.examples, groups, strict=True):
            x, y = example.point
            is_ringed = example.number in overlay.ringed
            points.append(PlotPoint(x, y, example.name, shown(group), is_ringed))
        if data.query and len(data.query.point) == 2:
            x, y = data.query.point
            points.append(PlotPoint(x, y, role="query"))
        across, up = data.attributes
        names = sorted(set(groups), key=natural) if overlay.groups else data.classes
        return Plot(
            across,
            up,
            (*points, *overlay.points),
            tuple(shown(name) for name in names if name),
            overlay.lines,
            tuple(region._replace(group=shown(region.group)) for region in overlay.regions),
            overlay.arrows,
            grouping="" if overlay.groups else data.target,
        )


def plotted(data: Dataset, overlay: Overlay) -> Marked:
    return Marked(DataCanvas(data), (overlay,))
