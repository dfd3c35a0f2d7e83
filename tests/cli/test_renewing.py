"""What was dealt stays dealt."""

import json
from pathlib import Path

import pytest

from tests.helpers import read

TREE = """\
  - text: Solve the game.
    given: {kind: game-tree, tree: [[3, 12, 8], [2, 4, 6], [14, 5, 2]]}
    vary: true
    solve: {algorithm: alpha-beta}
    parts:
      - {ask: value, points: 2}
      - {ask: pruned-leaves, points: 3}
"""
CLIMB = """\
  - given: {kind: queens, n: 5}
    vary: true
    solve: {algorithm: hill-climbing, start: [1, 1, 1, 1, 1]}
    ask: assignments
"""
ESSAY = "  - {text: Discuss., points: 4}\n"
CLASS = ["Ada,1", "Ben,2", "Cy,3"]


def write_sheet(*problems):
    Path("hw.yaml").write_text("title: HW\nproblems:\n" + "".join(problems), encoding="utf-8")


def files():
    return {path.name: path.read_bytes() for path in Path("variants").iterdir() if path.is_file()}


def sheets():
    """By student."""
    found = (read(path) for path in Path("variants").glob("*.yaml"))
    return {sheet.keys.student.name: sheet for sheet in found}


def dealt():
    """Each student's number, code, leaves and start."""
    return {
        name: (
            sheet.keys.variant,
            sheet.keys.code,
            {
                repr(part.case.problem.identity()) + repr(part.case.method.typed.get("start"))
                for part in sheet.problems
                if part.case
            },
        )
        for name, sheet in sheets().items()
    }


@pytest.fixture
def variants(cli):
    def call(rows=CLASS, *options):
        Path("class.csv").write_text("\n".join(["name,id", *rows]), encoding="utf-8")
        return cli("variants", "hw.yaml", "--roster", "class.csv", *options)

    write_sheet(TREE)
    assert call(CLASS, "--seed", "7").status == 0
    return call


def test_a_second_run_changes_nothing_and_needs_no_options(variants, cli):
    before = files()
    assert "wrote 0 files" in variants().out
    assert cli("variants", "hw.yaml").status == 0
    assert files() == before


def test_a_mend_renews_all_but_the_instances(variants):
    before = dealt()
    mended = TREE.replace("points: 3", "points: 5").replace("ask: value", "ask: best-move")
    write_sheet(ESSAY, mended.replace("alpha-beta", "alpha-beta, direction: right-to-left"))
    said = variants().out
    assert dealt() == before
    assert {sheet.points for sheet in sheets().values()} == {11}
    assert all("best-move" in sheet.answers()["2.1"] for sheet in sheets().values())
    for line in ("part 1 is new", "part 1 is now part 2", "part 2: `solve` changed"):
        assert line in said


def test_a_new_varied_problem_is_dealt_beside_the_old(variants):
    before = dealt()
    write_sheet(CLIMB, TREE)
    assert variants().status == 0
    after = dealt()
    assert all(after[name][:2] == before[name][:2] for name in before)
    assert all(after[name][2] > before[name][2] for name in before)
    write_sheet(CLIMB.replace("assignments", "[assignments, conflicts]"), TREE)
    assert variants().status == 0
    assert dealt() == after


def test_a_late_student_may_stand_anywhere_and_one_may_leave(variants):
    before = dealt()
    write_sheet(ESSAY, TREE)
    said = variants(["Zed,9", "Cy,3", "Ada,1"]).out
    after = dealt()
    assert {name: after[name] for name in before} == before
    assert after["Zed"][0] == 4
    assert after["Zed"][2] not in [instances for _, _, instances in before.values()]
    assert "Ben (2) is not in the roster" in said

    Path("variants/hw-02.yaml").unlink()
    variants(["Zed,9", "Cy,3", "Ada,1"])
    assert "Ben" not in dealt()
    variants(CLASS)
    assert dealt()["Ben"] == before["Ben"]


@pytest.mark.parametrize(
    ("problems", "rows", "said"),
    [
        ([TREE.replace("14", "15")], CLASS, "is not one that the variants were dealt from"),
        ([TREE.replace("    vary: true\n", "")], CLASS, "no longer has `vary`"),
        ([TREE, TREE], CLASS, "is not one that the variants were dealt from"),
        ([TREE + "      - {given: {tree: [[1, 5], [0, 9]]}, ask: value}\n"], CLASS, "not dealt"),
        ([TREE], ["Di,4", "Ed,5"], "for another class"),
        ([TREE], ["Ada,1", "Ben,22"], "may or may not be Ben (2)"),
    ],
)
def test_it_stops_where_an_instance_could_change(variants, problems, rows, said):
    before = files()
    write_sheet(*problems)
    ran = variants(rows)
    assert ran.status
    assert said in ran.err
    assert "--redeal" in ran.err
    assert files() == before


def test_a_variant_that_was_edited_by_hand_is_never_lost(variants):
    path = Path("variants/hw-02.yaml")
    edited = path.read_bytes().replace(b"Solve the game", b"Solve it")
    path.write_bytes(edited)
    assert "hw-02.yaml was edited by hand" in variants().err
    assert path.read_bytes() == edited
    assert variants(CLASS, "--redeal").status == 0
    assert files()["hw-02.yours.txt"] == edited


def test_a_new_deal_says_so_and_its_codes_refuse_the_old_papers(variants, cli):
    before = dealt()
    cli("check", "variants/hw-01.yaml", "in/ada.yaml", "--blank")
    assert f"code: {before['Ada'][1]}" in Path("in/ada.yaml").read_text(encoding="utf-8")
    assert "will no longer fit" in variants(CLASS[:2], "--redeal").out
    assert list(dealt()) in (["Ada", "Ben"], ["Ben", "Ada"])
    assert dealt()["Ada"][1:] != before["Ada"][1:]
    assert "has the code" in cli("check", "variants/hw-01.yaml", "in/ada.yaml").err
    assert "code does not fit" in cli("mark", "variants", "in").out


def as_an_earlier_release_wrote_them():
    """With no ledger and no codes."""
    Path("variants/.hw-dealt.json").unlink()
    for path in Path("variants").iterdir():
        lines = path.read_text(encoding="utf-8").splitlines(keepends=True)
        path.write_text("".join(each for each in lines if not each.startswith("code:")), "utf-8")


def test_a_folder_without_a_ledger_is_adopted_only_with_its_sheet_and_seed(variants):
    before = dealt()
    as_an_earlier_release_wrote_them()
    assert "--seed" in variants().err
    write_sheet(ESSAY, TREE)
    assert variants(CLASS, "--seed", "7").status == 1
    write_sheet(TREE)
    assert variants(CLASS, "--seed", "7").status == 0
    write_sheet(ESSAY, TREE)
    assert variants().status == 0
    assert dealt() == before


def test_a_ledger_that_cannot_be_read_stops_the_run(variants):
    Path("variants/.hw-dealt.json").write_text(json.dumps({"format": 1}), encoding="utf-8")
    assert "cannot be read" in variants().err


def test_a_problem_replaced_in_two_runs_changes_the_codes_until_it_is_back(variants):
    write_sheet(TREE, CLIMB)
    variants()
    before = dealt()
    for problems in ([CLIMB], [TREE.replace("14", "15"), CLIMB]):
        write_sheet(*problems)
        said = variants().out
    assert "no longer fit" in said
    assert all(dealt()[name][1] != before[name][1] for name in before)
    for problems in ([CLIMB], [TREE, CLIMB]):
        write_sheet(*problems)
        variants()
    assert dealt() == before


def test_an_override_may_come_only_with_a_new_part(cli):
    paths = """\
  - vary: true
    given: {kind: graph, start: S, goal: G,
      edges: "S -> A 1, S -> B 4, A -> B 2, A -> G 7, B -> G 3"}
    solve: {algorithm: uniform-cost}
    parts:
      - {ask: cost, points: 4}
"""
    write_sheet(paths)
    assert cli("variants", "hw.yaml", "-n", "2").status == 0
    write_sheet(paths.replace("points: 4", "points: 4, given: {goal: B}"))
    assert "handed out with another `given`" in cli("variants", "hw.yaml").err
    write_sheet(paths + "      - {ask: cost, points: 4, given: {goal: B}}\n")
    assert cli("variants", "hw.yaml").status == 0


def test_a_new_deal_keeps_the_earlier_one_for_marking(variants, cli):
    before = files()
    cli("check", "variants/hw-01.yaml", "in/ada.yaml", "--blank")
    assert "earlier-1" in variants(CLASS, "--redeal").out
    kept = Path("variants/earlier-1")
    assert {path.name: path.read_bytes() for path in kept.iterdir()} == before
    assert "1 of 3 students marked" in cli("mark", str(kept), "in").out
    assert "earlier" not in cli("build", "variants", "-o", "out").out
