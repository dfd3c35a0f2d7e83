import pytest

from tests.classroom.gradebook.helpers import RIGHT, WRONG_SUM, attention, totals, write

CANVAS = 'Student,ID,SIS User ID\n"Zhang, Wei",48102,1\n"Zhang, Wei",48103,2\n'
MOODLE = "Identifier,Full name\nParticipant 88123,Wei Zhang\nParticipant 88124,Wei Zhang\n"


@pytest.mark.parametrize(
    ("roster", "file"),
    [
        (CANVAS, "zhangwei_48103_991_hw.yaml"),
        (CANVAS, "zhangwei_LATE_48103_991_hw.yaml"),
        (CANVAS, "48103_991_hw.yaml"),
        (CANVAS, "_48103_991_hw.yaml"),
        (CANVAS, "LATE_48103_991_hw.yaml"),
        (CANVAS, "hang_48103_991_hw.yaml"),
        (MOODLE, "Wei Zhang_88124_assignsubmission_file_/hw.yaml"),
    ],
)
def test_the_number_in_an_uploads_name_tells_namesakes_apart(mark, roster, file):
    write("class.csv", roster)
    write(f"in/{file}", RIGHT)
    mark()
    assert totals() == ["", "7"]


def test_namesakes_are_told_apart_with_no_roster(mark, cli):
    write("in/zhangwei_48102_991_hw.yaml", RIGHT)
    write("in/zhangwei_48103_992_hw.yaml", WRONG_SUM)
    cli("mark", "week3.yaml", "in")
    assert totals() == ["7", "6"]


def test_a_number_that_equals_a_classmates_id_does_not_overrule_the_name(mark):
    write("in/lovelaceada_12_991_hw.yaml", RIGHT)
    mark()
    assert totals() == ["7", "", ""]


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("lovelaceada_5_991_hw", "lovelaceada_5_995_hw-1"),
        ("lovelaceada_5_991_hw", "lovelaceada_LATE_5_995_hw"),
        ("ada", "ada (1)"),
        ("hw-3", "hw-3-1"),
        ("ada_v2", "ada_v3"),
        ("b", "a late"),
    ],
)
def test_the_file_whose_name_is_plainly_later_counts(mark, earlier, later):
    write(f"in/{later}.yaml", f"id: 007\n{RIGHT}")
    write(f"in/{earlier}.yaml", f"id: 007\n{WRONG_SUM}")
    mark()
    assert totals()[0] == "7"
    assert f"in/{later}.yaml counts as the later; this paper earns 6" in attention()


def test_the_last_row_counts_unless_it_is_empty(mark):
    write("form.csv", "Timestamp,id,sum\nt,12,5\nt,12,4\nt,12,\n")
    mark(answers="form.csv")
    assert totals() == ["", "1", ""]
    assert (
        "form.csv, row 2: José Núñez (12) has two papers, and form.csv, row 3 counts" in attention()
    )
