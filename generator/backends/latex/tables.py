"""A laid-out table as tabulars, built by PyLaTeX. Their widths are fixed, so one pass will do."""

from __future__ import annotations

from pylatex import Command, NoEscape, Tabular

from generator.backends.latex.markup import NEW_LINE, Tex
from generator.backends.latex.text import to_tex
from generator.layout.tables import BETWEEN_FOLDS, Strip, TableLayout


def tabular(table: TableLayout) -> Tex:
    """Tabulars for one line, or for a long table a column of them, between which pages break."""
    settings = rf"\tabcolsep{table.gutter / 2:g}bp\relax"
    if table.role == "blank":
        settings += r"\RoomToWrite"
    if table.closely_ruled:
        settings += r"\def\arraystretch{1.33}"
    if table.long:
        return Tex(f"{settings}\n{_long_table(table)}")
    folds = (_tabular(table, section, opens=True, closes=True) for section in table.sections)
    return Tex(settings + "\n" + rf"\kern{BETWEEN_FOLDS}bp".join(folds))


def _long_table(table: TableLayout) -> str:
    lines = [rf"\TableHead{{{_tabular(table, [], opens=True)}}}"]
    for number, section in enumerate(table.sections):
        if number > 0:
            lines.append(r"\TableBreak")
        closes = number == len(table.sections) - 1
        rows = _tabular(table, section, continues=number > 0, closes=closes)
        lines.append(rf"\TableRows{{{rows}}}")
    return "%\n".join(lines)


def _tabular(
    table: TableLayout,
    strips: list[Strip],
    opens: bool = False,
    continues: bool = False,
    closes: bool = False,
) -> str:
    """One that `opens` has the header. One that `continues` follows other rows."""
    is_ruled = table.role == "blank"
    environment = Tabular(_columns(table, is_ruled), pos="t", width=len(table.widths))
    if opens:
        environment.append(Command("hline" if is_ruled else "toprule"))
        _add_strip(environment, table.header)
        environment.append(Command("hline" if is_ruled else "midrule"))
    for number, strip in enumerate(strips):
        if table.airy and not is_ruled and strip.starts_row and (continues or number > 0):
            environment.append(Command("RowGap"))
        if strip.marked:
            environment.append(Command("RowTint", f"{strip.height:g}"))
        _add_strip(environment, strip)
        if is_ruled:
            environment.append(Command("hline"))
    if closes and not is_ruled:
        environment.append(Command("bottomrule"))
    return str(environment.dumps())


def _columns(table: TableLayout, is_ruled: bool) -> str:
    """In the column types L, C and R, which the templates define."""
    pairs = zip(table.align, table.widths, strict=True)
    columns = [f"{side.upper()}{{{width:.1f}bp}}" for side, width in pairs]
    if is_ruled:
        return f"|{'|'.join(columns)}|"
    return "".join(columns)


def _add_strip(environment: Tabular, strip: Strip) -> None:
    environment.add_row([NoEscape(NEW_LINE.join(map(to_tex, lines))) for lines in strip.cells])
