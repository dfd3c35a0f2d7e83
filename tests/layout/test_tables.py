"""Fitting tables into a width."""

import pytest

from generator.backends.metrics import shared_metrics
from generator.core.words import plain
from generator.document.blocks import Table
from generator.layout.tables import BETWEEN_FOLDS, TableLayout, lay_out_table
from tests.layout.test_pages import monospace

ROOM = 490


def laid_out(header: list[str], rows: list[list[str]], role: str = "plain") -> list[TableLayout]:
    table = Table(tuple(header), tuple(map(tuple, rows)), "l" * len(header), role)
    return lay_out_table(table, ROOM, shared_metrics())


def width_of(table: TableLayout) -> float:
    return sum(table.widths) + table.gutter * len(table.widths)


def rows_of(table: TableLayout) -> list[list[str]]:
    strips = [strip for section in table.sections for strip in section]
    return [[" ".join(lines) for lines in strip.cells] for strip in strips]


@pytest.mark.parametrize("variables", [4, 10, 17, 30])
def test_a_wide_grid_keeps_every_column_and_word_within_the_room(variables: int) -> None:
    names = [f"X{number}" for number in range(variables)]
    domain = "broccoli cauliflower kale"
    tables = laid_out(["Step", *names], [["first", *[domain] * variables]])
    titles = [[plain(lines[0]) for lines in table.header.cells] for table in tables]
    assert {row[0] for row in titles} == {"Step"}
    assert [title for row in titles for title in row[1:]] == names
    for table in tables:
        assert width_of(table) <= ROOM + 0.01
        assert set(rows_of(table)[0]) == {"first", domain}


def test_a_word_breaks_only_if_it_is_wider_than_the_room_that_is_left() -> None:
    (fits,) = laid_out(["a", "b"], [["x" * 70, "some words " * 5]])
    (breaks,) = laid_out(["a", "b"], [["x" * 200, "some words"]])
    assert rows_of(fits)[0][0] == "x" * 70
    assert rows_of(breaks)[0][0].replace(" ", "") == "x" * 200
    assert width_of(breaks) <= ROOM + 0.01


@pytest.mark.parametrize("count", [9, 20, 31, 100])
def test_a_long_narrow_table_folds_and_keeps_its_order(count: int) -> None:
    rows = [[str(number), "Arad", "366"] for number in range(count)]
    tables = laid_out(["No.", "State", "h"], rows)
    assert [row for table in tables for row in rows_of(table)] == rows
    for table in tables:
        abreast = len(table.sections)
        assert table.folded
        assert abreast in (2, 3, 4, 5)
        assert abreast * width_of(table) + (abreast - 1) * BETWEEN_FOLDS <= ROOM


def test_a_short_table_stays_in_one_piece() -> None:
    (table,) = laid_out(["No."], [[str(number)] for number in range(8)])
    assert len(table.sections) == 1


def test_a_blank_table_gives_its_empty_columns_the_spare_width() -> None:
    (table,) = laid_out(["Step", "Node", "Frontier"], [["1", "", ""]] * 20, "blank")
    assert not table.folded
    assert width_of(table) == pytest.approx(ROOM)
    assert table.widths[0] < 30 < 200 < min(table.widths[1:])


@pytest.mark.parametrize(("align", "is_folded"), [("lc", True), ("ll", False)])
def test_a_long_blank_table_folds_unless_it_takes_running_text(align: str, is_folded: bool) -> None:
    table = Table(("State", "Value"), tuple((f"s{n}", "") for n in range(18)), align, "blank")
    assert [each.folded for each in lay_out_table(table, 490, monospace(500))] == [is_folded]


def test_one_wrapped_row_does_not_keep_a_long_table_from_folding() -> None:
    rows = [["a", "b"]] * 80 + [["a", "word " * 14]]
    assert all(each.folded for each in laid_out(["X", "Y"], rows))
