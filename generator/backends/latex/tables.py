"""A laid-out table as a tabular, built by PyLaTeX. Its widths are fixed, so one pass will do."""

from __future__ import annotations

from pylatex import Command, LongTable, NoEscape, Tabular

from generator.backends.latex.escape import NEW_LINE, Tex
from generator.backends.latex.text import to_tex
from generator.layout.tables import Strip, TableLayout


def tabular(table: TableLayout) -> Tex:
    """A tabular, or for a long table a longtable, which repeats its header on each page."""
    if table.long:
        return _long_table(table)
    return _short_table(table)


def _short_table(table: TableLayout) -> Tex:
    environment = Tabular(_columns(table), width=len(table.widths))
    _add_header(environment, table)
    _add_rows(environment, table)
    environment.append(Command("bottomrule"))
    return Tex(environment.dumps())


def _long_table(table: TableLayout) -> Tex:
    environment = LongTable(_columns(table), width=len(table.widths))
    _add_header(environment, table)
    environment.end_table_header()
    environment.append(Command("bottomrule"))
    environment.end_table_footer()
    _add_rows(environment, table)
    return Tex(environment.dumps())


def _columns(table: TableLayout) -> str:
    """In the column types L and R, which the preamble defines."""
    columns = zip(table.align, table.widths, strict=True)
    return "".join(f"{side.upper()}{{{width:.1f}bp}}" for side, width in columns)


def _add_header(environment: Tabular, table: TableLayout) -> None:
    environment.append(Command("toprule"))
    _add_strip(environment, table.header)
    environment.append(Command("midrule"))


def _add_rows(environment: Tabular, table: TableLayout) -> None:
    for number, row in enumerate(table.rows):
        if table.airy and number > 0:
            environment.append(Command("RowGap"))
        for strip in row:
            _add_strip(environment, strip)


def _add_strip(environment: Tabular, strip: Strip) -> None:
    environment.add_row([NoEscape(NEW_LINE.join(map(to_tex, lines))) for lines in strip])
