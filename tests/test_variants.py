import json
from pathlib import Path

import pytest

from generator.classroom.variants import make_variants
from generator.core.errors import SheetError
from generator.core.limits import Limits
from generator.pipeline.outputs import digest
from generator.render.latex import render
from tests.helpers import EXAMPLES, HOMEWORKS, document, nodes, read, source
from tests.test_constraints import AUSTRALIA
from tests.test_search import PUZZLE, ROW

GRAPH = {
    "kind": "graph",
    "start": "S",
    "goal": "G",
    "edges": [["S", "A", 2], ["S", "B", 6], ["A", "B", 3], ["A", "G", 9], ["B", "G", 4]],
    "heuristic": {"S": 8, "A": 6, "B": 4, "G": 0},
}
MAP = {"kind": "map", "colors": ["black", "gray", "red"], "picture": "2 5 3 3\n2 4 1 4\n4 4 4 4\n"}
TREE = {"kind": "game-tree", "tree": [[[3, 5], [6, 9]], {"name": "NO", "children": [[1, 2], [0, -1]]}]}
SEARCH, BACKTRACKING = ["tree", "cost", "admissible"], ["tree", "solution", "assignments"]
CASES = {
    "puzzle": (PUZZLE, "astar", SEARCH),
    "row": ({**ROW, "start": "BBBWWWE"}, "greedy", SEARCH),
    "graph": (GRAPH, "astar", SEARCH),
    "inadmissible": ({**GRAPH, "heuristic": {**GRAPH["heuristic"], "A": 12}}, "astar", SEARCH),
    "grid": ({"kind": "grid", "picture": "S..#.\n.#.#.\n.#..G\n", "heuristic": "manhattan"}, "astar", SEARCH),
    "picture": (MAP, "backtracking", BACKTRACKING),
    "borders": (AUSTRALIA, "backtracking", BACKTRACKING),
    "tree": (TREE, "alpha-beta", ["tree", "pruned"]),
}


def variants(text, number, seed=7):
    return make_variants(read(text), number, str(seed), Limits(), lambda status: None)


def profile(text):
    """The work and the traits, from the answers alone."""
    got = read(text).answers()["q"]
    work = len(list(nodes(got["tree"]))) - len(got.get("pruned", ())) - ("solution" in got)
    backtracks = "solution" in got and sum(bool(n["children"]) for n in nodes(got["tree"])) > len(got["solution"])
    return (
        work,
        (got.get("cost") is None, got.get("solution") is None, got.get("admissible")),
        (backtracks, bool(got.get("pruned"))),
    )


@pytest.mark.parametrize("name", CASES)
def test_variants_are_fair_and_all_different(name):
    given, algorithm, asks = CASES[name]
    original = source(given, {"algorithm": algorithm}, asks, vary=True)
    work, same, kept = profile(original)
    key = {
        "puzzle": "start",
        "row": "start",
        "grid": "picture",
        "picture": "picture",
        "borders": "borders",
        "tree": "tree",
    }.get(name, "edges")
    for seed in range(6):
        made = variants(original, 4, seed)
        for text in made:
            its_work, its_same, its_kept = profile(text)
            assert abs(its_work - work) <= 0.2 * work and its_same == same
            assert all(mine >= its for its, mine in zip(kept, its_kept, strict=True))
        problems = [read(text).problems[0].case.problem for text in (original, *made)]
        assert len({problem.identity() if name == "tree" else str(problem.setting(key)) for problem in problems}) == 5
        assert len({len(getattr(problem, "domains", ())) for problem in problems}) == 1
        assert variants(original, 2, seed) == made[:2]


def test_a_seed_gives_these_very_files_on_any_machine():
    made = [
        text
        for given, algorithm, asks in CASES.values()
        for text in variants(source(given, {"algorithm": algorithm}, asks, vary=True), 2)
    ]
    assert digest("".join(made).encode())[:12] == "9fa9a3797cd2"


@pytest.mark.parametrize(
    "sheet", [s for s in HOMEWORKS + EXAMPLES if "vary: true" in s.read_text()], ids=lambda path: path.stem
)
def test_shipped_sheets_vary_and_keep_their_words(sheet):
    second = variants(sheet, 2)[1]
    for before, after in zip(read(sheet).walk(), read(second).walk(), strict=True):
        assert [before.keys.setting(k) for k in ("title", "text", "note", "points", "ask")] == [
            after.keys.setting(k) for k in ("title", "text", "note", "points", "ask")
        ]
    assert render(document(second)).tex.count("Variant 2") == 2  # the title block and the running head


def test_a_small_map_still_serves_a_class():
    made = variants(source(MAP, {"algorithm": "backtracking"}, "steps", vary=True), 30)
    assert len({read(text).problems[0].case.problem.picture_ for text in made}) == 30


def test_a_part_with_its_own_heuristic_keeps_its_verdict():
    parts = [{"ask": "admissible"}, {"given": {"heuristic": {"S": 8, "A": 12, "B": 4, "G": 0}}, "ask": "admissible"}]
    for text in variants(source(GRAPH, parts=parts, vary=True), 5):
        assert [part["admissible"] for part in read(text).answers().values()] == [True, False]
        assert len({part.case.problem.edges for part in read(text).walk()}) == 1


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (source({"kind": "nim", "piles": [2]}, None, "tree", vary=True), "`nim` cannot vary"),
        (source(TREE, None, "tree"), "no problem is marked"),
        (source(TREE, None, "tree", vary=True, answer="It is 5."), "every-variant"),
        (source({**ROW, "start": "BWE"}, {"algorithm": "bfs"}, "path", vary=True), "fair variant"),
    ],
)
def test_refusals_write_nothing(cli, text, says):
    Path("a.yaml").write_text(text)
    ran = cli("variants", "a.yaml", "-n", 9, "-o", "v")
    assert (ran.status, says in ran.err, "a.yaml:1:" in ran.err, Path("v").exists()) == (2, True, True, False)


def test_an_answer_that_always_holds_may_stay():
    assert "Always." in variants(source(TREE, None, "tree", vary=True, answer="Always.", every_variant=True), 1)[0]
    with pytest.raises(SheetError):
        variants(source(TREE, vary=True, parts=[{"answer": "Deep."}]), 1)


def test_more_can_be_added_but_an_edited_one_is_kept(cli):
    Path("a.yaml").write_text(json.dumps(json.loads(source(TREE, None, "tree", vary=True))))
    assert [cli("variants", "a.yaml", "-n", n, "--seed", 1, "-o", "v").status for n in (2, 3)] == [0, 0]
    Path("v/a-02.yaml").write_text("mine")
    assert "already exists" in cli("variants", "a.yaml", "-n", 4, "--seed", 1, "-o", "v").err
    assert sorted(path.name for path in Path("v").iterdir()) == ["a-01.yaml", "a-02.yaml", "a-03.yaml"]
