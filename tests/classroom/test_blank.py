from pathlib import Path

from tests.classroom.helpers import each_shipped_sheet, verdicts


@each_shipped_sheet
def test_the_blank_form_reads_back_as_unanswered(cli, sheet):
    assert cli("check", sheet, "mine.yaml", "--blank").status == 0
    ran = cli("check", sheet, "mine.yaml", "--json")
    assert set(verdicts(ran).values()) <= {"unanswered", "unchecked"}


@each_shipped_sheet
def test_the_blank_form_never_replaces_a_filled_one(cli, sheet):
    Path("mine.yaml").write_text("filled in")
    assert cli("check", sheet, "mine.yaml", "--blank").status == 1
    assert Path("mine.yaml").read_text() == "filled in"
