"""The lines of a table's cells, and where it may break, settled before any engine runs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import ceil

from generator.core.records import NamedTuple
from generator.core.words import BOLD, strong
from generator.document.blocks import Table
from generator.document.elements import reworded
from generator.document.prose import Prose, Text
from generator.layout.columns import SCALE, TIGHT_GUTTER, Column, Fit, fit_columns
from generator.layout.formulas import extra_height
from generator.layout.metrics import Metrics
from generator.layout.pager import SMALL_TEXT
from generator.layout.wrapping import wrap, wrap_prose

# In points.
BETWEEN_FOLDS = 16
_ROW_GAP = 3
_ROOM_TO_WRITE = 11  # what each row of a blank table has beyond its text
_ROOM_FOR_A_LETTER = 4
_WIDTH_FOR_AN_ENTRY = 90
_RULES = 18  # the three rules, with the space round them and round the table

# In lines.
_TALLEST_STRIP = 8
_LONGEST_KEPT_WHOLE = 8
_LONGEST_BLANK_KEPT_WHOLE = 10

# In rows.
_FEWEST_TOGETHER = 2
_PAGES_OF_ROWS = 100
_TOGETHER_IN_PAGES_OF_ROWS = 6  # each section costs the engine time
_SHORTEST_FOLD = 4
_MANY_ROWS = 32

Lines = Sequence[Text]  # of one cell


class _Folding(NamedTuple):
    """How many folds may stand abreast, and how many rows each may have."""

    most_abreast: int
    longest: int


_FOLDING = _Folding(most_abreast=3, longest=10)
_CLOSE_FOLDING = _Folding(most_abreast=5, longest=16)  # for many rows
_BLANK_FOLDING = _Folding(most_abreast=2, longest=9)  # three such sets fill a page


class Strip(NamedTuple):
    """Cells side by side, inside which no page can break. A tall row is cut into several."""

    cells: list[Lines]
    starts_row: bool = True
    marked: bool = False

    @property
    def line_count(self) -> int:
        return max(map(len, self.cells))

    @property
    def is_plain(self) -> bool:
        """Whether it has no formula, so that its number of lines settles its height."""
        return all(isinstance(line, str) for cell in self.cells for line in cell)

    @property
    def height(self) -> float:
        return max(
            SMALL_TEXT.line * len(cell) + sum(map(extra_height, cell)) for cell in self.cells
        )


class TableLayout(NamedTuple):
    """A table with every cell broken into lines, in sections that each stay on one page.

    The sections of a `folded` table stand abreast, each under its own header. Those of any other
    follow one another, and the header is repeated on each page.
    """

    widths: list[float]  # of the columns, in points
    gutter: float  # half of it is on each side of each column
    align: str
    role: str
    header: Strip
    sections: list[list[Strip]]
    airy: bool  # a gap parts its rows
    folded: bool = False
    closely_ruled: bool = False
    has_pages_of_rows: bool = False  # in all its folds, so an engine should set it the cheapest way

    @property
    def long(self) -> bool:
        """Whether it may break across pages."""
        return len(self.sections) > 1 and not self.folded

    def heights(self) -> list[float]:
        """The heights of the stretches that stay together on a page."""
        gap = _ROW_GAP if self.airy else 0
        if self.role == "blank":
            gap = _ROOM_FOR_A_LETTER if self.closely_ruled else _ROOM_TO_WRITE
        heights = [sum(strip.height + gap for strip in section) for section in self.sections]
        if self.folded:
            heights = [max(heights)]
        heights[0] += self.header.height + gap + _RULES
        return heights


def lay_out_table(table: Table, room: float, metrics: Metrics) -> list[TableLayout]:
    """Fit a table into a width of `room` points, as one table or as several in turn."""
    rows = [tuple(map(_bold, table.header)), *table.rows]
    is_blank = table.role == "blank"
    columns = [Column(cells, is_blank, metrics) for cells in zip(*rows, strict=True)]
    fits = fit_columns(columns, room, table.naming)
    layouts = [_lay_out(table, rows, fit, metrics) for fit in fits]
    if len(layouts) > 1:
        return layouts
    if is_blank and not _is_closely_ruled(table):
        return _halved(table, rows, columns, room, metrics) or layouts
    if len(table.rows) < _MANY_ROWS:
        return list(_folded(layouts[0], room, _FOLDING))
    layouts += (_lay_out(table, rows, fit, metrics) for fit in _narrower_fits(columns, room))
    return min((list(_folded(each, room, _CLOSE_FOLDING)) for each in layouts), key=_height)


def _halved(
    table: Table,
    rows: Sequence[tuple[Text, ...]],
    columns: list[Column],
    room: float,
    metrics: Metrics,
) -> list[TableLayout]:
    """A long blank table as two folds, unless it takes running text, which is set flush left."""
    sides = {side for side, each in zip(table.align, columns, strict=True) if each.is_written_in}
    fit, *others = fit_columns(columns, (room - BETWEEN_FOLDS) // 2 - 1)
    widths = zip(fit.widths, columns, strict=False)
    is_cramped = any(w < (_WIDTH_FOR_AN_ENTRY if c.is_written_in else c.wanted) for w, c in widths)
    if others or is_cramped or not sides or "l" in sides:
        return []
    folds = list(_folded(_lay_out(table, rows, fit, metrics), room, _BLANK_FOLDING))
    return folds if folds[0].folded else []


def _is_closely_ruled(table: Table) -> bool:
    """Whether it is a long blank table, whose centred columns take only short entries."""
    return table.role == "blank" and len(table.rows) >= _MANY_ROWS and set(table.align) == {"c"}


def _narrower_fits(columns: Sequence[Column], room: float) -> Iterator[Fit]:
    """For two folds abreast, and for more. Long titles are broken, but no word is."""
    least = sum(column.least + TIGHT_GUTTER for column in columns)
    for abreast in range(2, _CLOSE_FOLDING.most_abreast + 1):
        share = (room + BETWEEN_FOLDS) // abreast - BETWEEN_FOLDS - 1
        if least <= share:
            yield from fit_columns(columns, share)


def _height(layouts: list[TableLayout]) -> float:
    return sum(sum(layout.heights()) for layout in layouts)


def _bold(title: Text) -> Text:
    """Its formulas stay as they are, or only the words in them would be bold."""
    if isinstance(title, Prose):
        return title._replace(elements=tuple(reworded(each, strong) for each in title.elements))
    if title:
        return strong(title)
    return ""


def _lay_out(
    table: Table, rows: Sequence[tuple[Text, ...]], fit: Fit, metrics: Metrics
) -> TableLayout:
    """Those columns that the fit has. The first of the rows is the header."""
    header, *body = (_wrap_row(row, fit, metrics) for row in rows)
    body = [row._replace(marked=position in table.marked) for position, row in enumerate(body)]
    return TableLayout(
        widths=fit.widths,
        gutter=fit.gutter,
        align="".join(table.align[position] for position in fit.positions),
        role=table.role,
        header=header,
        sections=_sections([strip for row in body for strip in _cut(row)], table.role),
        airy=_has_tall_row(body),
        closely_ruled=_is_closely_ruled(table),
        has_pages_of_rows=len(body) > _PAGES_OF_ROWS,
    )


def _wrap_row(row: Sequence[Text], fit: Fit, metrics: Metrics) -> Strip:
    cells: list[Lines] = []
    for position, width in zip(fit.positions, fit.widths, strict=True):
        cell = row[position]
        if isinstance(cell, Prose):
            cells.append(wrap_prose(cell, width / SCALE, metrics))
        else:
            cells.append(wrap(cell, width / SCALE, metrics))
    return Strip(cells)


def _cut(row: Strip) -> Iterator[Strip]:
    """Cut a tall row across, so that a page can break inside it."""
    for start in range(0, row.line_count, _TALLEST_STRIP):
        cells = [cell[start : start + _TALLEST_STRIP] for cell in row.cells]
        yield Strip(cells, starts_row=start == 0, marked=row.marked)


def _sections(strips: list[Strip], role: str) -> list[list[Strip]]:
    """A short table is one section. No section of another would look lost on a page."""
    longest = _LONGEST_BLANK_KEPT_WHOLE if role == "blank" else _LONGEST_KEPT_WHOLE
    if _line_count(strips) <= longest:
        return [strips]
    together = _TOGETHER_IN_PAGES_OF_ROWS if len(strips) > _PAGES_OF_ROWS else _FEWEST_TOGETHER
    sections: list[list[Strip]] = [[]]
    for strip in strips:
        if _has_at_least(sections[-1], together) and not _heads(sections[-1][-1], strip):
            sections.append([])
        sections[-1].append(strip)
    if not _has_at_least(sections[-1], _FEWEST_TOGETHER):
        last = sections.pop()
        sections[-1] += last
    return sections


def _heads(strip: Strip, below: Strip) -> bool:
    """A row that starts in bold stays with one that does not."""
    starts = ("".join(map(str, each.cells[0])).startswith(BOLD) for each in (strip, below))
    return list(starts) == [True, False]


def _has_at_least(strips: list[Strip], rows: int) -> bool:
    """A strip of the greatest height counts for any number of rows."""
    return len(strips) >= rows or _line_count(strips) >= _TALLEST_STRIP


def _line_count(strips: list[Strip]) -> int:
    return sum(strip.line_count for strip in strips)


def _folded(table: TableLayout, room: float, folding: _Folding) -> Iterator[TableLayout]:
    """A long, narrow table as folds abreast. Each set of folds is read through before the next."""
    strips = [strip for section in table.sections for strip in section]
    fold = table._replace(folded=True)
    if _fitting_abreast(fold, room) < 2:
        fold = fold._replace(gutter=TIGHT_GUTTER)
    abreast = min(_fitting_abreast(fold, room), folding.most_abreast, len(strips) // _SHORTEST_FOLD)
    is_even = _line_count(strips) <= len(strips) + len(strips) // _MANY_ROWS
    if not table.long or abreast < 2 or not is_even:
        yield table
        return
    sets = ceil(len(strips) / (abreast * folding.longest))
    folds = _even_shares(strips, sets * abreast)
    for start in range(0, len(folds), abreast):
        sections = folds[start : start + abreast]
        yield fold._replace(sections=sections, airy=any(map(_has_tall_row, sections)))


def _has_tall_row(rows: list[Strip]) -> bool:
    return any(row.height > SMALL_TEXT.line for row in rows)


def _fitting_abreast(table: TableLayout, room: float) -> int:
    width = sum(table.widths) + table.gutter * len(table.widths)
    return int((room + BETWEEN_FOLDS) // (width + BETWEEN_FOLDS))


def _even_shares(strips: list[Strip], count: int) -> list[list[Strip]]:
    """The earlier shares take what is left over."""
    size, over = divmod(len(strips), count)
    starts = [index * size + min(index, over) for index in range(count + 1)]
    return [strips[starts[index] : starts[index + 1]] for index in range(count)]
