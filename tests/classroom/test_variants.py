import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from generator.backends.latex.render import render
from generator.classroom import stock
from generator.classroom.variants import make_variants
from generator.core.errors import SheetError
from generator.core.limits import Limits
from tests.helpers import EXAMPLES, HOMEWORKS, document, nodes, read, source, words
from tests.topics.constraints.test_constraints import AUSTRALIA
from tests.topics.search.test_search import PUZZLE, ROW

GRAPH = {
    "kind": "graph",
    "start": "S",
    "goal": "G",
    "edges": [["S", "A", 2], ["S", "B", 6], ["A", "B", 3], ["A", "G", 9], ["B", "G", 4]],
    "heuristic": {"S": 8, "A": 6, "B": 4, "G": 0},
}
MAP = {"kind": "map", "colors": ["black", "gray", "red"], "picture": "2 5 3 3\n2 4 1 4\n4 4 4 4\n"}
TREE = {
    "kind": "game-tree",
    "tree": [[[3, 5], [6, 9]], {"name": "NO", "children": [[1, 2], [0, -1]]}],
}
SEARCH, BACKTRACKING = ["tree", "cost", "admissible"], ["tree", "solution", "assignments"]
CASES = {
    "puzzle": (PUZZLE, "astar", SEARCH),
    "row": ({**ROW, "start": "BBBWWWE"}, "greedy", SEARCH),
    "graph": (GRAPH, "astar", SEARCH),
    "inadmissible": ({**GRAPH, "heuristic": {**GRAPH["heuristic"], "A": 12}}, "astar", SEARCH),
    "grid": (
        {"kind": "grid", "picture": "S..#.\n.#.#.\n.#..G\n", "heuristic": "manhattan"},
        "astar",
        SEARCH,
    ),
    "picture": (MAP, "backtracking", BACKTRACKING),
    "borders": (AUSTRALIA, "backtracking", BACKTRACKING),
    "tree": (TREE, "alpha-beta", ["tree", "pruned", "value"]),
}


def variants(text, number, seed=7):
    return make_variants(read(text), number, str(seed), Limits(), lambda status: None).texts


def profile(text):
    """The work and the traits, from the answers alone."""
    got = read(text).answers()["q"]
    work = len(list(nodes(got["tree"]))) - len(got.get("pruned", ())) - ("solution" in got)
    backtracks = "solution" in got and sum(bool(n["children"]) for n in nodes(got["tree"])) > len(
        got["solution"]
    )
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
    for seed in range(2):
        made = variants(original, 4, seed)
        for text in made:
            its_work, its_same, its_kept = profile(text)
            assert abs(its_work - work) <= 0.2 * work and its_same == same
            assert all(mine >= its for its, mine in zip(kept, its_kept, strict=True))
        problems = [read(text).problems[0].case.problem for text in (original, *made)]
        assert distinct(answers_of([original, *made])) == 5
        assert len({len(getattr(problem, "domains", ())) for problem in problems}) == 1
        assert variants(original, 2, seed) == made[:2]


def test_a_seed_gives_the_same_files_in_another_process(tmp_path):
    """Python orders sets differently in each process, which must not show."""
    problems = [
        {"given": g, "solve": {"algorithm": a}, "ask": asks, "vary": True}
        for g, a, asks in CASES.values()
    ]
    (tmp_path / "a.yaml").write_text(json.dumps({"problems": problems}))
    for hashing in "12":
        command = [
            Path(sys.executable).with_name("answersheet"),
            "variants",
            "a.yaml",
            "-n",
            "2",
            "-o",
            hashing,
        ]
        subprocess.run(
            command, cwd=tmp_path, env={**os.environ, "PYTHONHASHSEED": hashing}, check=True
        )
    assert (tmp_path / "1/a-02.yaml").read_text() == (tmp_path / "2/a-02.yaml").read_text()


@pytest.mark.parametrize(
    "sheet",
    [s for s in HOMEWORKS + EXAMPLES if "vary: true" in s.read_text()],
    ids=lambda path: path.stem,
)
def test_shipped_sheets_vary_and_keep_their_words(sheet):
    second = variants(sheet, 2)[1]
    for before, after in zip(read(sheet).walk(), read(second).walk(), strict=True):
        assert before.asks == after.asks
        assert [before.keys.setting(k) for k in ("title", "text", "note", "points")] == [
            after.keys.setting(k) for k in ("title", "text", "note", "points")
        ]
    assert (
        render(document(second)).tex.count("Variant 2") == 2
    )  # the title block and the running head


def answers_of(texts, part="q"):
    return [read(text).answers()[part] for text in texts]


def distinct(values):
    return len({json.dumps(value, sort_keys=True) for value in values})


def test_a_small_map_gives_a_class_different_answers():
    original = source(MAP, {"algorithm": "backtracking"}, ["assignments", "solution"], vary=True)
    assert distinct(answers_of([original, *variants(original, 30)])) == 31


@pytest.mark.parametrize("algorithm", ["bfs", "dfs", "ids", "ucs"])
@pytest.mark.parametrize(
    "edges",
    [
        "S-A, S-B, A-C, B-C, B-D, C-E, D-E, E-G",
        "S->A 2, S->B 1, A->C 2, B->D 4, C->E 1, D->G 1, E->G 3",
    ],
)
def test_uninformed_search_gets_new_edges_and_names(algorithm, edges):
    given = {"kind": "graph", "start": "S", "goal": "G", "edges": edges}
    original = source(given, {"algorithm": algorithm}, ["order", "path"], vary=True)
    found = answers_of([original, *variants(original, 12)])
    assert distinct(found) == 13
    assert distinct(answers["path"] for answers in found[1:]) > 3


def test_few_answers_are_spread_evenly_and_no_two_variants_share_all(monkeypatch):
    monkeypatch.setattr(stock, "_MOST_MISSES", 200)
    problem = {
        "given": {"kind": "game-tree", "tree": [[9, 8], [1, 2], [3, 4], [5, 6]]},
        "solve": {"algorithm": "minimax"},
    }
    text = json.dumps({"problems": [{**problem, "ask": "best-move", "vary": True}] * 2})
    made = [read(variant).answers() for variant in variants(text, 9)]
    assert distinct(made) == 9
    for part in "12":
        assert Counter(answers[part]["best-move"][0] for answers in made) == {2: 3, 3: 3, 4: 3}
    with pytest.raises(SheetError, match="only 9 fair variants with different answers"):
        variants(text, 10)


def test_the_report_counts_each_questions_answers(cli):
    Path("a.yaml").write_text(
        source(GRAPH, {"algorithm": "astar"}, ["cost", "admissible"], vary=True)
    )
    report = cli("variants", "a.yaml", "-n", 4, "-o", "v").out
    costs = {answers["cost"] for answers in answers_of(sorted(Path("v").iterdir()))}
    assert f"q, cost: {len(costs)} different answers" in report
    assert "q, admissible: 1 answer for all" in report


def test_a_part_with_its_own_heuristic_keeps_its_verdict():
    parts = [
        {"solve": {"algorithm": "astar"}, "ask": ["admissible", "cost"]},
        {"given": {"heuristic": {"S": 8, "A": 12, "B": 4, "G": 0}}, "ask": "admissible"},
    ]
    for text in variants(source(GRAPH, parts=parts, vary=True), 5):
        assert [part["admissible"] for part in read(text).answers().values()] == [True, False]
        assert len({tuple(part.case.problem.arcs) for part in read(text).walk()}) == 1


@pytest.mark.parametrize(
    ("given", "text", "placeholder"),
    [
        (PUZZLE, "Start from 2 8 3 / 1 6 4 / 7 _ 5.", "start"),
        (PUZZLE, "Start from 283164705.", "start"),
        (ROW, "Solve BBWWE.", "start"),
        (GRAPH, "Note that $h(A) = 6$.", "heuristic"),
        (GRAPH, "The edge from S to B costs 6.", "edges"),
        (MAP, "Try black, then gray, then red.", "colors"),
        (MAP, "Try gray first, and red last.", "colors"),
        (AUSTRALIA, "Start with WA.", "regions"),
        (GRAPH, "Why does A* expand A before B?", "edges"),
        (MAP, "Take the regions in numbered order.", "regions"),
        (TREE, "The leaves are 3, 5, 6 and 9.", "leaves"),
        (CASES["grid"][0], "You start at (1, 1).", "start"),
    ],
)
def test_text_that_quotes_the_original_is_refused(given, text, placeholder):
    with pytest.raises(SheetError, match=f"quotes the original's {placeholder}.*{{{placeholder}}}"):
        variants(source(given, text=text, vary=True), 1)


def test_a_placeholder_shows_each_variants_own_instance():
    text = "From {start} to {goal}, in 2 or 3 steps; not {{start}}, {a} or $x_{start}$."
    original = source(PUZZLE, {"algorithm": "astar"}, "path", text=text, vary=True)
    for sheet in (original, *variants(original, 2)):
        start = read(sheet).answers()["q"]["path"][0]
        assert (
            f"From {start} to 123/8_4/765, in 2 or 3 steps; not {{start}}, {{a}} or $x_{{start}}$."
            in words(sheet)
        )


def test_lists_without_brackets_survive_in_a_variant():
    text = """problems:
- {given: {kind: game-tree, tree: [1 2 3 4]}, solve: {algorithm: minimax}, ask: value, best-move, vary: true}
- {title: Part #2, given: {kind: csp, variables: {A: a, b, B: [1, 2, ..., 5], C: {1, 2}}}, ask: space-size}
"""
    (variant,) = variants(text, 1)
    assert (read(variant).answers()["2"], read(variant).problems[1].title) == (
        {"space-size": 20},
        "Part #2",
    )


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (source({"kind": "nim", "piles": [2]}, None, "tree", vary=True), "`nim` cannot vary"),
        (source(TREE, None, "tree"), "no problem is marked"),
        (source(TREE, None, "utilities", vary=True, answer="It is 5."), "every-variant"),
        (source(GRAPH, None, "admissible", vary=True), "the original's answer to `admissible`"),
        (
            source(
                TREE, vary=True, parts=[{"given": {"tree": [1, 2]}, "text": "Two are swapped."}]
            ),
            "afresh",
        ),
        (source(PUZZLE, text="From {strat}.", vary=True), "did you mean `start`"),
        (source({**ROW, "start": "BWE"}, {"algorithm": "bfs"}, "path", vary=True), "fair variant"),
    ],
)
def test_refusals_write_nothing(cli, text, says):
    Path("a.yaml").write_text(text)
    ran = cli("variants", "a.yaml", "-n", 9, "-o", "v")
    assert (ran.status, says in ran.err, "a.yaml:1:" in ran.err, Path("v").exists()) == (
        2,
        True,
        True,
        False,
    )


def test_an_answer_that_always_holds_may_stay():
    assert (
        "Always."
        in variants(
            source(TREE, None, "utilities", vary=True, answer="Always.", every_variant=True), 1
        )[0]
    )
    with pytest.raises(SheetError):
        variants(source(TREE, vary=True, parts=[{"answer": "Deep."}]), 1)


def test_more_can_be_added_but_an_edited_one_is_kept(cli):
    Path("a.yaml").write_text(source(TREE, None, "utilities", vary=True))
    assert [cli("variants", "a.yaml", "-n", n, "--seed", 1, "-o", "v").status for n in (2, 3)] == [
        0,
        0,
    ]
    Path("v/a-02.yaml").write_text("mine")
    assert "already exists" in cli("variants", "a.yaml", "-n", 4, "--seed", 1, "-o", "v").err
    assert sorted(path.name for path in Path("v").iterdir()) == [
        "a-01.yaml",
        "a-02.yaml",
        "a-03.yaml",
    ]
