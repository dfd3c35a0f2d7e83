from pathlib import Path

import pytest

from tests.classroom.gradebook.helpers import SHEET, right_for, totals, write, write_variants


@pytest.fixture(autouse=True)
def a_paper(cli):
    write_variants()
    write("in/a.yaml", f"name: Ada\nvariant: 1\n{right_for(1)}")


def test_the_original_among_its_variants_is_passed_over_aloud(cli):
    write("variants/week3.yaml", SHEET)
    assert "variants/week3.yaml: it is no variant" in cli("mark", "variants", "in").out
    assert totals() == ["7"]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (f"variant: 3\n{SHEET.replace('Week 3', 'Week 4')}", "differ from those of week3-01.yaml"),
        (f"variant: 2\n{SHEET}", "week3-02.yaml is variant 2 too"),
    ],
)
def test_a_stranger_among_the_variants_is_refused(cli, text, fault):
    write("variants/x.yaml", text)
    ran = cli("mark", "variants", "in")
    assert ran.status == 2 and fault in ran.err
    assert not Path("marks").exists()


def test_a_folder_of_unrelated_sheets_is_refused(cli):
    write("sheets/a.yaml", SHEET)
    write("sheets/b.yaml", SHEET)
    assert "are not variants of one sheet" in cli("mark", "sheets", "in").err


def test_too_many_variants_are_refused_unread(cli, monkeypatch):
    monkeypatch.setattr("generator.classroom.gradebook.sheets.MOST_STUDENTS", 1)
    write("variants/broken.yaml", "[")
    assert "past the limit of 1 variants" in cli("mark", "variants", "in").err
