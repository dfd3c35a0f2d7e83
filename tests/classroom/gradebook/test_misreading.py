"""A mend never changes what an unchanged paper says."""

from pathlib import Path

import pytest

from tests.classroom.gradebook.helpers import column, totals, type_in, write

SUM = "  - {text: What is 2 + 2?, correct: 4, points: 2}\n"
PICK = "  - {text: Which is optimal?, choices: [BFS, DFS], correct: BFS, points: 3}\n"
ESSAY = "  - {text: Discuss., points: 5}\n"
REORDERED = PICK.replace("BFS, DFS", "DFS, BFS")


@pytest.fixture
def mark(cli):
    def call(*problems):
        write("hw.yaml", "title: HW\nproblems:\n" + "".join(problems))
        return cli("mark", "hw.yaml", "in")

    write("in/ada.yaml", "name: Ada\n1: 4\n2: a\n")
    assert call(SUM, PICK, ESSAY).status == 0
    return call


@pytest.mark.parametrize("problems", [(PICK, SUM, ESSAY), (PICK, ESSAY), (SUM, REORDERED, ESSAY)])
def test_it_stops_until_the_order_is_back(mark, problems):
    before = Path("marks/marks.csv").read_bytes()
    assert "would not be read as they were written" in mark(*problems).err
    assert Path("marks/marks.csv").read_bytes() == before
    assert mark(SUM, PICK, ESSAY).status == 0


def test_renumbered_papers_are_marked(mark):
    write("in/ada.yaml", "name: Ada\n2: 4\n1: a\n")
    assert mark(PICK, SUM, ESSAY).status == 0
    assert totals() == ["5"]


def test_points_over_a_lowered_maximum_wait(mark):
    type_in(0, "3 by hand", "5")
    mark(SUM, PICK, ESSAY)
    lighter = ESSAY.replace("5", "3")
    assert "now has only 3 to give" in mark(SUM, PICK, lighter).out
    assert column("waiting") == ["2"]
    type_in(0, "3 by hand", "5 ok")
    mark(SUM, PICK, lighter)
    assert column("waiting") == ["0"]
