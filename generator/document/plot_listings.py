"""Plots and neural networks as tables, for a terminal, a screen reader, and a page too small."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import compress

from generator.core.numbers import Exact, decimal
from generator.document.blocks import Table
from generator.document.plots import Plot, PlotArrow, PlotLine, PlotPoint, PlotRegion, UnitNet

Cells = tuple[str, ...]

_ROLES = {"row": "", "query": "the query", "center": "centre", "old center": "first centre"}


def plot_tables(plot: Plot, most: int) -> Iterator[Table]:
    """A table of more than `most` rows keeps its two ends. Marked points are listed last."""
    points = sorted(plot.points, key=lambda point: point.ringed or point.role != "row")
    header = ("Point", plot.across, plot.up, plot.grouping or "Group", "Note")
    yield _table(header, list(map(_point_cells, points)), "lrrll", most)
    if plot.lines:
        lines = [(line.label, _positive_side(line, plot)) for line in plot.lines]
        yield _table(("Line", "Positive where"), lines, "ll", most)
    if plot.regions:
        regions = [(_bounds(region, plot), region.group) for region in plot.regions]
        yield _table(("Region", plot.grouping or "Group"), regions, "ll", most)
    if plot.arrows:
        yield _table(("Mark", "From", "To"), list(map(_arrow_cells, plot.arrows)), "lll", most)


def unit_tables(net: UnitNet, with_values: bool = True) -> Iterator[Table]:
    """One for each layer that has something to list, with a row for each unit."""
    sources: list[str] = []
    for layer in net.layers:
        header = [layer.title or "Unit"]
        rows = [[unit.name] for unit in layer.units]
        if any(any(unit.weights) for unit in layer.units):
            header += (f"from {name}" for name in sources)
            for row, unit in zip(rows, layer.units, strict=True):
                row += unit.weights
        if any(unit.bias for unit in layer.units):
            header.append("Bias")
            for row, unit in zip(rows, layer.units, strict=True):
                row.append(unit.bias)
        if with_values:
            header.append("Value")
            for row, unit in zip(rows, layer.units, strict=True):
                row.append(unit.value)
        if len(header) > 1:
            table = Table(tuple(header), tuple(map(tuple, rows)), "l".ljust(len(header), "r"))
            yield table if all(map(all, rows)) else table._replace(role="blank")
        sources = [unit.name for unit in layer.units]


def _table(header: Cells, rows: Sequence[Cells], align: str, most: int) -> Table:
    """Without its empty columns."""
    kept = [any(column) for column in zip(*rows, strict=True)] or [True] * len(header)
    header, *body = (tuple(compress(row, kept)) for row in (header, *rows))
    if len(body) > most:
        end = most // 2
        left_out = (f"… {len(body) - 2 * end:,} more", *[""] * (len(header) - 1))
        body = [*body[:end], left_out, *body[-end:]]
    return Table(header, tuple(body), "".join(compress(align, kept)))


def _point_cells(point: PlotPoint) -> Cells:
    note = "ringed" if point.ringed else _ROLES[point.role]
    return point.name, decimal(point.x), decimal(point.y), point.group, note


def _arrow_cells(arrow: PlotArrow) -> Cells:
    start, end = (f"({decimal(x)}, {decimal(y)})" for x, y in (arrow.start, arrow.end))
    return "arrow" if arrow.has_head else "link", start, end


def _positive_side(line: PlotLine, plot: Plot) -> str:
    if line.is_degenerate:
        return "everywhere" if line.constant > 0 else "nowhere"
    text = decimal(line.constant)
    for weight, name in (line.across, plot.across), (line.up, plot.up):
        sign, size = ("−", -weight) if weight < 0 else ("+", weight)
        text += f" {sign} {decimal(size)} × {name}"
    return f"{text} > 0"


def _bounds(region: PlotRegion, plot: Plot) -> str:
    across = _between(region.left, plot.across, region.right)
    up = _between(region.bottom, plot.up, region.top)
    return " and ".join(filter(None, (across, up))) or "everywhere"


def _between(low: Exact | None, name: str, high: Exact | None) -> str:
    if high is None:
        return "" if low is None else f"{name} > {decimal(low)}"
    below = f"{name} ≤ {decimal(high)}"
    return below if low is None else f"{decimal(low)} < {below}"
