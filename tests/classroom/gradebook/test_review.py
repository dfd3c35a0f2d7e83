from pathlib import Path

import pytest

from tests.classroom.gradebook.helpers import (
    RIGHT,
    SHEET,
    attention,
    column,
    feedback,
    refused,
    rows,
    save,
    totals,
    type_in,
    write,
    write_variants,
)

REVIEW = "marks/review.csv"
VAGUE = "see the back"


def hand_in(student, answer, more=""):
    write(f"in/{student}.yaml", f"id: {student}\n{more}{RIGHT.replace('sum: 4', f'sum: {answer}')}")


def settle(position, points):
    type_in(position, "points", points, REVIEW)


@pytest.fixture
def doubted(mark):
    """Marks again. Ada's sum is wrong, and José and Alan gave the same unreadable one."""
    for student, answer in [("007", "5"), ("12", VAGUE), ("13", "see  the back")]:
        hand_in(student, answer)
    mark()
    return mark


def test_each_different_answer_has_one_row_with_the_right_one_beside_it(doubted):
    shown = ["part", "ask", "typed", "right answer", "students", "verdict", "points"]
    assert [[row[header] for header in shown] for row in rows(REVIEW)] == [
        ["sum", "correct", VAGUE, "4", "2", "unreadable", ""],
        ["sum", "correct", "5", "4", "1", "wrong", ""],
    ]
    assert column("waiting") == ["3", "4", "4"]


def test_points_count_for_all_who_gave_the_answer_and_show_in_the_feedback(doubted):
    settle(0, "0,5")
    settle(1, "1")
    assert "review.csv now count in part sum: Ada Lovelace (007) from 6 to 7" in doubted().out
    assert "changed" not in doubted().out
    assert (totals(), column("waiting")) == (["7", "6.5", "6.5"], ["3"] * 3)
    assert "earns 0.5 of 1 point, marked by hand" in feedback("Alan-Turing-13")
    assert attention() == "Nothing needs attention.\n"


def test_no_points_settle_an_answer_and_an_emptied_cell_unsettles_it(doubted):
    type_in(1, "essay by hand", "0")
    for typed, waiting in [("0", "0"), ("", "1")]:
        settle(0, typed)
        doubted()
        assert column("waiting")[1] == waiting


def test_only_the_commonest_wrong_answers_are_listed_but_any_may_be_added(mark):
    answers = [10, 11, 12, 13, 14, 15, 16, 16]
    write("class.csv", "id\n" + "".join(f"s{n}\n" for n in range(len(answers))))
    for number, answer in enumerate(answers):
        hand_in(f"s{number}", answer)
    mark()
    assert column("typed", REVIEW) == ["16", "10", "11", "12", "13"]
    added = {"part": "sum", "ask": "correct", "typed": "15", "points": "1"}
    save([*rows(REVIEW), added], name=REVIEW)
    mark()
    mark()
    assert totals() == ["6"] * 5 + ["7", "6", "6"]


def test_points_and_notes_survive_a_spreadsheet_that_sorts_and_retypes(doubted):
    table = [{**row, "typed": "03-Apr", "Note": ""} for row in rows(REVIEW)]
    table[0].update({"points": "0,5", "Note": "on paper"})
    save(table[::-1], ";", REVIEW)
    doubted()
    assert totals() == ["6", "6.5", "6.5"]
    assert (column("typed", REVIEW), column("Note", REVIEW)) == ([VAGUE, "5"], ["on paper", ""])


def test_an_answer_is_no_formula(doubted):
    hand_in("007", "=cmd|x")
    doubted()
    assert "'=cmd|x" in column("typed", REVIEW)


def test_points_outlast_a_run_without_their_answer(doubted):
    settle(1, "1")
    hand_in("007", "6")
    doubted()
    doubted()
    assert totals()[0] == "6"
    hand_in("007", "5")
    doubted()
    assert totals()[0] == "7"


@pytest.mark.parametrize("name", ["review.csv", ".answersheet-marks.json"])
def test_points_outlast_the_loss_of_one_file(doubted, name):
    settle(0, "1")
    doubted()
    Path("marks", name).unlink()
    assert doubted().status == 0
    assert (totals(), column("points", REVIEW)) == (["6", "7", "7"], ["1", ""])


def test_points_do_not_pass_to_another_right_answer_and_come_back_with_their_own(doubted):
    settle(0, "1")
    doubted()
    write("week3.yaml", SHEET.replace("correct: 4", "correct: 7"))
    assert f"1 for `{VAGUE}`, given while the right answer was `4`" in doubted().out
    assert totals() == ["6"] * 3
    write("week3.yaml", SHEET)
    doubted()
    assert totals() == ["6", "7", "7"]


def test_points_for_a_question_that_is_now_worth_more_are_listed(doubted):
    settle(0, "1")
    write("week3.yaml", SHEET.replace("points: 1,", "points: 2,"))
    assert "given out of 1, is now out of 2" in doubted().out


def test_points_follow_their_part_and_not_a_twin_that_takes_its_number(mark):
    first, second = "  - {text: Two and two?, correct: 4}\n", "  - {text: Legs?, correct: 4}\n"
    write("week3.yaml", f"problems:\n{first}{second}")
    write("in/a.yaml", f"id: 007\n1: {VAGUE}\n2: {VAGUE}\n")
    mark()
    settle(0, "1")
    write("week3.yaml", f"problems:\n{second}{first}")
    for _ in range(2):
        mark()
        assert (column("1")[0], column("2")[0]) == ("0", "1")


def test_one_text_has_a_row_for_each_instance(cli):
    write_variants()
    path = Path("variants/week3-02.yaml")
    write(path, path.read_text().replace("B -> G", "B -> G, C -> G"))
    for number in (1, 2):
        write(f"in/{number}.yaml", f"id: {number}\nvariant: {number}\nroute:\n  path: S, B, G\n")
    cli("mark", "variants", "in")
    assert column("variants", REVIEW) == ["1", "2"]
    settle(1, "3")
    cli("mark", "variants", "in")
    assert column("route") == ["0", "3"]


def test_an_adjustment_settles_an_answer_and_is_not_counted_beside_its_points(doubted):
    type_in(1, "adjustment", "1")
    doubted()
    assert (totals(), column("waiting")) == (["6", "7", "6"], ["3", "3", "4"])
    settle(0, "1")
    for _ in range(2):
        assert "has 1 under `adjustment`, of which 0 count" in doubted().out
        assert totals() == ["6", "7", "7"]
    type_in(1, "adjustment", "1 ok")
    type_in(2, "adjustment", "2")
    for _ in range(2):
        doubted()
        assert totals() == ["6", "8", "9"]


def test_an_adjustment_from_before_a_verdict_was_overridden_is_listed(doubted):
    type_in(0, "adjustment", "1")
    doubted()
    settle(1, "1")
    assert "has 1 under `adjustment`, given while" in doubted().out


@pytest.mark.parametrize(
    ("header", "text", "message"),
    [("points", "1/2", "is not a number"), ("verdict", "right", "changes no mark")],
)
def test_a_cell_that_gives_no_points_stops_the_run(doubted, header, text, message):
    type_in(0, header, text, REVIEW)
    assert message in refused(doubted)


def test_two_rows_for_one_answer_stop_the_run(doubted):
    settle(0, "1")
    save([*rows(REVIEW), {**rows(REVIEW)[0], "points": "0"}], name=REVIEW)
    assert "has a row on line 2 too" in refused(doubted)


def test_points_past_the_most_count_and_are_listed(doubted):
    settle(1, "10")
    assert "10 for `5`, not 0 to 1" in doubted().out
    assert totals()[0] == "16"
    assert rows()[0]["waiting"] == "12"  # 9 too many, and 3 for the essay


def test_someone_elses_review_is_moved_aside(mark):
    hand_in("007", "5")
    write(REVIEW, "my notes")
    mark()
    assert Path("marks/review.yours.csv").read_text() == "my notes"
