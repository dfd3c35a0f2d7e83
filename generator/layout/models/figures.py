"""A model's picture as it is printed: drawn as far as it fits a page, and else listed."""

from __future__ import annotations

from collections.abc import Sequence

from generator.core.records import NamedTuple
from generator.document.blocks import Figure, Table
from generator.document.figures import (
    ModelPicture,
    NetPicture,
    ProcessPicture,
    SmallTable,
    Trellis,
    Worlds,
)
from generator.document.listings import net_table, plain_table, process_table, trellis_table
from generator.document.plot_listings import unit_tables
from generator.document.plots import Plot, UnitNet
from generator.layout.drawing import Drawing, Size
from generator.layout.figures import FigureLayout, KeyItem, bare_figure
from generator.layout.graphs.painting import enlarge
from generator.layout.metrics import Metrics
from generator.layout.models.shelves import Tile
from generator.layout.models.small_tables import table_tile, tables_abreast
from generator.layout.placer import Placer

_LISTED = "It cannot be drawn legibly, so it is listed."
_WEIGHTS_LISTED = "Its weights do not fit on the arcs, so they are listed."
_REPEATS = "a terminal state may be drawn more than once"


class PrintedModel(NamedTuple):
    """A figure, which may be only a caption, and tables of what it does not draw."""

    figure: FigureLayout
    tables: Sequence[Table] = ()


class ModelPrinter(NamedTuple):
    """Each kind of picture has its module imported when it is met, since a sheet has few kinds."""

    figure: Figure
    room: Size
    metrics: Metrics
    placer: Placer

    def printed(self, picture: ModelPicture) -> PrintedModel:
        if isinstance(picture, NetPicture):
            return self.net(picture)
        if isinstance(picture, Trellis):
            return self.trellis(picture)
        if isinstance(picture, Worlds):
            return self.worlds(picture)
        if isinstance(picture, Plot):
            return self.plot(picture)
        if isinstance(picture, UnitNet):
            return self.units(picture)
        return self.process(picture)

    def net(self, net: NetPicture) -> PrintedModel:
        from generator.layout.models.nets import draw_net

        drawn = draw_net(net, self.room, self.metrics, self.placer)
        if drawn is None:
            figure, too_wide = self.with_tables([], net.tables())
            listed = self.listed(net_table(net), *too_wide)
            return listed._replace(figure=listed.figure._replace(above=figure.above))
        printed = self.with_tables([drawn.tile], () if drawn.has_tables else net.tables())
        if drawn.has_tables:
            enlarge(printed.figure.above[0], self.room)
        return printed

    def trellis(self, trellis: Trellis) -> PrintedModel:
        from generator.layout.models.trellises import draw_trellis

        if rows := draw_trellis(trellis, self.room, self.metrics):
            return self.drawn(rows)
        return self.listed(trellis_table(trellis))

    def worlds(self, worlds: Worlds) -> PrintedModel:
        from generator.layout.models.worlds import draw_worlds

        return self.drawn(draw_worlds(worlds, self.room, self.metrics))

    def process(self, process: ProcessPicture) -> PrintedModel:
        from generator.layout.models.processes import draw_process

        drawn = draw_process(process, self.room, self.metrics)
        if drawn is None:
            return self.listed(process_table(process))
        printed = self.drawn([drawn.drawing])
        if drawn.has_repeats:
            printed.figure.key.append(KeyItem(None, _REPEATS))
        return printed

    def plot(self, plot: Plot) -> PrintedModel:
        from generator.layout.plots.painting import draw_plot

        drawing, key = draw_plot(plot, self.metrics)
        printed = self.drawn([drawing])
        printed.figure.key.extend(key)
        return printed

    def units(self, net: UnitNet) -> PrintedModel:
        from generator.layout.models.units import draw_units

        if drawing := draw_units(net, self.room, self.metrics):
            return self.drawn([drawing])
        if drawing := draw_units(net.bare(), self.room, self.metrics):
            caption = f"{self.figure.listed_caption} {_WEIGHTS_LISTED}"
            figure = self.drawn([drawing]).figure._replace(caption=caption)
            return PrintedModel(figure, list(unit_tables(net, with_values=False)))
        return self.listed(*unit_tables(net))

    def with_tables(self, first: list[Tile], tables: Sequence[SmallTable]) -> PrintedModel:
        """A table that is wider than the page follows as an ordinary one, which can be cut."""
        narrow, wide = [], []
        for table in tables:
            if table_tile(table, self.metrics).size.width <= self.room.width:
                narrow.append(table)
            else:
                wide.append(plain_table(table))
        rows = tables_abreast(first, narrow, self.room.width, self.metrics)
        return self.drawn(rows)._replace(tables=wide)

    def drawn(self, rows: list[Drawing]) -> PrintedModel:
        return PrintedModel(bare_figure(self.figure)._replace(above=rows))

    def listed(self, *tables: Table) -> PrintedModel:
        caption = f"{self.figure.listed_caption} {_LISTED}"
        return PrintedModel(FigureLayout(self.figure.number, caption, key=[]), tables)
