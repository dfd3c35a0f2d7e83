import pytest

from tests.classroom.gradebook.helpers import (
    RIGHT,
    SHEET,
    WRONG_SUM,
    attention,
    feedback,
    right_for,
    rows,
    totals,
    write,
    write_variants,
)

TWO = "{name: Ada Lovelace, id: 007}", "{name: Alan Turing, id: 13}"


@pytest.mark.parametrize(
    ("file", "heading"),
    [
        ("a.yaml", "id: 12"),
        ("a.yml", "name: jose  NUNEZ"),
        ("a.txt", "name: Núñez, José"),
        ("a.yaml", "name: Nunez Jose"),
        ("a.yaml", "id: 0012"),
        ("12.yaml", ""),
        ("jose_nunez_answers.yaml", ""),
        ("José Núñez/answers.yaml", ""),
        ("José Núñez_4711_assignsubmission_file_/hw.yaml", ""),
        ("nunezjose_LATE_4711_90210_hw-1.yaml", ""),
    ],
)
def test_a_paper_finds_its_student(mark, file, heading):
    write(f"in/{file}", f"{heading}\n{RIGHT}")
    assert mark().status == 0
    assert totals() == ["", "7", ""]


def test_dropped_zeros_match_only_if_one_id_fits(mark):
    write("class.csv", "name,id\nAda,007\nJames,07\nAlan,013\n")
    write("in/a.yaml", f"id: 7\n{RIGHT}")
    write("in/b.yaml", f"id: 13\n{RIGHT}")
    mark()
    assert totals() == ["", "", "7"]
    assert "in/a.yaml:1: 7 could be Ada (007) or James (07); this paper earns 7" in attention()


def test_namesakes_are_told_apart_by_their_variants_or_not_at_all(cli):
    write_variants("{name: Li Wei, id: 1}", "{name: Li Wei, id: 2}")
    write("in/a.yaml", f"name: Li Wei\n{right_for(1)}")
    write("in/b.yaml", f"name: Li Wei\nvariant: 2\n{right_for(2)}")
    cli("mark", "variants", "in")
    assert totals() == ["", "7"]
    assert "Li Wei could be Li Wei (1) or Li Wei (2)" in attention()


def test_an_unknown_name_is_marked_but_is_nobodys_grade(cli):
    write_variants(*TWO)
    write("in/a.yaml", f"name: Mallory\nvariant: 2\n{right_for(2)}")
    assert cli("mark", "variants", "in").status == 1
    assert totals() == ["", ""]
    assert [(row["name"], row["total"]) for row in rows("marks/uncounted.csv")] == [
        ("Mallory", "7")
    ]
    assert "Total: 7 of 10" in feedback("uncounted/Mallory")


def test_a_nickname_beside_the_right_id_counts_and_is_listed(mark):
    write("in/a.yaml", f"name: Pepe\nid: 12\n{RIGHT}")
    assert "counted for José Núñez (12), though nobody has the name `Pepe`" in mark().out
    assert totals() == ["", "7", ""]


@pytest.mark.parametrize(
    ("file", "heading", "reason"),
    [
        ("a.yaml", "name: Ada Lovelace\nvariant: 2", "names variant 2, but was given variant 1"),
        ("a.yaml", "name: Ada Lovelace\nid: 13", "fits Alan Turing (13) but the name"),
        ("a.yaml", "id: 13\nvariant: 9", "there is no such variant"),
        ("lovelaceada_1_2_a.yaml", "id: 13", "the uploader `lovelaceada` fits Ada Lovelace"),
    ],
)
def test_a_paper_that_contradicts_itself_does_not_count(cli, file, heading, reason):
    write_variants(*TWO)
    write(f"in/{file}", f"{heading}\n{right_for(2)}")
    assert reason in cli("mark", "variants", "in").out
    assert totals() == ["", ""]


def test_an_unsigned_paper_goes_to_the_student_of_its_variant(cli):
    write_variants(*TWO)
    write("in/x.yaml", f"variant: 2\n{right_for(2)}")
    write("in/week3-01-answers.yaml", right_for(1))
    cli("mark", "variants", "in")
    assert totals() == ["7", "7"]


def test_variants_with_no_students_need_the_paper_to_name_one(cli):
    write_variants()
    write("in/a.yaml", f"name: Ada\nvariant: 2\n{right_for(2)}")
    write("in/b.yaml", f"name: Alan\n{right_for(1)}")
    assert "in/b.yaml:1: Alan names no variant" in cli("mark", "variants", "in").out
    found = [(row["name"], row["variant"], row["total"]) for row in rows()]
    assert found == [("Ada", "2", "7"), ("Alan", "", "")]


def test_a_variants_paper_is_not_marked_against_the_original(mark):
    write("in/a.yaml", f"id: 12\nvariant: 2\n{RIGHT}")
    assert "names variant `2`, but week3.yaml is none" in mark().out
    assert totals() == ["", "", ""]


def test_of_two_unrelated_files_the_first_counts_and_both_are_named(mark):
    write("in/ada.yaml", f"id: 007\n{WRONG_SUM}")
    write("in/mine.yaml", f"name: ada lovelace\n{RIGHT}")
    listed = "in/mine.yaml:1: Ada Lovelace (007) has two papers, and in/ada.yaml counts"
    assert f"{listed}; this paper earns 7" in mark().out
    assert totals() == ["6", "", ""]


def test_with_no_roster_the_class_is_whoever_handed_in(cli):
    write("week3.yaml", SHEET)
    write("in/a.yaml", f"name: Ada\n{RIGHT}")
    write("in/b.yaml", f"name: ADA\nid: 1\n{RIGHT}")
    write("in/grace.yaml", WRONG_SUM)
    assert "has two papers" in cli("mark", "week3.yaml", "in").out
    assert [(row["name"], row["total"]) for row in rows()] == [("ADA", "7"), ("grace", "6")]


def test_a_newer_roster_gives_the_order_and_loses_nobody(cli):
    write_variants(*TWO)
    write("class.csv", "name,id\nGrace Hopper,14\nAda Lovelace,7\n")
    write("in/a.yaml", f"id: 007\n{right_for(1)}")
    cli("mark", "variants", "in", "--roster", "class.csv")
    found = [(row["id"], row["variant"], row["total"]) for row in rows()]
    assert found == [("14", "", ""), ("7", "1", "7"), ("13", "2", "")]
