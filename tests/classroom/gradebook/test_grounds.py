from pathlib import Path

import pytest

from tests.classroom.gradebook.helpers import (
    RIGHT,
    attention,
    feedback,
    right_for,
    rows,
    save,
    totals,
    type_in,
    write,
    write_variants,
)

NOTHING = "Nothing needs attention.\n"
TREE = """\
problems:
  - id: tree
    points: 4
    given: {kind: game-tree, tree: {A: {B: [3, 12], C: [2, 4]}}}
    solve: {algorithm: minimax}
    ask: values
"""


@pytest.fixture
def astray(cli):
    """Marks again, after a first run in which Ada answered Alan's variant."""
    write_variants("{name: Ada, id: 1}", "{name: Alan, id: 2}")
    write("in/ada.yaml", f"id: 1\nvariant: 2\n{right_for(2)}")
    write("in/alan.yaml", f"id: 2\nvariant: 2\n{right_for(2)}")
    cli("mark", "variants", "in")
    return lambda: cli("mark", "variants", "in")


def test_a_paper_counts_as_it_was_worked_while_its_row_has_that_variant(astray):
    assert "type its variant under `variant`" in attention()
    type_in(0, "variant", "2")
    for _ in range(2):
        astray()
        assert (totals(), attention()) == (["7", "7"], NOTHING)
    type_in(0, "variant", "1")
    astray()
    assert totals() == ["", "7"]


def test_an_adjustment_settles_a_paper_and_the_feedback_says_why(astray):
    type_in(0, "adjustment", "7")
    assert "attention" not in astray().out
    assert attention().startswith(f"{NOTHING}\nSettled by points in `adjustment` (2)")
    assert "does not count, as it answers variant 2" in feedback("Ada-1")


@pytest.mark.parametrize("is_marked_between", [True, False])
@pytest.mark.parametrize(("answer", "total"), [("3 ok", "9"), ("1", "7"), ("", "6")])
def test_a_mark_given_for_no_paper_is_listed_until_it_is_changed_or_confirmed(
    astray, is_marked_between, answer, total
):
    type_in(0, "adjustment", "3")
    if is_marked_between:
        astray()
    write("in/ada.yaml", f"id: 1\nvariant: 1\n{right_for(2)}")
    for _ in range(2):
        save(rows()[::-1])
        assert "has 3 under `adjustment`, given while no paper counted" in astray().out
    type_in(0, "adjustment", answer)
    for _ in range(2):
        astray()
        assert (totals()[0], attention()) == (total, NOTHING)


def test_a_mark_for_another_paper_is_listed_even_if_both_earn_alike(marked):
    type_in(0, "essay by hand", "2")
    marked()
    write("in/ada-2.yaml", f"name: Ada Lovelace\n{RIGHT}")
    assert "given while in/ada.yaml counted and earned 7" in marked().out


def test_node_values_do_not_count_both_by_hand_and_typed(cli):
    write("tree.yaml", TREE)
    write("in/ada.yaml", "name: Ada\n")
    cli("mark", "tree.yaml", "in")
    type_in(0, "tree by hand", "3")
    cli("mark", "tree.yaml", "in")
    assert totals() == ["3"]
    write("in/ada.yaml", "name: Ada\ntree:\n  values: A = 3, B = 3, C = 2\n")
    for _ in range(2):
        assert "typed and checked, so 0 of them count" in cli("mark", "tree.yaml", "in").out
        assert (totals(), rows()[0]["tree by hand"]) == (["4"], "3")
    assert feedback("Ada").endswith("Total: 4 of 4\n")


def test_an_unusual_mark_can_be_confirmed(marked):
    type_in(0, "essay by hand", "4 OK")
    marked()
    assert "unusual" not in marked().out
    assert totals()[0] == "11"


def test_a_mark_in_an_essays_own_column_is_its_mark_by_hand(marked):
    type_in(0, "essay", "2,5")
    type_in(2, "essay", "1")
    marked()
    marked()
    assert [row["essay by hand"] for row in rows()] == ["2.5", "", "1"]
    assert totals() == ["9.5", "6", "1"]
    type_in(0, "essay", "1")
    type_in(0, "essay by hand", "2")
    assert "different marks under `essay` and `essay by hand`" in marked().err


def test_a_damaged_record_keeps_the_marks(marked):
    type_in(0, "essay by hand", "2")
    marked()
    record = Path("marks/.answersheet-marks.json")
    record.write_text(record.read_text()[:100])
    assert "given while" not in marked().out
    assert totals()[0] == "9"
