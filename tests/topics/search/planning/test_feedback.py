"""Notes beside states, planners' footers, forms, and what a variant must keep."""

import pytest

from generator.answers.unreadable import Unreadable
from generator.cli import main
from tests.helpers import read, source
from tests.topics.search.planning.test_plans import LAMPS, NEAR, TRIED, marked

GRAPH = {
    "kind": "graph",
    "start": "S",
    "goal": "G",
    "edges": [["S", "A", 1], ["S", "B", 2], ["A", "G", 5]],
    "heuristic": {"S": 4, "A": 3, "B": 7, "G": 0},
}
STEPS = "go hall den (1)\nturnon den (1)\n"


def question(given, ask):
    return read(source(given, None, ask)).problems[0].questions()[0]


@pytest.mark.parametrize(
    ("ask", "text", "is_right"),
    [
        ("frontier", "1: A [4], B [9]\n2: G [6], B [9]", True),
        ("frontier", "1: B [2], A [1]\n2: G [6], B [2]", True),
        ("frontier", "1: A [4], B [7]\n2: G [6], B [7]", False),
        ("frontier", "1: A [4], B [9]\n2: G [6], B [2]", False),
        ("frontier", "1: A [4], B [h = 7]\n2: G [6], B [9]", True),
        ("path", "S [4], A [4], G [6]", True),
        ("path", "S [0], A [4], G [6]", False),
    ],
)
def test_bare_numbers_mean_one_thing_throughout(ask, text, is_right):
    judged = marked(GRAPH, ask, text, {"algorithm": "astar"})
    assert judged.is_right == is_right
    assert is_right or "not all g, all h or all f" in judged.reason


def test_a_wrong_note_names_its_state_as_the_page_does():
    judged = marked(NEAR, "expanded", "{At(Hall)} [9]", {"algorithm": "bfs"})
    assert judged.reason == "the note beside {At(Hall)} is wrong"


def test_the_steps_of_a_path_are_counted_by_its_actions():
    ask, case = read(source(NEAR, {"algorithm": "bfs"}, "path")).problems[0].questions()[0]
    assert ask.shape(case).first_step == 0


def test_a_footer_must_agree_with_the_steps():
    assert marked(NEAR, "plan", f"{STEPS}Plan length: 2 step(s).\nPlan cost: 2").is_right
    with pytest.raises(Unreadable, match="Plan length: 3"):
        marked(NEAR, "plan", f"{STEPS}Plan length: 3 step(s).")


def test_an_estimate_may_be_labelled_as_the_form_has_it():
    assert marked({**NEAR, "heuristic": "h_max"}, "estimate", "h_(max) = 2").is_right


def test_a_result_spares_the_atoms_that_never_change():
    ask, case = question(TRIED, "result")
    assert "may leave out" in ask.question(case)
    assert "Door" not in str(next(iter(ask.explain(case, None))))


def test_the_heuristic_and_its_meaning_are_one_paragraph():
    _, case = question({**LAMPS, "heuristic": "unmet"}, "estimate")
    assert "unmet. Here unmet is" in str(list(case.problem.describe())[-1].text)


@pytest.mark.parametrize("ask", ["plan", "result"])
def test_a_variant_keeps_a_conditional_effect_that_takes_place(ask):
    action = {"name": "Act", "effect": ["Q"], "when": [{"if": ["P"], "effect": ["~P"]}]}
    task = {"kind": "strips", "start": ["P"], "goal": ["Q"], "actions": [action]}
    asked, case = question({**task, "plan": ["Act"]} if ask == "result" else task, ask)
    assert asked.difficulty(case).kept == (True,)


def test_a_part_with_no_fair_variant_names_the_question_in_the_way(tmp_path, capsys, monkeypatch):
    actions = "[{name: A, pre: [P], effect: [Q]}, {name: B, pre: [Q], effect: [R]}]"
    given = f"{{kind: strips, start: [P], goal: [R], actions: {actions}}}"
    sheet = tmp_path / "chain.yaml"
    sheet.write_text(f"problems: [{{vary: true, given: {given}, ask: [plan, cost]}}]")
    monkeypatch.setattr("sys.argv", ["answersheet", "variants", "chain.yaml", "-n", "1"])
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit, match="2"):
        main()
    assert "the closest was unfair in `plan` in part 1" in capsys.readouterr().err
