import random
from fractions import Fraction
from pathlib import Path

from generator.classroom.gradebook.decimals import apportioned
from tests.classroom.gradebook.helpers import RIGHT, feedback, rows, type_in, write

OURS = ["variant", "route", "sum", "essay", "essay by hand", "adjustment", "total", "waiting"]


def test_the_rosters_columns_come_first_and_are_unchanged(mark):
    write("class.csv", 'Student,ID,Total,total\n"Núñez, José",007,-5,88\n')
    write("in/a.yaml", f"id: 7\n{RIGHT}")
    mark()
    (row,) = rows()
    assert list(row) == ["Student", "ID", "Total", "roster total", "name", "id", *OURS]
    assert list(row.values())[:4] == ["Núñez, José", "007", "-5", "88"]
    assert (row["id"], row["total"]) == ("007", "7")
    assert Path("marks/marks.csv").read_bytes().startswith("\ufeff".encode())


def test_a_name_is_neither_a_formula_nor_a_path(mark):
    names = ["=2+2", "+1", "@x", "../../etc/x", "CON", "con"]
    write("class.csv", "id,name\n" + "".join(f"a{i},{name}\n" for i, name in enumerate(names)))
    for number in range(len(names)):
        write(f"in/{number}.yaml", f"id: a{number}\n{RIGHT}")
    mark()
    type_in(0, "essay by hand", "1")
    assert "attention" not in mark().out
    assert [row["name"] for row in rows()][:3] == ["'=2+2", "'+1", "'@x"]
    assert "Total: 8 of 10" in feedback("2-2-a0")
    assert "../../etc/x" in feedback("etc-x-a3")
    assert len(list(Path("marks/feedback").iterdir())) == len(names)


def test_thirds_add_up_to_the_sheets_total(mark):
    parts = "".join(f"    - {{text: Q, correct: {n}}}\n" for n in (1, 2, 3))
    write("week3.yaml", f"problems:\n  - points: 10\n    parts:\n{parts}")
    write("in/a.yaml", "id: 007\n1.1: 1\n1.2: 2\n1.3: 3\n")
    write("in/b.yaml", "id: 12\n1.1: 9\n1.2: 2\n1.3: 3\n")
    mark()
    found = [[row[header] for header in ("1.1", "1.2", "1.3", "total")] for row in rows()]
    assert found == [["3.34", "3.33", "3.33", "10"], ["0", "3.34", "3.33", "6.67"], [""] * 4]


def test_rounding_keeps_each_share_and_their_sum_close():
    dice, unit = random.Random(1), Fraction(1, 100)
    for _ in range(200):
        shares = {str(i): Fraction(dice.randint(0, 30), dice.randint(1, 13)) for i in range(8)}
        points = apportioned(shares, unit)
        assert all(abs(points[key] - shares[key]) < unit for key in shares)
        assert abs(sum(points.values()) - sum(shares.values())) <= unit / 2


def test_a_part_called_total_gets_another_header(mark):
    write("week3.yaml", "problems:\n  - {id: total, text: Q, correct: 1}\n")
    write("in/a.yaml", "id: 007\ntotal: 1\n")
    assert "each question counts as 1" in mark().out
    assert (rows()[0]["part total"], rows()[0]["total"]) == ("1", "1")
