import pytest

from tests.classroom.helpers import ASTAR, BACKTRACKING, QUEENS
from tests.helpers import source
from tests.instances import LOSSY


def test_a_file_for_another_sheet_is_refused(check):
    assert check(source(QUEENS, BACKTRACKING, "steps"), "route: {cost: 3}\n").status == 2


@pytest.mark.parametrize(
    "answers",
    [
        "q:\n\tcost: 3\n\tpath: SABG\n",
        "q:\n  cost: 3\n     path: SABG\n",
        "q:\ncost:3\npath: SABG\n",
        "cost: 3\r\npath: “S A B G”\r\n",
        "q cost: 3\nq, path: SABG\n",
        "```yaml\nq:\n  Cost: 3\n  PATH: SABG\n```\n",
    ],
)
def test_the_layout_of_the_file_may_slip(check, answers):
    assert check(source(LOSSY, ASTAR, ["cost", "path"]), answers).status == 0
