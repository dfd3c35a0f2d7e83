import shutil
from pathlib import Path

import pytest

from generator.classroom.gradebook.questions import parts_of, successors
from tests.classroom.gradebook.helpers import (
    RIGHT,
    ROSTER,
    SHEET,
    column,
    refused,
    rows,
    save,
    totals,
    type_in,
    write,
)
from tests.classroom.helpers import GRAPH
from tests.helpers import read, source

SEARCH = "  - {points: 3, text: Why is breadth-first search complete?, answer: By levels.}\n"
GAMES = "  - {points: 3, text: Compare minimax with expectimax., answer: Chance.}\n"
LOGIC = "  - {points: 3, text: What is a Horn clause?, answer: One head.}\n"
REWORDED = SEARCH.replace("Why is breadth-first search", "Why is breadth-first tree search")
VARIED = """\
problems:
  - vary: true
    points: 4
    given:
      kind: graph
      start: S
      goal: G
      edges: [[S, A, 2], [S, B, 6], [A, B, 3], [A, C, 7],
              [B, C, 2], [B, D, 5], [C, G, 4], [D, G, 3]]
    solve: {algorithm: uniform-cost}
    ask: [cost, tree]
"""


def by_hand():
    """Ada's marks, by part."""
    cells = rows()[0].items()
    return {key.removesuffix(" by hand"): text for key, text in cells if "by hand" in key and text}


def mend(*problems):
    write("week3.yaml", "problems:\n" + "".join(problems))


@pytest.fixture
def essays(mark):
    """Marks again. Ada has 1 for her essay on search, and 2 for that on games."""
    mend(SEARCH, GAMES)
    write("in/ada.yaml", "id: 007\n")
    mark()
    type_in(0, "1 by hand", "1")
    type_in(0, "2 by hand", "2")
    return mark


@pytest.mark.parametrize("is_marked_between", [True, False])
@pytest.mark.parametrize(
    ("problems", "marks"),
    [
        ([LOGIC, SEARCH, GAMES], {"2": "1", "3": "2"}),
        ([GAMES, SEARCH], {"2": "1", "1": "2"}),
        ([REWORDED, GAMES], {"1": "1", "2": "2"}),
        ([LOGIC, GAMES, REWORDED], {"3": "1", "2": "2"}),
        ([SEARCH.replace("points: 3", "points: 5"), GAMES], {"1": "1", "2": "2"}),
    ],
)
def test_marks_stay_with_their_questions(essays, problems, marks, is_marked_between):
    if is_marked_between:
        essays()
    mend(*problems)
    assert "check the marks that you gave there" in essays().out
    assert by_hand() == marks
    essays()
    assert by_hand() == marks


@pytest.mark.parametrize("problems", [[GAMES], [LOGIC, GAMES], [SEARCH, SEARCH, GAMES]])
def test_a_mark_whose_question_is_not_plain_stops_the_run_until_its_column_is_renamed(
    essays, problems
):
    mend(*problems)
    assert "the mark `1` under `1 by hand` for Ada Lovelace (007) has no place" in refused(essays)
    path = Path("marks/marks.csv")
    path.write_bytes(path.read_bytes().replace(b"1 by hand", b"Old"))
    assert essays().status == 0
    assert (by_hand(), column("Old")[0]) == ({str(len(problems)): "2"}, "1")


def test_twins_keep_their_marks_in_order_while_another_part_is_mended(mark):
    mend(SEARCH, SEARCH, GAMES)
    write("in/ada.yaml", "id: 007\n")
    mark()
    type_in(0, "2 by hand", "1")
    mend(LOGIC, SEARCH, SEARCH, GAMES)
    mark()
    assert by_hand() == {"3": "1"}


def test_with_no_record_the_screen_says_that_marks_go_by_number(essays):
    Path("marks/.answersheet-marks.json").unlink()
    assert "go by their columns' numbers" in essays().out


def test_the_marks_of_a_deleted_row_stay_with_their_questions(essays):
    essays()
    save(rows()[1:])
    mend(GAMES)
    assert "has no place" in refused(essays)
    mend(GAMES, SEARCH)
    essays()
    assert by_hand() == {"2": "1", "1": "2"}


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("week3.yaml", SHEET.replace("correct: 4", "correct: 3"), "the answer of part sum changed"),
        ("week3.yaml", SHEET.replace("points: 6", "points: 8"), "the points of part route changed"),
        ("week3.yaml", SHEET.replace("A -> C, ", ""), "the instance of part route changed"),
        ("week3.yaml", SHEET.replace("bfs", "dfs"), "the settings of part route changed"),
        ("week3.yaml", SHEET.replace("  - {id: sum", "  # {id: sum"), "what was part sum is gone"),
        ("in/ada.yaml", "id: 007\nsum: 4\n", "the paper changed, or another counts"),
        ("in/ada.yaml", f"id: 13\n{RIGHT}", "no paper counts now"),
        ("class.csv", ROSTER.replace("Ada Lovelace,007\n", ""), "no longer in the class"),
    ],
)
def test_a_total_changes_with_its_reason_on_the_screen(marked, name, text, reason):
    write(name, text)
    assert f"  {reason}: Ada Lovelace (007) from 7 to " in marked().out
    assert "since the last run" not in marked().out


def test_a_mark_by_hand_is_a_reason_too(marked):
    type_in(0, "essay by hand", "2")
    assert "`essay by hand` was typed: Ada Lovelace (007) from 7 to 9" in marked().out


@pytest.fixture
def dealt(cli):
    """Marks again. Ada has 1 for the tree that she drew on her variant."""
    write("week3.yaml", VARIED)
    write("class.csv", ROSTER)
    assert cli("variants", "week3.yaml", "--roster", "class.csv", "-o", "variants").status == 0
    write("in/ada.yaml", "id: 007\n1 cost: 1\n")
    cli("mark", "variants", "in")
    type_in(0, "1 by hand", "1")
    return lambda: cli("mark", "variants", "in")


@pytest.mark.parametrize("has_codes", [True, False])
def test_another_deal_stops_the_run(dealt, cli, has_codes):
    cli(
        "variants",
        "week3.yaml",
        "--roster",
        "class.csv",
        "-o",
        "variants",
        "--redeal",
        "--seed",
        "9",
    )
    for path in [] if has_codes else Path("variants").glob("*.yaml"):
        write(path, path.read_text(encoding="utf-8").replace("code:", "# code:"))
    assert "the instances in week3-01.yaml are not those that marks was marked on" in refused(dealt)


def test_renewed_variants_keep_their_marks(dealt, cli):
    write("week3.yaml", VARIED.replace("problems:\n", f"problems:\n{LOGIC}"))
    write("class.csv", ROSTER.replace("id\n", "id\nLate Comer,99\n"))
    assert cli("variants", "week3.yaml", "--roster", "class.csv", "-o", "variants").status == 0
    assert "1 is now 2" in dealt().out
    assert by_hand() == {"2": "1"}


@pytest.fixture
def earlier_release(mark):
    """Marks again, in a folder that 09f7369 wrote twice. José's essay was marked after that."""
    shutil.copytree(Path(__file__).with_name("earlier_release"), ".", dirs_exist_ok=True)
    return mark


def test_an_earlier_releases_folder_opens_with_every_mark(earlier_release):
    for _ in range(2):
        assert "attention" not in earlier_release().out
        assert totals() == ["9.5", "8", "4"]
        assert (column("waiting"), column("your waiting")[0]) == (["0"] * 3, "for a note")
    assert not list(Path("marks").rglob("*.yours.*"))


def test_an_earlier_releases_marks_outlast_a_mend_but_not_new_numbers(earlier_release):
    sheet = Path("week3.yaml").read_text()
    write("week3.yaml", sheet.replace("problems:\n", f"problems:\n{LOGIC}"))
    assert "rename the column, mark again" in refused(earlier_release)
    write("week3.yaml", sheet.replace("correct: 4", "correct: 5"))
    assert "the sheet has changed: Ada Lovelace (007) from 9.5 to 8.5" in earlier_release().out
    assert column("3 by hand") == ["2.5", "1", ""]


def test_another_of_is_another_question():
    def parts(of):
        return parts_of(read(source(GRAPH, None, "true-costs", of=of, text="How far is it?")))

    assert successors(parts("A, B"), parts(["A", "B"])) == {"q": "q"}
    assert successors(parts("A"), parts("B")) == {}
