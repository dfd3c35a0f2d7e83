"""A class of 30, from the roster to the gradebook."""

import json
from pathlib import Path

from tests.classroom.gradebook.helpers import attention, feedback, rows, save, write

# The order is worth 4, the path 3, the cost 3, the fact 2 and the essay 3.
SHEET = """\
title: Week 3
problems:
  - vary: true
    given:
      kind: graph
      start: S
      goal: G
      edges: [[S, A, 2], [S, B, 6], [A, B, 3], [A, C, 7],
              [B, C, 2], [B, D, 5], [C, G, 4], [D, G, 3]]
    solve: {algorithm: uniform-cost}
    parts:
      - {ask: order, points: 4, partial-credit: false}
      - {ask: [path, cost], points: 6, partial-credit: false}
  - {text: Which are primes?, choices: [2, 4, 5, 9], correct: [2, 5], points: 2}
  - {text: Why is uniform-cost search optimal?, answer: It goes by cost., points: 3}
"""
SIZE = 30
# By each student's number. All others earn 12 before the marks by hand.
TOTALS = {
    2: "9",  # the cost is 1 too high
    3: "8",  # two nodes of the order change places
    4: "10",  # the primes are left blank
    5: "9",  # the cost is unreadable
    6: "",  # absent
    7: "12",  # and a second paper, which would earn 9
    8: "",  # the paper names variant 9
    10: "",  # the paper is signed by a stranger
    11: "",  # the file is a scan
    12: "12",  # signed `LAST12, zoe`, with no id
    13: "0",  # the blank file is handed back
    14: "5",  # both the order and the cost are wrong
}


def name_of(number):
    return f"Zoë Last{number}"


def right_answers(cli, number):
    key = json.loads(cli("solve", "--json", f"variants/week3-{number:02}.yaml").out)
    return {**key["1.1"], **key["1.2"], "correct": "A, C"}


def filled_in(number, answers):
    """The student's blank file, with each answer after its colon."""
    text = Path(f"print/students/week3-{number:02}-answers.yaml").read_text(encoding="utf-8")
    for ask, answer in answers.items():
        assert f"\n  {ask}:" in text
        typed = ", ".join(answer) if isinstance(answer, list) else answer
        text = text.replace(f"\n  {ask}:", f"\n  {ask}: {typed}")
    return text


def with_slips(number, answers):
    if number in (2, 14):
        answers["cost"] += 1
    if number in (3, 14):
        first, second, third, *rest = answers["order"]
        answers["order"] = [first, third, second, *rest]
    if number == 4:
        del answers["correct"]
    if number == 5:
        answers["cost"] = "see the back"
    return {} if number == 13 else answers


def signed(number, text):
    """With other lines about the student, where a slip is planted in them."""
    about = {
        8: f"name: {name_of(8)}\nid: 008\nvariant: 9\n",
        10: "name: Mallory\nvariant: 10\n",
        12: "name: LAST12, zoe\n",
    }
    if number not in about:
        return text
    lines = text.splitlines(keepends=True)
    return about[number] + "".join(x for x in lines if not x.startswith(("name", "id", "variant")))


def hand_in(cli):
    for number in set(range(1, SIZE + 1)) - {6, 11}:
        text = filled_in(number, with_slips(number, right_answers(cli, number)))
        write(f"handed-in/paper-{number}.yaml", signed(number, text))
    write("handed-in/paper-7-again.yaml", filled_in(7, with_slips(2, right_answers(cli, 7))))
    write("handed-in/paper-11.pdf", "%PDF")


def test_a_class_goes_from_the_roster_to_the_gradebook(cli):
    write("week3.yaml", SHEET)
    students = "".join(f'"Last{n}, Zoë",{n:03},Lab {n % 3}\n' for n in range(1, SIZE + 1))
    write("class.csv", f"Student,ID,Section\n    Points Possible,,\n{students}")
    assert cli("variants", "week3.yaml", "--roster", "class.csv", "-o", "variants").status == 0
    assert cli("build", "variants", "--handout", "--engine", "typst", "-o", "print").status == 0
    hand_in(cli)

    ran = cli("mark", "variants", "handed-in", "-o", "marks")
    assert ran.status == 0
    expected = [TOTALS.get(number, "12") for number in range(1, SIZE + 1)]
    table = rows()
    assert [row["total"] for row in table] == expected
    assert [(row["ID"], row["variant"], row["Section"]) for row in table] == [
        (f"{n:03}", str(n), f"Lab {n % 3}") for n in range(1, SIZE + 1)
    ]
    assert [table[13][part] for part in ("1.1", "1.2", "2")] == ["0", "3", "2"]
    assert "1.2, cost: 22 of 26 right, 2 wrong, 1 unreadable, 1 unanswered" in ran.out
    for listed in ("paper-5.yaml", "Last6", "7-again", "paper-8.yaml", "Mallory", "paper-11.pdf"):
        assert listed in ran.out and listed in attention()
    uncounted = {row["name"]: row["total"] for row in rows("marks/uncounted.csv")}
    assert uncounted["Mallory"] == "12"

    # The teacher marks the essays and the scan in a spreadsheet, and corrects a paper.
    for row in table:
        row["3 by hand"] = "2,5" if row["total"] else ""
        row["id"] = row["ID"] = row["id"].lstrip("0")
    table[10]["adjustment"] = "11"
    save(sorted(table, key=lambda row: row["total"]), separator=";")
    write("handed-in/paper-8.yaml", filled_in(8, right_answers(cli, 8)))
    assert cli("mark", "variants", "handed-in", "-o", "marks").status == 0

    after = {"12": "14.5", "10": "12.5", "9": "11.5", "8": "10.5", "5": "7.5", "0": "2.5", "": ""}
    expected = [after[total] for total in expected]
    expected[7], expected[10] = "12", "11"
    assert [row["total"] for row in rows()] == expected
    assert rows()[0]["ID"] == "001"
    assert "3: 2.5 of 3 points, marked by hand" in feedback("Last2-Zoë-002")
    assert feedback("Last2-Zoë-002").endswith("Total: 11.5 of 15\n")
