import csv
from pathlib import Path

import yaml

from generator.classroom.papers.answers_file import parse_paper
from generator.classroom.papers.blank import blank_answers
from generator.classroom.variants import stock
from tests.classroom.helpers import MINIMAX, TREE
from tests.helpers import read, source

SHEET = source(TREE, MINIMAX, "values", vary=True)
ODD_TEXTS = [
    "NO", "007", "=2+2", "O'Brien", "a: b #c", "$x$", "**x**", "李明", "../x", "null", '"Q" \\n',
    "#1", "[a", "<<",
]  # fmt: skip


def hand_out(cli, names, sheet=SHEET, folder="v"):
    Path("a.yaml").write_text(sheet)
    with Path("class.csv").open("w", encoding="utf-8", newline="") as file:
        rows = [[name, name, "two\nlines"] for name in names]
        csv.writer(file).writerows([["name", "id", "<<"], *rows])
    return cli("variants", "a.yaml", "--roster", "class.csv", "-o", folder)


def texts_in(folder):
    return [path.read_text(encoding="utf-8") for path in sorted(Path(folder).glob("*.yaml"))]


def test_names_and_ids_stay_text_from_roster_to_paper(cli):
    assert hand_out(cli, ODD_TEXTS).status == 0
    for number, (name, text) in enumerate(zip(ODD_TEXTS, texts_in("v"), strict=True), 1):
        row = {"name": name, "id": name, "<<": "two\nlines"}
        assert yaml.safe_load(text)["student"] == {"name": name, "id": name, "roster": row}
        sheet = read(text)
        assert sheet.keys.student == (name, name, tuple(row.items()))
        for slip in ("", "q: [3\n"):
            paper = parse_paper((blank_answers(sheet) + slip).encode(), "mine.yaml", sheet)
            assert (paper.name, paper.id, paper.variant) == (name, name, str(number))


def test_a_roster_gets_the_instances_of_so_many_variants(cli):
    hand_out(cli, ["Ada", "Bo", "Cy"])
    cli("variants", "a.yaml", "-n", 3, "-o", "plain")
    named, plain = ([yaml.safe_load(text) for text in texts_in(each)] for each in ("v", "plain"))
    assert [sheet["problems"] for sheet in named] == [sheet["problems"] for sheet in plain]


def test_a_student_added_at_the_end_changes_nobody_else_s(cli):
    hand_out(cli, ["Ada", "Bo"])
    before = texts_in("v")
    assert hand_out(cli, ["Ada", "Bo", "Cy"]).status == 0
    assert texts_in("v")[:-1] == before


def test_the_original_s_student_is_replaced(cli):
    hand_out(cli, ["Ada"], yaml.safe_dump({**yaml.safe_load(SHEET), "Student": "Zed"}))
    assert read(texts_in("v")[0]).keys.student.name == "Ada"


def test_a_sheet_that_does_not_vary_gives_named_copies(cli):
    fixed = source(TREE, MINIMAX, "value")
    assert "named copies" in hand_out(cli, ["Ada", "Bo"], fixed).out
    assert [read(text).answers() for text in texts_in("v")] == [read(fixed).answers()] * 2


def test_a_class_larger_than_the_fair_variants_is_told_what_to_do(cli, monkeypatch):
    monkeypatch.setattr(stock, "_MOST_MISSES", 100)
    sheet = source({"kind": "game-tree", "tree": [[9, 8], [1, 2]]}, MINIMAX, "best-move", vary=True)
    ran = hand_out(cli, ["Ada", "Bo", "Cy"], sheet)
    assert ran.status == 2 and "for 3 students" in ran.err and "split the roster" in ran.err
    assert not Path("v").exists()
