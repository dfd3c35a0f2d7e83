"""A whole term: deal, collect, mark, mend the sheet, add a student, regrade, review and upload."""

from pathlib import Path
from zipfile import ZipFile

import yaml

from tests.classroom.gradebook.helpers import column, feedback, rows, totals, type_in, write

GAME = """\
  - id: game
    text: Solve the game.
    points: 4
    given: {kind: game-tree, tree: [[3, 12, 8], [2, 4, 6], [14, 5, 2]]}
    vary: true
    solve: {algorithm: minimax}
    ask: value
"""
SLIP = "  - {id: sum, text: What is 2 + 2?, correct: 5, points: 2}\n"
ESSAY = "  - {text: Discuss the Turing test., points: 4}\n"
SURVEY = "  - {text: Name your favourite game., points: 0}\n"
WORKSHEET = "Identifier,Full name,Grade,Maximum grade,Last modified (grade),Feedback comments\n"
NUMBERS = {"Ada": 1, "Ben": 2, "Cy": 3, "Di": 4}


def write_sheet(*problems):
    write("hw.yaml", "title: HW\nproblems:\n" + "".join(problems))


def enrol(*names):
    lines = (f"Participant {NUMBERS[name]},{name},,10.00,-,Well done\n" for name in names)
    write("class.csv", WORKSHEET + "".join(lines))


def variant_of(name):
    sheets = (yaml.safe_load(path.read_bytes()) for path in Path("variants").glob("*.yaml"))
    return next(sheet for sheet in sheets if sheet["student"]["name"] == name)


def tree_of(name):
    game = next(each for each in variant_of(name)["problems"] if each.get("id") == "game")
    return game["given"]["tree"]


def hand_in(name, total="4", code=None):
    """With the game's true value."""
    variant = variant_of(name)
    signature = f"name: {name}\nvariant: {variant['variant']}\ncode: {code or variant['code']}\n"
    write(f"in/{name}.yaml", f"{signature}game: {max(map(min, tree_of(name)))}\nsum: {total}\n")


def uploaded():
    return {row["Identifier"]: row["Grade"] for row in rows("marks/upload.csv")}


def test_a_term(cli):
    def deal(*options):
        ran = cli("variants", "hw.yaml", "--roster", "class.csv", "-o", "variants", *options)
        assert ran.status == 0, ran.err
        return ran.out

    def mark():
        ran = cli("mark", "variants", "in", "--roster", "class.csv")
        assert ran.status == 0, ran.err
        return ran.out

    write_sheet(GAME, SLIP, ESSAY)
    enrol("Ada", "Ben", "Cy")
    deal("--seed", "7")
    trees = {name: tree_of(name) for name in ("Ada", "Ben", "Cy")}
    hand_in("Ada")
    hand_in("Ben", "two pairs")
    hand_in("Cy", "5")
    assert "no grade is ready" in mark()
    assert (totals(), column("waiting")) == (["4", "4", "6"], ["4", "6", "4"])

    for position, points in enumerate("431"):
        type_in(position, "3 by hand", points)
    assert "`3 by hand` was typed" in mark()
    assert totals() == ["8", "7", "7"]
    assert uploaded() == {"Participant 1": "8", "Participant 3": "7"}

    # The key is mended, a question goes before the essay, and a late student before everyone.
    write_sheet(GAME, SLIP.replace("correct: 5", "correct: 4"), SURVEY, ESSAY)
    enrol("Di", "Ada", "Ben", "Cy")
    assert "is new, for Di" in deal()
    assert {name: tree_of(name) for name in trees} == trees
    said = mark()
    assert totals() == ["", "10", "7", "5"]
    assert column("4 by hand") == ["", "4", "3", "1"]
    assert "2 totals have changed" in said
    assert "the answer of part sum changed: Ada (Participant 1) from 8 to 10" in said

    hand_in("Di", code=variant_of("Ada")["code"])
    assert "code does not fit" in mark()
    assert totals()[0] == ""
    hand_in("Di")
    assert "a paper now counts" in mark()
    type_in(0, "4 by hand", "0")
    assert column("typed", "marks/review.csv")[0] == "two pairs"
    type_in(0, "points", "1.5", "marks/review.csv")
    said = mark()
    assert "review.csv now count in part sum: Ben (Participant 2) from 7 to 8.5" in said
    assert column("waiting") == ["0"] * 4
    assert uploaded() == {
        f"Participant {number}": total for number, total in enumerate(["10", "8.5", "5", "6"], 1)
    }
    assert "Feedback comments" not in rows("marks/upload.csv")[0]
    with ZipFile("marks/feedback.zip") as archive:
        letter = archive.read("Ben_2_assignsubmission_file_feedback.txt").decode()
    assert letter == feedback("Ben-Participant-2")
    assert "changed" not in mark()

    assert "will no longer fit" in deal("--redeal")
    ran = cli("mark", "variants", "in", "--roster", "class.csv")
    assert "nothing was written" in ran.err
    assert totals() == ["6", "10", "8.5", "5"]
